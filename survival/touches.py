"""Touches, drags, typing, scans and throws at random, on every screen. SEED=N takes another way through them."""

import os
from collections.abc import Iterator
from contextlib import closing

from benchmarks.rig.games import in_mid_play
from benchmarks.rig.launch import faults, the_app
from benchmarks.rig.sensors import every_sensor
from companion.cards.exporting import export_cards
from companion.cards.games import all_games
from companion.cards.library import starter_cards
from companion.store import Store

from .memory import peak_finding

TOUCHES, IN_SHORT = 8000, 150
LEAST_A_SCREEN = 20


def run(is_short: bool) -> Iterator[tuple[str, bool]]:
    touches, seed = IN_SHORT if is_short else TOUCHES, int(os.environ.get("SEED", 0))
    with closing(Store()) as store, every_sensor(store) as sensors:
        (stick := store.folder / "stick").mkdir()
        for game in all_games():
            in_mid_play(store, game).submit("draw")
            if board := in_mid_play(store, game).board():
                sensors.lay_mat(board)
            (stick / f"{game.id}.csv").write_bytes(export_cards(game.schema, starter_cards(game)[:8], ".csv"))
        with the_app("survival.monkey:wander", touches, seed, sensors=sensors) as app:
            by_screen: dict[str, int] = app.report()
            peak = app.megabytes(peak=True)
    reached = sum(map(bool, by_screen.values()))
    finding = f"{sum(by_screen.values()):,} touches on {reached} of {len(by_screen)} screens"
    yield f"{finding}: {faults() or 'no fault'}", not faults()
    if not is_short:
        fewest = sorted(by_screen.items(), key=lambda each: each[1])[:3]
        figures = ", ".join(f"{name} {touches}" for name, touches in fewest)
        yield f"The least touched: {figures} (at least {LEAST_A_SCREEN})", fewest[0][1] >= LEAST_A_SCREEN
        yield peak_finding(peak)
