"""A reader that types, as the kernel's key events on a pty."""

from ..pty_device import PtyDevice
from .typing_reader import ENTER, EVENT, KEY, KEYS

_CODES = {letter: code for code, letter in KEYS.items()} | {"\n": ENTER}
_SCAN_CODE, _END_OF_REPORT = (4, 4, 0x70004), (0, 0, 0)


class SimulatedTypingReader(PtyDevice):
    def type(self, text: str) -> None:
        events = (
            each
            for letter in text
            for down in (1, 0)
            for each in (_SCAN_CODE, (KEY, _CODES[letter], down), _END_OF_REPORT)
        )
        self.send(b"".join(EVENT.pack(0, 0, *event) for event in events))

    def receive(self, data: bytes) -> None:
        """Only its lamps could be written to."""
