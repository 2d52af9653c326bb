"""A played card that opens with "you may" and goes on, beside what a game of the fourth edition still does."""

import pytest

from tests.support import varz, zizerax, zodiak
from tests.support.editions import both


def cast(text, edition=5, life=2):
    game = varz.Duel("", "", varz.card("It", kind="Command", effect=text), edition=edition)
    game.play(f"set c1 life {life}; set p1 hand 5; cast It")
    return game if game.match.outcome else game.play("pass")


@pytest.mark.parametrize(
    "text", ["You may pay 2 Life. If you do, draw 2 cards.", "You may pay 2 Life to draw a card. Gain 1 Life."]
)
@both("has_lost", False, True, since=5)
def test_the_last_life_is_not_paid_unasked(edition, has_lost, text):
    assert bool(cast(text, edition).match.outcome) == has_lost


@pytest.mark.parametrize(("answer", "life", "hand"), [("choose yes", 4, 5), ("skip", 6, 4)])
@pytest.mark.parametrize("offer", ["pay 2 Life to draw a card", "lose 2 Life and draw a card"])
def test_the_offer_covers_its_own_sentence_and_no_more(offer, answer, life, hand):
    game = cast(f"You may {offer}. Gain 1 Life.", life=5).play(answer)
    assert (game.life(1), game.side(1)["hand"], game.asked[1]) == (life, hand, "main")


def test_the_question_says_what_the_price_buys():
    assert "then draw 1 card" in cast("You may pay 2 Life to draw a card. Gain 1 Life.", life=5).match.prompt.text


@pytest.mark.parametrize(("answers", "life"), [("skip", 5), ("yes; choose b5", 5 - 2 + 3)])
def test_an_offer_of_damage_can_be_taken_back_and_resumed(answers, life):
    text = "You may pay 2 Life to deal 3 damage to an enemy Spil. Gain Life equal to the damage dealt."
    game = varz.Duel("", "b5 Otter,c6 Otter", varz.card("It", kind="Command", effect=text))
    game.play("set c1 life 5; cast It; pass; yes; choose c6; undo; undo")
    for answer in answers.split(";"):
        game.session = game.resumed()
        game.play(answer)
    assert (game.life(1), game.power("c6")) == (life, 2)


def test_a_price_that_cannot_be_paid_is_not_offered():
    game = cast("You may pay 2 Life to draw a card. Gain 1 Life.", life=1)
    assert (game.life(1), game.side(1)["hand"], game.asked[1]) == (2, 4, "main")


def test_a_card_that_is_only_its_offer_asks_nothing():
    game = cast("You may pay 2 Life to draw a card.", life=5)
    assert (game.life(1), game.side(1)["hand"], game.asked[1]) == (3, 5, "main")


@both("is_offered", True, False, since=5)
def test_it_can_be_cast_with_nothing_to_aim_the_offer_at(edition, is_offered):
    spell = varz.card("It", kind="Command", effect="You may destroy an enemy Spil. Draw a card.")
    assert ("cast It" in varz.Duel("", "", spell, edition=edition).options) == is_offered


@both("lines", ["play It"], ["play It at d6", "play It at d12"], since=5)
def test_a_target_that_may_be_passed_up_is_not_named_with_the_card(edition, lines):
    spell = zodiak.card('It type Normal level 1 effect "You may destroy target enemy Unit. Draw 1 card."')
    game = zodiak.Duel("Hero d1, Guard d5", "Hero d12, Guard d6", [spell], edition=edition)
    assert {line for line in game.options if line.startswith("play It")} == set(lines)


@both("may_skip", True, False, since=5)
def test_a_first_sentence_is_no_cost_if_it_may_be_passed_up(edition, may_skip):
    spell = zodiak.card('It type Normal level 1 effect "You may discard 1 card. Draw 1 card."')
    assert ("skip" in zodiak.Duel(extra=[spell], edition=edition).play("play It").options) == may_skip


def test_an_ability_goes_on_when_its_offer_is_passed_up():
    game = zizerax.Battle("f1 Hero", text="You may exhaust an enemy. Heal this for 2.")
    game.play("set p1 f1 health 5; ability f1; skip")
    assert (game.health(1, "f1"), game.tired(2)) == (7, "")
