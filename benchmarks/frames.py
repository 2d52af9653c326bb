"""From an input, through the journal, to the drawn frame: by touch alone, and with every sensor at work."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from statistics import median, quantiles

from companion.cards.games import all_games
from companion.store import Store

from .rig.launch import an_empty_app, the_app
from .rig.sensors import every_sensor

TOUCHED, SENSED, FRAME_MS, MOST_MORE_MS = 200, 100, 1000 / 30, 45
_SCRIPTS = "benchmarks.rig.stopwatch"


def p99(seconds: Sequence[float]) -> float:
    """In milliseconds."""
    return 1000 * quantiles(seconds, n=100, method="inclusive")[98]


def figures(seconds: Sequence[float]) -> str:
    return f"p99 {p99(seconds):.0f} ms, median {1000 * median(seconds):.0f} ms of {len(seconds)}"


def of_an_empty_app() -> list[float]:
    with an_empty_app(f"{_SCRIPTS}:touch_nothing", 2 * TOUCHED + SENSED) as app:
        seconds: list[float] = app.report()
    return seconds


def _by_touch_alone(game_id: str) -> list[float]:
    with the_app(f"{_SCRIPTS}:play", game_id, "touch", TOUCHED) as app:
        seconds: list[float] = app.report()
    return seconds


def _with_every_sensor(game_id: str, kind: str, inputs: int) -> list[float]:
    with (
        closing(Store()) as store,
        every_sensor(store) as sensors,
        the_app(f"{_SCRIPTS}:play", game_id, kind, inputs, sensors=sensors) as app,
    ):
        seconds: list[float] = app.report()
    return seconds


def run() -> Iterator[tuple[str, bool]]:
    empty = of_an_empty_app()
    target = p99(empty) + MOST_MORE_MS
    yield f"An empty app: {figures(empty)}", True
    for game in all_games():
        alone = _by_touch_alone(game.id)
        touched, sensed = _with_every_sensor(game.id, "touch", TOUCHED), _with_every_sensor(game.id, "sensor", SENSED)
        finding = f"{game.title}, by touch with every sensor on: {figures(touched)}; with none: {figures(alone)}"
        yield f"{finding} (target: within a frame)", p99(touched) <= p99(alone) + FRAME_MS
        inputs = [*alone, *touched, *sensed]
        finding = f"{game.title}, by sensor: {figures(sensed)}; all its inputs: {figures(inputs)}"
        yield f"{finding} (target for all: {target:.0f} ms)", p99(inputs) <= target
