"""One picture from a camera, decoded no further than it is needed."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import cv2
import numpy as np

from calibration.pictures import Picture

SMALL = 8
MAX_JPEG_BYTES = 30_000_000
_START, _END = b"\xff\xd8\xff", b"\xff\xd9"


class BadFrame(Exception):
    pass


class Frame:
    def __init__(self, content: bytes | Picture, time: float, is_settled: bool = False) -> None:
        """`content` is a JPEG or its pixels. A photograph is settled: there is no stillness to wait for."""
        self._content, self.time, self.is_settled = content, time, is_settled

    @cached_property
    def small(self) -> Picture:
        """Grey, at an eighth of the size, which a JPEG gives for little more than the cost of unpacking it."""
        if isinstance(self._content, bytes):
            return _decode(self._content, cv2.IMREAD_REDUCED_GRAYSCALE_8)
        return shrink(self.grey, SMALL)

    @cached_property
    def grey(self) -> Picture:
        if isinstance(self._content, bytes):
            return _decode(self._content, cv2.IMREAD_GRAYSCALE)
        return self._content if self._content.ndim == 2 else cv2.cvtColor(self._content, cv2.COLOR_BGR2GRAY)

    def colour(self) -> Picture:
        if isinstance(self._content, bytes):
            return _decode(self._content, cv2.IMREAD_COLOR)
        return self._content if self._content.ndim == 3 else cv2.cvtColor(self._content, cv2.COLOR_GRAY2BGR)


def shrink(grey: Picture, times: int) -> Picture:
    """By a power of two, since halving is by far OpenCV's quickest way."""
    for _ in range(times.bit_length() - 1):
        grey = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return grey


def _decode(jpeg: bytes, mode: int) -> Picture:
    picture = cv2.imdecode(np.frombuffer(jpeg, np.uint8), mode) if jpeg else None
    if picture is None:
        raise BadFrame
    return picture


def split_jpegs(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The pictures of an MJPEG stream. Garbage between them, and a picture that was cut short, are dropped."""
    pending = bytearray()
    for chunk in chunks:
        searched = max(0, len(pending) - 1)
        pending += chunk
        while (end := pending.find(_END, searched)) >= 0:
            if (start := pending.rfind(_START, 0, end)) >= 0:
                yield bytes(pending[start : end + len(_END)])
            del pending[: end + len(_END)]
            searched = 0
        if len(pending) > MAX_JPEG_BYTES:
            pending.clear()
