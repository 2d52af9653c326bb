"""How the time for a log's PDF grows with the length of the game."""

import random
import time
from collections.abc import Iterator
from contextlib import closing

from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.reports.log import build_log
from companion.reports.log_pdf import as_pdf
from companion.store import Store
from companion.table.table import Table

GAME = find_game("super-z-wars")
"""With no number of tokens as the goal, it goes on until the players finish it."""


def _seconds(store: Store, inputs: int) -> float:
    table, chance = Table.start(store, GAME.set_up(), starter_cards(GAME)), random.Random(1)
    while table.seq < inputs:
        assert table.prompt
        if not (line := str(table.prompt.sample(chance))).startswith("finish"):
            table.submit(line)
    times = []
    for _ in range(3):
        began = time.process_time()
        as_pdf(build_log(store, store.games.find(table.id)))
        times.append(time.process_time() - began)
    return min(times)


def run() -> Iterator[tuple[str, bool]]:
    with closing(Store()) as store:
        short, long = _seconds(store, 500), _seconds(store, 5000)
    figures = f"{long:.2f} s for 5,000 inputs, {short:.2f} s for 500: {long / short:.1f}× (target 12×)"
    yield f"PDF: {figures}", long <= 12 * short
