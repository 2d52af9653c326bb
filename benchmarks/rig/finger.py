"""A finger whose touches are put into SDL's own queue, so that they take the whole way that real ones do."""

import random
import struct
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from kivy.base import EventLoop
from kivy.core.window import Window
from kivy.input.provider import MotionEventProvider
from kivy.uix.stencilview import StencilView
from kivy.uix.widget import Widget

from companion.ui.scene_view import SceneView

from . import sdl
from .probe import Steps

Point = tuple[float, float]

_MOTION, _DOWN, _UP = 0x400, 0x401, 0x402
_POINTER_EVENT = struct.Struct("I12xB3xii28x")
"""An SDL_Event of the mouse: its kind, its button, and its pixel from the top left."""
_LEFT = 1


class Finger(MotionEventProvider):
    """It is a provider only to have a turn just before Kivy's own, which makes touches of SDL's events."""

    def __init__(self, chance: random.Random, lag: float = 0) -> None:
        """It lands, and lifts, at a random moment within `lag` seconds: a person does not keep time with the frames."""
        super().__init__("finger", "")
        self.on_event: Callable[[float], None] = lambda happened: None
        self._chance, self._lag = chance, lag
        self._due: deque[tuple[float, int, Point]] = deque()
        EventLoop.input_providers.insert(0, self)

    def update(self, dispatch_fn: Callable[[str, Any], None]) -> None:
        if self._due and self._due[0][0] <= time.monotonic():
            happened, kind, (x, y) = self._due.popleft()
            width, height = Window.system_size
            pixel = round(x / (Window.width - 1) * (width - 1)), round((1 - y / (Window.height - 1)) * (height - 1))
            self.on_event(happened)
            sdl.push(_POINTER_EVENT.pack(kind, _LEFT, *pixel))
            # The window's own `mainloop` would first wait for the next frame.
            type(Window).mainloop(Window)

    def touch(self, *way: Point) -> Steps:
        """With more than one point, it is a drag."""
        for kind, point in ((_DOWN, way[0]), *((_MOTION, each) for each in way[1:]), (_UP, way[-1])):
            self._due.append((time.monotonic() + self._chance.uniform(0, self._lag), kind, point))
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
