"""Where the server's thread meets the table's.

The table and its store belong to one thread. The server leaves jobs here, and that thread works through them when it
is woken. It also posts each change to the open pages, as plain data that they draw for themselves, so it never waits
for a phone.
"""

import logging
import math
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, Protocol, TypeVar

from companion.engine.errors import Problem
from companion.store import Store
from companion.table.inputs import Given, Input
from companion.table.table import Table, Update

from .codes import Role
from .seating import Seating, Stale
from .views import PhoneView, views_for

T = TypeVar("T")
log = logging.getLogger(__name__)


class Closed(Problem):
    def __init__(self) -> None:
        super().__init__("Phones have been switched off.")


class Mailbox(Protocol):
    role: Role

    def post(self, view: PhoneView | None) -> None:
        """Must not wait. None ends the page's connection."""


class Room(Protocol):
    """What holds the table: the touchscreen app, or `tableside serve`."""

    def wake(self) -> None:
        """From any thread: there is `work` to do."""

    def changed(self) -> None:
        """There is something to `publish`, once the room's own screen shows it."""

    def sit_at(self, table: Table) -> None:
        """The owner has started or resumed a game. The room has the desk `follow` it."""

    def played(self, updates: list[Update]) -> None:
        """A phone has changed the table."""


class Desk:
    def __init__(self, store: Store, room: Room) -> None:
        self.store, self.room = store, room
        self.seating: Seating | None = None
        self.mailboxes: set[Mailbox] = set()
        self._jobs: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._played: list[Update] = []
        self._is_closed = self._is_due = self._clock_runs = False
        self._stop_listening: Callable[[], None] = lambda: None

    def call(self, job: Callable[[], T]) -> Future[T]:
        """From any thread. All else is for the table's own."""
        outcome = Future[T]()
        self._jobs.append((job, outcome))
        if self._is_closed:
            raise Closed
        self.room.wake()
        return outcome

    def work(self, seconds: float = math.inf) -> None:
        """What is left after so long waits for the next waking, so that a burst of requests cannot hold up a frame."""
        deadline = time.monotonic() + seconds
        while self._jobs and not self._is_closed:
            job, outcome = self._jobs.popleft()
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(job())
                except Exception as error:
                    outcome.set_exception(error)
            played, self._played = self._played, []
            if played:
                self.room.played(played)
            if self._jobs and time.monotonic() >= deadline:
                self.room.wake()
                return

    def follow(self, table: Table | None) -> None:
        if table is (self.seating.table if self.seating else None):
            return
        self._stop_listening()
        self.seating, self._stop_listening = None, lambda: None
        if table:
            self.seating = Seating(table, self.change)
            self._stop_listening = table.inputs.listen(partial(self._hear, self.seating))
        self.change()

    def open_game(self) -> Seating:
        if self.seating is None:
            raise Stale("No game is open. Start one at the table, or on the owner's page.")
        return self.seating

    def _hear(self, seating: Seating, given: Input, updates: list[Update]) -> None:
        if not (isinstance(given, Given) and given.is_from_a_phone):
            seating.hear(updates)
        else:
            self._played += [update for update in updates if not update.refusal]

    def change(self) -> None:
        if self.mailboxes and not self._is_due:
            self._is_due = True
            self.room.changed()

    def follow_clock(self) -> None:
        """About once a second. A clock is started and paused with no input, so no listener hears of it."""
        is_running = bool(self.seating and self.seating.table.clock.is_running)
        if is_running != self._clock_runs:
            self._clock_runs = is_running
            self.change()

    def join(self, mailbox: Mailbox) -> None:
        mailbox.post(views_for(self.seating, [mailbox.role])[mailbox.role])
        self.mailboxes.add(mailbox)

    def publish(self) -> bool:
        """Whether the pages were given something to draw."""
        if not self._is_due:
            return False
        self._is_due = False
        # A copy, since the server's thread takes out those that have left.
        mailboxes = self.mailboxes.copy()
        try:
            views = views_for(self.seating, {mailbox.role for mailbox in mailboxes})
        except Exception:
            log.exception("The table could not be shown to the phones")
            self.send_away()
            return False
        for mailbox in mailboxes:
            mailbox.post(views[mailbox.role])
        return True

    def send_away(self) -> None:
        for mailbox in self.mailboxes.copy():
            mailbox.post(None)

    def close(self) -> None:
        self._is_closed = True
        self.send_away()
        self.mailboxes.clear()
        self.follow(None)
        while self._jobs:
            if (outcome := self._jobs.popleft()[1]).set_running_or_notify_cancel():
                outcome.set_exception(Closed())
