"""A coarse picture of the whole mat from straight above, and what has changed between two of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from calibration.markers import MODULES, pattern
from calibration.mat import Corners, Mat, Point
from calibration.pictures import Floats, Picture, logarithm, sample
from calibration.pose import Pose

from .frames import shrink

STEP_MM = 2
_LEAST_CHANGE = 0.22
"""In the logarithm of brightness."""
_LEAST_MATCH = 0.6
_NEIGHBOURHOOD = (15, 15)
_GAP = np.ones((9, 9), np.uint8)
"""Changes this close are parts of one thing: a pale sleeve on a pale mat shows only here and there."""
_LEAST_HAND_MM2 = 4500


@dataclass(frozen=True)
class Look:
    picture: Picture
    tones: Floats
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
        # Where an arm could come in without covering a marker.
        inside = cv2.erode(self.in_picture.astype(np.uint8), _GAP, borderValue=(0,))
        guarded = np.zeros((rows, columns), np.uint8)
        guarded[self.modules] = 1
        self.unguarded = (inside == 0) & (cv2.dilate(guarded, _GAP, iterations=3) == 0)
        self._patterns = _standard(np.reshape([pattern(number) for number in markers], (-1, MODULES**2)))

    def place(self, points: Floats | Point) -> Floats:
        """From millimetres on the mat to pixels of a look."""
        return np.asarray((np.asarray(points) - self._origin) / STEP_MM)

    def look(self, grey: Picture) -> Look:
        picture = sample(shrink(grey, self._times), self._map)
        tones = logarithm(picture)
        match = np.sum(_standard(tones[self.modules]) * self._patterns, axis=1)
        return Look(picture, tones, (match < _LEAST_MATCH) & self.in_picture[self.modules].all(axis=1))

    def cells_under(self, mask: Picture, share: float) -> set[str]:
        counts = np.bincount(self.cells[mask], minlength=len(self._areas))
        return {self.names[label - 1] for label in np.flatnonzero(counts > share * self._areas) if label}


class Comparison:
    def __init__(self, survey: Survey, before: Look, now: Look) -> None:
        self._survey, self._before, self._now = survey, before, now
        self._change = now.tones - before.tones
        # Light changes broadly, and figures sharply.
        sharp = self._change - cv2.blur(self._change, _NEIGHBOURHOOD)
        self._mask = (np.abs(sharp) > _LEAST_CHANGE) & survey.in_picture
        self._changed_markers = self._mask[survey.modules].mean(axis=1) > 0.1

    @cached_property
    def changed(self) -> set[str]:
        return self._survey.cells_under(self._mask, 0.08)

    @property
    def is_nudged(self) -> bool:
        """Whether the mat may lie elsewhere than it did. An arm hides only a few markers."""
        if self._survey.markers:
            return bool(np.mean(self._changed_markers | self._now.covered) > 0.2 and self._changed_markers.any())
        # Clipped, the mat's faint print outweighs the few figures on it.
        before, now = (np.clip(each - cv2.blur(each, (5, 5)), -0.06, 0.06).ravel() for each in (self._before.tones, self._now.tones))
        return bool(before @ now <= 0.4 * np.linalg.norm(before) * np.linalg.norm(now))

    def under_an_arm(self) -> set[str]:
        """The cells under anything new that comes in over the edge."""
        survey, ways_in = self._survey, self._survey.unguarded.copy()
        hidden = self._changed_markers & self._now.covered
        ways_in[survey.modules[0][hidden], survey.modules[1][hidden]] = True
        if not (entries := ways_in & self._mask).any():
            return set()
        changed = self._mask | self._broad
        _, things = cv2.connectedComponents(cv2.dilate(changed.astype(np.uint8), _GAP))
        # A hand counts even where its sleeve cannot be told from the mat.
        hands = np.flatnonzero(np.bincount(things[changed]) * STEP_MM**2 > _LEAST_HAND_MM2)
        return survey.cells_under(np.isin(things, [*np.unique(things[entries]), *hands]), 0.1)

    def is_blanketed(self, point: Point) -> bool:
        """Whether something wider than a base has come over this point."""
        turns = np.linspace(0, 2 * np.pi, 24, endpoint=False)
        x, y = np.round(self._survey.place(np.add(point, 27 * np.column_stack([np.cos(turns), np.sin(turns)])))).T
        rows, columns = self._broad.shape
        return bool(self._broad[y.astype(int).clip(0, rows - 1), x.astype(int).clip(0, columns - 1)].mean() > 0.7)

    @cached_property
    def _broad(self) -> Picture:
        return np.asarray(np.abs(self._change - np.median(self._change[::4, ::4])) > 1.5 * _LEAST_CHANGE)


def _standard(rows: Floats) -> Floats:
    centred = rows - rows.mean(axis=1, keepdims=True)
    return np.asarray(centred / (np.linalg.norm(centred, axis=1, keepdims=True) + 1e-6))
