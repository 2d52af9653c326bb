"""Zizerax: two to four armies of fighter cards, and four Fudge dice."""

from .game import Zizerax

GAME = Zizerax()
