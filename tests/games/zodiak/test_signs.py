"""The twelve powers and their conflicts: K26 to K38."""

import pytest

from tests.support.zodiak import AWAY, Duel

PAIRS = ["Taurus Scorpio", "Libra Aries", "Virgo Pisces", "Leo Aquarius", "Cancer Capricorn", "Gemini Sagittarius"]
ATTACKERS = "Hero d1, Guard d5, Monk e5"


@pytest.mark.parametrize("pair", PAIRS)
def test_k26_opposed_signs_stop_every_power(pair):
    first, second = pair.split()
    sign, line = ("Virgo", "power virgo h12") if first == "Libra" else ("Libra", "power libra")
    army = f"{sign} Hero d1, {first} Guard a1, {second} Monk b1"
    game = Duel(army)
    assert set(game.seat()["powers"].values()) == {"blocked"}
    game.refuses(line, "K26", "opposed")
    assert line in game.play("set b1 grave").options
    game = Duel(army, sign_conflict="pair")
    assert game.seat()["powers"] == {sign: "ready", first: "blocked", second: "blocked"}
    assert line in game.options


def test_k26_a_power_needs_its_sign_and_the_foes_signs_do_not_count():
    game = Duel("Libra Hero d1, Guard a1", "Aries Hero d12, Taurus Guard h12").play("power libra")
    game.refuses("power taurus a1 a2", "K31", "no Taurus on the field")


def test_k27_aries_doubles_its_hp_for_a_friend():
    game = Duel("Hero d1, Aries Guard a1, Monk b1, Monk c1, Monk e1").play("set a1 hp 30")
    game.refuses("power aries a1 d1", "K27", "not the Hero")
    game.refuses("power aries a1 h12", "K27", "your Units")
    assert (game.play("power aries a1 b1").hp("a1"), game.seat()["grave"]) == (60, ["Monk"])
    game.refuses("power aries a1 c1", "K27", "once a turn")
    assert game.play("end; end; power aries a1 c1").hp("a1") == 100


def test_k28_gemini_borrows_from_a_rested_twin_for_the_turn():
    game = Duel("Hero d1, Gemini Guard a1, Gemini Guard h10, Gemini Monk c1")
    game.refuses("power gemini a1 c1", "K28", "of that class")
    game.play("move h10 h11").refuses("power gemini a1 h11", "K28")
    game.play("undo; set h10 hp 60; power gemini a1 h10")
    assert [game.at("a1")[stat] for stat in ("hp", "agility", "range")] == [160, 6, 4]
    game.refuses("move h10 h9", "K28", "sits this turn out")
    game.refuses("attack h10 h12", "K28", "sits this turn out")
    game.refuses("power gemini h10 a1", "K28", "once a turn")
    assert game.play("play Healing Rain at h10").hp("h10") == 60
    game.play("end")
    assert [game.at("a1")[stat] for stat in ("hp", "agility", "range")] == [100, 3, 2]


def test_k29_libra_pays_a_card_for_each_look():
    game = Duel("Libra Hero d1, Guard a1").play("set p1 hand 2; power libra; power libra")
    assert (game.said[-1], game.seat()["hand"]) == ("Player 2 shows Player 1 their hand", 0)
    game.refuses("power libra", "K29", "hand is empty")


def test_k30_each_cancer_takes_anothers_damage_once():
    game = Duel(ATTACKERS, "Hero d6, Cancer Guard a12, Cancer Monk e6")
    game.refuses("power cancer a12", "K30", "none is waiting")
    game.play("set a12 hp 40; attack d5 d6").settle("power cancer a12")
    assert (game.hp("d6"), game.hp("a12")) == (100, 10)
    game.play("attack e5 e6").refuses("power cancer a12", "K30", "not done so yet")
    game.refuses("power cancer e6", "K30", "another Cancer")
    game.play("end; end; set e6 hp 30; attack d5 d6").settle("power cancer e6")
    assert (game.at("d5")["level"], game.seat(2)["powers"]) == (2, {"Cancer": "spent"})


def test_k31_taurus_steps_a_unit_once_a_game_outside_the_three_moves():
    game = Duel("Taurus Hero d1, Guard a1").play("move a1 a2; set moves 0")
    game.refuses("power taurus a2 a4", "K31", "beside it")
    game.refuses("power taurus h12 h11", "K31", "of yours")
    assert game.play("power taurus a2 b3").at("b3")["name"] == "Guard"
    game.play("end; end").refuses("power taurus b3 b4", "K31", "once a game")
    assert game.seat()["powers"] == {"Taurus": "spent"}


def test_k31_a_unit_that_cannot_move_cannot_step():
    game = Duel("Taurus Hero d1, Guard a1").play("end; lay; end").settle("flip p2 Quicksand at a1")
    game.refuses("power taurus a1 a2", "K31", "that may move")
    assert game.play("power taurus d1 d2").at("d2")


def test_k32_a_leo_hero_calls_a_leo_for_a_card():
    Duel("Hero d1, Leo Guard a1").refuses("power leo", "K32", "Hero is no Leo")
    game = Duel("Leo Hero d1, Guard a1").play("power leo")
    game.refuses("place b1 Monk", "K32", "no Leo")
    assert (game.play("place b1 Leo Monk").seat()["hand"], game.seat()["bench"]) == (4, 12)
    game.refuses("power leo", "K32", "once a turn")
    Duel("Leo Hero d1", "Hero d12").refuses("power leo", "K32", "Stalemate")


def test_k33_a_lone_virgo_destroys_any_unit_but_a_hero():
    game = Duel("Virgo Hero d1, Virgo Guard a1, Monk b1", f"{AWAY}, Monk a12")
    game.refuses("power virgo h12", "K33", "exactly one")
    game.play("set a1 grave").refuses("power virgo d12", "K33", "other than a Hero")
    assert (game.play("power virgo h12").seat(2)["grave"], game.at("d1")["level"]) == (["Guard"], 1)
    game.play("end; end").refuses("power virgo a12", "K33", "once a game")


def test_k34_two_scorpios_bring_a_unit_back_as_new():
    Duel("Scorpio Hero d1, Guard a1, Monk b1").play("set b1 grave").refuses("power scorpio", "K34", "two")
    game = Duel("Scorpio Hero d1, Scorpio Guard a1, Monk b5, Paladin c5")
    game.refuses("power scorpio", "K34", "Grave is empty")
    game.play("set b5 level 3; set b5 hp 5; set b5 grave; set c5 grave; power scorpio")
    game.refuses("place b1 Guard", "K34", "not in Player 1's Grave")
    game.play("place b1 Monk")
    assert (game.at("b1")["level"], game.hp("b1"), game.seat()["grave"], game.seat()["bench"]) == (
        1,
        100,
        ["Paladin"],
        13,
    )
    game.play("end; end").refuses("power scorpio", "K34", "once a game")


def test_k35_sagittarius_doubles_its_first_move_whatever_slows_it():
    game = Duel("Hero d1, Sagittarius Guard a1").play("end; play Hourglass; end")
    game.refuses("move a1 a8", "K10", "Agility 6 (doubled)")
    game.refuses("power sagittarius", "K35", "Just move")
    assert game.play("move a1 a7").said == ["Sagittarius Guard moves from a1 to a7 (Sagittarius doubles its Agility)"]
    game.play("end; end").refuses("move a7 a3", "K10", "Agility 3;")
    Duel("Gemini Hero d1, Sagittarius Guard a1").refuses("move a1 a5", "K10", "Agility 3;")


def test_k36_a_capricorn_hero_draws_or_forces_a_discard_once():
    game = Duel("Capricorn Hero d1, Guard a1")
    assert game.play("power capricorn draw").seat()["hand"] == 6
    assert game.play("undo; power capricorn discard").seat(2)["hand"] == 3
    game.play("end; end").refuses("power capricorn draw", "K36", "once a game")
    Duel("Hero d1, Capricorn Guard a1").refuses("power capricorn draw", "K36", "Hero is no Capricorn")
    Duel("Capricorn Hero d1").play("wait").refuses("power capricorn draw", "K36", "Dead Position")
    Duel("Capricorn Hero d1", "Hero d12").refuses("power capricorn draw", "K36", "Stalemate")


def test_k37_an_aquarius_hero_gives_up_a_unit_to_end_one_attack():
    game = Duel(ATTACKERS, "Aquarius Hero d6, Guard a12, Guard b12, Monk c12").play("attack d5 d6")
    game.refuses("power aquarius d6", "K37", "not the Hero")
    assert (game.settle("power aquarius a12").hp("d6"), game.seat(2)["grave"]) == (100, ["Guard"])
    game.play("attack e5 d6").refuses("power aquarius b12", "K37", "once a turn")
    assert game.settle("").hp("d6") == 70


def test_k38_pisces_silences_both_zones_for_this_turn_and_the_next():
    game = Duel("Pisces Hero d1, Guard a1").play("end; lay; end; lay; play War Drum; play Spyglass at a1; pass")
    game.refuses("power pisces z1", "K38", "an active card")
    assert game.play("power pisces z2").zone() == [None, "Spyglass"]
    game.refuses("flip p2 Quicksand at a1", "K38", "turn 4")
    game.play("end").refuses("play War Drum", "K38")
    assert (game.play("play Meteor at a1").hp("a1"), game.at("a1")["range"]) == (70, 3)
    game.play("end").settle("flip p2 Quicksand at a1").refuses("power pisces z2", "K38", "once a game")
