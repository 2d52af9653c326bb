"""A mat's map: which squares have an element (K2)."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from companion.engine.boards import Board
from companion.engine.plans import Layer, Paint, Plans

from .field import FILES, RANKS, SQUARE_MM

BARE = "Zodiak"
"""The title of the board in a game whose cards have no mat."""

_ELEMENTS = Layer(
    "Element",
    (
        Paint("", "Plain"),
        Paint("F", "Fire", "#f8c3a4", "Fire"),
        Paint("W", "Water", "#b5d7f4", "Water"),
        Paint("A", "Wind", "#bfeee2", "Wind"),
        Paint("E", "Earth", "#c6dc98", "Earth"),
        Paint("L", "Light", "#fcee9f", "Light"),
        Paint("D", "Dark", "#cdbbe6", "Dark"),
        # A mat's text names these, as in "Terrain 1 is swamp".
        Paint("1", "Terrain 1", "#d9c3a5", "Terrain 1"),
        Paint("2", "Terrain 2", "#f2bfd4", "Terrain 2"),
        Paint("3", "Terrain 3", "#c4c9cf", "Terrain 3"),
    ),
)
PLANS = Plans(
    "mat",
    range(FILES, FILES + 1),
    range(RANKS, RANKS + 1),
    (FILES, RANKS),
    SQUARE_MM,
    (_ELEMENTS,),
    text_field="effect",
)


@lru_cache(maxsize=64)
def board_of(title: str, rows: str, names: tuple[tuple[str, str], ...] = ()) -> Board:
    """`names` are the mat's own for its paints."""
    board, notes = PLANS.board(title, PLANS.read(rows) if rows else PLANS.blank()), dict(names)
    cells = {name: replace(cell, note=notes.get(cell.note, cell.note)) for name, cell in board.cells.items()}
    return replace(board, cells=cells) if names else board


@lru_cache(maxsize=64)
def elements(rows: str) -> Mapping[str, str]:
    """By square, for those that have one."""
    return {name: cell.note for name, cell in board_of(BARE, rows).cells.items() if cell.note}
