"""Compares one die's place in two pictures."""

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

from .reader import SeenDie

_GLIMPSE = 24
"""Pixels across a glimpse, which is three sides wide."""
_AWAY = np.hypot(*np.meshgrid(*[np.linspace(-1.5, 1.5, _GLIMPSE)] * 2))
_ON_DIE, _ROUND_DIE = _AWAY < 0.65, (_AWAY > 0.95) & (_AWAY < 1.5)
_OFFSET = 30
"""It keeps noise in the dark from counting as change."""
_TONES = np.log(np.arange(256, dtype=np.float32) + _OFFSET)
_DEEPEST_SHADOW = 2.5


def glimpse(picture: Picture, die: SeenDie) -> Floats:
    """The logarithms of the colours on and about a die's place."""
    across = round(3 * die.side)
    middle = min(max(die.x, 0), picture.shape[1] - 1), min(max(die.y, 0), picture.shape[0] - 1)
    window = cv2.getRectSubPix(picture, (across, across), middle)
    return cv2.LUT(cv2.resize(window, (_GLIMPSE, _GLIMPSE), interpolation=cv2.INTER_AREA), _TONES)


def is_same_die(one: Floats, other: Floats, likeness: float = 0.85) -> bool:
    return _is_same_pattern(one[_ON_DIE], other[_ON_DIE], likeness)


def has_stirred(one: Floats, other: Floats) -> bool:
    """From one frame to the next. A faint die differs by noise alone, but then so does the table round it."""
    change = (one - other) ** 2
    return not is_same_die(one, other, 0.9) and bool(change[_ON_DIE].mean() > 3 * np.median(change[_ROUND_DIE].mean(1)))


def _is_same_pattern(one: Floats, other: Floats, likeness: float) -> bool:
    """By correlation, which a change of light leaves alone."""
    first, second = (each - each.mean(axis=0) for each in (one, other))
    return bool((first * second).sum() > likeness * np.sqrt((first**2).sum() * (second**2).sum()))


def is_same_ground(one: Floats, other: Floats) -> bool:
    """Whether what is round a die has kept its hue or its pattern, as under a shadow and not under a hand."""
    then, now = one[_ROUND_DIE], other[_ROUND_DIE]
    hue_changes = np.ptp(_lit_like(then, now) - now, axis=1)
    return bool(np.percentile(hue_changes, 25) < 0.08) or _is_same_pattern(then, now, 0.85)


def _lit_like(pixels: Floats, others: Floats) -> Floats:
    """Because of the offset, a shadow would otherwise change the hue of a strong colour."""
    own, wanted = (np.exp(each) - _OFFSET for each in (pixels, others))
    gains = (wanted.sum(axis=1, keepdims=True) + 1) / (own.sum(axis=1, keepdims=True) + 1)
    return np.asarray(np.log(own * np.clip(gains, 1 / _DEEPEST_SHADOW, _DEEPEST_SHADOW) + _OFFSET))


def is_bare_round(one: Floats, other: Floats) -> bool:
    return bool(np.percentile(np.abs(one - other)[_ROUND_DIE].max(axis=1), 70) < 0.1)
