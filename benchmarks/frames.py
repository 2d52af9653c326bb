"""From an input, through the journal, to the drawn frame: by touch alone, and with every sensor at work."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from statistics import median, quantiles

from companion.cards.games import all_games
from companion.store import Store

from .rig.launch import an_empty_app, the_app
from .rig.sensors import every_sensor

TOUCHED, SENSED, FRAME_MS = 200, 50, 1000 / 30
_SCRIPTS = "benchmarks.rig.stopwatch"


def _p99(seconds: Sequence[float]) -> float:
    return 1000 * quantiles(seconds, n=100, method="inclusive")[98]


def _figures(seconds: Sequence[float]) -> str:
    return f"p99 {_p99(seconds):.0f} ms, median {1000 * median(seconds):.0f} ms of {len(seconds)}"


def _with_every_sensor(game_id: str, kind: str, inputs: int) -> list[float]:
    with (
        closing(Store()) as store,
        every_sensor(store) as sensors,
        the_app(f"{_SCRIPTS}:play", game_id, kind, inputs, sensors=sensors) as app,
    ):
        seconds: list[float] = app.report()
    return seconds


def run() -> Iterator[tuple[str, bool]]:
    with an_empty_app(f"{_SCRIPTS}:touch_nothing", TOUCHED) as app:
        empty = app.report()
    target = _p99(empty) + 2 * FRAME_MS
    beside = f"target {target:.0f} ms; an empty app: {_figures(empty)}"
    for game in all_games():
        with the_app(f"{_SCRIPTS}:play", game.id, "touch", TOUCHED) as app:
            alone = app.report()
        yield f"{game.title}, by touch: {_figures(alone)} ({beside})", _p99(alone) <= target
        sensed = _with_every_sensor(game.id, "sensor", SENSED)
        yield f"{game.title}, by sensor: {_figures(sensed)} (target {target:.0f} ms)", _p99(sensed) <= target
        if game.layout:
            touched = _with_every_sensor(game.id, "touch", TOUCHED)
            most = min(target, _p99(alone) + FRAME_MS)
            finding = f"{game.title}, by touch while the camera follows figures: {_figures(touched)}"
            yield f"{finding} (target {most:.0f} ms, within a frame of no camera)", _p99(touched) <= most
