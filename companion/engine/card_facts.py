"""What a game works out from a card, kept at hand: rules look cards up far more often than a catalog is fit for."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Generic, Protocol, TypeVar

from .cards import Card, Catalog, Deck

_CATALOGS_KEPT, _DECKS_KEPT, _CARDS_KEPT = 8, 8, 20_000


class Kinded(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def lacks(self) -> str:
        """What the card cannot be played without, if it has not got it."""


P = TypeVar("P", bound=Kinded)


class FactsByName(dict[str, P]):
    """One game's cards, by name. It is hashed by identity, so that it can be part of a cache's key."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, cards: Catalog, of: Callable[[Card], P]) -> None:
        self.cards, self._of = cards, of
        self._decks: list[tuple[Deck, dict[str, int]]] = []
        self._by_kinds: dict[tuple[str, ...], list[P]] = {}

    def __missing__(self, name: str) -> P:
        return self.setdefault(name, self._of(self.cards.find(name)))

    def copies_in(self, deck: Deck) -> dict[str, int]:
        """Of the cards that the game knows, by their own spelling."""
        for known, copies in self._decks:
            if known is deck:
                return copies
        copies = {card.name: number for name, number in deck.counts.items() if (card := self.cards.get(name))}
        self._decks = [(deck, copies), *self._decks[:_DECKS_KEPT]]
        return copies

    def of_kind(self, *kinds: str) -> Sequence[P]:
        """Every such card that can be played."""
        if kinds not in self._by_kinds:
            self._by_kinds[kinds] = [each for each in self.every if each.kind in kinds and not each.lacks]
        return self._by_kinds[kinds]

    @cached_property
    def every(self) -> list[P]:
        return [self._of(card) for card in self.cards]


class FactsCache(Generic[P]):
    def __init__(self, work_out: Callable[[Card], P]) -> None:
        self._work_out = work_out
        self._known: dict[str, tuple[Card, P]] = {}
        self.among = lru_cache(maxsize=_CATALOGS_KEPT)(self._among)

    def of(self, card: Card) -> P:
        known = self._known.get(card.name)
        if known is None or known[0] is not card:
            if len(self._known) >= _CARDS_KEPT:
                self._known.clear()
            known = self._known[card.name] = card, self._work_out(card)
        return known[1]

    def _among(self, cards: Catalog) -> FactsByName[P]:
        return FactsByName(cards, self.of)
