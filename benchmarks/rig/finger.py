"""A finger, as one more of Kivy's input providers, so that its touches take the way that real ones do."""

import itertools
import random
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from kivy.base import EventLoop
from kivy.core.window import Window
from kivy.input.motionevent import MotionEvent
from kivy.input.provider import MotionEventProvider
from kivy.uix.stencilview import StencilView
from kivy.uix.widget import Widget

from companion.ui.scene_view import SceneView

from .probe import Steps

Point = tuple[float, float]


class _Touch(MotionEvent):
    def depack(self, args: Point) -> None:
        self.sx, self.sy = args[0] / (Window.width - 1), args[1] / (Window.height - 1)
        self.profile = ["pos"]
        super().depack(args)


class Finger(MotionEventProvider):
    def __init__(self, chance: random.Random, lag: float = 0) -> None:
        """It lands, and lifts, at a random moment within `lag` seconds: a person does not keep time with the frames."""
        super().__init__("finger", "")
        self.on_event: Callable[[float], None] = lambda happened: None
        self._chance, self._lag, self._numbers = chance, lag, itertools.count()
        self._due: deque[tuple[float, str, _Touch, Point]] = deque()
        EventLoop.add_input_provider(self)

    def update(self, dispatch_fn: Callable[[str, Any], None]) -> None:
        if self._due and self._due[0][0] <= time.monotonic():
            happened, stage, touch, point = self._due.popleft()
            if stage != "begin":
                touch.move(point)
            if stage == "end":
                touch.update_time_end()
            self.on_event(happened)
            dispatch_fn(stage, touch)

    def touch(self, *way: Point) -> Steps:
        """With more than one point, it is a drag."""
        touch = _Touch("finger", next(self._numbers), way[0], is_touch=True, type_id="touch")
        for stage, point in (("begin", way[0]), *(("update", each) for each in way[1:]), ("end", way[-1])):
            self._due.append((time.monotonic() + self._chance.uniform(0, self._lag), stage, touch, point))
            while self._due:
                yield


def within_reach(widget: Widget, point: Point | None = None) -> Point | None:
    """Where in the window its middle is, or this point of it, unless that is scrolled out of sight."""
    x, y = widget.to_window(*(point or widget.center))
    holder = widget
    while (holder := holder.parent) not in (None, Window):
        if isinstance(holder, StencilView):
            left, bottom = holder.to_window(*holder.pos)
            if not (left < x < left + holder.width and bottom < y < bottom + holder.height):
                return None
    return x, y


def spots_in(view: SceneView) -> Iterator[tuple[str, Point | None]]:
    """A card is touched on its left, since its right edge may be a button."""
    for spot, (x, y, width, height) in view.targets():
        yield spot, within_reach(view, (x + min(width / 2, 30), y + height / 2))
