"""One device on one port, and a thread that keeps it connected, however often it is unplugged."""

import errno
import logging
import termios
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal

from . import ports
from .observations import Observation, Status

RETRY_SECONDS = 0.25
SEARCH_SECONDS = 1.0

log = logging.getLogger(__name__)


class Trouble(Exception):
    """Why a device does not work, and what would mend it."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause)
        self.cause, self.fix = cause, fix


class NoAnswer(Exception):
    """The port opens, but what is on it does not speak this device's protocol."""


class Link(ABC):
    device: str
    """Its kind, in observations."""
    title: str
    group = "dialout"
    """Who may open its port."""
    if_silent = ""
    """The likely fix when nothing answers."""

    def __init__(self, port: str | None, emit: Callable[[Observation], None]) -> None:
        """With no port, the first of `likely_ports` that answers is used. `emit` is called on the link's thread."""
        self.port, self.emit = port, emit
        self.name = port or ""
        """What tells it from others of its kind, and stays the same when it is plugged in again."""
        self.stopping = threading.Event()
        self.tried = threading.Event()
        """Set once the first attempt to connect has ended, either way."""
        self.status = Status(self.device, "off")
        self._thread = threading.Thread(target=self._run, name=self.device, daemon=True)

    @abstractmethod
    def serve(self, port: str) -> None:
        """Open the port, call `connected` once the device answers, and report until told to stop."""

    def likely_ports(self) -> list[str]:
        return []

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self.stopping.set()
        self._thread.join()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def connected(self, port: str) -> None:
        self._report("connected", f"{self.title}: connected on {port}.")

    def attempt(self, port: str) -> Trouble | NoAnswer | None:
        """Serves for as long as the device lasts. If it never answered, returns why."""
        trouble: Trouble | NoAnswer = NoAnswer()
        try:
            with ports.claim(port) as free:
                if not free:
                    return Trouble(f"{port} is in use by another device")
                self.serve(port)
        except (Trouble, NoAnswer) as error:
            trouble = error
        except (OSError, termios.error) as error:  # termios.error, raised on unplugging, is no OSError
            log.debug("%s on %s: %r", self.title, port, error)
            trouble = self.explain(port, error)
        except Exception as error:
            # The thread must outlive a fault, or the device would be gone until a restart.
            log.exception("%s failed", self.title)
            trouble = Trouble(f"{type(error).__name__} while reading {port}")
        if self.status.state != "connected":
            return trouble
        if not self.stopping.is_set():
            self.missing(Trouble("unplugged or silent", "Check its cable. It is taken up again by itself."))
        return None

    def explain(self, port: str, error: Exception) -> Trouble:
        number = error.args[0] if error.args else None
        if number == errno.ENOENT:
            return Trouble(f"there is no {port}")
        if number in (errno.EACCES, errno.EPERM):
            fix = f"Run “sudo usermod -aG {self.group} $USER”, and log in again."
            return Trouble(f"this user may not open {port}", fix)
        if number in (errno.EBUSY, errno.EAGAIN):
            return Trouble(f"another program is using {port}", "Close it. It may be another Tableside.")
        return Trouble(f"cannot use {port} ({error.args[-1] if error.args else error})")

    def missing(self, trouble: Trouble) -> None:
        self._report("missing", f"{self.title}: {trouble.cause}.", trouble.fix)

    def _report(self, state: Literal["missing", "connected"], message: str, fix: str = "") -> None:
        # A device that stays away is told of once, unless there comes to be something new to do about it.
        if state != self.status.state or fix not in ("", self.status.fix, self.if_silent):
            self.status = Status(self.device, state, message, self.name, fix)
            self.emit(self.status)
        self.tried.set()

    def _run(self) -> None:
        while not self.stopping.is_set():
            troubles: list[Trouble] = []
            for port in [self.port] if self.port else self.likely_ports():
                if isinstance(trouble := self.attempt(port), NoAnswer):
                    trouble = Trouble(f"nothing that Tableside knows answers on {port}", self.if_silent)
                if trouble is None:
                    break
                troubles.append(trouble)
            else:
                if not self.stopping.is_set():
                    # The likeliest port's is the one to mend.
                    self.missing(troubles[0] if troubles else Trouble("none found"))
            self.stopping.wait(RETRY_SECONDS if self.port else SEARCH_SECONDS)
