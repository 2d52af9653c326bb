"""How often `sharp` wins, and how long it thinks. It runs only when named.

`SHARE=0.1` plays a tenth of the games, and `GAMES="varz zarm"` only those titles.
"""

import os
import statistics
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from companion.cards.games import all_games, find_game
from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.computer.dealt import STALL_AT
from companion.engine.game import Game
from companion.engine.match import Match
from companion.engine.play import Skill
from companion.reports.playtest import Rate
from companion.table.simulation import dealt_game

TARGETS: dict[Skill, float] = {"random": 0.9, "keen": 0.65}
GAMES = 120
"""Against each opponent, in each game. All of them take about 30 minutes of one core."""
MEAN_SECONDS, MOST_SECONDS = 0.1, 1.0
_FORCED = 0.001
"""An answer that took less was no choice, and would only flatter the mean."""


class Played(NamedTuple):
    is_won: bool
    is_stalled: bool
    thoughts: list[float]
    """In seconds of processor time."""


def play(game: Game[Any], opponent: Skill, number: int) -> Played:
    """Each seed is played twice, once from each seat."""
    own = number % 2 + 1
    match = Match(game, game.set_up(rules=game.simulation_rules), Catalog(starter_cards(game)))
    skills: list[Skill] = ["sharp", opponent] if own == 1 else [opponent, "sharp"]
    dealt, thoughts = dealt_game(match, skills, f"strength/{opponent}/{number // 2}"), []
    for _ in range(STALL_AT):
        if match.prompt is None:
            break
        began = time.process_time()
        seat, answer = dealt.next_answer()
        if seat == own and (seconds := time.process_time() - began) > _FORCED:
            thoughts.append(seconds)
        dealt.play(seat, answer)
    return Played(match.outcome is not None and match.outcome.winners == (own,), match.outcome is None, thoughts)


def run() -> Iterator[tuple[str, bool]]:
    games = 2 * max(1, round(GAMES * float(os.environ.get("SHARE", "1")) / 2))
    for game in [find_game(name) for name in os.environ.get("GAMES", "").split()] or all_games():
        thoughts: list[float] = []
        for opponent, target in TARGETS.items():
            played = [play(game, opponent, number) for number in range(games)]
            rate = Rate.of(game.title, sum(each.is_won for each in played), games)
            stalled = sum(each.is_stalled for each in played)
            thoughts += (seconds for each in played for seconds in each.thoughts)
            finding = f"{game.title}: sharp beats {opponent} in {rate.wins} of {games}, {rate}; {stalled} stalled"
            yield f"{finding} (target {target:.0%})", rate.share >= target
        mean, most = statistics.mean(thoughts), max(thoughts)
        finding = f"{game.title}: it thinks {mean:.3f} s a move, and {most:.2f} s at most, over {len(thoughts):,}"
        yield (
            f"{finding} (targets {MEAN_SECONDS} s and {MOST_SECONDS} s)",
            mean <= MEAN_SECONDS and most <= MOST_SECONDS,
        )
