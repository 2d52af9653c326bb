"""Tells, from thumbnails alone, how long the board has been still."""

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

from .frames import SMALL, Frame

# A step counts by its share of the brightness, but only so far: on a black tray, noise alone would be movement.
_TONES = np.cumsum(1 / np.maximum(np.arange(256, dtype=np.float32) + 30, 70))
_LEAST_STEP, _LEAST_PIXELS = 0.08, 3
_REACH = 4


class Gate:
    def __init__(self, tremor: int = 0) -> None:
        """`tremor` is how far, in a thumbnail's pixels, something may shake and still be at rest, as in a hand."""
        self.since = 0.0
        """When the present stillness began."""
        self._tremor = tremor
        self._anchor: Picture | None = None
        self._anchor_tones: Floats | None = None
        self._outline: Floats | None = None
        self._window: tuple[slice, slice] = np.s_[:, :]
        self._mask: Picture | None = None

    def watch_only(self, pixels: Floats) -> None:
        """What lies among these points, so that players may fidget beside the board."""
        self._outline, self._anchor_tones = cv2.convexHull(np.round(pixels / SMALL).astype(np.int32)), None

    def has_moved(self, frame: Frame) -> bool:
        # Compared with the first frame of the stillness and not the last, so that slow creeping adds up.
        small, anchor = frame.small, self._anchor
        if anchor is not None and anchor.shape == small.shape:
            if self._anchor_tones is None:
                self._aim(small.shape)
                self._anchor_tones = cv2.LUT(anchor[self._window], _TONES)
            if self._moved_pixels(cv2.LUT(small[self._window], _TONES), self._anchor_tones) < _LEAST_PIXELS:
                return False
        self._anchor, self._anchor_tones, self.since = small, None, frame.time
        return True

    def _moved_pixels(self, tones: Floats, anchor: Floats) -> int:
        change = tones - anchor
        if self._tremor:
            near = np.ones((2 * self._tremor + 1,) * 2, np.uint8)
            change = tones - np.clip(tones, cv2.erode(anchor, near), cv2.dilate(anchor, near))
        # A flickering lamp, or the camera's own exposure, changes a whole neighbourhood alike.
        moved = cv2.absdiff(change, cv2.blur(change, (2 * _REACH + 1,) * 2)) > _LEAST_STEP
        return int(np.count_nonzero(moved if self._mask is None else moved & self._mask))

    def _aim(self, shape: tuple[int, ...]) -> None:
        if self._outline is not None:
            mask = cv2.fillConvexPoly(np.zeros(shape, np.uint8), self._outline, (1,))
            x, y, width, height = cv2.boundingRect(mask)
            self._window = np.s_[max(0, y - _REACH) : y + height + _REACH, max(0, x - _REACH) : x + width + _REACH]
            self._mask = mask[self._window] > 0
