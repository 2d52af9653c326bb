"""While the screen is making a frame, work on other threads can wait, and leave the interpreter to it."""

import threading
import time

_LONGEST_SECONDS = 0.15
"""A screen that is busy for longer is doing more than a frame."""


class RightOfWay:
    def __init__(self) -> None:
        self._is_free, self._ends = threading.Event(), 0.0

    def take(self) -> None:
        self._ends = time.monotonic() + _LONGEST_SECONDS
        self._is_free.clear()

    def release(self) -> None:
        self._is_free.set()

    def wait(self) -> None:
        if not self._is_free.is_set():
            self._is_free.wait(max(0, self._ends - time.monotonic()))


FRAME = RightOfWay()
