"""A game's clock in the terminal. It speaks on standard error, so that the game's own output stays as it is."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from companion.table.table import Table

from .options import tell

_BELL = "\a"


class _Timekeeper:
    def __init__(self, table: Table) -> None:
        self._clock, self._players = table.clock, table.session.setup.players
        self._seat = 0
        self._alarm: threading.Timer | None = None

    def follow(self) -> None:
        """The terminal waits for a line, so the bell is left to a timer."""
        clock = self._clock
        clock.tick()
        self.silence()
        if clock.is_running:
            player = self._players[clock.seat - 1]
            if clock.seat != self._seat:
                tell(f"{player}'s clock: {clock.reading(clock.seat)}")
            if 0 < (left := clock.left(clock.seat)) < math.inf:
                self._alarm = threading.Timer(left, tell, [f"{_BELL}{player}'s time is up."])
                self._alarm.start()
        self._seat = clock.seat

    def silence(self) -> None:
        if self._alarm:
            self._alarm.cancel()


@contextmanager
def timed(table: Table) -> Iterator[None]:
    """The clock runs while the game is open here. A pause ends, since the terminal has no way to end one."""
    keeper = _Timekeeper(table)
    stop_listening = table.inputs.listen(lambda *_: keeper.follow())
    if table.clock.is_paused:
        table.clock.pause(is_paused=False)
    table.clock.start()
    try:
        keeper.follow()
        yield
    finally:
        keeper.silence()
        stop_listening()
        table.clock.stop()
