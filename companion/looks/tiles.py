"""A piece that lies as a card: its name above, its picture, and its numbers below. And a place with none."""

from collections.abc import Iterator
from functools import lru_cache

from companion.engine.scene import Button, Piece, Place

from .lettering import line, paragraph, width_of
from .marks import health, numbers, numbers_width, pill, pill_size, token
from .palette import BACKGROUND, BAD, GOLD, INK, MUTED, PANEL, RAISED, blend, dark_enough
from .setting import Look, seat_shape
from .shapes import LARGE, MEDIUM, SMALL, TARGET, Area, Glyph, Photo, Rect, Shape

_TALL = 92
"""A lower tile has its picture at its left."""
_NAME, _FOOT, _TOKEN = 25, 27, 26
_TWO_LINES = 62


def button_area(area: Area) -> Area:
    edge = area.right(TARGET)[0]
    return edge if area.height < _TALL else _picture_area(edge).middle(TARGET, TARGET)


def _picture_area(area: Area) -> Area:
    return area.top(_NAME)[1].bottom(_FOOT)[1]


def change_area(area: Area) -> tuple[Area, float]:
    """Where damage is shown, clear of the name and the numbers, and in what size."""
    return (area.left(44)[0], MEDIUM) if area.height < _TALL else (_picture_area(area), LARGE)


def astray(area: Area, caption: str) -> Iterator[Shape]:
    """Where the real table differs: a frame and a sign, so that it is seen without its colour."""
    yield Rect(area.inset(1.5), radius=8, line=BAD, line_width=3)
    text = f"⚠{caption}" if area.height >= _TALL else "⚠"
    place = _picture_area(area).top(26)[0] if area.height >= _TALL else area.left(44)[0]
    yield from pill(text, place.middle(*pill_size(text, SMALL)), SMALL, BAD)


@lru_cache(maxsize=256)
def tile(piece: Piece, look: Look, area: Area, caption: str | None) -> tuple[Shape, ...]:
    """`caption` is None unless it is lit."""
    ground = (
        blend(PANEL, look.accent, 0.08 if piece.is_quiet else 0.2)
        if piece.seat
        else blend(PANEL, look.colour, 0.1 if piece.is_quiet else 0.3)
    )
    ground = dark_enough(ground, MUTED)
    body = _tall if area.height >= _TALL else _low
    shapes = [Rect(area, ground, 9), *body(piece, look, area, caption or "")]
    if piece.button:
        shapes += _button(piece.button, button_area(area))
    return *shapes, *rim(area, is_chosen=piece.is_chosen, is_lit=caption is not None)


def rim(area: Area, *, is_chosen: bool, is_lit: bool) -> Iterator[Shape]:
    if is_chosen or is_lit:
        yield Rect(area.inset(1.25), radius=8, line=INK if is_chosen else GOLD, line_width=2.5)


def picture(piece: Piece, look: Look, area: Area, emblem_room: Area, radius: float = 0) -> Iterator[Shape]:
    """The card's own, or else its emblem on its colour."""
    if look.picture:
        yield Photo(piece.card, look.picture, area, radius, piece.is_quiet)
        return
    colour = blend(look.colour, BACKGROUND, 0.5) if piece.is_quiet else look.colour
    yield Rect(area, colour, radius, fades_to=blend(colour, BACKGROUND, 0.45))
    if (size := min(emblem_room.width, emblem_room.height * 0.86, 96)) >= 18:
        yield Glyph(look.emblem, emblem_room.centre, size, blend(colour, INK, 0.45 if piece.is_quiet else 0.88))


def _name(piece: Piece, look: Look, area: Area) -> Iterator[Shape]:
    if (piece.seat and width_of(piece.name, SMALL, is_bold=True) <= area.width - 18) or (
        piece.seat and area.width > 140
    ):
        mark, area = area.left(18)
        yield Glyph(seat_shape(piece.seat), mark.left(13)[0].centre, 14, look.accent)
    if piece.rank:
        rank, area = area.right(20)
        yield Glyph(piece.rank.icon, rank.centre, 18, MUTED)
    size = MEDIUM if width_of(piece.name, MEDIUM, is_bold=True) <= area.width and area.height >= _NAME else SMALL
    yield from line(piece.name, area, size, MUTED if piece.is_quiet else INK, bold=True)


def _foot(piece: Piece, area: Area, size: float) -> Iterator[Shape]:
    if piece.bar:
        left = str(piece.bar.left)
        figure, area = area.right(width_of(left, size, is_bold=True) + 5)
        yield from line(left, figure, size, bold=True, align="right")
        bar = area.left(numbers_width(piece.numbers, MEDIUM if size > MEDIUM else SMALL) + 6)[1]
        yield from health(piece.bar, bar.middle(bar.width, 12))
    yield from numbers(piece.numbers, area, MEDIUM if size > MEDIUM else SMALL)


def _tall(piece: Piece, look: Look, area: Area, caption: str) -> Iterator[Shape]:
    band = _picture_area(area) if piece.numbers or piece.bar else area.top(_NAME)[1].bottom(8)[1]
    room = band.right(TARGET)[1] if piece.button else band.right(5)[1]
    width, height = pill_size(caption, MEDIUM)
    odds, room = room.right(width if caption else 0)
    down = max(1, int(band.height // _TOKEN))
    tokens = piece.tokens[: down * (1 if piece.text or caption else 2)]
    column, room = room.left(4 + _TOKEN * -(-len(tokens) // down))
    if piece.text:
        yield Rect(band, blend(look.colour, BACKGROUND, 0.65))
        yield from paragraph(piece.text, room.inset(2, 3), SMALL)
    else:
        centred = band.middle(band.height, band.height)
        is_clear = room.x <= centred.x and centred.x + centred.width <= room.x + room.width
        yield from picture(piece, look, band, centred if is_clear else room)
    top = band.y + (band.height - _TOKEN * min(down, len(tokens))) / 2
    for at, mark in enumerate(tokens):
        yield from token(
            mark, Area(column.x + 4 + at // down * _TOKEN, top + at % down * _TOKEN, _TOKEN - 1, _TOKEN - 1)
        )
    if caption:
        yield from pill(caption, odds.middle(width, height), MEDIUM)
    yield from _name(piece, look, area.top(_NAME + 1)[0].inset(8, 0))
    yield from _foot(piece, area.bottom(_FOOT + 1)[0].inset(8, 0), LARGE)


def _low(piece: Piece, look: Look, area: Area, caption: str) -> Iterator[Shape]:
    room = area.right(TARGET - 6)[1] if piece.button else area
    width, height = pill_size(caption, SMALL)
    if "\n" in caption:
        odds, room = room.right(width + 2)
        yield from pill(caption, odds.left(width - 4)[0].middle(width, height), SMALL)
    has_picture = room.width >= 150 and width_of(piece.name, SMALL, is_bold=True) < 2 * (room.width - 80)
    if has_picture or piece.tokens:
        side, room = room.left(42 if has_picture else 24)
        yield from _side(piece, look, side.right(38)[0].inset(0, 5) if has_picture else side.right(21)[0])
    room = room.inset(6, 0)
    is_long = area.height >= _TWO_LINES and width_of(piece.name, SMALL, is_bold=True) > room.width
    if is_long:
        name, foot = room.middle(room.width, 58).top(35)
        yield from paragraph(piece.name, name, SMALL, MUTED if piece.is_quiet else INK, bold=True)
    else:
        name, foot = room.middle(room.width, 44).top(22)
        yield from _name(piece, look, name if piece.numbers or piece.bar or caption else room.middle(room.width, 22))
    if caption and "\n" not in caption:
        odds, foot = foot.right(width + 3)
        yield from pill(caption, odds.middle(width, height), SMALL)
    yield from _foot(piece, foot, MEDIUM)


def _side(piece: Piece, look: Look, area: Area) -> Iterator[Shape]:
    """A low tile's picture, with its tokens lying on it."""
    if area.width > _TOKEN:
        yield from picture(piece, look, area, area._replace(width=0) if piece.tokens else area, 6)
    tokens = piece.tokens[:2]
    size = min(area.width, area.height / max(1, len(tokens)), _TOKEN)
    stack = area.middle(size, size * len(tokens))
    for at, mark in enumerate(tokens):
        yield from token(mark, Area(stack.x, stack.y + at * size, size, size))


def _button(button: Button, area: Area) -> Iterator[Shape]:
    face, ink = area.middle(42, min(area.height - 8, 46)), BACKGROUND if button.is_lit else GOLD
    ink = MUTED if button.mark.tone == "quiet" else ink
    yield Rect(face, GOLD if button.is_lit else BACKGROUND, 9)
    words, icon = face.bottom(18 if button.mark.text else 0)
    yield Glyph(button.mark.icon, icon.centre, min(26, icon.height - 2), ink)
    yield from line(button.mark.text, words.inset(-2, 0), SMALL, ink, bold=True, align="center")


@lru_cache(maxsize=64)
def empty_place(place: Place, area: Area, is_lit: bool) -> tuple[Shape, ...]:
    ink = GOLD if is_lit or place.is_chosen else MUTED
    shapes: list[Shape] = [Rect(area.inset(0.5), blend(BACKGROUND, PANEL, 0.6), 9, RAISED)]
    room = area.inset(6, 0)
    if place.icon and area.height >= _TALL:
        icon, room = room.middle(room.width, 62).top(38)
        shapes.append(Glyph(place.icon, icon.centre, 34, ink))
    shapes += line(place.name, room, MEDIUM if area.width > 130 else SMALL, ink, align="center")
    return *shapes, *rim(area, is_chosen=place.is_chosen, is_lit=is_lit)
