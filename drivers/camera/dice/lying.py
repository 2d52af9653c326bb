"""Remembers which dice lie in the area, so that only those that have been thrown since are new."""

import math
import operator
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from calibration.pictures import Floats, Picture

from ...observations import SightedDie
from .glimpses import glimpse, is_bare_round, is_same_die, is_same_ground
from .reader import SeenDie

_UNMOVED, _JOGGED, _PUSHED = 0.15, 0.35, 1.0
"""Distances in sides."""
_SIZES = 1.6
"""One die is never measured at sizes that differ by this much."""
_MOST_HIDDEN = 60
_NUMBERS = count(1)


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

    def relight(self, picture: Picture) -> None:
        """A later picture of the last rest. The light may have changed too gently to count as a movement."""
        for known in self._known:
            if is_same_die(known.glimpse, now := glimpse(picture, known.die)):
                known.glimpse = now
        self.picture = picture

    def strangers(self, picture: Picture, dice: Sequence[SeenDie]) -> list[SeenDie]:
        """Those that were not lying just so at the last rest. It changes nothing."""
        return [die for die in dice if not self._as_it_lay(picture, die) and not self._was_overlooked(picture, die)]

    def follow(self, picture: Picture, dice: Sequence[SeenDie]) -> tuple[list[SightedDie], list[SightedDie]]:
        """Takes in a new rest. Returns the dice that were thrown, and those that can now be read."""
        fresh, present, cleared_up = self.strangers(picture, dice), [], []
        for die in dice:
            if known := self._as_it_lay(picture, die):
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
        movable = [each.die for each in missing if each.is_in_reach and any(_is_alike(each.die, die) for die in fresh)]
        thrown = []
        for die, told in zip(fresh, _thrown(fresh, movable), strict=True):
            number = next(_NUMBERS)
            present.append(_Known(number, die, glimpse(picture, die), is_awaited=bool(told) and die.face is None))
            if told:
                thrown.append(SightedDie(number, told.kind, told.face))

        hidden = []
        for each in missing:
            now = glimpse(picture, each.die)
            is_under_a_hand = not (is_bare_round(each.glimpse, now) or is_same_ground(each.glimpse, now))
            each.is_in_reach &= is_under_a_hand and not fresh
            # A fingertip hides a die and nothing round it, so any may be back until others have been thrown.
            if not (thrown and is_bare_round(each.glimpse, now)):
                hidden.append(each)
        self._known, self.picture = [*present, *unseen, *hidden[:_MOST_HIDDEN]], picture
        return thrown, cleared_up

    def _as_it_lay(self, picture: Picture, die: SeenDie) -> _Known | None:
        for known in self._known:
            is_unread = die.face is None or known.die.face is None
            is_there = die.away(known.die) < (_JOGGED if is_unread else _UNMOVED) and _is_alike(die, known.die)
            if not (is_there and (is_unread or _shows(die) == _shows(known.die))):
                continue
            # A new die often enough lands where an old one was, but hardly ever at the same angle too.
            if known.is_in_reach or is_same_die(known.glimpse, glimpse(picture, known.die), 0.9):
                return known
        return None

    def _was_overlooked(self, picture: Picture, die: SeenDie) -> bool:
        return is_same_die(glimpse(self.picture, die), glimpse(picture, die))


def _is_alike(die: SeenDie, other: SeenDie) -> bool:
    return 1 / _SIZES < die.side / other.side < _SIZES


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
        # When most are old dice, the odd one out is likely an old one that had been overlooked.
        if 2 * sum(map(operator.is_, verdicts, fresh)) < len(fresh):
            return [die and die.unread() for die in verdicts]
        # An old die that was never read could be any of the others. One alone is being thrown again, as was asked.
        reach = math.inf if len(missing) > 1 else _PUSHED
        unread = [each for each in left if each.face is None]
        return [die.unread() if die and any(die.away(each) < reach for each in unread) else die for die in verdicts]
    return verdicts


def _is_match(die: SeenDie, old: SeenDie, reach: float) -> bool:
    return die.face is not None and _shows(die) == _shows(old) and die.away(old) < reach
