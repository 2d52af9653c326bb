"""Boards of squares or hexagons as they lie on the table."""

import math
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

PLAIN, SHADED = "#f4f1e8", "#dcd6c4"


class Cell(Struct, frozen=True):
    """In millimetres: x to the right, y down the page, and the height at which a figure stands."""

    x: float
    y: float
    height: float = 0
    colour: str = PLAIN
    """Keep it light: rings and figures are read against it."""
    note: str = ""
    """A word or two that is printed on it, so that colour alone tells nothing."""


class Board(Struct, frozen=True):
    title: str
    shape: Literal["square", "hex"]
    pitch: float
    """From a cell's middle to its neighbour's. Hexagons have a corner at the top."""
    cells: dict[str, Cell]


def square_board(title: str, files: int, ranks: int, pitch: float, heights: Mapping[str, float] | None = None) -> Board:
    """Named as in chess, with a1 at the bottom left."""
    cells = {}
    for rank in range(ranks):
        for file in range(files):
            name, colour = f"{chr(ord('a') + file)}{rank + 1}", PLAIN if (file + rank) % 2 else SHADED
            cells[name] = Cell(file * pitch, (ranks - 1 - rank) * pitch, (heights or {}).get(name, 0), colour)
    return Board(title, "square", pitch, cells)


def hex_board(title: str, hexes: Mapping[str, tuple[int, int]], pitch: float) -> Board:
    """From each hexagon's name and axial coordinates."""
    cells = {name: Cell(pitch * (q + r / 2), pitch * r * math.sqrt(3) / 2) for name, (q, r) in hexes.items()}
    return Board(title, "hex", pitch, cells)
