"""Moves Python's full garbage collections from the middle of a frame to the moments when the table is still.

Widgets are cycles, so those that a screen drops wait for a full collection, which takes several frames' time.
"""

import gc
import sys
from collections.abc import Callable

from kivy.app import App
from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.core.window import Window

from companion.machine.memory import give_back

STILL_SECONDS = 0.5
"""Any sooner, and it meets the second touch of a quick player's action."""
DUE, OVERDUE = 40_000, 800_000
"""The growth in blocks of memory after which a collection is due, and after which a screen that never rests gets one.

Python's own count would make one due after any busy spell, though that has left nothing behind.
"""
_A_LIBRARY = 50
"""In modules."""
_WITH_NO_FRAME = 300
"""The middle collections after which Python makes a full one of its own accord."""


class Collector:
    def __init__(self, game_in_play: Callable[[], object] = lambda: None) -> None:
        self._modules = self._blocks = 0
        self._game_in_play = game_in_play
        self._game_left_out: object = None

    def leave_out_all_so_far(self) -> None:
        self._game_left_out = self._game_in_play()
        self._modules, self._blocks = len(sys.modules), sys.getallocatedblocks()
        gc.freeze()

    def while_still(self) -> None:
        has_game_gone = self._game_left_out not in (None, self._game_in_play())
        if has_game_gone or len(sys.modules) >= self._modules + _A_LIBRARY:
            # Some of what was left out the last time was a screen that has since been closed.
            self._game_left_out = None
            gc.unfreeze()
            self._collect()
            self.leave_out_all_so_far()
        elif self._growth() >= DUE:
            self._collect()
        else:
            # What the camera has freed is no garbage of Python's.
            give_back()

    def after_a_frame(self) -> None:
        if self._growth() >= OVERDUE:
            self._collect()

    def _growth(self) -> int:
        now = sys.getallocatedblocks()
        self._blocks = min(self._blocks, now)
        return now - self._blocks

    def _collect(self) -> None:
        gc.collect()
        give_back()
        self._blocks = sys.getallocatedblocks()


def if_nothing_has_come(work: Callable[[], None]) -> None:
    """At the end of this round of the loop. An input may be what began it, and is taken only after the clock's turn."""

    def unless_busy(_: float) -> None:
        if not (EventLoop.touches or Window.canvas.needs_redraw):
            work()

    Clock.schedule_once(unless_busy, -1)


def _table_in_play() -> object:
    screens = getattr(App.get_running_app(), "screens", ())
    return next((screen.table for screen in screens if screen.table), None)


def collect_when_still() -> None:
    """They are switched on at the first frame. What it loaded is left out of them, and so is each later library."""
    collector = Collector(_table_in_play)

    def wait_afresh(_: object) -> None:
        if not gc.isenabled():
            collector.leave_out_all_so_far()
            gc.enable()
        collector.after_a_frame()
        later.cancel()
        later()

    later = Clock.create_trigger(lambda _: if_nothing_has_come(collector.while_still), STILL_SECONDS)
    gc.set_threshold(*gc.get_threshold()[:2], _WITH_NO_FRAME)
    Window.bind(on_flip=wait_afresh)
