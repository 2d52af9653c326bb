"""Holds a camera's exposure while the mat lies still, so that a passing sleeve does not change every tone."""

import cv2
import numpy as np

from .frames import BadFrame, Frame

_MANUAL, _AUTOMATIC = 1, 3
"""V4L2_EXPOSURE_MANUAL, and APERTURE_PRIORITY, which is what USB cameras call automatic."""
_SETTLING_SECONDS, _PATIENCE_SECONDS = 1, 3
_GLANCE_SECONDS = 1
"""Between looks at a light that is as usual, since each unpacks a frame."""
_MOST_CHANGE = 1.4


class Light:
    """Tells a change in the room's light, which lasts, from a hand, which does not."""

    def __init__(self, frame: Frame) -> None:
        self._level, self._last_usual = self._of(frame), frame.time
        self._unusual_since: float | None = None

    @staticmethod
    def _of(frame: Frame) -> float:
        return float(np.percentile(frame.small, 75)) + 1

    def is_usual(self, frame: Frame) -> bool:
        return 1 / _MOST_CHANGE < self._of(frame) / self._level < _MOST_CHANGE

    def has_changed(self, frame: Frame) -> bool:
        if frame.time - self._last_usual < _GLANCE_SECONDS:
            return False
        if self.is_usual(frame):
            self._last_usual, self._unusual_since = frame.time, None
        elif self._unusual_since is None:
            self._unusual_since = frame.time
        return self._unusual_since is not None and frame.time - self._unusual_since > _PATIENCE_SECONDS


class Exposure:
    def __init__(self, capture: cv2.VideoCapture) -> None:
        self._capture = capture
        self._can_hold = capture.set(cv2.CAP_PROP_AUTO_EXPOSURE, _AUTOMATIC)
        self._held: Light | None = None
        self._due: float | None = None
        """While it is held, when to check the picture. While it is not, when it has settled."""

    def follow(self, frame: Frame, has_rested: bool) -> None:
        if not self._can_hold or (self._due and frame.time < self._due):
            return
        try:
            if self._held and self._due:
                # Many cameras do not say what automatic had chosen, and go to some older setting.
                self._can_hold = self._held.is_usual(frame)
            self._due = None
            if self._held and not (self._can_hold and has_rested and not self._held.has_changed(frame)):
                self.release()
                self._due = frame.time + _PATIENCE_SECONDS
            elif has_rested and not self._held:
                self._hold(frame)
        except BadFrame:
            return

    def _hold(self, frame: Frame) -> None:
        light, time = Light(frame), self._capture.get(cv2.CAP_PROP_EXPOSURE)
        self._can_hold = self._capture.set(cv2.CAP_PROP_AUTO_EXPOSURE, _MANUAL)
        if self._can_hold:
            self._held, self._due = light, frame.time + _SETTLING_SECONDS
            self._capture.set(cv2.CAP_PROP_EXPOSURE, time)

    def release(self) -> None:
        if self._held:
            self._held = None
            self._capture.set(cv2.CAP_PROP_AUTO_EXPOSURE, _AUTOMATIC)
