"""What devices report. None of it means anything to a game yet."""

from typing import Literal

from msgspec import Struct

Gravity = tuple[int, int, int]
"""The accelerometer's reading at rest, in thousandths of g. The axis that points up reads +1000."""


class Status(Struct, frozen=True):
    device: str
    state: Literal["off", "missing", "connected"]
    message: str = ""


class Noise(Struct, frozen=True):
    """Bytes arrived that could not be read, and were dropped."""

    device: str
    message: str


class TagTapped(Struct, frozen=True):
    uid: str
    """Upper-case hex, in the order that the tag sends it."""

    @property
    def changes_each_time(self) -> bool:
        """ISO 14443-3 marks a random UID, as phones and bank cards give, by four bytes that begin 08."""
        return len(self.uid) == 8 and self.uid.startswith("08")


class DieThrown(Struct, frozen=True):
    die: str
    gravity: Gravity
    millivolts: int


Observation = Status | Noise | TagTapped | DieThrown
