"""Whole games with the shipped cards and maps."""

import random

import pytest

from companion.cards.library import starter_cards
from companion.engine.cards import Catalog
from companion.engine.match import Match
from companion.games.zarm import GAME
from companion.games.zarm.cards import element_of, is_map, leads
from tests.support.cores import on_two_cores
from tests.support.zarm import turns_of_a_random_game

STARTERS = starter_cards(GAME)


def test_the_starter_set_has_some_of_everything():
    cards = [card for card in STARTERS if not is_map(card)]
    assert len(cards) >= 18 and sum(map(leads, cards)) >= GAME.seats[-1]
    assert {element_of(card) for card in cards} == {"", "water", "fire", "earth"}
    assert all(any(card.values[mark] for card in cards) for mark in ("wings", "reborn"))
    assert max(card.number("figures") for card in cards) > 1
    boards = GAME.layout.boards(STARTERS)
    assert [board.title for board in boards] == ["Heron Ford", "Cinder Steps", "Flooded Quarry"]
    assert not [
        problem for card in filter(is_map, STARTERS) for problem in GAME.plans.problems(GAME.plans.plan_of(card))
    ]


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"a1": "A*"}, "at least two start areas"),
        ({"a1": "A*", "h7": "B"}, "B needs a first row"),
        ({"a1": "A*", "h7": "B*", "d4": "*"}, "d4 is marked as a first row"),
        ({"a1": "A*", "h7": "B*2"}, "B cannot be reached from a1"),
    ],
)
def test_a_map_that_cannot_be_played_on_says_why(changes, problem):
    assert problem in next(iter(GAME.plans.problems(GAME.plans.blank().marked(changes))))


def test_a_thousand_games_end_and_every_turn_has_a_card_to_play():
    assert sum(on_two_cores(turns_of_a_random_game, range(1000))) > 10_000


@pytest.mark.parametrize("seats", GAME.seats)
def test_always_taking_the_first_option_plays_a_game_through(seats):
    match, chance = Match(GAME, GAME.set_up([""] * seats), Catalog(STARTERS)), random.Random(seats)
    for _ in range(5000):
        if match.prompt:
            match.apply(match.prompt.lines()[0], chance=chance)
    assert match.outcome is not None
