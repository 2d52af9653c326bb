"""Scripts that run inside the app while phones are joined to it."""

import random
import time
from itertools import count

from companion.cards.games import find_game
from companion.engine.prompts import Roll
from companion.engine.windows import Pass
from companion.looks.arranging import Arrangement
from companion.looks.setting import Setting
from companion.looks.shapes import Area
from companion.looks.viewport import Gaze
from companion.phones.codes import ROLES
from companion.table.showing import show
from companion.table.table import Table
from companion.ui.app import TablesideApp

from ..routes import Routes
from ..sitting import Sitting
from .games import in_mid_play, new_table
from .player import Player
from .probe import Steps, pause, report
from .stopwatch import FRAME_SECONDS, Stopwatch

_BREATH_SECONDS = 0.25


def _switch_on(app: TablesideApp, pages: int) -> Steps:
    """Reports the addresses, in the order of `ROLES`, and waits for so many pages to be open."""
    app.phones.switch_on()
    server = app.phones.server
    assert server
    report([server.addresses()[role] for role in ROLES])
    while len(server.desk.mailboxes) < pages:
        yield


def touch_away(app: TablesideApp, game_id: str, inputs: int, pages: int) -> Steps:
    """Reports the seconds from each touch to its frame, and by game and input when that touch was made."""
    player, games = Player(app, random.Random(0), FRAME_SECONDS), count()
    player.sit_at(in_mid_play(app.store, find_game(game_id), next(games)))
    if pages:
        yield from _switch_on(app, pages)
    watch, touched, moments = Stopwatch(lambda: (player.table.id, player.table.seq)), [0.0], dict[int, float]()

    def note(happened: float) -> None:
        watch.note("touch", happened)
        touched[0] = happened

    def note_typing() -> None:
        watch.note("")
        touched[0] = time.monotonic()

    player.finger.on_event, player.before_typing = note, note_typing
    yield from pause(1)
    while len(watch.seconds["touch"]) < inputs:
        if player.table.outcome:
            watch.note("")
            player.sit_at(in_mid_play(app.store, player.table.game, next(games)))
            yield from pause(1)
        yield from player.act()
        if (server := app.phones.server) and server.desk.seating:
            moments[server.desk.seating.number] = touched[0]
        yield from pause(_BREATH_SECONDS)
    report((watch.seconds["touch"], moments))


def _spots(table: Table) -> list[str]:
    scene = show(table, table.guide()).scene
    return [each.spot for each in Arrangement(scene, Area(0, 0, 4000, 2000), Setting(), Gaze(is_whole=True)).targets]


def whole_game(app: TablesideApp, game_id: str, seed: int, conceded_after: int | None) -> Steps:
    """Every third answer is given on the touchscreen. For the others it reports the seat, and the steps to touch."""
    sitting, table = Sitting(app, random.Random(seed), has_sensors=False), new_table(app.store, find_game(game_id))
    sitting.sit_at(table)
    yield from _switch_on(app, 2)
    seating = app.phones.server and app.phones.server.desk.seating
    assert seating
    on_the_screen = 0
    for turn in count():
        if turn == conceded_after:
            sitting.screen.send("concede")
        if (prompt := table.prompt) is None:
            break
        answer, seq = sitting.choose(), table.seq
        if turn % 3 == 2:
            on_the_screen += 1
            yield from sitting.give(answer)
            continue
        steps = [] if isinstance(answer, Roll) else Routes(table, answer, _spots(table), None).shortest()
        if steps is None:
            answer = Pass()
            steps = Routes(table, answer, (), None).shortest()
        report((prompt.seat_of(answer), seating.number, str(answer), steps))
        while table.seq == seq:
            yield
        yield
    report((on_the_screen, table.seq))
