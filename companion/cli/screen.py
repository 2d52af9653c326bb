"""Opens the touchscreen app."""

import gc
import os
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from companion.engine.errors import Problem
from companion.machine.memory import share_one_heap
from companion.machine.services import showing_life, watchdog_seconds
from companion.store import Store
from companion.store.backups import restore, start_afresh
from companion.store.database import StoreLost, StoreProblem, is_read_only
from companion.store.lock import alone

if TYPE_CHECKING:
    from companion.table.demo import Demo

NFC = "Card readers: auto, off, or ports parted by commas."
DICE = "Dice: auto, off, pixels, or ports parted by commas."
CAMERA = "A camera's device, pi, a video, a folder of pictures, auto or off. Add ,dice=SOURCE for a second one."
SIZE = "The window's size in pixels."
FULLSCREEN = "Fill the screen, as it does with no desktop."
_NEWS = "TABLESIDE_NEWS"
"""Carries what came of a restore across the restart."""


def open_app(
    folder: Path, size: str, fullscreen: bool, nfc: str, dice: str, camera: str, demo: "Demo | None" = None
) -> None:
    from companion.ui.window import open_window

    share_one_heap()
    with ExitStack() as held:
        # A folder that cannot be written to is told of on the screen, below; a second app only in the terminal.
        if not is_read_only(folder):
            held.enter_context(alone(folder, "app"))
        # What loads now stays for good. Searching it for garbage would slow the start, and later drop frames.
        gc.disable()
        open_window(size, fullscreen, only_our_styles=True)
        from companion.ui.app import TablesideApp
        from companion.ui.garbage import collect_when_still
        from companion.ui.rescue import RescueApp

        collect_when_still()
        if watchdog_seconds():
            from companion.ui.upkeep import keep_watchdog_fed

            keep_watchdog_fed()
        try:
            with showing_life():
                store = Store(folder)
            with closing(store):
                app = TablesideApp(store, nfc, dice, demo, camera)
                app.news = os.environ.pop(_NEWS, "")
                app.run()
            backup, is_again, salvage = app.restoring, app.restoring is not None, app.is_salvaging
        except StoreProblem as problem:
            print(problem, file=sys.stderr)
            from companion.machine.updates import Updates

            if Updates(folder).is_on_trial():
                sys.exit(1)
            # An update that failed may have moved the store to its own format first.
            offers_backup = "restore" in str(problem).casefold() or bool(Updates(folder).failed())
            is_lost = isinstance(problem, StoreLost)
            (rescue := RescueApp(folder, str(problem), offers_backup, is_lost=is_lost)).run()
            backup, is_again, salvage = rescue.restoring, rescue.wants_retry, False
            if rescue.starts_afresh:
                start_afresh(folder)
            if not is_again:
                sys.exit(1)
        if backup:
            os.environ[_NEWS] = _restored(folder, backup, salvage=salvage)
    if is_again:
        # Kivy cannot open its window a second time in one process.
        os.execv(sys.executable, sys.orig_argv)


def _restored(folder: Path, backup: Path, *, salvage: bool) -> str:
    """A title and, on the next line, what came of it."""
    try:
        with showing_life():
            restore(folder, backup, salvage=salvage)
    except Problem as problem:
        print(problem, file=sys.stderr)
        return f"The backup was not restored\n{problem}"
    return f"Restored\nEverything is now as it was in {backup.name}."
