"""A rematch, and a new game that remembers its players."""

import pytest
from msgspec.structs import replace

from companion.cards.games import all_games, find_game
from companion.cards.library import Library, starter_cards
from companion.cards.roster import Roster
from companion.engine.cards import Deck
from companion.engine.errors import Problem
from companion.engine.play import Computer
from companion.engine.seating import TimeLimit, share_colours
from companion.reports.log import build_log
from companion.reports.plain import as_moves, as_text
from companion.table.again import begin, events_of, rematch
from companion.table.new_game import NewGame
from companion.table.players import Players
from companion.table.table import Table
from tests.support.setting_up import lines_of, play, set_up, step_of_set_up, turns_of

ZIZERAX, ZODIAK, VARZ, ZARM = map(find_game, ("zizerax", "zodiak", "varz", "zarm"))
TEAMS = (
    "map Cinder Steps; recruit Tide Regent; recruit Moss Troll; ready; " + "raise; " * 7 + "place a1; place b2;"
    "recruit Dusk Baron; ready; raise range; raise range; raise life; raise attack; place g6"
)


@pytest.fixture(autouse=True)
def quick(store):
    store.database.run("PRAGMA synchronous=OFF")


def named(store, game, *names):
    chosen = NewGame(Library(store, game))
    for seat, name in enumerate(names or ("Ann", "Bo"), 1):
        if seat > len(chosen.seats):
            chosen.add_seat()
        chosen.name(seat, name)
    return chosen


def again(table):
    return rematch(table.store, table.store.games.find(play(table, "draw").id))


def campaign(store, **rules):
    return play(begin(store, ZARM.set_up(["Ann", "Bo"], rules), starter_cards(ZARM)), TEAMS)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_rematch_is_the_same_game_with_the_first_turn_passed_round(store, game):
    chosen = named(store, game, *("Ann", "Bo", "Cy")[: game.seats[-1]])
    chosen.colour(1, "teal")
    chosen.clock, switch = TimeLimit("turn", 60), game.switches[1]
    chosen.rules[switch.name] = switch.values[-1]
    for seat, deck in zip(chosen.seats, game.starter_decks, strict=False):
        seat.deck = deck
    table = set_up(chosen.start(seed=1))
    first, seats = table.session.setup, len(chosen.seats)
    starter, board = turns_of(table)[0]["seat"], table.board()
    for _ in range(seats):
        table, starter = set_up(again(table)), starter % seats + 1
        setup = table.session.setup
        assert turns_of(table)[0]["seat"] == starter and table.board() == board
        assert (setup.players, setup.decks, setup.colours) == (first.players, first.decks, first.colours)
        assert (setup.clock, setup.rules[switch.name]) == (first.clock, switch.values[-1])
    log = build_log(store, store.games.find(table.id))
    assert f"--first {starter}" in as_moves(log)
    replayed = Table.start(store, replace(setup, colours=()), chosen.library.cards())
    assert play(replayed, ";".join(log.moves)).view() == table.view()


def test_zodiak_stands_the_same_units_on_the_same_squares(store):
    table = set_up(named(store, ZODIAK).start())
    second = again(table)
    assert lines_of(second) == lines_of(table)[:-1] and second.prompt.seat == 2
    assert second.session.setup.rules["first_seat"] == "2"


def test_varz_keeps_its_heroes_and_shuffles_the_rest(store):
    table = set_up(named(store, VARZ).start())
    second = again(table)
    assert lines_of(second) == lines_of(table, "hero") and second.prompt.key == "portal"
    assert not lines_of(set_up(second), "roll", "first", "second")


def test_zarm_fields_the_same_teams_in_the_same_places_with_what_they_have_earned(store):
    second = again(play(campaign(store), "pity Moss Troll 2"))
    assert lines_of(second, "place") == ["place a1", "place b2", "place g6"] and not lines_of(second, "raise")
    assert second.session.match.play.state.units[1].growth.xp == 2
    assert "Ann recruits Tide Regent" in "".join(event.text for event in second.opening().events)


def test_zarm_spends_the_same_points_again_where_the_roster_does_not_keep_them(store):
    for table in (campaign(store, campaign="off"), set_up(named(store, ZARM).start())):
        assert lines_of(again(table)) == lines_of(table)[:-1]


def test_a_new_point_is_left_to_its_player_and_then_the_set_up_goes_on(store):
    table, roster = campaign(store), Roster(Library(store, ZARM))
    roster.enter(roster.find("Moss Troll"), "pity 3")
    second = again(table)
    assert second.prompt.text == "Moss Troll has 1 point to spend"
    assert play(second, "raise life").prompt.text == "Which card acts?"


def test_an_undo_hands_the_rest_of_the_set_up_to_the_players(store):
    table, roster = campaign(store), Roster(Library(store, ZARM))
    roster.enter(roster.find("Moss Troll"), "pity 3")
    second = play(again(table), "undo; undo; recruit Salt Slinger")
    assert lines_of(second)[-1] == "recruit Salt Slinger xp 0" and second.prompt.key == "team"


def test_a_rematch_has_todays_cards_and_asks_for_one_that_is_gone(store):
    library = Library(store, ZARM)
    roster = Roster(library)
    roster.create("Ada", roster.find("Moss Troll"))
    setup = replace(ZARM.set_up(), card_set="all")
    table = play(begin(store, setup, library.cards()), TEAMS.replace("Moss Troll", "Ada"))
    library.delete("Ada")
    second = again(table)
    assert second.cards.get("Ada") is None and second.prompt.text == "Show up to 2 more cards"


def test_a_game_from_a_sheet_is_played_again_with_that_sheet_and_the_cards_made_in_it(store):
    table = begin(store, ZIZERAX.set_up(), starter_cards(ZIZERAX)[:2])
    second = again(play(table, "card Yeti attack 3 health 4"))
    assert [card.name for card in second.cards] == ["Hedge Knight", "Gate Warden", "Yeti"]


def test_an_outside_game_passes_the_first_turn_on_by_moving_the_players_up(store, crossing):
    chosen = named(store, crossing)
    chosen.colour(1, "pink")
    setup = again(chosen.start()).session.setup
    assert (setup.players, setup.colours) == (("Bo", "Ann"), ("red", "pink"))


def test_players_bring_their_colours_to_any_game_and_their_decks_to_any_seat(store):
    chosen = named(store, VARZ)
    chosen.colour(1, "green")
    chosen.seats[0].deck = VARZ.starter_decks[1]
    chosen.start()
    assert [(seat.name, seat.colour) for seat in NewGame(Library(store, ZARM)).seats] == [
        ("Ann", "green"),
        ("Bo", "red"),
    ]
    named(store, VARZ, "Cy", "Di").start()
    seat = named(store, VARZ, "Bo", "ann").seats[1]
    assert (seat.colour, seat.deck) == ("green", VARZ.starter_decks[1])
    Players(store).forget("ANN")
    assert [player.name for player in Players(store).all()] == ["Cy", "Di", "Bo"]


def test_seats_without_names_are_not_remembered_and_no_two_share_a_colour(store):
    NewGame(Library(store, ZIZERAX)).start()
    assert Players(store).all() == ()
    assert share_colours(["red", "red", "", "mauve"]) == ("red", "blue", "green", "purple")


def test_a_player_who_leaves_takes_the_flag_from_nobody_else(store):
    chosen = named(store, ZIZERAX, "Ann", "", "")
    chosen.hand_first_turn(3)
    chosen.remove_seat(1)
    assert ([seat.name for seat in chosen.seats], chosen.first) == (["Player 1", "Player 2"], 2)


def test_a_new_game_offers_the_last_map_and_teams_and_a_map_with_room(store):
    campaign(store)
    chosen = NewGame(Library(store, ZARM))
    assert (chosen.board.title, list(chosen.seats[0].deck.counts)) == ("Cinder Steps", ["Tide Regent", "Moss Troll"])
    chosen.choose_board(small := chosen.boards[0])
    chosen.add_seat()
    assert chosen.board.title == "Cinder Steps"
    with pytest.raises(Problem, match="Heron Ford has no room for 3 players"):
        chosen.choose_board(small)
    store.games.delete(1)
    assert NewGame(Library(store, ZARM)).seats[0].deck is None


def test_a_saved_team_is_checked_recruited_remembered_and_follows_a_rename(store):
    roster = Roster(Library(store, ZARM))
    ada = roster.create("Ada", roster.find("Moss Troll"))
    for members, message in (
        (["Ada"], "has none"),
        (["Ada", "Ada", "Dusk Baron"], "only once"),
        (["Ida"], "no character"),
    ):
        with pytest.raises(Problem, match=message):
            roster.save_team("Watch", members)
    chosen = named(store, ZARM)
    chosen.seats[0].deck = chosen.seats[1].deck = roster.save_team("Watch", ["Ada", "Salt Slinger", "Dusk Baron"])
    with pytest.raises(Problem, match="already a team called watch"):
        roster.save_team("watch", ["Tide Regent"])
    with pytest.raises(Problem, match="Ada is in both Ann's team and Bo's"):
        chosen.start()
    chosen.seats[1].deck = None
    table = set_up(chosen.start())
    assert lines_of(table, "recruit")[0].startswith("recruit Dusk Baron") and table.session.setup.decks == {}
    again(table)
    roster.library.save(replace(ada, name="Ida"), was="Ada")
    assert NewGame(roster.library).seats[0].deck == Deck("Watch", {"Ida": 1, "Salt Slinger": 1, "Dusk Baron": 1})


def test_a_character_belongs_to_whoever_first_fields_it_until_it_is_given_away(store):
    roster, table = Roster(Library(store, ZARM)), campaign(store)
    troll = roster.find("Moss Troll")
    play(begin(store, ZARM.set_up(["Cy", "Di"]), starter_cards(ZARM)), "map Heron Ford; recruit Moss Troll")
    assert roster.sheet(troll).owner == "Ann"
    store.games.delete(table.id)
    assert roster.sheet(troll).owner == "Cy"
    roster.enter(troll, 'owner "Bo [b]"', "spend")
    assert (roster.sheet(troll).owner, roster.sheet(troll).points) == ("Bo [b]", 0)
    roster.enter(troll, "owner")
    play(begin(store, ZARM.set_up(), starter_cards(ZARM)), "map Heron Ford; recruit Moss Troll")
    assert roster.sheet(troll).owner == ""


def test_the_end_says_what_each_character_gained(store):
    table = play(campaign(store), "pity Moss Troll 4; raise range; draw")
    gains = ZARM.campaign.gains(table.session.match.play, events_of(store, store.games.find(table.id)))
    assert [(gain.character, gain.player, gain.text, gain.progress) for gain in gains] == [
        ("Tide Regent", "Ann", "", (0, 0)),
        ("Moss Troll", "Ann", "+4 XP, level 1, +1 Range", (1, 3)),
        ("Dusk Baron", "Bo", "", (0, 0)),
    ]


def test_the_logs_set_up_has_a_heading_of_its_own_if_there_is_any(store):
    log = build_log(store, store.games.find(campaign(store).id))
    assert "\nSet-up\n  The map is Cinder Steps\n" in as_text(log) and log.events[0].kind == "MapChosen"
    zombies = named(store, find_game("super-z-wars")).start()
    assert "Set-up" not in as_text(build_log(store, store.games.find(zombies.id)))


def test_a_rematch_that_the_disk_cannot_hold_says_so_and_leaves_no_game_behind(store):
    table = campaign(store)
    store.database.run(
        "CREATE TRIGGER full BEFORE INSERT ON entries WHEN new.game = 2 AND new.seq = 3 "
        "BEGIN SELECT RAISE(ROLLBACK, 'the disk is full'); END"
    )
    with pytest.raises(Problem, match="the disk is full"):
        again(table)
    assert [each.id for each in store.games.listing()] == [table.id]


@pytest.mark.parametrize("game", [ZODIAK, VARZ, ZARM], ids=lambda game: game.id)
def test_the_computer_keeps_its_seat_and_its_line_up_and_is_remembered_nowhere(store, game):
    chosen = named(store, game)
    chosen.give_to_computer(2, Computer("easy"))
    table = chosen.start(seed=1)
    while not turns_of(table):
        if not list(table.computer.play_on()):
            step_of_set_up(table)
    second, kept = again(table), ("place", "hero", "mat", "map")
    assert second.session.setup.players == ("Ann", "Computer") and lines_of(second, *kept) == lines_of(table, *kept)
    assert [player.name for player in Players(store).all()] == ["Ann"]
    assert NewGame(chosen.library).seats[1].computer == Computer("easy")
    assert not game.campaign or Roster(chosen.library).sheets() == []
