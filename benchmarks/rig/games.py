"""Stored games of random play, to measure with."""

import random
from typing import Any

from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.game import Game
from companion.engine.match import Match
from companion.engine.playout import play_out
from companion.store import Store
from companion.table.table import Table


def new_table(store: Store, game: Game[Any]) -> Table:
    return Table.start(store, game.set_up(rules=game.simulation_rules), starter_cards(game))


def play_on(table: Table, inputs: int, chance: random.Random) -> Table:
    """Or until the game is over."""
    with table.store.database.transaction():
        for _ in range(inputs):
            if table.prompt is None:
                break
            if refusal := table.submit(str(table.prompt.sample(chance)))[-1].refusal:
                raise AssertionError(f"A legal answer was refused: {refusal.message}")
    return table


def in_mid_play(store: Store, game: Game[Any], seed: int = 0) -> Table:
    """A game that has been played for half of the inputs that it would take."""
    match = Match(game, game.set_up(rules=game.simulation_rules), Catalog(starter_cards(game)))
    length = play_out(match, random.Random(seed))
    return play_on(new_table(store, game), length // 2, random.Random(seed))
