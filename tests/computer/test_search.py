"""What the search finds, and what it cannot know."""

import random
from copy import copy

import pytest
from msgspec.structs import replace

from companion.cards.games import find_game
from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.computer import search
from companion.engine.computer.choices import choices
from companion.engine.computer.dealt import DealtGame
from companion.engine.computer.hands import BLIND
from companion.engine.computer.skills import LONGEST_TURN, Mind
from companion.engine.computer.throws import throws
from companion.engine.dice import D6, FUDGE, Pool
from companion.engine.match import Match
from companion.table.computer.seating import deck_for, tactics_of
from companion.table.simulation import dealt_game, simulate
from tests.support.computer import GAMES


class NoLuck:
    def random(self):
        raise AssertionError("A card or a roll to come was looked at")


def new_match(game_id):
    game = find_game(game_id)
    return Match(game, game.set_up(rules=game.simulation_rules), Catalog(starter_cards(game)))


def in_mid_play(game_id, turn):
    dealt = dealt_game(new_match(game_id), ["random", "random"], "mid-play")
    match = dealt.match
    while match.play.state.turn < turn or match.prompt.key not in ("action", "main"):
        dealt.play_out(1)
    return dealt


def best(match, lines=""):
    for line in filter(None, lines.split(";")):
        match.apply(line)
    return str(Mind(tactics_of(match.game), match.prompt.seat, "sharp", BLIND, random.Random(0)).decide(match))


@pytest.mark.parametrize("skill", ["keen", "sharp"])
@pytest.mark.parametrize("game_id", GAMES)
def test_its_move_hangs_on_no_hidden_card_of_another_and_on_no_roll_to_come(game_id, skill):
    """Two tables agree in all that its seat may know. On the second, the other hand differs, and luck is a trap."""
    real = in_mid_play(game_id, 4)
    match, seat = real.match, real.match.prompt.seat
    theirs = real.hands[3 - seat]
    swapped = replace(theirs, held=theirs.pile[: len(theirs.held)], laid=theirs.pile[: len(theirs.laid)], spent=())
    assert swapped.held != theirs.held or not theirs.held
    answers = []
    for hand, luck in ((theirs, random.Random(1)), (swapped, NoLuck())):
        table = copy(real)
        table.hands, table.skills = {seat: real.hands[seat], 3 - seat: hand}, [skill, skill]
        table.luck, table.whims, before = luck, random.Random(2), match.digest()
        answers.append(table.next_answer())
        assert match.digest() == before
    assert answers[0] == answers[1]


@pytest.mark.parametrize("game_id", ["zodiak", "varz"])
def test_the_match_that_it_searches_names_no_hidden_card(game_id):
    dealt = in_mid_play(game_id, 3)
    seen = {name for hand in dealt.hands.values() for name in hand.seen.shown}
    hidden = {name for hand in dealt.hands.values() for name in (*hand.held, *hand.laid)} - seen
    assert hidden and not [name for name in hidden if name.encode() in dealt.match.snapshot()]


def test_a_rolls_outcomes_have_their_exact_chances_or_else_equal_shares():
    exact = {sum(roll.faces): chance for roll, chance in throws(Pool(FUDGE, 2), 5)}
    assert exact == pytest.approx({-2: 1 / 9, -1: 2 / 9, 0: 3 / 9, 1: 2 / 9, 2: 1 / 9})
    assert [(sum(roll.faces), chance) for roll, chance in throws(Pool(D6, 2), 2)] == [(5, 0.5), (9, 0.5)]


def test_it_stops_at_its_count_of_positions_with_a_legal_move(monkeypatch):
    dealt, breaths = in_mid_play("zodiak", 3), []
    match, tactics = dealt.match, tactics_of(dealt.match.game)
    monkeypatch.setattr(search, "USUAL", search.USUAL._replace(positions=20))
    seat = match.prompt.seat
    searching = search.Search(tactics, seat, random.Random(0), lambda: breaths.append(1))
    options = choices(match.prompt, seat, dealt.hands[seat], tactics.dealer)
    assert searching.best(match, dealt.hands[seat], options) in options
    assert len(options) > 20 >= searching.positions >= 19 and len(breaths) > searching.positions


def test_an_endless_turn_is_ended():
    match = in_mid_play("zizerax", 2).match
    mind = Mind(tactics_of(match.game), match.prompt.seat, "sharp", BLIND, random.Random(0), LONGEST_TURN)
    assert str(mind.decide(match)) == "end" != best(match)


def test_in_zizerax_it_finishes_the_fighter_that_it_has_wounded():
    army = ";".join(f"place {place} Hedge Knight" for place in ("f1", "f2", "f3", "r1", "r2", "r3"))
    assert best(new_match("zizerax"), f"{army};{army};attack f1 f3;roll 0 0 0 0;roll + 0 0 0").endswith("f3")


def test_in_zarm_it_kills_although_that_brings_a_leader_back():
    teams = "map Heron Ford;recruit Barrow King;ready;" + "raise attack;" * 4 + "place b3;recruit Dusk Baron;ready;"
    teams += "raise attack;" * 4 + "place g3;activate Barrow King;end;move g3 f3;move b3 c3;move f3 e3;end"
    match = new_match("zarm")
    for line in teams.split(";")[:-1]:
        match.apply(line, waive=True)
    assert best(match, "move c3 d3").startswith("attack d3 e3")


@pytest.mark.parametrize("game_id", ["zarm", "varz", "zodiak"])
def test_sharp_beats_random_from_the_second_seat(game_id):
    match, luck = new_match(game_id), random.Random(0)
    decks = [deck_for(match.game, match.play, seat, luck, match.game.starter_decks) for seat in (1, 2)]
    DealtGame(match, tactics_of(match.game), ["random", "sharp"], decks, luck, random.Random(0)).play_out()
    assert match.outcome.winners == (2,)


def test_a_seed_repeats_a_playtest_with_three_seats():
    game = find_game("super-z-wars")
    setup = game.set_up([""] * 3, {"tokens_to_win": "2"})
    first, second = (simulate(game, setup, starter_cards(game), 2, 5, ("easy", "sharp", "keen")) for _ in range(2))
    assert first.dealt and first.finished == 2 and replace(first, seconds=0) == replace(second, seconds=0)


def test_a_game_with_no_tactics_of_its_own_is_played_too(crossing):
    assert simulate(crossing, crossing.set_up(), starter_cards(crossing), 1, 0, ("sharp", "random")).finished == 1
