"""The sensors beside the mat, started and stopped together."""

from collections.abc import Callable

from msgspec import Raw

from calibration.mat import Mat
from companion.engine.boards import Board
from companion.store import Store
from drivers.camera.camera import Camera
from drivers.dice.station import Station
from drivers.link import Link
from drivers.nfc.reader import Reader
from drivers.observations import Observation

AUTO, OFF = "auto", "off"
FIRST_ATTEMPT_SECONDS = 5


class Devices:
    def __init__(self, nfc: str, dice: str, emit: Callable[[Observation], None], camera: str = OFF) -> None:
        """Each is a port, `auto` or `off`. `emit` is called from the devices' threads."""
        wanted: tuple[tuple[type[Link], str], ...] = ((Reader, nfc), (Station, dice))
        self.links = [link(None if port == AUTO else port, emit) for link, port in wanted if port.casefold() != OFF]
        self.camera: Camera | None = None
        self._camera_port, self._emit = camera, emit
        self._watched: object = None
        self._closing: list[Link] = []

    def start(self) -> None:
        for link in self.links:
            link.start()

    def watch(self, board: Board | None, store: Store, watcher: object = None) -> None:
        """The camera is open only while there is a board to follow. A new `watcher` gets a first report of its own."""
        if board is None or self._camera_port.casefold() == OFF:
            if self.camera:
                self.camera.stopping.set()
                self._closing.append(self.camera)
            self.camera = self._watched = None
            return
        profile = bytes(store.profiles.find(Camera.device, Raw))
        if (board, profile, watcher) == self._watched:
            return
        self._watched = board, profile, watcher
        if self.camera:
            self.camera.follow(Mat(board), profile)
        else:
            port = None if self._camera_port == AUTO else self._camera_port
            self.camera = Camera(port, self._emit, Mat(board), profile)
            self.camera.start()

    def wait_for_named(self) -> None:
        """So that a program that taps a card straight after the first line out is not too early."""
        for link in self.links:
            if link.port:
                link.tried.wait(FIRST_ATTEMPT_SECONDS)

    def stop(self) -> None:
        links = [*self.links, *self._closing, *filter(None, [self.camera])]
        for link in links:
            link.stopping.set()
        for link in links:
            link.stop()
