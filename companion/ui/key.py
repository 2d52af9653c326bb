"""What a game's signs and keywords mean, as rows to read."""

from collections.abc import Iterable
from typing import Any

from companion.engine.game import Game
from companion.engine.primer import Term, keywords_in

from .dialogs import Dialog
from .parts import Explained
from .theme import GAP, PANEL, RAISED, Colour, colour
from .widgets import Scroll

_ROW = 64


def explained(game: Game[Any], terms: Iterable[Term], ground: Colour = PANEL) -> list[Explained]:
    return [Explained(term.icon, term.name, term.meaning, colour(game.colour), ground) for term in terms]


def explain_keywords(game: Game[Any], title: str, text: str) -> Dialog | None:
    """Opens nothing for a text that has none."""
    rows = explained(game, keywords_in(game.primer, text), RAISED)
    return Dialog(title, Scroll(*rows), 600, len(rows) * (_ROW + GAP)) if rows else None
