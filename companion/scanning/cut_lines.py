"""Where the cards are on a PDF's page, by what is drawn on it. Lengths are in points, from the bottom left."""

import ctypes
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any, NamedTuple

import numpy as np
import pypdfium2.raw as pdfium

from calibration.pictures import Floats

_MM = 72 / 25.4
_SIDES = (38 * _MM, 135 * _MM)
"""From a mini card's width to a tarot card's height, with bleed."""
_MOST_OBJECTS, _MOST_POINTS = 20_000, 400
_HAIR, _LONGEST_MARK = 1.5, 15 * _MM


class Rectangle(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def is_card_sized(self) -> bool:
        short, long = sorted((self.right - self.left, self.top - self.bottom))
        return _SIDES[0] < short <= long < min(_SIDES[1], 1.9 * short)

    @property
    def area(self) -> float:
        return max(0, self.right - self.left) * max(0, self.top - self.bottom)

    def within(self, other: "Rectangle") -> "Rectangle":
        return Rectangle(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def overlap(self, other: "Rectangle") -> float:
        return self.within(other).area


class Drawing(NamedTuple):
    strokes: list[Rectangle]
    """Level and upright lines."""
    shapes: list[Rectangle]
    pictures: list[Rectangle]


def drawing_on(page: Any) -> Drawing:
    drawing = Drawing([], [], [])
    for each in islice(page.get_objects((pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE)), _MOST_OBJECTS):
        if each.type == pdfium.FPDF_PAGEOBJ_IMAGE:
            drawing.pictures.append(_bounds(_on_page(each, [(0, 0), (1, 1)])))
            continue
        for points in _subpaths(each):
            bounds = _bounds(_on_page(each, points))
            is_thin = min(bounds.right - bounds.left, bounds.top - bounds.bottom) < _HAIR
            (drawing.strokes if is_thin else drawing.shapes).append(bounds)
    return drawing


def cards_on(page: Any, drawing: Drawing) -> list[Rectangle]:
    """In reading order. None are found on a page that is one scanned picture."""
    whole = Rectangle(*page.get_trimbox())
    if whole.is_card_sized:
        return [whole]
    paper = Rectangle(*page.get_bbox())
    strokes = [stroke.within(paper) for stroke in drawing.strokes]
    cells = _on_paper(_between_cuts(strokes), paper)
    boxes = _outermost(_on_paper([*drawing.pictures, *drawing.shapes], paper))
    # Lines that are no cut lines leave out, or cut through, the cards that are drawn.
    is_sound = all(any(cell.overlap(box) > 0.7 * box.area for cell in cells) for box in boxes)
    return sorted(cells if is_sound else boxes, key=lambda card: (-round(card.top / 20), card.left))


def _on_paper(boxes: list[Rectangle], paper: Rectangle) -> list[Rectangle]:
    """A file may hold things that lie beside its page, and are never printed."""
    return [box for box in boxes if box.overlap(paper) > 0.8 * box.area]


def _between_cuts(strokes: list[Rectangle]) -> list[Rectangle]:
    upright = [(each.left, each.bottom, each.top) for each in strokes if each.top - each.bottom > _HAIR]
    level = [(each.bottom, each.left, each.right) for each in strokes if each.right - each.left > _HAIR]
    grids = []
    for xs, ys in zip(_cuts(upright), _cuts(level), strict=True):
        cells = (Rectangle(left, bottom, right, top) for left, right in pairwise(xs) for bottom, top in pairwise(ys))
        grids.append([cell for cell in cells if cell.is_card_sized])
    return max(grids, key=len)


def _cuts(strokes: list[tuple[float, float, float]]) -> tuple[list[float], list[float]]:
    """A cut reaches from one side of the sheet to the other, farther than any line that is on a card.

    On a last page that is not full, some reach less far. So the places of short marks are given too, as a second try.
    """
    reaches = _reaches(strokes)
    marks = _reaches([(place, start, end) for place, start, end in strokes if end - start < _LONGEST_MARK])
    longest = max(reaches.values(), default=0)
    whole = [place for place, reach in reaches.items() if reach > longest - 2 * _HAIR]
    return whole, [place for place, reach in marks.items() if reach > _SIDES[0]]


def _reaches(strokes: list[tuple[float, float, float]]) -> dict[float, float]:
    """From the start of the first stroke at each place to the end of the last."""
    ends: dict[float, list[float]] = {}
    for place, start, end in sorted(strokes):
        last = next(reversed(ends), -np.inf)
        ends.setdefault(last if place - last < _HAIR else place, []).extend((start, end))
    return {place: max(each) - min(each) for place, each in ends.items()}


def _outermost(boxes: list[Rectangle]) -> list[Rectangle]:
    kept: list[Rectangle] = []
    for box in sorted({box for box in boxes if box.is_card_sized}, key=lambda box: (-box.area, box)):
        if all(box.overlap(other) < 0.2 * box.area for other in kept):
            kept.append(box)
    return kept


def _subpaths(path: Any) -> Iterator[list[tuple[float, float]]]:
    points: list[tuple[float, float]] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(min(_MOST_POINTS, pdfium.FPDFPath_CountSegments(path))):
        segment = pdfium.FPDFPath_GetPathSegment(path, index)
        if points and pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
            yield points
            points = []
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        points.append((x.value, y.value))
    if points:
        yield points


def _on_page(drawn: Any, points: list[tuple[float, float]]) -> Floats:
    """Through its own matrix, and those of the forms that it is in."""
    moved = np.array(points, float)
    while drawn is not None:
        matrix = np.reshape(drawn.get_matrix().get(), (3, 2))
        moved, drawn = moved @ matrix[:2] + matrix[2], drawn.container
    return moved


def _bounds(points: Floats) -> Rectangle:
    return Rectangle(*points.min(axis=0).tolist(), *points.max(axis=0).tolist())
