"""The script of a table whose cards are laid out under the camera."""

import time

from companion.ui.app import TablesideApp

from .probe import Steps, pause, report

_PATIENCE_SECONDS = 120


def wait_for_the_set_up(app: TablesideApp) -> Steps:
    """It reports how many lines the camera has played."""
    table, deadline = app.screen.table, time.monotonic() + _PATIENCE_SECONDS
    assert table
    while not table.seq and time.monotonic() < deadline:
        yield from pause(0.5)
    yield from pause(3)
    report(table.seq)
