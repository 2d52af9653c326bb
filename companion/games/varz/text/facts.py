"""A card as the rules read it."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from companion.engine.abilities.firsts import watched_by
from companion.engine.card_facts import FactsCache
from companion.engine.cards import Card, Catalog
from companion.engine.effects import Clause
from companion.engine.language.meaning import BOOST, Ability, Reading
from companion.engine.language.sense import every_step
from companion.engine.play import EDITION

from ..names import BOARD, FLASH, HERO, PORTAL, POWER, SKILL, SLASH, SPELLS, SPIL
from ..rules.costs import Cost, read_cost
from .borrowed import with_borrowed_explained
from .conditions import Condition, read_condition
from .firsts import firsts_of
from .keywords import entries, lift_keywords, read_keywords, without_explanations
from .lexicon import LEXICON
from .needs import Need, needs
from .printed import LANGUAGE, usable_parts, v_sync_ways, without_own_vaz
from .reading import Text, understand
from .tokens import WithTokens
from .traits import DISCOUNT, OWN_PRICE, PRICE
from .vocabulary import GRAMMAR, sort_of

NEEDED = {SPIL: "power", HERO: "life", PORTAL: "shield", SKILL: "colour"}
"""The field without which a card of each kind cannot be played."""


@dataclass(frozen=True, slots=True)
class Front:
    """One face of a card. Only a Hero has two."""

    power: int
    life: int
    text: Text
    keywords: dict[str, int]
    auras: tuple[Clause, ...]
    """The standing clauses, other than its own keywords."""
    needs: tuple[Need, ...]
    """Of its ability."""
    words: str = ""
    """What is read in the language of printed cards. None of it is in `text`."""
    reading: Reading = Reading()  # noqa: RUF009
    is_usable: bool = False
    """Whether its owner can use something on it in the Main phase."""

    @property
    def blank(self) -> "Front":
        """As it is once it has lost its abilities."""
        return Front(self.power, self.life, Text(), {}, (), ())


@dataclass(frozen=True, slots=True, eq=False)
class CardFacts:
    card: Card
    name: str
    kind: str
    colour: str
    traits: str
    cost: Cost
    level: int
    faces: tuple[Front, ...]
    text: Text
    """Of its first face."""
    has_auras: bool
    has_triggers: bool
    cancels: bool
    cast_needs: tuple[Need, ...]
    is_fast: bool
    """Whether it can be played in a Slash window."""
    condition: Condition | None
    strange_keywords: tuple[str, ...]
    lacks: str
    """The key of a field that it needs and has not got."""
    printed_ways: tuple[Ability, ...] = ()
    """The ways to meet its V-Sync condition, where `condition` is None and the language reads it."""
    is_token: bool = False


def kind_of(card: Card) -> str:
    """A sheet may leave the kind out where a card's numbers tell it."""
    if card.text("board"):
        return BOARD
    tells = (("life", HERO), ("shield", PORTAL), ("power", SPIL))
    return card.text("kind") or next((kind for field, kind in tells if card.number(field)), "")


def _front(power: int, life: int, text: Text, listed: dict[str, int]) -> Front:
    own = [clause for clause in text.standing if sort_of(clause.target) == "this" and clause.stat != POWER]
    keywords = listed | {clause.stat: clause.amount for clause in own}
    auras = tuple(clause for clause in text.standing if clause not in own)
    wants = needs(text.ability.clauses if text.ability else ())
    return Front(power, life, text, keywords, auras, wants, is_usable=text.ability is not None)


def _face(card: Card, column: str, power: int, life: int, edition: int) -> Front:
    """A cell is read by the game's own grammar if that reads all of it, and otherwise by the language."""
    kind, cell, listed = kind_of(card), card.text(column), card.text("keywords")
    if edition >= 2 and kind == SKILL:
        cell = without_own_vaz(cell, card.text("colour"))
    text = understand(cell, kind, edition)
    if edition < 2 or kind not in LEXICON.roles:
        return _front(power, life, text, read_keywords(listed)[0])
    keywords, lines = dict[str, int](), list[str]()
    for entry in entries(listed):
        known, rest = lift_keywords(entry)
        keywords |= known
        # A keyword of the players' own may be listed here, and explained in the text.
        if rest and not re.search(rf"{re.escape(rest)}\s*[(:–—]", cell, re.IGNORECASE):
            lines.append(rest)
    if text.reminder or not GRAMMAR.reads_in_full(without_explanations(cell)):
        known, rest = lift_keywords(cell)
        text, keywords, lines = Text(), keywords | known, [*lines, rest]
    front, words = _front(power, life, text, keywords), with_borrowed_explained("\n".join(filter(None, lines)))
    if not words:
        return front
    reading = LANGUAGE.in_edition(edition).read(words, card.name, kind)
    can_be_used = bool(text.ability or usable_parts(reading, kind))
    return replace(front, words=words, reading=reading, is_usable=can_be_used)


def _work_out(card: Card, edition: int) -> CardFacts:
    kind, condition = kind_of(card), read_condition(card.text("vsync"))
    strange = read_keywords(card.text("keywords"))[1] if edition < 2 else []
    power, life = card.number("power"), card.number("shield" if kind == PORTAL else "life")
    faces = [_face(card, "effect", power, life, edition)]
    if kind == HERO:
        faces.append(_face(card, "v_effect", card.number("v_power") or power, card.number("v_life") or life, edition))
    is_printed = edition >= 2 and kind == HERO and condition is None
    needed = NEEDED.get(kind)
    return CardFacts(
        card=card,
        name=card.name,
        kind=kind,
        colour=card.text("colour"),
        traits=f"{card.text('type')} {card.text('colour')}",
        cost=read_cost(card.text("cost")),
        level=card.number("level"),
        faces=tuple(faces),
        text=faces[0].text,
        has_auras=any(face.auras for face in faces),
        has_triggers=any(face.text.automatic for face in faces),
        cast_needs=needs(faces[0].text.on_cast),
        cancels=any(clause.action == "cancel" for clause in faces[0].text.on_cast),
        is_fast=kind == SLASH or FLASH in faces[0].keywords,
        condition=condition,
        printed_ways=v_sync_ways(card.text("vsync"), card.name) if is_printed else (),
        strange_keywords=tuple(strange),
        lacks="kind" if not kind else needed if needed and not card.values[needed] else "",
    )


_BY_EDITION = {edition: FactsCache(partial(_work_out, edition=edition)) for edition in range(1, EDITION + 1)}
facts_of = _BY_EDITION[EDITION].of


def _token(card: Card, edition: int) -> CardFacts:
    """Earlier editions have all made their tokens as the fourth does."""
    return replace(_work_out(card, max(edition, 4)), is_token=True)


class CardSet:
    """A game's cards, and what any of them could do while it is in play."""

    def __init__(self, catalog: Catalog, edition: int) -> None:
        of, token = _BY_EDITION[edition].of, partial(_token, edition=edition)
        self.by_name = WithTokens(catalog, of, token) if edition >= 2 else _BY_EDITION[edition].among(catalog)
        faces = [(card.name, face) for card in self.by_name.every for face in card.faces]
        auras = [clause for _, face in faces for clause in face.auras]
        self.spells = tuple(self.by_name.of_kind(*SPELLS))
        self.fast_spells = tuple(card for card in self.spells if card.is_fast)
        self.with_abilities = {name for name, face in faces if face.is_usable}
        self.has_printed = any(face.words for _, face in faces)
        always = [each for _, face in faces for each in face.reading.abilities if each.mode == "always"]
        self.standing = {step.what for each in always for step in every_step(each.steps) if step.verb == BOOST}
        """The stats and traits that a printed text could change for as long as its card is in play."""
        steps = (step for _, face in faces for each in face.reading.abilities for step in every_step(each.steps))
        self.changes_costs = any(step.what.startswith((PRICE, OWN_PRICE, DISCOUNT)) for step in steps)
        abilities = (each for _, face in faces for each in face.reading.abilities)
        self.watched = watched_by(abilities, firsts_of)
        self.lends_keywords = any(clause.stat != POWER for clause in auras)
        self.weakens = any(clause.amount < 0 for clause in auras)
        self.fells_the_unharmed = self.weakens or bool(catalog.added)
        """A card that is redefined in mid-game may be left with no Power or Shield Life."""


card_set_of = lru_cache(maxsize=8)(CardSet)
