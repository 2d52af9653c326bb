"""Remembers which dice lie in the area, so that only those that have been thrown since are new."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

from ...observations import SightedDie
from .reader import SeenDie

_GLIMPSE = 24
"""Pixels across a glimpse, which is three sides wide."""
_AWAY = np.hypot(*np.meshgrid(*[np.linspace(-1.5, 1.5, _GLIMPSE)] * 2))
_ON_DIE, _ROUND_DIE = _AWAY < 0.65, (_AWAY > 0.95) & (_AWAY < 1.5)
_UNMOVED, _JOGGED, _PUSHED = 0.15, 0.35, 1.0
"""Distances in sides."""
_MOST_HIDDEN = 60
# The offset keeps noise in the dark from counting as change.
_TONES = np.log(np.arange(256, dtype=np.float32) + 30)
_NUMBERS = count(1)


def glimpse(picture: Picture, die: SeenDie) -> Floats:
    """The logarithms of the colours on and about a die's place."""
    across = round(3 * die.side)
    middle = min(max(die.x, 0), picture.shape[1] - 1), min(max(die.y, 0), picture.shape[0] - 1)
    window = cv2.getRectSubPix(picture, (across, across), middle)
    return cv2.LUT(cv2.resize(window, (_GLIMPSE, _GLIMPSE), interpolation=cv2.INTER_AREA), _TONES)


def is_same_die(one: Floats, other: Floats, likeness: float = 0.85) -> bool:
    return _is_same_pattern(one[_ON_DIE], other[_ON_DIE], likeness)


def _is_same_pattern(one: Floats, other: Floats, likeness: float) -> bool:
    """By correlation, which a change of light leaves alone."""
    first, second = (each - each.mean(axis=0) for each in (one, other))
    return bool((first * second).sum() > likeness * np.sqrt((first**2).sum() * (second**2).sum()))


def is_same_ground(one: Floats, other: Floats) -> bool:
    """Whether what is round a die has kept its hue or its pattern, as under a shadow and not under a hand."""
    then, now = one[_ROUND_DIE], other[_ROUND_DIE]
    return bool(np.percentile(np.ptp(then - now, axis=1), 25) < 0.08) or _is_same_pattern(then, now, 0.85)


def _is_bare_round(one: Floats, other: Floats) -> bool:
    return bool(np.percentile(np.abs(one - other)[_ROUND_DIE].max(axis=1), 70) < 0.1)


@dataclass
class _Known:
    number: int
    die: SeenDie
    glimpse: Floats
    is_awaited: bool = False
    """It was reported as unread, and has not been read since."""
    is_in_reach: bool = True
    """It was in sight at the last rest, or under a hand, so it may have been pushed since."""


class Lying:
    def __init__(self, picture: Picture, dice: Sequence[SeenDie]) -> None:
        self.picture = picture
        """Of the last rest."""
        self._known = [_Known(next(_NUMBERS), die, glimpse(picture, die)) for die in dice]

    def strangers(self, picture: Picture, dice: Sequence[SeenDie]) -> list[SeenDie]:
        """Those that were not lying just so at the last rest. It changes nothing."""
        return [die for die in dice if not self._as_it_lay(die) and not self._was_overlooked(picture, die)]

    def follow(self, picture: Picture, dice: Sequence[SeenDie]) -> tuple[list[SightedDie], list[SightedDie]]:
        """Takes in a new rest. Returns the dice that were thrown, and those that can now be read."""
        fresh, present, cleared_up = self.strangers(picture, dice), [], []
        for die in dice:
            if known := self._as_it_lay(die):
                if known.is_awaited and die.face is not None:
                    cleared_up.append(SightedDie(known.number, die.kind, die.face))
                is_awaited = known.is_awaited and die.face is None
                self._known = [each for each in self._known if each is not known]
                best = known.die if die.face is None else die
                present.append(_Known(known.number, best, glimpse(picture, best), is_awaited))
            elif die not in fresh:
                present.append(_Known(next(_NUMBERS), die, glimpse(picture, die)))

        unseen = [each for each in self._known if is_same_die(each.glimpse, glimpse(picture, each.die))]
        missing = [each for each in self._known if not any(each is other for other in unseen)]
        thrown = []
        for die, told in zip(fresh, _thrown(fresh, [each.die for each in missing if each.is_in_reach]), strict=True):
            number = next(_NUMBERS)
            present.append(_Known(number, die, glimpse(picture, die), is_awaited=bool(told) and die.face is None))
            if told:
                thrown.append(SightedDie(number, told.kind, told.face))

        # Where more has changed than the die itself, a hand may be over it.
        hidden = [each for each in missing if not _is_bare_round(each.glimpse, glimpse(picture, each.die))]
        for each in hidden:
            each.is_in_reach &= not (fresh or is_same_ground(each.glimpse, glimpse(picture, each.die)))
        self._known, self.picture = [*present, *unseen, *hidden[:_MOST_HIDDEN]], picture
        return thrown, cleared_up

    def _as_it_lay(self, die: SeenDie) -> _Known | None:
        for known in self._known:
            is_unread = die.face is None or known.die.face is None
            if is_unread and die.away(known.die) < _JOGGED:
                return known
            if _shows(die) == _shows(known.die) and die.away(known.die) < _UNMOVED:
                return known
        return None

    def _was_overlooked(self, picture: Picture, die: SeenDie) -> bool:
        return is_same_die(glimpse(self.picture, die), glimpse(picture, die))


def _shows(die: SeenDie) -> tuple[str | None, int | None]:
    return die.kind, die.face


def _thrown(fresh: Sequence[SeenDie], missing: Sequence[SeenDie]) -> list[SeenDie | None]:
    """Each die in a new place as it should be reported, or None if it is an old one that has been pushed."""
    verdicts: list[SeenDie | None] = list(fresh)
    left = list(missing)

    def pair_off(reach: float, *, is_certain: bool) -> None:
        for at, die in enumerate(verdicts):
            if die and (old := next((each for each in left if _is_match(die, each, reach)), None)):
                verdicts[at] = None if is_certain else die.unread()
                left.remove(old)

    pair_off(_JOGGED, is_certain=True)
    arrived, gone = (Counter(_shows(die) for die in dice if die and die.face is not None) for dice in (verdicts, left))
    # Sweeping old dice aside looks just like this, and so does knocking one with a new die.
    old_unread, new_unread = (sum(die.face is None for die in dice if die) for dice in (left, verdicts))
    if (arrived - gone).total() <= old_unread or (gone - arrived).total() <= new_unread:
        pair_off(_PUSHED, is_certain=True)
        pair_off(math.inf, is_certain=False)
        # An old die that was never read could be any of the others. One alone is being thrown again, as was asked.
        reach = math.inf if len(missing) > 1 else _PUSHED
        unread = [each for each in left if each.face is None]
        return [die.unread() if die and any(die.away(each) < reach for each in unread) else die for die in verdicts]
    return verdicts


def _is_match(die: SeenDie, old: SeenDie, reach: float) -> bool:
    return die.face is not None and _shows(die) == _shows(old) and die.away(old) < reach
