"""ZARM: two to four teams of miniatures on a map with heights and terrain, whose characters keep their XP."""

from .game import Zarm

GAME = Zarm()
