"""The rules that the fourth edition corrects, each beside what a game of the third still does."""

import pytest

from companion.engine.explaining import BY_HAND_MARK
from tests.support.editions import both
from tests.support.zarm import KILL, Skirmish, with_text

HIT = "roll 20; roll 1 hit; roll 0 blocks"


@both("may", False, True)
def test_m8_a_card_whose_choosing_sets_its_text_off_cannot_be_put_back(edition, may):
    game = with_text("When this activates, heal 1.", ours="King a1, Test c3, Pawn a2", edition=edition)
    assert "activate Test" in game.play("activate Pawn").options
    assert ("activate Pawn" in game.play("activate Test").options) == may


@both("may", True, False)
def test_m36_until_your_next_turn_ends_when_play_passes_a_player_who_is_out(edition, may):
    witch = 'Witch rank leader effect "Hex: An adjacent enemy cannot move until your next turn."'
    game = Skirmish("Witch c3", "Queen h8, Ogre c4", "Duke h1", extra=[witch], edition=edition)
    game.play(f"ability c3; attack c4 c3; {KILL}; raise life; decline; end; move h1 h2; move h8 h7; move h2 h1")
    assert bool(game.reach("c4")) == may


@both("lives", (0, 1), (1, 0))
def test_m18_a_figure_dies_where_it_was_struck(edition, lives):
    game = with_text("When this dies, each adjacent enemy takes 1 damage.", theirs="Pawn c4, Foe d1", edition=edition)
    game.play(f"set c3 life 1; move c3 c1; {HIT}; roll 10")
    assert (game.life("Pawn"), game.life("Foe")) == lives


@both("cell", "c3", "c1")
def test_m18_so_does_one_with_no_text(edition, cell):
    game = Skirmish("King a1, Ogre c3", "Queen h8, Pawn c4", edition=edition)
    assert f"dies on {cell}" in game.play(f"set c3 life 1; move c3 c1; {HIT}; roll 10").said[-2]


@both("key", "disengage", "action")
def test_m18_a_concession_spares_no_roll_against_a_third_player(edition, key):
    game = Skirmish("King a1, Ogre c3", "Queen h8, Pawn c4", "Duke h1, Foe d3", edition=edition)
    assert game.play("move c3 b3; concede p2").match.prompt.key == key


@both("life", 5, 4)
def test_m31_a_figure_that_leaves_fire_and_enters_it_again_has_walked_in(edition, life):
    game = Skirmish("King a1, Ogre c4", "Queen h8", ground="c4:F d5:F", edition=edition)
    assert game.play("move c4 d5; end").life("Ogre") == life


@both("life", 4, 5)
def test_m31_walking_in_counts_for_one_turn_though_the_turn_was_set_by_hand(edition, life):
    game = Skirmish("King a1, Ogre c3", "Queen h8", ground="c4:F", edition=edition)
    assert game.play("move c3 c4; set turn p2; move h8 h7; move a1 a2").life("Ogre") == life


@both("why", "because of Test", "was used last turn")
def test_m9_a_refusal_names_the_text_that_has_a_card_sit_out(edition, why):
    game = with_text("Stun", edition=edition).play(f"attack c3 c4; {HIT}; end")
    assert why in game.refuses("move c4 c5", "M9").message


def test_m11_a_lone_leader_is_not_said_to_sit_out():
    game = Skirmish("King a1, Test c3", "Queen c4", extra=["Test effect Stun"])
    assert "Queen may still act" in game.play(f"set Queen max 5; attack c3 c4; {HIT}").said[-1]
    assert game.play("end").targets("c4") == {"c3"}


@both("winners", (2,), None)
def test_m35_a_leader_that_has_left_alive_is_not_reborn(edition, winners):
    game = Skirmish("Hydra a1 a2", "Queen h8", extraction="on", edition=edition)
    assert game.play("set a2 life 0; roll 10; extract a1").winners == winners


@both("is_asked", False, True)
def test_another_attack_does_not_earn_a_third(edition, is_asked):
    game = with_text("After attacking, this may attack again.", edition=edition)
    assert (game.play(f"attack c3 c4; {HIT}; yes; attack c3 c4; {HIT}").match.prompt.key == "effect") == is_asked


@pytest.mark.parametrize(
    ("edition", "word", "devil", "life"),
    [(4, "dies", 10, 2), (4, "dies", 1, 1), (4, "survives", 10, 1), (4, "survives", 1, 2), (3, "dies", 10, 1)],
)
def test_m32_whether_it_dies_waits_for_the_devil(edition, word, devil, life):
    game = with_text(f"Deal 1 damage to an adjacent enemy. If it {word}, heal 1.", edition=edition)
    assert game.play(f"set c3 life 1; set c4 life 1; ability c3; roll {devil}").life("Test") == life


@both("may", False, True)
@pytest.mark.parametrize(
    ("ban", "text"),
    [
        ("move", "Instead of moving, place this on an empty earth space."),
        ("attack", "Roll 3 attack dice against a target within 3 spaces."),
    ],
)
def test_m36_an_ability_is_no_way_round_a_ban(edition, may, ban, text):
    cards = [f'Witch effect "An adjacent enemy cannot {ban} until your next turn."', f'Imp effect "{text}"']
    game = Skirmish("King a1, Witch c3", "Queen h8, Imp c4", ground="f6:E", extra=cards, edition=edition)
    assert any(line.startswith("ability c4") for line in game.play("ability c3; end").options) == may


@pytest.mark.parametrize(
    ("cells", "is_left_out"),
    [
        ({"effect": "When this attacks, it gets +2 attack dice."}, True),
        ({"effect": "Deathtouch"}, True),
        ({"attacks": "Slam: destroy the target"}, True),
        ({"effect": "When attacked, roll 2 extra defense dice."}, False),
        ({"effect": "Stun"}, False),
    ],
)
def test_odds_that_leave_out_a_text_carry_a_hand(cells, is_left_out):
    marks = with_text(**cells).match.guide(("c3",)).marks
    assert marks["c4"].endswith(BY_HAND_MARK) == is_left_out


def test_a_text_that_waits_for_the_devil_outlasts_an_edit_and_a_restart():
    game = with_text("Deal 1 damage to an adjacent enemy. If it dies, heal 1.")
    game.play("set c3 life 1; set c4 life 1; ability c3; set King life 1")
    game.session = game.resumed()
    assert not game.match.between_steps and game.play("roll 10").life("Test") == 2


def test_the_devil_does_not_come_in_the_middle_of_an_attack():
    game = with_text("When this attacks, deal 1 damage to the target. If it dies, heal 1.", edition=4)
    game.play("set c4 life 1; attack c3 c4")
    while game.match.prompt.key != "devil":
        game.play("roll 20")
    assert game.play("roll 1").card("Ogre")["figures"][0]["life"] == 1
