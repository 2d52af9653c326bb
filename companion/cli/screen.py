"""The commands that open the touchscreen app."""

from contextlib import closing
from typing import Annotated

import typer

from companion.store import Store
from companion.store.database import home
from companion.table.devices import AUTO

from .options import Camera, Dice, Nfc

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
        from companion.ui.window import open_window

        open_window(size, fullscreen)
        from companion.ui.app import TablesideApp

        with closing(Store()) as store:
            TablesideApp(store, nfc or AUTO, dice or AUTO, camera=camera or AUTO).run()


def demo(size: Size = "800x620", fullscreen: Fullscreen = False) -> None:
    """Open the app with a simulated reader, dice and camera, worked from a tray on the screen."""
    from companion.ui.window import open_window

    open_window(size, fullscreen)
    from companion.table.demo import simulated_table
    from companion.ui.app import TablesideApp

    # A store of its own keeps the pretend tags and games out of the players' real ones.
    with closing(Store(home() / "demo")) as store, simulated_table() as table:
        TablesideApp(store, str(table.reader.path), str(table.dice.path), table, str(table.camera.path)).run()
