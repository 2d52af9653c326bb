"""Typed lines and the devices' observations, in the order they come."""

import codecs
import io
import queue
import threading
from collections.abc import Callable, Iterator

from companion.engine.notation import MAX_LINE
from companion.store import Store
from companion.table.devices import OFF, Devices
from companion.table.table import Table
from drivers.observations import Observation

Inbox = queue.Queue[str | Observation | None]


def _as_windows_wrote_it(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows", _as_windows_wrote_it)


def typed_lines() -> Iterator[str]:
    """In the encodings of a sheet. `as_text` cannot serve, since each line is played before the next has come."""
    # Not sys.stdin: Python aborts at exit if another thread is still waiting on that.
    with open(0, "rb", closefd=False) as data:
        if not (start := data.peek()):
            return
        is_utf_16 = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        lines = io.TextIOWrapper(data, *(("utf-16", "replace") if is_utf_16 else ("utf-8-sig", "windows")))
        while line := lines.readline(MAX_LINE + 1):
            yield line
            while line and not line.endswith("\n"):
                line = lines.readline(MAX_LINE)


def listen(
    store: Store, nfc: str, dice: str, on_start: Callable[[], None], camera: str = OFF, table: Table | None = None
) -> Iterator[str | Observation]:
    """Lines and observations until the input ends. The camera follows the table's board."""
    inbox: Inbox = queue.Queue()
    # Lines are read only as fast as they are played, so a long file takes no more memory than a short one.
    room = threading.Semaphore(100)

    def read() -> None:
        try:
            for line in typed_lines():
                room.acquire()
                inbox.put(line)
        finally:
            inbox.put(None)

    devices = Devices(nfc, dice, inbox.put, store, camera)
    devices.start()
    try:
        devices.wait_for_named()
        on_start()
        threading.Thread(target=read, name="input", daemon=True).start()
        while True:
            if table:
                devices.watch(table.board(), table)
            if (item := inbox.get()) is None:
                break
            if isinstance(item, str):
                room.release()
            yield item
    finally:
        devices.stop()
