"""From a touch to its frame while the computer thinks without a break, which is worse than any real game."""

from collections.abc import Iterator
from statistics import median, quantiles

from companion.cards.games import all_games

from .frames import FRAME_MS, TOUCHED
from .rig.launch import an_empty_app, the_app


def _p99(seconds: list[float]) -> float:
    return 1000 * quantiles(seconds, n=100, method="inclusive")[98]


def run() -> Iterator[tuple[str, bool]]:
    with an_empty_app("benchmarks.rig.stopwatch:touch_nothing", TOUCHED) as app:
        target = _p99(app.report()) + 2 * FRAME_MS
    for game in all_games():
        with the_app("benchmarks.rig.stopwatch:play", game.id, "touch", TOUCHED) as app:
            alone = app.report()
        with the_app("benchmarks.rig.pondering:play", game.id, TOUCHED) as app:
            beside = app.report()
        finding = f"{game.title}: p99 {_p99(beside):.0f} ms against {_p99(alone):.0f} ms with no thinking"
        finding += f", and the median {median(beside) / median(alone):.2f} times as long (target {target:.0f} ms)"
        yield finding, _p99(beside) <= target
