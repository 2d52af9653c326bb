"""From starting the command to its first frame, with every sensor on, beside an empty Kivy app."""

from collections.abc import Iterator
from contextlib import closing
from statistics import median

from companion.cards.games import all_games
from companion.store import Store

from .rig.games import in_mid_play
from .rig.launch import an_empty_app, the_app
from .rig.sensors import Sensors, every_sensor

STARTS, TARGET = 7, 1.5


def _compare(title: str, sensors: Sensors) -> tuple[str, bool]:
    ours, empty = [], []
    for _ in range(STARTS):
        with an_empty_app() as app:
            empty.append(app.seconds_to_first_frame())
        with the_app(sensors=sensors) as app:
            ours.append(app.seconds_to_first_frame())
    ratio = median(ours) / median(empty)
    figures = f"{median(ours):.2f} s, an empty app {median(empty):.2f} s: {ratio:.2f}×"
    return f"{title}: {figures} (target {TARGET}×)", ratio <= TARGET


def run() -> Iterator[tuple[str, bool]]:
    with closing(Store()) as store, every_sensor(store) as sensors:
        yield _compare("To the home screen", sensors)
        for game in all_games():
            in_mid_play(store, game)
            yield _compare(f"Into a game of {game.title}", sensors)
