"""Questions that the rules await, and the answers they take."""

from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct

from .dice import Die, Faces, Pool
from .errors import Refusal

T = TypeVar("T")


class Chance(Protocol):
    """A source of chance, handed in from outside. `random.Random` is one."""

    def choices(self, population: Sequence[T], weights: Sequence[float] | None = ..., *, k: int = ...) -> list[T]: ...


class Answer(Struct, frozen=True):
    """Something a player does. `str` gives the line that reads back as it."""

    reveals: ClassVar[bool] = False
    """Whether the players learn something by it that an undo cannot make them forget."""
    leaning: ClassVar[float] = 1
    """Its weight in random play."""


class Word(Answer, frozen=True):
    """An answer that is written as the name of its class."""

    def __str__(self) -> str:
        return type(self).__name__.lower()


A = TypeVar("A", bound=Answer)


class Prompt(Generic[A]):
    """`objections` is the one source of what is legal: both `options` and `why_not` follow from it."""

    key: str
    rule: str
    """The rule that asks this question, named when the answer is of the wrong kind."""
    seat: int
    takes: ClassVar[tuple[type[Answer], ...]]
    opens_step: ClassVar[bool] = False
    """True if its step awaits it before changing anything, so that the state alone brings it back."""
    parties: Collection[int] | None = None
    """The seats that its step is about. Any other may concede, and the step goes on. None stands for all."""

    @property
    def text(self) -> str:
        raise NotImplementedError

    def candidates(self) -> Iterable[A]:
        """Every legal answer, and any number of others."""
        raise NotImplementedError

    def objections(self, answer: A) -> Iterator[Refusal]:
        return iter(())

    def describe(self, answer: A) -> str:
        """The answer's name on the undo button."""
        raise NotImplementedError

    def odds(self) -> dict[str, Fraction]:
        """For the lines that dice decide, the exact chance of success."""
        return {}

    def options(self) -> list[A]:
        objections = self.objections
        return [answer for answer in self.candidates() if next(objections(answer), None) is None]

    def lines(self) -> list[str]:
        return [str(answer) for answer in self.options()]

    def outline(self) -> list[str]:
        """The options in a few lines for a person to read, where there are too many to list. Else nothing."""
        return []

    def why_not(self, answer: Any) -> Refusal | None:
        if not isinstance(answer, self.takes):
            return self.not_now()
        return min(self.objections(answer), key=lambda refusal: refusal.waivable, default=None)  # type: ignore[arg-type]

    def not_now(self) -> Refusal:
        return Refusal(self.rule, f"Not now. {self.text}.")

    def sample(self, chance: Chance) -> A:
        # Checking only the candidate that is drawn gives the same odds as listing the options, sooner.
        left = list(self.candidates())
        while True:
            drawn = chance.choices(range(len(left)), [answer.leaning for answer in left])[0]
            if next(self.objections(left[drawn]), None) is None:
                return left[drawn]
            del left[drawn]

    def __await__(self) -> Generator["Prompt[A]", A, A]:
        return (yield self)


class Roll(Answer, frozen=True):
    reveals = True
    die: Die
    faces: Faces

    def __str__(self) -> str:
        return f"roll {self.die.write(self.faces)}"


class RollPrompt(Prompt[Roll]):
    """Chance is a question like any other: real dice, a touch and the built-in roller all answer it."""

    takes: ClassVar[tuple[type[Answer], ...]] = (Roll,)
    thrown: Faces = ()
    """Dice that lie on the table but are not yet the whole roll. They are no part of the state."""

    def __init__(self, key: str, rule: str, seat: int, pool: Pool, text: str, label: str) -> None:
        self.key, self.rule, self.seat, self.pool = key, rule, seat, pool
        self._text, self._label = text, label

    @property
    def text(self) -> str:
        return self._text

    def describe(self, answer: Roll) -> str:
        return self._label

    def lines(self) -> list[str]:
        return ["roll"]

    def sample(self, chance: Chance) -> Roll:
        return self.throw(chance)

    def throw(self, chance: Chance) -> Roll:
        return Roll(self.pool.die, tuple(chance.choices(self.pool.die.sides, k=self.pool.size)))


class RollWindow(RollPrompt):
    """A roll before which other answers may be slipped in. Throwing the dice passes them up, at no extra touch."""

    def candidates(self) -> Iterable[Any]:
        """The answers other than the roll."""
        raise NotImplementedError

    def lines(self) -> list[str]:
        return [*super().lines(), *map(str, self.options())]

    def sample(self, chance: Chance) -> Any:
        answers = [self.throw(chance), *self.options()]
        return chance.choices(answers, [answer.leaning for answer in answers])[0]


class CardPrompt(Prompt[A]):
    """A prompt that is answered by showing a card, so screens offer their card picker."""

    def cards(self) -> list[str]:
        """The names of the cards that could be shown."""
        raise NotImplementedError
