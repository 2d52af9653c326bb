"""Spils that a text makes, and that are no card. A token's name says all that there is to know of it."""

import re
from collections.abc import Callable, Sequence

from companion.engine.card_facts import FactsByName, P
from companion.engine.cards import Card, Catalog

from ..names import SPIL

TOKEN = "Token"
"""A type that every token has."""
_NAME = re.compile(r"(?:(.+) t|T)oken \((\d+) Power(?:, (.+))?\)")


def token_name(kinds: Sequence[str], power: int, keywords: Sequence[str]) -> str:
    return f"{' '.join(kinds).title() + ' token' if kinds else TOKEN} ({', '.join((f'{power} Power', *keywords))})"


class _Cells(dict[str, str | int | bool]):
    """Every other column is blank."""

    def __missing__(self, key: str) -> str | int:
        return 0 if key in ("level", "life", "shield", "v_life", "v_power") else ""


class WithTokens(FactsByName[P]):
    def __init__(self, cards: Catalog, of: Callable[[Card], P], of_token: Callable[[Card], P]) -> None:
        super().__init__(cards, of)
        self._of_token = of_token

    def __missing__(self, name: str) -> P:
        if self.cards.get(name) or not (found := _NAME.fullmatch(name)):
            return super().__missing__(name)
        kinds = f"{found[1] or ''} {TOKEN}".strip()
        cells = _Cells(kind=SPIL, type=kinds, power=int(found[2]), keywords=found[3] or "")
        return self.setdefault(name, self._of_token(Card(name, cells)))
