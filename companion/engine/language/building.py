"""Small meanings that the phrases of several games are built from."""

from msgspec.structs import replace

from .meaning import BOOST, SUBJECT, THIS, Condition, Step, Test, Who


def in_state(name: str, *, negated: bool = False) -> Test:
    return Test("state", (name,), negated=negated)


def adjacent_to(anchor: Who = THIS) -> Test:
    return Test("relation", ("adjacent",), anchor=anchor)


def opposite(test: Test) -> Test:
    return replace(test, negated=not test.negated)


def is_so(who: Who, test: Test, *, negated: bool = False) -> Condition | None:
    """None for "a Unit is…", which says that there is one, and nothing of any Unit in particular."""
    return None if who.pick == "some" else Condition("is", who, (test,), negated=negated)


def is_in_state(who: Who, state: str, *, negated: bool = False) -> Condition:
    return Condition("is", who, (in_state(state, negated=negated),))


def all_but(trait: str, source: Condition) -> tuple[Step, ...]:
    """As in "cannot be attacked except by…"."""
    return (Step(BOOST, SUBJECT, what=trait, conditions=(replace(source, negated=True),)),)
