"""What an effect is made of, and what the clauses of one sentence have in common."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace


class Term(Struct, frozen=True):
    """A target or a condition, with the kind of card that it names, if it names one."""

    id: str
    kind: str = ""


class Clause(Struct, frozen=True):
    action: str
    amount: int = 0
    stat: str = ""
    target: Term | None = None
    conditions: tuple[Term, ...] = ()
    duration: str = ""
    same_target: bool = False
    """Its target was written once, for it and the clause before, so one pick serves both."""
    leading: int = 0
    """How many of its conditions stood before the action, where they cannot describe the target."""

    @property
    def stands(self) -> bool:
        """Whether it is a bonus that holds for as long as its card is in play."""
        return self.action == "boost" and not self.duration


class Senseless(Exception):
    """Raised for words that parse but cannot be played, or could mean two things. The message says why."""


class Wording(NamedTuple):
    """A clause, and how it was put."""

    clause: Clause
    joiner: str
    has_verb: bool
    target_first: bool


def shared(wordings: Sequence[Wording]) -> list[Clause]:
    """In "friends get +1 attack and +1 defence this turn", both bonuses have the target and the duration."""
    runs: list[list[Wording]] = []
    for each in wordings:
        listed = each.clause.stat and not (each.has_verb or each.target_first or "then" in each.joiner)
        if listed and runs and runs[-1][-1].clause.stat:
            runs[-1].append(each)
        else:
            runs.append([each])
    return [clause for run in runs for clause in _share(run)]


def _share(run: Sequence[Wording]) -> list[Clause]:
    clauses: list[Clause] = []
    for wording in run:
        last = wording.clause
        # A comma lists bonuses that each stand alone; "and" makes one thing of them.
        together = "and" in wording.joiner
        if clauses and not last.target:
            last = replace(last, target=clauses[-1].target, same_target=bool(clauses[-1].target))
        elif clauses and not clauses[-1].target:
            if run[0].has_verb or not together or any((each.amount > 0) != (last.amount > 0) for each in clauses):
                raise Senseless("Say who gets each bonus or penalty, as in “gain … and give a foe …”.")
            clauses = [replace(each, target=last.target, same_target=bool(i)) for i, each in enumerate(clauses)]
            last = replace(last, same_target=True)
        for i, each in enumerate(clauses):
            if not (each.conditions or each.duration):
                clauses[i] = replace(each, conditions=last.conditions if together else (), duration=last.duration)
        clauses.append(last)
    return clauses


def under(opening: Clause, clause: Clause) -> Clause:
    """Conditions and a duration that open a sentence hold for all of it."""
    return replace(
        clause,
        conditions=opening.conditions + clause.conditions,
        duration=clause.duration or opening.duration,
        leading=len(opening.conditions),
    )


def limited(clause: Clause, limit: Clause) -> Clause:
    """With what a later sentence adds, such as "Only against Beasts"."""
    if clause.duration and limit.duration:
        raise Senseless("It says twice how long it lasts.")
    return replace(clause, conditions=clause.conditions + limit.conditions, duration=clause.duration or limit.duration)
