"""Kinds of dice, how their faces are written, and exact odds."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from .errors import Unreadable
from .notation import read_number
from .words import MINUS, count, shorten

Faces = tuple[int, ...]


@dataclass(frozen=True)
class Die:
    name: str
    sides: tuple[int, ...]
    """What each physical side counts as, from side 1 up."""
    symbols: tuple[tuple[int, str], ...] = ()

    @property
    def noun(self) -> str:
        """For after "a" or "the": a d6 is a die, but a Fudge is not."""
        return f"{self.name} die" if self.symbols else self.name

    @property
    def values(self) -> list[int]:
        return sorted(set(self.sides), reverse=True)

    def write(self, faces: Sequence[int]) -> str:
        symbols = dict(self.symbols)
        return " ".join(symbols.get(face, str(face)) for face in faces)

    def show(self, faces: Sequence[int]) -> str:
        return self.write(faces).replace("-", MINUS)

    def read(self, words: Sequence[str], wanted: int) -> Faces:
        text = " ".join(words).replace(",", " ").replace(MINUS, "-").replace("–", "-")
        marks = list("".join(text.split())) if self.symbols else text.split()
        known = {self.write([value]): value for value in self.values}
        for mark in marks:
            if mark not in known:
                faces = " ".join(known) if self.symbols else f"1 to {len(self.sides)}"
                raise Unreadable(f"“{shorten(mark)}” is not on a {self.name} die, which shows {faces}.")
        if len(marks) != wanted:
            raise Unreadable(f"This roll is {count(wanted, 'die', 'dice')}, not {len(marks)}.")
        return tuple(known[mark] for mark in marks)


MARKED, UNMARKED = -1, 0
"""The faces of a symbol die, or of a die of which only success or failure was entered."""


@dataclass(frozen=True, kw_only=True)
class CountedDie(Die):
    """A die that succeeds or fails. A roll is written as its numbers, or as a count, such as `2 hits`."""

    success: str
    least: int

    def worth(self, face: int) -> int:
        return face >= self.least or face == MARKED

    def counted(self, successes: int, size: int) -> Faces:
        return (MARKED,) * successes + (UNMARKED,) * (size - successes)

    def write(self, faces: Sequence[int]) -> str:
        return count(faces.count(MARKED), self.success) if faces and faces[0] <= UNMARKED else super().write(faces)

    def read(self, words: Sequence[str], wanted: int) -> Faces:
        if len(words) != 2 or words[1].casefold().removesuffix("s") != self.success:
            return super().read(words, wanted)
        return self.counted(read_number(words[0], range(wanted + 1), f"The number of {self.success}s"), wanted)


FUDGE = Die("Fudge", (1, -1, 0, 0, -1, 1), ((1, "+"), (-1, "-"), (0, "0")))
D6 = Die("d6", tuple(range(1, 7)))
D20 = Die("d20", tuple(range(1, 21)))


def face_value(face: int) -> int:
    return face


@dataclass(frozen=True)
class Pool:
    """Dice that are thrown together, and what each face is worth in this roll."""

    die: Die
    size: int
    worth: Callable[[int], int] = face_value

    def score(self, faces: Sequence[int]) -> int:
        return sum(faces if self.worth is face_value else map(self.worth, faces))

    def luck(self, faces: Sequence[int]) -> float:
        """How far a roll lies above the average one."""
        return self.score(faces) - self._average

    @cached_property
    def _average(self) -> float:
        return self.size * self.score(self.die.sides) / len(self.die.sides)


@lru_cache(maxsize=256)
def ways(pool: Pool) -> Mapping[int, int]:
    """For each score, how many of the equally likely throws give it."""
    totals = Counter({0: 1})
    for _ in range(pool.size):
        grown: Counter[int] = Counter()
        for total, throws in totals.items():
            for side in pool.die.sides:
                grown[total + pool.worth(side)] += throws
        totals = grown
    return totals


@lru_cache(maxsize=4096)
def chance_to_lead(ours: Pool, theirs: Pool, margin: int) -> Fraction:
    """The exact chance that our score less theirs is at least the margin."""
    our_ways, their_ways = ways(ours), ways(theirs)
    wins = sum(m * n for a, m in our_ways.items() for b, n in their_ways.items() if a - b >= margin)
    return Fraction(wins, sum(our_ways.values()) * sum(their_ways.values()))
