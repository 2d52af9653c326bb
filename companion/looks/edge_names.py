"""Each file's letter and each rank's number, in its free cell that is nearest the edge."""

import re
from collections.abc import Collection, Iterator

from .lettering import line, width_of
from .palette import MUTED
from .shapes import SMALL, Shape
from .viewport import Viewport

LEAST_WITH_NAMES = 34
_NAME = re.compile(r"([a-z])(\d+)")


class EdgeNames:
    def __init__(self, view: Viewport) -> None:
        lines: dict[str, list[str]] = {}
        for name in view.centres if view.pitch >= LEAST_WITH_NAMES else ():
            for part in match.groups() if (match := _NAME.fullmatch(name)) else (name,):
                lines.setdefault(part, []).append(name)
        self._view, self._lines = view, {part: _ends_first(view, cells) for part, cells in lines.items()}
        self._written: dict[tuple[str, str], tuple[Shape, ...]] = {}

    def clear_of(self, taken: Collection[str]) -> Iterator[Shape]:
        texts: dict[str, str] = {}
        for part, cells in self._lines.items():
            if cell := next((cell for cell in cells if cell not in taken), None):
                texts[cell] = cell if cell in texts else part
        for cell, text in texts.items():
            if (cell, text) not in self._written:
                self._written[cell, text] = tuple(self._write(cell, text))
            yield from self._written[cell, text]

    def _write(self, cell: str, text: str) -> Iterator[Shape]:
        corner = self._view.square(cell).inset(5, 1).top(SMALL + 3)[0]
        if width_of(text, SMALL) <= corner.width:
            yield from line(
                text, corner, SMALL, MUTED, align="left" if self._view.board.shape == "square" else "center"
            )


def _ends_first(view: Viewport, cells: list[str]) -> tuple[str, ...]:
    xs, ys = zip(*(view.centres[cell] for cell in cells), strict=True)
    axis = 0 if max(xs) - min(xs) > max(ys) - min(ys) else 1
    cells = sorted(cells, key=lambda cell: view.centres[cell][axis])
    return cells[0], cells[-1], *cells[1:-1]
