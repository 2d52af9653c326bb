"""The sorts of thing that a text can name, besides Spils (the language's pieces), players and hexes."""

from companion.engine.language.meaning import PIECE

A_HERO, A_PORTAL, A_SKILL = "hero", "portal", "skill"
A_SPELL = "spell"
"""One that is being played."""
IN_ABYSS, IN_BANISH, IN_HAND = "abyss", "banish", "hand"
ANY = ""
"""Anything that stands on a hex."""

UNITS = (PIECE, A_HERO)
ON_THE_BOARD = (PIECE, A_HERO, A_PORTAL, ANY)
PILES = (IN_ABYSS, IN_BANISH, IN_HAND)
