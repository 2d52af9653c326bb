"""Holds a USB camera's focus while the mat lies still, so that a passing hand does not set it hunting."""

import cv2
import numpy as np

from calibration.pictures import logarithm

from .frames import BadFrame, Frame

_TRAVEL_SECONDS = 1
_LEAST_SHARPNESS = 0.7
"""As a share of what autofocus gave."""


class Focus:
    def __init__(self, capture: cv2.VideoCapture) -> None:
        self._capture = capture
        # A camera keeps its controls until it is unplugged, so a killed Tableside may have left it held.
        self._can_hold = capture.set(cv2.CAP_PROP_AUTOFOCUS, 1)
        self._is_held = False
        self._check: tuple[float, float] | None = None
        """When to look whether the held lens is still as sharp, and how sharp that is."""

    def follow(self, frame: Frame, has_rested: bool) -> None:
        try:
            if self._check and frame.time >= self._check[0]:
                # Switched to manual, a camera may go to some older setting. Hunting is better than that.
                self._can_hold, self._check = _sharpness(frame) >= _LEAST_SHARPNESS * self._check[1], None
            if not (self._can_hold and (has_rested or self._check)):
                self.release()
            elif not self._is_held:
                self._check = frame.time + _TRAVEL_SECONDS, _sharpness(frame)
                self._hold()
        except BadFrame:
            return

    def _hold(self) -> None:
        position = self._capture.get(cv2.CAP_PROP_FOCUS)
        self._is_held = self._can_hold = self._capture.set(cv2.CAP_PROP_AUTOFOCUS, 0)
        if not self._is_held:
            self._check = None
        elif position >= 0:
            self._capture.set(cv2.CAP_PROP_FOCUS, position)

    def release(self) -> None:
        if self._is_held:
            self._is_held = False
            self._capture.set(cv2.CAP_PROP_AUTOFOCUS, 1)


def _sharpness(frame: Frame) -> float:
    """How steep the steepest edges are, whatever the light."""
    tones = logarithm(frame.grey)
    return float(np.percentile(np.abs(cv2.Sobel(tones, -1, 1, 0)[::4]), 99.5))
