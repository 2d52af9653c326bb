"""A game's boards, by name."""

from companion.engine.boards import Board
from companion.engine.errors import Problem
from companion.engine.words import did_you_mean, fold, listing, shorten

from .library import Library


def boards_of(library: Library) -> list[Board]:
    layout = library.game.layout
    return list(layout.boards(library.cards())) if layout else []


def find_board(library: Library, title: str | None) -> Board:
    """The usual one, unless another is named."""
    boards = boards_of(library)
    if not boards:
        raise Problem(f"{library.game.title} is played without a board, so it has no mat and no bases.")
    for board in boards:
        if title is None or fold(board.title) == fold(title):
            return board
    titles = [board.title for board in boards]
    advice = did_you_mean(title or "", titles) or f" It has {listing(titles)}."
    raise Problem(f"{library.game.title} has no board called “{shorten(title or '')}”.{advice}")
