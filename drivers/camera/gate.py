"""Tells, from thumbnails alone, how long the board has been still."""

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

from .frames import SMALL, Frame

# The offset keeps noise in the dark from counting as movement.
_TONES = np.log(np.arange(256, dtype=np.float32) + 30)
_LEAST_STEP, _LEAST_PIXELS = 0.08, 3


class Gate:
    def __init__(self) -> None:
        self.since = 0.0
        """When the present stillness began."""
        self._anchor: Floats | None = None
        self._outline: Floats | None = None
        self._mask: Picture | None = None

    def watch_only(self, pixels: Floats) -> None:
        """What lies among these points, so that players may fidget beside the board."""
        self._outline, self._mask = cv2.convexHull(np.round(pixels / SMALL).astype(np.int32)), None

    def has_moved(self, frame: Frame) -> bool:
        # Compared with the first frame of the stillness and not the last, so that slow creeping adds up.
        tones, anchor = cv2.LUT(frame.small, _TONES), self._anchor
        if anchor is not None and anchor.shape == tones.shape:
            change = tones - anchor
            # A flickering lamp, or the camera's own exposure, changes a whole neighbourhood alike.
            moved = np.abs(change - cv2.blur(change, (9, 9))) > _LEAST_STEP
            if np.count_nonzero(moved & self._watched(tones)) < _LEAST_PIXELS:
                return False
        self._anchor, self.since = tones, frame.time
        return True

    def _watched(self, tones: Floats) -> Picture:
        if self._mask is None or self._mask.shape != tones.shape:
            mask = np.full(tones.shape, self._outline is None, np.uint8)
            self._mask = (mask if self._outline is None else cv2.fillConvexPoly(mask, self._outline, (1,))) > 0
        return self._mask
