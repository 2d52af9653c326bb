"""What the script inside the app asks a player's hands to do."""

from typing import Literal, NamedTuple


class LayCard(NamedTuple):
    name: str


class ThrowDice(NamedTuple):
    kind: Literal["d6", "fudge"]
    faces: list[int]


class OnThePhone(NamedTuple):
    line: str
    number: int
