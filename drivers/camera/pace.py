"""How often a live camera's frames are looked at. Unpacking them is most of what an idle table does."""

from contextlib import suppress

from .frames import FRAMES_A_SECOND, BadFrame, Frame
from .gate import Gate

_CALM_SECONDS = 3
_FRAMES_A_GLANCE = 4
"""A hand, or a throw, is in the picture for longer than this."""


class Pace:
    def __init__(self) -> None:
        self._gate = Gate()

    def next_look(self, frame: Frame) -> float:
        """The time before which no other frame is wanted. A camera may also send more often than it was asked to."""
        with suppress(BadFrame):
            self._gate.has_moved(frame)
        frames = _FRAMES_A_GLANCE if frame.time - self._gate.since > _CALM_SECONDS else 1
        return frame.time + (frames - 0.1) / FRAMES_A_SECOND
