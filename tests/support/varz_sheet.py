"""A sheet of VARZ cards worded as printed cards are, in several voices. A model wrote it; some are odd on purpose."""

from pathlib import Path

from companion.cards.importing import load_cards
from companion.games.varz import GAME
from tests.support.varz import Duel

SHEET = load_cards(Path(__file__).parents[1] / "games" / "texts" / "varz.csv", GAME.schema)[0]


def duel(ours="", theirs="", *cards, **more):
    return Duel(ours, theirs, *SHEET, *cards, **more)
