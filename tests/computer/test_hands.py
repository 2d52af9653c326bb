"""The computer's hand follows the game's counts, and it plays nothing else."""

import random
from collections import Counter
from pathlib import Path

import pytest

from companion.cards.decks import deck_problems
from companion.cards.games import find_game
from companion.cards.importing import load_cards
from companion.cards.library import starter_cards
from companion.engine.cards import Catalog, Deck
from companion.engine.computer.hands import UNKNOWN, Count, Hand, following, places_left
from companion.engine.errors import Problem
from companion.engine.match import Match
from companion.engine.play import Computer
from companion.table.computer.seating import deck_for, seat_computers
from companion.table.simulation import dealt_game

WITH_DECKS = ("zizerax", "zodiak", "varz")
DEALT = Hand(pile=("e", "f"), held=("a", "b", "c"), seen=Count(2, 3))


def follow(hand, count):
    """It likes the later letters."""
    return following(hand, count, ord, ord, random.Random(0))


def match_of(game_id, *, printed=False):
    game = find_game(game_id)
    sheet = Path(__file__).parents[1] / "games" / "texts" / f"{game_id}.csv"
    cards = [*starter_cards(game), *(load_cards(sheet, game.schema)[0] if printed else ())]
    return Match(game, game.set_up(rules=game.simulation_rules), Catalog(cards))


def test_a_card_that_comes_into_sight_leaves_the_hand_and_can_come_back():
    played = follow(DEALT, Count(2, 2, ("b",)))
    assert (played.held, played.pile) == (("a", "c"), ("e", "f"))
    assert follow(played, Count(2, 3)).held == ("a", "c", "b")
    assert follow(played, Count(3, 2)).pile == ("b", "e", "f")


def test_a_price_is_discarded_before_the_cards_that_it_buys_are_seen():
    hand = follow(Hand(pile=("a", "b"), held=("y", "z"), seen=Count(2, 2)), Count(0, 3))
    assert (hand.spent, sorted(hand.held)) == (("y",), ["a", "b", "z"])


def test_face_down_cards_are_turned_up_or_lost_in_any_order():
    laid = follow(follow(DEALT, Count(2, 2, face_down=(7,))), Count(2, 1, face_down=(7, 9)))
    assert (laid.held, laid.laid) == (("a",), ("c", "b"))
    assert follow(laid, Count(2, 1, ("b",), face_down=(9,))).laid == ("c",)
    destroyed = follow(laid, Count(2, 1, face_down=(9,)))
    assert (destroyed.laid, destroyed.spent) == (("b",), ("c",))


def test_a_real_card_is_drawn_unseen_and_told_by_its_place():
    assert following(Hand(is_real=True), Count(25, 2), len, len, random.Random(0)).held == (UNKNOWN, UNKNOWN)
    assert places_left(("a", "b", "a", "c"), ("a", "a", UNKNOWN)) == [2, 4]


@pytest.mark.parametrize("game_id", WITH_DECKS)
def test_every_card_played_was_drawn_and_no_card_is_made_or_lost(game_id):
    dealt, shown = dealt_game(match_of(game_id), ["random", "random"], "1"), 0

    def cards_of(hand):
        return Counter([*hand.pile, *hand.held, *hand.laid, *hand.spent, *hand.seen.shown])

    decks = {seat: cards_of(hand) for seat, hand in dealt.hands.items()}
    assert {deck.total() for deck in decks.values()} == {12 if game_id == "zizerax" else 30}
    while prompt := dealt.match.prompt:
        seat, answer = dealt.next_answer()
        hand, verb = dealt.hands[seat], str(answer).split()[0]
        assert prompt.why_not(answer) is None
        if verb in ("summon", "cast", "play", "flip") or (game_id, prompt.key) == ("zizerax", "set-up"):
            assert answer.card in (hand.laid if verb == "flip" else hand.held)
            shown += 1
        dealt.play(seat, answer)
        for seat, hand in dealt.hands.items():
            assert cards_of(hand) == decks[seat]
            assert (len(hand.held), len(hand.laid)) == (hand.seen.held, len(hand.seen.face_down))
    assert shown >= 4


@pytest.mark.parametrize("game_id", (*WITH_DECKS, "zarm", "super-z-wars"))
def test_it_finds_legal_answers_among_printed_cards(game_id):
    dealt = dealt_game(match_of(game_id, printed=True), ["random", "random"], "printed")
    for number in range(53):
        dealt.skills = ["random" if number % 13 else "sharp"] * 2
        if prompt := dealt.match.prompt:
            seat, answer = dealt.next_answer()
            assert prompt.why_not(answer) is None
            dealt.play(seat, answer)
    assert dealt.match.play.state.turn


@pytest.mark.parametrize("game_id", WITH_DECKS)
def test_a_deck_that_it_deals_itself_is_legal(game_id):
    match = match_of(game_id, printed=True)
    decks = [deck_for(match.game, match.play, 1, random.Random(seed), ()) for seed in range(8)]
    assert [deck_problems(match.game, deck, match.play.cards) for deck in decks] == [[]] * 8
    assert decks[0] != decks[1]


def test_it_is_refused_a_deck_that_is_not_legal_and_cards_that_make_none():
    game = find_game("varz")
    cards, seats = starter_cards(game), {2: Computer()}
    with pytest.raises(Problem, match="“Thin” is not one"):
        seat_computers(game, game.set_up(decks={2: Deck("Thin", {"Cinder": 3})}), cards, seats)
    thin_gates = [card for card in cards if card.name == "Reed Gate" or "Gate" not in card.name]
    with pytest.raises(Problem, match=r"no legal deck.*add up to 8"):
        seat_computers(game, game.set_up(), thin_gates, seats)


def test_in_super_z_wars_it_keeps_to_three_purchases_a_turn_and_two_computers_come_to_an_end():
    dealt, bought = dealt_game(match_of("super-z-wars"), ["sharp", "sharp"], "0"), Counter()

    def watch(seat, answer):
        if str(answer).startswith(("gain", "wild")):
            bought[dealt.match.play.state.turn] += 3 if "Singularity" in str(answer) else 1

    dealt.play_out(400, watch)
    assert max(bought.values()) == 3 and dealt.match.outcome
