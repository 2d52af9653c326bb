"""A coarse picture of the whole mat from straight above."""

from collections.abc import Mapping
from dataclasses import dataclass

import cv2
import numpy as np

from calibration.markers import MODULES, pattern
from calibration.mat import Corners, Mat, Point
from calibration.pictures import Floats, Picture, logarithm, sample
from calibration.pose import Pose

from .frames import shrink

STEP_MM = 2
_LEAST_MATCH = 0.6
_EDGE = np.ones((9, 9), np.uint8)


@dataclass(frozen=True)
class Look:
    picture: Picture
    tones: Floats
    in_picture: Picture
    matches: Floats
    """How well each marker looks like itself."""
    covered: Picture
    """For each marker, whether it is in the picture and yet cannot be made out."""


class Survey:
    def __init__(self, mat: Mat, pose: Pose, markers: Mapping[int, Corners], size: tuple[int, ...]) -> None:
        self.mat, self.pose, self.markers, self.size = mat, pose, markers, size
        corners = np.array([*markers.values(), ((0, 0), (mat.width, 0), (mat.width, mat.height), (0, mat.height))])
        self._origin = corners.min(axis=(0, 1))
        columns, rows = (np.ptp(corners, axis=(0, 1)) / STEP_MM).astype(int)
        self.pixels_a_mm = pose.pixels_a_mm((mat.width / 2, mat.height / 2))
        self._times = 2 ** max(0, round(np.log2(self.pixels_a_mm * STEP_MM)))
        pixels = pose.grid(self._origin[0], self._origin[1], columns, rows, STEP_MM)
        self._map = (pixels + 0.5) / self._times - 0.5
        self.in_picture = cv2.inRange(pixels, np.zeros(2), np.array(size[::-1]) - 1.0) > 0

        # A raised cell is drawn where it appears, over the ones that it hides.
        self.names, self.cells = list(mat.spaces), np.zeros((rows, columns), np.int32)
        for label, name in sorted(enumerate(self.names, 1), key=lambda each: mat.spaces[each[1]].height):
            outline, height = np.array(mat.outline(name)), mat.spaces[name].height
            outline = pose.to_mat(pose.to_pixels(outline, height)) if height else outline
            cv2.fillConvexPoly(self.cells, np.round(self.place(outline)).astype(np.int32), (label,))
        self._areas = np.bincount(self.cells.ravel(), minlength=len(self.names) + 1)

        steps = (np.arange(MODULES) + 0.5) / MODULES
        across, down = (each.reshape(1, -1, 1) for each in np.meshgrid(steps, steps))
        a, b, _, d = (corners[:-1, corner, None] for corner in range(4))
        modules = np.round(self.place(a + across * (b - a) + down * (d - a))).astype(int)
        self.modules = modules[..., 1].clip(0, rows - 1), modules[..., 0].clip(0, columns - 1)
        # A tall figure may lean over the inner half of a marker, but only an arm reaches the outer.
        away = cv2.distanceTransform((self.cells == 0).astype(np.uint8), cv2.DIST_L2, 3)[self.modules]
        self.outer_modules = away >= np.median(away, axis=1, keepdims=True)
        # Where an arm could come in and cover no marker: at the picture's edge, or between loose strips.
        inside = cv2.erode(self.in_picture.astype(np.uint8), _EDGE, borderValue=(markers == mat.markers,))
        guards, shown = np.zeros((rows, columns), np.uint8), self.in_picture[self.modules].all(axis=1)
        guards[self.modules[0][shown], self.modules[1][shown]] = markers == mat.markers
        self.unguarded = (inside == 0) & self.in_picture & (cv2.dilate(guards, _EDGE, iterations=3) == 0)
        self._patterns = _standard(np.reshape([pattern(number) for number in markers], (-1, MODULES**2)))

    def place(self, points: Floats | Point) -> Floats:
        """From millimetres on the mat to pixels of a look."""
        return np.asarray((np.asarray(points) - self._origin) / STEP_MM)

    def look(self, grey: Picture) -> Look:
        picture = sample(shrink(grey, self._times), self._map)
        tones = logarithm(picture)
        match = np.sum(_standard(tones[self.modules]) * self._patterns, axis=1)
        return Look(
            picture, tones, self.in_picture, match, (match < _LEAST_MATCH) & self.in_picture[self.modules].all(axis=1)
        )

    def cells_under(self, mask: Picture, share: float) -> set[str]:
        counts = np.bincount(self.cells[mask], minlength=len(self._areas))
        return {self.names[label - 1] for label in np.flatnonzero(counts > share * self._areas) if label}


def _standard(rows: Floats) -> Floats:
    centred = rows - rows.mean(axis=1, keepdims=True)
    return np.asarray(centred / (np.linalg.norm(centred, axis=1, keepdims=True) + 1e-6))
