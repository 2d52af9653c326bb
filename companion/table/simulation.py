"""Many games of random legal play, with nothing stored."""

import random
import time
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from companion.engine.cards import Card, Catalog
from companion.engine.game import Game
from companion.engine.match import Match
from companion.engine.play import Setup
from companion.engine.playout import play_out


class Totals(Struct):
    wins: list[int]
    """By seat."""
    games: int = 0
    finished: int = 0
    actions: int = 0
    draws: int = 0
    stalled: int = 0
    seconds: float = 0


def simulate(game: Game[Any], setup: Setup, cards: Sequence[Card], games: int, seed: int) -> Totals:
    totals, catalog = Totals([0] * len(setup.players), games), Catalog(cards)
    began = time.perf_counter()
    for number in range(games):
        match = Match(game, setup, catalog)
        totals.actions += play_out(match, random.Random(f"{seed}/{number}"))
        if match.outcome is None:
            totals.stalled += 1
            continue
        totals.finished += 1
        totals.draws += not match.outcome.winners
        for seat in match.outcome.winners:
            totals.wins[seat - 1] += 1
    totals.seconds = time.perf_counter() - began
    return totals
