"""The app, with simulated devices."""

from contextlib import closing, suppress
from typing import Annotated

import typer

from companion.engine.errors import Problem
from companion.store import Store
from companion.store.database import home

from .screen import FULLSCREEN, SIZE, open_app


def demo(
    size: Annotated[str, typer.Option(metavar="WxH", help=SIZE)] = "800x620",
    fullscreen: Annotated[bool, typer.Option("--fullscreen", help=FULLSCREEN)] = False,
) -> None:
    """Open the app with a simulated reader, dice and camera, worked from a tray on the screen."""
    from companion.table.demo import simulated_table
    from companion.table.demo_sight import mark_areas

    # A store of its own keeps the pretend tags and games out of the players' real ones.
    with suppress(Problem), closing(Store(home() / "demo")) as store:  # the app itself tells what is wrong with a store
        mark_areas(store)
    with simulated_table() as table:
        nfc, dice, camera = (str(device.path) for device in (table.reader, table.dice, table.camera))
        open_app(home() / "demo", size, fullscreen, nfc, dice, camera, table)
