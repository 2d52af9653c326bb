"""ZARM: two to four teams of miniatures on a map with heights and terrain, whose characters keep their XP."""

from companion.engine.cover import Cover, game_on_demand

COVER = Cover("zarm", "ZARM", "Miniatures on terrain, with XP that lasts", "♞", "#f08a5d")

__getattr__ = game_on_demand(__name__, "Zarm")
