"""A piece that stands on a cell: its seat's shape, its picture or emblem, and one number."""

from collections.abc import Iterator
from functools import lru_cache

from companion.engine.scene import Piece

from .lettering import line, width_of
from .marks import health_colour, pill, pill_size, token
from .palette import BACKGROUND, GOLD, INK, blend
from .setting import Look
from .shapes import SMALL, Area, Glyph, Photo, Polygon, Rect, Shape

_OUTLINES = {
    3: ((0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)),
    4: ((0, 0), (1, 0), (1, 0.6), (0.8, 0.86), (0.5, 1), (0.2, 0.86), (0, 0.6)),
    5: ((0.5, 0), (1, 0.38), (0.82, 1), (0.18, 1), (0, 0.38)),
    6: ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
}
_LEAST_WITH_NUMBER, _LEAST_WITH_TOKENS = 30, 40


def body(seat: int, area: Area, fill: str, rim: str, width: float) -> Shape:
    if seat not in _OUTLINES:
        return Rect(area, fill, area.width * (0.5 if seat == 2 else 0.17), rim, width)
    points = tuple((area.x + x * area.width, area.y + y * area.height) for x, y in _OUTLINES[seat])
    return Polygon(points, fill, rim, width)


@lru_cache(maxsize=256)
def figure(piece: Piece, look: Look, cell: Area, caption: str | None, is_changed: bool) -> tuple[Shape, ...]:
    """`caption` is None unless it is lit."""
    return tuple(_figure(piece, look, cell, caption, is_changed))


def _figure(piece: Piece, look: Look, cell: Area, caption: str | None, is_changed: bool) -> Iterator[Shape]:
    area, size = cell.inset(cell.width * 0.075), max(SMALL, cell.width * 0.26)
    fill = blend(look.accent, BACKGROUND, 0.8 if piece.is_quiet else 0.5)
    if piece.is_chosen or caption is not None:
        yield body(piece.seat, cell.inset(0.5), INK if piece.is_chosen else GOLD, "", 0)
    if not piece.is_fixed:
        yield body(piece.seat, area, fill, blend(look.accent, BACKGROUND, 0.45) if piece.is_quiet else look.accent, 1.6)
    elif piece.is_chosen or caption is not None:
        yield body(piece.seat, area, BACKGROUND, "", 0)
    number = (str(piece.bar.left) if piece.bar else "".join(mark.text for mark in piece.numbers[:1]))[:4]
    foot, head = cell.bottom(size + 2 if number and cell.width >= _LEAST_WITH_NUMBER else 0)
    head = head.top(size + 1)[1] if caption else head.top(cell.width * 0.1 if foot.height else 0)[1]
    if look.picture:
        inner = area.inset(2 if piece.seat <= 2 else area.width * 0.13)
        yield Photo(piece.card, look.picture, inner, inner.width * (0.15 if piece.seat == 1 else 0.5), piece.is_quiet)
    elif (emblem := min(head.height, area.width * 0.72)) >= 10:
        yield Glyph(
            look.emblem,
            head.centre,
            emblem,
            look.accent if piece.is_fixed else blend(fill, INK, 0.55 if piece.is_quiet else 1),
        )
    if foot.height:
        plate = foot.middle(max(size * 1.5, width_of(number, size, is_bold=True) + 7), foot.height)
        is_wounded = piece.bar and piece.bar.left < piece.bar.full
        rim = health_colour(piece.bar) if piece.bar and is_wounded else ""
        yield Rect(plate, BACKGROUND, plate.height / 2, rim, 1)
        ink = GOLD if is_changed else rim or INK
        yield from line(number, plate, size, ink, bold=True, align="center")
    if caption:
        width, height = pill_size(caption, size)
        yield from pill(caption, cell.top(height)[0].middle(width, height), size)
    elif cell.width >= _LEAST_WITH_TOKENS and not is_changed:
        corners = cell.top(cell.width * 0.33)[0]
        for mark in piece.tokens[:1]:
            yield from token(mark, corners.left(corners.height)[0])
        if piece.rank:
            corner = corners.right(corners.height)[0]
            yield Rect(corner, BACKGROUND, corner.height / 2, look.accent, 1)
            if piece.rank.text:
                yield from line(piece.rank.text, corner, SMALL, bold=True, align="center")
            else:
                yield Glyph(piece.rank.icon, corner.centre, corner.height * 0.78, INK)
