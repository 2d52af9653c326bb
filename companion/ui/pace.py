"""When the window's loop goes round: at an easy rate, but at once for news, and quickly while a finger is down.

Left to itself, Kivy reads the touches first and then sleeps until the next frame, so each is a whole frame late.
"""

import sys
import threading
import time
from typing import Any

from companion.table.right_of_way import FRAME

EASY_SECONDS, TOUCHED_SECONDS = 1 / 30, 1 / 120
_TURN_SECONDS = 0.001
"""How long a busy thread may keep Python's lock from another. The usual 5 ms is paid many times over in one frame."""

_has_news = threading.Event()


def wake() -> None:
    """From any thread, once it has left something on Kivy's clock."""
    _has_news.set()


def keep_pace(window: Any) -> None:
    """Kivy's own limit, `maxfps`, must be off."""
    from kivy.base import EventLoop

    read_touches, last = window.mainloop, time.monotonic()

    def wait_and_read_touches() -> None:
        nonlocal last
        seconds = TOUCHED_SECONDS if EventLoop.touches else EASY_SECONDS
        FRAME.release()
        _has_news.wait(max(0, last + seconds - time.monotonic()))
        _has_news.clear()
        FRAME.take()
        last = time.monotonic()
        read_touches()

    window.mainloop = wait_and_read_touches
    sys.setswitchinterval(_TURN_SECONDS)
