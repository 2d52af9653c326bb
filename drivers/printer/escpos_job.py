"""Sends a receipt whole, or says what stopped it."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from ..link import Trouble
from .lines import PrinterLine

WHY_OFFLINE, PAPER_STATE, REPORT_WHEN_DONE = b"\x10\x04\x02", b"\x10\x04\x04", b"\x1dr\x01"
COVER_OPEN, STOPPED_FOR_PAPER, FAULT, NO_PAPER = 0x04, 0x20, 0x40, 0x60
ANSWER_SECONDS = 0.5
_BYTES_A_CHECK, _LAST_CHECKS = 2048, 10


def _is_status(byte: int) -> bool:
    return byte & 0x93 == 0x12


class _Job:
    def __init__(self, line: PrinterLine) -> None:
        self._line = line
        self.is_mute = self.is_done = False

    def write(self, data: bytes) -> None:
        while data:
            if not (taken := self._line.write(data)):
                raise TimeoutError
            data = data[taken:]

    def _ask(self, question: bytes) -> int:
        """0 from a printer that does not answer, which many cheap ones do not."""
        # Dots that happen to spell a question get answers too, which must not pass for this one's.
        while self._hear(0):
            pass
        self.write(question)
        deadline = time.monotonic() + ANSWER_SECONDS
        while (left := deadline - time.monotonic()) > 0:
            if statuses := [*filter(_is_status, self._hear(left))]:
                return statuses[-1]
            time.sleep(0.002)
        return 0

    def _hear(self, seconds: float) -> bytes:
        data = self._line.read(seconds)
        # A printer that was only slow with its first answer can be asked after all.
        self.is_mute &= not any(map(_is_status, data))
        self.is_done |= any(not byte & 0x90 for byte in data)
        return data

    def check(self) -> int:
        if self.is_mute:
            self._hear(0)
        offline = 0 if self.is_mute else self._ask(WHY_OFFLINE)
        if offline & COVER_OPEN:
            raise Trouble("the printer's cover is open", "Close it.")
        if offline & STOPPED_FOR_PAPER or (offline and self._ask(PAPER_STATE) & NO_PAPER):
            raise Trouble("the printer is out of paper", "Put in a new roll.")
        if offline & FAULT:
            raise Trouble("the printer reports a fault", "Clear its cutter, and switch it off and on.")
        return offline


def send(line: PrinterLine, pieces: Iterable[bytes], is_stopping: Callable[[], bool] = bool) -> None:
    job, unchecked = _Job(line), 0
    try:
        job.is_mute = not job.check()
        for piece in pieces:
            if is_stopping():
                raise Trouble("Tableside was closed while it was printing")
            job.write(piece)
            if (unchecked := unchecked + len(piece)) >= _BYTES_A_CHECK:
                unchecked = 0
                job.check()
        if not job.is_mute:
            # Status is answered at once, but this only when all before it is on paper.
            job.is_done = False
            job.write(REPORT_WHEN_DONE)
            for _ in range(_LAST_CHECKS):
                job.check()
                if job.is_done:
                    break
                time.sleep(ANSWER_SECONDS)
        line.finish()
    except TimeoutError:
        # A printer that has stopped fills up, and may still be able to say why.
        with suppress(OSError):
            job.check()
        raise Trouble("the printer has stopped taking data", "Check its paper and its cover.") from None
