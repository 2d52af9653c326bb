"""Hides a mat from whatever looks for cards round it. Its squares pass for hundreds of them, and take seconds."""

from functools import cached_property

import cv2
import numpy as np

from calibration.areas import Area
from calibration.pictures import Floats, Picture

from .frames import SMALL, Frame
from .survey import Survey

_GREY = (110, 110, 110)
_BEYOND_MM = 4
_STEPS_A_SIDE = 8
"""A lens bends the mat's edges."""


class MatCover:
    def __init__(self, survey: Survey) -> None:
        self.survey, mat = survey, survey.mat
        left, top, right, bottom = -_BEYOND_MM, -_BEYOND_MM, mat.width + _BEYOND_MM, mat.height + _BEYOND_MM
        corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
        edges = np.linspace(corners, np.roll(corners, -1, axis=0), _STEPS_A_SIDE, endpoint=False, axis=1)
        self._outline = survey.pose.to_pixels(edges.reshape(-1, 2))
        middles = survey.pose.to_pixels([(space.x, space.y) for space in mat.spaces.values()])
        self._spaces = middles / survey.size[::-1]

    def is_in(self, area: Area) -> bool:
        """Most of it. An area that was marked on a corner of the mat is meant to be there."""
        is_inside = np.all((self._spaces >= area.box[:2]) & (self._spaces <= area.box[2:]), axis=1)
        return bool(is_inside.mean() > 0.5)

    def over(self, frame: Frame) -> Frame:
        return _Covered(frame, self._outline)


class _Covered(Frame):
    def __init__(self, frame: Frame, outline: Floats) -> None:
        super().__init__(frame._content, frame.time, frame.is_settled)
        self._frame, self._outline = frame, outline

    def packed(self) -> Frame:
        return _Covered(self._frame.packed(), self._outline)

    @cached_property
    def small(self) -> Picture:
        return _painted_over(self._frame.small, self._outline / SMALL)

    @cached_property
    def _colour(self) -> Picture:
        return _painted_over(self._frame.colour(), self._outline)


def _painted_over(picture: Picture, outline: Floats) -> Picture:
    return cv2.fillPoly(picture.copy(), [np.round(outline).astype(np.int32)], _GREY)
