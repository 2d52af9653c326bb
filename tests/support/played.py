"""Stored games of random play."""

import random

from benchmarks.rig import games
from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.table.table import Table


def play_on(table, inputs, seed=1):
    return games.play_on(table, inputs, random.Random(seed))


def played(store, game="zizerax", inputs=60, players=()):
    game = find_game(game)
    return play_on(Table.start(store, game.set_up(players, game.simulation_rules), starter_cards(game)), inputs)
