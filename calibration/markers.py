"""ArUco markers: their patterns, and finding them in a picture."""

from functools import cache

import cv2
import numpy as np

from .pictures import Floats, Picture

MODULES = 6
"""Across a marker, its black frame included."""


@cache
def _dictionary() -> cv2.aruco.Dictionary:
    # The coarsest patterns read from farthest away. The lens sheet uses another family, so the two never mix.
    return cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_250)


@cache
def pattern(number: int) -> Floats:
    """1 for white and 0 for black."""
    return np.asarray(cv2.aruco.generateImageMarker(_dictionary(), number, MODULES) > 0, np.float32)


def find_markers(grey: Picture, thorough: bool = False) -> list[tuple[int, Floats]]:
    """Each marker's number and its corners in pixels."""
    settings = cv2.aruco.DetectorParameters()
    settings.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_SUBPIX
    window = max(grey.shape) // 110 | 3
    settings.adaptiveThreshWinSizeMin = settings.adaptiveThreshWinSizeMax = window
    if thorough:
        # Wider windows and a lower threshold, for blurred, dim and washed-out pictures.
        settings.adaptiveThreshWinSizeMax, settings.adaptiveThreshWinSizeStep = max(71, window), 24
        settings.adaptiveThreshConstant, settings.minOtsuStdDev = 3, 2
    corners, numbers, _ = cv2.aruco.ArucoDetector(_dictionary(), settings).detectMarkers(grey)
    # OpenCV 4 and 5 differ in the shape of the numbers, and in what they give for none.
    return [(int(np.ravel(numbers)[i]), np.reshape(each, (4, 2))) for i, each in enumerate(corners)]
