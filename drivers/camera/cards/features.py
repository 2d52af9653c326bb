"""SIFT features, found a tile at a time: on a whole frame at once it would take half a gigabyte."""

from itertools import pairwise, product

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

TILE, SMALL_TILE = 560, 200
"""The first takes 90 MB, and the second a fifth of that."""
_MARGIN = 32
_LARGEST_IN_A_TILE = 8
"""In pixels. Larger features reach past the margin, and are found in the picture at half its size."""


def find_features(picture: Picture, most_a_tile: int, tile: int = TILE) -> tuple[Floats, Picture]:
    """Each one's x, y, size and angle in radians, the strongest of a tile first; and their descriptors."""
    return _in_tiles(_with_even_contrast(picture), most_a_tile, tile)


def _with_even_contrast(picture: Picture) -> Picture:
    """Art in glare or in shadow has little contrast, and would lose all its features to the text."""
    # In place, since each copy of a whole frame's tones takes 8 MB.
    detail = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY).astype(np.float32)
    detail -= cv2.blur(detail, (49, 49))
    spread = cv2.blur(np.abs(detail), (49, 49))
    spread += 5
    detail *= 36
    detail /= spread
    detail += 128
    return np.clip(detail, 0, 255, out=detail).astype(np.uint8)


def _in_tiles(grey: Picture, most: int, tile: int) -> tuple[Floats, Picture]:
    if grey.size <= (tile + 2 * _MARGIN) ** 2:
        return _sift(grey, most)
    points, descriptors = _in_tiles(cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), most, tile)
    points = points * (2, 2, 2, 1) + (0.5, 0.5, 0, 0)
    is_large = points[:, 2] >= _LARGEST_IN_A_TILE
    found = [(points[is_large], descriptors[is_large])]
    cuts = [np.linspace(0, side, -(-side // tile) + 1).astype(int) for side in grey.shape]
    for (top, bottom), (left, right) in product(*map(pairwise, cuts)):
        x, y = max(0, left - _MARGIN), max(0, top - _MARGIN)
        points, descriptors = _sift(grey[y : bottom + _MARGIN, x : right + _MARGIN], most)
        points += (x, y, 0, 0)
        is_own = np.all((points[:, :3] >= (left, top, 0)) & (points[:, :3] < (right, bottom, _LARGEST_IN_A_TILE)), 1)
        found.append((points[is_own], descriptors[is_own]))
    return np.vstack([each for each, _ in found]).astype(np.float32), np.vstack([each for _, each in found])


def _sift(grey: Picture, most: int) -> tuple[Floats, Picture]:
    points, descriptors = cv2.SIFT.create(most, contrastThreshold=0.04).detectAndCompute(grey, None)
    if not points:
        return np.zeros((0, 4), np.float32), np.zeros((0, 128), np.uint8)
    order = np.argsort([-each.response for each in points])
    placed = np.array([(*each.pt, each.size, np.radians(each.angle)) for each in points], np.float32)
    return placed[order], descriptors[order].astype(np.uint8)
