"""Undo and resume in a game of 20,000 inputs, beside the same in one of 200."""

import random
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle, islice
from typing import Any

from companion.cards.games import all_games
from companion.cards.library import starter_cards
from companion.engine.game import Game
from companion.engine.session import CHECKPOINT_EVERY
from companion.store import Store
from companion.table.table import Table

from .rig.games import play_on

SHORT, LONG, TARGET = 200, 20_000, 2
_PLAYED = 2 * CHECKPOINT_EVERY
"""Undo costs least just after a checkpoint and most just before one, so it is timed all the way through two."""


def _corrections(table: Table) -> Iterator[str]:
    """A number is turned by one and back again for ever."""
    dials = table.game.details(table.session.match.play, "").dials
    dial = next(each for each in dials if not isinstance(each.value, bool) and each.most > max(1, each.least))
    other = dial.value + 1 if dial.value < dial.most else dial.value - 1
    return cycle((f"{dial.line} {other}", f"{dial.line} {dial.value}"))


def _game_of(store: Store, game: Game[Any], inputs: int) -> Table:
    """A game that ends by itself can only grow so long by corrections, which come before its last inputs."""
    setup = game.set_up(rules={game.campaign.switch: "off"} if game.campaign else {})
    for seed in range(100):
        table, chance = Table.start(store, setup, starter_cards(game)), random.Random(seed)
        if play_on(table, SHORT, chance).prompt:
            break
    table, chance = Table.start(store, setup, starter_cards(game)), random.Random(seed)
    play_on(table, SHORT - _PLAYED, chance)
    while not table.session.match.between_steps:
        play_on(table, 1, chance)
    with store.database.transaction():
        if game.simulation_rules:
            # It ends only when a player says so.
            while table.prompt and table.seq < inputs:
                if not (line := str(table.prompt.sample(chance))).startswith("finish"):
                    table.submit(line)
        else:
            for line in islice(_corrections(table), inputs - SHORT):
                table.session.submit(line)
    play_on(table, inputs - table.seq, chance)
    assert table.seq == inputs, f"{game.title} ended after {table.seq} inputs"
    return table


def _undo_and_resume(table: Table) -> tuple[float, float]:
    began = time.perf_counter()
    assert not table.submit("undo")[-1].refusal
    undone = time.perf_counter()
    with closing(Store()) as store:
        resumed = Table(store, store.games.find(table.id))
        resumed.view(), resumed.guide(), resumed.session.recent(24)
    return undone - began, time.perf_counter() - undone


def run() -> Iterator[tuple[str, bool]]:
    for game in all_games():
        with closing(Store()) as store:
            tables = _game_of(store, game, SHORT), _game_of(store, game, LONG)
            rounds = [[_undo_and_resume(table) for table in tables] for _ in range(_PLAYED)]
        for which, name in enumerate(("undo", "resume")):
            short, long = (1000 * sum(each[length][which] for each in rounds) / _PLAYED for length in (0, 1))
            figures = f"{long:.1f} ms at {LONG:,} inputs, {short:.1f} ms at {SHORT}: {long / short:.2f}×"
            yield f"{game.title}, {name}: {figures} (target {TARGET}×)", long <= TARGET * short
