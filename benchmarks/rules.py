"""Random legal play of each game beside python-chess, and what the rules cost a screen at each input."""

import random
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import Any

import chess

from companion.cards.games import all_games
from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.game import Game
from companion.engine.match import Match
from companion.engine.playout import STALL_AT
from companion.engine.prompts import Answer, Prompt, RollPrompt
from companion.table.simulation import simulate

ROUNDS, SLICE = 20, 0.1
"""The contestants take turns, of so many seconds, so that a busy machine slows them alike."""
TARGETS = {"as simulated": 1.0, "listing every answer": 0.7}
"""Times the speed of python-chess."""
PROMPTS, SCREEN_TARGET = 2000, 0.001

Games = Iterator[int]
"""Each step plays one whole game, and gives the number of its inputs."""


def _chess() -> Games:
    chance = random.Random(1)
    while True:
        board = chess.Board()
        # Not `is_game_over`, which would list the moves a second time.
        while (moves := list(board.legal_moves)) and not (
            board.is_insufficient_material() or board.is_seventyfive_moves()
        ):
            board.push(chance.choice(moves))
        yield board.ply()


def _simulated(game: Game[Any]) -> Games:
    setup, cards = game.set_up(rules=game.simulation_rules), starter_cards(game)
    return (simulate(game, setup, cards, 4, seed).actions for seed in count())


def _from_all_options(prompt: Prompt[Any], chance: random.Random) -> Answer:
    options: list[Answer] = prompt.options()
    return chance.choice([*options, prompt.throw(chance)] if isinstance(prompt, RollPrompt) else options)


def _matches(game: Game[Any]) -> Iterator[Match[Any]]:
    setup, cards = game.set_up(rules=game.simulation_rules), Catalog(starter_cards(game))
    while True:
        yield Match(game, setup, cards)


def _listed(game: Game[Any]) -> Games:
    chance = random.Random(1)
    for match in _matches(game):
        inputs = 0
        while match.prompt and inputs < STALL_AT:
            match.answer(_from_all_options(match.prompt, chance))
            inputs += 1
        yield inputs


def _rates(*contestants: Games) -> list[float]:
    inputs, seconds = [0] * len(contestants), [0.0] * len(contestants)
    for _ in range(ROUNDS):
        for at, games in enumerate(contestants):
            began = time.process_time()
            while time.process_time() - began < SLICE:
                inputs[at] += next(games)
            seconds[at] += time.process_time() - began
    return [played / taken for played, taken in zip(inputs, seconds, strict=True)]


def _positions(game: Game[Any]) -> Iterator[tuple[Match[Any], Prompt[Any]]]:
    chance = random.Random(1)
    for match in _matches(game):
        while prompt := match.prompt:
            yield match, prompt
            match.answer(prompt.sample(chance))


def _screen_costs(game: Game[Any]) -> dict[str, float]:
    """The 99th percentile of each call, in seconds."""
    calls: dict[str, Callable[[Match[Any], Prompt[Any]], object]] = {
        "view": lambda match, _: match.view(),
        "guide": lambda match, prompt: game.guide(match.play, prompt, ()),
        "odds": lambda _, prompt: prompt.odds(),
        "digest": lambda match, _: match.digest(),
        "view and portrait": lambda match, _: game.portrait(match.view()),
    }
    times: dict[str, list[float]] = {name: [] for name in calls}
    for match, prompt in islice(_positions(game), PROMPTS):
        for name, call in calls.items():
            began = time.process_time()
            call(match, prompt)
            times[name].append(time.process_time() - began)
    return {name: sorted(taken)[PROMPTS * 99 // 100] for name, taken in times.items()}


def run() -> Iterator[tuple[str, bool]]:
    for game in all_games():
        moves, *rates = _rates(_chess(), _simulated(game), _listed(game))
        for (way, target), rate in zip(TARGETS.items(), rates, strict=True):
            figures = f"{rate:,.0f} inputs a second, python-chess {moves:,.0f}: {rate / moves:.2f}× (target {target}×)"
            yield f"{game.title}, {way}: {figures}", rate >= target * moves
        costs = _screen_costs(game)
        figures = ", ".join(f"{name} {1000 * cost:.2f}" for name, cost in costs.items())
        yield (
            f"{game.title}, p99 in ms: {figures} (target {1000 * SCREEN_TARGET:.0f})",
            max(costs.values()) <= SCREEN_TARGET,
        )
