"""What saves touches when a card is written: capitals, the rest of a word, offered phrases and values in use."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from companion.engine.cards import Card, Field, Schema

from .understanding import text_fields, vocabulary

Capitals = Literal["", "words", "sentences"]
_SMALL_WORD = re.compile(r"(?<=[^\W\d_] )(?:Of|The|And|In|On|At|To|For|From|With)(?= $)")
_LAST_WORD = re.compile(r"[^\W\d_]+$")
_MOST_CARDS = 2000
"""Those of a library that are looked at for the words in use."""


def wants_capital(before: str, capitals: Capitals) -> bool:
    """For the letter that is typed after `before`."""
    if capitals == "words":
        return not before or before[-1] in " -"
    return capitals == "sentences" and bool(re.search(r"(?:^|\n|(?<!vs)[.!?] )\s*$", before[-20:]))


def with_small_word_lowered(name: str) -> str:
    """Once the space after it is typed, as in "Knight of "."""
    return _SMALL_WORD.sub(lambda word: word[0].lower(), name)


class Completer:
    def __init__(self, schema: Schema, cards: Sequence[Card]) -> None:
        phrases = [phrase for _, group in schema.phrases for phrase in group]
        texts = [card.text(key) for card in cards[:_MOST_CARDS] for key in text_fields(schema)]
        used = Counter(re.findall(r"[^\W\d_]{3,}", " ".join([*phrases, *texts])))
        kinds = [card.text(schema.kind_field) for card in cards[:_MOST_CARDS]] if schema.kind_field else []
        ranked = [*(word.lower() for word, _ in used.most_common()), *sorted(vocabulary(schema), key=_short_first)]
        self._words = list({word.lower(): word for word in (*ranked, *filter(None, kinds))}.values())

    def completions(self, before: str, most: int = 4) -> list[str]:
        """For the word that is being typed, the likeliest first."""
        if not (begun := _LAST_WORD.search(before)):
            return []
        start = begun[0].lower()
        found = [word for word in self._words if word.lower().startswith(start) and len(word) > len(start)][:most]
        return [word.capitalize() if begun[0][0].isupper() else word for word in found]


def _short_first(word: str) -> tuple[int, str]:
    return len(word), word


def completed(before: str, word: str) -> str:
    return f"{_LAST_WORD.sub('', before)}{word} "


def leads_on(text: str) -> bool:
    return text.rstrip().endswith((",", ":"))


def with_phrase(text: str, phrase: str) -> str:
    """A phrase ends the sentence that was begun, or else starts a line."""
    text, phrase = text.rstrip(), re.sub(r"\b1 (card|space|action|point|time)s\b", r"1 \1", phrase)
    if not (leads_on(phrase) or phrase.endswith(".")):
        phrase += "."
    if leads_on(text):
        return f"{text} {phrase}"
    return f"{text}\n{phrase[0].upper()}{phrase[1:]}".lstrip()


def in_use(field: Field, cards: Iterable[Card], most: int) -> list[int | str]:
    """The commonest values, in order. The players' own cards come first, and so win a tie."""
    used = Counter(card.values[field.key] for card in cards if card.values[field.key] != "")
    return sorted(value for value, _ in used.most_common(most))


def is_usual(field: Field, cards: Sequence[Card]) -> bool:
    """Whether most cards like this one have a value for it that one touch can give."""
    values = [card.values[field.key] for card in cards if card.values[field.key] != field.blank]
    if field.kind == "number":
        # A blank number may be a real one, such as a Range of 1.
        return len(values) >= 0.3 * len(cards) > 0
    is_quick = field.kind == "choice" or (field.kind == "text" and len(set(values)) <= 0.8 * len(values))
    return is_quick and len(values) >= 0.7 * len(cards) > 0
