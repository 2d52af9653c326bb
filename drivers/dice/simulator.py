"""A base station and its dice, speaking the wire format on a pty."""

import random
import time
from pathlib import Path

from msgspec.structs import replace

from ..observations import Gravity
from ..pty_device import PtyDevice
from . import wire

BEAT_SECONDS = 1.0
SENSOR_NOISE = 40

# The accelerometer's axes as docs/dice.md has them mounted in a cube.
SIDE_UP: dict[int, Gravity] = {
    1: (0, 0, 1000),
    2: (1000, 0, 0),
    3: (0, 1000, 0),
    4: (0, -1000, 0),
    5: (-1000, 0, 0),
    6: (0, 0, -1000),
}
D20_EVEN_SIDE_UP: dict[int, Gravity] = {
    20: (0, 0, 1000),
    18: (745, -577, 333),
    16: (-873, 357, 333),
    14: (-333, -577, 745),
    12: (745, 577, 333),
    10: (127, 934, 333),
    8: (-333, 577, 745),
    6: (-873, -357, 333),
    4: (127, -934, 333),
    2: (667, 0, 745),
}
COCKED: Gravity = (570, 0, 820)


class SimulatedDice(PtyDevice):
    def __init__(self, path: Path, seed: int = 0) -> None:
        super().__init__(path)
        self._random = random.Random(seed)
        self._decoder = wire.Decoder()
        self._latest: dict[int, wire.Report] = {}
        self._next_beat = 0.0

    def plug(self) -> None:
        super().plug()
        self.send(b"\xf8\x00\x80\xfe")
        self.send(wire.encode(wire.Hello(wire.VERSION, "simulator")))

    def throw(self, die: int, side: int) -> None:
        self._move(die, "T", SIDE_UP[side])

    def throw_d20(self, die: int, side: int) -> None:
        x, y, z = D20_EVEN_SIDE_UP[21 - side if side % 2 else side]
        self._move(die, "T", (-x, -y, -z) if side % 2 else (x, y, z), 20)

    def throw_cocked(self, die: int) -> None:
        self._move(die, "T", COCKED)

    def nudge(self, die: int, side: int) -> None:
        self._move(die, "N", SIDE_UP[side])

    def repeat(self, die: int) -> None:
        """Send the die's last report again, as the radio does when an acknowledgement is lost."""
        self.send(wire.encode(self._latest[die]))

    def receive(self, data: bytes) -> None:
        for message in self._decoder.feed(data):
            if isinstance(message, wire.Query):
                with self._lock:
                    self.send(wire.encode(wire.Hello(wire.VERSION, "simulator")))
                    for last in self._latest.values():
                        self.send(wire.encode(replace(last, state="R")))

    def tick(self) -> None:
        if time.monotonic() >= self._next_beat:
            self._next_beat = time.monotonic() + BEAT_SECONDS
            self.send(wire.encode(wire.Beat()))

    def _move(self, die: int, ending: wire.State, gravity: Gravity, sides: int = 6) -> None:
        self._report(die, "M", (1400, -300, 250), sides)
        self._report(die, ending, gravity, sides)

    def _report(self, die: int, state: wire.State, gravity: Gravity, sides: int) -> None:
        x, y, z = (axis + self._random.randint(-SENSOR_NOISE, SENSOR_NOISE) for axis in gravity)
        with self._lock:
            seq = (self._latest[die].seq + 1) % 0x10000 if die in self._latest else 0
            self._latest[die] = wire.Report(f"{die:04X}", 1, seq, state, (x, y, z), 2950, sides)
            self.repeat(die)
