"""Starting, ending and playing again, by touch."""

import pytest
from msgspec.structs import replace

from companion.cards.games import all_games, find_game
from companion.cards.library import Library, starter_cards
from companion.cards.roster import Roster
from companion.engine.play import Computer
from companion.engine.prompts import CardPrompt
from companion.engine.seating import TimeLimit
from companion.store.times import times_of
from companion.table.again import begin
from companion.table.new_game import NewGame
from drivers.observations import TagTapped
from tests.support.looks import undrawn
from tests.support.setting_up import lines_of, play, set_up, turns_of

ZARM = find_game("zarm")


@pytest.fixture(autouse=True)
def quick(store):
    store.database.run("PRAGMA synchronous=OFF")
    with undrawn():
        yield


def touch(player, *texts):
    for text in texts:
        player.touch(text)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_rematch_reaches_its_first_move_in_three_touches_beyond_the_cards_that_chance_deals(store, sit, game):
    last = play(set_up(NewGame(Library(store, game)).start(seed=1)), "concede")
    player, shown = sit(), 0
    player.touch("Rematch")
    while isinstance(player.table.prompt, CardPrompt) or not turns_of(player.table):
        if isinstance(player.table.prompt, CardPrompt):
            assert game.id in ("zizerax", "varz") and player.table.prompt.key in ("set-up", "portal", "skill")
            player.touch("Deal at random")
            shown += 1
        else:
            player.touch("Keep")
    assert player.touches - shown <= 3
    assert player.table.id != last.id and player.table.prompt.seat == 3 - turns_of(last)[0]["seat"]


def test_the_end_shows_the_winner_and_the_gains_saves_a_team_and_plays_again(store, sit):
    teams = "map Heron Ford; recruit Tide Regent; recruit Moss Troll; ready"
    play(
        set_up(play(begin(store, ZARM.set_up(["Ann", "[b]Bo"]), starter_cards(ZARM)), teams)),
        "pity Moss Troll 3; raise life",
    )
    player = sit()
    player.app.screen.send("concede p2")
    player.frames()
    assert player.sees("Ann won") and player.sees("+3 XP, level 1, +1 Life") and player.sees("[b]Bo starts")
    touch(player, "Save a team", "Ann's team")
    player.type("Watch", enter=True)
    assert list(Roster(Library(store, ZARM)).team("Watch").counts) == ["Tide Regent", "Moss Troll"]
    player.touch("Rematch")
    assert (player.table.id, player.table.prompt.seat, len(player.app.screens)) == (2, 2, 2)


def test_a_new_game_takes_remembered_players_a_colour_a_mat_a_starter_and_a_clock(store, sit):
    play(begin(store, ZARM.set_up(["Ann", "Bo", "Cy"]), starter_cards(ZARM)), "draw")
    player = sit()
    touch(player, "Zodiak", "Bo", "Cy", "Colour of seat 1", "Pink", "Seat 2 starts", "Ember Ford")
    assert player.find("Ember Ford").is_chosen
    store.tags.link("04AB", "zodiak", "Twilight Peaks", 1)
    player.app.screen.observe(TagTapped("04AB", "reader"))
    touch(player, "Clock", "2 min a turn", "Start")
    setup = player.table.session.setup
    assert (setup.players, setup.colours, setup.first) == (("Ann", "Cy"), ("pink", "green"), 2)
    assert (setup.clock, lines_of(player.table)) == (TimeLimit("turn", 120), ["mat Twilight Peaks"])
    player.app.back()
    player.frames()
    assert player.sees("Continue Zodiak")
    player.touch("Zodiak")
    assert player.find("Twilight Peaks").is_chosen and player.find("Clock").note == "2 min a turn"


def test_a_team_is_made_for_a_seat_and_its_points_are_spent_at_a_touch(store, sit):
    player = sit()
    touch(player, "ZARM", "Team", "A new team…", "Brine Knight", "Save")
    assert player.sees("A team has one Leader")
    touch(player, "✕", "Barrow King", "Save")
    player.type("Watch", enter=True)
    assert player.find("Team").note == "Watch"
    touch(player, "Start", "Spend for me")
    assert len(lines_of(player.table, "raise")) == 7 and player.table.prompt.key == "place"
    player.app.back()
    player.frames()
    touch(player, "ZARM", "Roster", "Brine Knight", "Owner", "Type a name…")
    player.type("Ann", enter=True)
    assert player.find("Owner").note == "Ann"
    touch(player, "‹", "Teams", "Watch", "Delete")
    assert player.sees("No team is saved")
    player.touch("‹")
    assert player.find("Team").note == "at the table"


def test_the_computer_is_given_a_seat_and_gives_it_back(store, sit):
    play(begin(store, ZARM.set_up(["Ann", "Bo"]), starter_cards(ZARM)), "draw")
    player = sit()
    touch(player, "Super Z Wars", "Computer in seat 1", "A person plays", "Computer in seat 2", "Easy", "No", "Done")
    player.touch("Start")
    setup = player.table.session.setup
    assert (setup.players, setup.computers) == (("Ann", "Computer"), {2: Computer("easy", real_deck=True)})


def test_the_clock_counts_down_rings_pauses_at_a_touch_and_stops_at_home(store, sit, monkeypatch):
    game = find_game("super-z-wars")
    begin(store, replace(game.set_up(), clock=TimeLimit("turn", 30)), starter_cards(game))
    player, tones = sit(), []
    clock, time = player.table.clock, player.table.clock.now()
    clock.now = lambda: time
    monkeypatch.setattr(player.app.sounds, "play", tones.append)
    time += 35 - clock.used(1) + 0.1
    player.wait(lambda: len(tones) == 3)
    player.touch("+0:05")
    time += 100
    player.touch("+0:05")
    time += 2
    player.app.back()
    time += 100
    assert round(times_of(store.profiles, 1).by_seat[1]) == round(clock.used(1)) == 37
