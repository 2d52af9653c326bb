"""Many games with no players, on all cores, with nothing stored."""

import os
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from msgspec import Struct, field

from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.engine.cards import Card, Catalog, Deck
from companion.engine.computer.dealt import DealtGame
from companion.engine.game import Game
from companion.engine.match import Match
from companion.engine.play import Setup
from companion.engine.play import Skill as Skill
from companion.engine.playout import at_random, looking_ahead, play_out
from companion.engine.prompts import Answer

from .computer.seating import deck_for, tactics_of

_UNDEALT_PLAYERS = {"random": at_random, "keen": looking_ahead}
"""These can also play with no hand, as if they held whichever card they liked."""
_BATCHES = 60


class Totals(Struct):
    wins: list[int]
    """By seat."""
    games: int = 0
    finished: int = 0
    actions: int = 0
    draws: int = 0
    stalled: int = 0
    seconds: float = 0
    """Of play alone, added up over the cores."""
    skills: tuple[Skill, ...] = ()
    lengths: list[int] = field(default_factory=list)
    """The inputs of each finished game."""
    card_games: dict[str, int] = field(default_factory=dict)
    """How often a seat played the card in a game that finished."""
    card_wins: dict[str, int] = field(default_factory=dict)
    dealt: bool = False
    """Whether every seat was held to a hand dealt from a legal deck."""


class _Result(Struct):
    winners: tuple[int, ...] | None
    inputs: int
    seconds: float
    played: set[tuple[int, str]]


def dealt_game(match: Match[Any], skills: Sequence[Skill], seed: str) -> DealtGame:
    """With cards of the players' own, decks are dealt at random, since the starter decks would leave those out."""
    game, luck = match.game, random.Random(seed)
    starters: Sequence[Deck] = game.starter_decks if tuple(match.play.cards) == starter_cards(game) else ()
    decks = [deck_for(game, match.play, seat, luck, starters) for seat in range(1, len(skills) + 1)]
    return DealtGame(match, tactics_of(game), skills, decks, luck, random.Random(f"{seed}/whims"))


def _play(
    game_id: str, setup: Setup, catalog: Catalog, seed: int, skills: Sequence[Skill], numbers: range, *, dealt: bool
) -> list[_Result]:
    game, results = find_game(game_id), []
    players = [_UNDEALT_PLAYERS[skill] for skill in skills] if "keen" in skills and not dealt else []
    shown: set[tuple[int, str]] = set()

    def watch(seat: int, answer: Answer) -> None:
        if card := getattr(answer, "card", None):
            shown.add((seat, card))

    for number in numbers:
        shown.clear()
        began, match = time.perf_counter(), Match(game, setup, catalog)
        if dealt:
            inputs = dealt_game(match, skills, f"{seed}/{number}").play_out(watch=watch)
        else:
            inputs = play_out(match, random.Random(f"{seed}/{number}"), players=players, watch=watch)
        seconds = time.perf_counter() - began
        played = {(seat, card.name) for seat, name in shown if (card := catalog.get(name))}
        results.append(_Result(match.outcome.winners if match.outcome else None, inputs, seconds, played))
    return results


_jobs: list[Callable[[range], list[_Result]]] = []
"""A worker's one job. It is handed over once, so that what the rules work out from its cards serves every batch."""


def _take_on(job: Callable[[range], list[_Result]]) -> None:
    _jobs.append(job)


def _work(numbers: range) -> list[_Result]:
    return _jobs[-1](numbers)


def _results(play: Callable[[range], list[_Result]], games: int, cores: int) -> Iterator[list[_Result]]:
    size = max(1, games // _BATCHES)
    batches = [range(start, min(start + size, games)) for start in range(0, games, size)]
    if cores == 1:
        yield from map(play, batches)
        return
    pool = ProcessPoolExecutor(min(cores, len(batches)), initializer=_take_on, initargs=(play,))
    try:
        yield from pool.map(_work, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def simulate(
    game: Game[Any],
    setup: Setup,
    cards: Sequence[Card],
    games: int,
    seed: int,
    skills: Sequence[Skill] = (),
    cores: int | None = 1,
    advance: Callable[[int], None] | None = None,
    *,
    dealt: bool = False,
) -> Totals:
    """`skills` are by seat, and None is all cores. Each game has a seed of its own, so the cores change no result."""
    usual: tuple[Skill, ...] = ("random",)
    totals = Totals([0] * len(setup.players), games, skills=tuple(skills) or usual * len(setup.players))
    card_games, card_wins = Counter[str](), Counter[str]()
    totals.dealt = dealt or any(skill not in _UNDEALT_PLAYERS for skill in totals.skills)
    play = partial(_play, game.id, setup, Catalog(cards), seed, totals.skills, dealt=totals.dealt)
    for batch in _results(play, games, cores or os.cpu_count() or 1):
        for result in batch:
            totals.actions += result.inputs
            totals.seconds += result.seconds
            if result.winners is None:
                totals.stalled += 1
                continue
            totals.finished += 1
            totals.draws += not result.winners
            totals.lengths.append(result.inputs)
            for seat in result.winners:
                totals.wins[seat - 1] += 1
            card_games.update(name for _, name in result.played)
            card_wins.update(name for seat, name in result.played if seat in result.winners)
        if advance:
            advance(len(batch))
    totals.card_games = dict(sorted(card_games.items()))
    totals.card_wins = {name: card_wins[name] for name in totals.card_games}
    return totals
