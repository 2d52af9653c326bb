"""What the phrases are built from."""

from typing import Any

from msgspec.structs import replace

from companion.engine.language.meaning import (
    BOOST,
    SUBJECT,
    Amount,
    Step,
    Trigger,
    Who,
)

Steps = tuple[Step, ...]

FOE = Who(side="foe")

THEY = "[your|a] opponent"


def boost(what: str, n: int = 1, who: Who = SUBJECT, negated: bool = False, **more: Any) -> Steps:
    return (Step(BOOST, who, Amount(-n if negated else n), what, until=more.get("until", "")),)


def numbered(n: int, described: tuple[Who, ...], negated: bool = False) -> Who:
    return replace(described[0], pick="some", count=n, up_to=negated)


def is_attacked(who: Who) -> tuple[Trigger, ...]:
    return (Trigger("attack", target=who, about_target=True),)
