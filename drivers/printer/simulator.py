"""A receipt printer that reads ESC/POS and draws its paper: on the simulated USB bus, or behind any other line."""

from PIL import Image, ImageOps

from ..usb_simulator import UsbDevice
from . import escpos_job as job
from .receipt import Block, Line, draw

_LENGTHS = {b"\x1b@": 2, b"\x1bE": 3, b"\x1bt": 3, b"\x1bd": 3, b"\x1dV": 3, b"\x1dr": 3, b"\x10\x04": 3, b"\x1dv": 8}


class SimulatedPrinter(UsbDevice):
    ids, interface_class, endpoints = (0x0416, 0x5011), 7, ((0x03, 2), (0x84, 2))

    def __init__(self, dots: int = 384) -> None:
        self.dots, self.cuts = dots, 0
        self.printed: list[Block] = []
        self.blocks_left = 10**9
        """Until its paper runs out."""
        self.is_open = self.is_mute = False
        self._pending, self._text, self._is_bold = b"", "", False

    @property
    def text(self) -> str:
        return "\n".join(block.text for block in self.printed if isinstance(block, Line))

    def paper(self) -> Image.Image:
        return draw(self.printed, self.dots)

    def answers(self, data: bytes) -> list[bytes]:
        self._pending += data
        replies = []
        while command := self._next_command():
            self._pending = self._pending[len(command) :]
            replies.append(self._obey(command))
        return [] if self.is_mute else [*filter(None, replies)]

    def _next_command(self) -> bytes:
        data = self._pending
        if not data or data[0] >= 0x20 or data[0] == 0x0A:
            return data[:1]
        # A command that this printer does not know is a fault in whoever sent it.
        length = _LENGTHS[data[:2]] if len(data) > 1 else 2
        if data[:2] == b"\x1dv" and len(data) >= length:
            length += int.from_bytes(data[4:6], "little") * int.from_bytes(data[6:8], "little")
        return data[:length] if len(data) >= length else b""

    def _obey(self, command: bytes) -> bytes:
        is_empty = self.blocks_left <= 0
        if command == job.WHY_OFFLINE:
            return bytes([0x12 | (job.COVER_OPEN if self.is_open else 0) | (job.STOPPED_FOR_PAPER if is_empty else 0)])
        if command == job.PAPER_STATE:
            return bytes([0x12 | (job.NO_PAPER if is_empty else 0)])
        if is_empty or self.is_open:
            return b""
        if command == job.REPORT_WHEN_DONE:
            return b"\x00"
        if command[:2] == b"\x1dv":
            size = 8 * int.from_bytes(command[4:6], "little"), int.from_bytes(command[6:8], "little")
            self._print(ImageOps.invert(Image.frombytes("1", size, command[8:])))
        elif command == b"\n":
            self._print(Line(self._text, self._is_bold))
            self._text = ""
        elif len(command) == 1:
            self._text += command.decode("cp437")
        elif command[:2] == b"\x1bE":
            self._is_bold = bool(command[2])
        self.cuts += command[:2] == b"\x1dV"
        return b""

    def _print(self, block: Block) -> None:
        self.printed.append(block)
        self.blocks_left -= 1
