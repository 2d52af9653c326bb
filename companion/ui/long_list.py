"""A scrolling grid of any length, at a cost that depends only on what is in sight."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from kivy.clock import Clock
from kivy.uix.relativelayout import RelativeLayout

from .drawing import Drawn
from .theme import GAP, px
from .widgets import Scroller

T = TypeVar("T")


class LongList(Scroller, Generic[T]):
    """Kivy's RecycleView lays out every row whenever its data changes, which a search does at each key."""

    def __init__(self, make: Callable[[T], Drawn], row_height: float, columns: int = 1, gap: float = GAP) -> None:
        super().__init__()
        self.items: Sequence[T] = ()
        self._make, self._columns, self._gap, self._pitch = make, columns, px(gap), px(row_height) + px(gap)
        self._shown: dict[int, Drawn] = {}
        self._sheet = RelativeLayout(size_hint_y=None)
        self.add_widget(self._sheet)
        self._refresh = Clock.create_trigger(self._lay_out, -1)
        self.bind(scroll_y=self._refresh, size=self._refresh)

    def show(self, items: Sequence[T], keep_place: bool = False) -> None:
        self.items = items
        self._sheet.clear_widgets()
        self._shown.clear()
        if not keep_place:
            self.scroll_y = 1
        self._refresh()

    def _lay_out(self, _: float) -> None:
        rows = -(-len(self.items) // self._columns)
        height = self._sheet.height = max(self.height, rows * self._pitch - self._gap)
        above = (1 - min(1, max(0, self.scroll_y))) * (height - self.height)
        first, last = int(above // self._pitch), int((above + self.height) // self._pitch)
        in_sight = range(first * self._columns, min(len(self.items), (last + 1) * self._columns))
        for index in self._shown.keys() - in_sight:
            self._sheet.remove_widget(self._shown.pop(index))
        stride = (self.width - px(7) + self._gap) / self._columns
        for index in in_sight:
            if index not in self._shown:
                self._shown[index] = self._make(self.items[index])
                self._sheet.add_widget(self._shown[index])
            row, column = divmod(index, self._columns)
            cell = self._shown[index]
            cell.size_hint, cell.size = (None, None), (round(stride - self._gap), self._pitch - self._gap)
            cell.pos = round(column * stride), height - (row + 1) * self._pitch + self._gap
