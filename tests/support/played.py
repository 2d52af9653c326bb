"""Stored games of random play."""

import random

from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.table.table import Table


def play_on(table, inputs, seed=1):
    chance = random.Random(seed)
    for _ in range(inputs):
        if table.prompt:
            assert table.submit(str(table.prompt.sample(chance)))[-1].refusal is None
    return table


def played(store, game="zizerax", inputs=60, players=()):
    game = find_game(game)
    return play_on(Table.start(store, game.set_up(players, game.simulation_rules), starter_cards(game)), inputs)
