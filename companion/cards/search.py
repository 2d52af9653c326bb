"""Finding cards as their name is typed."""

import re
import unicodedata
from collections.abc import Sequence

from companion.engine.cards import Card

_DIGITS = re.compile("[0-9]+")


def _plain(text: str) -> str:
    text = text.casefold()
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def alphabetical(name: str) -> str:
    """What to sort by: Élan comes among the Es, and Imp 9 before Imp 10."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(8), _plain(name))


class CardSearch:
    def __init__(self, cards: Sequence[Card], kind_field: str = "") -> None:
        self._cards = cards
        self._texts = [_plain(f"{card.name} {card.values.get(kind_field, '')}") for card in cards]

    def find(self, query: str) -> list[Card]:
        """The cards whose name or kind holds every word, those that begin with the query first."""
        query = _plain(query).strip()
        texts, found = self._texts, list(range(len(self._texts)))
        for word in query.split():
            found = [index for index in found if word in texts[index]]
        return [self._cards[index] for index in sorted(found, key=lambda index: not texts[index].startswith(query))]
