"""An ACR122U and an RC-S380, for the simulated USB bus."""

import struct
import time
from functools import reduce
from operator import xor

from ..usb_simulator import UsbDevice
from . import frames
from .simulator import Antenna, Pn532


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
