"""Decks of the cards that have just been kept."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from companion.cards.decks import deck_problems
from companion.cards.library import Library
from companion.engine.cards import Catalog, Deck
from companion.engine.words import fold

from .drafts import Draft


def decks_of(library: Library, kept: Sequence[Draft]) -> list[Deck]:
    """As many legal ones as the cards make in the order in which they were read, or else one with them all."""
    size, taken = library.game.deck_size, {fold(deck.name) for deck in library.decks()}
    known = Catalog(library.cards())
    pile = [draft.card.name for draft in kept if known.get(draft.card.name) for _ in range(draft.card.copies)]
    if not (size and pile):
        return []

    def named(parts: Sequence[Sequence[str]]) -> list[Deck]:
        names = (name for number in count(1) if fold(name := f"Scanned {number}") not in taken)
        return [Deck(name, dict(Counter(part))) for part, name in zip(parts, names, strict=False)]

    parts = [pile[start : start + size] for start in range(0, len(pile), size)]
    legal = [part for part in parts if not deck_problems(library.game, Deck("", dict(Counter(part))), known)]
    return named(legal or [pile])
