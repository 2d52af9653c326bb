"""Zizerax: two to four armies of fighter cards, and four Fudge dice."""

from companion.engine.cover import Cover, game_on_demand

COVER = Cover("zizerax", "Zizerax", "Armies of fighter cards, and four Fudge dice", "⚔", "#e0a53c")

__getattr__ = game_on_demand(__name__, "Zizerax")
