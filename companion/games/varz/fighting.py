"""An attack's damage (V25 to V28, V37)."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt

from . import changes, events
from .answers import Assign
from .names import OVERSTRIKE
from .state import Assault, Stack, Unit
from .survey import Survey


class Blow(NamedTuple):
    striker: Unit
    victim: Unit | Stack
    amount: int


def _blockers(survey: Survey, assault: Assault) -> list[Unit]:
    return [unit for number in assault.blockers if (unit := survey.state.unit(number))]


def why_void(survey: Survey, assault: Assault) -> str:
    if survey.state.unit(assault.attacker) is None:
        return "the attacker is gone"
    return "" if survey.state.find(assault.target) or _blockers(survey, assault) else "its target is gone"


class Division:
    """The attacker's damage that is still to be given out, and how much more each blocker can take."""

    def __init__(self, survey: Survey, assault: Assault, attacker: Unit) -> None:
        self.blockers, given = _blockers(survey, assault), assault.shares or {}
        self.shares: dict[str, int] = {}
        self.left = survey.power(attacker)
        for unit in self.blockers:
            self.shares[unit.cell] = min(given.get(unit.id, 0), self.left)
            self.left -= self.shares[unit.cell]
        self.room = {
            unit.cell: room for unit in self.blockers if (room := survey.power(unit) - self.shares[unit.cell]) > 0
        }

    @property
    def is_a_choice(self) -> bool:
        return len(self.room) > 1 and 0 < self.left < sum(self.room.values())


def blows(survey: Survey, assault: Assault) -> list[Blow]:
    """All are worked out before any is dealt."""
    attacker, target = survey.state.unit(assault.attacker), survey.state.find(assault.target)
    assert attacker is not None
    division = Division(survey, assault, attacker)
    dealt, left, defenders = [], division.left, division.blockers
    for unit in defenders:
        more = min(left, division.room.get(unit.cell, 0))
        dealt.append(Blow(attacker, unit, division.shares[unit.cell] + more))
        left -= more
    if target and (not assault.blockers or OVERSTRIKE in survey.keywords(attacker)):
        dealt.append(Blow(attacker, target, left))
    if not assault.blockers and isinstance(target, Unit) and not target.is_hero:
        defenders = [target]
    return [blow for blow in (*dealt, *(Blow(unit, attacker, survey.power(unit)) for unit in defenders)) if blow.amount]


class AssignPrompt(Prompt[Assign]):
    key, rule = "assign", "V25"
    takes = (Assign,)
    opens_step = True

    def __init__(self, assault: Assault, division: Division) -> None:
        self.attacker, self.division, self.seat = assault.name, division, assault.seat
        self.names = {unit.cell: unit.name for unit in division.blockers}
        self.most = {cell: min(room, division.left) for cell, room in division.room.items()}

    @property
    def text(self) -> str:
        return f"Divide {self.attacker}'s {self.division.left} damage"

    def candidates(self) -> Iterator[Assign]:
        return (Assign(cell, amount) for cell, most in self.most.items() for amount in range(most, 0, -1))

    def objections(self, answer: Assign) -> Iterator[Refusal]:
        if answer.cell not in self.names:
            yield Refusal("V25", f"No blocker stands on {answer.cell}.")
        elif answer.amount > (most := self.most.get(answer.cell, 0)):
            yield Refusal("V25", f"{self.names[answer.cell]} can be given {most} more at most, not {answer.amount}.")

    def describe(self, answer: Assign) -> str:
        return f"{answer.amount} for {self.names[answer.cell]}"


async def fight(survey: Survey, assault: Assault) -> None:
    """One stage of it: a share of the damage, or the damage itself."""
    play, attacker = survey.play, survey.state.unit(assault.attacker)
    if (why := why_void(survey, assault)) or attacker is None:
        play.tell(events.Fizzled(f"{assault.name}'s attack", why))
    elif len(assault.blockers) > 1 and (division := Division(survey, assault, attacker)).is_a_choice:
        answer = await AssignPrompt(assault, division)
        blocker = survey.state.units[answer.cell]
        assault.shares = (assault.shares or {}) | {blocker.id: division.shares[answer.cell] + answer.amount}
        play.tell(events.Assigned(blocker.name, answer.amount))
        return
    else:
        for blow in blows(survey, assault):
            changes.hurt(survey, blow.victim, blow.amount, blow.striker.seat, blow.striker.name)
    survey.state.chain.take()
