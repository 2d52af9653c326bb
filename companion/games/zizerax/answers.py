"""What players do, and how each is written."""

from companion.engine.notation import copy_mark, spell
from companion.engine.prompts import Answer, Word


def _aim(seat: int, place: str) -> str:
    return f"p{seat} {place}" if seat else place


class Place(Answer, frozen=True):
    reveals = True
    place: str
    card: str
    copy: int | None = None

    def __str__(self) -> str:
        return f"place {self.place} {spell(self.card)}{copy_mark(self.copy)}"


class Attack(Answer, frozen=True):
    leaning = 8
    place: str
    target: str
    seat: int = 0
    """0 while there is only one foe."""

    def __str__(self) -> str:
        return f"attack {self.place} {_aim(self.seat, self.target)}"


class Ability(Answer, frozen=True):
    leaning = 3
    place: str
    number: int = 1
    target: str = ""
    seat: int = 0
    """0 where only one army can be meant."""

    def __str__(self) -> str:
        words = [
            "ability",
            self.place,
            str(self.number) if self.number > 1 else "",
            _aim(self.seat, self.target),
        ]
        return " ".join(filter(None, words))


class Move(Answer, frozen=True):
    leaning = 0.5
    place: str
    to: str

    def __str__(self) -> str:
        return f"move {self.place} {self.to}"


class Substitute(Answer, frozen=True):
    leaning = 0.3
    place: str

    def __str__(self) -> str:
        return f"sub {self.place}"


class Exhaust(Answer, frozen=True):
    leaning = 0.5
    place: str

    def __str__(self) -> str:
        return f"exhaust {self.place}"


class End(Word, frozen=True):
    leaning = 0.2


class AcceptDraw(Answer, frozen=True):
    leaning = 0.2

    def __str__(self) -> str:
        return "accept draw"


class Target(Answer, frozen=True):
    seat: int
    place: str

    def __str__(self) -> str:
        return f"target {_aim(self.seat, self.place)}"


class Skip(Word, frozen=True):
    leaning = 0.2


FighterAction = Attack | Ability | Move | Substitute | Exhaust
Action = FighterAction | End | AcceptDraw
