"""Lines that start with a seat, and cards or decks that leave little to play."""

import random

import pytest

from companion.cards.library import starter_cards
from companion.engine.actions import ActionPrompt
from companion.engine.cards import Deck
from companion.engine.errors import Refused
from companion.engine.pointing import Scan, Touch
from companion.games.zodiak import GAME
from tests.support.scene import Scene
from tests.support.zodiak import PLAIN_UNITS, Duel, card, unit

FACING = "Hero d1, Guard d5", "Hero d12, Guard d6"


def test_a_seat_before_a_card_makes_it_that_seats():
    game = Duel(*FACING).play("lay; end; lay; end; attack d5 d6")
    game.refuses("p2: flip p1 Pitfall", "K19", "not for Player 2")
    game.refuses("p1: flip p2 Pitfall", "K19", "not for Player 1")
    game.refuses("p2: move d1 d2", "K19", "not for Player 2")
    assert game.play("p2: flip Pitfall").session.last.line == "flip p2 Pitfall"


def test_each_seat_stands_its_own_units():
    game = Scene(GAME, PLAIN_UNITS).play("p2: place a12 Monk")
    game.refuses("p1: place b12 Monk", "K3", "not for Player 1")


def test_a_deck_with_one_unit_says_how_to_go_on():
    lone = Deck("Lone", {"Solmane": 1})
    game = Scene(GAME, starter_cards(GAME), decks={1: lone, 2: lone})
    game.play("mat Open Plain; place d1 Solmane; place d12 Solmane")
    with pytest.raises(Refused, match=r"“Lone” lists no more Units .* allow it anyway"):
        game.match.apply("deal", chance=random.Random(1))
    game.refuses("place a1 Oxbow", "K3", "has no Oxbow")
    assert game.play("allow").view["field"]["a1"]["name"] == "Oxbow"


def test_a_zone_card_that_has_become_no_enchantment_is_not_offered():
    game = Duel(extra=[card('Well type Artifact level 1 effect "Once a turn: draw a card"')]).settle("play Well")
    assert "use Well" in game.options
    game.play('card Well class Guard hp 10 ability "Once a turn: draw a card"')
    assert "use Well" not in game.options


@pytest.mark.parametrize("limit", ["Once per game (passive)", "Once per eclipse"])
def test_a_limit_that_is_not_kept_makes_the_text_a_reminder(limit):
    reaper = unit("Reaper", more=f'ability "{limit}: destroy a non-Hero foe"')
    game = Duel("Hero d1, Reaper a1", extra=[reaper]).settle("ability a1")
    assert game.at("h12") and limit in game.said[-1]


def test_a_cost_that_nothing_asks_for_is_remarked_on():
    assert "never asked for" in next(GAME.schema.remarks(unit("Monk", more='cost "Pay 10 HP"')))


def test_a_bonus_that_has_a_cost_is_not_had_for_nothing():
    game = Duel("Hero d1, Seer a1", extra=[unit("Seer", more='ability "+1 Range" cost "Pay 10 HP"')])
    assert (game.at("a1")["range"], game.at("a1")["by_hand"]) == (2, True)
    assert (game.play("ability a1").hp("a1"), game.asked) == (90, "by-hand")


@pytest.mark.parametrize(
    "held", [("unit", "d5"), ("unit", "d5", "2"), ("card", "Monk", "2"), ("square", "a1"), ("choosing", "play Meteor")]
)
def test_what_the_first_release_held_does_no_harm(held):
    for match in (Duel(*FACING).match, Scene(GAME, PLAIN_UNITS).match):
        GAME.guide(match.play, match.prompt, held)
        for pointer in (Touch("d6"), Touch("a1"), Touch("strike 1"), Scan("Guard")):
            GAME.point(match.play, match.prompt, held, pointer)


def test_the_quick_listings_give_what_the_declarations_do():
    match, chance = Scene(GAME, starter_cards(GAME)).match, random.Random(1)
    for _ in range(150):
        prompt = getattr(match.prompt, "specials", match.prompt)
        if prompt is None:
            break
        if prompt.key in ("set-up", "call", "action", "window"):
            assert set(prompt.options()) == set(ActionPrompt.listed(prompt, *prompt.takes))
        match.answer(match.prompt.sample(chance))


def test_the_form_in_mid_game_asks_for_all_that_decides_an_attack():
    asked = {each.key: each for each in GAME.fields_for(unit("New")) if each.required}
    assert {"element", "sign", "resist", "weak", "hp", "agility", "range"} <= asked.keys()
    assert "" in asked["resist"].choices and "" not in asked["element"].choices
