"""A picture at each halving of its size, and the two forms in which the networks see it, in training and in use."""

import math

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

PATCH = 40
"""The side of the square in which a die is shown to the network that names faces."""
PATCH_SIDES = 1.8
"""How many dice wide that square is."""
BEYOND = (110, 110, 110)
"""The colour of whatever is outside the picture."""
STRIDE = 4
"""Pixels to each cell of the finder's answer."""
FOUND_SIDE = 12.5
"""The finder knows dice from about 0.6 to 1.6 times this side, in pixels."""

_SMALLEST = 24
_TONES = np.log(np.arange(256, dtype=np.float32) + 16)


class Pyramid:
    def __init__(self, picture: Picture) -> None:
        self.levels = [picture]
        while min(picture.shape[:2]) >= 2 * _SMALLEST:
            even = picture[: picture.shape[0] & ~1, : picture.shape[1] & ~1]
            picture = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            self.levels.append(picture)

    def cut(self, x: float, y: float, size: int, shape: Floats) -> Picture:
        """A square about a point. `shape` is the 2 × 2 matrix that takes a step in the square to one in the picture."""
        step = math.sqrt(abs(shape[0, 0] * shape[1, 1] - shape[0, 1] * shape[1, 0]))
        level = min(max(0, math.floor(math.log2(step) + 0.25)), len(self.levels) - 1)
        shape = shape / 2**level
        middle = (np.array([x, y]) + 0.5) / 2**level - 0.5
        warp = np.column_stack([shape, middle - shape.sum(axis=1) * (size - 1) / 2])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(self.levels[level], warp, (size, size), flags=flags, borderValue=BEYOND)


def turned(turn: float, step: float) -> Floats:
    cos, sin = math.cos(turn) * step, math.sin(turn) * step
    return np.array([[cos, -sin], [sin, cos]])


def for_finder(picture: Picture) -> Floats:
    """Each tone against its neighbourhood, so that neither the strength of the light nor its colour matters."""
    tones = cv2.LUT(picture, _TONES)
    return cv2.subtract(tones, cv2.blur(tones, (31, 31)), dst=tones)


def for_namer(patches: Picture) -> Floats:
    """A stack of patches, each at one brightness and contrast."""
    tones = np.sqrt(patches.astype(np.float32) + 4)
    tones -= tones.mean(axis=(1, 2, 3), keepdims=True)
    return np.asarray(tones / (tones.std(axis=(1, 2, 3), keepdims=True) + 0.4))
