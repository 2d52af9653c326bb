from types import SimpleNamespace

import pytest

from companion.cards.games import all_games, find_game
from companion.printing.printers import Printer, choose_printer
from drivers.observations import TagTapped
from tests.support.lessons import follow_the_ring
from tests.support.looks import Strokes, undrawn, window_of

# isort: split
from companion.ui.coach import Coach
from companion.ui.screens.lesson import open_lesson
from companion.ui.theme import GAP
from companion.ui.widgets import Column


@pytest.fixture
def player(sit):
    with undrawn():
        yield sit()


def begin(player, game):
    open_lesson(player.app, find_game(game))
    player.frames()
    return player.table


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_lesson_is_played_to_its_end_by_the_touches_that_it_names_and_leaves_nothing(player, store, game):
    choose_printer(store, Printer("usb", ticker=True))
    before = list(store.database._connection.iterdump())
    for label in ("⚙", "Rules of the games", game.title, "Learn to play"):
        player.touch(label)
    table, player.touches = player.table, 0
    for step in table.steps:
        assert player.sees(step.ask) and player.sees(step.say)
        follow_the_ring(player)
    assert player.touches == len(table.steps) and player.sees("How to play")
    assert list(store.database._connection.iterdump()) == before and not table.store.folder.exists()


@pytest.mark.parametrize("size", ["small", "upright"])
def test_the_coach_has_room_for_all_that_it_says(player, size):
    with window_of(player, size):
        player.app.stage.clear_widgets()
        player.app.stage.add_widget(Column(coach := Coach(print, print), padding=GAP))
        for steps in (game.lesson.steps for game in all_games()):
            for number, step in enumerate(steps):
                coach.follow(SimpleNamespace(step=step, steps=steps, number=number, misses=1, is_at_end=False))
                player.frames(1)
                assert [each.text for each in Strokes(coach).words if each.text.endswith(("…", "..."))] == []


def test_a_wrong_touch_is_turned_back_and_the_lesson_can_be_left_in_its_middle(player, store):
    table = begin(player, "zizerax")
    player.touch("Anvil Guard")
    assert player.sees("Read this, and touch Next")
    for _ in range(2):
        follow_the_ring(player)
    seq = table.seq
    player.touch("End turn")
    player.touch_spot("p1 f1")
    assert player.sees("Not that one. Touch Hedge Knight") and (table.seq, table.draft.held) == (seq, ())
    follow_the_ring(player)
    assert not player.sees("Not that one")
    player.touch("Leave the lesson")
    assert player.table is None and not store.games.listing() and not table.store.folder.exists()


def test_the_menu_starts_it_again_and_nothing_can_be_edited(player):
    first = begin(player, "zizerax")
    for _ in range(3):
        follow_the_ring(player)
    player.touch("Read, edit")
    assert player.sees("Not that one") and not player.app.dialogs()
    player.touch("Menu")
    assert not player.sees("Concede")
    player.touch("Start it again")
    assert (player.table.number, len(player.app.screens)) == (0, 2) and not first.store.folder.exists()


def test_a_tagged_card_does_for_picking_it(player, store):
    store.tags.link("04A1", "zizerax", "Anvil Guard")
    table = begin(player, "zizerax")
    follow_the_ring(player)
    player.app.screen.observe(TagTapped("04B2"))
    assert table.misses == 1
    player.app.screen.observe(TagTapped("04A1"))
    assert table.step.ask == "Touch Hedge Knight"


def test_the_strip_tells_of_the_lesson_and_the_lesson_outlasts_a_turn_of_the_screen(player):
    table = begin(player, "varz")
    for _ in range(2):
        follow_the_ring(player)
    with window_of(player, "upright"):
        follow_the_ring(player)
    player.app.screen.show_log()
    assert player.sees("Ember (Red) enters the Holder: level 2") and table.step.ask == "Pick Cinder"
