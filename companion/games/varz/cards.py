"""The columns of a card. Every kind shares one sheet, and uses its own columns."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.cards import MAX_NAME, Card, Field, Schema, Value
from companion.engine.words import fold

from .names import BOARD, COLOURS, COMMAND, HERO, PORTAL, SKILL, SLASH, SPELLS, SPIL
from .rules.costs import read_cost
from .rules.lands import PLANS
from .text.explaining import explain
from .text.facts import facts_of, kind_of
from .text.keywords import without_explanations
from .text.lexicon import PHRASES
from .text.printed import LANGUAGE
from .text.vocabulary import GRAMMAR

_KINDS = (HERO, *SPELLS, PORTAL, SKILL)
_NUMBERS = range(100)


class _CostField(Field):
    def read(self, cell: str) -> Value:
        text = str(super().read(cell))
        return str(read_cost(text)) if text else ""


class _KeywordsField(Field):
    def read(self, cell: str) -> Value:
        """Explanations are left out where they would make the cell too long."""
        return super().read(without_explanations(cell) if len(cell) > MAX_NAME else cell)


class _TypeField(Field):
    def read(self, cell: str) -> Value:
        """A form asks for it, and the answer may be that the Spil has none."""
        return Field.read(replace(self, required=False), cell)


class _KindField(Field):
    def read(self, cell: str) -> Value:
        """Also as a card's own line gives it: "Spell – Slash"."""
        return super().read(fold(cell).removeprefix("spell").strip(" -–—:/()") or cell)


def _v_headers(word: str) -> tuple[str, ...]:
    return f"v-sync {word}", f"vsync {word}", f"{word} 2", f"back {word}"


def remarks(card: Card) -> Iterator[str]:
    facts = facts_of(card)
    if facts.lacks:
        yield f"it cannot be played until its {SCHEMA.field(facts.lacks).label} is filled in."
        return
    if facts.kind in SPELLS and facts.cost.variable:
        yield f"the {facts.cost.variable} in its cost is kept as a reminder: the players Sync those Skills by hand."
    if facts.kind not in (*SPELLS, BOARD) and (facts.cost.total or facts.cost.variable or facts.level):
        yield f"a {facts.kind} is not played from the hand, so its cost and level are not used."


SCHEMA = Schema(
    fields=(
        _KindField("kind", "Kind", "choice", headers=("card type", "category", "sub-type", "subtype"), choices=_KINDS),
        Field("colour", "Colour", "choice", headers=("color",), choices=tuple(COLOURS)),
        _CostField("cost", "Cost", "text", headers=("vaz", "vaz cost")),
        Field("level", "Level", "number", headers=("lv", "lvl"), numbers=range(10)),
        Field("power", "Power", "number", headers=("pow",), numbers=_NUMBERS),
        Field("life", "Life", "number", headers=("hero life", "hp")),
        Field("shield", "Shield Life", "number", headers=("shield",), numbers=range(21)),
        _TypeField("type", "Type", "text", headers=("race", "tribe", "spil type")),
        _KeywordsField("keywords", "Keywords", "text", headers=("keyword",)),
        Field("effect", "Effect", "effects", headers=("effects", "ability", "rules text"), guesses=("text", "rules")),
        Field("vsync", "V-Sync condition", "text", headers=("v-sync", "condition")),
        Field("v_life", "V Life", "number", headers=_v_headers("life")),
        Field("v_power", "V Power", "number", headers=_v_headers("power"), numbers=_NUMBERS),
        Field("v_effect", "V Effect", "effects", headers=_v_headers("effect")),
        PLANS.field,
    ),
    grammar=GRAMMAR,
    kind_field="kind",
    remarks=remarks,
    explains=explain,
    language=LANGUAGE,
    phrases=PHRASES,
)

_FORMS = {
    HERO: ("life power", "colour keywords effect vsync v_life v_power v_effect"),
    SPIL: ("cost level power type", "colour keywords effect"),
    COMMAND: ("cost level", "colour keywords effect"),
    SLASH: ("cost level", "colour effect"),
    PORTAL: ("shield", "effect"),
    SKILL: ("colour", "effect"),
}
"""For each kind, the fields that are asked for, and the others that it has."""


def fields_for(card: Card) -> tuple[Field, ...]:
    asked, others = map(str.split, _FORMS.get(kind_of(card), ("", "")))
    return SCHEMA.form(("kind", *asked), others)
