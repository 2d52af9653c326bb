"""Joins "X. If C, Y instead" into steps of which just one is carried out."""

from msgspec.structs import replace

from ..clauses import Senseless
from .meaning import CHOSEN, INSTEAD, Condition, Step, within
from .steps import FOR_GOOD, SELECT

_UNCLEAR = "It is not clear what that takes the place of."


def with_instead(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Y is tried first, since X could change C."""
    if INSTEAD not in within(steps, Condition):
        return steps
    if len(steps) != 2 or steps[0].conditions or steps[0].optional or steps[0].who is None:
        raise Senseless(_UNCLEAR)
    usual, special, aim = steps[0], steps[1], steps[0].who
    conditions = tuple(each for each in special.conditions if each != INSTEAD)
    is_the_same = special.who == CHOSEN or (special.who == aim and aim.pick != "some")
    if not (conditions and is_the_same) or (usual.verb, usual.what) != (special.verb, special.what):
        raise Senseless(_UNCLEAR)
    if special.until not in (usual.until, FOR_GOOD) or aim.count > 1 or (aim.pick == "all" and special.who == CHOSEN):
        raise Senseless(_UNCLEAR)
    who = CHOSEN if aim.pick == "some" else aim
    return (
        *([Step(SELECT, aim)] if aim.pick == "some" else []),
        replace(special, who=who, until=usual.until, conditions=conditions),
        replace(usual, who=who, conditions=(Condition("did", negated=True),)),
    )
