"""Where each cell falls when a board is fitted into a box."""

import math

from companion.engine.boards import Board

from .drawing import Box
from .theme import px

FULL_TARGETS = 8
"""So many cells fit down the screen."""


def extent(board: Board) -> tuple[int, int]:
    """Of a board of squares, in files and ranks."""
    return len({cell.x for cell in board.cells.values()}), len({cell.y for cell in board.cells.values()})


def lies_across(board: Board) -> bool:
    """Whether it is so long that it is better shown with a quarter turn."""
    files, ranks = extent(board)
    return board.shape == "square" and ranks > max(files, FULL_TARGETS)


class Placement:
    def __init__(self, board: Board, box: Box, turned: bool) -> None:
        self.board, self._box, self._turned = board, box, turned
        # A quarter turn clockwise puts the board's near edge on the left.
        points = {name: (-cell.y, -cell.x) if turned else (cell.x, -cell.y) for name, cell in board.cells.items()}
        xs, ys = zip(*points.values(), strict=True)
        reach = [max(corner[axis] for corner in self._unit_corners()) * board.pitch for axis in (0, 1)]
        scale = min(box.width / (max(xs) - min(xs) + 2 * reach[0]), box.height / (max(ys) - min(ys) + 2 * reach[1]))
        left = box.x + (box.width - (max(xs) + min(xs)) * scale) / 2
        bottom = box.y + (box.height - (max(ys) + min(ys)) * scale) / 2
        self.pitch: float = board.pitch * scale
        self.middles = {name: (left + x * scale, bottom + y * scale) for name, (x, y) in points.items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Placement) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self._box)

    def _unit_corners(self) -> list[tuple[float, float]]:
        if self.board.shape == "square":
            return [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
        angles = (math.radians(60 * corner + (0 if self._turned else 30)) for corner in range(6))
        return [(math.cos(angle) / math.sqrt(3), math.sin(angle) / math.sqrt(3)) for angle in angles]

    def corners(self, cell: str, inset: float = 0) -> list[float]:
        """As x, y, x, y…, drawn in by so many pixels."""
        (x, y), size = self.middles[cell], self.pitch - 2 * inset
        return [value for dx, dy in self._unit_corners() for value in (x + dx * size, y + dy * size)]

    def box(self, cell: str) -> Box:
        """The square that a token may fill."""
        (x, y), size = self.middles[cell], self.pitch * (1 if self.board.shape == "square" else 0.84)
        return Box(x - size / 2, y - size / 2, size, size)

    def offset(self, cell: str, x: float, y: float) -> tuple[float, float]:
        return abs(self.middles[cell][0] - x), abs(self.middles[cell][1] - y)

    @property
    def units(self) -> float:
        """A cell's width in layout units."""
        return self.pitch * 100 / px(100)
