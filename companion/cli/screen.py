"""The commands that open the touchscreen app."""

import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from companion.store import Store
from companion.store.backups import restore
from companion.store.database import StoreProblem, home
from companion.store.lock import alone
from companion.table.devices import AUTO

from .options import Camera, Dice, Nfc, tell

if TYPE_CHECKING:
    from companion.ui.app import TablesideApp

Size = Annotated[str, typer.Option(metavar="WxH", help="The window's size in pixels.")]
Fullscreen = Annotated[bool, typer.Option("--fullscreen", help="Fill the screen, as it does with no desktop.")]


def touchscreen(
    context: typer.Context,
    nfc: Nfc = None,
    dice: Dice = None,
    camera: Camera = None,
    size: Size = "800x480",
    fullscreen: Fullscreen = False,
) -> None:
    """A referee for tabletop games. With no command, it opens the touchscreen app."""
    if context.invoked_subcommand is None:
        _run(home(), size, fullscreen, lambda app, store: app(store, nfc or AUTO, dice or AUTO, camera=camera or AUTO))


def _run(
    folder: Path, size: str, fullscreen: bool, make: "Callable[[type[TablesideApp], Store], TablesideApp]"
) -> None:
    from companion.ui.window import open_window

    with ExitStack() as held:
        # A folder that cannot be written to is told of on the screen, below; a second app only in the terminal.
        if os.access(folder, os.W_OK) or not folder.exists():
            held.enter_context(alone(folder, "app"))
        open_window(size, fullscreen)
        from companion.ui.app import TablesideApp
        from companion.ui.rescue import RescueApp

        try:
            with closing(Store(folder)) as store:
                (app := make(TablesideApp, store)).run()
            backup, is_again = app.restoring, app.restoring is not None
        except StoreProblem as problem:
            tell(str(problem))
            (rescue := RescueApp(folder, str(problem), offers_backup="restore" in str(problem))).run()
            backup, is_again = rescue.restoring, rescue.wants_retry
            if not is_again:
                raise typer.Exit(1) from None
        if backup:
            restore(folder, backup)
    if is_again:
        # Kivy cannot open its window a second time in one process.
        os.execv(sys.executable, sys.orig_argv)


def demo(size: Size = "800x620", fullscreen: Fullscreen = False) -> None:
    """Open the app with a simulated reader, dice and camera, worked from a tray on the screen."""
    from companion.table.demo import simulated_table

    # A store of its own keeps the pretend tags and games out of the players' real ones.
    with simulated_table() as table:
        nfc, dice, camera = (str(device.path) for device in (table.reader, table.dice, table.camera))
        _run(home() / "demo", size, fullscreen, lambda app, store: app(store, nfc, dice, table, camera))
