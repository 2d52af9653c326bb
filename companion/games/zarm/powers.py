"""What a card's text comes to, for one of its figures at one moment."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.effects import Clause
from companion.engine.events import Modifier

from .cards import CHAMPION, rank_of
from .kits import Attack, Powers
from .state import Figure, State, Total
from .vocabulary import AGAINST, BONUS, SCALED


class Moment(NamedTuple):
    state: State
    figure: Figure
    cell: str
    foe: Figure | None = None
    incoming: Attack | None = None
    """The attack that it is defending against."""

    def amount(self, clause: Clause) -> int:
        """0 unless the clause's conditions hold."""
        amount = clause.amount
        for term in clause.conditions:
            amount *= self.state.units[self.figure.unit].stats["special"] if term.id == SCALED else self._holds(term.id)
        return amount

    def _holds(self, condition: str) -> bool:
        state, figure = self.state, self.figure
        if condition.startswith(AGAINST):
            return self._is_against(condition.removeprefix(AGAINST))
        if condition == "wounded":
            return figure.life < state.units[figure.unit].stats["life"]
        if condition == "escorted":
            beside = state.ground.beside[self.cell]
            return any(
                each.cell in beside and each.seat == figure.seat and each is not figure for each in state.figures
            )
        return state.ground.terrain[self.cell] == condition

    def _is_against(self, what: str) -> bool:
        if self.foe is None:
            return False
        if what in ("range", "melee"):
            return self.incoming is not None and self.incoming.ranged == (what == "range")
        unit = self.state.units[self.foe.unit]
        return {
            "leader": unit.leads,
            "champion": rank_of(unit.card) == CHAMPION,
            "winged": unit.flies,
            "wounded": self.foe.life < unit.stats["life"],
        }.get(what, unit.element == what)

    def sources(self, attack: Attack | None) -> Iterator[tuple[str, Powers]]:
        yield "from its card", self.state.units[self.figure.unit].kit.powers
        if attack:
            yield f"for {attack.name}", attack.powers

    def modifiers(self, action: str, stat: str, attack: Attack | None = None) -> list[Modifier]:
        return [
            Modifier(amount, reason)
            for reason, powers in self.sources(attack)
            for _, clause in powers.clauses
            if clause.stat == stat and clause.action == action and (amount := self.amount(clause))
        ]

    def total(self, stat: str, attack: Attack | None = None) -> Total:
        return Total(self.state.units[self.figure.unit].stats[stat], tuple(self.modifiers(BONUS, stat, attack)))

    def triggered(
        self, triggers: tuple[str, ...], actions: tuple[str, ...], attack: Attack | None = None
    ) -> list[tuple[str, int]]:
        """The actions that happen now, each with its amount, in the order that they are written."""
        return [
            (clause.action, amount)
            for _, powers in self.sources(attack)
            for trigger, clause in powers.clauses
            if trigger in triggers and clause.action in actions and (amount := self.amount(clause))
        ]


def always(state: State, figure: Figure, action: str) -> bool:
    return any(clause.action == action for _, clause in state.units[figure.unit].kit.powers.clauses)
