"""Dims an idle screen. A touch wakes it and does nothing else."""

from contextlib import suppress
from pathlib import Path

from kivy.clock import Clock
from kivy.uix.behaviors import FocusBehavior

from .drawing import Box, Drawn, fill

BACKLIGHTS = Path("/sys/class/backlight")


class Dimmer(Drawn):
    def __init__(self) -> None:
        super().__init__()
        self.is_dim = False
        self.seconds = 0.0
        """0 is never."""
        self._brightness: dict[Path, str] = {}

    def wake(self) -> None:
        Clock.unschedule(self._dim)
        if self.seconds:
            Clock.schedule_once(self._dim, self.seconds)
        self.update(is_dim=False)
        while self._brightness:
            lamp, level = self._brightness.popitem()
            with suppress(OSError):
                lamp.write_text(level)

    def _dim(self, _: float) -> None:
        self.update(is_dim=True)
        # An HDMI screen has no backlight to set, and the veil alone must do.
        for lamp in BACKLIGHTS.glob("*/brightness"):
            with suppress(OSError, ValueError):
                level = lamp.read_text()
                lamp.write_text(str(max(1, int(level) // 8)))
                self._brightness[lamp] = level

    def paint(self, box: Box) -> None:
        if self.is_dim:
            fill(box, (0, 0, 0, 0.7), 0)

    def touched(self, _: object, touch: object) -> bool:
        """For the window to call, since the keyboard lies above every widget of the app."""
        was_dim = self.is_dim
        self.wake()
        if was_dim:
            # Or its end would put the keyboard away.
            FocusBehavior.ignored_touch.append(touch)
        return was_dim
