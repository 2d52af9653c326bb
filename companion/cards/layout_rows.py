"""The rows of a sheet that are its layout and no cards: headings, remarks, rules and sums."""

import re
from collections.abc import Collection, Mapping, Sequence

from companion.engine.cards import Card, Value
from companion.engine.effects import is_kind
from companion.engine.words import fold

_SUMMARY = re.compile(
    r"(grand |sub-?|weighted )?(totals?|sum|summe|gesamt|averages?|avg|mean|median|mittelwert|minimum|maximum)"
    r"( cards| of .*| per .*)?( ?\(.*\))?\W*"
)
_EXTREMES = {"min": min, "max": max}
_DECORATED = re.compile(r"[#/*=\-–—_~<`\[].*|.*:|(tier|level|set|wave|part|page|section|expansion) \d+")
_PLURAL = re.compile(r".*[^sui']s")
_FOOTNOTE = re.compile(r"\S+( \S+){3,}\.|.*©.*")
_SENTENCE = re.compile(r"\S+( \S+){4,}|.*[:.,!©(\d].*")


def may_be_summary(name: str) -> bool:
    word = name.casefold()
    return word.rstrip(".:") in _EXTREMES or bool(_SUMMARY.fullmatch(word))


def is_summary(name: str, numbers: Mapping[str, Value] | None, has_words: bool, cards: Collection[Card]) -> bool:
    """`numbers` is None if the row cannot be read as a card. One with a race or a text is a card, whatever its name."""
    word = fold(name)
    if extreme := _EXTREMES.get(word.rstrip(".:")):
        return numbers is None or (
            len(cards) > 1
            and not has_words
            and all(value == extreme(card.number(key) for card in cards) for key, value in numbers.items())
        )
    return numbers is None or (bool(cards) and not has_words)


def is_heading(name: str, following: Sequence[str], could_be_a_card: bool) -> bool:
    """For a row that holds a name and nothing else. "Archer" is more likely a card whose numbers were forgotten."""
    word = fold(name)
    if _DECORATED.fullmatch(word) or any(is_kind(word, cell) for cell in following if fold(cell) != word):
        return True
    shouts = name.isupper() and not "".join(following).isupper()
    if could_be_a_card:
        return (shouts and any(following)) or bool(_FOOTNOTE.fullmatch(word))
    return shouts or word in map(fold, following) or bool(_PLURAL.fullmatch(word) or _SENTENCE.fullmatch(word))


def is_remark(cell: str) -> bool:
    return cell.startswith(("#", "//")) and not cell[1:2].isalnum()
