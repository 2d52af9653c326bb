"""What changes only when a Unit or a Zone card comes or goes: the texts in play, and whom they mean."""

from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from companion.engine.abilities.firsts import Watched, watched_by
from companion.engine.card_facts import FactsByName
from companion.engine.effects import Clause, Effect, Term
from companion.engine.language.meaning import Step

from ..facts import CardFacts, facts_by_name
from ..names import HERO, HP
from ..rules.field import NEIGHBOURS
from ..rules.terrain import elements
from ..state import SEATS, Play, Unit

_NOBODY = frozenset[int]()


class Source(Struct, frozen=True):
    """Where a text is speaking from. The mat has no seat."""

    seat: int
    name: str
    unit: Unit | None = None
    attacker: Unit | None = None
    defender: Unit | None = None
    shield: int = 0
    shielded: int = 0
    """The ids of a Cancer, and of the Unit whose damage it takes."""
    tags: tuple[str, ...] = ()
    """What its doing counts as, where its name does not tell."""


class ArmySigns(Struct, frozen=True, cache_hash=True):
    """An army, as the powers of the signs see it."""

    signs: tuple[str, ...]
    """One for each Unit, in alphabetical order."""
    hero: str
    """The Hero's sign."""


class Armies:
    """The part that the Units alone decide. A Unit's seat, name and class never change."""

    def __init__(self, cards: Mapping[str, CardFacts], units: frozenset[Unit]) -> None:
        self.by_id: dict[int, Unit] = {}
        self.able: list[Unit] = []
        """Those that have an ability to use."""
        self.with_text: list[tuple[int, int, str]] = []
        signs: dict[int, list[str]] = {seat: [] for seat in SEATS}
        heroes = dict.fromkeys(SEATS, "")
        for unit in sorted(units, key=attrgetter("id")):
            card, self.by_id[unit.id] = cards[unit.name], unit
            signs[unit.seat].append(card.sign)
            if unit.unit_class == HERO:
                heroes[unit.seat] = card.sign
            if card.text.on_use:
                self.able.append(unit)
            if card.text.standing or card.text.automatic or card.text.words:
                self.with_text.append((unit.id, unit.seat, unit.name))
        self.army_signs = {seat: ArmySigns(tuple(sorted(signs[seat])), heroes[seat]) for seat in SEATS}


_armies = lru_cache(maxsize=16)(Armies)


class TextsInPlay(dict[str, tuple[dict[Unit, int], list[tuple[Source, Clause]]]]):
    """By stat: the standing bonuses that each Unit has wherever it stands, and the clauses that hang on more."""

    def __init__(
        self,
        cards: FactsByName[CardFacts],
        mat: str,
        units: frozenset[Unit],
        muted: frozenset[int],
        *zones: tuple[int, int, str],
    ) -> None:
        """A card of the `zones` is its bearer, seat and name."""
        self.cards, self._units = cards, units
        self.armies = _armies(self.cards, units)
        self.elements = elements(self.cards[mat].card.text("mat")) if mat else {}
        self.standing: dict[str, list[tuple[Source, Clause]]] = {}
        self.automatic: list[tuple[Source, Effect]] = []
        self.has_words = has_words(cards)
        granted = list[Step]()
        speakers = [each for each in self.armies.with_text if each[0] not in muted]
        for id, seat, name in (*speakers, *zones, *([(0, 0, mat)] if mat else [])):
            text, source = self.cards[name].text, Source(seat, name, self.armies.by_id.get(id))
            for clause in text.standing:
                self.standing.setdefault(clause.stat, []).append((source, clause))
            for effect in text.automatic:
                self.automatic.append((source, effect))
            for ability in text.reading.abilities:
                if ability.mode == "always":
                    granted += ability.steps
        self.granted = frozenset(step.what for step in granted)
        """The stats and traits on which a text in the shared language has a standing effect."""
        self.anyone_may_fall = HP in self.standing and any(clause.amount < 0 for _, clause in self.standing[HP])
        self.anyone_may_fall |= any(step.what == HP and step.amount.number < 0 for step in granted)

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


_texts = lru_cache(maxsize=16)(TextsInPlay)


@lru_cache(maxsize=16)
def has_words(cards: FactsByName[CardFacts]) -> bool:
    """Whether any card of the game is read in the shared language. If none is, nothing of that is ever asked."""
    return any(text.words for card in cards.every for text in card.texts)


@lru_cache(maxsize=16)
def awaited_late(cards: FactsByName[CardFacts]) -> frozenset[str]:
    """The moments that open no window, and that some card is activated just after."""
    texts = [card.text for card in cards.every if card.text.role in ("spent", "trap")]
    events = {trigger.event for text in texts for each in text.reading.abilities for trigger in each.triggers}
    return frozenset(events - {"attack", "card", "ability"})


@lru_cache(maxsize=16)
def watched_in(cards: FactsByName[CardFacts]) -> Watched:
    return watched_by(each for card in cards.every for text in card.texts for each in text.reading.abilities)


def muted_in(play: Play) -> frozenset[int]:
    """The Units whose ability is negated."""
    if not (marks := play.records.marks):
        return _NOBODY
    return frozenset(int(id) for id, each in marks.items() if any(boost.stat == "muted" for boost in each.boosts))


def texts_in_play(play: Play) -> TextsInPlay:
    state, zones = play.state, []
    for side in state.sides:
        for card in side.zone:
            if card.name and not card.waiting:
                zones.append((card.bearer, side.seat, card.name))
    return _texts(
        facts_by_name(play.cards, play.setup.edition),
        state.mat,
        frozenset(state.units.values()),
        muted_in(play) if play.records.marks else _NOBODY,
        *zones,
    )


def is_meant(cards: Mapping[str, CardFacts], source: Source, target: Term | None, unit: Unit) -> bool:
    assert target is not None
    ours, this = unit.seat == source.seat, source.unit
    match target.id:
        case "this":
            return unit is this
        case "foe" | "foes":
            fits = not ours
        case "own" | "owns":
            fits = ours
        case "friend" | "friends":
            fits = ours and unit is not this
        case "near_friend" | "near_friends" | "near_foe" | "near_foes":
            near = this is not None and unit.cell in NEIGHBOURS.get(this.cell, ())
            fits = near and ours == ("friend" in target.id)
        case "attacker":
            return unit is source.attacker
        case "defender":
            return unit is source.defender
        case "hero" | "foe_hero":
            return unit.unit_class == HERO and ours == (target.id == "hero")
        case _:
            fits = True
    return fits and (not target.kind or cards[unit.name].is_a(target.kind))
