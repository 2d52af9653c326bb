"""What a card's text comes to, for one of its figures where it stands, and against one foe."""

from msgspec import Struct

from companion.engine.effects import Clause
from companion.engine.events import Modifier, Reminded, total

from ..cards import CHAMPION, rank_of
from ..state import Figure, Play, State, Unit, bounded
from .kits import Attack, Powers
from .vocabulary import AGAINST, BONUS, SCALED


class Situation(Struct, frozen=True):
    state: State
    figure: Figure
    cell: str
    foe: Figure | None = None
    incoming: Attack | None = None
    """The attack that it is defending against."""
    more_special: int = 0
    """What other texts add to its Special Attack."""
    foe_flies: bool | None = None
    """Where other texts may have given the foe wings, or taken them."""

    def amount(self, clause: Clause) -> int:
        """0 unless the clause's conditions hold."""
        amount = clause.amount
        for term in clause.conditions:
            if term.id == SCALED:  # M23
                amount *= max(0, self.state.units[self.figure.unit].stats["special"] + self.more_special)
            elif not self._holds(term.id):
                return 0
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
            "winged": unit.flies if self.foe_flies is None else self.foe_flies,
            "wounded": self.foe.life < unit.stats["life"],
        }.get(what, what in unit.elements)

    def sources(self, attack: Attack | None) -> list[tuple[str, Powers]]:
        own = "from its card", self.state.units[self.figure.unit].kit.powers
        return [own, (f"for {attack.name}", attack.powers)] if attack else [own]

    def modifiers(self, action: str, stat: str, attack: Attack | None = None) -> list[Modifier]:
        topic = stat or action
        if topic not in self.state.units[self.figure.unit].kit.powers.topics and not (
            attack and topic in attack.powers.topics
        ):
            return []
        return [
            Modifier(amount, reason)
            for reason, powers in self.sources(attack)
            for _, clause in powers.clauses
            if clause.stat == stat and clause.action == action and (amount := self.amount(clause))
        ]

    def value(self, stat: str, attack: Attack | None = None, more: int = 0) -> int:
        unit = self.state.units[self.figure.unit]
        if stat not in unit.kit.powers.topics and not (attack and stat in attack.powers.topics):
            return bounded(unit.stats[stat] + more)
        return bounded(unit.stats[stat] + more + total(self.modifiers(BONUS, stat, attack)))

    def triggered(
        self, triggers: tuple[str, ...], actions: tuple[str, ...], attack: Attack | None = None
    ) -> list[tuple[str, int]]:
        """The actions that happen now, each with its amount, in the order that they are written."""
        own = self.state.units[self.figure.unit].kit.powers
        if own.topics.isdisjoint(actions) and (attack is None or attack.powers.topics.isdisjoint(actions)):
            return []
        return [
            (clause.action, amount)
            for _, powers in self.sources(attack)
            for trigger, clause in powers.clauses
            if trigger in triggers and clause.action in actions and (amount := self.amount(clause))
        ]


def remind(play: Play, unit: Unit) -> None:
    for reminder in unit.kit.powers.reminders:
        play.tell(Reminded(unit.name, reminder.text))


def always(state: State, figure: Figure, action: str) -> bool:
    return action in state.units[figure.unit].kit.powers.topics
