"""What is printed on mats, discs and strips, as plain shapes in millimetres, and those shapes as pixels."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from . import rings
from .markers import pattern
from .mat import BORDER_MM, MARKER_MM, Mat, Point
from .pictures import Floats
from .typeface import font_file

BLACK, WHITE, GREY, FAINT = "#000000", "#ffffff", "#5a564c", "#7d7868"
LINE_MM = 0.9


@dataclass(frozen=True)
class Polygon:
    points: list[Point]
    fill: str | None
    line: str | None = None
    line_mm: float = LINE_MM


@dataclass(frozen=True)
class Label:
    text: str
    middle: Point
    size: float
    colour: str = GREY


Shape = Polygon | Label


def rectangle(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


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
        yield Label(name, (space.x, space.y - 2.2 * bool(space.note)), 4.5, FAINT)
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


def rasterise(
    shapes: Iterable[Shape], width: float, height: float, scale: float, ground: str | None = WHITE
) -> Image.Image:
    """With no ground, what no shape covers is transparent."""
    # Drawn at twice the size, since Pillow does not smooth edges.
    size, fine = (round(width * scale), round(height * scale)), 2 * scale
    picture = Image.new("RGB" if ground else "RGBA", (2 * size[0], 2 * size[1]), ground or (255, 255, 255, 0))
    pen = ImageDraw.Draw(picture)
    for shape in shapes:
        if isinstance(shape, Label):
            font = ImageFont.truetype(font_file(), shape.size * fine)
            pen.text((shape.middle[0] * fine, shape.middle[1] * fine), shape.text, shape.colour, font, "mm")
            continue
        points = [(x * fine, y * fine) for x, y in shape.points]
        if shape.fill:
            pen.polygon(points, shape.fill)
        if shape.line:
            pen.line([*points, *points[:2]], shape.line, max(1, round(shape.line_mm * fine)), "curve")
    return picture.reduce(2)


def disc_picture(number: int, scale: float) -> Image.Image:
    return rasterise(disc_shapes(number, (rings.OUTER_MM / 2,) * 2), rings.OUTER_MM, rings.OUTER_MM, scale, None)
