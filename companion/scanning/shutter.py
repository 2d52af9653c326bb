"""When the camera has something new under it, and has it still."""

import cv2
import numpy as np

from calibration.pictures import Picture
from drivers.camera.frames import Frame
from drivers.camera.gate import Gate

from .folder import Box

_STILL_SECONDS = 0.6
_STEP = 0.12
"""In the logarithm of brightness."""
_LEAST_CHANGE = 0.003
"""Of the picture."""
_WHOLE: Box = (0, 0, 1, 1)


class Shutter:
    def __init__(self) -> None:
        self._gate = Gate()
        self._last: Picture | None = None
        self._looked_at: float | None = None

    def see(self, frame: Frame) -> Box | None:
        """The part that has changed since the last shot, if it is time for another. Cards beside it were read then."""
        self._gate.has_moved(frame)
        if self._looked_at == self._gate.since or not (
            frame.is_settled or frame.time - self._gate.since >= _STILL_SECONDS
        ):
            return None
        self._looked_at = self._gate.since
        tones = np.log(frame.small.astype(np.float32) + 30)
        part = _WHOLE if self._last is None or self._last.shape != tones.shape else _changed(tones - self._last)
        if part:
            self._last = tones
        return part


def _changed(change: Picture) -> Box | None:
    # A shadow, or the camera's own exposure, changes a whole neighbourhood alike.
    rows, columns = np.nonzero(np.abs(change - cv2.blur(change, (9, 9))) > _STEP)
    if len(rows) < _LEAST_CHANGE * change.size:
        return None
    (left, right), (top, bottom) = (np.percentile(each, (2, 98)).tolist() for each in (columns, rows))
    height, width = change.shape
    return left / width, top / height, right / width, bottom / height


def as_jpeg(frame: Frame) -> bytes:
    return cv2.imencode(".jpg", frame.colour(), (cv2.IMWRITE_JPEG_QUALITY, 95))[1].tobytes()
