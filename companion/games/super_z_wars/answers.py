"""What players do, and how each is written."""

from functools import lru_cache

from companion.engine.notation import quote, spell_past_seat
from companion.engine.prompts import Answer, Word

AND = "+"


@lru_cache(maxsize=1024)
def written(name: str) -> str:
    return quote(name) if AND in name.split() else spell_past_seat(name)


class Gain(Answer, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"gain {written(self.card)}"


class Wild(Word, frozen=True):
    leaning = 3


class Draw(Answer, frozen=True):
    reveals = True
    zombie: str

    def __str__(self) -> str:
        return f"zombie {written(self.zombie)}"


class Attack(Answer, frozen=True):
    leaning = 8
    zombies: tuple[str, ...] = ()
    seat: int = 0

    def __str__(self) -> str:
        return f"attack p{self.seat}" if self.seat else "attack " + f" {AND} ".join(map(written, self.zombies))


class Challenge(Attack, frozen=True):
    """An attack on a player. It wins no token, so random play seldom makes one."""

    leaning = 1


class Join(Answer, frozen=True):
    leaning = 0.3
    zombie: str

    def __str__(self) -> str:
        return f"join {written(self.zombie)}"


class Use(Answer, frozen=True):
    card: str
    seat: int = 0
    """0 for the attacker."""

    def __str__(self) -> str:
        return f"use {f'p{self.seat} ' * bool(self.seat)}{written(self.card)}"


class Discard(Answer, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"discard {written(self.card)}"


class End(Word, frozen=True):
    leaning = 3


class Finish(Word, frozen=True):
    leaning = 8


Action = Gain | Wild | Attack | End | Finish
