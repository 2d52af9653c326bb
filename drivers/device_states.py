"""Every device that has been heard of, and how it stands, gathered from observations."""

from .observations import DieSeen, DieThrown, Observation, PixelNearby, Status, TagTapped

MOST_DICE = 100


class DeviceStates:
    def __init__(self) -> None:
        self.statuses: dict[tuple[str, str], Status] = {}
        self.dice: dict[str, DieSeen] = {}
        self.throws: dict[str, DieThrown] = {}
        """Each die's last throw, until it moves again."""
        self.tags: dict[str, str] = {}
        """Each reader's last."""
        self.nearby: dict[str, str] = {}
        self._lost: list[tuple[str, str]] = []

    def take(self, observation: Observation) -> None:
        match observation:
            case Status(state="off"):
                self.statuses.pop((observation.device, observation.name), None)
            case Status():
                self._take_status(observation)
            case DieSeen() if observation.die in self.dice or len(self.dice) < MOST_DICE:
                self.dice[observation.die] = observation
                if observation.is_moving:
                    self.throws.pop(observation.die, None)
            case DieThrown() if observation.die in self.dice:
                self.throws[observation.die] = observation
            case TagTapped():
                self.tags[observation.reader] = observation.uid
            case PixelNearby() if len(self.nearby) < MOST_DICE:
                self.nearby[observation.address] = observation.name

    def is_new(self, status: Status) -> bool:
        """Whether its device has not been heard of. One that is back in another socket has."""
        is_back = status.state == "connected" and any(device == status.device for device, _ in self._lost)
        return (status.device, status.name) not in self.statuses and not is_back

    def _take_status(self, status: Status) -> None:
        key = status.device, status.name
        if status.state == "missing" and key in self.statuses and self.statuses[key].state == "connected":
            self._lost.append(key)
        elif status.state == "connected":
            # One that turns up in another socket is the one that went.
            gone = [each for each in self._lost if each == key or (each[0] == key[0] and key not in self.statuses)]
            for each in sorted(gone, key=lambda each: each != key)[:1]:
                self._lost.remove(each)
                self.statuses.pop(each, None)
        self.statuses[key] = status
        if (status.device, status.state) == ("dice", "missing"):
            self._forget_the_unheard(status.name)

    def _forget_the_unheard(self, lost: str) -> None:
        """A die has a connection under its own name, or is heard through a station."""
        connected = {each.name for each in self.of("dice") if each.state == "connected"}
        has_station = bool(connected - self.dice.keys())
        for die in [die for die in self.dice if die == lost or not (has_station or die in connected)]:
            del self.dice[die]
            self.throws.pop(die, None)

    def of(self, device: str) -> list[Status]:
        """Those that work come first."""
        found = (status for status in self.statuses.values() if status.device == device)
        return sorted(found, key=lambda status: status.state != "connected")
