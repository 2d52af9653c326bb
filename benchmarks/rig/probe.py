"""What runs inside a watched app. Until the first frame it loads nothing, so that it does not slow the start."""

import pickle
import pkgutil
import sys
import time
from collections.abc import Iterator

Steps = Iterator[None]
"""A script yields to let a frame pass."""


def tell(kind: str, content: object) -> None:
    sys.stdout.buffer.write(pickle.dumps((kind, content)))
    sys.stdout.buffer.flush()


def report(content: object) -> None:
    tell("report", content)


def order(name: str, *arguments: object) -> None:
    """For the hand that works the simulated devices."""
    tell(name, arguments)


def drawn_at() -> float:
    """When the frame's pixels are all there. The monotonic clock is the same in every process."""
    from kivy.graphics.opengl import glFinish

    glFinish()
    return time.monotonic()


def pause(seconds: float) -> Steps:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        yield


def hurry() -> None:
    """Frames follow each other as fast as they can be drawn. Garbage is collected as if the players paused to think."""
    from companion.ui import garbage, pace

    pace.EASY_SECONDS = pace.TOUCHED_SECONDS = 1 / 300
    garbage.OVERDUE = garbage.DUE


def attach() -> None:
    """To a window that has just been opened."""
    from kivy.app import App
    from kivy.base import ExceptionManager
    from kivy.clock import Clock
    from kivy.core.window import Window
    from kivy.graphics.opengl import glFinish

    def first_frame(_: object) -> None:
        if (app := App.get_running_app()) is None or app.root is None:
            return
        Window.unbind(on_flip=first_frame)
        tell("drawn", drawn_at())
        script, arguments = pickle.load(sys.stdin.buffer)
        if script:
            # A fault in a screen must end the run, not become a polite message.
            ExceptionManager.handlers.clear()
            steps = pkgutil.resolve_name(script)(app, *arguments)
            Clock.schedule_interval(lambda _: next(steps, False), 0)

    Window.bind(on_flip=first_frame)
    # A display makes each frame wait for its pixels. Off screen, Mesa would queue them up, at many megabytes each.
    Window.bind(on_flip=lambda _: glFinish())
