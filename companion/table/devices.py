"""The sensors beside the mat, started and stopped together."""

from collections.abc import Callable

from drivers.dice.station import Station
from drivers.link import Link
from drivers.nfc.reader import Reader
from drivers.observations import Observation

AUTO, OFF = "auto", "off"
FIRST_ATTEMPT_SECONDS = 5


class Devices:
    def __init__(self, nfc: str, dice: str, emit: Callable[[Observation], None]) -> None:
        """Each is a port, `auto` or `off`. `emit` is called from the devices' threads."""
        wanted: tuple[tuple[type[Link], str], ...] = ((Reader, nfc), (Station, dice))
        self.links = [link(None if port == AUTO else port, emit) for link, port in wanted if port.casefold() != OFF]

    def start(self) -> None:
        for link in self.links:
            link.start()

    def wait_for_named(self) -> None:
        """So that a program that taps a card straight after the first line out is not too early."""
        for link in self.links:
            if link.port:
                link.tried.wait(FIRST_ATTEMPT_SECONDS)

    def stop(self) -> None:
        for link in self.links:
            link.stopping.set()
        for link in self.links:
            link.stop()
