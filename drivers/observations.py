"""What devices report. None of it means anything to a game yet."""

from typing import Literal

from msgspec import Struct

Gravity = tuple[int, int, int]
"""The accelerometer's reading at rest, in thousandths of g. The axis that points up reads +1000."""


class Status(Struct, frozen=True):
    device: str
    state: Literal["off", "missing", "connected"]
    message: str = ""
    name: str = ""
    """Which one of its kind."""
    fix: str = ""


class Noise(Struct, frozen=True):
    """Bytes arrived that could not be read, and were dropped."""

    device: str
    message: str


class TagTapped(Struct, frozen=True):
    uid: str
    """Upper-case hex, in the order that the tag sends it, as far as the reader lets that be known."""
    reader: str = ""
    seat: int | None = None
    """Whose reader it is, if it is one player's."""
    is_typed: bool = False
    """From a reader that acts as a keyboard, which may turn a UID round or give only a part."""

    @property
    def changes_each_time(self) -> bool:
        """ISO 14443-3 marks a random UID, as phones and bank cards give, by four bytes that begin 08."""
        return not self.is_typed and len(self.uid) == 8 and self.uid.startswith("08")


class DieThrown(Struct, frozen=True):
    die: str
    gravity: Gravity
    millivolts: int
    sides: int = 6
    side: int | None = None
    """From a die that works out for itself which side is up. It reports no gravity."""
    is_fudge: bool = False
    began: float = 0
    landed: float = 0
    """By `time.monotonic`, or 0 where that is not known."""


class DieSeen(Struct, frozen=True):
    """Any word from a die. It is never a throw."""

    die: str
    is_moving: bool
    gravity: Gravity | None
    battery: str
    is_flat: bool

    @property
    def message(self) -> str:
        return f"Die {self.die}: battery {self.battery}."


class PixelNearby(Struct, frozen=True):
    address: str
    name: str

    @property
    def message(self) -> str:
        return f"{self.name} is nearby."


class Change(Struct, frozen=True):
    """A figure placed (from no cell), moved, or removed (to none)."""

    base: int | None
    origin: str | None
    to: str | None

    def __str__(self) -> str:
        figure = f"Base {self.base}" if self.base else "A figure"
        if self.origin and self.to:
            return f"{figure} moved from {self.origin} to {self.to}."
        return f"{figure} was placed on {self.to}." if self.to else f"{figure} was removed from {self.origin}."


class BoardSeen(Struct, frozen=True):
    """The board with no hand over it, at first sight and whenever it differs from the last report."""

    board: str
    figures: dict[str, int | None]
    """The ring on each occupied cell, or None where no ring has been read."""
    changes: tuple[Change, ...] = ()

    @property
    def message(self) -> str:
        return " ".join(map(str, self.changes))


class MatLost(Struct, frozen=True):
    message: str


class SightedDie(Struct, frozen=True):
    number: int
    """Stays the same for as long as the die lies where it is."""
    kind: Literal["d6", "fudge"] | None
    face: int | None
    """None for what may be a die and could not be read."""


class DiceSeen(Struct, frozen=True):
    """The dice area has come to rest, with dice in it that are new, or better seen than before."""

    thrown: tuple[SightedDie, ...]
    """Those that were not there at the last rest."""
    cleared_up: tuple[SightedDie, ...] = ()
    """Those that were reported as unread, and can be read now."""
    began: float = 0
    landed: float = 0
    """By the frames' clock, which must be `time.monotonic` for a live camera, or 0 where that is not known."""


class CardSeen(Struct, frozen=True):
    """A card that has been played into the marked area, or that lies in a seat's."""

    name: str
    """Empty unless it is beyond doubt."""
    likely: tuple[str, ...] = ()
    """Where it is not: the look-alikes that it may be. With none, the card is unknown."""
    picture: bytes = b""
    """Of a card with no name: a JPEG of it, cut out and set straight."""
    x: float = 0.5
    y: float = 0.5
    """Its middle, as shares of the area: from its owner's left to right, and from the front to the back."""


class CardsLaid(Struct, frozen=True):
    """The cards in a seat's area with no hand over it, at first sight and whenever they differ from the last report."""

    seat: int
    cards: tuple[CardSeen, ...]
    area: tuple[float, ...] = ()
    """It differs once the area has been marked afresh."""

    @property
    def message(self) -> str:
        return f"Seat {self.seat} has {len(self.cards)} card{'' if len(self.cards) == 1 else 's'} in sight."


Observation = (
    Status
    | Noise
    | TagTapped
    | DieThrown
    | DieSeen
    | PixelNearby
    | BoardSeen
    | MatLost
    | DiceSeen
    | CardSeen
    | CardsLaid
)
