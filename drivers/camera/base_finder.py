"""Finds where in a cell a base may stand: edges that point at one middle, and a round rim about it."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from calibration import rings
from calibration.mat import Mat, Point
from calibration.pictures import Floats, Picture, logarithm, sample
from calibration.pose import Pose

_REACH = int(rings.OUTER_MM / 2) + 1
_LEAST_STRENGTH = 0.2
_FAINT_EDGE = 0.05
"""In the logarithm of brightness, for each half millimetre. Fainter edges count for less."""


@dataclass(frozen=True)
class Candidate:
    point: Point
    ring: float
    rim: float


class BaseFinder:
    def __init__(self, mat: Mat, base_mm: float) -> None:
        self._mat = mat
        self._half = math.ceil(mat.pitch * 0.55)
        self._side = cv2.getOptimalDFTSize(2 * (self._half + _REACH) + 1)
        # At 1 px/mm, wrapped round the origin as a transform wants them.
        x, y = np.meshgrid(*[np.fft.fftfreq(self._side, 1 / self._side)] * 2)
        radius, doubled = np.hypot(x, y), np.exp(2j * np.arctan2(y, x))
        inner, outer = max(base_mm, rings.INNER_MM) / 2, rings.OUTER_MM / 2

        def band(start: float, end: float) -> Floats:
            weights = np.clip(np.minimum(radius - start, end - radius) + 1, 0, 1)
            return np.asarray(doubled * weights / weights.sum())

        # A ring's edges circle its middle where it begins and ends, and point at it between. Lines of the grid
        # point at a crossing from every distance, and so cancel. Round a wide base, no room is left for spokes.
        spokes = band(inner + 1.8, outer - 1.5) if outer - inner > 3.3 else -band(inner - 0.2, outer + 0.4) / 3
        ring = (band(inner - 0.4, inner - 0.2) + band(outer + 0.1, outer + 0.6)) / 2 - spokes
        kernels = (ring, band(base_mm / 2 - 0.3, base_mm / 2 + 0.3))
        self._spectra = [
            cv2.dft(np.dstack([each.real, each.imag]).astype(np.float32) / self._side**2) for each in kernels
        ]

    def candidates(self, grey: Picture, pose: Pose, cell: str) -> list[Candidate]:
        """The two likeliest, best first."""
        space, side = self._mat.spaces[cell], self._side
        left, top = space.x - self._half - _REACH, space.y - self._half - _REACH
        flat = logarithm(sample(grey, pose.grid(left - 0.25, top - 0.25, 2 * side, 2 * side, 0.5, space.height)))
        dx, dy = (cv2.Scharr(flat, -1, across, 1 - across, scale=1 / 32) for across in (1, 0))
        xx, yy = dx * dx, dy * dy
        weight = 1 / (xx + yy + _FAINT_EDGE**2)
        # Each edge's direction as a doubled angle, so that dark-to-light and light-to-dark agree.
        parts = [(xx - yy) * weight, 2 * dx * dy * weight]
        edges = cv2.dft(cv2.merge([cv2.resize(part, (side, side), interpolation=cv2.INTER_AREA) for part in parts]))
        inside = slice(_REACH, _REACH + 2 * self._half + 1)
        ring, rim = (
            cv2.idft(cv2.mulSpectrums(edges, each, 0, conjB=True))[inside, inside, 0] for each in self._spectra
        )
        both = np.maximum(ring, 0.8 * rim)
        peaks = np.argwhere((both >= cv2.dilate(both, np.ones((9, 9), np.uint8))) & (both > _LEAST_STRENGTH))
        found = [
            Candidate(
                (left + _REACH + x, top + _REACH + y),
                float(ring[y, x]),
                float(rim[max(0, y - 2) : y + 3, max(0, x - 2) : x + 3].max()),
            )
            for y, x in sorted(peaks.tolist(), key=lambda peak: -both[peak[0], peak[1]])
        ]
        return [each for each in found if self._mat.covers(cell, each.point, margin=1)][:2]
