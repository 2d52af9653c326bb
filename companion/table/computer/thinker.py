"""Thinks on a thread of its own, and leaves the interpreter to the table's thread whenever that wants it."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from ..inputs import InputQueue
from ..right_of_way import FRAME
from .thought import Thought

Job = Callable[[Callable[[], None]], Thought]
"""It is given what to call between two positions."""

_STRETCH, _BREATH = 0.0003, 0.00005
"""In seconds. A busy thread keeps Python's lock for 5 ms each time that another asks, which a frame does often."""


class _CalledOff(BaseException):
    """No fault, so nothing that catches faults may catch it."""


class Thinker:
    def __init__(self, inputs: InputQueue) -> None:
        self._inputs, self._is_called_off = inputs, threading.Event()

    def begin(self, job: Job, pace: float) -> None:
        """The thought reaches the table no sooner than `pace` seconds from now. The job before is called off."""
        self.call_off()
        self._is_called_off = threading.Event()
        threading.Thread(target=self._run, args=(job, pace, self._is_called_off), name="computer", daemon=True).start()

    def call_off(self) -> None:
        self._is_called_off.set()

    def _run(self, job: Job, pace: float, is_called_off: threading.Event) -> None:
        began = rested = time.monotonic()

        def breathe() -> None:
            nonlocal rested
            if is_called_off.is_set():
                raise _CalledOff
            if time.monotonic() - rested > _STRETCH:
                time.sleep(_BREATH)
                FRAME.wait()
                rested = time.monotonic()

        # The frame that shows the last move comes first.
        is_called_off.wait(pace / 4)
        with suppress(_CalledOff):
            thought = job(breathe)
            if not is_called_off.wait(max(0, began + pace - time.monotonic())):
                self._inputs.put(thought)
