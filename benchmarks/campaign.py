"""Starting a game after 2,000 games of a campaign, beside the same after 20."""

import random
import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from msgspec.structs import replace

from companion.cards.games import all_games
from companion.cards.library import Library
from companion.cards.roster import Roster
from companion.engine.game import Game
from companion.store import Store
from companion.store.database import home
from companion.table.table import Table

from .rig.games import play_on

SHORT, LONG, TARGET = 20, 2_000, 2
_STARTS = 40
"""Enough for the checkpoint to be moved on several times, which is part of the cost."""


def _start(store: Store, game: Game[Any]) -> Table:
    return Table.start(store, game.set_up(), Library(store, game).cards())


def _play_campaign(store: Store, game: Game[Any]) -> None:
    with store.database.transaction():
        for seed in range(SHORT):
            play_on(_start(store, game), 100_000, random.Random(seed))


def _repeat_campaign(source: Store, store: Store, games: int) -> None:
    """Playing so many would take an hour. Of each copy, the entries with no deed are left out, but for the last."""
    played = []
    for stored in source.games.listing():
        start, *entries = source.games.journal(stored.id).entries()
        kept = [each for each in entries if any(event.deeds for event in each.events) or each is entries[-1]]
        numbered = [replace(each, seq=seq, head=seq, parent=seq - 1, snapshot=None) for seq, each in enumerate(kept, 1)]
        played.append((stored.setup, source.games.cards(stored.id), start, numbered))
    with store.database.transaction():
        for number in range(games):
            setup, cards, start, entries = played[-1 - number % len(played)]
            journal = store.games.journal(store.games.create(setup, cards, None, start).id)
            for entry in entries:
                journal.append(entry)


def _timed_start(store: Store, game: Game[Any]) -> float:
    """As far as the first question."""
    began = time.process_time()
    _start(store, game).guide()
    return 1000 * (time.process_time() - began)


def _time_a_start(store: Store, game: Game[Any], *, is_kept: bool) -> float:
    taken = _timed_start(store, game)
    if not is_kept:
        store.games.delete(store.games.find(None).id)
    return taken


def run() -> Iterator[tuple[str, bool]]:
    for game in (each for each in all_games() if each.campaign):
        with closing(Store(home() / game.id)) as short, closing(Store(home() / f"{game.id}-long")) as long:
            _play_campaign(short, game)
            _repeat_campaign(short, long, LONG)
            first = _timed_start(long, game)
            rounds = [
                (_time_a_start(short, game, is_kept=False), _time_a_start(long, game, is_kept=True))
                for _ in range(_STARTS)
            ]
            roster = Roster(Library(long, game))
            deeds, carried = roster.deeds(), long.games.find(None).setup.carried
            agrees = carried == {
                card.key: roster.campaign.carried(card, deeds[card.key])
                for card in roster.characters()
                if card.key in deeds
            }
        few, many = (statistics.mean(each) for each in zip(*rounds, strict=True))
        figures = f"{many:.1f} ms after {LONG:,} games, {few:.1f} ms after {SHORT}: {many / few:.2f}×"
        yield f"{game.title}: {figures} (target {TARGET}×)", many <= TARGET * few
        yield f"{game.title}: the checkpoint agrees with the journals, and took {first:.0f} ms to make afresh", agrees
