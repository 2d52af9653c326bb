"""What is agreed about the seats and has no part in the rules: their colours, and their time."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

COLOURS = ("blue", "red", "green", "purple", "pink", "teal")
"""In the order of the palette's `SEATS`."""


class TimeLimit(Struct, frozen=True):
    per: Literal["turn", "game"]
    seconds: int

    def __str__(self) -> str:
        minutes, seconds = divmod(self.seconds, 60)
        parts = (f"{minutes} min" if minutes else "", f"{seconds} s" if seconds else "")
        return f"{' '.join(filter(None, parts))} a {self.per}"


def share_colours(wishes: Sequence[str]) -> tuple[str, ...]:
    """A colour for each seat. Of two that wish for the same, the earlier has it; the rest take what is left."""
    granted = [wish if wish in COLOURS and wish not in wishes[:seat] else "" for seat, wish in enumerate(wishes)]
    for seat, colour in enumerate(granted):
        if not colour:
            usual = COLOURS[seat % len(COLOURS)]
            granted[seat] = next((each for each in (usual, *COLOURS) if each not in granted), usual)
    return tuple(granted)
