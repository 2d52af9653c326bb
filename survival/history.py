"""The screens that look through the stored games, with 10,000 of them beside the same with 100."""

import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from statistics import median
from typing import TYPE_CHECKING

from benchmarks.rig.games import play_on
from benchmarks.rig.launch import faults, the_app
from benchmarks.rig.probe import Steps, drawn_at, pause, report
from companion.cards.games import all_games
from companion.cards.library import starter_cards
from companion.store import Store
from companion.table.table import Table

if TYPE_CHECKING:
    from companion.ui.app import TablesideApp

FEW, MANY, IN_SHORT = 100, 10_000, 200
MOST_EXTRA_SECONDS = 0.1
_INPUTS, _PLAYERS, _ROUNDS = 150, 40, 5


def _play_originals(store: Store) -> list[int]:
    tables = [Table.start(store, game.set_up(["{a}", "{b}"]), starter_cards(game)) for game in all_games()]
    for table in tables:
        if play_on(table, _INPUTS, random.Random(0)).prompt:
            table.submit("concede")
    return [table.id for table in tables]


def _copy_up_to(store: Store, originals: list[int], games: int) -> None:
    """Each copy has a whole journal, players of its own, and a date three games a day apart."""
    database = store.database
    columns = ", ".join(row[1] for row in database.rows("PRAGMA table_info(entries)")[1:])
    with database.transaction():
        for number in range(len(store.games.listing()) + 1, games + 1):
            original = originals[number % len(originals)]
            names = (f"Player {seat + 2 * (number // 7 % (_PLAYERS // 2))}" for seat in (1, 2))
            copy = database.run(
                "INSERT INTO games (setup, card_set, winners, started, recency) SELECT "
                "replace(replace(setup, '{a}', ?), '{b}', ?), card_set, winners, "
                "strftime('%Y-%m-%dT%H:%M:%S+00:00', '2020-01-01', ?), ? FROM games WHERE id = ?",
                *(*names, f"{8 * number} hours", number, original),
            )
            database.run(f"INSERT INTO entries SELECT ?, {columns} FROM entries WHERE game = ?", copy, original)


def look_through(app: "TablesideApp", rounds: int) -> Steps:
    from kivy.core.window import Window

    from benchmarks.rig.player import Player
    from companion.ui.long_list import LongList

    player, seconds, lifted, drawn = Player(app, random.Random(0)), defaultdict(list), [0.0], [0.0]
    player.finger.on_event = lifted.append
    Window.bind(on_flip=lambda _: drawn.append(drawn_at()))

    def timed(name: str, label: str) -> Steps:
        yield from pause(0.4)
        yield from player.press(label)
        seconds[name].append(next(each for each in drawn if each > lifted[-1] + 1e-4) - lifted[-1])

    for _ in range(rounds):
        yield from timed("Opening History", "History")
        listed = next(len(each.items) for each in app.stage.walk(restrict=True) if isinstance(each, LongList))
        yield from timed("The players' records", "Records")
        yield from timed("Back to History", "‹")
        yield from player.press("Any game")
        yield from timed("Narrowing it to one game", title := all_games()[0].title)
        yield from timed("Opening a log", f"{title}:")
        for _ in range(2):
            yield from player.press("‹")
        for game in all_games():
            yield from timed(f"Setting up {game.title}", game.title)
            if game.campaign:
                yield from timed(f"Starting {game.title} with its roster", "Start")
                assert app.screen.table
                app.store.games.delete(app.screen.table.id)
            app.back()
    report((listed, {name: median(taken) for name, taken in seconds.items()}))


def _measure(rounds: int) -> tuple[int, dict[str, float]]:
    with the_app("survival.history:look_through", rounds) as app:
        start = app.seconds_to_first_frame()
        listed, seconds = app.report()
    return listed, seconds | {"Starting the app": start}


def run(is_short: bool) -> Iterator[tuple[str, bool]]:
    games = IN_SHORT if is_short else MANY
    with closing(Store()) as store:
        originals = _play_originals(store)
        _copy_up_to(store, originals, FEW)
        few = {} if is_short else _measure(_ROUNDS)[1]
        _copy_up_to(store, originals, games)
    megabytes, (listed, many) = store.database.path.stat().st_size / 1e6, _measure(1 if is_short else _ROUNDS)
    finding = f"History lists {listed:,} of {games:,} games, in {megabytes:,.0f} MB: {faults() or 'no fault'}"
    yield finding, listed == games and not faults()
    for name, before in few.items():
        # A roster adds up the deeds of its whole campaign, here of a fifth of the games.
        most = before * MANY / FEW if name.endswith("roster") else max(2 * before, before + MOST_EXTRA_SECONDS)
        figures = f"{1000 * many[name]:.0f} ms, with {FEW} games {1000 * before:.0f} ms (at most {1000 * most:.0f})"
        yield f"{name}: {figures}", many[name] <= most
