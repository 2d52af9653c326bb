"""Units' numbers as they stand, with every card, ability and square counted in (K2, K13)."""

from collections.abc import Iterable, Sequence

from companion.engine.effects import Clause, Term
from companion.engine.events import Modifier

from .company import Source, company_of, is_meant
from .field import LINES, within
from .names import HP, RANGE
from .profiles import Profile
from .state import Play, Unit


class Survey:
    """It holds until a Unit or a Zone card comes or goes."""

    def __init__(self, play: Play) -> None:
        self.play, self.state = play, play.state
        self._company = company = company_of(play)
        self.cards, self.automatic, self.musters = company.cards, company.automatic, company.armies.musters
        self.able, self._standing, self._elements = company.armies.able, company.standing, company.elements

    def profile(self, unit: Unit) -> Profile:
        return self.cards[unit.name]

    def modifiers(self, unit: Unit, stat: str, opponent: Unit | None = None) -> list[Modifier]:
        found = []
        for boost in unit.boosts:
            if boost.stat == stat and self.meets(unit, boost.conditions, opponent):
                found.append(Modifier(boost.amount, boost.source))
        for source, clause in self._standing.get(stat, ()):
            if is_meant(self.cards, source, clause.target, unit) and self.meets(unit, clause.conditions, opponent):
                found.append(Modifier(clause.amount, source.name))
        return found

    def bonus(self, unit: Unit, stat: str) -> int:
        """The `modifiers` that hold against any opponent, added up."""
        fixed, varying = self._company[stat]
        bonus = fixed.get(unit, 0)
        for boost in unit.boosts:
            if boost.stat == stat and (not boost.conditions or self.meets(unit, boost.conditions)):
                bonus += boost.amount
        for source, clause in varying:
            if self.meets(unit, clause.conditions) and is_meant(self.cards, source, clause.target, unit):
                bonus += clause.amount
        return bonus

    def is_under(self, unit: Unit, ban: str) -> bool:
        return bool((unit.boosts or ban in self._standing) and self.modifiers(unit, ban))

    def printed(self, unit: Unit, stat: str) -> int:
        return self.cards[unit.name].stats[stat][unit.level - 1]

    def stat(self, unit: Unit, stat: str) -> int:
        printed = self.cards[unit.name].stats[stat][unit.level - 1]
        if not (unit.boosts or stat in self._standing):
            return printed
        altered = printed + self.bonus(unit, stat)
        return altered if altered > 0 else 0

    def hp(self, unit: Unit) -> int:
        return self.stat(unit, HP) - unit.damage

    def fallen(self) -> list[Unit]:
        """It is asked at every step, so those are passed over that their printed HP alone keeps standing."""
        cards, anyone = self.cards, self._company.anyone_may_fall
        return [
            unit
            for unit in self.state.units.values()
            if anyone or unit.boosts or (unit.damage and unit.damage >= cards[unit.name].stats[HP][unit.level - 1])
            if self.stat(unit, HP) <= unit.damage
        ]

    def in_range(self, unit: Unit, cell: str) -> bool:
        line = LINES[unit.cell].get(cell) if unit.cell else None
        if line is None or any(each in self.state.units for each in line.between):
            return False
        return line.length <= self.stat(unit, RANGE)

    def meets(self, unit: Unit, conditions: Sequence[Term], opponent: Unit | None = None) -> bool:
        for condition in conditions:
            match condition.id:
                case "on" | "while_on" if self._elements.get(unit.cell, "").lower() != condition.kind:
                    return False
                case "against" if not (opponent and self.profile(opponent).is_a(condition.kind)):
                    return False
                case "wounded" if not unit.damage:
                    return False
        return True

    def reached(self, source: Source, clause: Clause, among: Iterable[Unit] | None = None) -> list[Unit]:
        """The Units that a clause acts on, or may be aimed at. A bonus carries its conditions along instead."""
        units, target = self.state.units.values() if among is None else among, clause.target
        if target and target.id in ("own", "foe") and not clause.conditions:
            ours = target.id == "own"
            army = [unit for unit in units if (unit.seat == source.seat) == ours]
            return [unit for unit in army if self.profile(unit).is_a(target.kind)] if target.kind else army
        conditions = () if clause.action == "boost" else clause.conditions
        ranged = any(each.id == "in_range" for each in clause.conditions)
        return [
            unit
            for unit in self._near(source, target, ranged, units)
            if is_meant(self.cards, source, target, unit)
            and self.meets(unit, conditions)
            and (not ranged or (source.unit is not None and self.in_range(source.unit, unit.cell)))
        ]

    def _near(self, source: Source, target: Term | None, ranged: bool, units: Iterable[Unit]) -> Iterable[Unit]:
        """A quick sieve for texts that reach only so far."""
        if source.unit and source.unit.cell and (ranged or (target and target.id.startswith("near_"))):
            near = within(source.unit.cell, self.stat(source.unit, RANGE) if ranged else 1)
            return [unit for unit in units if unit.cell in near]
        return units
