"""VARZ: a card game on hexes, with Spils, Portals and a Hero each."""

from companion.engine.cover import Cover, game_on_demand

COVER = Cover("varz", "VARZ", "Spils, Slashes and Portals on hexes", "⬢", "#5fd0c5")

__getattr__ = game_on_demand(__name__, "Varz")
