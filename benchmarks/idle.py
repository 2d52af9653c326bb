"""The processor and memory that a table takes while its players think, with every sensor on."""

import time
from collections.abc import Iterator
from contextlib import closing

from companion.cards.games import all_games
from companion.store import Store

from .rig.games import in_mid_play
from .rig.launch import Running, an_empty_app, the_app
from .rig.sensors import every_sensor

SECONDS, MOST_OF_A_CORE, MOST_MEGABYTES = 15, 0.06, 350


def _share_of_a_core(app: Running) -> float:
    before, began = app.processor_seconds(), time.monotonic()
    time.sleep(SECONDS)
    return (app.processor_seconds() - before) / (time.monotonic() - began)


def run() -> Iterator[tuple[str, bool]]:
    with an_empty_app() as app:
        app.seconds_to_first_frame()
        time.sleep(1)
        empty_share, empty_size = _share_of_a_core(app), app.megabytes(peak=True)
    for game in all_games():
        with closing(Store()) as store, every_sensor(store) as sensors:
            in_mid_play(store, game)
            with the_app("benchmarks.rig.thinker:sit_and_think", sensors=sensors) as app:
                connected, wanted = len(app.report()), 4 if game.layout else 3
                share, size = _share_of_a_core(app), app.megabytes(peak=True)
        title = f"{game.title}, with {connected} of {wanted} sensors"
        finding = f"{title}: {share:.1%} of a core, an empty app {empty_share:.1%} (target {MOST_OF_A_CORE:.0%})"
        yield finding, share < MOST_OF_A_CORE and connected == wanted
        finding = f"{title}: {size:.0f} MB at most, an empty app {empty_size:.0f} MB (target {MOST_MEGABYTES} MB)"
        yield finding, size < MOST_MEGABYTES
