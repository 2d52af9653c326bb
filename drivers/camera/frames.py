"""One picture from a camera, decoded no further than it is needed."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import cached_property

import cv2
import numpy as np
import simplejpeg

from calibration.pictures import MAX_PIXELS, Picture

SIZE = (1920, 1080)
FRAMES_A_SECOND = 10
SMALL = 8
MAX_JPEG_BYTES = 30_000_000
_BLOCK, _FILLED_IN = 8, 128
_SCAN, _END = b"\xff\xda", b"\xff\xd9"
_START_OR_END = re.compile(rb"\xff(?:\xd8(?=\xff)|\xd9)")
"""It is several times quicker than searching for each."""


class BadFrame(Exception):
    pass


class Frame:
    def __init__(self, content: bytes | Picture, time: float, is_settled: bool = False) -> None:
        """`content` is a JPEG or its pixels. A photograph is settled: there is no stillness to wait for."""
        self._content, self.time, self.is_settled = content, time, is_settled

    def packed(self) -> "Frame":
        """The same without what has been decoded, which takes 8 MB, for whoever keeps it past the next frame."""
        return Frame(self._content, self.time, self.is_settled)

    @cached_property
    def small(self) -> Picture:
        """Grey, at an eighth of the size, which a JPEG gives for little more than the cost of unpacking it."""
        if isinstance(self._content, bytes):
            return _decode(self._content, "GRAY", SMALL)[..., 0]
        return shrink(self.grey, SMALL)

    @cached_property
    def grey(self) -> Picture:
        if isinstance(self._content, bytes):
            return _decode(self._content, "GRAY")[..., 0]
        return self._content if self._content.ndim == 2 else cv2.cvtColor(self._content, cv2.COLOR_BGR2GRAY)

    def colour(self) -> Picture:
        """Blue, green and red. All who ask share one array, so draw on a copy."""
        return self._colour

    @cached_property
    def _colour(self) -> Picture:
        if isinstance(self._content, bytes):
            return _decode(self._content, "BGR")
        return self._content if self._content.ndim == 3 else cv2.cvtColor(self._content, cv2.COLOR_GRAY2BGR)


def shrink(grey: Picture, times: int) -> Picture:
    """By a power of two, since halving is by far OpenCV's quickest way."""
    for _ in range(times.bit_length() - 1):
        grey = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return grey


def _decode(jpeg: bytes, colours: str, times_smaller: int = 1) -> Picture:
    """OpenCV writes a complaint for each frame that a webcam has padded, and Pillow takes three times the memory."""
    try:
        height, width, *_ = simplejpeg.decode_jpeg_header(jpeg, strict=False)
        # A damaged header can ask for gigabytes.
        if height * width > MAX_PIXELS:
            raise BadFrame
        least_height, least_width = math.ceil(height / times_smaller), math.ceil(width / times_smaller)
        pixels = simplejpeg.decode_jpeg(jpeg, colours, min_height=least_height, min_width=least_width, strict=False)
    except (ValueError, KeyError) as error:
        raise BadFrame from error
    if _is_cut_short(jpeg, pixels[-1, -_BLOCK // times_smaller :]):
        raise BadFrame
    return np.asarray(pixels)


def _is_cut_short(jpeg: bytes, last_block: Picture) -> bool:
    """The decoder fills in what is missing. A missing end marker alone proves nothing, as a webcam may send none."""
    return jpeg.rfind(_END) < jpeg.rfind(_SCAN) and bool(np.all(last_block == _FILLED_IN))


def split_jpegs(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The pictures of an MJPEG stream. Garbage between them, and a picture that was cut short, are dropped."""
    pending, has_begun = bytearray(), False
    for chunk in chunks:
        # A marker may lie across two chunks.
        searched = max(0, len(pending) - 2)
        pending += chunk
        while marker := _START_OR_END.search(pending, searched):
            if marker[0] == _END:
                if has_begun:
                    yield bytes(pending[: marker.end()])
                del pending[: marker.end()]
                has_begun, searched = False, 0
            else:
                del pending[: marker.start()]
                has_begun, searched = True, 2
        if len(pending) > MAX_JPEG_BYTES:
            pending, has_begun = bytearray(), False
