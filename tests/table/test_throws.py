"""A throw that nobody asked for never enters a game, and a reader that is one seat's shows no card for another."""

import time

import pytest

from companion.games.zizerax import GAME
from companion.table.dice_box import DiceBox
from companion.table.table import Table
from drivers.dice.simulator import SIDE_UP
from drivers.observations import DieSeen, DieThrown, TagTapped
from tests.support.hands import uid
from tests.support.zizerax import CARDS


@pytest.fixture
def table(store):
    table = Table.start(store, GAME.set_up(), CARDS)
    while table.prompt.key != "action":
        table.submit(f"place {table.prompt.lines()[0].split()[1]} Pawn")
    return table


def throw(table, began=-1.0, landed=0.0):
    now = time.monotonic()
    return table.observe(DieThrown("1", SIDE_UP[1], 3000, began=now + began, landed=now + landed))[-1].notice


def test_a_throw_with_no_roll_open_is_nothing_then_or_later(table, store):
    assert "No roll is being asked for" in throw(table)
    table.submit("attack f1 f1")
    assert (table.draft.faces, DiceBox(store).all()) == ((), {})


def test_a_throw_that_was_held_up_on_the_way_is_not_taken_for_a_later_roll(table):
    table.submit("attack f1 f1")
    assert "landed before this roll was asked for" in throw(table, -9, -8)
    assert table.draft.faces == ()


def test_a_fifth_die_of_a_handful_does_not_begin_the_next_roll(table, store):
    table.submit("attack f1 f1")
    assert [throw(table) for _ in range(4)] == [""] * 4
    assert "one too many" in throw(table, landed=0.3)
    assert (table.prompt.key, table.draft.faces) == ("defence-roll", ())
    # The defender was shaking theirs all along.
    assert throw(table, began=-5, landed=2) == throw(table, began=0.2, landed=1) == ""
    assert DiceBox(store).get("1").counts == [6, 0, 0, 0, 0, 0]


def test_a_flat_battery_is_told_once(table):
    first, second = (table.observe(DieSeen("1", True, None, "2.7 V", True)) for _ in range(2))
    assert "nearly flat" in first[0].notice and second == []


def test_a_seats_reader_shows_no_card_for_another(store):
    table = Table.start(store, GAME.set_up(), CARDS)
    store.tags.link(uid(1), GAME.id, "Pawn")
    assert "Player 2's reader" in table.observe(TagTapped(uid(1), seat=2))[0].notice
    assert table.observe(TagTapped(uid(1), seat=1))[0].events
