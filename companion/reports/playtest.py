"""What simulated games say of a designer's cards and house rules."""

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from companion.engine.cards import Card
from companion.engine.computer.search import USUAL
from companion.engine.game import Game
from companion.engine.play import Setup
from companion.engine.playout import INPUTS_AHEAD, OPTIONS_TRIED
from companion.table.simulation import Totals

_Z = 1.96
_SKILLS = {
    "random": "plays any legal move at random, leaning to attacks",
    "easy": "makes half of its moves as a keen one does, and the others at random",
    "sharp": f"tries every move through its dice, in up to {USUAL.positions:,} positions, and takes the best",
    "keen": f"tries up to {OPTIONS_TRIED} moves, up to {INPUTS_AHEAD} inputs ahead, and takes the best",
}


class Rate(Struct, frozen=True):
    name: str
    wins: int
    games: int
    low: float
    high: float
    """Wilson's 95% interval."""

    @classmethod
    def of(cls, name: str, wins: int, games: int) -> "Rate":
        middle = (wins + _Z**2 / 2) / (games + _Z**2)
        half = _Z * math.sqrt(wins * (games - wins) / (games or 1) + _Z**2 / 4) / (games + _Z**2)
        return cls(name, wins, games, round(max(0, middle - half), 4), round(min(1, middle + half), 4))

    @property
    def share(self) -> float:
        return self.wins / (self.games or 1)

    def __str__(self) -> str:
        return f"{self.share:.0%} ({self.low:.0%} to {self.high:.0%})"


class Playtest(Struct, frozen=True):
    title: str
    totals: Totals
    house_rules: tuple[str, ...]
    seats: tuple[Rate, ...]
    cards: tuple[Rate, ...]
    """Best first."""
    never_played: tuple[str, ...]

    def summary(self) -> Iterator[str]:
        totals = self.totals
        ends = f"{totals.draws:,} drawn, {totals.stalled:,} stalled"
        yield f"{totals.finished:,} of {totals.games:,} games finished; {ends}."
        yield f"House rules: {', '.join(self.house_rules) or 'none'}."
        for rate, skill in zip(self.seats, totals.skills, strict=True):
            yield f"{rate.name} ({skill}) won {rate.wins:,}: {rate}."
        for skill in dict.fromkeys(totals.skills):
            yield f"{'An' if skill == 'easy' else 'A'} {skill} player {_SKILLS[skill]}."
        if totals.dealt:
            yield "Each seat was held to the cards that it was dealt."
        if lengths := totals.lengths:
            spread = f"from {min(lengths):,} to {max(lengths):,}"
            yield f"A game took {statistics.median(lengths):,.0f} inputs at the median, and {spread}."
        yield f"{totals.actions:,} inputs in {totals.seconds:.2f} s of play."


def playtest(game: Game[Any], setup: Setup, cards: Sequence[Card], totals: Totals) -> Playtest:
    changed = (
        f"{each.name}={setup.rules[each.name]}" for each in game.switches if setup.rules[each.name] != each.values[0]
    )
    rates = (Rate.of(name, totals.card_wins[name], games) for name, games in totals.card_games.items())
    return Playtest(
        game.title,
        totals,
        tuple(changed),
        tuple(Rate.of(name, wins, totals.finished) for name, wins in zip(setup.players, totals.wins, strict=True)),
        tuple(sorted(rates, key=lambda rate: -rate.share)),
        tuple(card.name for card in cards if card.name not in totals.card_games),
    )


def histogram(lengths: Sequence[int], bars: int) -> tuple[int, int, list[int]]:
    """Where it starts, a bar's width, and each bar's count."""
    low = min(lengths)
    width = (max(lengths) - low) // bars + 1
    counts = Counter((length - low) // width for length in lengths)
    return low, width, [counts[bar] for bar in range(bars)]
