"""Joins a USB device that is written in Python to QEMU's `usb-redir`. The packets are those of usbredirproto.h."""

import select
import socket
import struct
import threading
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol, Self

_HELLO, _CONNECT, _INTERFACES, _ENDPOINTS = 0, 1, 4, 5
_SET_CONFIGURATION, _CONFIGURATION, _SET_ALTERNATIVE, _ALTERNATIVE = 6, 8, 9, 11
_CANCEL, _CONTROL, _BULK = 21, 100, 101
_DONE, _CANCELLED, _STALLED = 0, 1, 4
_CAPABILITIES = 0b111_0000
"""Packet sizes, long ids and long transfers, without which QEMU refuses a device on xHCI."""
_HIGH_SPEED, _SLOTS = 2, 32
_CONTROL_TYPE, _BULK_TYPE, _NO_TYPE = 0, 2, 255
_HELLO_HEADER, _HEADER = struct.Struct("<III"), struct.Struct("<IIQ")
_CONTROL_HEADER, _BULK_HEADER = struct.Struct("<BBBBHHH"), struct.Struct("<BBHIH")
BULK_IN, PACKET_BYTES = 0x81, 512


class Request(NamedTuple):
    kind: int
    code: int
    value: int
    target: int
    data: bytes


class Device(Protocol):
    """It has one configuration, and one bulk endpoint, which is in its last interface."""

    ids: tuple[int, int]
    classes: tuple[int, int, int]
    interfaces: tuple[tuple[int, int], ...]
    """The class and the subclass of each."""

    def power_up(self) -> None: ...

    def answer(self, request: Request) -> bytes | None:
        """None stalls it."""

    def next_transfer(self) -> bytes | None: ...


class UsbCable:
    """QEMU connects to `path` whenever the device is plugged in, or the machine is switched on."""

    def __init__(self, path: Path, device: Device) -> None:
        self.path, self._device = path, device
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="usb", daemon=True)

    def __enter__(self) -> Self:
        self._listening = socket.create_server(str(self.path), family=socket.AF_UNIX)
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._closing.set()
        self._thread.join()
        self._listening.close()

    def _listen(self) -> None:
        while not self._closing.is_set():
            if select.select([self._listening], [], [], 0.1)[0]:
                with self._listening.accept()[0] as line, suppress(ConnectionError):
                    _Connection(line, self._device).serve(self._closing)


class _Connection:
    def __init__(self, line: socket.socket, device: Device) -> None:
        self._line, self._device = line, device
        self._waiting: deque[int] = deque()
        """The ids of the bulk transfers that the guest has asked for."""

    def serve(self, closing: threading.Event) -> None:
        self._device.power_up()
        self._greet()
        while not closing.is_set():
            if select.select([self._line], [], [], 0.02)[0]:
                kind, length, number = _HEADER.unpack(self._read(_HEADER.size))
                self._handle(kind, number, self._read(length))
            while self._waiting and (data := self._device.next_transfer()):
                self._finish(self._waiting.popleft(), _DONE, data)

    def _read(self, length: int) -> bytes:
        data = self._line.recv(length, socket.MSG_WAITALL) if length else b""
        if len(data) < length:
            raise ConnectionResetError
        return data

    def _send(self, kind: int, number: int, body: bytes) -> None:
        self._line.sendall(_HEADER.pack(kind, len(body), number) + body)

    def _greet(self) -> None:
        hello = struct.pack("<64sI", b"Tableside", _CAPABILITIES)
        self._line.sendall(_HELLO_HEADER.pack(_HELLO, len(hello), 0) + hello)
        self._read(_HELLO_HEADER.unpack(self._read(_HELLO_HEADER.size))[1])
        self._describe()
        self._send(_CONNECT, 0, struct.pack("<4B2H", _HIGH_SPEED, *self._device.classes, *self._device.ids))

    def _describe(self) -> None:
        count = len(self._device.interfaces)
        classes, subclasses = map(bytes, zip(*self._device.interfaces, strict=True))
        self._send(_INTERFACES, 0, struct.pack("<I32s32s32s32x", count, bytes(range(count)), classes, subclasses))
        # Sixteen endpoints out, and then sixteen in.
        types, owners, sizes = [_NO_TYPE] * _SLOTS, [0] * _SLOTS, [0] * _SLOTS
        types[0] = types[16] = _CONTROL_TYPE
        types[17], owners[17], sizes[17] = _BULK_TYPE, count - 1, PACKET_BYTES
        self._send(_ENDPOINTS, 0, struct.pack("<32B32x32B32H", *types, *owners, *sizes))

    def _handle(self, kind: int, number: int, body: bytes) -> None:
        if kind == _CONTROL:
            self._control(number, body)
        elif kind == _BULK:
            self._waiting.append(number)
        elif kind == _CANCEL and number in self._waiting:
            self._waiting.remove(number)
            self._finish(number, _CANCELLED, b"")
        elif kind == _SET_CONFIGURATION:
            self._describe()
            self._send(_CONFIGURATION, number, bytes([_DONE]) + body)
        elif kind == _SET_ALTERNATIVE:
            self._send(_ALTERNATIVE, number, bytes([_DONE]) + body)

    def _control(self, number: int, body: bytes) -> None:
        endpoint, code, kind, _, value, target, length = _CONTROL_HEADER.unpack_from(body)
        given = body[_CONTROL_HEADER.size :]
        answer = self._device.answer(Request(kind, code, value, target, given))
        data = (answer or b"")[:length]
        status, moved = (_STALLED, 0) if answer is None else (_DONE, len(data or given))
        self._send(_CONTROL, number, _CONTROL_HEADER.pack(endpoint, code, kind, status, value, target, moved) + data)

    def _finish(self, number: int, status: int, data: bytes) -> None:
        length_high, length = divmod(len(data), 1 << 16)
        self._send(_BULK, number, _BULK_HEADER.pack(BULK_IN, status, length, 0, length_high) + data)
