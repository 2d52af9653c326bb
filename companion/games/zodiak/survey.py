"""Units' numbers as they stand, with every card, ability and square counted in (K2, K13)."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from companion.engine.effects import Clause, Effect, Term
from companion.engine.events import Modifier
from companion.engine.profiles import Profiles

from .field import LINES, NEIGHBOURS, within
from .names import HERO, HP, RANGE
from .profiles import Profile, profiles
from .state import SEATS, Play, Unit
from .terrain import elements


class Source(Struct, frozen=True):
    """Where a text is speaking from."""

    seat: int
    name: str
    unit: Unit | None = None
    attacker: Unit | None = None
    defender: Unit | None = None


class Muster(Struct, frozen=True):
    """An army, as the powers of the signs see it."""

    signs: tuple[str, ...]
    """One for each Unit, in alphabetical order."""
    hero: str
    """The Hero's sign."""


class _Company(NamedTuple):
    """What changes only when a Unit or a card comes or goes. The mat's texts have no seat."""

    standing: dict[str, list[tuple[Source, Clause]]]
    """By stat."""
    automatic: list[tuple[Source, Effect]]
    musters: dict[int, Muster]
    able: frozenset[Unit]
    """Those that have an ability to use."""
    elements: Mapping[str, str]


@lru_cache(maxsize=16)
def _company(known: Profiles[Profile], mat: str, units: frozenset[Unit], *cards: tuple[int, int, str]) -> _Company:
    """A card is its seat, bearer and name."""
    by_id, own = {unit.id: unit for unit in units}, {unit: known[unit.name] for unit in units}
    speakers = [
        (unit.seat, id, unit.name)
        for id, unit in sorted(by_id.items())
        if own[unit].text.standing or own[unit].text.automatic
    ]
    standing: dict[str, list[tuple[Source, Clause]]] = {}
    automatic = []
    for seat, id, name in (*speakers, *cards, *[(0, 0, mat)] * bool(mat)):
        text, source = known[name].text, Source(seat, name, by_id.get(id))
        for clause in text.standing:
            standing.setdefault(clause.stat, []).append((source, clause))
        for effect in text.automatic:
            automatic.append((source, effect))
    heroes = {unit.seat: card.sign for unit, card in own.items() if unit.unit_class == HERO}
    musters = {
        seat: Muster(
            tuple(sorted([card.sign for unit, card in own.items() if unit.seat == seat])), heroes.get(seat, "")
        )
        for seat in SEATS
    }
    able = frozenset([unit for unit, card in own.items() if card.text.on_use])
    return _Company(standing, automatic, musters, able, elements(known[mat].card.text("mat")) if mat else {})


class Survey:
    """It holds until a Unit or a Zone card comes or goes."""

    def __init__(self, play: Play) -> None:
        self.play, self.cards = play, profiles(play.cards)
        self.state = state = play.state
        cards = [
            (side.seat, card.bearer, card.name)
            for side in state.sides
            for card in side.zone
            if card.name and not card.waiting
        ]
        company = _company(self.cards, state.mat, frozenset(state.units.values()), *cards)
        self._standing, self.automatic, self.musters, self.able, self._elements = company

    def profile(self, unit: Unit) -> Profile:
        return self.cards[unit.name]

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
        """The `modifiers` that hold against any opponent, added up."""
        bonus = 0
        for boost in unit.boosts:
            if boost.stat == stat and self.meets(unit, boost.conditions):
                bonus += boost.amount
        for source, clause in self._standing.get(stat, ()):
            if (not clause.conditions or self.meets(unit, clause.conditions)) and self.is_meant(
                source, clause.target, unit
            ):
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
        stat, altered = self.stat, HP in self._standing
        units = self.state.units.values()
        return [unit for unit in units if (unit.damage or unit.boosts or altered) and stat(unit, HP) <= unit.damage]

    def element(self, cell: str) -> str:
        return self._elements.get(cell, "")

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
            if self.is_meant(source, target, unit)
            and self.meets(unit, conditions)
            and (not ranged or (source.unit is not None and self.in_range(source.unit, unit.cell)))
        ]

    def _near(self, source: Source, target: Term | None, ranged: bool, units: Iterable[Unit]) -> Iterable[Unit]:
        """A quick sieve for texts that reach only so far."""
        if source.unit and source.unit.cell and (ranged or (target and target.id.startswith("near_"))):
            near = within(source.unit.cell, self.stat(source.unit, RANGE) if ranged else 1)
            return [unit for unit in units if unit.cell in near]
        return units
