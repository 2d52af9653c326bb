"""From frames to reports: wait until the board is still and the hands are gone, then read what has changed."""

import numpy as np

from calibration.errors import CalibrationProblem
from calibration.mat import Mat
from calibration.pictures import Picture
from calibration.profiles import CameraProfile

from ..observations import BoardSeen, MatLost
from .advice import TOO_DARK, advise, is_dark
from .comparison import Comparison
from .frames import Frame
from .gate import Gate
from .ring_reader import RingReader
from .standing import Standing, changes_between, reread
from .survey import Look, Survey

STILL_SECONDS = 0.18
PATIENCE_SECONDS = 4
"""Something that lies across the edge for this long without stirring is not an arm."""
_PAUSE_SECONDS = 1.5
"""The same for something that seems to lie on the border alone."""
SEARCH_SECONDS = 2
FOCUS_SECONDS = 2
_SECOND_LOOKS = 2
_SHIFTED = "The mat or the camera has moved. Put it back, or touch the mat's corners again."


class Tracker:
    def __init__(self, mat: Mat, profiles: CameraProfile) -> None:
        self.mat, self._profiles = mat, profiles
        self.survey: Survey | None = None
        self.standing: Standing = {}
        self.trouble = ""
        """Why the mat cannot be followed just now, if it cannot."""
        self.has_rested = False
        """Whether the mat, where it now lies, has once been still for long enough for a lens to focus."""
        self._reader, self._gate = RingReader(mat, profiles.base_mm), Gate()
        self._last_look: Look | None = None
        self._reported: dict[str, int | None] | None = None
        self._blanketed: set[str] = set()
        self._doubts: list[set[str]] = []
        self._due: float | None = 0

    def see(self, frame: Frame) -> BoardSeen | MatLost | None:
        if self._gate.has_moved(frame) or frame.is_settled:
            self._due = frame.time + (0 if frame.is_settled else STILL_SECONDS)
        self.has_rested |= self._due is None and frame.time - self._gate.since >= FOCUS_SECONDS
        if self._due is None or frame.time < self._due:
            return None
        self._due = None
        try:
            return self._read(frame)
        except CalibrationProblem as problem:
            was_told = bool(self.trouble)
            self.trouble = f"{problem} {TOO_DARK}" if is_dark(frame.small) else str(problem)
            self._due, self._reported = frame.time + SEARCH_SECONDS, None
            return None if was_told else MatLost(self.trouble)

    def advice(self, frame: Frame) -> list[str]:
        """It changes nothing, so any thread may ask."""
        survey = self.survey
        if self.trouble or survey is None or survey.size != frame.grey.shape:
            return [self.trouble or "Looking for the mat. Keep the board still."]
        return advise(survey, survey.look(frame.grey))

    def _read(self, frame: Frame) -> BoardSeen | None:
        grey = frame.grey
        survey, look, comparison = self._compare(grey)
        self.trouble = ""
        hidden = comparison.under_an_arm() if comparison else set()
        is_entered = comparison and not frame.is_settled and comparison.entries.any()
        if frame.time - self._gate.since < (PATIENCE_SECONDS if hidden else _PAUSE_SECONDS if is_entered else 0):
            self._due = frame.time + STILL_SECONDS / 2
            return None
        changed = comparison.changed if comparison else set(self.mat.spaces)
        if comparison:
            if self._blanketed:
                changed = changed | (self._blanketed & comparison.changed_in_tone())
            # A cover comes and goes: its going must not pass for another one.
            under = (cell for cell in changed - self._blanketed if cell in self.standing)
            covered = {cell for cell in under if comparison.is_blanketed(self.standing[cell].point)}
            self._blanketed = (self._blanketed - changed) | covered | (hidden & changed)
        doubts = self._doubts.pop() if self._doubts else set()
        before = _by_cell(self.standing)
        self.standing = reread(
            self._reader, grey, survey.pose, self.standing, changed | doubts, hidden | self._blanketed
        )
        self._last_look, figures = look, _by_cell(self.standing)
        changes = changes_between(before, figures)
        if changed and any(change.base is None or change.to is None for change in changes):
            # Another frame has other noise, and often settles it.
            self._doubts = [changed - hidden] * _SECOND_LOOKS
        if self._doubts:
            self._due = frame.time
        if figures == self._reported:
            return None
        self._reported = figures
        return BoardSeen(self.mat.title, figures, changes)

    def _compare(self, grey: Picture) -> tuple[Survey, Look, Comparison | None]:
        """A look at the mat, wherever it lies by now, beside the last one."""
        survey, before = self.survey, self._last_look
        if survey and before and survey.size == grey.shape:
            look = survey.look(grey)
            comparison = Comparison(survey, before, look)
            if not comparison.is_nudged:
                return survey, look, comparison
            if not survey.markers:
                raise CalibrationProblem(_SHIFTED)
        self.has_rested = False
        pose, markers = self._profiles.locate(grey, self.mat)
        is_same_mat = survey is not None and survey.markers == markers
        self.survey = survey = Survey(self.mat, pose, markers, grey.shape)
        outlines = [(self.mat.outline(name), space.height) for name, space in self.mat.spaces.items()]
        self._gate.watch_only(np.vstack([pose.to_pixels(outline, height) for outline, height in outlines]))
        look = survey.look(grey)
        return survey, look, Comparison(survey, before, look) if before and is_same_mat else None


def _by_cell(standing: Standing) -> dict[str, int | None]:
    return {cell: each.base for cell, each in standing.items()}
