"""Joins the phones to the app. The web server is loaded only once they are switched on."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from kivy.clock import Clock
from msgspec.structs import replace

from companion.phones import codes
from companion.store import Store
from companion.table.updates import Update

from . import pace
from .widgets import attempt

if TYPE_CHECKING:
    from companion.phones.server import Server
    from companion.table.table import Table

_SECONDS_OF_A_FRAME = 0.012
"""What the phones' requests may take of one."""
_HEAD_START_SECONDS = 0.05
"""How long the box's next frame may wait for the pages. A movement's frames, one upon another, would starve them."""


class PhoneLink:
    def __init__(self, store: Store, sit_at: Callable[["Table"], None], played: Callable[[list[Update]], None]) -> None:
        """`sit_at` opens a game that the owner's page has chosen, and `played` shows what a phone has done."""
        self._store, self._sit_at, self._played = store, sit_at, played
        self._table: Table | None = None
        self.server: Server | None = None
        self._working, self._publishing = Clock.create_trigger(self._work), Clock.create_trigger(self._publish)

    @property
    def settings(self) -> codes.PhoneSettings:
        return codes.load(self._store.folder)

    def change_settings(self, **changes: Any) -> None:
        codes.keep(self._store.folder, replace(self.settings, **changes))

    def resume(self) -> None:
        if self.settings.is_on:
            attempt(self._start)

    def switch_on(self) -> None:
        self._start()
        self.change_settings(is_on=True)

    def switch_off(self) -> None:
        self.stop()
        self.change_settings(is_on=False)

    def _start(self) -> None:
        from companion.phones.desk import Desk
        from companion.phones.server import Server

        if self.server is None:
            self.server = Server(Desk(self._store, self), *codes.listening_place())
            self.server.desk.follow(self._table)
            Clock.schedule_interval(self._follow_clock, 1)

    def stop(self) -> None:
        server, self.server = self.server, None
        if server:
            Clock.unschedule(self._follow_clock)
            server.close()

    def follow(self, table: "Table | None") -> None:
        """A lesson, which has a store of its own, is for the touchscreen alone."""
        self._table = table if table and table.store is self._store else None
        if self.server:
            self.server.desk.follow(self._table)

    def wake(self) -> None:
        self._working()
        pace.wake()

    def changed(self) -> None:
        """Straight after the frame that is being made, so that a touch is not kept waiting for the phones."""
        self._publishing()
        pace.wake()

    def sit_at(self, table: "Table") -> None:
        self._sit_at(table)

    def played(self, updates: list[Update]) -> None:
        self._played(updates)

    def _follow_clock(self, _: float) -> None:
        if self.server:
            self.server.desk.follow_clock()

    def _work(self, _: float) -> None:
        if self.server:
            self.server.desk.work(_SECONDS_OF_A_FRAME)
            # Whoever answers on a phone is looking at it, so the pages come before the box's own frame.
            self._publish()

    def _publish(self, _: float = 0) -> None:
        if self.server and self.server.desk.publish():
            self.server.live.wait_until_drawn(_HEAD_START_SECONDS)
