"""SIGKILL at random moments, while starting and while playing. Whatever was shown must be there at the next start."""

import json
import random
import time
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from benchmarks.rig.launch import faults
from companion.cards.games import all_games, find_game
from companion.engine.cards import Catalog
from companion.engine.game import Game
from companion.engine.replay import replay
from companion.store import Store
from companion.store.games import as_text

from .victims import Shown, Terminal, Window

KILLS_A_GAME, IN_SHORT = 200, 4
WINDOW_EVERY, WHILE_STARTING_EVERY = 4, 9
_SECONDS_OF_PLAY: dict[type[Terminal | Window], float] = {Terminal: 0.12, Window: 0.8}


def loss(shown: Shown) -> str:
    """What is wrong with the store's account of this state, if anything."""
    with closing(Store()) as store:
        stored, journal = store.games.find(shown.game), store.games.journal(shown.game)
        if not (entries := journal.entries(shown.seq)):
            return f"Game {shown.game} showed input {shown.seq}, but its journal ends at {journal.last().seq}."
        cards = Catalog(store.games.cards(shown.game))
        match, _, diverged = replay(find_game(stored.setup.game), stored.setup, cards, journal, entries[0].head)
    if diverged or any(entry.kind == "rewind" for entry in entries):
        return f"Game {shown.game} does not replay to input {shown.seq}."
    if json.loads(as_text(match.view())) != shown.view:
        return f"Game {shown.game} showed another table at input {shown.seq} than its journal gives."
    return ""


def _failed_return(last: Shown, first: Shown) -> str:
    with closing(Store()) as store:
        is_over = store.games.find(last.game).winners is not None
    if (first.game == last.game and first.seq >= last.seq) or is_over:
        return ""
    return (
        f"Input {last.seq} of game {last.game} was shown, but it came back at input {first.seq} of game {first.game}."
    )


def _kill_again_and_again(game: Game[Any], kills: int) -> tuple[str, bool]:
    chance, states, losses = random.Random(game.id), 0, list[str]()
    last: Shown | None = None
    seconds_to_start = dict.fromkeys(_SECONDS_OF_PLAY, 0.3)
    for number in range(1, kills + 1):
        kind = Terminal if number % WINDOW_EVERY else Window
        # The store is not opened between a kill and the next start, so that it is the app that recovers it.
        began, victim = time.monotonic(), kind(game, last is None or last.is_over, number)
        try:
            if number % WHILE_STARTING_EVERY == 2:
                time.sleep(chance.uniform(0, seconds_to_start[kind]))
            else:
                first = victim.first()
                seconds_to_start[kind] = time.monotonic() - began
                if last:
                    losses += filter(None, [loss(last), loss(first), _failed_return(last, first)])
                time.sleep(chance.uniform(0, _SECONDS_OF_PLAY[kind]))
        finally:
            shown = victim.kill()
        states, last = states + len(shown), shown[-1] if shown else last
    losses += filter(None, [loss(last) if last else "Nothing was shown."])
    finding = (
        f"{game.title}: {kills} kills, {kills // WINDOW_EVERY} of them of the window, amid {states:,} shown states"
    )
    return f"{finding}: {len(losses)} lost. {' '.join(losses[:3])}".strip(), not losses


def run(is_short: bool) -> Iterator[tuple[str, bool]]:
    for game in all_games():
        yield _kill_again_and_again(game, IN_SHORT if is_short else KILLS_A_GAME)
    with closing(Store()) as store:
        verdict = store.database.rows("PRAGMA integrity_check")[0][0]
    yield (
        f"SQLite's check of the store: {verdict}. {faults() or 'No fault was logged.'}",
        verdict == "ok" and not faults(),
    )
