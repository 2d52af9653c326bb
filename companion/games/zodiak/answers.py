"""What players can do. Each answer's `str` is its line in the notation."""

import re
from typing import Literal

from companion.engine.notation import copy_mark, quote, spell
from companion.engine.prompts import Answer, Word

from .names import LIBRA

AT = "at"
_MISREAD = re.compile(rf"^p\d+\s|\s{AT}(\s|$)", re.IGNORECASE)


def _picks(at: tuple[str, ...]) -> str:
    return f" {AT} {' '.join(at)}" if at else ""


class ChooseMat(Answer, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"mat {spell(self.card)}"


class Place(Answer, frozen=True):
    reveals = True
    cell: str
    card: str
    copy: int | None = None

    def __str__(self) -> str:
        return f"place {self.cell} {spell(self.card)}{copy_mark(self.copy)}"


class Move(Answer, frozen=True):
    start: str
    to: str

    def __str__(self) -> str:
        return f"move {self.start} {self.to}"


class Attack(Answer, frozen=True):
    start: str
    target: str
    strike: int = 0
    """0 for whichever does the most damage."""

    def __str__(self) -> str:
        return f"attack {self.start} {self.target}" + (f" {self.strike}" if self.strike else "")


How = Literal["play", "flip", "use"]
"""From the hand, from face down, or face up in the Zone."""


class Activate(Answer, frozen=True):
    reveals = True
    how: How
    card: str
    seat: int = 0
    """0 for the player whose turn it is."""
    at: tuple[str, ...] = ()

    def __str__(self) -> str:
        name = quote(self.card) if _MISREAD.search(self.card) else spell(self.card)
        return f"{self.how}{f' p{self.seat}' * bool(self.seat)} {name}{_picks(self.at)}"


class Ability(Answer, frozen=True):
    cell: str
    at: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"ability {self.cell}{_picks(self.at)}"


class Power(Answer, frozen=True):
    sign: str
    at: tuple[str, ...] = ()

    @property
    def reveals(self) -> bool:  # type: ignore[override]
        return self.sign == LIBRA or "draw" in self.at

    def __str__(self) -> str:
        return " ".join(("power", self.sign.lower(), *self.at))


class Discard(Answer, frozen=True):
    spot: str

    def __str__(self) -> str:
        return f"discard {self.spot}"


class Lay(Word, frozen=True):
    pass


class End(Word, frozen=True):
    """The next turn begins with a draw."""

    reveals = True


class Done(Word, frozen=True):
    pass


class Advance(Word, frozen=True):
    reveals = True


class Wait(Word, frozen=True):
    reveals = True
