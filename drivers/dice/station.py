"""A base station, or one wired die, through pyserial."""

import time
from collections.abc import Callable

import serial

from ..link import Link, NoAnswer
from ..observations import DieThrown, Noise, Observation
from . import wire

SILENCE_SECONDS = 3.5
"""Three missed heartbeats. It also outlasts the bootloader of an Arduino that opening the port has reset."""
QUERY_SECONDS = 0.5
NOISE_REPORT_SECONDS = 2.0


class Station(Link):
    device, title = "dice", "Dice"

    def __init__(self, port: str | None, emit: Callable[[Observation], None]) -> None:
        super().__init__(port, emit)
        self._repeats = wire.Repeats()
        self._next_complaint = 0.0

    def serve(self, port: str) -> None:
        with serial.Serial(port, wire.BAUD, timeout=0.1, write_timeout=1, exclusive=True) as line:
            decoder, greeted = wire.Decoder(), False
            heard = next_query = time.monotonic()
            while not self.stopping.is_set():
                now = time.monotonic()
                if now - heard > SILENCE_SECONDS:
                    raise NoAnswer
                if not greeted and now >= next_query:
                    line.write(wire.encode(wire.Query()))
                    next_query = now + QUERY_SECONDS
                for message in decoder.feed(line.read(max(1, line.in_waiting))):
                    if isinstance(message, wire.Hello):
                        if message.version != wire.VERSION:
                            raise OSError(f"its firmware speaks format {message.version}, not {wire.VERSION}")
                        greeted = True
                        self.connected(port)
                    # Before the greeting, noise is normal: it is the bootloader's.
                    if greeted:
                        self._take(message)
                        heard = heard if isinstance(message, wire.Garbage) else now

    def _take(self, message: wire.Message | wire.Garbage) -> None:
        if isinstance(message, wire.Report):
            if self._repeats.is_new(message) and message.state == "T":
                self.emit(DieThrown(message.die, message.gravity, message.millivolts, message.sides))
        elif isinstance(message, wire.Garbage) and time.monotonic() >= self._next_complaint:
            self._next_complaint = time.monotonic() + NOISE_REPORT_SECONDS
            self.emit(
                Noise(self.device, "The dice sent a line that could not be read. If a throw is missing, throw again.")
            )
