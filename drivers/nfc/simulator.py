"""A PN532 that speaks its bytes on a pty, with cards that can be laid on it."""

import time
from dataclasses import dataclass
from pathlib import Path

from ..pty_device import PtyDevice
from . import frames

_SECONDS_A_BYTE = 10 / 115_200
# Assumed, not measured on a chip: the time for which the field is on in one search.
_SEARCH_SECONDS = 0.005

_RX_MODE, _FIFO_DATA = 0x6303, 0x6339
_REQA, _READ_ID = 0x26, b"\x78"
_TYPE_A, _TOPAZ = b"\x00", b"\x04"
_OK, _TIMED_OUT = b"\x00", b"\x01"
_NTAG213_VERSION = bytes.fromhex("0004040201000f03")
_EMPTY_NDEF = bytes.fromhex("e11012000300fe00")


@dataclass(frozen=True)
class Tag:
    uid: bytes
    atqa: bytes
    sak: int
    ats: bytes = b""
    header: bytes = b""
    """Only a Topaz has one. It takes no part in the usual search, and gives its UID when it is asked for it."""

    @classmethod
    def of(cls, uid: str) -> "Tag":
        """An NTAG213 for seven bytes; for four, a phone if they begin 08, and else a MIFARE Classic."""
        raw = bytes.fromhex(uid)
        if len(raw) == 7:
            return cls(raw, b"\x00\x44", 0x00)
        if raw[0] == 0x08:
            return cls(raw, b"\x00\x04", 0x20, bytes.fromhex("0578807002"))
        return cls(raw, b"\x00\x04", 0x08)

    def answer(self, command: bytes) -> bytes | None:
        if self.header:
            return self.header + self.uid if command[:1] == _READ_ID else None
        if self.sak != 0x00:
            return None
        if command[:1] == b"\x60":
            return _NTAG213_VERSION
        if command[:1] == b"\x30" and len(command) > 1:
            memory = (self.uid[:3] + b"\x00" + self.uid[3:]).ljust(12, b"\x00") + _EMPTY_NDEF
            return memory[command[1] * 4 :][:16].ljust(16, b"\x00")
        return None


def _crc_a(data: bytes) -> bytes:
    crc = 0x6363
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ (0x8408 if crc & 1 else 0)
    return crc.to_bytes(2, "little")


class Antenna:
    """Where cards are laid."""

    def __init__(self) -> None:
        self.tag: Tag | None = None
        self.searches = 0

    def lay(self, uid: str) -> None:
        self.tag = Tag.of(uid)

    def lift(self) -> None:
        self.tag = None

    def tap(self, uid: str, seconds: float = 0.2) -> None:
        self.lay(uid)
        time.sleep(seconds)
        self.lift()


class Pn532(Antenna):
    """The chip, whichever cable its commands come by."""

    def __init__(self) -> None:
        super().__init__()
        self._registers = {_RX_MODE: 0x80}
        self.field_breaks = 0
        """How often the field was switched off, which is what makes a tag forget that it has answered."""

    def execute(self, command: int, data: bytes) -> bytes | None:
        match command:
            case 0x00:  # Diagnose: the line test echoes, and the others pass
                return data if data[:1] == b"\x00" else _OK
            case 0x02:  # GetFirmwareVersion: PN532 1.6, for types A, B and ISO 18092
                return bytes.fromhex("32010607")
            case 0x06:  # ReadRegister
                addresses = (int.from_bytes(data[i : i + 2]) for i in range(0, len(data), 2))
                return bytes(self._registers.get(address, 0) for address in addresses)
            case 0x08:  # WriteRegister
                self._registers |= {int.from_bytes(data[i : i + 2]): data[i + 2] for i in range(0, len(data) - 2, 3)}
                return b""
            case 0x32 if data[:1] == b"\x01":  # RFConfiguration of the field, which bit 0 switches on
                self.field_breaks += 0 if data[1] & 1 else 1
                return b""
            case 0x10 | 0x12 | 0x14 | 0x32:  # baud rate, parameters, SAM and RF configuration
                return b""
            case 0x16 | 0x44 | 0x52:  # PowerDown, InDeselect, InRelease
                return _OK
            case 0x40:  # InDataExchange
                return self._exchange(data[1:])
            case 0x42:  # InCommunicateThru
                return self._exchange(data)
            case 0x4A:  # InListPassiveTarget
                return self._search(data[1:2], data[2:])
        return None

    def _search(self, modulation: bytes, wanted_uid: bytes) -> bytes:
        tag = self.tag
        time.sleep(_SEARCH_SECONDS)
        self.searches += 1
        self._registers[_RX_MODE] |= 0x80
        if tag and tag.header and modulation in (_TYPE_A, _TOPAZ):
            self._registers[_FIFO_DATA] = 0
            return b"\x01\x01" + tag.atqa + tag.uid if modulation == _TOPAZ else b"\x00"
        if modulation != _TYPE_A or tag is None or wanted_uid[-4:] not in (b"", tag.uid[-4:]):
            # With no answer, the request is still in the FIFO, which is how nfcpy tells that nothing is there.
            self._registers[_FIFO_DATA] = _REQA
            return b"\x00"
        self._registers[_FIFO_DATA] = 0
        return b"\x01\x01" + tag.atqa + bytes([tag.sak, len(tag.uid)]) + tag.uid + tag.ats

    def _exchange(self, command: bytes) -> bytes:
        tag = self.tag
        answer = tag.answer(command) if tag else None
        if answer is None:
            time.sleep(_SEARCH_SECONDS)
            return _TIMED_OUT
        return _OK + answer + (b"" if self._registers[_RX_MODE] & 0x80 else _crc_a(answer))


class SimulatedReader(Pn532, PtyDevice):
    def __init__(self, path: Path) -> None:
        Pn532.__init__(self)
        PtyDevice.__init__(self, path)
        self._garbage = b""
        self._decoder = frames.Decoder()

    def garble(self, garbage: bytes) -> None:
        """Send these bytes in place of the next response."""
        self._garbage = garbage

    def receive(self, data: bytes) -> None:
        time.sleep(len(data) * _SECONDS_A_BYTE)
        for payload in self._decoder.feed(data):
            self.send(frames.ACK)
            result = self.execute(payload[1], payload[2:]) if payload[0] == frames.TO_CHIP and payload[1:] else None
            response = frames.SYNTAX_ERROR
            if result is not None:
                response = frames.encode(bytes([frames.FROM_CHIP, payload[1] + 1]) + result)
            response, self._garbage = self._garbage or response, b""
            time.sleep((len(frames.ACK) + len(response)) * _SECONDS_A_BYTE)
            self.send(response)
