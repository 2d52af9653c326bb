"""A board with its border of markers. Everything is in millimetres from the mat's top left corner."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Protocol

Point = tuple[float, float]
Corners = tuple[Point, Point, Point, Point]
"""Clockwise from a marker's own top left."""

MARKER_MM = 30
BORDER_MM = 48
_EDGE_MM = 6
"""White outside the markers. The rest of the border keeps them clear of figures that lean outward."""
_MARKER_PITCH_MM = 46
"""Close enough that no arm can reach the board without covering one."""
STRIP_IDS = range(200, 250)
"""Markers for loose strips. A mat's own are numbered from 0."""


class CellLike(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def height(self) -> float: ...
    @property
    def colour(self) -> str: ...
    @property
    def note(self) -> str: ...


class BoardLike(Protocol):
    @property
    def title(self) -> str: ...
    @property
    def shape(self) -> str: ...
    @property
    def pitch(self) -> float: ...
    @property
    def cells(self) -> Mapping[str, CellLike]: ...


@dataclass(frozen=True)
class Space:
    x: float
    y: float
    height: float
    colour: str
    note: str


def marker_at(left: float, top: float) -> Corners:
    right, bottom = left + MARKER_MM, top + MARKER_MM
    return (left, top), (right, top), (right, bottom), (left, bottom)


class Mat:
    def __init__(self, board: BoardLike) -> None:
        self.title, self.pitch = board.title, board.pitch
        pitch, cells, sides = board.pitch, board.cells, 4 if board.shape == "square" else 6
        reach, turn = pitch / 2 / math.cos(math.pi / sides), math.pi / sides
        self._outline = [
            (reach * math.cos(turn * (2 * i + 1)), reach * math.sin(turn * (2 * i + 1))) for i in range(sides)
        ]
        half_width, half_height = (max(corner[axis] for corner in self._outline) for axis in (0, 1))
        xs, ys = [cell.x for cell in cells.values()], [cell.y for cell in cells.values()]
        left, top = min(xs) - half_width - BORDER_MM, min(ys) - half_height - BORDER_MM
        self.width = round(max(xs) + half_width + BORDER_MM - left, 2)
        self.height = round(max(ys) + half_height + BORDER_MM - top, 2)
        self.spaces = {
            name: Space(round(cell.x - left, 2), round(cell.y - top, 2), cell.height, cell.colour, cell.note)
            for name, cell in cells.items()
        }

    def outline(self, name: str) -> list[Point]:
        space = self.spaces[name]
        return [(space.x + dx, space.y + dy) for dx, dy in self._outline]

    def covers(self, name: str, point: Point, margin: float = 0) -> bool:
        space, sides = self.spaces[name], len(self._outline)
        x, y, normals = point[0] - space.x, point[1] - space.y, (math.tau * side / sides for side in range(sides))
        return all(x * math.cos(turn) + y * math.sin(turn) <= self.pitch / 2 + margin for turn in normals)

    def nearest(self, point: Point) -> list[str]:
        """Every space, by its distance from the point."""
        return sorted(self.spaces, key=lambda name: math.dist(point, (self.spaces[name].x, self.spaces[name].y)))

    @cached_property
    def markers(self) -> dict[int, Corners]:
        """Clockwise round the border from the top left."""
        near, right, bottom = _EDGE_MM, self.width - _EDGE_MM - MARKER_MM, self.height - _EDGE_MM - MARKER_MM
        turns = [(near, near), (right, near), (right, bottom), (near, bottom), (near, near)]
        pitch = max(_MARKER_PITCH_MM, 2 * (self.width + self.height) / STRIP_IDS[0])
        places = []
        for (x0, y0), (x1, y1) in pairwise(turns):
            steps = int(math.hypot(x1 - x0, y1 - y0) / pitch)
            places += [(x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps) for step in range(steps)]
        return {number: marker_at(round(x, 1), round(y, 1)) for number, (x, y) in enumerate(places)}

    @cached_property
    def corner_spaces(self) -> list[str]:
        """The four spaces nearest the corners, clockwise from the top left, by which a player points out a mat."""
        corners = ((0, 0), (self.width, 0), (self.width, self.height), (0, self.height))
        return [self.nearest(corner)[0] for corner in corners]
