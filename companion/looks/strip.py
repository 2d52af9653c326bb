"""The last result in two lines: what was done, and then its dice, its sum and what that means."""

import re
from collections.abc import Iterator
from functools import lru_cache

from companion.engine.results import Result

from .dice import pool
from .lettering import height_of, line, paragraph, width_of, wrapped
from .palette import GOLD, INK, MUTED
from .shapes import LARGE, MEDIUM, SMALL, Area, Shape

_DIE, _WIDEST_DICE = 22, 132


@lru_cache(maxsize=16)
def result_strip(result: Result, area: Area) -> tuple[Shape, ...]:
    above, below = area.middle(area.width, 42).top(18)
    if not (result.verdict or result.dice or result.sum):
        says_no_more = not result.sentence or _repeats(result.sentence, result.label)
        if says_no_more or width_of(result.sentence, SMALL) > area.width:
            return _alone(result.sentence or result.label, area, INK)
        size = MEDIUM if width_of(result.sentence, MEDIUM) <= area.width else SMALL
        return *line(result.label, above, SMALL, MUTED), *line(result.sentence, below, size)
    if width_of(result.verdict, MEDIUM, is_bold=True) > area.width:
        return _alone(result.verdict, area, GOLD)
    working = _working_width(result)
    fits = [size for size in (LARGE, MEDIUM) if width_of(result.verdict, size, is_bold=True) <= area.width - working]
    if fits or not working:
        verdict = line(result.verdict, below.left(working)[1], max(fits, default=MEDIUM), GOLD, bold=True)
        return *line(result.label, above, SMALL, MUTED), *_working(result, below), *verdict
    above, below = area.middle(area.width, 44).top(_DIE)
    return *_working(result, above), *line(result.verdict, below, MEDIUM, GOLD, bold=True)


def verdict_alone(result: Result, area: Area) -> tuple[Shape, ...]:
    """For a strip that many buttons have narrowed. Nothing, unless the verdict fits whole."""
    lines = wrapped(result.verdict, area.width, SMALL)
    if not result.verdict or len(lines) > 2 or " ".join(lines) != result.verdict:
        return ()
    place = area.middle(area.width, height_of(result.verdict, area.width, SMALL))
    return tuple(paragraph(result.verdict, place, SMALL, GOLD))


def _repeats(sentence: str, label: str) -> bool:
    """But for a word, which is most often the verb."""
    words, said = (set(re.findall(r"\w+", each)) for each in (label, sentence))
    return len(words - said) <= min(1, len(words & said))


def _alone(text: str, area: Area, colour: str) -> tuple[Shape, ...]:
    size = MEDIUM if len(wrapped(text, area.width, MEDIUM)) <= 2 else SMALL
    return tuple(paragraph(text, area.middle(area.width, min(42, height_of(text, area.width, size))), size, colour))


def _dice_width(result: Result) -> float:
    return min(_WIDEST_DICE, result.dice.size * _DIE) + 6 if result.dice and result.dice.size else 0


def _working_width(result: Result) -> float:
    return _dice_width(result) + (width_of(result.sum, MEDIUM) + 10 if result.sum else 0)


def _working(result: Result, area: Area) -> Iterator[Shape]:
    tray, rest = area.left(_dice_width(result))
    if result.dice:
        yield from pool(result.dice, tray.right(6)[1], _DIE)
    yield from line(result.sum, rest, MEDIUM if width_of(result.sum, MEDIUM) <= rest.width else SMALL, INK)
