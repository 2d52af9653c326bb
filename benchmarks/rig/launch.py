"""Starts the app, or the empty one that it is compared with, and watches it from outside."""

import os
import pickle
import queue
import re
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from companion.store.database import home

if TYPE_CHECKING:
    from .sensors import Sensors

_NO_SENSORS = ("--nfc", "off", "--dice", "off", "--camera", "off")
_ROOT = Path(__file__).parents[2]
_SILENCE_SECONDS = 1800


class AppFailed(Exception):
    pass


def environment() -> dict[str, str]:
    variables = {"SDL_VIDEODRIVER": "offscreen"} | os.environ
    # An installed app has its bytecode, as Kivy has.
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    # Whatever is touched, it finds no program to switch the machine off or print with, and no stick but its own.
    variables |= {"PATH": str(home()), "TABLESIDE_MEDIA": str(home() / "stick"), "PYTHONPATH": str(_ROOT)}
    variables["TABLESIDE_PHONES"] = "127.0.0.1:0"
    # Nor is it offered the models from their hub.
    variables["TABLESIDE_MODELS"] = str(resources.files("rapidocr") / "models")
    return variables | {"DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={home()}/no-bus"}


def faults() -> str:
    """What the app has logged, which is nothing unless a rule, a screen or a driver has failed."""
    log = home() / "tableside.log"
    return log.read_text() if log.exists() else ""


class Running:
    def __init__(self, module: str, arguments: Sequence[str], script: object, sensors: "Sensors | None") -> None:
        self._sensors, self._hand = sensors, ThreadPoolExecutor(1)
        self._orders: list[tuple[str, Future[None]]] = []
        self._reports: queue.Queue[Any] = queue.Queue()
        self._drawn = threading.Event()
        variables = environment() | (sensors.environment if sensors else {})
        self._began, self._first_frame = time.monotonic(), 0.0
        command, pipe = [sys.executable, "-m", f"benchmarks.rig.{module}", *arguments], subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=variables)
        assert self._process.stdin
        with self._process.stdin as to_app:
            pickle.dump(script, to_app)
        self._listener = threading.Thread(target=self._listen)
        self._listener.start()

    def _listen(self) -> None:
        assert self._process.stdout
        # A kill may cut the last message short.
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                kind, content = pickle.load(self._process.stdout)
                if kind == "drawn":
                    self._first_frame = content
                    self._drawn.set()
                elif kind == "report":
                    self._reports.put(content)
                else:
                    self._order(kind, content)
        self._drawn.set()
        self._reports.put(AppFailed)

    def _order(self, name: str, arguments: Sequence[object]) -> None:
        # A hand that has fallen behind goes straight to where the figures should be now.
        if self._orders and name == self._orders[-1][0] == "arrange":
            self._orders[-1][1].cancel()
        self._orders.append((name, self._hand.submit(getattr(self._sensors, name), *arguments)))

    def seconds_to_first_frame(self) -> float:
        if not (self._drawn.wait(_SILENCE_SECONDS) and self._first_frame):
            raise AppFailed(f"It drew nothing. {faults()}")
        return self._first_frame - self._began

    def report(self) -> Any:
        """Waits for the next thing that the script has to say."""
        if (content := self._reports.get(timeout=_SILENCE_SECONDS)) is AppFailed:
            raise AppFailed(f"It ended with status {self._process.wait()}. {faults()}")
        return content

    def processor_seconds(self) -> float:
        user, system = self._about("stat").rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def megabytes(self, peak: bool = False) -> float:
        return self._status("VmHWM" if peak else "VmRSS") * 1024 / 1e6

    def megabytes_of_data(self) -> float:
        """Without the libraries' code. The kernel may drop that at any time, which would hide a leak."""
        return self._status("RssAnon") * 1024 / 1e6

    def threads(self) -> int:
        return self._status("Threads")

    def descriptors(self) -> int:
        return len(list(Path(f"/proc/{self._process.pid}/fd").iterdir()))

    def _status(self, name: str) -> int:
        return int(re.findall(rf"{name}:\s*(\d+)", self._about("status"))[0])

    def _about(self, file: str) -> str:
        return Path(f"/proc/{self._process.pid}/{file}").read_text()

    def kill(self) -> list[Any]:
        """Returns the reports that were made but not yet read."""
        self._process.kill()
        self._process.wait()
        self._listener.join()
        self._hand.shutdown(cancel_futures=True)
        for _, order in self._orders:
            if not order.cancelled():
                order.result()
        return [each for each in self._reports.queue if each is not AppFailed]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()
        assert self._process.stdout
        self._process.stdout.close()


def the_app(script: str = "", *arguments: object, sensors: "Sensors | None" = None) -> Running:
    """`script` names a generator as MODULE:FUNCTION. It is given the app and these arguments, and a step each frame."""
    return Running("inside", sensors.options if sensors else _NO_SENSORS, (script, arguments), sensors)


def an_empty_app(script: str = "", *arguments: object) -> Running:
    return Running("empty", (), (script, arguments), None)
