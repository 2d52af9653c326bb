"""A game's cards, sorted once by what the rules look for among them."""

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from companion.engine.abilities.firsts import Watched, could_say_so, watched_by
from companion.engine.cards import Card, Catalog
from companion.engine.words import fold, key_of

from .cards import COMPONENT_CARD, HOLDABLE, SCHEMA, STANDARD_BY_KEY, TARGETS, ZOMBIE, kind_of, most_copies, rules_text
from .text.lexicon import LANGUAGE
from .text.playing import Playing, needs_the_language, playing

_COMPONENTS = re.compile(r"(?<!wild )\bcomponents?\b", re.IGNORECASE)


class Row(NamedTuple):
    """Of the target table."""

    reach: int
    group: int
    moves: int
    needs: str
    """The key of the only Move Card that pays, if there is one."""
    card: Card


class _Plays(dict[str, Playing]):
    """By key. A text is read when its card is first met, as a large set has many that never are."""

    def __init__(self, known: dict[str, Card], edition: int) -> None:
        self._known, self._edition = known, edition

    def __missing__(self, key: str) -> Playing:
        return self.setdefault(key, playing(self._known[key], self._edition))


class Box:
    def __init__(self, cards: Catalog, edition: int = 1) -> None:
        self._own, self._edition = cards, edition
        self.known = {card.key: card for card in cards}
        """By key, with the standard cards that the game's own leave out."""
        self.known |= {key: card for key, card in STANDARD_BY_KEY.items() if key not in self.known}
        if edition >= 2 and any(_COMPONENTS.search(card.text("effect")) for card in cards):
            self.known.setdefault(COMPONENT_CARD.key, COMPONENT_CARD)
        self.kinds = {key: kind_of(card) for key, card in self.known.items()}
        self.zombies = {key: card for key, card in self.known.items() if self.kinds[key] == ZOMBIE}
        self.tiers = {name: card.number("tier") for key, card in self.known.items() for name in (key, card.name)}
        """By key, and by name."""
        self.holdable = [
            (card.name, key, most_copies(card)) for key, card in self.known.items() if self.kinds[key] in HOLDABLE
        ]
        """Each card's name and key, and the most copies that a ledger holds."""
        self.plays = _Plays(self.known, edition)
        self.has_words = edition >= 2 and any(map(needs_the_language, self.known.values()))
        """False if the language has nothing to read, so that the rules need not ask it."""
        self._rows: dict[int, list[Row]] = {}

    @cached_property
    def watched(self) -> Watched:
        """What some card waits for the first of."""
        likely = [card for card in self.known.values() if self._edition >= 5 and could_say_so(rules_text(card))]
        worded = [(rules_text(card), card.name, role) for card in likely if (role := self.plays[card.key].role)]
        return watched_by(each for text in worded for each in LANGUAGE.in_edition(self._edition).read(*text).abilities)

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
