"""Keeps a double touch from answering a question that its player has not seen."""

from typing import Any

from kivy.uix.widget import Widget

from companion.table.table import Table

from .theme import GAP, px
from .widgets import Column

BOUNCE_SECONDS = 0.08
"""No finger touches twice as quickly as this on purpose."""


class TouchGuard(Column):
    """Notes which prompt was open when a touch began. The second half of a double touch keeps the first's."""

    def __init__(self, table: Table, *children: Widget) -> None:
        super().__init__(*children, gap=0)
        self.padding = [px(GAP), 0]
        self._table, self.seq = table, table.seq
        self._question, self._spot, self._may_repeat = self._asked(), "", False

    def on_touch_down(self, touch: Any) -> Any:
        if touch.is_double_tap or touch.is_triple_tap:
            self._may_repeat = touch.is_triple_tap or touch.double_tap_time >= BOUNCE_SECONDS
        else:
            self.seq, self._question, self._spot, self._may_repeat = self._table.seq, self._asked(), "", False
        return super().on_touch_down(touch)

    def seq_at(self, spot: str) -> int:
        """The same spot again, while the same player is asked the same thing, is meant twice."""
        is_meant = self._may_repeat and spot == self._spot and self._question == self._asked()
        self._spot = spot
        return self._table.seq if is_meant else self.seq

    def _asked(self) -> tuple[int, str] | None:
        prompt = self._table.prompt
        return (prompt.seat, prompt.key) if prompt else None
