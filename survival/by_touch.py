"""An evening with only the screen and a printer: each game is learnt, played to its end by touch, and printed."""

import random
from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

from benchmarks.rig.launch import faults, the_app
from benchmarks.rig.probe import Steps, hurry, report
from benchmarks.rig.sensors import SerialPrinter
from companion.cards.games import all_games
from companion.printing.printers import Printer, choose_printer
from companion.store import Store

from .evening import print_and_leave
from .memory import peak_finding
from .receipts import receipts_finding

if TYPE_CHECKING:
    from companion.ui.app import TablesideApp

_IN_SHORT = 5


class Played(NamedTuple):
    inputs: int
    touches: int


def play(app: "TablesideApp", titles: list[str], most_inputs: int | None) -> Steps:
    from benchmarks.sitting import Sitting

    hurry()
    for title in titles:
        player = Sitting(app, random.Random(0), has_sensors=False)
        if most_inputs is None:
            yield from player.learn(title)
            player.touches = 0
        yield from player.press(title)
        yield from player.press("Start")
        table = player.table
        while table.prompt and (most_inputs is None or table.seq < most_inputs):
            yield from player.give(player.choose_keenly())
        played = Played(table.seq, player.touches)
        yield from print_and_leave(player)
        report(played)


def run(is_short: bool) -> Iterator[tuple[str, bool]]:
    titles = [game.title for game in (all_games()[:1] if is_short else all_games())]
    with closing(Store()) as store, SerialPrinter(store.folder / "printer") as printer:
        choose_printer(store, Printer(f"serial:{printer.path}"))
        with the_app("survival.by_touch:play", titles, _IN_SHORT if is_short else None) as app:
            for title in titles:
                played: Played = app.report()
                figures = f"{played.inputs} inputs by {played.touches} touches"
                yield f"{title}: {figures}; {faults() or 'no fault'}", not faults()
            yield receipts_finding(printer, len(titles))
            peak = app.megabytes(peak=True)
    if not is_short:
        yield peak_finding(peak)
