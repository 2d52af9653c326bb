"""Whether each game's log came out of the printer."""

import time

from benchmarks.rig.sensors import SerialPrinter

_PATIENCE_SECONDS = 120


def receipts_finding(port: SerialPrinter, games: int) -> tuple[str, bool]:
    """It waits for the last of them, so the app must still be running."""
    end = time.monotonic() + _PATIENCE_SECONDS
    while port.printer.cuts < games and time.monotonic() < end:
        time.sleep(0.1)
    return f"{port.printer.cuts} of {games} logs printed", port.printer.cuts == games
