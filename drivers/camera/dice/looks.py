"""Reads one area again and again, and spends its time on what has changed since the last look."""

import math
from collections.abc import Sequence
from functools import partial

import cv2
import numpy as np

from calibration.pictures import Picture

from .networks import Spot
from .pyramid import for_finder
from .reader import FIRM_SCORE, GOOD_SIDE, LEAST_SIDE, SeenDie, read_dice

_LEAST_CHANGE = 0.08
_MOST_UNCHANGED, _MOST_FAINT = 4, 16
"""Places where a die may have been overlooked, and new ones that hardly look like a die. A cloth can have hundreds."""


class Looks:
    def __init__(self) -> None:
        self._last: Picture | None = None
        """At half the size."""
        self._dice: Sequence[SeenDie] = ()
        self._side = 0.0
        """Of the smallest die in the last look that read any."""

    def read(self, picture: Picture) -> Sequence[SeenDie]:
        if (changed := self._changes_in(picture)) is None:
            self._dice = read_dice(picture).dice
        else:
            known = [die for die in self._dice if die.face is not None and not _has_changed(changed, die)]
            sift = partial(self._sift, changed, known)
            self._dice = read_dice(picture, known=known, sift=sift, usual_side=self._side).dice
        if self._is_a_small_stranger():
            self._dice = [die.unread() for die in self._dice]
        self._side = min((die.side for die in self._dice if die.face is not None), default=self._side)
        return self._dice

    def _changes_in(self, picture: Picture) -> Picture | None:
        """Since the last look, if there was one."""
        before, self._last = self._last, cv2.pyrDown(picture)
        if before is None:
            return None
        changed = np.zeros(before.shape[:2], bool)
        # A colour at a time, since each copy of a whole frame's tones takes 6 MB.
        for then, now in zip(cv2.split(before), cv2.split(self._last), strict=True):
            changed |= cv2.blur(cv2.absdiff(for_finder(then), for_finder(now)), (3, 3)) > _LEAST_CHANGE
        return changed

    def _is_a_small_stranger(self) -> bool:
        """A patterned counter can pass for a small die, so one alone needs dice of its size to have been here."""
        read = [die.side for die in self._dice if die.face is not None]
        return len(read) == 1 and read[0] < GOOD_SIDE and abs(read[0] - self._side) > 0.2 * read[0]

    def _sift(self, changed: Picture, known: Sequence[SeenDie], spots: Sequence[Spot]) -> list[Spot]:
        unread = [die for die in self._dice if die.face is None and die.side >= LEAST_SIDE]
        firm, faint, unchanged = list[Spot](), list[Spot](), list[Spot]()
        for spot in sorted(spots, key=lambda spot: -spot.score):
            is_pattern = spot.side < min(LEAST_SIDE, self._side / 2)
            if is_pattern or any(_lies_on(spot, die) for die in known):
                continue
            if not (_has_changed(changed, spot) or any(_lies_on(spot, die) for die in unread)):
                unchanged.append(spot)
            else:
                (firm if spot.score > FIRM_SCORE else faint).append(spot)
        return [*firm, *faint[:_MOST_FAINT], *unchanged[:_MOST_UNCHANGED]]


def _has_changed(changed: Picture, place: Spot | SeenDie) -> bool:
    """`changed` is at half the size."""
    left, top, right, bottom = (
        max(0, round((middle + way * 0.4 * place.side) / 2)) for way in (-1, 1) for middle in (place.x, place.y)
    )
    return bool(np.any(changed[top : bottom + 1, left : right + 1]))


def _lies_on(spot: Spot, die: SeenDie) -> bool:
    return math.dist((spot.x, spot.y), (die.x, die.y)) < 0.4 * die.side
