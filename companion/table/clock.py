"""A game's clock. It charges the time to the seat whose turn it is, and has no say in the rules."""

import math
import time
from collections.abc import Callable
from typing import Any

from companion.engine.events import TurnBegan
from companion.engine.journal import lineage
from companion.engine.opening import told
from companion.engine.session import Session
from companion.store import Store
from companion.store.times import Times, keep_times, times_of

KEEP_EVERY = 15
"""Seconds, which is the most that a power cut can lose."""
_TURNS_KEPT = 8
"""An undo into one of these goes on with the time that it had left."""


def as_minutes(seconds: float) -> str:
    """Such as 4:05, or 1:02:03."""
    minutes, whole = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{whole:02}" if hours else f"{minutes}:{whole:02}"


class GameClock:
    """It stands still until whatever shows the game calls `start`. Without a `limit`, it does nothing at all."""

    def __init__(
        self, store: Store, game: int, session: Session[Any], now: Callable[[], float] = time.monotonic
    ) -> None:
        self.limit = session.setup.clock
        self.now = now
        self.seat = 0
        """Whose time it is: nobody's before the first turn, in the computer's turn, or after the end."""
        self._store, self._game, self._session = store, game, session
        self._times = times_of(store.profiles, game) if self.limit else Times()
        self._turn = self._turn_seat = self._head = 0
        self._is_shown = self._is_due = False
        self._counted = self._kept = 0.0
        self.follow()

    @property
    def is_paused(self) -> bool:
        return self._times.is_paused

    @property
    def is_running(self) -> bool:
        return bool(self.seat) and self._is_shown and not self.is_paused

    def start(self) -> None:
        self._count()
        self._is_shown = True

    def stop(self) -> None:
        """The game has been left, or something else is in front of it."""
        self._count()
        was_running, self._is_shown = self.is_running, False
        if was_running:
            self._keep()

    def pause(self, *, is_paused: bool) -> None:
        """The players' own pause, which outlasts a restart."""
        if self.limit:
            self._count()
            self._times.is_paused = is_paused
            self._keep()

    def tick(self) -> bool:
        """To be called about once a second. True, once, when a seat's time has run out."""
        self._count()
        if self.is_running and self._counted - self._kept >= KEEP_EVERY:
            self._keep()
        is_due, self._is_due = self._is_due, False
        return is_due

    def used(self, seat: int) -> float:
        """In the whole game."""
        self._count()
        return self._times.by_seat.get(seat, 0)

    def left(self, seat: int) -> float:
        """It goes below 0, and is infinite on a clock that only counts."""
        self._count()
        return self._left(seat)

    def reading(self, seat: int) -> str:
        """The time that is left, or with a + the time that is over. A clock that only counts gives the time used."""
        if (left := self.left(seat)) == math.inf:
            return as_minutes(math.floor(self.used(seat)))
        return as_minutes(math.ceil(left)) if left > -1 else f"+{as_minutes(math.floor(-left))}"

    def follow(self) -> None:
        """After each input. Undo gives no time back."""
        if not self.limit:
            return
        self._count()
        before, was_running = (self.seat, self._turn), self.is_running
        self._find_turn()
        seat = self._whose_turn()
        self.seat = 0 if seat in self._session.setup.computers else seat
        if was_running and before != (self.seat, self._turn):
            if not self._turn:
                self._times.by_turn.clear()
            self._keep()

    def _whose_turn(self) -> int:
        """A game with no `opening` may never announce a turn, and until it does, whoever is asked is timed."""
        if (prompt := self._session.match.prompt) is None:
            return 0
        return self._turn_seat or (0 if self._session.game.opening else prompt.seat)

    def _find_turn(self) -> None:
        known, self._head = self._head, self._session.last.head
        for entry in lineage(self._session.journal, self._head):
            if known and entry.seq == known:
                return
            if turns := told(entry.events, TurnBegan):
                self._turn, self._turn_seat = turns[-1]["number"], turns[-1]["seat"]
                return
        self._turn = self._turn_seat = 0

    def _left(self, seat: int) -> float:
        if not (self.limit and self.limit.seconds):
            return math.inf
        if self.limit.per == "game":
            return self.limit.seconds - self._times.by_seat.get(seat, 0)
        return self.limit.seconds - (self._times.by_turn.get(self._turn, 0) if seat == self.seat else 0)

    def _count(self) -> None:
        since, self._counted = self._counted, self.now()
        if self.is_running:
            times, passed, left = self._times, self._counted - since, self._left(self.seat)
            times.by_seat[self.seat] = times.by_seat.get(self.seat, 0) + passed
            times.by_turn[self._turn] = times.by_turn.get(self._turn, 0) + passed
            self._is_due |= left > 0 >= self._left(self.seat)

    def _keep(self) -> None:
        times, self._kept = self._times, self._counted
        times.by_turn = {turn: used for turn, used in times.by_turn.items() if abs(turn - self._turn) < _TURNS_KEPT}
        keep_times(self._store.profiles, self._game, times)
