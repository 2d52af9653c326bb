"""What a newcomer reads: how to play, the rules by topic, and a key to the signs and to the words on cards."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

NUMBER = "#"
"""In a meaning, it stands for the number that follows the keyword, which is 1 if the card gives none."""


class Term(Struct, frozen=True):
    name: str
    meaning: str
    icon: str = "tag-text"
    spelt: str = ""
    """A pattern for the ways in which cards write it, if that is more than its name and its plural."""


class Topic(Struct, frozen=True):
    title: str
    icon: str
    rules: tuple[str, ...]


class Primer(Struct, frozen=True):
    outline: tuple[Term, ...] = ()
    """How to play, in six points at most, so that it fits one screen."""
    topics: tuple[Topic, ...] = ()
    signs: tuple[Term, ...] = ()
    """The numbers and tokens that the table shows."""
    keywords: tuple[Term, ...] = ()
    borrowed: tuple[Term, ...] = ()
    """Other games' keywords. Many are everyday words, so they count only where they stand alone, unexplained."""


COMMON_SIGNS = (
    Term("By hand", "Tableside does not play this text. It shows it at the right moment, for you.", "hand-back-right"),
    Term("Not allowed", "A rule bars this just now. Touch it to learn which.", "cancel"),
    Term("Lasting effect", "A card has left something on it. Hold it to read what.", "auto-fix"),
    Term("Gold", "You can act here, or this has just changed. Hold anything to learn what it means.", "gesture-tap"),
)


def numbered(prefix: str, *spans: tuple[int, int]) -> tuple[str, ...]:
    """The ids of the rules in these spans, each with both of its ends."""
    return tuple(f"{prefix}{number}" for first, last in spans for number in range(first, last + 1))


def keywords_in(primer: Primer, text: str) -> list[Term]:
    """Each keyword that a card's text uses, once, in the order of reading."""
    found: dict[int, Term] = {}
    for place, term in _mentions(primer, text):
        found.setdefault(place, term)
    return [found[place] for place in sorted(found)]


def _mentions(primer: Primer, text: str) -> Iterator[tuple[int, Term]]:
    for term in primer.keywords:
        if match := re.search(rf"\b(?:{term.spelt or re.escape(term.name) + 's?'})\b", text, re.IGNORECASE):
            yield match.start(), term
    for term in primer.borrowed:
        alone = rf"(?:^|(?<=[.,;:] ))(?:{term.spelt})(?= *(?:[.,;]|$))"
        if match := re.search(alone, text, re.IGNORECASE | re.MULTILINE):
            number = next(iter(re.findall(r"\d+", match[0])), "1")
            meaning = term.meaning.replace(NUMBER, number)
            yield match.start(), replace(term, name=match[0].capitalize(), meaning=meaning)
