"""The small things on cards and panels: numbers, tokens, health bars and pills."""

from collections.abc import Iterator, Sequence

from companion.engine.scene import Bar, Mark

from .lettering import LEADING, Align, line, width_of
from .palette import BACKGROUND, BAD, GOLD, GOOD, INK, IVORY, MUTED, RAISED, blend, dark_enough
from .shapes import SMALL, Area, Glyph, Rect, Shape

TONES = {"plain": INK, "quiet": MUTED, "changed": GOLD, "good": GOOD, "bad": BAD}
_MOST_PIPS = 12
_APART = 7


def _mark_width(mark: Mark, size: float) -> float:
    icon = size + 1 if mark.icon else 0
    return icon + (width_of(mark.text, size, is_bold=True) + (2 if icon else 0) if mark.text else 0)


def numbers_width(marks: Sequence[Mark], size: float) -> float:
    return sum(_mark_width(mark, size) + _APART for mark in marks) - _APART if marks else 0


def fitting(marks: Sequence[Mark], width: float, size: float) -> Sequence[Mark]:
    """The first ones, for which there is room."""
    while marks and numbers_width(marks, size) > width:
        marks = marks[:-1]
    return marks


def numbers(marks: Sequence[Mark], area: Area, size: float, align: Align = "left") -> Iterator[Shape]:
    marks = fitting(marks, area.width, size)
    x = area.x + (area.width - numbers_width(marks, size)) * {"left": 0, "center": 0.5, "right": 1}[align]
    for mark in marks:
        place = area._replace(x=x, width=_mark_width(mark, size))
        if mark.icon:
            ink = MUTED if mark.tone == "plain" and mark.text else TONES[mark.tone]
            yield Glyph(mark.icon, place.left(size + 1)[0].centre, size + 1, ink)
        yield from line(mark.text, place, size, TONES[mark.tone], bold=True, align="right")
        x += place.width + _APART


def token(mark: Mark, area: Area) -> Iterator[Shape]:
    """A disc, as it would lie on the real card."""
    ground = {"bad": BAD, "good": GOOD, "changed": GOLD}.get(mark.tone, IVORY)
    yield Rect(area, ground, area.height / 2, BACKGROUND, 1)
    yield Glyph(mark.icon, area.centre, area.height * 0.78, BACKGROUND)


def chip_width(mark: Mark, height: float) -> float:
    return max(height, _mark_width(mark, SMALL) + 8)


def chip(mark: Mark, area: Area) -> Iterator[Shape]:
    """A card or a token in a player's panel. One that is spent is hollow."""
    if mark.tone == "quiet" or not (mark.icon or mark.text):
        yield Rect(area, BACKGROUND, 5, blend(mark.colour or RAISED, INK, 0.15), 1)
    else:
        yield Rect(area, dark_enough(mark.colour or RAISED, TONES[mark.tone]), 5)
    if mark.text:
        yield from numbers([mark], area.inset(3, 0), SMALL, "center")
    elif mark.icon:
        # On a dark card's chip, being hollow would hardly show.
        ink = blend(MUTED, BACKGROUND, 0.3) if mark.tone == "quiet" else TONES[mark.tone]
        yield Glyph(mark.icon, area.centre, min(area.width, area.height) - 4, ink)


def health_colour(bar: Bar) -> str:
    return GOOD if 2 * bar.left > bar.full else BAD


def health(bar: Bar, area: Area) -> Iterator[Shape]:
    """In pips, where they are few enough to count."""
    full, colour = max(1, bar.full, bar.left), health_colour(bar)
    if full <= _MOST_PIPS and (pitch := min(9, area.width / full)) >= 4:
        for pip in range(full):
            place = area._replace(x=area.x + area.width - (full - pip) * pitch, width=pitch - 1.5)
            yield Rect(place, colour if pip < bar.left else RAISED, 1.5)
    elif area.width >= 16:
        yield Rect(area, RAISED, 3)
        if bar.left > 0:
            yield Rect(area._replace(width=max(3, area.width * bar.left / full)), colour, 3)


def pill_size(caption: str, size: float) -> tuple[float, float]:
    """A second line is smaller."""
    first, _, second = caption.partition("\n")
    width = max(width_of(first, size, is_bold=True), width_of(second, SMALL))
    return width + size * 0.6, size * LEADING + (SMALL * LEADING if second else 0) + size - SMALL


def pill(caption: str, area: Area, size: float, ground: str = GOLD) -> Iterator[Shape]:
    first, _, second = caption.partition("\n")
    yield Rect(area, ground, min(12, area.height / 2))
    below, above = area.inset(0, (size - SMALL) / 2).bottom(SMALL * LEADING if second else 0)
    yield from line(first, above, size, BACKGROUND, bold=True, align="center")
    yield from line(second, below, SMALL, BACKGROUND, align="center")
