"""What the last input came to, in few words: its dice, its sum, and what that means."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from .events import Record
from .scene import Thrown
from .words import count, number, signed, term

_WEIGHTS = {"result": 4, "correction": 3, "notable": 2, "plain": 1}


class Change(Struct, frozen=True):
    """It is shown on the piece of this name that has this much left."""

    name: str
    left: int
    amount: int


class Result(Struct, frozen=True):
    verdict: str = ""
    dice: Thrown | None = None
    sum: str = ""
    changes: tuple[Change, ...] = ()
    card: str = ""
    """The card that was played."""
    sentence: str = ""
    """What is said if there is no verdict."""
    label: str = ""
    """The input's name, which is also what an undo takes back."""


def damage(name: str, before: int, amount: int, sum_: str = "") -> Result:
    left = before - amount
    verdict = "No damage" if not amount else f"{amount} damage" + (f", {left} left" if left >= 0 else "")
    changes = (Change(name, left, -amount),) if amount else ()
    return Result(verdict, sum=sum_ or f"{number(before)}{term(-amount)} = {number(left)}", changes=changes)


def healing(name: str, before: int, amount: int) -> Result:
    changes = (Change(name, before + amount, amount),)
    return Result(f"{signed(amount)} for {name}", sum=f"{before} + {amount} = {before + amount}", changes=changes)


def to_do(player: str, verb: str, cards: int) -> Result:
    """For what a player must do with real cards."""
    return Result(f"{player}, {verb} {'a card' if cards == 1 else count(cards, 'card')}")


def result_of(label: str, records: Sequence[Record], tell: Callable[[Record], Result | None]) -> Result:
    told = [each for record in records if (each := tell(record))]
    verdicts = dict.fromkeys(each.verdict for each in told if each.verdict)
    weightiest = max(records, key=lambda record: _WEIGHTS.get(record.tone, 0), default=None)
    return Result(
        verdict=" · ".join(verdicts),
        dice=next((each.dice for each in reversed(told) if each.dice), None),
        sum=next((each.sum for each in told if each.sum and each.verdict), _last(each.sum for each in told)),
        changes=tuple(change for each in told for change in each.changes),
        card=_last(each.card for each in told),
        sentence=weightiest.text if weightiest else "",
        label=label,
    )


def _last(texts: Iterable[str]) -> str:
    return ["", *filter(None, texts)][-1]
