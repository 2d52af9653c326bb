"""A stored game against the computer, in which the person plays at random."""

import random

from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.engine.play import Computer
from companion.table.computer.seating import seat_computers
from companion.table.conversation import state_of
from companion.table.table import Table

GAMES = ("zizerax", "zodiak", "zarm", "varz", "super-z-wars")


class Duel:
    def __init__(self, store, game_id, skill="random", seat=2, seed=1, cards=None, decks=None, **options):
        game = find_game(game_id)
        cards = cards or starter_cards(game)
        setup = game.set_up(rules=game.simulation_rules, decks=decks)
        setup = seat_computers(game, setup, cards, {seat: Computer(skill, **options)})
        self.table, self.seat, self.chance = Table.start(store, setup, cards, seed), seat, random.Random(seed)

    @property
    def computer(self):
        return self.table.computer

    @property
    def task(self):
        return self.computer.duty().task

    @property
    def hand(self):
        return self.computer.memory.hands()[self.seat]

    @property
    def state(self):
        return self.table.session.match.play.state

    @property
    def asked(self):
        return state_of(self.table, [])["prompt"]

    def resume(self):
        self.table = Table(self.table.store, self.table.store.games.find(self.table.id))

    def let_it_play(self):
        return [update for updates in self.computer.play_on() for update in updates]

    def say(self, line):
        update = self.table.submit(line)[-1]
        assert update.refusal is None, (line, update.refusal)
        return update

    def answer(self):
        """One line of the person's, from the options that they are given."""
        options, wanted = self.asked["options"], str(self.table.prompt.sample(self.chance))
        return self.say(wanted if wanted in options else options[0])

    def play_until(self, is_reached, most=400):
        """It is asked after each line, the computer's too."""
        for _ in range(most):
            if is_reached():
                return self
            if next(self.computer.play_on(), None) is None:
                self.answer()
        raise AssertionError("That never came")
