"""The time that each seat has taken in a game. It is kept beside the journal, which knows no clock."""

from msgspec import Struct

from .games import clock_of
from .profiles import DeviceProfiles


class Times(Struct):
    by_seat: dict[int, float] = {}
    """In seconds."""
    by_turn: dict[int, float] = {}
    """For the last few turns, by their numbers."""
    is_paused: bool = False


def times_of(profiles: DeviceProfiles, game: int) -> Times:
    return profiles.find(clock_of(game), Times)


def keep_times(profiles: DeviceProfiles, game: int, times: Times) -> None:
    profiles.keep(clock_of(game), times)
