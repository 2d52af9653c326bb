"""The log's charts, drawn once for every form. Seats differ in shape and number, since paper is black and white."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from calibration.mat import Point
from calibration.shapes import BLACK, Label, Polygon, Shape
from companion.looks.scripts import width as width_of
from companion.looks.setting import seat_shape

from .log import GameLog, Swing
from .paper import in_some_font

INKS = ("#1d4f91", "#b3402a", "#23703f", "#6b3fa0", "#a02c6f", "#11707a")
"""The players' colours, in the palette's order, dark enough for paper."""
_SHIELD = ((0, -1.1), (0.9, -0.7), (0.8, 0.4), (0, 1.2), (-0.8, 0.4), (-0.9, -0.7))
_REGULAR = {
    "square-rounded": (4, 45, 1.25),
    "circle": (20, 0, 1),
    "hexagon": (6, -90, 1.1),
    "pentagon": (5, -90, 1.1),
    "rhombus": (4, 0, 1.1),
}
"""Each shape's corners, the first one's angle, and the size that makes it look as large as the others."""
_MOST_POINTS = 240


@dataclass(frozen=True)
class Drawing:
    title: str
    width: float
    height: float
    shapes: list[Shape]


def charts(log: GameLog, width: float) -> list[Drawing]:
    """Each this many millimetres wide."""
    if not log.swing:
        return []
    inks = [INKS[number] for number in log.colours] or INKS
    return [measured(f"{log.swing.measure}, turn by turn", width, [*_chart(log.swing, width, inks)], log.players, inks)]


def measured(
    title: str, width: float, shapes: list[Shape], players: Sequence[str], inks: Sequence[str] = INKS
) -> Drawing:
    """With a key to the players, if any are given."""
    bottom = max(y for each in shapes for _, y in (each.points if isinstance(each, Polygon) else [each.middle])) + 2
    for index, player in enumerate(players):
        x, y = index % 2 * width / 2, bottom + 2 + index // 2 * 4
        name = fitted(player, (0, 0), 2.8, width / 2 - 6).text
        shapes += [
            mark(index + 1, (x + 2, y), 1.5, inks[index]),
            Label(name, (x + 5 + width_of(name, 2.8) / 2, y), 2.8, BLACK),
        ]
    return Drawing(title, width, bottom + 4 * math.ceil(len(players) / 2) + 1, shapes)


def fitted(text: str, middle: Point, size: float, room: float, colour: str = BLACK) -> Label:
    text = in_some_font(text)
    while len(text) > 2 and width_of(text, size) > room:
        text = text[:-2] + "…"
    return Label(text, middle, size, colour)


def mark(seat: int, middle: Point, radius: float, fill: str, line: str | None = None) -> Polygon:
    """The shape that the seat has on the screen."""
    return Polygon([(middle[0] + radius * x, middle[1] + radius * y) for x, y in _outline(seat)], fill, line, 0.3)


def _outline(seat: int) -> Sequence[Point]:
    if (shape := seat_shape(seat)) not in _REGULAR:
        return _SHIELD
    corners, turn, size = _REGULAR[shape]
    angles = (math.radians(turn + 360 * corner / corners) for corner in range(corners))
    return [(size * math.cos(angle), size * math.sin(angle)) for angle in angles]


def _chart(swing: Swing, width: float, inks: Sequence[str]) -> Iterator[Shape]:
    left, right, top, bottom = 9.0, width - 2, 2.0, 34.0
    last, highest = len(swing.standings) - 1, max(1, *map(max, swing.standings))
    turns = sorted({round(last * step / _MOST_POINTS) for step in range(_MOST_POINTS + 1)})
    yield Polygon([(left, top), (left, bottom), (right, bottom)], None, BLACK, 0.25, is_closed=False)
    yield from (Label(str(highest), (4, top), 2.6, BLACK), Label("0", (4, bottom), 2.6, BLACK))
    yield from (
        Label("start", (left + 3, bottom + 2.4), 2.6, BLACK),
        Label(f"turn {last}", (right - 6, bottom + 2.4), 2.6, BLACK),
    )
    for seat, values in enumerate(zip(*swing.standings, strict=True), 1):
        points = [
            (left + (right - left) * turn / last, bottom - (bottom - top) * max(0, values[turn]) / highest)
            for turn in turns
        ]
        yield Polygon(points, None, inks[seat - 1], 0.4, is_closed=False)
        every = max(1, len(points) // 6)
        yield from (
            mark(seat, point, 1.1, inks[seat - 1]) for point in points[(seat - 1) * every // 2 % every :: every]
        )
