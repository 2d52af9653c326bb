"""What is printed on mats, discs and strips, as plain shapes in millimetres."""

import math
from collections.abc import Iterator

import numpy as np
from PIL import Image

from . import rings
from .markers import pattern
from .mat import BORDER_MM, MARKER_MM, Mat, Point
from .pictures import Floats
from .shapes import BLACK, GREY, WHITE, Label, Polygon, Shape, rasterise, rectangle

FAINT = "#7d7868"


def chequer(modules: Floats, left: float, top: float, size: float) -> Iterator[Shape]:
    """The black cells of a pattern, a run at a time."""
    for row, cells in enumerate(modules):
        ends = np.flatnonzero(np.diff([1, *(cells > 0), 1]))
        for start, end in ends.reshape(-1, 2):
            yield Polygon(rectangle(left + start * size, top + row * size, (end - start) * size, size), BLACK)


def marker(number: int, left: float, top: float) -> Iterator[Shape]:
    return chequer(pattern(number), left, top, MARKER_MM / len(pattern(number)))


def mat_shapes(mat: Mat, with_markers: bool = True) -> Iterator[Shape]:
    for name, space in mat.spaces.items():
        yield Polygon(mat.outline(name), space.colour)
    for name, space in mat.spaces.items():
        yield Polygon(mat.outline(name), None, GREY)
        # Faint, and in the middle, where a figure's base covers it and no ring ever lies.
        yield Label(name, (space.x, space.y - 2.2 if space.note else space.y), 4.5, FAINT)
        if space.note:
            yield Label(space.note, (space.x, space.y + 2.4), min(3.4, 40 / len(space.note)), FAINT)
    yield Label(mat.title, (mat.width / 2, BORDER_MM - 5), 4)
    for number, corners in mat.markers.items() if with_markers else ():
        yield from marker(number, *corners[0])


def _arc(middle: Point, diameter: float, start: float, end: float) -> list[Point]:
    """Angles are in sectors."""
    turns = np.linspace(start, end, round(abs(end - start)) * 3 + 1) * math.tau / rings.SECTORS
    return [(middle[0] + diameter / 2 * math.cos(turn), middle[1] + diameter / 2 * math.sin(turn)) for turn in turns]


def disc_shapes(number: int, middle: Point) -> Iterator[Shape]:
    yield Polygon(_arc(middle, rings.OUTER_MM, 0, rings.SECTORS), WHITE)
    for start, end in np.flatnonzero(np.diff([1, *rings.sectors(number), 1])).reshape(-1, 2):
        yield Polygon(_arc(middle, rings.OUTER_MM, start, end) + _arc(middle, rings.INNER_MM, end, start), BLACK)
    yield Label(f"{number}.", middle, 10, BLACK)


def disc_picture(number: int, scale: float) -> Image.Image:
    return rasterise(disc_shapes(number, (rings.OUTER_MM / 2,) * 2), rings.OUTER_MM, rings.OUTER_MM, scale, None)
