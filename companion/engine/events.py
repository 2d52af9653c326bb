"""What happened, as typed data that knows its own sentence."""

from collections.abc import Iterable
from typing import Any, ClassVar, Literal

import msgspec
from msgspec import Struct

from .words import listing, term

Tone = Literal["heading", "plain", "detail", "notable", "correction", "result"]


class Tally(Struct, frozen=True, array_like=True):
    """An amount toward one of the figures at the foot of the log."""

    seat: int
    figure: str
    amount: int | float


class Deed(Struct, frozen=True, omit_defaults=True):
    """Something that a character keeps after the game. It is a change and never a total, so games can be added up."""

    character: str
    what: str
    amount: int = 0
    detail: str = ""
    game: int = 0
    """The stored game in which it happened, which the store fills in."""


GUEST = "guest"
"""The deed of a character that only visits a game. Nothing that it does there is kept."""


class Modifier(Struct, frozen=True):
    """One step of a total."""

    amount: int
    reason: str


def total(modifiers: Iterable[Modifier]) -> int:
    amount = 0
    for modifier in modifiers:
        amount += modifier.amount
    return amount


def terms(modifiers: tuple[Modifier, ...]) -> str:
    return "".join(term(modifier.amount, modifier.reason) for modifier in modifiers)


class Record(Struct, frozen=True, omit_defaults=True):
    """An event as it is stored. It keeps its sentence, so an old log reads the same after a rule changes."""

    kind: str
    text: str
    tone: Tone
    data: dict[str, Any]
    tallies: tuple[Tally, ...] = ()
    deeds: tuple[Deed, ...] = ()
    standings: tuple[int, ...] = ()


class Event(Struct, frozen=True):
    tone: ClassVar[Tone] = "plain"

    def text(self) -> str:
        raise NotImplementedError

    def tallies(self) -> tuple[Tally, ...]:
        return ()

    def deeds(self) -> tuple[Deed, ...]:
        return ()

    def record(self) -> Record:
        data = msgspec.to_builtins(self)
        return Record(type(self).__name__, self.text(), self.tone, data, self.tallies(), self.deeds())


class TurnBegan(Event, frozen=True):
    tone = "heading"
    number: int
    seat: int
    player: str

    def text(self) -> str:
        return f"Turn {self.number}: {self.player}"


class Said(Event, frozen=True):
    """For what needs no data beside its sentence."""

    sentence: str

    def text(self) -> str:
        return self.sentence


class Reminded(Event, frozen=True):
    """A card has text that the players must apply themselves."""

    tone = "notable"
    card: str
    reminder: str

    def text(self) -> str:
        return f"By hand, for {self.card}: {self.reminder}"


class Waived(Event, frozen=True):
    tone = "correction"
    rule: str | None
    message: str

    def text(self) -> str:
        return f"Allowed against {self.rule}: {self.message}"


class Corrected(Event, frozen=True):
    tone = "correction"
    what: str
    before: str
    after: str

    def text(self) -> str:
        return f"Set {self.what} from {self.before} to {self.after}"


class CardAdded(Event, frozen=True):
    tone = "detail"
    card: str
    summary: str

    def text(self) -> str:
        return f"New card {self.card}: {self.summary}"


class Conceded(Event, frozen=True):
    tone = "notable"
    seat: int
    player: str

    def text(self) -> str:
        return f"{self.player} concedes"


class HintTaken(Event, frozen=True):
    tone = "notable"
    seat: int
    player: str

    def text(self) -> str:
        return f"{self.player} takes a hint"


class DrawAgreed(Event, frozen=True):
    tone = "notable"

    def text(self) -> str:
        return "The players agree on a draw"


class GameEnded(Event, frozen=True):
    tone = "result"
    winners: tuple[str, ...]

    def text(self) -> str:
        if not self.winners:
            return "The game is a draw"
        return f"{listing(self.winners)} {'wins' if len(self.winners) == 1 else 'win'}"


class Undone(Event, frozen=True):
    tone = "correction"
    label: str

    def text(self) -> str:
        return f"Undone: {self.label}"


class Redone(Event, frozen=True):
    tone = "correction"
    label: str

    def text(self) -> str:
        return f"Redone: {self.label}"


class Rewound(Event, frozen=True):
    tone = "correction"
    label: str

    def text(self) -> str:
        return f"This version's rules give another result for “{self.label}”, so the game goes on from just before it"
