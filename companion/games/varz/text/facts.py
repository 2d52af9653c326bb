"""A card as the rules read it."""

from dataclasses import dataclass
from functools import lru_cache, partial

from companion.engine.cards import Card, Catalog
from companion.engine.effects import Clause
from companion.engine.play import EDITION
from companion.engine.profiles import Profiler

from ..names import BOARD, FLASH, HERO, PORTAL, POWER, SKILL, SLASH, SPIL
from ..rules.costs import Cost, read_cost
from .conditions import Condition, read_condition
from .keywords import read_keywords, without_explanations
from .needs import Need, needs
from .reading import Text, understand
from .vocabulary import sort_of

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
    return Front(power, life, text, keywords, auras, needs(text.ability.clauses if text.ability else ()))


def _work_out(card: Card, edition: int) -> CardFacts:
    kind, listed = kind_of(card), card.text("keywords")
    keywords, strange = read_keywords(without_explanations(listed) if edition >= 2 else listed)
    power, life = card.number("power"), card.number("shield" if kind == PORTAL else "life")
    faces = [_front(power, life, understand(card.text("effect"), kind, edition), keywords)]
    if kind == HERO:
        text = understand(card.text("v_effect"), kind, edition)
        faces.append(_front(card.number("v_power") or power, card.number("v_life") or life, text, keywords))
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
        condition=read_condition(card.text("vsync")),
        strange_keywords=tuple(strange),
        lacks="kind" if not kind else needed if needed and not card.values[needed] else "",
    )


_BY_EDITION = {edition: Profiler(partial(_work_out, edition=edition)) for edition in range(1, EDITION + 1)}
facts_of = _BY_EDITION[EDITION].of


class CardSet:
    """A game's cards, and what any of them could do while it is in play."""

    def __init__(self, catalog: Catalog, edition: int) -> None:
        self.by_name = _BY_EDITION[edition].among(catalog)
        faces = [(card.name, face) for card in self.by_name.every for face in card.faces]
        auras = [clause for _, face in faces for clause in face.auras]
        self.with_abilities = {name for name, face in faces if face.text.ability}
        self.lends_keywords = any(clause.stat != POWER for clause in auras)
        self.weakens = any(clause.amount < 0 for clause in auras)
        self.fells_the_unharmed = self.weakens or bool(catalog.added)
        """A card that is redefined in mid-game may be left with no Power or Shield Life."""


card_set_of = lru_cache(maxsize=8)(CardSet)
