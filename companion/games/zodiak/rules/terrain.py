"""A mat's map: which squares have an element (K2)."""

from collections.abc import Mapping
from functools import lru_cache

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
def board_of(title: str, rows: str) -> Board:
    return PLANS.board(title, PLANS.read(rows) if rows else PLANS.blank())


@lru_cache(maxsize=64)
def elements(rows: str) -> Mapping[str, str]:
    """By square, for those that have one."""
    return {name: cell.note for name, cell in board_of(BARE, rows).cells.items() if cell.note}
