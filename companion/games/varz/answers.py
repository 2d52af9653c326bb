"""What players can say. Each writes itself as a line of the notation."""

from companion.engine.notation import copy_mark, quote, spell, spell_past_seat
from companion.engine.prompts import Answer, Word


class Show(Answer, frozen=True):
    """A board, a Hero, a Portal or a Skill is named."""

    reveals = True
    kind: str
    card: str

    def __str__(self) -> str:
        return f"{self.kind.lower()} {spell(self.card)}"


class Order(Answer, frozen=True):
    first: bool

    def __str__(self) -> str:
        return "first" if self.first else "second"


class Mulligan(Answer, frozen=True):
    cards: int

    def __str__(self) -> str:
        return f"mulligan {self.cards}" if self.cards else "keep"


class PlaySpell(Answer, frozen=True):
    reveals = True
    card: str
    seat: int = 0
    """0 for the player whose turn it is."""
    cell: str = ""
    """Where a Spil is summoned."""
    copy: int | None = None

    def __str__(self) -> str:
        words = "summon" if self.cell else "cast", f"p{self.seat}" * bool(self.seat), self.cell
        return " ".join(filter(None, (*words, spell_past_seat(self.card) + copy_mark(self.copy))))


class Choose(Answer, frozen=True):
    choice: str
    is_card: bool = False

    def __str__(self) -> str:
        return f"choose {quote(self.choice) if self.is_card else self.choice}"


class Pay(Answer, frozen=True):
    places: tuple[int, ...]
    """In the Holder, from 1."""

    def __str__(self) -> str:
        return " ".join(["pay", *map(str, self.places)])


class Shift(Answer, frozen=True):
    start: str
    to: str

    def __str__(self) -> str:
        return f"shift {self.start} {self.to}"


class Attack(Answer, frozen=True):
    start: str
    target: str

    def __str__(self) -> str:
        return f"attack {self.start} {self.target}"


class Block(Answer, frozen=True):
    cells: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(["block", *self.cells])


class Assign(Answer, frozen=True):
    cell: str
    amount: int

    def __str__(self) -> str:
        return f"assign {self.cell} {self.amount}"


class Use(Answer, frozen=True):
    """The ability of whatever stands on a hex, or else of the Skill at a place in the Holder."""

    cell: str = ""
    place: int = 0

    def __str__(self) -> str:
        return f"use {self.cell or self.place}"


class VSync(Word, frozen=True):
    pass


class End(Word, frozen=True):
    pass
