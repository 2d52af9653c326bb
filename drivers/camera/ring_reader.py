"""Says which base stands on which cell. It reads bases and never figures, which lean over their neighbours."""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from calibration import rings
from calibration.errors import CalibrationProblem
from calibration.mat import Mat, Point
from calibration.pictures import Picture
from calibration.pose import Pose

from .base_finder import BaseFinder
from .ring_decoder import RingDecoder

_LEAST_RIM, _LEAST_RING = 0.34, 0.42
"""Either of these makes a base, where no ring is read."""
_HALF_RING = 0.3
"""How a ring looks that is half hidden."""
_CLOSEST_MM, _SHOULDERS_MM = 19, 30
_CLEAR_RIM = 0.55


@dataclass(frozen=True)
class Sighting:
    base: int | None
    """None for a round base whose ring, if it has one, was not read."""
    cell: str
    point: Point
    score: float

    def crowds(self, point: Point, room: float = _CLOSEST_MM) -> bool:
        """Whether the point is too close for another base to stand on."""
        return math.dist(point, self.point) < room


class RingReader:
    def __init__(self, mat: Mat, base_mm: float = rings.INNER_MM) -> None:
        if not rings.NARROWEST_BASE_MM <= base_mm <= rings.WIDEST_BASE_MM:
            widths = f"{rings.NARROWEST_BASE_MM} to {rings.WIDEST_BASE_MM} mm"
            raise CalibrationProblem(f"Rings can be read round bases of {widths}, not of {base_mm:g} mm.")
        self.mat = mat
        self._finder, self._decoder = BaseFinder(mat, base_mm), RingDecoder(base_mm)

    def read(
        self,
        grey: Picture,
        pose: Pose,
        cells: Iterable[str] | None = None,
        sought: Collection[int] = (),
        beside: Collection[Sighting] = (),
    ) -> list[Sighting]:
        """The bases on these cells, or on all: at most one on a cell, and each ring at most once.

        A `sought` ring is taken on less evidence. The bases in `beside` are known already.
        """
        found: list[Sighting] = []
        for cell in self.mat.spaces if cells is None else cells:
            for candidate in self._finder.candidates(grey, pose, cell):
                if any(other.base and other.crowds(candidate.point) for other in (*beside, *found)):
                    continue
                reading = self._decoder.decode(grey, pose, candidate.point, self.mat.spaces[cell].height)
                if reading.is_certain or (
                    reading.is_likely and reading.base in sought and candidate.ring >= _HALF_RING
                ):
                    found.append(Sighting(reading.base, cell, reading.point, reading.score))
                elif candidate.rim >= _LEAST_RIM or candidate.ring >= _LEAST_RING:
                    found.append(Sighting(None, cell, candidate.point, max(candidate.rim, 1.3 * candidate.ring)))
        kept: list[Sighting] = []
        for each in sorted(found, key=lambda each: (each.base is None, -each.score)):
            clashes = (each.cell == other.cell or each.base == (other.base or 0) for other in kept)
            # A faint rim beside a ringed figure is that figure's own shoulders.
            room = _SHOULDERS_MM if each.base is None and each.score < _CLEAR_RIM else _CLOSEST_MM
            is_crowded = any(
                other.crowds(each.point, room if other.base else _CLOSEST_MM) for other in (*beside, *kept)
            )
            if not any(clashes) and not is_crowded:
                kept.append(each)
        return kept

    def is_plainly_there(self, grey: Picture, pose: Pose, known: Sighting) -> bool:
        height = self.mat.spaces[known.cell].height
        return known.base is not None and self._decoder.trace(grey, pose, known.point, height, known.base) >= 0.74

    def has_left_a_trace(self, grey: Picture, pose: Pose, known: Sighting) -> bool:
        """Whether a base that cannot be read is hidden, and not gone."""
        return any(math.dist(each.point, known.point) < 3 for each in self._finder.candidates(grey, pose, known.cell))
