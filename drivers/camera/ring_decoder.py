"""Reads the ring round a point, by correlating it with every code at every turn."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from calibration import rings
from calibration.mat import Point
from calibration.pictures import Floats, Picture, logarithm, sample
from calibration.pose import Pose

_ANGLES = 2 * rings.SECTORS
_TURNS = (np.arange(_ANGLES) + 0.5) * math.tau / _ANGLES
_CIRCLE = np.stack([np.cos(_TURNS), np.sin(_TURNS)], axis=-1)


def _offsets(step: float, reach: float) -> Floats:
    line = np.arange(-4, 5) * step
    return np.array([(x, y) for x in line for y in line if math.hypot(x, y) <= reach])


_NEAR, _WIDE, _FINE = _offsets(0.5, 0.6), _offsets(0.7, 2.3), _offsets(0.3, 0.45)


@dataclass(frozen=True)
class Reading:
    base: int
    """The code that fits best, which may still be no fit at all."""
    score: float
    """Its correlation with what was seen."""
    lead: float
    """The logarithm of how much more the next best code leaves unexplained."""
    point: Point

    @property
    def is_certain(self) -> bool:
        return self.score >= 0.66 and self.lead >= 0.24

    @property
    def is_likely(self) -> bool:
        """Enough for a ring that is being looked for, since chance has then one code to hit and not all."""
        return self.score >= 0.58 and self.lead >= 0.1


@cache
def _blur(sigma: float) -> Floats:
    """A matrix that blurs along the ring, which has no ends."""
    apart = np.abs(np.subtract.outer(np.arange(_ANGLES), np.arange(_ANGLES)))
    weights = np.exp(-0.5 * (np.minimum(apart, _ANGLES - apart) / sigma) ** 2)
    # The far tails would be subnormal numbers, which are very slow to multiply.
    weights[weights < 1e-4] = 0
    return np.asarray(weights / weights.sum(axis=0), np.float32)


def _flatten(signal: Floats) -> Floats:
    """Takes out the local mean and evens the contrast, but does not raise the noise where the ring is hidden."""
    detail = signal - signal @ _blur(3.5)
    local = np.sqrt((detail * detail) @ _blur(5))
    return np.asarray(np.clip(detail / (local + 0.5 * local.mean(axis=-1, keepdims=True) + 0.01), -0.9, 0.9))


def _unit(signal: Floats) -> Floats:
    return np.asarray(signal / (np.linalg.norm(signal, axis=-1, keepdims=True) + 1e-6), np.float32)


@cache
def _templates() -> Floats:
    """A row for every code at every half sector's turn, blurred as a camera blurs it."""
    codes = np.repeat(np.array([rings.sectors(number) for number in rings.NUMBERS], np.float32), 2, axis=1)
    seen = _unit(_flatten(codes @ _blur(0.8)))
    return np.stack([np.roll(seen, turn, axis=1) for turn in range(_ANGLES)], axis=1).reshape(-1, _ANGLES)


class RingDecoder:
    def __init__(self, base_mm: float) -> None:
        inner, outer = max(base_mm, rings.INNER_MM) / 2, rings.OUTER_MM / 2
        self._ring = (inner + (outer - inner) * np.array([0.3, 0.55, 0.8]))[:, None, None] * _CIRCLE

    def decode(self, grey: Picture, pose: Pose, point: Point, height: float) -> Reading:
        """Looks close to the point first, and farther round it only if that leaves doubt."""
        best = np.zeros(len(rings.NUMBERS), np.float32)
        for offsets in (_NEAR, _WIDE, _FINE):
            scores = self._signals(grey, pose, point, height, offsets) @ _templates().T
            scores = scores.reshape(len(offsets), len(best), -1).max(axis=2)
            best = np.maximum(best, scores.max(axis=0))
            dx, dy = offsets[scores.max(axis=1).argmax()].tolist()
            second, first = np.sort(best)[-2:].tolist()
            lead = math.log((1 - second**2) / (1 - first**2))
            reading = Reading(rings.NUMBERS[int(best.argmax())], first, lead, (point[0] + dx, point[1] + dy))
            if (first >= 0.78 and lead >= 0.5) or (offsets is _WIDE and first < 0.52):
                break
            if offsets is _WIDE:
                point = reading.point
        return reading

    def trace(self, grey: Picture, pose: Pose, point: Point, height: float, base: int) -> float:
        """How well this one code fits just there: enough to tell hidden from gone, if not to read a ring."""
        turns = _templates()[(base - 1) * _ANGLES : base * _ANGLES]
        return float((self._signals(grey, pose, point, height, _NEAR) @ turns.T).max())

    def _signals(self, grey: Picture, pose: Pose, point: Point, height: float, offsets: Floats) -> Floats:
        middle, stretch = pose.stretch(point, height)
        pixels = (offsets @ stretch + middle)[:, None] + (self._ring @ stretch).reshape(1, -1, 2)
        circles = _flatten(logarithm(sample(grey, pixels)).reshape(-1, _ANGLES)).reshape(len(offsets), -1, _ANGLES)
        mean = circles.mean(axis=1)
        # A sector looks the same at every radius. Where the circles disagree, a figure is in the way.
        agreement = (mean * mean) @ _blur(3) / ((circles * circles).mean(axis=1) @ _blur(3) + 0.01)
        return _unit(mean * np.clip(agreement * 2.5 - 1, 0.1, 1))
