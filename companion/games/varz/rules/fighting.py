"""An attack's damage (V25 to V28, V37)."""

from typing import Annotated, NamedTuple

from companion.engine.actions import Action, ActionPrompt, Number, Pick, explains, finds
from companion.engine.words import MINUS

from .. import events
from ..names import OVERSTRIKE
from ..state import Assault, Play, Stack, Unit, other
from ..text.deeds import Deeds
from ..text.traits import FIRST_STRIKE, STRIKES_BACK
from ..text.triggers import FOUGHT, OUTLASTS, UNBLOCKED
from . import changes
from .position import Position
from .slots import HEX
from .sparing import softened_together


class Blow(NamedTuple):
    striker: Unit
    victim: Unit | Stack
    amount: int


def _has_turned(position: Position, card: Unit | Stack, seat: int) -> bool:
    """Whether it has changed sides since it came into the fight for this seat."""
    return card.seat != seat and position.play.setup.edition >= 4


def _blockers(position: Position, assault: Assault) -> list[Unit]:
    units = (unit for number in assault.blockers if (unit := position.state.unit(number)))
    return [unit for unit in units if not _has_turned(position, unit, other(assault.seat))]


def _target(position: Position, assault: Assault) -> Unit | Stack | None:
    target = position.state.find(assault.target)
    return None if target is None or _has_turned(position, target, other(assault.seat)) else target


def why_void(position: Position, assault: Assault) -> str:
    if assault.ended_by:
        return f"{assault.ended_by} ends it"
    if (attacker := position.state.unit(assault.attacker)) is None:
        return "the attacker is gone"
    if _has_turned(position, attacker, assault.seat):
        return "the attacker has changed sides"
    if _target(position, assault) or _blockers(position, assault):
        return ""
    return "its target has changed sides" if position.state.find(assault.target) else "its target is gone"


def _net(position: Position, blow: Blow) -> int:
    """What printed texts would leave of it."""
    if (table := position.table) is None or not blow.victim.name:
        return blow.amount
    return table.damage_to(table.blow(*blow), is_real=False)[0]


def _enough(position: Position, attacker: Unit, blocker: Unit) -> int:
    """How much damage drops the blocker. If the attacker has not so much, it is at least all that it has."""
    power = position.power(blocker)
    if position.table is None or not power:
        return power
    most = position.power(attacker)
    amounts = (amount for amount in range(1, most + 1) if _net(position, Blow(attacker, blocker, amount)) >= power)
    return next(amounts, max(most, power))


def _defenders(position: Position, assault: Assault) -> list[Unit]:
    """Those that strike back."""
    target = _target(position, assault)
    if assault.blockers or not isinstance(target, Unit):
        return _blockers(position, assault)
    return [] if target.is_hero and not position.granted(target, STRIKES_BACK) else [target]


def _power_after(position: Position, unit: Unit, taken: list[Blow]) -> int:
    """Damage lowers Power (V26), so what is struck first strikes with what it has left."""
    if position.table is None or unit.is_hero or position.granted(unit, FIRST_STRIKE):
        return position.power(unit)
    early = [blow for blow in taken if blow.victim is unit and position.granted(blow.striker, FIRST_STRIKE)]
    return max(0, position.power(unit) - sum(_net(position, blow) for blow in early))


class Division:
    """The attacker's damage that is still to be given out, and how much more each blocker can take."""

    def __init__(self, position: Position, assault: Assault, attacker: Unit) -> None:
        self.blockers, given = _blockers(position, assault), assault.shares or {}
        self.shares: dict[str, int] = {}
        in_return = [Blow(unit, attacker, position.power(unit)) for unit in _defenders(position, assault)]
        self.left = _power_after(position, attacker, in_return)
        for unit in self.blockers:
            self.shares[unit.cell] = min(given.get(unit.id, 0), self.left)
            self.left -= self.shares[unit.cell]
        self.room = {
            unit.cell: room
            for unit in self.blockers
            if (room := _enough(position, attacker, unit) - self.shares[unit.cell]) > 0
        }

    @property
    def is_a_choice(self) -> bool:
        return len(self.room) > 1 and 0 < self.left < sum(self.room.values())


def _stand_in(position: Position) -> Unit | None:
    number = position.play.records.stand_in
    return position.state.unit(int(number)) if number.isdigit() else None


def blows(position: Position, assault: Assault) -> list[Blow]:
    """All are worked out before any is dealt."""
    attacker, target = position.state.unit(assault.attacker), _target(position, assault)
    assert attacker is not None
    division = Division(position, assault, attacker)
    dealt, left = [], division.left
    for unit in division.blockers:
        more = min(left, division.room.get(unit.cell, 0))
        dealt.append(Blow(attacker, unit, division.shares[unit.cell] + more))
        left -= more
    if target and (not assault.blockers or OVERSTRIKE in position.keywords(attacker)):
        dealt.append(Blow(attacker, _stand_in(position) or target, left))
    in_return = [Blow(unit, attacker, _power_after(position, unit, dealt)) for unit in _defenders(position, assault)]
    return [blow for blow in (*dealt, *in_return) if blow.amount]


def net_blows(position: Position, assault: Assault) -> list[Blow]:
    """With what printed texts would make of each."""
    return _softened(position, blows(position, assault), is_real=False)


def _softened(position: Position, dealt: list[Blow], *, is_real: bool) -> list[Blow]:
    if (table := position.table) is None or not all(blow.victim.name for blow in dealt):
        return dealt
    amounts = softened_together(table, [table.blow(*blow) for blow in dealt], is_real=is_real)
    return [blow._replace(amount=amount) for blow, amount in zip(dealt, amounts, strict=True)]


def _changed(dealt: list[Blow], assault: Assault) -> list[Blow]:
    """What players have changed by hand goes onto the attacker's last blow, or comes off its blows from the last."""
    change, changed = assault.change, []
    for blow in reversed(dealt):
        step = max(change, -blow.amount) if blow.striker.id == assault.attacker else 0
        changed.append(blow._replace(amount=blow.amount + step))
        change -= step
    return changed[::-1]


def _deal(position: Position, assault: Assault) -> None:
    dealt, table = blows(position, assault), position.table
    if table is None:
        for blow in dealt:
            changes.hurt(position, blow.victim, blow.amount, blow.striker.seat, blow.striker.name)
        return
    attacker, target = position.state.unit(assault.attacker), _target(position, assault)
    if attacker and target and not any(blow.striker is attacker for blow in dealt):
        dealt.insert(0, Blow(attacker, target, 0))
    for striker, victim, amount in _changed(_softened(position, dealt, is_real=True), assault):
        changes.hurt(position, victim, amount, striker.seat, striker.name, table.blow(striker, victim, amount))
    if fight := table.fight():
        table.happened("after attack", fight.actor, fight.target, fight.tags)
        if not assault.blockers:
            table.happened(UNBLOCKED, fight.actor, fight.target, fight.tags)
    defenders = _defenders(position, assault)
    for one, opponent in [pair for unit in defenders if attacker for pair in ((attacker, unit), (unit, attacker))]:
        changes.happened(position, FOUGHT, one, opponent)
    for unit in [attacker, *defenders] if attacker and defenders else ():
        if position.left(unit) > 0:
            changes.happened(position, OUTLASTS, target=unit)


def _result(position: Position, assault: Assault) -> int:
    return sum(blow.amount for blow in net_blows(position, assault) if blow.striker.id == assault.attacker)


async def _hold(position: Position, assault: Assault) -> None:
    """For the passages that are played by hand, and may change the attacker's damage."""
    play, result = position.play, _result(position, assault)
    taught = dict(play.records.rewritten)
    wanted = await Deeds(play).held_result(result)
    play.state.breaking = []
    # A change that has just been made the card's effect must not count twice.
    if play.records.rewritten != taught and not why_void(position := Position(play), assault):
        result = _result(position, assault)
    assault.change += wanted - result


def _amounts(turn: "AssignPrompt", cell: str) -> range:
    return range(turn.most.get(cell, 0), 0, -1)


class Assign(Action, frozen=True):
    """assign d4 2: give a blocker so much of the attacker's damage"""

    cell: Annotated[str, Pick(HEX, lambda turn: list(turn.most))]
    amount: Annotated[int, Pick(Number(range(1, 1000), "The damage"), _amounts, pointed=False)]

    @finds("V25")
    def blocker(turn: "AssignPrompt", cell: str) -> Unit | str:
        return next((unit for unit in turn.division.blockers if unit.cell == cell), f"No blocker stands on {cell}.")

    @explains("amount", "V25")
    def can_be_taken(turn: "AssignPrompt", blocker: Unit, amount: int) -> str:
        return f"{blocker.name} can be given {turn.most.get(blocker.cell, 0)} more at most, not {amount}."

    @staticmethod
    def caption(amount: int) -> str:
        return f"{MINUS}{amount}"

    @staticmethod
    def label(blocker: Unit, amount: int) -> str:
        return f"{amount} for {blocker.name}"

    @staticmethod
    def do(turn: "AssignPrompt", blocker: Unit, amount: int) -> None:
        turn.assault.shares = (turn.assault.shares or {}) | {blocker.id: turn.division.shares[blocker.cell] + amount}
        turn.play.tell(events.Assigned(blocker.name, amount))


class AssignPrompt(ActionPrompt):
    key, rule, opens_step = "assign", "V25", True
    takes = (Assign,)

    def __init__(self, play: Play, assault: Assault, division: Division) -> None:
        super().__init__(play, assault.seat)
        self.assault, self.division = assault, division
        self.most = {cell: min(room, division.left, 999) for cell, room in division.room.items()}

    @property
    def text(self) -> str:
        return f"Divide {self.assault.name}'s {self.division.left} damage"


async def fight(position: Position, assault: Assault) -> None:
    """One stage of it: a share of the damage, or the damage itself."""
    play, attacker = position.play, position.state.unit(assault.attacker)
    if (why := why_void(position, assault)) or attacker is None:
        play.tell(events.Fizzled(f"{assault.name}'s attack", why))
    elif len(assault.blockers) > 1 and (division := Division(position, assault, attacker)).is_a_choice:
        await AssignPrompt(play, assault, division).ask()
        return
    elif play.records.held:
        await _hold(position, assault)
        return
    else:
        _deal(position, assault)
    position.state.chain.take()
