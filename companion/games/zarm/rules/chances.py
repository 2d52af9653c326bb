"""The chance of each count of successes in a throw that texts have changed. `throwing` takes the same steps."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import comb

from companion.engine.dice import D6

from ..state import Throw

Chances = dict[int, Fraction]
_SIDES = len(D6.sides)


def _among(dice: int, one: Fraction, besides: int = 0) -> Chances:
    return {besides + count: comb(dice, count) * one**count * (1 - one) ** (dice - count) for count in range(dice + 1)}


def _then(chances: Chances, following: Callable[[int], Chances]) -> Chances:
    after: Chances = defaultdict(Fraction)
    for count, chance in chances.items():
        for result, further in following(count).items():
            after[result] += chance * further
    return after


@lru_cache(maxsize=1024)
def counts(dice: int, throw: Throw) -> Chances:
    """Every reroll is taken to be used, and a whole throw to be made again when it is below the average."""
    faces = _SIDES + 1 - throw.least
    one = Fraction(faces, _SIDES)
    first = _among(dice, one + one / _SIDES if throw.ones else one)
    opening = _then(first, lambda count: first if throw.afresh and not count else {count: Fraction(1)})
    once = _then(opening, lambda count: _among(min(throw.rerolls, dice - count), one, count))
    average = sum(count * chance for count, chance in once.items())
    kept = _then(once, lambda count: once if throw.again and count < average else {count: Fraction(1)})
    kept = _then(kept, lambda count: _among(min(throw.doubted, count), one, max(0, count - throw.doubted)))
    if throw.sixes:
        kept = _then(kept, lambda count: _among(count, Fraction(1, faces), count))
    return _then(kept, lambda count: {max(0, count + throw.sure): Fraction(1)})
