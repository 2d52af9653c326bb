"""Zodiak: miniatures that move like chessmen, and a deck of Enchantments each."""

from .game import Zodiak

GAME = Zodiak()
