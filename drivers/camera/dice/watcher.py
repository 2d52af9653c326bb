"""From the frames of a marked area to throws: wait until all is still, read the dice, and report those that are new."""

import time
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from statistics import median

import numpy as np

from calibration.pictures import Floats, Picture

from ...observations import DiceSeen, SightedDie
from ..frames import Frame
from ..gate import Gate
from .glimpses import glimpse, has_stirred, is_same_ground
from .looks import Looks
from .lying import Lying
from .painting import Bounds
from .reader import GOOD_SIDE, Reading, SeenDie

STILL_SECONDS = 0.18
HELD_SECONDS = 2
"""Dice on what may be an open hand must be still for this long."""
_DARK = 45
_LAMP = 2.5
"""When the light changes by this much, dice that appear were there all along."""


class DiceWatcher:
    def __init__(self, area: Bounds) -> None:
        """`area` is in shares of the frame's width and height."""
        self.area = area
        self.reading: Reading | None = None
        """At the last rest, in the pixels of the frame."""
        self._gate, self._looks = Gate(), Looks()
        self._size: tuple[int, ...] = ()
        self._lying: Lying | None = None
        self._rests: deque[Frame] = deque(maxlen=4)
        """The latest, packed: a camera over a tray has the whole picture for its area."""
        self._before: Frame | None = None
        self._last_at_rest: Frame | None = None
        self._began: float | None = None
        self._due: float | None = None
        self._has_looked = False
        self._brightness = 0.0

    def see(self, frame: Frame) -> DiceSeen | None:
        if frame.small.shape != self._size:
            self._start(frame)
        before, self._before = self._before, frame.packed()
        if self._gate.has_moved(frame) or frame.is_settled:
            if self._began is None:
                self._began, self._last_at_rest = frame.time, before
            self._due, self._has_looked = frame.time + (0 if frame.is_settled else STILL_SECONDS), False
        if self._due is None or frame.time < self._due:
            return None
        return self._look(frame, None if frame.is_settled else before)

    def advice(self) -> list[str]:
        """For setting up. It changes nothing, so any thread may ask."""
        reading = self.reading
        if reading is None:
            return []
        advice = ["The dice area is too dark. Add light over it."] if self._brightness < _DARK else []
        if reading.dice and (side := median(die.side for die in reading.dice)) < GOOD_SIDE:
            advice.append(
                f"The dice are too small: {side:.0f} pixels wide, and they need {GOOD_SIDE}. Lower the camera."
            )
        elif reading.unread and not advice:
            advice.append("A die cannot be read. It needs pips or Fudge signs, even light, and to lie flat.")
        return advice

    def _start(self, frame: Frame) -> None:
        self._size, self._lying, self._gate, self._looks = frame.small.shape, None, Gate(), Looks()
        self._before = self._last_at_rest = None
        self._rests.clear()
        left, top, right, bottom = self._bounds(frame.colour())
        self._gate.watch_only(np.array([(left, top), (right, top), (right, bottom), (left, bottom)]))

    def _bounds(self, picture: Picture) -> tuple[int, int, int, int]:
        """In pixels, and never empty."""
        height, width = picture.shape[:2]
        left, top, right, bottom = np.clip(self.area, 0, 1) * (width - 1, height - 1, width, height)
        return int(left), int(top), max(round(right), int(left) + 1), max(round(bottom), int(top) + 1)

    def _cut(self, frame: Frame) -> Picture:
        left, top, right, bottom = self._bounds(colour := frame.colour())
        return colour[top:bottom, left:right].copy()

    def _look(self, frame: Frame, before: Frame | None) -> DiceSeen | None:
        # A video has a clock of its own.
        clock = time.monotonic() - frame.time
        self._follow_the_light()
        picture = self._cut(frame)
        dice = self._looks.read(picture)
        left, top, *_ = self._bounds(frame.colour())
        self.reading = Reading(tuple(replace(die, x=die.x + left, y=die.y + top) for die in dice))
        brightness, self._brightness = self._brightness, float(np.percentile(picture[::4, ::4].max(axis=2), 99.5))
        thrown: list[SightedDie] = []
        cleared_up: list[SightedDie] = []
        if self._lying is None or self._is_lamp_switched(picture, brightness):
            self._lying = Lying(picture, dice)
            self._rests.clear()
        elif before and (wait := self._wait(self._lying.strangers(picture, dice), picture, before)) is not None:
            self._due, self._has_looked = max(frame.time, self._gate.since + wait), True
            return None
        else:
            thrown, cleared_up = self._lying.follow(picture, dice)
        self._rests.append(frame.packed())
        began, self._began, self._due = self._began or 0, None, None
        if not (thrown or cleared_up):
            return None
        return DiceSeen(tuple(thrown), tuple(cleared_up), began + clock, self._gate.since + clock)

    def _follow_the_light(self) -> None:
        frame, self._last_at_rest = self._last_at_rest, None
        if frame and self._lying:
            self._rests[-1] = frame.packed()
            self._lying.relight(self._cut(frame))

    def _is_lamp_switched(self, picture: Picture, brightness_before: float) -> bool:
        assert self._lying
        now, then = (float(np.median(each[::4, ::4])) + 2 for each in (picture, self._lying.picture))
        return brightness_before < _DARK and now > _LAMP * then

    def _wait(self, fresh: Sequence[SeenDie], picture: Picture, before: Frame) -> float | None:
        """How long all must have been still before these dice are looked at again, or None if they can be reported."""
        if not fresh or before.time - self._gate.since >= HELD_SECONDS:
            return None
        glimpses = [(die, glimpse(picture, die)) for die in fresh]
        if not self._are_on_known_ground(glimpses):
            return HELD_SECONDS
        # A die that spins on the spot hardly shows in a thumbnail.
        earlier = self._cut(before)
        is_spinning = any(has_stirred(glimpse(earlier, die), now) for die, now in glimpses)
        # Another frame has other noise, and often settles a doubt.
        is_in_doubt = not self._has_looked and any(die.face is None for die in fresh)
        return 0 if is_spinning or is_in_doubt else None

    def _are_on_known_ground(self, glimpses: Sequence[tuple[SeenDie, Floats]]) -> bool:
        """The last rest nearly always shows it, so the earlier ones are seldom unpacked."""
        assert self._lying
        earlier = (self._cut(rest.packed()) for rest in list(self._rests)[:-1])
        for ground in chain([self._lying.picture], earlier):
            glimpses = [(die, now) for die, now in glimpses if not is_same_ground(glimpse(ground, die), now)]
            if not glimpses:
                return True
        return False
