"""A USB bus for pyusb, with an ACR122U and an RC-S380 that speak their bytes on it."""

import errno
import struct
import time
from array import array
from collections import defaultdict, deque
from functools import reduce
from itertools import count
from operator import xor
from typing import Any

import usb.backend
from usb.core import USBError, USBTimeoutError

from . import frames
from .simulator import Antenna, Pn532


class UsbDevice:
    ids: tuple[int, int]
    address = 0
    """It changes with each plugging, and is 0 while unplugged."""
    held_by = ""
    """`kernel`, `stubborn kernel`, `program` or `permissions`."""

    def answers(self, data: bytes) -> list[bytes]:
        raise NotImplementedError


class Acr122u(Pn532, UsbDevice):
    """A PN532 behind CCID messages and the reader's own pseudo-APDUs."""

    ids = 0x072F, 0x2200

    def answers(self, data: bytes) -> list[bytes]:
        apdu, reply = data[10:], b"\x90\x00"
        if data[0] == 0x62:
            reply = b"\x3b\x00"
        elif apdu[:3] == b"\xff\x00\x48":
            reply = b"ACR122U207"
        elif apdu[:4] == b"\xff\x00\x00\x00":
            result = self.execute(apdu[6], apdu[7:])
            reply = b"\x63\x00" if result is None else bytes([frames.FROM_CHIP, apdu[6] + 1]) + result + reply
        return [struct.pack("<BI5x", 0x80, len(reply)) + reply]


class RcS380(Antenna, UsbDevice):
    """Sony's Port-100, which leaves the anticollision exchange with a tag to the host."""

    ids = 0x054C, 0x06C1

    def answers(self, data: bytes) -> list[bytes]:
        if data == frames.ACK:
            return []
        command, arguments = data[9], data[10:-2]
        result = self._talk(arguments[2:]) if command == 0x04 else b"\x11\x01" if command in (0x20, 0x22) else b"\x00"
        body = bytes([0xD7, command + 1]) + result
        length = len(body).to_bytes(2, "little")
        return [
            frames.ACK,
            b"\x00\x00\xff\xff\xff" + length + bytes([-sum(length) % 256]) + body + bytes([-sum(body) % 256, 0]),
        ]

    def _talk(self, request: bytes) -> bytes:
        tag, fine = self.tag, bytes(4) + b"\x08"
        if request == b"\x26":
            time.sleep(0.005)
            self.searches += 1
        if tag is None:
            return b"\x80\x00\x00\x00"
        if request == b"\x26":
            return fine + tag.atqa[::-1]
        levels = [tag.uid] if len(tag.uid) == 4 else [b"\x88" + tag.uid[:3], tag.uid[3:]]
        part = levels[min((request[0] - 0x93) // 2, len(levels) - 1)]
        if request[1] == 0x20:
            return fine + part + bytes([reduce(xor, part)])
        return fine + bytes([tag.sak if part == levels[-1] else 0x04])


class _Descriptor:
    """Any field that is not given is 0."""

    def __init__(self, **fields: object) -> None:
        self.__dict__.update(fields, extra_descriptors=[])

    def __getattr__(self, _: str) -> int:
        return 0


Handle = tuple[UsbDevice, int]


class SimulatedBus(usb.backend.IBackend):  # type: ignore[misc]
    def __init__(self) -> None:
        self.sockets: dict[int, UsbDevice] = {}
        self.open_handles = 0
        self._addresses = count(2)
        self._waiting: dict[int, deque[bytes]] = defaultdict(deque)

    def plug(self, device: UsbDevice, socket: int) -> None:
        device.address, self.sockets = next(self._addresses), self.sockets | {socket: device}

    def unplug(self, device: UsbDevice) -> None:
        self._waiting.pop(device.address, None)
        device.address, self.sockets = 0, {socket: each for socket, each in self.sockets.items() if each is not device}

    def enumerate_devices(self) -> list[tuple[int, UsbDevice, int]]:
        return [(socket, device, device.address) for socket, device in self.sockets.items()]

    def get_device_descriptor(self, entry: tuple[int, UsbDevice, int]) -> _Descriptor:
        socket, device, address = entry
        vendor, product = device.ids
        return _Descriptor(
            idVendor=vendor, idProduct=product, bus=1, address=address, port_numbers=(socket,), bNumConfigurations=1
        )

    def get_configuration_descriptor(self, *_: object) -> _Descriptor:
        return _Descriptor(bNumInterfaces=1, bConfigurationValue=1)

    def get_interface_descriptor(self, _: object, interface: int, alternative: int, configuration: int) -> _Descriptor:
        if interface or alternative:
            raise IndexError
        return _Descriptor(bNumEndpoints=3)

    def get_endpoint_descriptor(self, _: object, index: int, *place: int) -> _Descriptor:
        address, kind = ((0x81, 3), (0x02, 2), (0x82, 2))[index]
        return _Descriptor(bEndpointAddress=address, bmAttributes=kind, wMaxPacketSize=64)

    def open_device(self, entry: tuple[int, UsbDevice, int]) -> Handle:
        if self._device(entry[1:]).held_by == "permissions":
            raise USBError("Access denied", -3, errno.EACCES)
        self.open_handles += 1
        return entry[1:]

    def close_device(self, handle: Handle) -> None:
        self.open_handles -= 1

    def get_configuration(self, handle: Handle) -> int:
        return 1

    def is_kernel_driver_active(self, handle: Handle, interface: int) -> bool:
        return "kernel" in self._device(handle).held_by

    def detach_kernel_driver(self, handle: Handle, interface: int) -> None:
        if handle[0].held_by != "kernel":
            raise USBError("Other error", -99)
        handle[0].held_by = ""

    def claim_interface(self, handle: Handle, interface: int) -> None:
        if self._device(handle).held_by:
            raise USBError("Resource busy", -6, errno.EBUSY)

    def release_interface(self, handle: Handle, interface: int) -> None:
        self._device(handle)

    def bulk_write(self, handle: Handle, endpoint: int, interface: int, data: Any, timeout: int) -> int:
        device = self._device(handle)
        self._waiting[handle[1]].extend(device.answers(bytes(data)) if data else ())
        return len(data)

    def bulk_read(self, handle: Handle, endpoint: int, interface: int, buffer: Any, timeout: int) -> int:
        self._device(handle)
        if not (waiting := self._waiting.get(handle[1])):
            time.sleep(timeout / 1000)
            raise USBTimeoutError("Operation timed out", -7, errno.ETIMEDOUT)
        answer = waiting.popleft()
        buffer[: len(answer)] = array("B", answer)
        return len(answer)

    def _device(self, handle: Handle) -> UsbDevice:
        if handle[0].address != handle[1]:
            raise USBError("No such device", -4, errno.ENODEV)
        return handle[0]
