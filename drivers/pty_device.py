"""The far end of a serial cable, for simulators: a pty behind a path that stays the same."""

import os
import pty
import select
import threading
import tty
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import Self


class PtyDevice(ABC):
    def __init__(self, path: Path) -> None:
        self.path = path
        self._master: int | None = None
        self._lock = threading.RLock()
        self._unplugging = threading.Event()

    @abstractmethod
    def receive(self, data: bytes) -> None: ...

    def tick(self) -> None:  # noqa: B027
        """Called at least every 50 ms while plugged in."""

    @property
    def plugged(self) -> bool:
        return self._master is not None

    def plug(self) -> None:
        master, self._slave = pty.openpty()
        tty.setraw(self._slave)
        os.set_blocking(master, False)
        self._master = master
        self._unplugging.clear()
        self._thread = threading.Thread(target=self._run, args=(master,), name=type(self).__name__, daemon=True)
        self._thread.start()
        self.path.symlink_to(os.ttyname(self._slave))

    def unplug(self) -> None:
        if self._master is None:
            return
        self.path.unlink()
        self._unplugging.set()
        self._thread.join()
        with self._lock:
            os.close(self._master)
            os.close(self._slave)
            self._master = None

    def send(self, data: bytes) -> None:
        """Like a UART, it loses what nobody is there to take."""
        with self._lock, suppress(BlockingIOError):
            if self._master is not None:
                os.write(self._master, data)

    def _run(self, master: int) -> None:
        while not self._unplugging.is_set():
            # The host may flush the line between the select and the read.
            with suppress(BlockingIOError):
                if select.select([master], [], [], 0.05)[0]:
                    self.receive(os.read(master, 4096))
            self.tick()

    def __enter__(self) -> Self:
        self.plug()
        return self

    def __exit__(self, *exception: object) -> None:
        self.unplug()
