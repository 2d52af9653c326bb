"""The squares of the field, and the lines and jumps between them (K1, K10 to K12)."""

from collections.abc import Container, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ..names import GUARD, HERO, MONK, PALADIN

FILES, RANKS, SQUARE_MM = 8, 12, 38.1

POINTS = {f"{'abcdefgh'[file]}{rank + 1}": (file, rank) for rank in range(RANKS) for file in range(FILES)}
CELLS = {point: cell for cell, point in POINTS.items()}
SUMMONING_LINES = {seat: tuple(CELLS[file, rank] for file in range(FILES)) for seat, rank in ((1, 0), (2, RANKS - 1))}
CENTRE = {1: "d6", 2: "d7"}

_STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, -1), (-1, 1))
_DIRECTIONS = {HERO: _STRAIGHT + _DIAGONAL, GUARD: _STRAIGHT, MONK: _DIAGONAL, PALADIN: ()}
_KNIGHT = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Line(NamedTuple):
    length: int
    between: tuple[str, ...]
    classes: tuple[str, ...]
    """Those that move along it."""


@cache
def _ray(cell: str, direction: tuple[int, int]) -> tuple[str, ...]:
    (file, rank), (across, up) = POINTS[cell], direction
    beyond = CELLS.get((file + across, rank + up))
    return (beyond, *_ray(beyond, direction)) if beyond else ()


RAYS = {kind: {cell: [_ray(cell, way) for way in ways] for cell in POINTS} for kind, ways in _DIRECTIONS.items()}
LINES = {
    cell: {
        to: Line(at + 1, ray[:at], (HERO, kind))
        for kind in (GUARD, MONK)
        for ray in RAYS[kind][cell]
        for at, to in enumerate(ray)
    }
    for cell in POINTS
}
JUMPS = {cell: tuple(to for way in _KNIGHT for to in _ray(cell, way)[:1]) for cell in POINTS}
NEIGHBOURS = {cell: tuple(ray[0] for ray in RAYS[HERO][cell] if ray) for cell in POINTS}


def distance(a: str, b: str) -> int:
    (file, rank), (other_file, other_rank) = POINTS[a], POINTS[b]
    return max(abs(file - other_file), abs(rank - other_rank))


@lru_cache(maxsize=1024)
def within(cell: str, reach: int) -> frozenset[str]:
    """The squares along the eight lines, whatever stands between."""
    return frozenset(to for to, line in LINES[cell].items() if line.length <= reach)


def line_owner(cell: str) -> int | None:
    """The seat whose Summoning Line the square is on."""
    return next((seat for seat, line in SUMMONING_LINES.items() if cell in line), None)


def half_owner(cell: str) -> int:
    return 1 if POINTS[cell][1] < RANKS // 2 else 2


def way_home(cell: str, seat: int) -> tuple[str, ...]:
    return _ray(cell, (0, -1 if seat == 1 else 1))


def _direction(start: str, to: str) -> tuple[int, int]:
    (file, rank), (other_file, other_rank) = POINTS[start], POINTS[to]
    return (other_file > file) - (other_file < file), (other_rank > rank) - (other_rank < rank)


def onward(start: str, cell: str) -> tuple[str, ...]:
    """The squares beyond `cell`, as seen from `start`."""
    return _ray(cell, _direction(start, cell)) if start != cell else ()


def toward(cell: str, goal: str) -> tuple[str, ...]:
    if cell == goal:
        return ()
    step = _ray(cell, _direction(cell, goal))[0]
    return step, *toward(step, goal)


def jumps(cell: str, most: int, occupied: Container[str]) -> dict[str, int]:
    """The fewest jumps to each square that can be reached by way of empty ones."""
    reached, edge = {cell: 0}, [cell]
    for number in range(1, min(most, len(POINTS)) + 1):
        found = {to: number for each in edge for to in JUMPS[each] if to not in reached and to not in occupied}
        reached |= found
        edge = list(found)
    del reached[cell]
    return reached


@cache
def _distances(cell: str) -> dict[str, int]:
    return {to: distance(cell, to) for to in POINTS}


def nearest(cell: str, others: Sequence[str]) -> int:
    return min(map(_distances(cell).__getitem__, others)) if others else 0
