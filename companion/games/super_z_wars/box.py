"""A game's cards, sorted once by what the rules look for among them."""

from functools import lru_cache
from typing import NamedTuple

from companion.engine.cards import Card, Catalog
from companion.engine.words import fold, key_of

from .cards import HOLDABLE, SCHEMA, STANDARD_BY_KEY, TARGETS, ZOMBIE, kind_of, most_copies
from .text.reading import clauses, is_nuke, reminders
from .text.vocabulary import DECLARED, PERSIST


class Row(NamedTuple):
    """Of the target table."""

    reach: int
    group: int
    moves: int
    needs: str
    """The key of the only Move Card that pays, if there is one."""
    card: Card


class Box:
    def __init__(self, cards: Catalog) -> None:
        self._own = cards
        self.known = {card.key: card for card in cards}
        """By key, with the standard cards that the game's own leave out."""
        self.known |= {key: card for key, card in STANDARD_BY_KEY.items() if key not in self.known}
        self.kinds = {key: kind_of(card) for key, card in self.known.items()}
        self.zombies = {key: card for key, card in self.known.items() if self.kinds[key] == ZOMBIE}
        self.tiers = {name: card.number("tier") for key, card in self.known.items() for name in (key, card.name)}
        """By key, and by name."""
        self.holdable = [
            (card.name, key, most_copies(card)) for key, card in self.known.items() if self.kinds[key] in HOLDABLE
        ]
        """Each card's name and key, and the most copies that a ledger holds."""
        self.persistent = {key for key, card in self.known.items() if any(it.action == PERSIST for it in clauses(card))}
        self.declarable = {key for key, card in self.known.items() if clauses(card, DECLARED)}
        self.standing = {key for key, card in self.known.items() if clauses(card)}
        self.nukes = {key for key in self.declarable if is_nuke(self.known[key])}
        self.reminders = {key: reminders(card) for key, card in self.known.items()}
        self._rows: dict[int, list[Row]] = {}

    def card(self, name: str) -> Card:
        return self.known.get(key_of(name)) or self._own.find(name)

    def table(self, tier: int) -> list[Card]:
        """The target table. Cards that hold none get the usual row for this tier."""
        rows = [card for key, card in self.known.items() if self.kinds[key] == TARGETS and card.copies]
        usual = {"kind": TARGETS, "moves": "1", **dict.fromkeys(("tier", "reach", "group"), str(tier))}
        return rows or [SCHEMA.card("Targets", usual)]

    def rows(self, tier: int) -> list[Row]:
        """Those that a Trait of this tier may use, cheapest first."""
        if tier not in self._rows:
            rows = (
                Row(card.number("reach"), card.number("group"), card.number("moves"), fold(card.text("needs")), card)
                for card in self.table(tier)
                if card.number("tier") <= tier
            )
            self._rows[tier] = sorted(rows, key=lambda row: row.moves)
        return self._rows[tier]


box_of = lru_cache(maxsize=8)(Box)
