"""PN532 host frames: a length and a payload, each with its checksum."""

from collections.abc import Iterator

ACK = bytes.fromhex("0000ff00ff00")
SYNTAX_ERROR = bytes.fromhex("0000ff01ff7f8100")
WAKE_UP = b"\x55\x55" + bytes(14)
"""On its UART the chip sleeps until it sees a long preamble."""

TO_CHIP, FROM_CHIP = 0xD4, 0xD5
_START = b"\x00\xff"
_LONGEST = 265


def _checksum(data: bytes) -> bytes:
    return bytes([-sum(data) & 0xFF])


def encode(payload: bytes) -> bytes:
    if len(payload) < 255:
        length = bytes([len(payload)])
        header = length + _checksum(length)
    else:
        length = len(payload).to_bytes(2)
        header = b"\xff\xff" + length + _checksum(length)
    return b"\x00" + _START + header + payload + _checksum(payload) + b"\x00"


class Decoder:
    """Finds the payloads in a byte stream, passing over preambles, ACKs and damaged frames."""

    def __init__(self) -> None:
        self._buffer = b""

    def feed(self, data: bytes) -> Iterator[bytes]:
        self._buffer += data
        while (start := self._buffer.find(_START)) >= 0:
            self._buffer = self._buffer[start:]
            extended = self._buffer[2:4] == b"\xff\xff"
            body = 7 if extended else 4
            if len(self._buffer) < body:
                return
            header = self._buffer[4 if extended else 2 : body]
            length = int.from_bytes(header[:-1])
            if sum(header) & 0xFF or not 0 < length <= _LONGEST:
                self._buffer = self._buffer[2:]
                continue
            frame = self._buffer[body : body + length + 1]
            if len(frame) <= length:
                return
            intact = not sum(frame) & 0xFF
            self._buffer = self._buffer[body + length + 1 if intact else 2 :]
            if intact:
                yield frame[:-1]
        self._buffer = self._buffer[-1:]
