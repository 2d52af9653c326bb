"""Keywords, dice, movement and other knacks in scenes. Test is on c3 with Life 4, and an Ogre with Life 5 on c4."""

from fractions import Fraction

import pytest

from companion.games.zarm import GAME
from tests.support.zarm import KILL, NO_EVASION
from tests.support.zarm import with_text as scene

HIT = f"{NO_EVASION}; roll 1 hit; roll 0 blocks"
STRIKE, THEIRS = "attack c3 c4", "set turn p2"


def explained(effect, name="Marsh Imps"):
    return GAME.schema.explain(GAME.schema.card(name, {"effect": effect}))


def dice(game, attack=STRIKE):
    clash = game.play(f"{attack}; {NO_EVASION}").view["clash"]
    return clash["attacker"]["dice"], clash["defender"]["dice"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Lifesteal", "On a hit, heal Life equal to the damage dealt."),
        ("Armor 1 (Rolls 1 extra defense die.)", "This rolls 1 extra defense die."),
        ("When an Imp dies, the remaining Imps get +1 Attack.", "When this dies, the others get +1 Attack."),
        ("She heals 1 Life whenever a foe dies.", "When a foe dies, this heals 1."),
        ("Special — Scald: Deal 1 damage to an adjacent foe.", "Special: Deal 1 damage to an adjacent foe."),
        ("Anything it hits can't move next turn.", "When this hits a figure, the target cannot move next turn."),
        ("You may reroll your attack roll once per attack.", "You may reroll your attack roll."),
    ],
)
def test_two_wordings_have_one_reading(one, other):
    assert explained(one).is_understood and explained(one).readings == explained(other).readings


@pytest.mark.parametrize(
    "effect",
    [
        "Thorns 1. When this is hit, the attacker takes 1 damage.",
        "Choose an enemy. Friendly figures get +1 Attack against it until your next turn.",
        "Counts as a Fire creature while wounded.",
        "Roll 1 extra die against Leaders.",
        "When this dies, move into the vacated space.",
        "Return a destroyed enemy figure to play.",
        "Its Special Attack is doubled, but only at night.",
        "At the start of your turn, if this deals 2 or more damage, heal 1.",
    ],
)
def test_what_could_be_misread_is_played_by_hand(effect):
    assert not explained(effect).is_understood


def test_text_by_hand_is_shown_as_it_is_printed():
    assert explained("When an Imp dies, she sings to 3 of the Imps.").by_hand == (
        "When an Imp dies, she sings to 3 of the Imps.",
    )


@pytest.mark.parametrize(
    ("effect", "setting", "expected"),
    [
        ("Rolls double attack dice against Ogres.", {"more": "attack 2"}, (4, 1)),
        ("Rolls double attack dice against Leaders.", {"more": "attack 2"}, (2, 1)),
        ("The target rolls no defense dice if it is in water.", {"ground": "c4:W"}, (1, 0)),
        ("The target rolls no defense dice if it is in water.", {"ground": "c3:W"}, (1, 1)),
        ("Defenders roll 1 fewer die against this figure.", {}, (1, 0)),
        ("+1 attack die for each level it is above the target.", {"ground": "c3:2"}, (4, 1)),
        ("+1 attack die for each level it is above the target.", {"ground": "c4:2"}, (1, 1)),
        ("Ignores terrain bonuses.", {"theirs": "Fish c4", "ground": "c4:W"}, (1, 1)),
        ("Counts as a Fire creature.", {"ground": "c3:F"}, (2, 1)),
        ("+1 Attack against creatures of a different element.", {"theirs": "Fish c4", "more": "element fire"}, (2, 1)),
        ("+1 Attack against creatures of a different element.", {"theirs": "Imp c4", "more": "element fire"}, (1, 1)),
        ("While another friendly figure is adjacent, +1 Attack.", {"ours": "King b3, Test c3"}, (2, 1)),
        ("While another friendly figure is adjacent, +1 Attack.", {}, (1, 1)),
        ("If your Leader has been destroyed, this gets +2 Attack.", {}, (1, 1)),
        ("When attacking an Ogre, roll 2 additional dice.", {}, (3, 1)),
    ],
)
def test_dice_are_added_just_where_it_says(effect, setting, expected):
    assert dice(scene(effect, **setting)) == expected


@pytest.mark.parametrize(("cell", "expected"), [("c5", 1), ("c6", 2)])
def test_a_bonus_for_distance(cell, expected):
    game = scene("+1 Attack from 3 or more spaces away.", "Range Bow", f"Ogre {cell}").play("set Test range 4")
    assert dice(game, f"attack c3 {cell}")[0] == expected


@pytest.mark.parametrize(
    ("effect", "rolls", "damage", "chance"),
    [
        ("Sixes on attack dice count as two hits.", "roll 6; roll 1", 2, Fraction(7, 18)),
        ("Sixes on attack dice count as two hits.", "roll 5; roll 1", 1, Fraction(7, 18)),
        ("Sixes on attack dice count as two hits.", "roll 1 hit; choose 1; roll 1", 2, Fraction(7, 18)),
        ("Reroll 1s on attack dice.", "roll 1; roll 4; roll 1", 1, Fraction(7, 18)),
        ("Reroll 1s on attack dice.", "roll 2", 0, Fraction(7, 18)),
        ("If all of your attack dice miss, reroll them.", "roll 2; roll 4; roll 1", 1, Fraction(1, 2)),
        ("Ignores the first block.", "roll 4; roll 6", 1, Fraction(1, 2)),
        ("Adjacent enemies must reroll 1 block.", "roll 4; roll 6; roll 1", 1, Fraction(4, 9)),
        ("Deals 1 damage on a tie.", "roll 4; roll 6", 1, Fraction(1, 2)),
        ("Attacks always deal at least 1 damage.", "roll 1", 1, Fraction(1)),
    ],
)
def test_changed_throws_and_their_odds(effect, rolls, damage, chance):
    game = scene(effect)
    assert game.match.prompt.odds()[f"{STRIKE} Plain attack"] == Fraction(9, 10) * chance
    assert 5 - game.play(f"{STRIKE}; {NO_EVASION}; {rolls}").life("Ogre") == damage


def test_a_first_strike_comes_before_the_attack_and_can_stop_it():
    game = scene("First strike", theirs="Foe c4").play(f"{THEIRS}; attack c4 c3; {KILL}")
    assert (game.life("Test"), game.life("Foe")) == (4, 0)
    game = scene("First strike").play(f"{THEIRS}; attack c4 c3; {HIT}; {HIT}")
    assert (game.life("Test"), game.life("Ogre")) == (3, 4)
    game = scene("First strike", theirs="Archer a3").play(f"{THEIRS}; attack a3 c3; {HIT}")
    assert (game.life("Test"), game.life("Archer")) == (3, 1)


def test_splash_spares_the_attacker():
    game = scene("Splash 1", theirs="Ogre c4, Hero d4").play(f"{STRIKE}; {HIT}")
    assert [game.life(each) for each in ("Test", "Ogre", "Hero")] == [4, 4, 2]


def test_a_line_is_aimed_and_ends():
    game = scene("Deal 1 damage to each enemy in a straight line 2 spaces long.", theirs="Twins c5 c6, Hero d3")
    game.play("ability c3; choose c4")
    assert [each["life"] for each in game.card("Twins")["figures"]] == [1, 2] and game.life("Hero") == 3


def test_an_ability_can_attack_with_dice_of_its_own():
    game = scene("Roll 3 attack dice against a target up to 3 spaces away.", theirs="Ogre d5").play("ability c3")
    assert game.asked.endswith("1–4")
    assert game.play(f"{NO_EVASION}; roll 6 6 1; roll 1").life("Ogre") == 3


def test_a_second_attack_of_one_kind():
    game = scene("May make two Range attacks each turn.", "Range Bow", "Ogre a3, Hero c4")
    assert game.play(f"attack c3 a3; {HIT}").targets("c3") == {"a3"}
    assert not game.play(f"attack c3 a3; {HIT}").targets("c3")


def test_harm_that_comes_later():
    game = scene("A figure it hits takes 1 damage at the start of its next turn.").play(f"{STRIKE}; {HIT}")
    assert game.life("Ogre") == 4 and game.play("end").life("Ogre") == 3
    assert game.play("activate Queen; end; activate King; end").life("Ogre") == 3


def test_what_is_done_only_for_enough_damage():
    for rolls, cell in (("roll 6 6; roll 1", "c5"), ("roll 6 1; roll 1", "c4")):
        game = scene("If it deals 2 or more damage, push the target 1 space.", more="attack 2")
        assert game.play(f"{STRIKE}; {NO_EVASION}; {rolls}").cells("Ogre") == [cell]


def test_a_push_that_is_stopped_and_a_step_after_one():
    text = "On a hit, push the target 1 space. If it can't be pushed, it takes 1 damage."
    assert scene(text, theirs="Ogre c4, Foe c5").play(f"{STRIKE}; {HIT}").life("Ogre") == 3
    assert scene(text).play(f"{STRIKE}; {HIT}").life("Ogre") == 4
    game = scene("On a hit, push the target 1 space, then move into the vacated space.").play(f"{STRIKE}; {HIT}")
    assert game.cells("Test") + game.cells("Ogre") == ["c4", "c5"]


def test_ways_to_move():
    far = {"theirs": "Ogre h5"}
    assert "e5" in scene("May move diagonally.", **far).reach("c3") - scene(**far).reach("c3")
    assert "g3" in scene("Its Movement is doubled.", **far).reach("c3")
    assert scene("Can't move more than 1 space per turn.", **far).reach("c3") == {"b3", "d3", "c2", "c4"}
    assert scene("Cannot leave water.", ground="c3:W d3:W", **far).reach("c3") == {"d3"}
    game = scene("Enemies that move adjacent to this must stop.", theirs="Ogre e3").play(THEIRS)
    assert "d3" in game.reach("e3") and game.play("set e3 at d4; set Ogre movement 2").reach("d4") >= {"c4", "d3"}
    assert "b4" not in game.reach("d4")
    game = scene("Cannot move and attack in the same turn.", theirs="Ogre c5")
    assert not game.play("move c3 c4").targets("c4")


def test_a_trail_and_a_trampling():
    game = scene("The space it leaves becomes fire.", theirs="Ogre h5").play("move c3 c5")
    assert game.view["map"]["terrain"] == {"c3": "fire"}
    text = "Never triggers disengagement. Can move through enemies. Enemies it moves through take 1 damage."
    assert scene(text).play("move c3 c5").life("Ogre") == 4


def test_an_enemy_that_cannot_get_away_is_struck_with_no_roll():
    game = scene("Adjacent enemies automatically fail to disengage.").play(f"{THEIRS}; move c4 c6; roll 6; roll 1")
    assert game.life("Ogre") == 4


def test_the_devil_can_be_denied_and_a_friend_brought_back():
    game = scene("Figures it kills get no Chance with the Devil.", theirs="Foe c4").play(f"{STRIKE}; {HIT}")
    assert game.life("Foe") == 0 and game.match.prompt.key == "action"
    game = scene("Return one of your destroyed figures to an empty adjacent space.", ours="King a1, Test c3, Pawn f3")
    game.refuses("ability c3", "M36", "nothing")
    game.play("set f3 life 0; roll 10; ability c3; choose b3")
    assert (game.cells("Pawn"), game.life("Pawn")) == (["b3"], 1)


def test_rebirth_can_keep_a_stat():
    game = scene("When reborn, it returns with full Life.", more="reborn yes")
    assert game.play("set c3 life 0; roll 10; reborn; place").life("Test") == 4


def test_moments_of_the_d20_and_of_blocking():
    game = scene("If its special attack fails, it takes 1 damage.", "Zap (special)")
    assert game.play(f"{STRIKE} Zap; roll 1").life("Test") == 3
    game = scene("If it rolls more blocks than hits, the attacker takes 1 damage.").play(THEIRS)
    assert game.play(f"attack c4 c3; {NO_EVASION}; roll 1; roll 6").life("Ogre") == 4
    assert game.play(f"{THEIRS}; attack c4 c3; {NO_EVASION}; roll 6; roll 6").life("Ogre") == 4


def test_life_is_drained_and_given():
    game = scene("Drain 1 Life from an adjacent enemy.").play("set c3 life 2; ability c3")
    assert (game.life("Test"), game.life("Ogre")) == (3, 4)
    game = scene("Transfer 1 Life to an adjacent ally.", ours="King a1, Test c3, Hero b3")
    assert (game.play("set b3 life 1; ability c3").life("Hero"), game.life("Test")) == (2, 3)


def test_a_card_can_be_spared_its_rest():
    text = "If it kills an enemy, it doesn't have to sit out next turn."
    for rolls, theirs, sits_out in ((KILL, "Foe c4", False), (HIT, "Ogre c4", True)):
        assert scene(text, theirs=theirs).play(f"{STRIKE}; {rolls}; end").card("Test")["sits_out"] == sits_out


def test_a_friend_can_be_made_to_attack():
    game = scene("Instead of attacking, an adjacent ally makes a free attack.", ours="King a1, Test b3, Pawn c3")
    assert game.play(f"ability b3; {HIT}").life("Ogre") == 4


def test_a_bonus_lasts_through_your_next_turn():
    game = scene("When this takes damage, it gets +1 Attack until the end of your next turn.")
    game.play(f"{THEIRS}; attack c4 c3; {HIT}; end")
    assert dice(game)[0] == 2
    assert "effects" not in game.play("roll 1 1; end").card("Test")["figures"][0]


def test_the_space_of_a_victim_can_be_changed():
    game = scene("When it kills a figure, that space becomes fire.", theirs="Foe c4").play(f"{STRIKE}; {KILL}")
    assert game.view["map"]["terrain"] == {"c4": "fire"}


def test_enemies_are_weaker_against_it_and_nobody_else():
    for target, expected in (("c3", 2), ("b4", 3)):
        game = scene("Enemies get -1 Attack against it.", theirs="Hero c4", ours="King b4, Test c3").play(THEIRS)
        assert dice(game, f"attack c4 {target}")[0] == expected
