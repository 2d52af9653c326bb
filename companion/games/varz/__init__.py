"""VARZ: a card game on hexes, with Spils, Portals and a Hero each."""

from .game import Varz

GAME = Varz()
