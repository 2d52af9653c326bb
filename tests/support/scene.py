"""A game played from lines of its own notation, with no store."""

import pytest

from companion.engine.cards import Catalog
from companion.engine.errors import Refused
from companion.engine.session import Session, first_entry


class MemoryJournal:
    def __init__(self, start):
        self.entries = [start]
        self.get, self.append = self.entries.__getitem__, self.entries.append

    def last(self):
        return self.entries[-1]


class Scene:
    def __init__(self, game, cards, players=2, decks=None, **rules):
        self.game, self.cards = game, Catalog(cards)
        self.setup = game.set_up([""] * players, rules, decks)
        self.journal = MemoryJournal(first_entry(game, self.setup, self.cards))
        self.session = self.resumed()
        self.said = []

    def resumed(self):
        return Session(self.game, self.setup, self.cards, self.journal)

    @property
    def match(self):
        return self.session.match

    @property
    def view(self):
        return self.match.view()

    @property
    def options(self):
        return self.match.prompt.lines()

    def play(self, script):
        """Lines parted by semicolons. `said` then holds their events."""
        entries = [self.session.submit(line) for line in script.split(";") if line.strip()]
        self.said = [event.text for entry in entries for event in entry.events]
        return self

    def refuses(self, line, rule, saying=""):
        before = self.match.digest(), self.session.last
        with pytest.raises(Refused) as caught:
            self.session.submit(line)
        refusal = caught.value.refusal
        assert refusal.rule == rule, refusal
        assert saying in refusal.message
        assert (self.match.digest(), self.session.last) == before
        return refusal
