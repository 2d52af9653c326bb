"""What changes only when a Unit or a Zone card comes or goes: the texts in play, and whom they mean."""

from functools import lru_cache

from msgspec import Struct

from companion.engine.cards import Catalog
from companion.engine.effects import Clause, Effect, Term
from companion.engine.profiles import Profiles

from .field import NEIGHBOURS
from .names import HERO, HP
from .profiles import Profile, profiles
from .state import SEATS, Play, Unit
from .terrain import elements


class Source(Struct, frozen=True):
    """Where a text is speaking from. The mat has no seat."""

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


class Armies:
    """The part that the Units alone decide. A Unit's seat, name and class never change."""

    def __init__(self, cards: Profiles[Profile], units: frozenset[Unit]) -> None:
        self.by_id: dict[int, Unit] = {}
        self.able: set[Unit] = set()
        """Those that have an ability to use."""
        self.speakers: list[tuple[int, int, str]] = []
        signs: dict[int, list[str]] = {seat: [] for seat in SEATS}
        heroes = dict.fromkeys(SEATS, "")
        for unit in units:
            card, self.by_id[unit.id] = cards[unit.name], unit
            signs[unit.seat].append(card.sign)
            if unit.unit_class == HERO:
                heroes[unit.seat] = card.sign
            if card.text.on_use:
                self.able.add(unit)
            if card.text.standing or card.text.automatic:
                self.speakers.append((unit.id, unit.seat, unit.name))
        self.speakers.sort()
        self.musters = {seat: Muster(tuple(sorted(signs[seat])), heroes[seat]) for seat in SEATS}


_armies = lru_cache(maxsize=16)(Armies)


class Company(dict[str, tuple[dict[Unit, int], list[tuple[Source, Clause]]]]):
    """By stat: the standing bonuses that each Unit has wherever it stands, and the clauses that hang on more."""

    def __init__(self, catalog: Catalog, mat: str, units: frozenset[Unit], *zones: tuple[int, int, str]) -> None:
        """A card of the `zones` is its bearer, seat and name."""
        self.cards, self._units = profiles(catalog), units
        self.armies = _armies(self.cards, units)
        self.elements = elements(self.cards[mat].card.text("mat")) if mat else {}
        self.standing: dict[str, list[tuple[Source, Clause]]] = {}
        self.automatic: list[tuple[Source, Effect]] = []
        for id, seat, name in (*self.armies.speakers, *zones, *[(0, 0, mat)] * bool(mat)):
            text, source = self.cards[name].text, Source(seat, name, self.armies.by_id.get(id))
            for clause in text.standing:
                self.standing.setdefault(clause.stat, []).append((source, clause))
            for effect in text.automatic:
                self.automatic.append((source, effect))
        self.anyone_may_fall = HP in self.standing and any(clause.amount < 0 for _, clause in self.standing[HP])

    def __missing__(self, stat: str) -> tuple[dict[Unit, int], list[tuple[Source, Clause]]]:
        fixed, varying = self.setdefault(stat, ({}, []))
        for source, clause in self.standing.get(stat, ()):
            assert clause.target is not None
            if clause.conditions or clause.target.id.startswith("near_"):
                varying.append((source, clause))
                continue
            for unit in [source.unit] if clause.target.id == "this" and source.unit else self._units:
                if is_meant(self.cards, source, clause.target, unit):
                    fixed[unit] = fixed.get(unit, 0) + clause.amount
        return fixed, varying


_company = lru_cache(maxsize=16)(Company)


def company_of(play: Play) -> Company:
    state, zones = play.state, []
    for side in state.sides:
        for card in side.zone:
            if card.name and not card.waiting:
                zones.append((card.bearer, side.seat, card.name))
    return _company(play.cards, state.mat, frozenset(state.units.values()), *zones)


def is_meant(cards: Profiles[Profile], source: Source, target: Term | None, unit: Unit) -> bool:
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
    return fits and (not target.kind or cards[unit.name].is_a(target.kind))
