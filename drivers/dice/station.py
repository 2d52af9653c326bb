"""A base station, or one wired die, through pyserial."""

import time
from collections.abc import Callable

import serial

from ..link import Link, NoAnswer, Trouble
from ..observations import DieSeen, DieThrown, Noise, Observation
from . import wire

SILENCE_SECONDS = 3.5
"""Three missed heartbeats. It also outlasts the bootloader of an Arduino that opening the port has reset."""
QUERY_SECONDS = 0.5
NOISE_REPORT_SECONDS = 2.0
FLAT_MILLIVOLTS, FLAT_LITHIUM_MILLIVOLTS = 2800, 3500
"""A Pro Mini holds itself in reset below 2.7 V."""

_FLASH = "Flash it: make -C firmware flash-base, or flash-wired."


class Station(Link):
    device, title = "dice", "Dice"
    if_silent = _FLASH

    def __init__(
        self, port: str | None, emit: Callable[[Observation], None], repeats: wire.Repeats | None = None
    ) -> None:
        super().__init__(port, emit)
        self._repeats = repeats or wire.Repeats()
        self._moving_since: dict[str, float] = {}
        self._next_complaint = 0.0

    def serve(self, port: str) -> None:
        with serial.Serial(port, wire.BAUD, timeout=0.1, write_timeout=1, exclusive=True) as line:
            decoder, greeted, is_faulty = wire.Decoder(), False, False
            heard = next_query = time.monotonic()
            while not self.stopping.is_set():
                now, wants_query = time.monotonic(), not greeted
                if now - heard > SILENCE_SECONDS:
                    raise NoAnswer
                for message in decoder.feed(line.read(max(1, line.in_waiting))):
                    if isinstance(message, wire.Hello):
                        if message.version != wire.VERSION:
                            raise Trouble(
                                f"the firmware on {port} speaks format {message.version}, not {wire.VERSION}", _FLASH
                            )
                        # A base that has been reset says hello, and does not listen to its dice until it is asked.
                        greeted = wants_query = True
                    if isinstance(message, wire.Fault):
                        is_faulty = True
                        self.missing(
                            Trouble(
                                f"the {message.part} on {port} does not answer",
                                "Check its wiring, then plug it in again.",
                            )
                        )
                    # Before the greeting, noise is normal: it is the bootloader's.
                    if greeted:
                        if not is_faulty:
                            self.connected(port)
                        self._take(message)
                        heard = heard if isinstance(message, wire.Garbage) else now
                if wants_query and now >= next_query:
                    line.write(wire.encode(wire.Query()))
                    next_query = now + QUERY_SECONDS

    def _take(self, message: wire.Message | wire.Garbage) -> None:
        if isinstance(message, wire.Report):
            self._take_report(message)
        elif isinstance(message, wire.Garbage) and time.monotonic() >= self._next_complaint:
            self._next_complaint = time.monotonic() + NOISE_REPORT_SECONDS
            self.emit(
                Noise(self.device, "The dice sent a line that could not be read. If a throw is missing, throw again.")
            )

    def _take_report(self, report: wire.Report) -> None:
        if not self._repeats.is_new(report):
            return
        die, when, is_moving = report.die, time.monotonic() - report.age_ms / 1000, report.state == "M"
        began = self._moving_since.pop(die, 0)
        if is_moving:
            self._moving_since[die] = when
        volts = f"{report.millivolts / 1000:.1f} V" if report.millivolts else "not measured"
        is_flat = 0 < report.millivolts < (FLAT_LITHIUM_MILLIVOLTS if report.is_lithium else FLAT_MILLIVOLTS)
        self.emit(DieSeen(die, is_moving, None if is_moving else report.gravity, volts, is_flat))
        if report.state == "T":
            self.emit(DieThrown(die, report.gravity, report.millivolts, report.sides, began=began, landed=when))
