"""Units' numbers as they stand, with every card, ability and square counted in (K2, K13)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from companion.engine.effects import Clause, Term
from companion.engine.events import Modifier

from .field import LINES, NEIGHBOURS
from .names import HERO, HP, RANGE
from .profiles import Profile
from .state import Play, Unit, profile
from .terrain import elements


class Source(NamedTuple):
    """Where a text is speaking from."""

    seat: int
    name: str
    unit: Unit | None = None
    attacker: Unit | None = None
    defender: Unit | None = None


class Survey:
    """It holds until a Unit or a Zone card comes or goes."""

    def __init__(self, play: Play) -> None:
        self.play, self.state = play, play.state

    def profile(self, unit: Unit) -> Profile:
        return profile(self.play, unit.name)

    def speakers(self) -> Iterator[tuple[int, Unit | None, Profile]]:
        """Each card whose text is in play, with its seat and its Unit. The mat is on the active player's side."""
        play, state = self.play, self.state
        for unit in state.units.values():
            yield unit.seat, unit, profile(play, unit.name)
        for side in state.sides:
            for card in side.zone:
                if card.name and not card.waiting:
                    yield side.seat, state.unit(card.bearer), profile(play, card.name)
        if state.mat:
            yield state.active, None, profile(play, state.mat)

    @cached_property
    def _standing(self) -> dict[str, list[tuple[Source, Clause]]]:
        found: dict[str, list[tuple[Source, Clause]]] = {}
        for seat, unit, speaker in self.speakers():
            for clause in speaker.text.standing:
                found.setdefault(clause.stat, []).append((Source(seat, speaker.card.name, unit), clause))
        return found

    def modifiers(self, unit: Unit, stat: str, opponent: Unit | None = None) -> list[Modifier]:
        found = [
            Modifier(boost.amount, boost.source)
            for boost in unit.boosts
            if boost.stat == stat and self.meets(unit, boost.conditions, opponent)
        ]
        for source, clause in self._standing.get(stat, ()):
            if self.is_meant(source, clause.target, unit) and self.meets(unit, clause.conditions, opponent):
                found.append(Modifier(clause.amount, source.name))
        return found

    def bonus(self, unit: Unit, stat: str) -> int:
        if unit.boosts or stat in self._standing:
            return sum([modifier.amount for modifier in self.modifiers(unit, stat)])
        return 0

    def printed(self, unit: Unit, stat: str) -> int:
        return profile(self.play, unit.name).stats[stat][unit.level - 1]

    def stat(self, unit: Unit, stat: str) -> int:
        return max(0, self.printed(unit, stat) + self.bonus(unit, stat))

    def hp(self, unit: Unit) -> int:
        return self.stat(unit, HP) - unit.damage

    def fallen(self) -> list[Unit]:
        units = self.state.units.values()
        return [unit for unit in units if (unit.damage or unit.boosts or HP in self._standing) and self.hp(unit) <= 0]

    def element(self, cell: str) -> str:
        mat = self.state.mat
        return elements(profile(self.play, mat).card.text("mat")).get(cell, "") if mat else ""

    def in_range(self, unit: Unit, cell: str) -> bool:
        line = LINES[unit.cell].get(cell) if unit.cell else None
        if line is None or any(each in self.state.units for each in line.between):
            return False
        return line.length <= self.stat(unit, RANGE)

    def meets(self, unit: Unit, conditions: Sequence[Term], opponent: Unit | None = None) -> bool:
        for condition in conditions:
            match condition.id:
                case "on" | "while_on" if self.element(unit.cell).lower() != condition.kind:
                    return False
                case "against" if not (opponent and self.profile(opponent).is_a(condition.kind)):
                    return False
                case "wounded" if not unit.damage:
                    return False
        return True

    def is_meant(self, source: Source, target: Term | None, unit: Unit) -> bool:
        assert target is not None
        ours, this = unit.seat == source.seat, source.unit
        match target.id:
            case "this":
                return unit is this
            case "attacker":
                return unit is source.attacker
            case "defender":
                return unit is source.defender
            case "hero" | "foe_hero":
                return unit.unit_class == HERO and ours == (target.id == "hero")
            case "own" | "owns":
                fits = ours
            case "friend" | "friends":
                fits = ours and unit is not this
            case "foe" | "foes":
                fits = not ours
            case "near_friend" | "near_friends" | "near_foe" | "near_foes":
                near = this is not None and unit.cell in NEIGHBOURS.get(this.cell, ())
                fits = near and ours == ("friend" in target.id)
            case _:
                fits = True
        return fits and (not target.kind or self.profile(unit).is_a(target.kind))

    def reached(self, source: Source, clause: Clause, among: Iterable[Unit] | None = None) -> list[Unit]:
        """The Units that a clause acts on, or may be aimed at. A bonus carries its conditions along instead."""
        conditions = () if clause.action == "boost" else clause.conditions
        ranged = any(each.id == "in_range" for each in clause.conditions)
        return [
            unit
            for unit in (self.state.units.values() if among is None else among)
            if self.is_meant(source, clause.target, unit)
            and self.meets(unit, conditions)
            and (not ranged or (source.unit is not None and self.in_range(source.unit, unit.cell)))
        ]
