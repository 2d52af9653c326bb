"""Moves Python's full garbage collections from the middle of a frame to the moments when the table is still.

Widgets are cycles, so those that a screen drops wait for a full collection, which takes several frames' time.
"""

import gc

from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.core.window import Window

from companion.machine.memory import give_back

STILL_SECONDS = 0.3
_DUE, _OVERDUE = 3, 30
"""The middle collections after which a full one is due, and after which a screen that never rests gets one."""


def collect_when_still() -> None:
    """Whatever is loaded by the first frame is left out of every collection, and they are switched on."""

    def collect(_: float) -> None:
        if gc.get_count()[2] >= _DUE and not EventLoop.touches:
            gc.collect()
            give_back()

    def wait_afresh(_: object) -> None:
        if not gc.isenabled():
            gc.freeze()
            gc.enable()
        later.cancel()
        later()

    later = Clock.create_trigger(collect, STILL_SECONDS)
    gc.set_threshold(*gc.get_threshold()[:2], _OVERDUE)
    Window.bind(on_flip=wait_afresh)
