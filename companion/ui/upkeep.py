"""What the app owes the box that it runs on: signs of life, and word of how an update went."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from kivy.clock import Clock

from companion.machine import services
from companion.machine.updates import Updates, running_version

from .dialogs import inform
from .widgets import attempt

T = TypeVar("T")
PROVEN_SECONDS = 10
"""An update that has been on the screen for this long has started."""


def keep_watchdog_fed() -> None:
    """From the screen's own loop, so that it starves if that hangs."""
    if seconds := services.watchdog_seconds():
        services.show_life()
        Clock.schedule_interval(lambda _: services.show_life(), seconds / 8)


def follow_update(home: Path) -> None:
    updates = Updates(home)

    def confirm(_: float) -> None:
        updates.confirm()
        inform("Updated", f"This is now Tableside {running_version()}.")

    if updates.is_on_trial():
        Clock.schedule_once(confirm, PROVEN_SECONDS)
    elif failed := updates.failed():
        inform("The update did not start", f"Version {failed} was tried twice. This is {running_version()} again.")
        updates.forget_failure()


def in_background(title: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
    """For work that may take minutes. Its dialog cannot be closed, and any failure is told as usual."""
    dialog = inform(title, "This can take a while.")
    dialog.is_held = True
    dialog.cross.update(action=None)

    def finish(outcome: Callable[[], object], _: float) -> None:
        dialog.is_held = False
        attempt(dialog.then(outcome))

    def fail(error: Exception) -> None:
        raise error

    def run() -> None:
        try:
            outcome: Callable[[], object] = partial(then, work())
        except Exception as error:
            outcome = partial(fail, error)
        Clock.schedule_once(partial(finish, outcome))

    threading.Thread(target=run, name="upkeep", daemon=True).start()
