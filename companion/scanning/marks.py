"""What a card's picture says beside its words: dividing lines, italics and icons."""

from collections.abc import Sequence

import cv2
import numpy as np
from msgspec.structs import replace

from calibration.pictures import Picture

from .printed import Line

_ITALIC_SLANT = 0.24
_ICON_PIXELS = 6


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
    """Upright strokes line up in columns. Italic ones do so once the strip is sheared."""
    grey = cv2.cvtColor(strip, cv2.COLOR_BGR2GRAY).astype(np.float32)
    height, width = grey.shape

    def alignment(slant: float) -> float:
        sheared = cv2.warpAffine(grey, np.array([[1, slant, 0], [0, 1, 0]], float), (width, height), None, 1, 1)
        return float(np.square(np.diff(sheared[height // 5 : -height // 5].mean(axis=0))).sum())

    return alignment(_ITALIC_SLANT) > 1.1 * alignment(0)


def with_icons(card: Picture, line: Line) -> Line:
    """Each number that stands apart from any sentence gets a thumbnail of the square before it."""
    if line.letters > 3:
        return line
    height, width = card.shape[:2]
    side = max(2, round(line.height * height))

    def icon(left: float) -> bytes:
        patch = cv2.getRectSubPix(card, (side, side), (left * width - 0.7 * side, line.y * height))
        return cv2.resize(patch, (_ICON_PIXELS, _ICON_PIXELS), interpolation=cv2.INTER_AREA).tobytes()

    words = (replace(word, icon=icon(word.left)) if any(map(str.isdigit, word.text)) else word for word in line.words)
    return replace(line, words=tuple(words))
