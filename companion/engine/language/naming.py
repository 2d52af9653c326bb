"""A card that speaks of itself by its name, or by a part of it."""

import re
from collections.abc import Callable, Collection

from .tokens import STANDARD

_PICKS_OUT = {"a", "all", "another", "other", "each", "friendly", "foe", "your", "non", "target", "per"}
"""After one of these, a card's name means cards like it, and not the card itself."""
_NOUNS = "(?:units|fighters|allies|foes|enemies|friends|cards|spils|spells|champions|attacks? (?:deal|get|have))"
_WORD_BEFORE = re.compile(r"(\w+) $")
_NO_END = re.compile(r"[\w:!]| [-–—] ")
_BEFORE_A_NAME = re.compile(r"(?:^|[.:,] |\b(?:[Ww]hen|[Ii]f|to|[Ww]hile|[Ww]henever) )$")
_AFTER_A_NAME = re.compile(rf"(?=[.,]|['’]s|$| (?:is|can|may|has|[a-z]+s)\b)(?! {_NOUNS}\b)")


def naming_itself(text: str, name: str, vocabulary: Collection[str]) -> str:
    """With "this" where a card has its own name, or the part of its name before a comma or "the"."""
    words = [word for word in name.replace(",", " ").split() if word in text and word.casefold() not in vocabulary]
    if not words:
        return text
    for form in dict.fromkeys((name, re.split(r",| the | of ", name)[0], name.removeprefix("The "))):
        if form and not all(word in vocabulary for word in form.casefold().split()):
            text = _replaced(text, form, _is_whole_name)
    # "The Squire", on a card called Young Squire, unless the text also speaks of other squires.
    last = name.rpartition(" ")[2]
    if last.istitle() and last in words and text.count(f"he {last}") == text.count(last):
        for article in ("the", "The"):
            text = _replaced(text, f"{article} {last}", lambda _, after: not re.match(r"[\w:-]", after))
    # "Orrek", on a card called Thane Orrek, where the word stands as a name does.
    for word in words:
        if word.istitle() and word.isalpha() and not word.endswith("s"):
            text = _replaced(text, word, _stands_as_a_name)
    return text


def _replaced(text: str, form: str, fits: Callable[[str, str], object]) -> str:
    """With no pattern of its own, since compiling one for each card of a large set is slow."""
    done, *rest = text.split(form)
    for after in rest:
        done += ("this" if not done[-1:].isalnum() and fits(done, after) else form) + after
    return done


def _is_whole_name(before: str, after: str) -> bool:
    word = found[1].casefold() if (found := _WORD_BEFORE.search(before[-20:])) else ""
    return STANDARD.get(word, word) not in _PICKS_OUT and not _NO_END.match(after)


def _stands_as_a_name(before: str, after: str) -> bool:
    return bool(_BEFORE_A_NAME.search(before[-20:]) and _AFTER_A_NAME.match(after))
