"""What has changed between two looks at the mat: cells, a nudge, an arm."""

from functools import cached_property

import cv2
import numpy as np

from calibration.mat import Point
from calibration.pictures import Floats, Picture

from .survey import STEP_MM, Look, Survey

_LEAST_CHANGE = 0.22
"""In the logarithm of brightness."""
_NEIGHBOURHOOD = (15, 15)
_LEAST_HAND_MM2 = 4500
_ARM_MM = (20, 170)
_GAP = np.ones((9, 9), np.uint8)
"""Changes this close are parts of one thing: a pale sleeve on a pale mat shows only here and there."""


class Comparison:
    def __init__(self, survey: Survey, before: Look, now: Look) -> None:
        self._survey, self._before, self._now = survey, before, now
        self._shown = (now.in_picture & before.in_picture).astype(np.float32)
        self._change = (now.tones - before.tones) * self._shown
        # Light changes broadly, and figures sharply.
        around = cv2.blur(self._change, _NEIGHBOURHOOD) / (cv2.blur(self._shown, _NEIGHBOURHOOD) + 1e-6)
        self._sharp = np.abs(self._change - around) * self._shown
        self._mask = self._sharp > _LEAST_CHANGE
        self._changed_markers = self._mask[survey.modules].mean(axis=1) > 0.1

    @cached_property
    def changed(self) -> set[str]:
        return self._survey.cells_under(self._mask, 0.08)

    def changed_in_tone(self) -> set[str]:
        """Cells that are lighter or darker all over, as when a plain cover is lifted from a plain cell."""
        return self._survey.cells_under(self._broad > _LEAST_CHANGE, 0.5)

    @property
    def is_nudged(self) -> bool:
        """Whether the mat may lie elsewhere than it did. An arm hides only a few markers."""
        if self._survey.markers:
            return bool(np.mean(self._changed_markers | self._now.covered) > 0.2 and self._changed_markers.any())
        # Clipped, the mat's faint print outweighs the few figures on it.
        before, now = (
            np.clip(each - cv2.blur(each, (5, 5)), -0.06, 0.06).ravel()
            for each in (self._before.tones, self._now.tones)
        )
        return bool(before @ now <= 0.4 * np.linalg.norm(before) * np.linalg.norm(now))

    @cached_property
    def entries(self) -> Picture:
        """Where something new has come in over the edge."""
        survey = self._survey
        entries = self._unguarded_entries()
        spoilt = self._now.covered | (self._now.matches < self._before.matches - 0.15)
        touched = spoilt & (np.sum(self._mask[survey.modules] & survey.outer_modules, axis=1) > 2)
        # A figure on high ground can spoil a marker, but not all of one, nor two, nor the mat's edge beyond.
        is_wiped_out = np.any(spoilt & (self._mask[survey.modules].mean(axis=1) > 0.8))
        if (
            is_wiped_out
            or touched.sum() > 1
            or (touched.any() and np.sum(self._edge() > _LEAST_CHANGE / 2) * STEP_MM > 24)
        ):
            modules = survey.modules[0][touched], survey.modules[1][touched]
            entries[modules] |= self._mask[modules]
        return np.asarray(entries)

    def _unguarded_entries(self) -> Picture:
        """Solid and sharp, and about as wide as an arm: neither a mat found a little off, nor a passing shadow."""
        if not self._survey.unguarded.any():
            return np.zeros(self._mask.shape, bool)
        solid = (cv2.erode(self._broad, np.ones((5, 5), np.uint8)) > _LEAST_CHANGE / 2) & self._survey.unguarded
        _, runs, sizes, _ = cv2.connectedComponentsWithStats(solid.astype(np.uint8))
        lengths = sizes[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]].max(axis=1) * STEP_MM
        is_arm = (lengths > _ARM_MM[0]) & (lengths < _ARM_MM[1])
        # The edge of a shadow can pass for all that, but then much of the mat has changed with it.
        is_local = np.mean(self._broad > _LEAST_CHANGE / 2) < 0.3
        return np.asarray(solid & is_arm[runs] & (self._sharp > _LEAST_CHANGE / 4) & is_local)

    def _edge(self) -> Floats:
        return np.concatenate([self._broad[1], self._broad[-2], self._broad[:, 1], self._broad[:, -2]])

    def under_an_arm(self) -> set[str]:
        if not self.entries.any():
            return set()
        # In grey, skin can be very like the mat.
        changed = self._mask | self.entries | (self._broad > _LEAST_CHANGE / 2)
        _, things = cv2.connectedComponents(cv2.dilate(changed.astype(np.uint8), _GAP))
        # A hand counts even where its sleeve cannot be told from the mat.
        hands = np.flatnonzero(np.bincount(things[changed]) * STEP_MM**2 > _LEAST_HAND_MM2)
        return self._survey.cells_under(np.isin(things, [*np.unique(things[self.entries]), *hands]), 0.1)

    def is_blanketed(self, point: Point) -> bool:
        """Whether something wider than a base has come over this point."""
        turns = np.linspace(0, 2 * np.pi, 24, endpoint=False)
        x, y = np.round(self._survey.place(np.add(point, 27 * np.column_stack([np.cos(turns), np.sin(turns)])))).T
        rows, columns = self._broad.shape
        around = self._broad[y.astype(int).clip(0, rows - 1), x.astype(int).clip(0, columns - 1)]
        return bool(np.mean(around > 1.5 * _LEAST_CHANGE) > 0.7)

    @cached_property
    def _broad(self) -> Floats:
        """How much each point has changed, beyond the light as a whole."""
        return np.asarray(np.abs(self._change - np.median(self._change[::4, ::4])) * self._shown)
