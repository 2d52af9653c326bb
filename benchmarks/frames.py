"""From an input, through the journal, to the drawn frame: by touch alone, and with every sensor at work."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from statistics import median, quantiles

from companion.cards.games import all_games
from companion.store import Store

from .rig.launch import an_empty_app, the_app
from .rig.sensors import every_sensor

INPUTS, FRAME_MS = 250, 1000 / 30
_SCRIPTS = "benchmarks.rig.stopwatch"
_SENSING = 0.5


def _p99(seconds: Sequence[float]) -> float:
    return 1000 * quantiles(seconds, n=100, method="inclusive")[98]


def _figures(seconds: Sequence[float]) -> str:
    return f"p99 {_p99(seconds):.0f} ms, median {1000 * median(seconds):.0f} ms of {len(seconds)}"


def run() -> Iterator[tuple[str, bool]]:
    with an_empty_app(f"{_SCRIPTS}:touch_nothing", INPUTS) as app:
        empty = app.report()["touch"]
    target = _p99(empty) + 2 * FRAME_MS
    beside = f"target {target:.0f} ms; an empty app: {_figures(empty)}"
    for game in all_games():
        with the_app(f"{_SCRIPTS}:play", game.id, INPUTS, 0) as app:
            alone = app.report()["touch"]
        yield f"{game.title}, by touch: {_figures(alone)} ({beside})", _p99(alone) <= target
        with (
            closing(Store()) as store,
            every_sensor(store) as sensors,
            the_app(f"{_SCRIPTS}:play", game.id, INPUTS, _SENSING, sensors=sensors) as app,
        ):
            seconds = app.report()
        sensed, touched = seconds["sensor"], seconds["touch"]
        yield f"{game.title}, by sensor: {_figures(sensed)} (target {target:.0f} ms)", _p99(sensed) <= target
        if game.layout:
            most = min(target, _p99(alone) + FRAME_MS)
            finding = f"{game.title}, by touch while the camera follows figures: {_figures(touched)}"
            yield f"{finding} (target {most:.0f} ms, a frame more than with no camera)", _p99(touched) <= most
