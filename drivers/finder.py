"""Finds readers and dice as they are plugged in, any number of each, and gives each one a thread."""

import logging
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from .link import Link, NoAnswer, Trouble
from .observations import Observation, Status

LOOK_SECONDS = 0.5
PROBES_A_PLUG = 2
"""Opening a port resets an Arduino, so one that holds something else is left alone until it is plugged in again."""

log = logging.getLogger(__name__)

Emit = Callable[[Observation], None]
Driver = Callable[[str, Emit], Link]


@dataclass(frozen=True)
class Plug:
    port: str
    name: str
    """The same whenever the same socket is used."""
    plugging: int
    """Another number each time that it is plugged in."""
    drivers: Sequence[Driver]
    """All that it could be."""


class Finder:
    def __init__(self, plugs: Callable[[], Iterable[Plug]], emit: Emit) -> None:
        self._plugs, self._emit = plugs, emit
        self.stopping = threading.Event()
        self.tried = threading.Event()
        """Set once everything that was there at the start has answered or failed to."""
        self._threads: dict[Plug, threading.Thread] = {}
        self._links: dict[tuple[str, Driver], Link] = {}
        self._known: dict[str, Driver] = {}
        self._last_lost: Driver | None = None
        self._silences: Counter[Plug] = Counter()
        self._answered: set[Plug] = set()
        self._strangers: dict[Plug, Status] = {}
        self._thread = threading.Thread(target=self._run, name="finder", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self.stopping.set()
        self._thread.join()

    def _run(self) -> None:
        while not self.stopping.is_set():
            try:
                plugs = set(self._plugs())
            except OSError as error:
                # Something was pulled out just as it was being listed.
                log.debug("Listing devices: %r", error)
                self.stopping.wait(LOOK_SECONDS)
                continue
            self._threads = {plug: thread for plug, thread in self._threads.items() if thread.is_alive()}
            self._forget(plugs)
            for plug in plugs:
                is_busy = any(each.port == plug.port for each in self._threads)
                if not is_busy and self._silences[plug] < PROBES_A_PLUG:
                    self._threads[plug] = threading.Thread(
                        target=self._probe, args=(plug,), name=plug.port, daemon=True
                    )
                    self._threads[plug].start()
            if all(
                plug in self._strangers or any(link.tried.is_set() for link in self._links_of(plug)) for plug in plugs
            ):
                self.tried.set()
            self.stopping.wait(LOOK_SECONDS)
        for thread in self._threads.values():
            thread.join()

    def _forget(self, plugs: set[Plug]) -> None:
        for plug in {*self._silences, *self._answered, *self._strangers} - plugs - self._threads.keys():
            del self._silences[plug]
            self._answered.discard(plug)
            self._is_no_stranger(plug)

    def _links_of(self, plug: Plug) -> list[Link]:
        return [link for driver in plug.drivers if (link := self._links.get((plug.name, driver)))]

    def _probe(self, plug: Plug) -> None:
        # A wrong guess costs seconds, so what was in this socket comes first, and then what went missing last.
        known = self._known.get(plug.name)
        drivers = sorted(plug.drivers, key=lambda driver: (driver is not known, driver is not self._last_lost))
        for driver in drivers[: 1 if plug in self._answered else None]:
            link = self._links.get((plug.name, driver)) or driver(plug.port, self._emit_for(plug.name))
            link.name, link.stopping, self._links[plug.name, driver] = plug.name, self.stopping, link
            told = link.status
            trouble = link.attempt(plug.port)
            if trouble is None or link.status is not told:
                self._known[plug.name] = self._last_lost = driver
                self._answered.add(plug)
                return
            if isinstance(trouble, Trouble) or self.stopping.is_set():
                break
        if trouble and not self.stopping.is_set():
            self._silences[plug] += isinstance(trouble, NoAnswer) and plug not in self._answered
            self._is_stranger(plug, trouble)

    def _emit_for(self, name: str) -> Emit:
        def emit(observation: Observation) -> None:
            if isinstance(observation, Status):
                for plug in [plug for plug in list(self._strangers) if plug.name == name]:
                    self._is_no_stranger(plug)
            self._emit(observation)

        return emit

    def _is_stranger(self, plug: Plug, trouble: Trouble | NoAnswer) -> None:
        if isinstance(trouble, NoAnswer):
            fixes = (f"{link.title}? {link.if_silent}" for link in self._links_of(plug))
            trouble = Trouble(f"nothing that Tableside knows answers on {plug.port}", " ".join(fixes))
        status = Status("unusable", "missing", f"{plug.name}: {trouble.cause}.", plug.name, trouble.fix)
        if self._strangers.get(plug) != status:
            self._strangers[plug] = status
            self._emit(status)

    def _is_no_stranger(self, plug: Plug) -> None:
        if self._strangers.pop(plug, None):
            self._emit(Status("unusable", "off", name=plug.name))
