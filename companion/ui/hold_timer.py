"""Tells a hold from a touch."""

from collections.abc import Callable

from kivy.clock import Clock

HOLD_SECONDS = 0.55
_STEPS = 8


class HoldTimer:
    """It counts in steps, one to a frame at most. One slow frame would else turn a touch that has ended into a hold."""

    def __init__(self, when_held: Callable[[], object], seconds: float = HOLD_SECONDS) -> None:
        self.share = 0.0
        self.on_step: Callable[[], object] = lambda: None
        self._when_held = when_held
        self._ticking = Clock.create_trigger(self._step, seconds / _STEPS, interval=True)

    def start(self) -> None:
        self.cancel()
        self._ticking()

    def cancel(self) -> None:
        self._ticking.cancel()
        self.share = 0

    def _step(self, _: float) -> None:
        self.share += 1 / _STEPS
        self.on_step()
        if self.share >= 1:
            self._ticking.cancel()
            self._when_held()
