"""Sightings as the cards that a player reviews: copies together, and corrections made."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz import fuzz

from companion.engine.cards import COPIES, NAME, Card, Value
from companion.engine.words import fold

from .fields import Findings
from .own_print import says_it_is_a_starter_card, shows_just
from .printed import Sighting
from .terms import Terms

Corrections = Mapping[str, Value]
_FEW, _NEARLY_ALL = 5, 0.9
"""A field that was read on this many cards, and on this share of them, is doubted where it is missing."""


class Seen(NamedTuple):
    sighting: Sighting
    findings: Findings
    corrections: Corrections

    @property
    def name(self) -> str:
        return str(self.corrections.get(NAME.key, self.findings.name))

    @property
    def has_sure_name(self) -> bool:
        return NAME.key in self.corrections or NAME.key not in self.findings.unsure


class Draft(Struct, frozen=True):
    id: str
    card: Card
    """As it would be stored. A field that was not read is as the library has it, or else blank."""
    read: dict[str, Value]
    """The fields that were read or corrected."""
    unsure: tuple[str, ...]
    """Keys of fields, and "name", in the order of the game's form."""
    missing: tuple[str, ...]
    """Those of them without which the card cannot be kept."""
    is_update: bool
    sightings: tuple[Sighting, ...]
    """One for each copy. The first is the clearest, and gives the picture."""
    findings: Findings
    shares_its_name: bool = False
    """With another card among these, which it would take the place of."""


def copies_together(seen: Sequence[Seen]) -> list[list[Seen]]:
    groups: list[list[Seen]] = []
    by_name: dict[str, list[list[Seen]]] = {}
    for each in seen:
        near = by_name.get(fold(each.name), []) if each.has_sure_name else groups
        unsure = by_name.get("", [])
        if group := next((group for group in (*near, *unsure) if _are_copies(group[0], each)), None):
            group.append(each)
        else:
            groups.append([each])
            by_name.setdefault(fold(each.name) if each.has_sure_name else "", []).append(groups[-1])
    return groups


def _are_copies(one: Seen, other: Seen) -> bool:
    first, second = one.findings, other.findings
    if not one.name or fuzz.ratio(fold(one.name), fold(other.name)) < 85:
        return False
    if [letter for letter in one.name if letter.isdigit()] != [letter for letter in other.name if letter.isdigit()]:
        return False
    sure = (
        (first.places.keys() & second.places.keys()) - (first.unsure - first.guessed) - (second.unsure - second.guessed)
    )
    if any(first.values.get(key) != second.values.get(key) for key in sure):
        return False
    if first.is_exact and second.is_exact:
        return (first.text, first.values) == (second.text, second.values)
    return fuzz.ratio(first.text, second.text) > 60


def draft_of(copies: Sequence[Seen], terms: Terms, stored: Mapping[str, Card], known: Card | None = None) -> Draft:
    """`stored` are the library's own cards, by their keys. `known` is the card that these are our own print of."""
    clearest = sorted(copies, key=lambda each: (len(each.findings.unsure), -len(each.findings.values)))
    read, unsure = _as_known(known, terms) if known else _agreed(clearest)
    corrections = {key: value for each in copies for key, value in each.corrections.items()}
    read, unsure = read | corrections, unsure - corrections.keys()
    name, counted = str(read.pop(NAME.key)), read.pop(COPIES.key, None)
    old = stored.get(fold(name))
    basis = known or old
    values = (basis.values if basis else {}) | read
    # A second scan is often of one copy.
    number = (
        int(counted)
        if counted is not None
        else max(len(copies), basis.copies if basis else 1, old.copies if old else 1)
    )
    missing = [] if name else [NAME.key]
    missing += [key for key, field in terms.fields.items() if field.required and key not in values]
    return Draft(
        id=copies[0].sighting.id,
        card=replace(terms.card(values, name), copies=number),
        read=read,
        unsure=tuple(key for key in (NAME.key, *terms.fields) if key in unsure),
        missing=tuple(missing),
        is_update=old is not None,
        sightings=tuple(each.sighting for each in clearest),
        findings=replace(clearest[0].findings, is_exact=True, numbers=()) if known else clearest[0].findings,
    )


def known_card(copies: Sequence[Seen], terms: Terms, stored: Mapping[str, Card]) -> Card | None:
    """The card of the library that these are Tableside's own print of."""
    for each in copies:
        own, starter = stored.get(fold(each.name)), terms.whole_starter.get(each.name)
        if starter and says_it_is_a_starter_card(each.sighting.printed):
            return starter
        for card in filter(None, (own, starter)):
            if shows_just(each.sighting.printed, terms.game, card):
                return card
    return None


def _as_known(card: Card, terms: Terms) -> tuple[dict[str, Value], set[str]]:
    filled = {key: value for key, value in card.values.items() if value != terms.fields[key].blank}
    return {NAME.key: card.name, **filled}, set()


def _agreed(copies: Sequence[Seen]) -> tuple[dict[str, Value], set[str]]:
    """A field is sure if some copy is sure of it, and no copy is sure of another value."""
    all_values = [{NAME.key: each.findings.name, **each.findings.values} for each in copies]
    read, unsure = {}, {key for each in copies for key in each.findings.unsure}
    for key in dict.fromkeys(key for values in all_values for key in values):
        given = [
            (values[key], key in each.findings.unsure)
            for values, each in zip(all_values, copies, strict=True)
            if key in values
        ]
        sure = Counter(value for value, is_unsure in given if not is_unsure)
        read[key] = (sure or Counter(value for value, _ in given)).most_common(1)[0][0]
        unsure = unsure - {key} if len(sure) == 1 else unsure | {key}
    return read, unsure


def among_the_others(drafts: Sequence[Draft], terms: Terms, corrected: Mapping[str, Corrections]) -> list[Draft]:
    """With the doubts that only the other cards can raise. An icon is often read as one more digit of its number."""
    usual = {}
    for key in (key for key, field in terms.fields.items() if field.kind == "number"):
        values = sorted(int(draft.read[key]) for draft in drafts if key in draft.read)
        among_these = values[: len(values) * 3 // 4][-1:] if len(values) > 3 else []
        usual[key] = 2 * max(4, *among_these, *(card.number(key) for card in terms.starter))
    times_read = Counter(key for draft in drafts for key in draft.read)
    expected = {key for key, times in times_read.items() if times >= max(_FEW, _NEARLY_ALL * len(drafts))}
    names, checked = Counter[str](), []
    for draft in drafts:
        odd = {key for key, most in usual.items() if int(draft.read.get(key, 0)) > most and not draft.findings.is_exact}
        if not draft.findings.is_exact:
            odd |= expected & {field.key for field in terms.game.fields_for(draft.card)} - draft.read.keys()
        names[draft.card.key] += 1
        is_shared = bool(draft.card.name) and names[draft.card.key] > 1
        doubts = {*draft.unsure, *(odd - corrected.get(draft.id, {}).keys()), *([NAME.key] if is_shared else [])}
        unsure = tuple(key for key in (NAME.key, *terms.fields) if key in doubts)
        checked.append(replace(draft, unsure=unsure, shares_its_name=is_shared))
    return checked
