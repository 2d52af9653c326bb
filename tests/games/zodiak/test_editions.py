"""The rules that the second edition corrects, each beside what a game of the first still does."""

import pytest

from tests.support.zodiak import Duel, FirstEdition, card, unit


def striker(effect):
    return [unit("Striker", more=f'attack1_effect "{effect}"')]


@pytest.mark.parametrize(("duel", "level"), [(Duel, 3), (FirstEdition, 2)])
def test_k15_each_unit_that_an_attack_or_its_effect_destroys_is_a_level(duel, level):
    foes = "Hero d12, Guard d6, Monk e5, Paladin h12"
    game = duel("Hero d1, Striker d5", foes, striker("Deal 20 damage to adjacent foes"))
    game.play("set d6 hp 30; set e5 hp 20").settle("attack d5 d6")
    assert (game.at("d6"), game.at("e5"), game.at("d5")["level"]) == (None, None, level)


@pytest.mark.parametrize(("duel", "hits"), [(Duel, 1), (FirstEdition, 2)])
def test_k15_nothing_hits_a_destroyed_unit_again(duel, hits):
    game = duel("Hero d1, Striker d5", "Hero d12, Guard d6, Monk h12", striker("Deal 10 damage to the target"))
    game.play("set d6 hp 30").settle("attack d5 d6")
    assert (sum(" deals " in line for line in game.said), game.at("d5")["level"]) == (hits, 2)


CRABS = "Hero d12, Cancer Guard h12, Monk c12"
BOLT = card('Bolt type Normal level 1 effect "Deal 30 damage to a foe"')
STORM = card('Storm type Normal level 1 effect "Deal 10 damage to all foes"')


def test_k30_a_cancer_takes_the_damage_of_a_card_once():
    game = Duel(second=CRABS, extra=[BOLT]).play("play Bolt at d12")
    assert game.match.prompt.lines_by_seat()[2] == ["pass", "power cancer h12"]
    game.settle("p2: power cancer h12")
    assert (game.hp("d12"), game.hp("h12")) == (100, 70)
    assert game.play("play Bolt at d12").hp("d12") == 70


def test_k30_of_several_units_a_cancer_spares_one():
    game = Duel(second=CRABS, extra=[STORM]).play("play Storm")
    game.refuses("power cancer h12", "K30", "the Unit whose damage it takes")
    game.settle("power cancer h12 c12")
    assert [game.hp(cell) for cell in ("d12", "h12", "c12")] == [90, 80, 100]


def test_k30_the_attackers_cancer_answers_a_trap():
    game = Duel("Hero d1, Guard d5, Cancer Monk a1", "Hero d12, Guard d6").play("end; lay; end; attack d5 d6")
    game.play("flip p2 Pitfall").refuses("p2: power cancer a1", "K19", "not for Player 2")
    game.settle("p1: power cancer a1")
    assert (game.hp("d5"), game.hp("a1")) == (100, 70)


def test_k30_a_card_that_deals_no_damage_or_only_to_the_cancer_does_not_wait():
    game = Duel(second=CRABS, extra=[BOLT])
    assert game.play("play War Drum").asked == game.play("play Bolt at h12").asked == "action"
    assert FirstEdition(second=CRABS, extra=[BOLT]).play("play Bolt at d12").asked == "action"


@pytest.mark.parametrize(("duel", "status"), [(Duel, "spent"), (FirstEdition, "ready")])
def test_k34_a_sagittarius_that_returns_in_the_first_turn_has_had_its_first_move(duel, status):
    game = duel("Scorpio Hero d1, Scorpio Monk c1, Sagittarius Guard a1").play("move a1 a2; set a2 grave")
    game.play("power scorpio; place a1 Sagittarius Guard")
    assert game.seat()["powers"]["Sagittarius"] == status
    assert "a4" in game.reach("a1") and ("a7" in game.reach("a1")) == (status == "ready")


def test_k34_a_cancer_that_returns_has_shielded():
    game = Duel(second="Scorpio Hero d12, Scorpio Monk c12, Cancer Guard h12", extra=[BOLT])
    game.play("play Bolt at d12").settle("power cancer h12")
    game.play("set h12 grave; end; power scorpio; place h12 Cancer Guard")
    assert game.seat(2)["powers"]["Cancer"] == "spent"


def test_the_log_does_not_leave_to_the_players_a_call_that_tableside_makes():
    game = Duel(extra=[card('Rally type "Unit Call" level 1 effect "Call a Unit and sing"')]).settle("play Rally")
    assert "Tableside makes one Call for Rally, and the rest is by hand" in game.said
    assert (game.asked, game.play("done").asked) == ("by-hand", "call")


def test_a_game_of_the_first_edition_keeps_its_reading_of_a_card():
    cards = [card('Zap type Normal level 1 effect "Inflict 20 damage to every Unit your opponent controls."')]
    assert Duel(extra=cards).play("play Zap").hp("d12") == 80
    first = FirstEdition(extra=cards).play("play Zap")
    assert (first.hp("d12"), first.asked, first.said[-1][:16]) == (100, "action", "By hand, for Zap")
