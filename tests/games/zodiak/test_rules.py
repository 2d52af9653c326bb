"""Set-up, turns, moves and attacks: K1 to K15."""

import pytest

from companion.cards.library import starter_cards
from companion.engine.cards import Catalog, Deck
from companion.games.zodiak import GAME
from tests.support.scene import Scene
from tests.support.zodiak import AWAY, HOME, PLAIN_UNITS, Duel, unit

CLASSES = ["Guard", "Paladin", "Monk", "Hero", "Monk", "Paladin", "Guard"]
FACING = "Hero d1, Guard d5, Monk a1, Paladin h1", "Hero d12, Guard d6, Monk e6"


def line_up(rank, classes=CLASSES):
    return ";".join(f"place {file}{rank} {name}" for file, name in zip("abcdefg", classes, strict=False))


def test_k1_the_field_is_eight_files_by_twelve_ranks_with_a_line_at_each_end():
    board = GAME.layout.boards(starter_cards(GAME))[0]
    assert (len(board.cells), board.cells["h1"].x, board.cells["a1"].y) == (96, 7 * 38.1, 11 * 38.1)
    game = Scene(GAME, PLAIN_UNITS).play("place h1 Hero; place a12 Hero")
    assert {cell: each["seat"] for cell, each in game.view["field"].items()} == {"h1": 1, "a12": 2}
    game.refuses("place a13 Guard", None, "a1 to h12")
    game.refuses("place i1 Guard", None, "not a square")


def test_k2_a_mat_changes_stats_and_damage_on_its_squares():
    game = Duel("Fire Hero a3, Water Guard a6, Fire Guard b7", "Hero d12, Guard a4, Monk b9", mat="Ember Ford")
    assert game.at("a6")["agility"] == 5
    assert game.settle("attack a3 a4").said[-1] == "Jab deals 30 + 20 (Ember Ford) = 50 to Guard: 100 − 50 = 50 HP"
    assert "30 − 10 (Ember Ford) − 10 (Ember Ford) = 10" in game.settle("attack b7 b9").said[-1]
    assert game.play("move a6 d6").at("d6")["agility"] == 3


def test_k2_the_mat_is_chosen_first():
    game = Scene(GAME, starter_cards(GAME))
    assert game.options == ["mat Open Plain", "mat Ember Ford", "mat Twilight Peaks"]
    game.refuses("place a1 Solmane", "K2", "Choose the mat first")
    game.refuses("mat Meteor", "K2", "no mat")
    assert GAME.layout.board(game.match.play) is None
    assert GAME.layout.board(game.play("mat twilight peaks").match.play).cells["d6"].note == "Wind"


def test_k3_a_hero_and_two_of_each_other_class_stand_on_the_line():
    game = Scene(GAME, PLAIN_UNITS).play(line_up(1, CLASSES[:6]))
    game.refuses("place h2 Guard", "K3", "a1 to h1")
    game.refuses("place a1 Guard", "K3", "already stands")
    assert game.refuses("place h1 Monk", "K3", "2 Monks already").waivable
    assert not game.refuses("place h1 Hero", "K3").waivable
    game.play("place h1 Guard").refuses("place g1 Guard", "K3", "a12 to h12")
    assert (game.play(line_up(12)).view["turn"], game.view["seats"][0]["bench"]) == (1, 13)


def test_k3_a_list_that_names_units_limits_them_and_sizes_the_bench():
    deck = Deck("Few", {"Hero": 1, "Guard": 2, "Paladin": 2, "Monk": 2, "Leo Monk": 2})
    game = Scene(GAME, PLAIN_UNITS, decks={1: deck})
    game.refuses("place a1 Fire Guard", "K3", "“Few” has no Fire Guard")
    assert [side["bench"] for side in game.play(f"{line_up(1)}; {line_up(12)}").view["seats"]] == [2, 13]


def test_k4_a_deck_is_thirty_enchantments_with_six_calls_at_most():
    def problems(counts):
        return list(GAME.deck_problems(Deck("Mine", counts), Catalog(starter_cards(GAME))))

    assert problems({"Muster": 6, "Meteor": 24}) == []
    assert problems({"Muster": 7, "Meteor": 22}) == [
        "K4: The deck has 29 Enchantments, not 30.",
        "K4: The deck has 7 Unit Calls; the limit is 6.",
    ]
    assert len(problems({"Meteor": 30, "Kilnback": 21})) == 4
    game = Duel(decks={1: Deck("Mine", {"Meteor": 1, "Gust": 29})}).settle("play Meteor at h12")
    game.refuses("play Meteor at h12", "K4", "no Meteor left")
    game = Duel().play("set p1 hand 9; set activations 9")
    game.play("".join(f"play Muster; place {file}1 Monk;" for file in "bcefgh")).refuses("play Muster", "K4", "6 Unit")


@pytest.mark.parametrize(("first_seat", "hands"), [("1", [5, 4]), ("2", [4, 5])])
def test_k4_the_players_choose_who_starts_and_draw_four(first_seat, hands):
    game = Duel(first_seat=first_seat)
    assert (game.view["active"], [side["hand"] for side in game.view["seats"]]) == (int(first_seat), hands)


@pytest.mark.parametrize("opener", ["move a1 b2", "play Meteor at d12", "lay"])
def test_k5_phases_follow_from_what_is_done(opener):
    game = Duel(*FACING).play("move h1 g3")
    assert game.view["phase"] == "Action 1"
    assert game.settle("attack d5 d6").settle("play Gust at d12").view["phase"] == "Combat"
    assert game.settle(opener).view["phase"] == "Action 2"
    game.play("set d5 attacked no").refuses("attack d5 e6", "K5", "Combat is over")
    assert game.play("end").view["phase"] == "Action 1"


def test_k6_each_turn_draws_one_and_an_empty_deck_is_no_loss():
    game = Duel()
    assert (game.seat()["hand"], game.seat()["deck"]) == (5, 25)
    assert game.play("set p2 deck 0; end").said[-1] == "Player 2 has no card left to draw"
    assert (game.seat(2)["hand"], game.winners) == (4, None)
    game.play("set p2 hand 0").refuses("play Meteor at a1", "K6", "no card in hand")


def test_k7_a_turn_ends_with_five_cards_at_most():
    game = Duel().play("set p1 hand 7; set p2 hand 7; end")
    assert "Player 1 discards 2 cards at the end of the turn, and holds 5" in game.said
    assert [game.seat(seat)["hand"] for seat in (1, 2)] == [5, 8]


def test_k8_three_units_move_once_each_over_both_phases():
    game = Duel(*FACING).play("move d1 d2")
    game.refuses("move d2 d3", "K8", "has moved")
    game.refuses("move d12 d11", "K8", "Player 1's turn")
    game.play("move a1 b2; attack d5 d6; move h1 g3").refuses("move d5 d4", "K8", "no moves left")
    assert game.play("end; end; move d5 d4").view["moves"] == 2


def test_k9_three_activations_a_turn_and_setting_is_free():
    game = Duel().play("lay; play Gust at d12; play Gust at d12; play Gust at d12")
    game.refuses("play Gust at d12", "K9")
    game.refuses("flip Gust at d12", "K9")
    assert game.play("lay").zone() == [None, None]


def test_k10_heroes_guards_and_monks_slide_up_to_their_agility():
    game = Duel("Hero a1, Guard h1, Monk c4, Paladin h3", AWAY)
    assert game.reach("a1") == {"a2", "a3", "a4", "b1", "c1", "d1", "b2", "c3", "d4"}
    assert game.reach("h1") == {"h2", "g1", "f1", "e1"}
    game.refuses("move c4 g8", "K10", "Monk has Agility 3; c4 to g8 is 4.")
    game.refuses("move c4 c5", "K10", "along a diagonal")
    game.refuses("move h1 h4", "K10", "Paladin on h3 is in the way")
    assert not game.refuses("move h1 h3", "K10", "empty square").waivable
    game.refuses("move c4 g8", "K10")
    assert game.play("allow").at("g8")["name"] == "Monk"


def test_k11_a_paladin_jumps_once_for_each_three_of_agility():
    game = Duel("Hero d1, Paladin a1, Guard c2, Guard a2", AWAY)
    assert game.play("set a1 agility 0").reach("a1") == game.play("set a1 agility 5").reach("a1") == {"b3"}
    game.refuses("move a1 c5", "K11", "makes 1 knight’s jump; a1 to c5 takes 2")
    assert game.play("set a1 agility 6").reach("a1") == {"b3", "a5", "c5", "d4", "d2", "c1"}
    assert Duel("Hero d1, Paladin a1", paladin_jumps="one").play("set a1 agility 9").reach("a1") == {"b3", "c2"}


def test_k12_a_unit_attacks_once_along_a_clear_line_within_range():
    game = Duel("Hero d1, Guard d5", "Hero d8, Guard f7, Monk e7, Monk c5, Paladin b5")
    assert game.reach("d5", "attack") == {"f7", "c5"}
    game.refuses("attack d5 d8", "K12", "Range 2; d5 to d8 is 3")
    game.refuses("attack d5 e7", "K12", "no rank, file or diagonal")
    game.refuses("attack d5 b5", "K12", "Monk on c5 is in the way")
    game.refuses("attack d5 d1", "K12", "own side")
    game.play("attack d5 f7").refuses("attack d5 c5", "K12", "has attacked")


def test_k12_by_the_house_rule_a_unit_attacks_as_it_moves():
    game = Duel("Hero a1, Guard d5, Paladin d4", "Hero d7, Monk e6, Monk e4", attack_lines="as_it_moves")
    assert (game.reach("d5", "attack"), game.reach("d4", "attack")) == ({"d7"}, {"e6"})
    game.refuses("attack d5 e6", "K12", "as it moves")
    game.refuses("attack d4 e4", "K12", "knight’s jump")


@pytest.mark.parametrize(
    ("more", "sum_"),
    [
        ("resist Water weak Earth", "30 to"),
        ("weak Fire", "30 + 20 (weak to Fire) = 50 to"),
        ("resist Fire", "30 − 20 (resists Fire) = 10 to"),
        ('resist Fire ability "+20 armor"', "30 − 20 (resists Fire) − 20 (Foe) = 0 to Foe: 100 − 0 = 100 HP"),
    ],
)
def test_k13_damage_counts_elements_and_is_never_negative(more, sum_):
    game = Duel("Hero d1, Fire Guard d5", "Hero d12, Foe d6", [unit("Foe", more=more)])
    assert f"Jab deals {sum_}" in game.settle("attack d5 d6").said[-1]


def test_k13_an_attack_needs_its_level_and_the_strongest_is_the_default():
    game = Duel(*FACING)
    game.refuses("attack d5 d6 2", "K13", "Cut needs level 2; Guard is level 1")
    assert game.play("set d5 level 2").settle("attack d5 d6").hp("d6") == 50
    assert game.play("undo; undo").settle("attack d5 d6 1").hp("d6") == 70


def test_k14_a_unit_with_no_hp_goes_to_the_grave_with_its_equipment():
    game = Duel(*FACING).play("end; play Comet Blade at d6; play Spyglass at e6; end; set d6 hp 31")
    assert game.settle("attack d5 d6").hp("d6") == 1
    game.settle("play Meteor at d6")
    assert (game.at("d6"), game.seat(2)["grave"], game.zone(2)) == (None, ["Guard"], ["Spyglass"])


def test_k14_losing_a_bonus_to_hp_can_be_the_end():
    game = Duel(*FACING).play("play Moon Mail at d5; set d5 hp 30; end")
    assert game.settle("play Unravel at z1").seat()["grave"] == ["Guard"]


@pytest.mark.parametrize(("level_up_heals", "hp"), [("off", 80), ("on", 120)])
def test_k15_a_kill_by_attack_gains_a_level(level_up_heals, hp):
    game = Duel(*FACING, level_up_heals=level_up_heals).play("set d5 hp 60; set d6 hp 30").settle("attack d5 d6")
    assert [game.at("d5")[key] for key in ("level", "hp", "full_hp", "agility")] == [2, hp, 120, 4]
    assert game.play("end; end; set d5 level 3; set e6 hp 1").settle("attack d5 e6").at("d5")["level"] == 3


def test_k15_a_kill_by_a_card_gains_none():
    game = Duel(HOME, AWAY).play("set h12 hp 10").settle("play Meteor at h12")
    assert [each["level"] for each in game.view["field"].values()] == [1, 1, 1]
