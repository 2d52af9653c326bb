"""Digits told from icons by their shapes.

The reader takes a sword before a 9 for 49, and is sure of it. It also overlooks a 1 that stands alone. Both are mended
by looking at the blots of ink themselves: the digits of a number are of one height and ink, narrow and thin.
"""

from typing import NamedTuple

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

from .geometry import UNIT_SQUARE

_MOST_LONE = 8
_LONE_HEIGHTS = (0.022, 0.13)
"""As shares of the card's long side."""


class Blot(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    thickness: float
    """Of its thickest part."""
    ink: Floats

    def gap_to(self, other: "Blot") -> int:
        return max(other.left - self.left - self.width, self.left - other.left - other.width)

    @property
    def is_like_a_digit(self) -> bool:
        return 0.12 < self.width / self.height < 0.86 and self.thickness < 0.36 * self.height


def _blots(picture: Picture, is_ink: Picture, least_height: float) -> list[Blot]:
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(is_ink.astype(np.uint8))
    depth = cv2.distanceTransform(is_ink.astype(np.uint8), cv2.DIST_L2, 3)
    blots = []
    for label in np.flatnonzero(boxes[1:, 3] >= least_height) + 1:
        left, top, width, height = boxes[label, :4].tolist()
        area = np.s_[top : top + height, left : left + width]
        deep = depth[area] * (labels[area] == label)
        ink = picture[area][deep > 0.6 * deep.max()].mean(axis=0)
        blots.append(Blot(left, top, width, height, 2 * float(deep.max()) - 1, ink))
    return sorted(blots, key=lambda blot: blot.left)


def without_icons(strip: Picture) -> Picture | None:
    """A strip of numbers with all else painted out, or None if there is nothing to paint out."""
    ground = np.median(strip.reshape(-1, 3), axis=0)
    unlike = np.abs(strip - ground).max(axis=2).astype(np.uint8)
    # Under glare, a digit is far fainter than the icon beside it.
    nearby = cv2.dilate(unlike, np.ones((2 * len(strip), len(strip) // 3), np.uint8))
    is_ink = unlike > np.maximum(0.45 * nearby, 0.22 * unlike.max())
    blots = [blot for blot in _blots(strip, is_ink, 0.15 * len(strip)) if blot.width < 2 * len(strip)]
    digits = [blot for blot in blots if blot.is_like_a_digit and blot.height > 0.35 * len(strip)]
    if not digits:
        return None
    tallest = np.percentile([blot.height for blot in digits], 75)
    # An icon stands before its number more often than after it.
    model = [blot for blot in digits if blot.height > 0.8 * tallest][-1]
    icons = [blot for blot in blots if _is_an_icon(blot, model, min(map(blot.gap_to, digits)), ground)]
    if not icons:
        return None
    cleaned = strip.copy()
    for icon in icons:
        cleaned[:, max(0, icon.left - 3) : icon.left + icon.width + 3] = ground
    for blot in (blot for blot in blots if all(blot is not icon for icon in icons)):
        columns = np.s_[:, max(0, blot.left - 1) : blot.left + blot.width + 1]
        cleaned[columns] = strip[columns]
    return cleaned


def _is_an_icon(blot: Blot, digit: Blot, gap: float, ground: Floats) -> bool:
    shape, size = blot.width / blot.height, blot.height / digit.height
    one, other = blot.ink - ground, digit.ink - ground
    is_other_ink = one @ other < 0.975 * np.linalg.norm(one) * np.linalg.norm(other)
    is_solid = blot.thickness > max(0.36 * blot.height, 1.5 * digit.thickness)
    is_in_line = abs(blot.top - digit.top) + abs(blot.height - digit.height) < 0.14 * digit.height
    # A bold 4 is nearly square, and two digits may touch.
    is_of_digits = is_in_line and (shape > 1.2 or gap < 0.2 * digit.height)
    is_squat = (shape > 0.88 and not is_of_digits) or (size < 0.85 and shape > 0.7) or size < 0.6
    return bool(is_other_ink or is_solid or is_squat)


def lone_digits(picture: Picture, lines: Floats) -> list[Floats]:
    """Boxes round what may be a digit or two on a plain ground, outside the lines that have been found."""
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    least, most = np.multiply(_LONE_HEIGHTS, max(grey.shape))
    is_taken = np.zeros(grey.shape, np.uint8)
    for line in lines:
        cv2.fillConvexPoly(is_taken, line.round().astype(np.int32), (1,))
    found = []
    for operation in (cv2.MORPH_TOPHAT, cv2.MORPH_BLACKHAT):
        strokes = cv2.morphologyEx(grey, operation, np.ones((17, 17), np.uint8))
        is_ink = (strokes > 16) & (strokes > 0.55 * cv2.dilate(strokes, np.ones((13, 13), np.uint8)))
        blots = [blot for blot in _blots(picture, is_ink, least) if blot.is_like_a_digit and blot.height < most]
        for left, top, right, bottom in _side_by_side(blots):
            clearness = _clearness(grey, left, top, right, bottom)
            if clearness > 5 and is_taken[top:bottom, left:right].mean() < 0.3:
                margin = np.multiply((0.5, 0.25), bottom - top)
                box = UNIT_SQUARE * ((right - left, bottom - top) + 2 * margin) + (left, top) - margin
                found.append((clearness, box))
    return [box for _, box in sorted(found, key=lambda each: -each[0])[:_MOST_LONE]]


def _side_by_side(blots: list[Blot]) -> list[list[int]]:
    runs: list[list[int]] = []
    for left, top, width, height, *_ in blots:
        beside = (run for run in runs if abs(run[1] - top) + abs(run[3] - top - height) < 0.3 * height)
        if run := next((run for run in beside if left - run[2] < 0.6 * height), None):
            run[2] = max(run[2], left + width)
        else:
            runs.append([left, top, left + width, top + height])
    return runs


def _clearness(grey: Picture, left: int, top: int, right: int, bottom: int) -> float:
    """Its contrast, over the unevenness of what is round it."""
    reach = max(3, (bottom - top) // 6)
    if min(left, top) < reach or right + reach >= grey.shape[1] or bottom + reach >= grey.shape[0]:
        return 0
    patch = grey[top - reach : bottom + reach, left - reach : right + reach].astype(float)
    rim = np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]])
    return float(np.abs(patch - np.median(rim)).max() / (rim.std() + 2))
