"""A USB webcam for the guest's own uvcvideo driver. Its pictures are those that the simulated camera sends."""

import struct
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from drivers.camera.frames import SIZE, split_jpegs
from drivers.camera.simulator import SimulatedCamera

from . import webcam_descriptors as described
from .usb_cable import Request, UsbCable

_CLASS_REQUEST = 0x20
_GET_STATUS, _CLEAR_FEATURE, _GET_DESCRIPTOR = 0, 1, 6
_SET, _GET, _GET_LEAST, _GET_MOST, _GET_STEP, _GET_INFO, _GET_DEFAULT = 0x01, 0x81, 0x82, 0x83, 0x84, 0x86, 0x87
_GETS_AND_SETS = b"\x03"
_STREAMING_INTERFACE, _COMMIT = 1, 2
_EXPOSURE_MODE, _EXPOSURE, _FOCUS, _AUTOFOCUS = 2, 4, 6, 8
_MANUAL, _APERTURE_PRIORITY = 1, 8
_TRANSFER_BYTES = 16384
"""As much as uvcvideo asks for at once, so each transfer is one payload."""
_LAST_OF_FRAME, _END_OF_HEADER = 0x02, 0x80
_ONE_FRAME_IN = 4
"""Ten frames a second would take half of the emulated processor."""


@dataclass
class _Control:
    bit: int
    size: int
    default: int
    most: int
    step: int = 1

    def __post_init__(self) -> None:
        self.value = self.default

    def answer(self, request: Request) -> bytes | None:
        if request.code == _SET:
            self.value = int.from_bytes(request.data, "little")
            return b""
        if request.code == _GET_INFO:
            return _GETS_AND_SETS
        told = {_GET: self.value, _GET_LEAST: 0, _GET_MOST: self.most, _GET_STEP: self.step, _GET_DEFAULT: self.default}
        return told[request.code].to_bytes(self.size, "little") if request.code in told else None


class Webcam:
    ids, classes = described.IDS, described.CLASSES
    interfaces: tuple[tuple[int, int], ...] = (described.CONTROLLING, described.STREAMING)

    def __init__(self) -> None:
        self._newest: deque[bytes] = deque(maxlen=1)
        self.power_up()

    def power_up(self) -> None:
        self.is_streaming = False
        modes = _MANUAL | _APERTURE_PRIORITY
        self._controls = {
            # For this one, the step is the set of modes.
            _EXPOSURE_MODE: _Control(bit=1, size=1, default=_APERTURE_PRIORITY, most=_APERTURE_PRIORITY, step=modes),
            _EXPOSURE: _Control(bit=3, size=4, default=250, most=2047),
            _FOCUS: _Control(bit=5, size=2, default=30, most=250),
            _AUTOFOCUS: _Control(bit=17, size=1, default=1, most=1),
        }
        self._descriptors = described.descriptors(control.bit for control in self._controls.values())
        self._size_number, self._frames_sent = 1, 0
        self._payloads: deque[bytes] = deque()

    @property
    def held(self) -> set[str]:
        """What has been taken off automatic."""
        manual = {"focus": (_AUTOFOCUS, 0), "exposure": (_EXPOSURE_MODE, _MANUAL)}
        return {name for name, (control, value) in manual.items() if self._controls[control].value == value}

    def film(self, pipe: Path) -> None:
        with pipe.open("rb", buffering=0) as stream:
            jpegs = split_jpegs(iter(partial(stream.read, 1 << 20), b""))
            for jpeg in islice(jpegs, 0, None, _ONE_FRAME_IN):
                self._newest.append(jpeg)

    def answer(self, request: Request) -> bytes | None:
        selector, number = divmod(request.value, 256)
        if not request.kind & _CLASS_REQUEST:
            if request.code == _CLEAR_FEATURE:
                # That is how a bulk camera is told to stop.
                self.is_streaming = False
            standard = {
                _GET_STATUS: bytes(2),
                _CLEAR_FEATURE: b"",
                _GET_DESCRIPTOR: self._descriptors.get((selector, number)),
            }
            return standard.get(request.code)
        if request.target == _STREAMING_INTERFACE:
            return self._negotiate(request, selector)
        return self._controls[selector].answer(request) if selector in self._controls else None

    def _negotiate(self, request: Request, selector: int) -> bytes:
        if request.code != _SET:
            limits = (described.MOST_FRAME_BYTES, _TRANSFER_BYTES)
            return struct.pack("<2xBBI10x2I", 1, self._size_number, described.FRAME_INTERVAL, *limits)
        self._size_number = request.data[3]
        if selector == _COMMIT:
            self._payloads.clear()
            # It has pictures of one size only, so a driver that asks for the other gets none.
            self.is_streaming = described.SIZES[self._size_number - 1] == SIZE
        return b""

    def next_transfer(self) -> bytes | None:
        if self.is_streaming and self._newest and not self._payloads:
            self._frames_sent += 1
            self._payloads.extend(_payloads(self._newest.pop(), self._frames_sent))
        return self._payloads.popleft() if self._payloads else None


def _payloads(jpeg: bytes, number: int) -> Iterator[bytes]:
    """Each has a header of two bytes, whose lowest bit changes from one frame to the next."""
    room = _TRANSFER_BYTES - 2
    for at in range(0, len(jpeg), room):
        flags = _END_OF_HEADER | number % 2 | (_LAST_OF_FRAME if at + room >= len(jpeg) else 0)
        yield bytes([2, flags]) + jpeg[at : at + room]


@contextmanager
def webcam_over(table: SimulatedCamera, plug: Path) -> Iterator[Webcam]:
    webcam = Webcam()
    with table, UsbCable(plug, webcam):
        threading.Thread(target=webcam.film, args=(table.path,), name="webcam", daemon=True).start()
        yield webcam
