"""The sensors beside the mat, started and stopped together."""

from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from os.path import realpath
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.boards import Board
from companion.engine.errors import Problem
from companion.store import Store
from drivers.camera.camera import Camera
from drivers.dice.station import Station
from drivers.dice.wire import Repeats
from drivers.finder import Finder, Plug
from drivers.link import Link
from drivers.observations import Observation, TagTapped
from drivers.plugs import plugs, reader_for

from .cameras import Cameras
from .dice_box import DiceBox

if TYPE_CHECKING:
    from drivers.dice.pixels import Pixels

AUTO, OFF, PIXELS = "auto", "off", "pixels"
FIRST_ATTEMPT_SECONDS = 5
_SEATS = "reader seats"


def _listed(option: str) -> list[str]:
    entries = (entry.strip() for entry in option.split(","))
    return [
        each.casefold() if each.casefold() in (AUTO, PIXELS) else each
        for each in entries
        if each.casefold() not in (OFF, "")
    ]


class _Printer(Struct):
    address: str = ""

    @property
    def port(self) -> str | None:
        kind, _, rest = self.address.partition(":")
        return rest.partition("@")[0] if kind.casefold() == "serial" else None


class _SparingThePrinter:
    """The plugs without a serial printer's, since it would print the bytes that it was probed with."""

    def __init__(self, plugs: Callable[[], Iterable[Plug]], store: Store) -> None:
        self._plugs, self._folder = plugs, store.folder
        self._port = store.profiles.find("printer", _Printer).port
        self._last: set[Plug] | None = None

    def __call__(self) -> list[Plug]:
        found = set(self._plugs())
        if self._last is not None and found - self._last:
            # The printer may have been chosen since the start. This thread needs a connection of its own.
            with suppress(Problem), closing(Store(self._folder)) as store:
                self._port = store.profiles.find("printer", _Printer).port
        self._last = found
        return [plug for plug in found if not (self._port and realpath(plug.port) == realpath(self._port))]


class Devices:
    def __init__(
        self, nfc: str, dice: str, emit: Callable[[Observation], None], store: Store, camera: str = OFF
    ) -> None:
        """`nfc` and `dice` are lists, parted by commas, of ports, `auto` or `off`. `emit` is called from any thread."""
        self.emit, self._store = emit, store
        self.cameras = Cameras(camera, self._seated, store)
        self.seats = store.profiles.find(_SEATS, dict[str, int])
        """Whose each reader is, by its name."""
        readers, stations, station = _listed(nfc), _listed(dice), partial(Station, repeats=Repeats())
        self.links: list[Link] = [self._named_reader(entry) for entry in readers if entry != AUTO]
        self.links += [station(port, self._seated) for port in stations if port not in (AUTO, PIXELS)]
        self.is_on = {"reader": bool(readers), "dice": bool(stations), "camera": self.cameras.is_on}
        self.hears_pixels = AUTO in stations or PIXELS in stations
        found = _SparingThePrinter(
            partial(plugs, AUTO in readers, station if AUTO in stations else None, [link.name for link in self.links]),
            store,
        )
        self.finder = Finder(found, self._seated) if AUTO in (*readers, *stations) else None
        self.pixels: Pixels | None = None

    def _named_reader(self, entry: str) -> Link:
        seat, equals, rest = entry.partition("=")
        is_seated = bool(equals) and seat.removeprefix("p").isdecimal()
        driver, port = reader_for(rest if is_seated else entry)
        if is_seated:
            self.seats[port] = int(seat.removeprefix("p"))
        return driver(port, self._seated)

    def _seated(self, observation: Observation) -> None:
        if isinstance(observation, TagTapped):
            observation = replace(observation, seat=self.seats.get(observation.reader))
        self.emit(observation)

    def give_reader(self, name: str, seat: int | None) -> None:
        """To one seat, or with None to everyone."""
        self.seats = {each: owner for each, owner in (self.seats | {name: seat}).items() if owner}
        self._store.profiles.keep(_SEATS, self.seats)

    def start(self) -> None:
        for link in self.links:
            link.start()
        if self.finder:
            self.finder.start()
        if self.hears_pixels:
            self.search_pixels(is_searching=False)

    def search_pixels(self, is_searching: bool) -> None:
        """It also takes up any change in which dice are paired. Bluetooth is left alone until there is a use for it."""
        if not self.hears_pixels:
            raise Problem("Pixels are switched off. Start Tableside with --dice auto or --dice pixels.")
        paired = DiceBox(self._store).paired()
        if self.pixels is None and (paired or is_searching):
            from drivers.dice.pixels import Pixels

            self.pixels = Pixels(paired, self._seated)
            self.pixels.is_searching = is_searching
            self.pixels.start()
        if self.pixels:
            self.pixels.paired, self.pixels.is_searching = paired, is_searching

    def watch(self, board: Board | None, watcher: object = None) -> None:
        """The camera is open only while there is a board to follow, or a table and an area marked for it to watch.

        A new `watcher` gets a first report of its own.
        """
        self.cameras.watch(board, watcher)

    @property
    def camera(self) -> Camera | None:
        return self.cameras.first

    def wait_for_named(self) -> None:
        """So that a program that taps a card straight after the first line out is not too early."""
        for link in self.links:
            link.tried.wait(FIRST_ATTEMPT_SECONDS)

    def running(self) -> "list[Link | Finder | Pixels]":
        return [*self.links, *(each for each in (self.finder, self.pixels, self.camera, self.cameras.second) if each)]

    def stop(self) -> None:
        running = [*self.running(), *self.cameras.closing]
        for each in running:
            each.stopping.set()
        self.cameras.stop()
        for each in running:
            each.stop()
