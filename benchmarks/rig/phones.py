"""Scripts that run inside the app while phones are joined to it."""

import random
import time
from itertools import count

from companion.cards.games import find_game
from companion.engine.prompts import Answer, Roll
from companion.engine.scene import Beside
from companion.engine.windows import Pass
from companion.phones.codes import ROLES
from companion.phones.offers import spots_in
from companion.table.showing import show
from companion.table.table import Table
from companion.ui.app import TablesideApp

from ..routes import Routes, Step
from ..sitting import Sitting
from .games import in_mid_play, new_table
from .player import Player
from .probe import Steps, pause, report
from .stopwatch import FRAME_SECONDS, Stopwatch

_BREATH_SECONDS, _TRIES = 0.25, 4


def switch_on(app: TablesideApp, pages: int) -> Steps:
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
        yield from switch_on(app, pages)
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


def _on_the_screen(sitting: Sitting, missed: list[str]) -> Steps:
    """A player whose touch has missed begins again."""
    seq = sitting.table.seq
    for _ in range(_TRIES):
        try:
            yield from sitting.give(sitting.choose_keenly())
        except (AssertionError, KeyError) as error:
            missed.append(repr(error)[:80])
            for dialog in sitting.app.dialogs():
                dialog.close()
            sitting.screen.take(sitting.table.clear_draft())
        if sitting.table.seq != seq:
            return
    raise AssertionError(f"The touchscreen took no answer: {missed[-_TRIES:]}")


def _on_a_phone(table: Table, answer: Answer) -> list[Step] | None:
    scene, board = show(table, table.guide()).scene, table.board()
    cells = board.cells if board else {}
    aside = scene.table.card if isinstance(scene.table, Beside) else None
    spots, out_of_sight = ([spot for spot in spots_in(part) if spot not in cells] for part in (scene, aside))
    return Routes(table, answer, spots, None, out_of_sight).shortest()


def whole_game(app: TablesideApp, game_id: str, seed: int, conceded_after: int | None) -> Steps:
    """Every third answer is given on the touchscreen. For the others it reports the seat, and the steps to touch."""
    sitting, table = Sitting(app, random.Random(seed), has_sensors=False), new_table(app.store, find_game(game_id))
    sitting.sit_at(table)
    yield from switch_on(app, 2)
    seating = app.phones.server and app.phones.server.desk.seating
    assert seating
    on_the_screen, missed = 0, list[str]()
    for turn in count():
        if turn == conceded_after:
            sitting.screen.send("concede")
        if (prompt := table.prompt) is None:
            break
        if turn % 3 == 2:
            on_the_screen += 1
            yield from _on_the_screen(sitting, missed)
            continue
        answer, seq = sitting.choose_keenly(), table.seq
        steps = [] if isinstance(answer, Roll) else _on_a_phone(table, answer)
        if steps is None:
            answer = Pass()
            steps = Routes(table, answer, (), None).shortest()
        report((prompt.seat_of(answer), seating.number, str(answer), steps))
        while table.seq == seq:
            yield
        assert sitting.screen.message.events == table.session.last.events, "The touchscreen has not followed."
        yield
    report((on_the_screen, missed))
