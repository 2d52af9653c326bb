"""What players are told of a card's text: how it was read, what is left to them, and which slips could be mended."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.cards import Card, Schema
from companion.engine.effects import is_kind
from companion.engine.explaining import Explanation
from companion.engine.language.paragraphs import RESTRICTS
from companion.engine.words import MINUS, as_a_start, did_you_mean, shorten

_WORD = re.compile(r"[^\W\d_]{4,}")
_DASHED = re.compile(r"\b([^\W\d_]+) [-–] (\d+)")
_MOST_SLIPS = 3
"""Many strange words make a sentence of another sort, and no slip of the finger."""


class Verdict(Struct, frozen=True):
    name: str
    understood: bool
    reading: str
    by_hand: tuple[str, ...]


def verdict(card: Card, explanation: Explanation) -> Verdict:
    return Verdict(card.name, explanation.is_understood, " ".join(explanation.readings), explanation.by_hand)


def tally(verdicts: Collection[Verdict]) -> str:
    """Of the cards that have any rules text."""
    with_text = [each for each in verdicts if each.reading or each.by_hand]
    understood = sum(each.understood for each in with_text)
    if not with_text:
        return "No card has rules text."
    rest = f" The other {len(with_text) - understood:,} will be shown at the right moment, to apply by hand."
    applying = f"{understood:,} of {len(with_text):,} {'cards' if with_text[1:] else 'card'} with rules text"
    return f"{applying} {'applies by itself' if understood == 1 else 'apply by themselves'}." + (
        rest if understood < len(with_text) else ""
    )


def text_fields(schema: Schema) -> list[str]:
    return [field.key for field in schema.fields if field.kind == "effects"]


def remarks(schema: Schema, card: Card, kinds: Collection[str], explained: Explanation | None = None) -> Iterator[str]:
    """What a player should know about a card. `kinds` are the races and the like that cards have."""
    explanation, own = explained or schema.explain(card), list(schema.remarks(card)) if schema.remarks else []
    yield from own
    yield from _dashes_read_as_minus(schema, card, explanation)
    # A game that gives no explanations of its own has said all this in its remarks.
    if schema.remarks and not schema.explains:
        return
    if untold := [text for text in explanation.by_hand if not any(_quotes(each, text) for each in own)]:
        better = mended(schema, card)
        advice = f"Did you mean “{changed_text(card, better)}”?" if better else " ".join(explanation.advice[:1])
        yield f"“{shorten(' '.join(untold), 70)}” is kept as a reminder, to apply by hand. {advice}".rstrip()
    for kind in explanation.kinds if schema.kind_field and not schema.remarks else ():
        if kind.title() not in kinds and not any(is_kind(kind, each) for each in kinds):
            label = schema.field(schema.kind_field).label.lower()
            yield f"no card has the {label} “{kind.title()}”.{did_you_mean(kind, kinds)}"


def cautions(schema: Schema, card: Card, explanation: Explanation) -> list[str]:
    """The remarks that its explanation does not make too, as sentences. For a card that is shown beside that."""
    own = schema.remarks(card) if schema.remarks and schema.explains else ()
    return [
        as_a_start(remark)
        for remark in (*own, *_dashes_read_as_minus(schema, card, explanation))
        if remark not in explanation.advice and not any(_quotes(remark, text) for text in explanation.by_hand)
    ]


def _quotes(remark: str, text: str) -> bool:
    return shorten(text, 25)[:-1] in remark


def _dashes_read_as_minus(schema: Schema, card: Card, explanation: Explanation) -> Iterator[str]:
    """In "Attack - 2" it is a minus, but "Armor - 2" may be a keyword and its number."""
    for found in _DASHED.finditer("\n".join(map(card.text, text_fields(schema)))):
        word, number = found.groups()
        if any(re.search(rf"{MINUS}{number}\b", each) for each in explanation.readings):
            yield f"the dash in “{found[0]}” is read as a minus. If it is none, write “{word} {number}”."


def changed_text(card: Card, better: Card) -> str:
    return " ".join(str(value) for key, value in better.values.items() if value != card.values[key])


def mended(schema: Schema, card: Card) -> Card | None:
    """With its slips of the finger put right, if that makes all of it apply by itself."""
    texts = {key: card.text(key) for key in text_fields(schema)}
    words = {word for text in texts.values() for word in _WORD.findall(text) if word not in card.name}
    fixes = {word: near for word in sorted(words) if (near := _meant(schema, word))}
    if not 0 < len(fixes) <= _MOST_SLIPS or schema.explain(card).is_understood:
        return None
    for chosen in (*({word: near} for word, near in fixes.items()), fixes):
        attempt = replace(card, values=card.values | {key: _respelled(text, chosen) for key, text in texts.items()})
        if schema.explain(attempt).is_understood:
            return attempt
    return None


def _respelled(text: str, fixes: dict[str, str]) -> str:
    return _WORD.sub(lambda word: fixes.get(word[0], word[0]), text)


@lru_cache(maxsize=32)
def vocabulary(schema: Schema) -> frozenset[str]:
    """Every word that the game's card text is known to use."""
    known = {*(schema.language.words if schema.language else ()), *(schema.grammar.words if schema.grammar else ())}
    return frozenset(filter(str.isalpha, known))


@lru_cache(maxsize=20_000)
def _meant(schema: Schema, word: str) -> str | None:
    """The one known word that is a single slip away. A word that restricts is never taken for a slip."""
    from rapidfuzz import distance, process

    folded, known = word.casefold(), vocabulary(schema)
    if folded in known or RESTRICTS.search(word):
        return None
    near = process.extract(folded, sorted(known), scorer=distance.OSA.distance, score_cutoff=1 + len(word) // 9)
    # In a short word, another letter more often makes another word: "heat" is no slip for "heal".
    likely = [each for each, *_ in near if each[0] == folded[0] and (len(word) > 4 or _is_jumbled(folded, each))]
    return (likely[0].capitalize() if word[0].isupper() else likely[0]) if likely else None


def _is_jumbled(word: str, known: str) -> bool:
    return len(word) != len(known) or sorted(word) == sorted(known)
