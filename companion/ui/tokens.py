"""A figure as it is drawn on a cell."""

from typing import NamedTuple

from .drawing import Box, fill, outline, write
from .gauges import paint_health, paint_pill, write_to_fit
from .theme import BACKGROUND, INK, IVORY, SEATS, faded, mix, px

_ROUNDNESS = (0.12, 0.3, 0.02)
"""Seats differ in the shape of their tokens as well as in colour."""


class Token(NamedTuple):
    name: str
    seat: int
    emblem: str = ""
    """Drawn large, above the name."""
    bar: tuple[int, int] | None = None
    """What is left, and of how much."""
    badges: tuple[str, ...] = ()
    """A character or two for the top left corner, and then the top right. An empty one leaves its corner bare."""
    spent: bool = False
    chosen: bool = False


def paint_token(cell: Box, token: Token, units: float, is_lit: bool) -> None:
    """`units` is the cell's width, in layout units. On a lit cell it leaves a wider rim for the light."""
    seat = SEATS[(token.seat - 1) % len(SEATS)]
    box, radius = cell.inset(units * (0.08 if is_lit else 0.04)), units * _ROUNDNESS[(token.seat - 1) % len(_ROUNDNESS)]
    # Odd seats are light on dark and even seats dark on light, as chessmen are.
    ground, ink = (mix(seat, BACKGROUND, 0.62), INK) if token.seat % 2 else (seat, BACKGROUND)
    if token.spent:
        ground, ink = mix(ground, (0.45, 0.45, 0.48, 1), 0.6), faded(ink, 0.75)
    fill(box, ground, radius)
    if token.chosen:
        # Ivory alone is lost against a pale board.
        outline(box, BACKGROUND, radius, 4)
    outline(box, IVORY if token.chosen else BACKGROUND, radius, 2.4 if token.chosen else 1.3 if is_lit else 0.8)
    room, small, is_roomy = box.inset(1), max(8, min(14, units * 0.21)), units >= 34
    if token.bar:
        bar, room = room.cut_bottom(max(4, units * 0.25))
        paint_health(bar.inset(units * 0.1, 0), *token.bar, str(token.bar[0]) if is_roomy else "", small + 1)
    if token.emblem and is_roomy:
        name, room = room.cut_bottom(small + 1)
        write_to_fit(token.name, name, small, 8.5, ink, align="center")
    if token.emblem:
        write(token.emblem, room, units * (0.42 if is_roomy else 0.55), ink, align="center")
    else:
        write_to_fit(token.name, room, small + 1, 8.5, ink, bold=True, align="center")
    for badge, x in zip(token.badges, (box.x + px(small / 2), box.x + box.width - px(small / 2)), strict=False):
        if badge and units >= 30:
            paint_pill(badge, (x, box.y + box.height - px(small / 2)), small, IVORY, BACKGROUND)
