"""What a card's picture says beside its words: dividing lines, italics and icons."""

from collections.abc import Sequence

import cv2
import numpy as np
from msgspec.structs import replace

from calibration.pictures import Picture

from .printed import Line

_SLANTS = (-0.1, -0.05, 0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3)
_LEAST_ITALIC = 0.15
"""Italics lean by 0.2 to 0.3, and blur takes a third off that. A card's outline can be askew by 0.1."""
_ICON_PIXELS, _FAINTEST_ICON = 10, 25


def dividers(card: Picture, lines: Sequence[Line]) -> tuple[float, ...]:
    height, width = card.shape[:2]
    middle = cv2.GaussianBlur(card[:, round(0.18 * width) : round(0.82 * width)], (7, 3), 0)
    steps = cv2.Sobel(middle, cv2.CV_16S, 0, 1).mean(axis=2) / 8
    # A rule is never quite level.
    slack = np.ones((5, 1), np.uint8)
    cover = np.maximum(*(cv2.dilate((sign * steps > 3).astype(np.uint8), slack).mean(axis=1) for sign in (1, -1)))
    for line in lines:
        if line.right - line.left > 0.4:
            cover[
                max(0, round((line.y - 0.42 * line.height) * height)) : round((line.y + 0.42 * line.height) * height)
            ] = 0
    starts, ends = np.flatnonzero(np.diff(cover > 0.9, prepend=False, append=False)).reshape(-1, 2).T
    return tuple(round(float(each), 3) for each in (starts + ends) / 2 / height)


def is_slanted(strip: Picture) -> bool:
    """Strokes line up in columns once the strip is sheared by their own slant."""
    # Shearing smooths noise away, which would favour no shear at all, unless it is smooth already.
    grey = cv2.GaussianBlur(cv2.cvtColor(strip, cv2.COLOR_BGR2GRAY).astype(np.float32), (0, 0), 1)
    band = grey[len(grey) // 5 : -len(grey) // 5]

    def alignment(slant: float) -> float:
        shear = np.array([[1, slant, -slant * len(band) / 2], [0, 1, 0]])
        sheared = cv2.warpAffine(band, shear, band.shape[::-1], None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE)
        return float(np.square(np.diff(sheared.mean(axis=0))).sum())

    return max(_SLANTS, key=alignment) >= _LEAST_ITALIC


def with_icons(card: Picture, line: Line) -> Line:
    """Each number that stands apart from any sentence gets a thumbnail of what is before it."""
    if line.letters > 3:
        return line
    height, width = card.shape[:2]
    side = max(2, round(line.height * height))

    def icon(left: float) -> bytes:
        patch = cv2.getRectSubPix(card, (2 * side, side + side // 3), (left * width - 1.1 * side, line.y * height))
        return cv2.resize(_largest_shape(patch), (_ICON_PIXELS, _ICON_PIXELS), interpolation=cv2.INTER_AREA).tobytes()

    words = (replace(word, icon=icon(word.left)) if any(map(str.isdigit, word.text)) else word for word in line.words)
    return replace(line, words=tuple(words))


def _largest_shape(patch: Picture) -> Picture:
    """As how unlike the ground it is, which no lamp's colour changes. It is blank if there is only the ground."""
    unlike = np.abs(patch - np.median(patch.reshape(-1, 3), axis=0)).max(axis=2).astype(np.uint8)
    blank: Picture = np.zeros_like(unlike)
    is_ink = cv2.threshold(unlike, 0, 1, cv2.THRESH_OTSU)[1]
    boxes = cv2.connectedComponentsWithStats(is_ink)[2][1:]
    if not len(boxes) or unlike.max() < _FAINTEST_ICON:
        return blank
    left, top, width, height, _ = boxes[boxes[:, 4].argmax()]
    # What runs off the patch is the rim of a badge, or of the card.
    is_whole = left > 0 and top > 0 and top + height < len(patch)
    if not (is_whole and 0.6 < width / height < 1.7 and height > 0.25 * len(patch)):
        return blank
    return np.asarray(255 * is_ink[top : top + height, left : left + width])
