"""Tells when a picture is of a card that the library has, as Tableside prints it.

Such a card is not read afresh: its print has captions that are no part of it, and lacks some of it, such as a map.
"""

import re
from collections import Counter
from typing import Any

from rapidfuzz import fuzz

from companion.cards.columns import bare
from companion.cards.library import STARTER_FOOTNOTE
from companion.engine.cards import Card
from companion.engine.game import Game

from .printed import Printed

_NUMBER, _WORD = re.compile(r"[+-]?\d+"), re.compile(r"[^\W\d_]{2,}")
_FOOTNOTE = bare(STARTER_FOOTNOTE)


def says_it_is_a_starter_card(printed: Printed) -> bool:
    return any(
        len(text := bare(line.text)) >= len(_FOOTNOTE) and fuzz.partial_ratio(_FOOTNOTE, text) > 85
        for line in printed.lines
    )


def shows_just(printed: Printed, game: Game[Any], card: Card) -> bool:
    """Whether it has the words and numbers of the card's face, and no others but those of the footnote."""
    face = game.face(card)
    ours = " ".join([face.name, face.kind, *(f"{value} {label}" for _, value, label in face.stats), face.text])
    read = " ".join(line.text for line in printed.lines)
    return (
        _numbers(read) == _numbers(ours)
        and _has_the_words(read, ours)
        and _has_the_words(f"{ours} {game.title} {STARTER_FOOTNOTE}", read)
    )


def _numbers(text: str) -> Counter[str]:
    return Counter(_NUMBER.findall(text.replace("−", "-")))


def _has_the_words(text: str, words: str) -> bool:
    """A space is often missed in reading, or made up."""
    letters = bare(text)
    return all(bare(word) in letters for word in _WORD.findall(words))
