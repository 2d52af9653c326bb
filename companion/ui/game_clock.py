"""A game's clock on the screen. Touching it pauses it."""

from kivy.clock import Clock
from kivy.uix.widget import Widget

from companion.table.table import Table

from .drawing import Box, fill, write
from .icons import paint_icon
from .theme import BACKGROUND, BAD, INK, MEDIUM, MUTED, PANEL, SEATS, TARGET, Colour
from .widgets import Action, Touchable, attempt

_LOOK_EVERY = 0.5
_RINGS = (0, 0.3, 0.6)
"""Seconds. Three tones, since one is the answer to a scan."""


class ClockFace(Touchable):
    def __init__(self, action: Action) -> None:
        super().__init__(action, 100, TARGET)
        self.text, self.icon, self.is_over = "", "timer-outline", False
        self.shade: Colour = MUTED

    def paint(self, box: Box) -> None:
        fill(box.inset(0, 5), self.surface(BAD if self.is_over else PANEL), 19)
        icon, digits = box.inset(6, 0).cut_left(24)
        paint_icon(self.icon, icon, 22, BACKGROUND if self.is_over else self.shade)
        write(self.text, digits, MEDIUM, BACKGROUND if self.is_over else INK, bold=True, align="center")


class ScreenClock:
    """It runs from the first showing of its game until `leave`. A game with no clock costs nothing."""

    def __init__(self, table: Table, ring: Action) -> None:
        self._table, self._clock, self._ring = table, table.clock, ring
        self._face: ClockFace | None = None
        self._ticking = Clock.create_trigger(lambda _: attempt(self._tick), _LOOK_EVERY, interval=True)
        if self._clock.limit:
            table.inputs.listen(lambda *_: self._show())

    def widgets(self) -> list[Widget]:
        if not self._clock.limit:
            return []
        self._face = ClockFace(self._pause)
        self._clock.start()
        self._ticking()
        self._show()
        return [self._face]

    def leave(self) -> None:
        self._ticking.cancel()
        attempt(self._clock.stop)

    def _pause(self) -> None:
        self._clock.pause(is_paused=not self._clock.is_paused)
        self._show()

    def _tick(self) -> None:
        if self._clock.tick():
            for delay in _RINGS:
                Clock.schedule_once(lambda _: self._ring(), delay)
        self._show()

    def _show(self) -> None:
        clock, seat = self._clock, self._clock.seat
        if self._face is None:
            return
        is_over = bool(seat) and clock.left(seat) <= 0
        icon = "pause" if clock.is_paused else "alarm" if is_over else "timer-outline"
        shade = SEATS[self._table.session.setup.colour_numbers[seat - 1]] if seat else MUTED
        self._face.update(text=clock.reading(seat) if seat else "–:––", icon=icon, shade=shade, is_over=is_over)
