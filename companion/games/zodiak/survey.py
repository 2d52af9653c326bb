"""Units' numbers as they stand, with every card, ability and square counted in (K2, K13)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.engine.effects import Clause, Effect, Term
from companion.engine.events import Modifier
from companion.engine.profiles import Profiles

from .field import LINES, NEIGHBOURS
from .names import HERO, HP, RANGE
from .profiles import Profile, profiles
from .state import Play, Unit
from .terrain import elements


class Source(NamedTuple):
    """Where a text is speaking from."""

    seat: int
    name: str
    unit: Unit | None = None
    attacker: Unit | None = None
    defender: Unit | None = None


class Voices(NamedTuple):
    """The texts that are in play. The mat's have no seat."""

    standing: dict[str, list[tuple[Source, Clause]]]
    """By stat."""
    automatic: list[tuple[Source, Effect]]


@lru_cache(maxsize=16)
def _voices(known: Profiles[Profile], mat: str, units: frozenset[Unit], *cards: tuple[int, int, str]) -> Voices:
    """Cached, since they change only when a Unit or a card comes or goes. A card is its seat, bearer and name."""
    by_id = {unit.id: unit for unit in units}
    speakers = [*((unit.seat, id, unit.name) for id, unit in sorted(by_id.items())), *cards, *[(0, 0, mat)] * bool(mat)]
    voices = Voices({}, [])
    for seat, id, name in speakers:
        text = known[name].text
        for clause in text.standing:
            voices.standing.setdefault(clause.stat, []).append((Source(seat, name, by_id.get(id)), clause))
        for effect in text.automatic:
            voices.automatic.append((Source(seat, name, by_id.get(id)), effect))
    return voices


class Survey:
    """It holds until a Unit or a Zone card comes or goes."""

    def __init__(self, play: Play) -> None:
        self.play, self._profiles = play, profiles(play.cards)
        self.state = state = play.state
        cards = [
            (side.seat, card.bearer, card.name)
            for side in state.sides
            for card in side.zone
            if card.name and not card.waiting
        ]
        self._standing, self.automatic = _voices(self._profiles, state.mat, frozenset(state.units.values()), *cards)

    def profile(self, unit: Unit) -> Profile:
        return self._profiles[unit.name]

    def modifiers(self, unit: Unit, stat: str, opponent: Unit | None = None) -> list[Modifier]:
        found = []
        for boost in unit.boosts:
            if boost.stat == stat and self.meets(unit, boost.conditions, opponent):
                found.append(Modifier(boost.amount, boost.source))
        for source, clause in self._standing.get(stat, ()):
            if self.is_meant(source, clause.target, unit) and self.meets(unit, clause.conditions, opponent):
                found.append(Modifier(clause.amount, source.name))
        return found

    def bonus(self, unit: Unit, stat: str) -> int:
        return sum([modifier.amount for modifier in self.modifiers(unit, stat)])

    def printed(self, unit: Unit, stat: str) -> int:
        return self._profiles[unit.name].stats[stat][unit.level - 1]

    def stat(self, unit: Unit, stat: str) -> int:
        printed = self._profiles[unit.name].stats[stat][unit.level - 1]
        return max(0, printed + self.bonus(unit, stat)) if unit.boosts or stat in self._standing else printed

    def hp(self, unit: Unit) -> int:
        return self.stat(unit, HP) - unit.damage

    def fallen(self) -> list[Unit]:
        stat, altered = self.stat, HP in self._standing
        units = self.state.units.values()
        return [unit for unit in units if (unit.damage or unit.boosts or altered) and stat(unit, HP) <= unit.damage]

    def element(self, cell: str) -> str:
        mat = self.state.mat
        return elements(self._profiles[mat].card.text("mat")).get(cell, "") if mat else ""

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
