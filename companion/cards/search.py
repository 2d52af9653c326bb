"""Finding cards as their name is typed."""

import unicodedata
from collections.abc import Sequence

from companion.engine.cards import Card


def _plain(text: str) -> str:
    text = text.casefold()
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


class CardSearch:
    def __init__(self, cards: Sequence[Card], kind_field: str = "") -> None:
        self._cards = cards
        self._texts = [_plain(f"{card.name} {card.values.get(kind_field, '')}") for card in cards]

    def find(self, query: str) -> list[Card]:
        """The cards whose name or kind holds every word, those that begin with the query first."""
        query = _plain(query).strip()
        found = list(zip(self._texts, self._cards, strict=True))
        for word in query.split():
            found = [pair for pair in found if word in pair[0]]
        return [card for _, card in sorted(found, key=lambda pair: not pair[0].startswith(query))]
