"""What rules are handed: the state, what was agreed before the game, and somewhere to say what happens."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Generic, Literal, TypeVar

import msgspec
from msgspec import Struct

from .abilities.records import Records
from .cards import Catalog, Deck
from .events import DrawAgreed, Event
from .seating import COLOURS, TimeLimit, share_colours

S = TypeVar("S")

EDITION = 5
"""Raised when a rule is corrected or more card text is understood. A stored game keeps the edition that it began in."""

Skill = Literal["random", "easy", "keen", "sharp"]


class Computer(Struct, frozen=True, omit_defaults=True):
    """How the computer plays a seat. The rules never look at it."""

    skill: Skill = "sharp"
    real_deck: bool = False
    """Whether a player turns real cards for it."""
    real_dice: bool = False


class Setup(Struct, frozen=True, omit_defaults=True):
    game: str
    players: tuple[str, ...]
    rules: dict[str, str]
    decks: dict[int, Deck] = {}
    """By seat. A seat without one may show any card."""
    carried: dict[str, str] = {}
    """By a card's key, what the roster held for it when this game began, in the game's own words."""
    edition: int = 1
    computers: dict[int, Computer] = {}
    """By seat."""
    first: int = 0
    """The seat that takes the first turn, in a game that has an `opening`. With 0, the rules say."""
    colours: tuple[str, ...] = ()
    """By seat, a name from `COLOURS`."""
    clock: TimeLimit | None = None
    card_set: str = ""
    """Which of the library's cards it was played with, for a rematch. Empty if they came from elsewhere."""

    @property
    def colour_numbers(self) -> tuple[int, ...]:
        """By seat, the place of its colour in the palette's `SEATS`."""
        wishes = (*self.colours, *[""] * len(self.players))[: len(self.players)]
        return tuple(map(COLOURS.index, share_colours(wishes)))


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]


@lru_cache(maxsize=64)
def _seats_after(seat: int, seats: int) -> tuple[int, ...]:
    return tuple((seat + step) % seats + 1 for step in range(seats))


class Play(Generic[S]):
    def __init__(self, setup: Setup, cards: Catalog, state: S) -> None:
        self.setup, self.cards, self.state = setup, cards, state
        self.rules = setup.rules
        self.agreed: Outcome | None = None
        """An ending that the players chose, which beats the one the rules would give."""
        self.events: list[Event] = []
        self.records = Records()
        """What card texts have left on the table."""
        self.causes: tuple[str, ...] = ()
        """The abilities that are being carried out just now."""

    def fork(self) -> "Play[S]":
        """A copy to try something out on."""
        state = msgspec.msgpack.decode(msgspec.msgpack.encode(self.state), type=type(self.state))
        copy = Play(self.setup, self.cards, state)
        if self.records:
            copy.records = msgspec.msgpack.decode(msgspec.msgpack.encode(self.records), type=Records)
        return copy

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def is_on(self, switch: str) -> bool:
        return self.rules[switch] == "on"

    def player(self, seat: int) -> str:
        return self.setup.players[seat - 1]

    def seats_after(self, seat: int) -> Iterator[int]:
        """Every seat in playing order, ending with this one."""
        return iter(_seats_after(seat, len(self.setup.players)))

    def agree_draw(self) -> None:
        self.agreed = Outcome(())
        self.tell(DrawAgreed())
