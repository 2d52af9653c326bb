"""The sorts of thing that a text can name, besides Spils (the language's pieces), players and hexes."""

from companion.engine.language.meaning import PIECE

A_HERO, A_PORTAL, A_SKILL = "hero", "portal", "skill"
A_SPELL = "spell"
"""One that is being played."""
IN_ABYSS, IN_BANISH, IN_HAND = "abyss", "banish", "hand"
A_LAND = "land"
PLAYED, DROPPED, BROKEN = "played", "dropped", "broken"
"""What has happened in the game so far, which can only be counted."""
FROM_HAND, FROM_DECK = "from hand", "from deck"
"""Any Spil that a player could show from there."""
ANY = ""
"""Anything that stands on a hex."""

UNITS = (PIECE, A_HERO)
ON_THE_BOARD = (PIECE, A_HERO, A_PORTAL, ANY)
PAST = (PLAYED, DROPPED, BROKEN)
UNSEEN = (FROM_HAND, FROM_DECK)
PILES = (IN_ABYSS, IN_BANISH, IN_HAND)
