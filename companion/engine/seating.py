"""What is agreed about the seats and has no part in the rules: their colours, and their time."""

import re
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from .errors import Problem
from .words import shorten

COLOURS = ("blue", "red", "green", "purple", "pink", "teal")
"""In the order of the palette's `SEATS`."""
MOST_SECONDS = 10 * 3600
_UNITS = {"s": 1, "m": 60, "min": 60, "h": 3600}


class TimeLimit(Struct, frozen=True):
    per: Literal["turn", "game"]
    seconds: int
    """With 0, the clock only counts."""

    def __str__(self) -> str:
        if not self.seconds:
            return "No limit"
        minutes, seconds = divmod(self.seconds, 60)
        parts = (f"{minutes} min" if minutes else "", f"{seconds} s" if seconds else "")
        return f"{' '.join(filter(None, parts))} a {self.per}"


def read_limit(text: str) -> TimeLimit:
    """From words such as `90s/turn`, `20m/game` or `count`."""
    typed = "".join(text.casefold().split())
    if typed == "count":
        return TimeLimit("game", 0)
    match = re.fullmatch(r"([0-9]{1,6})(s|min|m|h)/(turn|game)", typed)
    if not match:
        raise Problem(f"“{shorten(text)}” is no time. Write it like 90s/turn or 20m/game, or count for no limit.")
    if not 0 < (seconds := int(match[1]) * _UNITS[match[2]]) <= MOST_SECONDS:
        raise Problem(f"A clock runs for 1 second to {MOST_SECONDS // 3600} hours, not {shorten(text)}.")
    return TimeLimit("turn" if match[3] == "turn" else "game", seconds)


def is_named(player: str) -> bool:
    """False for one that is only called after its seat."""
    return not re.fullmatch(r"Player [0-9]+", player)


def share_colours(wishes: Sequence[str]) -> tuple[str, ...]:
    """A colour for each seat. Of two that wish for the same, the earlier has it; the rest take what is left."""
    granted = [wish if wish in COLOURS and wish not in wishes[:seat] else "" for seat, wish in enumerate(wishes)]
    for seat, colour in enumerate(granted):
        if not colour:
            usual = COLOURS[seat % len(COLOURS)]
            granted[seat] = next((each for each in (usual, *COLOURS) if each not in granted), usual)
    return tuple(granted)
