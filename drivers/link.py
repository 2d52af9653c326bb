"""A thread that keeps one serial device connected, however often it is unplugged."""

import logging
import termios
import threading
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from . import ports
from .observations import Observation, Status

RETRY_SECONDS = 0.25
SEARCH_SECONDS = 1.0
PROBES_A_PLUG = 2
"""Opening a port resets an Arduino, so a port that holds something else is left alone until it is replugged."""

log = logging.getLogger(__name__)


class NoAnswer(Exception):
    """The port opens, but what is on it does not speak this device's protocol."""


class Link(ABC):
    device: str
    """Its name in observations."""
    title: str

    def __init__(self, port: str | None, emit: Callable[[Observation], None]) -> None:
        """With no port, the device is looked for. `emit` is called on the link's own thread."""
        self.port, self.emit = port, emit
        self.stopping = threading.Event()
        self.tried = threading.Event()
        """Set once the first attempt to connect has ended, either way."""
        self._status = Status(self.device, "off")
        self._probes: Counter[tuple[str, int]] = Counter()
        self._thread = threading.Thread(target=self._run, name=self.device, daemon=True)

    @abstractmethod
    def serve(self, port: str) -> None:
        """Open the port, call `connected` once the device answers, and report until told to stop."""

    def likely_ports(self) -> list[str]:
        return ports.usb_serial_ports()

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self.stopping.set()
        self._thread.join()

    def connected(self, port: str) -> None:
        self._report("connected", f"{self.title}: connected on {port}.")

    def _report(self, state: Literal["missing", "connected"], message: str) -> None:
        if state != self._status.state:
            self._status = Status(self.device, state, message)
            self.emit(self._status)
        self.tried.set()

    def _run(self) -> None:
        while not self.stopping.is_set():
            trouble = "none found"
            for port in [self.port] if self.port else self.likely_ports():
                trouble = self._attempt(port) or trouble
                if self._status.state == "connected":
                    break
            if self.stopping.is_set():
                return
            was_connected = self._status.state == "connected"
            self._report("missing", f"{self.title}: {'unplugged or silent' if was_connected else trouble}.")
            self.stopping.wait(RETRY_SECONDS if self.port else SEARCH_SECONDS)

    def _attempt(self, port: str) -> str | None:
        """Returns why the port did not serve, where that is worth telling."""
        try:
            plug = port, Path(port).stat().st_ctime_ns
            with ports.claim(port) as free:
                if not free or (not self.port and self._probes[plug] >= PROBES_A_PLUG):
                    return None if free else f"{port} is in use by another device"
                self._probes[plug] += 1
                self.serve(port)
        except FileNotFoundError:
            return f"there is no {port}"
        except NoAnswer:
            return f"nothing that Tableside knows answers on {port}"
        except (OSError, termios.error) as error:  # termios.error, raised on unplugging, is no OSError
            log.debug("%s on %s: %r", self.title, port, error)
            return f"cannot use {port} ({error.args[-1]})"
        finally:
            if self._status.state == "connected":
                self._probes.clear()
        return None
