"""A figure slides, damage rises and a defeated card fades. It is only ever added to a picture that is already right."""

import time
from collections.abc import Callable
from typing import Any

from kivy.clock import Clock
from kivy.graphics import Canvas, PopMatrix, PushMatrix, Translate

SECONDS = 0.22


class Movements:
    def __init__(self) -> None:
        self._steps: list[Callable[[float], object]] = []
        self._began = 0.0
        self._ticking: Any = None

    @property
    def is_moving(self) -> bool:
        return bool(self._steps)

    def finish(self) -> None:
        """The next input never waits for one."""
        self._go_to(0)

    def slide(self, strokes: Canvas, x: float, y: float) -> Canvas:
        """From this far off, in pixels."""
        moving, shift = Canvas(), Translate(x, y)
        for instruction in (PushMatrix(), shift, strokes, PopMatrix()):
            moving.add(instruction)
        self._add(lambda left: setattr(shift, "xy", (x * left, y * left)))
        return moving

    def fade(self, strokes: Canvas) -> Canvas:
        fading = Canvas()
        fading.add(strokes)
        self._add(lambda left: setattr(fading, "opacity", left) if left else fading.clear())
        return fading

    def _add(self, step: Callable[[float], object]) -> None:
        self._steps.append(step)
        self._began = time.monotonic()
        self._ticking = self._ticking or Clock.schedule_interval(self._tick, 0)

    def _tick(self, _: float) -> None:
        self._go_to(max(0, 1 - (time.monotonic() - self._began) / SECONDS) ** 2)

    def _go_to(self, left: float) -> None:
        for step in self._steps:
            step(left)
        if not left and self._ticking:
            self._ticking.cancel()
            self._steps, self._ticking = [], None
