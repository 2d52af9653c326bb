"""Zodiak: miniatures that move like chessmen, and a deck of Enchantments each."""

from companion.engine.cover import Cover, game_on_demand

COVER = Cover("zodiak", "Zodiak", "Chessmen with star signs, and Enchantments", "♌", "#b394f0")

__getattr__ = game_on_demand(__name__, "Zodiak")
