"""Moves Python's full garbage collections from the middle of a frame to the moments when the table is still.

Widgets are cycles, so those that a screen drops wait for a full collection, which takes several frames' time.
"""

import gc
import sys

from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.core.window import Window

from companion.machine.memory import give_back

STILL_SECONDS = 0.3
_DUE, _OVERDUE = 3, 30
"""The middle collections after which a full one is due, and after which a screen that never rests gets one."""
_A_LIBRARY = 50
"""In modules."""


def collect_when_still() -> None:
    """They are switched on at the first frame. What it loaded is left out of them, and so is each later library."""

    modules = 0

    def leave_out_all_so_far() -> None:
        nonlocal modules
        modules = len(sys.modules)
        gc.freeze()

    def collect(_: float) -> None:
        has_loaded_much = len(sys.modules) >= modules + _A_LIBRARY
        if (gc.get_count()[2] >= _DUE or has_loaded_much) and not EventLoop.touches:
            gc.collect()
            give_back()
            if has_loaded_much:
                leave_out_all_so_far()

    def wait_afresh(_: object) -> None:
        if not gc.isenabled():
            leave_out_all_so_far()
            gc.enable()
        later.cancel()
        later()

    later = Clock.create_trigger(collect, STILL_SECONDS)
    gc.set_threshold(*gc.get_threshold()[:2], _OVERDUE)
    Window.bind(on_flip=wait_afresh)
