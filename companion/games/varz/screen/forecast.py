"""What an attack would do if nobody blocked or answered it."""

from contextlib import closing, suppress
from typing import NamedTuple

from companion.engine.words import number

from ..rules import fighting
from ..rules.attacking import Attack, assault_of
from ..rules.position import Position
from ..state import Play, Stack, Unit
from ..text import effects
from ..text.deeds import Deeds
from ..text.needs import needs


class Wound(NamedTuple):
    cell: str
    name: str
    before: int
    amount: int

    def __str__(self) -> str:
        return f"{self.name} {self.before} − {self.amount} = {number(self.before - self.amount)}"


def _settle(play: Play) -> None:
    """Each printed text that is due, up to its first question."""
    while play.records.due:
        step = Deeds(play).settle_next()
        with suppress(StopIteration), closing(step):
            step.send(None)


def by_hand(position: Position, attack: Attack) -> list[str]:
    """The fighters with text that players apply themselves, which the sums leave out."""
    fighters: list[Unit | Stack | None] = [position.at(attack.start), position.at(attack.target)]
    return [each.name for each in fighters if each and position.by_hand(each)]


def wounds(position: Position, attack: Attack) -> list[Wound]:
    """After whatever the attacker's own text does first, as far as that needs no choice."""
    unit, target = position.state.units[attack.start], position.at(attack.target)
    assert target is not None
    assault = assault_of(position, unit, target)
    if position.table or any(effect.trigger == "attacks" for effect in position.front(unit).text.automatic):
        position = Position(position.play.fork())
        Attack.do(position, position.state.units[attack.start], assault)
        for act in position.state.pending[:]:
            if not needs(act.clauses):
                effects.resolve(position, act)
        _settle(position.play)
        position.refresh()
    if fighting.why_void(position, assault):
        return []
    blows = fighting.net_blows(position, assault)
    return [Wound(victim.cell, victim.name, position.left(victim), amount) for _, victim, amount in blows]
