"""The line that asks the question, after the name of the player who is asked."""

from collections.abc import Iterator, Sequence

from companion.engine.scene import Mark

from .lettering import line, width_of
from .marks import numbers, numbers_width
from .palette import GOLD, MUTED
from .setting import seat_shape
from .shapes import LARGE, MEDIUM, SMALL, Area, Glyph, Shape

_APART = 9


def player_width(name: str, size: float) -> float:
    return size + width_of(name, size, is_bold=True) + _APART


def player(seat: int, name: str, colour: str, area: Area, size: float) -> Iterator[Shape]:
    mark, rest = area.left(size)
    yield Glyph(seat_shape(seat), mark.left(size * 0.75)[0].centre, size * 0.8, colour)
    yield from line(name, rest, size, colour, bold=True)


def question(seat: int, name: str, colour: str, asked: str, hint: str, area: Area, *, is_news: bool) -> Iterator[Shape]:
    def fits(size: float) -> bool:
        return (player_width(name, size) if seat else 0) + width_of(asked, size) <= area.width - 4

    size = next(filter(fits, (LARGE, MEDIUM)), SMALL)
    below, above = area.inset(2, 2).bottom(17 if hint else 0)
    if seat:
        who, above = above.left(min(player_width(name, size), max(area.width / 4, above.width - width_of(asked, size))))
        yield from player(seat, name, colour, who.right(_APART - 1)[1], size)
    yield from line(asked, above, size)
    yield from line(hint, below, SMALL, GOLD if is_news else MUTED)


def counters_width(marks: Sequence[Mark]) -> float:
    return numbers_width(marks, LARGE) + 10


def counters(marks: Sequence[Mark], area: Area) -> Iterator[Shape]:
    return numbers(marks, area, LARGE, "center")
