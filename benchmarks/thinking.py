"""From a touch to its frame while the computer thinks without a break, which is worse than any real game."""

from collections.abc import Iterator

from companion.cards.games import all_games

from .frames import MOST_MORE_MS, TOUCHED, figures, of_an_empty_app, p99
from .rig.launch import the_app


def run() -> Iterator[tuple[str, bool]]:
    target = p99(of_an_empty_app()) + MOST_MORE_MS
    for game in all_games():
        with the_app("benchmarks.rig.pondering:play", game.id, TOUCHED) as app:
            seconds = app.report()
        yield f"{game.title}: {figures(seconds)} (target {target:.0f} ms)", p99(seconds) <= target
