"""The clock, with time that the test moves."""

import pytest
from msgspec.structs import replace

from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.engine.errors import Problem
from companion.engine.play import Computer
from companion.engine.seating import TimeLimit, read_limit
from companion.reports.log import build_log
from companion.reports.plain import as_text
from companion.table.clock import KEEP_EVERY
from companion.table.table import Table
from tests.support.setting_up import play, set_up

GAME = find_game("zizerax")


class Evening:
    def __init__(self, store, limit, game=GAME, **more):
        self.store, self.time = store, 1000.0
        setup = replace(game.set_up(["Ann", "Bo"]), clock=limit and read_limit(limit), **more)
        self.sit(Table.start(store, setup, starter_cards(game)))

    def sit(self, table):
        self.table, self.clock = table, table.clock
        self.clock.now = lambda: self.time
        self.clock.start()

    def wait(self, seconds):
        """How many times it rang."""
        rings = 0
        for _ in range(seconds):
            self.time += 1
            rings += self.clock.tick()
        return rings

    def restart(self):
        self.time += 5000
        self.sit(Table(self.store, self.store.games.find(self.table.id)))


def test_a_turns_time_rings_once_has_no_penalty_and_starts_afresh(store):
    evening = Evening(store, "30s/turn")
    assert (evening.wait(100), evening.clock.used(1)) == (0, 0), "Setting up is not timed."
    table, clock = set_up(evening.table), evening.clock
    assert (evening.wait(29), clock.reading(1)) == (0, "0:01")
    seq = table.seq
    assert (evening.wait(1), evening.wait(12), clock.reading(1)) == (1, 0, "+0:12")
    assert (table.seq, table.prompt.seat) == (seq, 1)
    play(table, "end")
    assert (evening.wait(10), clock.reading(1), clock.reading(2)) == (0, "0:30", "0:20")
    play(table, "undo")
    assert (evening.wait(3), clock.reading(1), clock.used(2)) == (0, "+0:15", 10)


def test_a_games_time_adds_up_stops_at_the_end_and_is_in_the_log(store):
    evening = Evening(store, "2m/game")
    table = set_up(evening.table)
    for seconds, rings in ((70, 0), (5, 0), (70, 1)):
        assert evening.wait(seconds) == rings
        play(table, "end")
    play(table, "concede")
    evening.wait(50)
    text = as_text(build_log(store, store.games.find(table.id)))
    assert "Clock: 2 min a game" in text and ["Time", "2:20", "0:05"] in map(str.split, text.splitlines())
    play(table, "undo")
    assert (evening.wait(1), evening.clock.used(2)) == (0, 6)
    store.games.delete(table.id)
    assert not store.database.rows("SELECT * FROM profiles")


def test_it_stands_still_while_paused_or_left_and_a_power_cut_loses_little(store):
    evening = Evening(store, "count")
    set_up(evening.table)
    evening.wait(100)
    evening.restart()
    assert 100 - KEEP_EVERY <= (kept := evening.clock.used(1)) <= 100
    evening.wait(7)
    evening.clock.stop()
    evening.wait(60)
    evening.restart()
    evening.clock.pause(is_paused=True)
    evening.restart()
    evening.wait(60)
    assert evening.clock.is_paused and evening.clock.used(1) == kept + 7
    evening.clock.pause(is_paused=False)
    assert (evening.wait(3), evening.clock.used(1)) == (0, kept + 10)


def test_the_computer_is_not_timed(store):
    evening = Evening(store, "30s/turn", find_game("super-z-wars"), computers={2: Computer()})
    play(evening.table, "end")
    assert (evening.wait(60), evening.clock.used(2)) == (0, 0)


def test_an_outside_game_that_announces_no_first_turn_times_whoever_is_asked(store, crossing):
    evening = Evening(store, "30s/turn", crossing)
    assert (evening.wait(31), evening.clock.used(1)) == (1, 31)


def test_it_is_off_by_default_and_then_keeps_nothing(store):
    evening = Evening(store, None)
    set_up(evening.table)
    evening.wait(60)
    evening.clock.stop()
    assert not store.database.rows("SELECT * FROM profiles")
    assert "Time" not in as_text(build_log(store, store.games.find(evening.table.id)))


def test_a_limit_is_read_as_people_type_it():
    assert read_limit(" 90 S / Turn") == TimeLimit("turn", 90) and str(read_limit("90s/turn")) == "1 min 30 s a turn"
    for text, message in (("soon", "like 90s/turn"), ("0m/game", "1 second to 10 hours"), ("11h/game", "10 hours")):
        with pytest.raises(Problem, match=message):
            read_limit(text)
