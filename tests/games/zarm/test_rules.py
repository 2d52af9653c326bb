"""A scene for each rule of ZARM but M6, which is in test_roster.py."""

import pytest

from companion.games.zarm import GAME
from tests.support.scene import Scene
from tests.support.zarm import CARDS, KILL, NO_EVASION, Skirmish

WAIT = "activate Queen; end"


def test_m1_a_team_is_a_leader_and_two_cards_in_its_start_area():
    game = Skirmish().play("recruit Pawn; recruit Twins")
    game.refuses("recruit Ogre", "M1", "two cards at most")
    game.refuses("ready", "M1", "needs a Leader")
    game.refuses("recruit Yard", "M1", "is a map")
    game.play("recruit King;" + "raise life;" * 6)
    game.refuses("place c3", "M1", "Pawn goes in area A: b1, a2 or a1")
    game.play("place a1; place a2; place b1")
    assert (game.asked, sorted(game.options)) == ("Stand King beside area A", ["place a3", "place b2", "place c1"])
    game.play("place b2; recruit Queen")
    game.refuses("recruit Duke", "M1", "one Leader")
    game.refuses("recruit Pawn", "M1", "plays for Player 1 already")
    assert game.play("ready;" + "raise life;" * 4).asked == "Stand Queen in area C"


def test_m1_a_map_needs_an_area_for_each_team_and_any_cards_can_be_played_with():
    game = Scene(GAME, [card for card in CARDS if card.name in ("King", "Pawn")], 3)
    game.refuses("map Heron Ford", "M1", "2 start areas, and there are 3 teams")
    game.play("map Cinder Steps").refuses("recruit Stand-in Leader 1", "M1")
    game.play("recruit King; ready;" + "raise life;" * 4 + "place")
    assert game.options == ["recruit Stand-in Leader 2 xp 0", "recruit Pawn xp 0"]


def test_m2_stats_begin_at_one_and_movement_at_two_or_three():
    game = Skirmish().play("recruit King; recruit Pawn; recruit Hero")
    usual = {"life": 1, "defense": 1, "attack": 1, "special": 1, "range": 1, "movement": 2}
    assert game.card("Pawn")["stats"] == usual
    assert game.card("King")["stats"] == usual | {"movement": 3}
    assert game.card("Hero")["stats"] == usual | {"life": 3, "attack": 3}


def test_m3_a_new_character_spends_its_points():
    game = Skirmish().play("recruit Queen; recruit Hero")
    game.refuses("recruit Pawn xp 0 life life", "M3", "has 1 point, not 2")
    game.play("recruit Pawn")
    assert [game.card(name)["points"] for name in ("Queen", "Hero", "Pawn")] == [4, 3, 1]
    game.play("raise life; raise life; raise special attack; raise movement")
    assert game.card("Queen")["stats"] == {
        "life": 3,
        "defense": 1,
        "attack": 1,
        "special": 2,
        "range": 1,
        "movement": 4,
    }
    assert game.life("Queen") == 3
    game.refuses("place a1", "M3", "Hero has 3 points")


def test_m4_kills_earn_xp_and_three_make_a_level_at_once():
    game = Skirmish("King a1, Pawn c3", "Queen d3, Foe c4, Ogre h8").play(f"attack c3 c4; {KILL}")
    assert game.xp("Pawn") == (0, 1)
    game.play(f"set turn p1; attack c3 d3; {KILL}")
    assert game.xp("Pawn") == (1, 1)
    game.refuses("end", "M4", "Pawn has 1 point")
    assert game.play("raise attack").card("Pawn")["stats"]["attack"] == 2


def test_m4_the_level_of_a_last_kill_is_chosen_before_the_game_ends():
    game = Skirmish("King a1, Pawn c3", "Queen d3").play(f"attack c3 d3; {KILL}; raise life")
    assert game.winners is None
    assert game.play("decline").winners == (1,)


def test_m5_leaders_earn_nothing():
    game = Skirmish("King c3", "Queen h8, Foe c4").play(f"attack c3 c4; {KILL}")
    assert game.xp("King") == (0, 0)
    game.refuses("pity King", "M5")
    game.refuses("set King xp 3", "M5")


def test_m7_pity_points_are_xp_and_are_logged():
    game = Skirmish("King a1, Pawn c3", "Queen h8").play("pity Pawn 2")
    assert game.said == ["Pawn gains 2 XP as Pity Points: 2 of 3"]
    assert game.play("pity c3").asked == "Pawn has 1 point to spend"


def test_m8_turns_go_round_and_each_figure_of_one_card_moves_and_then_attacks():
    game = Skirmish("King a1, Twins c3 e3, Pawn b2", "Queen a8, Ogre c5", "Duke h8")
    game.refuses("end", "M8", "Choose one")
    game.refuses("move a8 a7", "M8", "Queen plays for Player 2")
    game.play("move c3 c4").refuses("move c4 d4", "M8", "has had its move")
    game.play("attack c4 c5; roll 1").refuses("attack c4 c5", "M8", "has attacked")
    game.refuses("move b2 b3", "M10", "This turn is for Twins")
    assert game.play("move e3 e4; end").seat == 2
    assert game.play(WAIT).seat == 3
    assert game.play("move h8 h7").seat == 1


def test_m8_a_card_that_has_done_nothing_can_be_put_back():
    game = Skirmish("King a1, Pawn c3, Ogre e3", "Queen h8").play("activate Pawn; activate Ogre; end")
    assert [game.card(name)["sits_out"] for name in ("Pawn", "Ogre")] == [False, True]


def test_m9_a_used_card_sits_out_one_turn():
    game = Skirmish("King a1, Pawn c3, Ogre e3", "Queen h8").play(f"move c3 c4; end; {WAIT}")
    game.refuses("move c4 c5", "M9", "sits this one out")
    assert game.play(f"move e3 e4; end; {WAIT}").reach("c4")


def test_m10_one_card_may_act_before_the_leader():
    game = Skirmish("King a1, Pawn c3, Ogre e3", "Queen h8").play("move c3 c4")
    assert game.asked == "King may follow"
    game.refuses("move e3 e4", "M10", "Only the Leader may follow")
    assert game.play("move a1 a2").seat == 2
    assert game.play(f"{WAIT}; move e3 e4").seat == 2, "King sits out, so it cannot follow."
    assert Skirmish("King a1, Pawn c3", "Queen h8").play("move a1 a2").seat == 2


def test_m10_an_escort_is_required_only_while_there_is_one():
    game = Skirmish("King a1, Pawn c3", "Queen h8", leader_escort="required")
    game.refuses("move a1 a2", "M10", "Pawn must act before the Leader")
    assert game.play(f"move c3 c4; end; {WAIT}; move a1 a2").seat == 2
    standing = Skirmish("King a1, Pawn c3", "Queen h8", leader_escort="required")
    assert standing.play("activate Pawn; move a1 a2").card("Pawn")["sits_out"]


def test_m11_a_team_that_all_sits_out_still_has_a_turn():
    game = Skirmish("King a1, Pawn c3", "Queen h8").play(f"move c3 c4; move a1 a2; {WAIT}")
    game.refuses("move c4 c5", "M11", "only the Leader")
    assert game.reach("a2") and not game.card("King")["sits_out"]
    assert game.play("set a2 off").reach("c4")


def test_m12_figures_extract_from_their_area_and_the_leader_last():
    Skirmish("King a1, Pawn a2", "Queen h8").refuses("extract a2", "M12", "off in this game")
    game = Skirmish("King a1, Pawn a2, Ogre c3", "Queen h8", extraction="on")
    game.refuses("extract c3", "M12", "outside start area A")
    game.refuses("extract a1", "M12", "while Pawn is in play")
    game.play("extract a2; set c3 off; extract a1")
    assert (game.card("Pawn")["figures"][0]["away"], game.life("Pawn"), game.winners) == ("extracted", 1, (2,))


def test_m13_the_last_team_on_the_board_wins():
    game = Skirmish("King c3", "Queen c4", "Duke d3").play(f"attack c3 c4; {KILL}; decline")
    assert (game.winners, game.seat) == (None, 3)
    assert game.play(f"attack d3 c3; {KILL}; decline").winners == (3,)
    game.refuses("move d3 d4", "M13")


def test_m13_a_bystander_who_concedes_leaves_the_fight_as_it_is():
    game = Skirmish("King c3", "Queen c4", "Duke h8").play(f"attack c3 c4; {NO_EVASION}; concede p3")
    assert (game.asked, game.cells("Duke")) == ("1 d6 to attack", [None])
    assert game.play("concede p2").winners == (1,)


def test_m14_steps_turn_and_pass_friends_but_not_enemies():
    game = Skirmish("King b1, Pawn a1", "Queen a2")
    assert game.reach("a1") == {"c1", "b2"}
    game.refuses("move a1 a3", "M14", "Enemies bar the way")
    game.refuses("move a1 d1", "M14", "Pawn has Movement 2; a1 to d1 is 3 steps")
    assert not game.refuses("move a1 b1", "M14", "King stands on b1").waivable
    assert game.allow("move a1 h1").asked == "d20 to leave Queen, on 1–10"


def test_m15_climbing_costs_and_wings_ignore_it():
    game = Skirmish("King a1, Pawn c3, Bird g5", "Queen h8", ground="c4:1 d3:2 g4:4 g3:4")
    assert {"c4"} == game.reach("c3") & {"c4", "c5", "d3"}
    game.refuses("move c3 d3", "M15", "costs 3")
    assert {"g4", "g2"} <= game.reach("g5")
    assert "g1" in game.play("set c3 at g3").reach("g3")


def test_m16_water_gives_a_water_creature_one_more():
    game = Skirmish("King a1, Fish d4", "Queen h8", ground="d5:W g4:W")
    assert {"d7", "g4"} <= game.reach("d4")
    game.refuses("move d4 d1", "M16", "and 1 more by water")
    assert "d2" in game.play("set d4 at d5").reach("d5")


def test_m17_others_wade_one_step_and_wings_fly_over():
    game = Skirmish("King a1, Pawn c3, Bird f3", "Queen h8", ground="c4:W c5:W e3:W f4:W f5:W")
    assert game.reach("c3") & {"c4", "c5", "e3"} == {"c4"}
    game.refuses("move c3 e3", "M17", "whole move")
    assert game.reach("f3") & {"f4", "f5", "f6"} == {"f4", "f6"}
    assert game.play("set c3 at c4").reach("c4") == {"c3", "c5", "b4", "d4"}


def test_m18_leaving_an_enemy_takes_a_roll_for_each():
    game = Skirmish("King a1, Ogre c3", "Queen c4, Hero d3").play("move c3 b2")
    assert game.play("roll 10").said == ["Ogre rolls 10 to leave Queen: gets away"]
    assert game.play("roll 11").asked == "3 d6 to attack"
    game.play("roll 6 6 1; roll 1")
    assert (game.life("Ogre"), game.cells("Ogre"), game.asked) == (3, ["b2"], "King may follow")


def test_m18_such_a_kill_earns_nothing_and_is_struck_where_the_figure_left():
    game = Skirmish("King a1, Pawn c3", "Queen h8, Foe c4", ground="c4:1 c2:1").play("move c3 c2; roll 20")
    assert game.asked == "2 d6 to attack (1 + 1 for height)"
    game.play("roll 2 hits; roll 0 blocks; roll 10")
    assert (game.cells("Pawn"), game.xp("Foe")) == ([None], (0, 0))


def test_m18_passing_an_enemy_counts_once_and_arriving_is_free():
    game = Skirmish("King c2", "Queen d4, Foe b4").play("set King movement 4")
    assert game.play("move c2 c4").asked == "King acts"
    assert game.play("undo; set b4 at h8; set c2 at d3; move d3 c5; roll 1").seat == 2


def test_m19_the_safest_path_is_taken_and_a_choice_is_asked_for():
    game = Skirmish("King a1, Pawn c3", "Queen c5")
    assert game.play("move c3 d4").said[1:] == ["Pawn moves from c3 to d4, by d3"]
    game = Skirmish("King a1, Pawn c3", "Queen c5, Foe e3").play("move c3 d4")
    assert game.options == ["via c4", "via d3"]
    game.refuses("via b3", "M19", "via c4, past Queen; via d3, past Foe")
    assert game.play("via d3").asked == "d20 to leave Foe, on 1–10"


@pytest.mark.parametrize("earth", ["d3", "c4"])
def test_m19_of_two_ways_past_one_enemy_the_better_ground_is_taken(earth):
    game = Skirmish("King a1, Mole c3", "Queen d4", ground=f"{earth}:E").play("set Mole movement 4")
    assert game.play("move c3 e5").said[1].startswith(f"Mole moves from c3 to e5, by {earth}")
    assert game.play("roll 20; roll 6").asked == "2 d6 to defend (1 + 1 for earth)"


def test_m20_melee_reaches_the_four_sides():
    game = Skirmish("King a1, Pawn c3", "Queen c4, Foe d4, Ogre e3")
    assert game.targets("c3") == {"c4"}
    game.refuses("attack c3 d4", "M20", "shares a side")
    assert not game.refuses("attack c3 a1", "M20", "No enemy").waivable


def test_m21_range_goes_straight_and_never_next_door():
    game = Skirmish("King a1, Archer c3", "Queen c4, Twins e5 g3, Bones c6 e4")
    assert game.targets("c3") == {"c4", "e5", "g3"}
    game.refuses("attack c3 c4 Range Bow", "M21", "adjacent")
    game.refuses("attack c3 c6", "M21", "Queen on c4 is in the way")
    game.refuses("attack c3 e4", "M21", "not along a row")
    game.play("set Archer range 3").refuses("attack c3 e5", "M21", "Range 3; c3 to e5 takes 4, at 2 for each diagonal")
    assert "d2" in game.play("set e4 at d2").targets("c3")


def test_m22_a_shot_covers_one_water_space():
    game = Skirmish("King a1, Archer c3", "Queen c6, Foe f3", ground="c3:W c4:W d3:W f3:W")
    assert game.targets("c3") == {"c6"}
    game.refuses("attack c3 f3", "M22", "covers 2 water spaces")


@pytest.mark.parametrize(("face", "works"), [(9, False), (10, True), (14, True), (15, False)])
def test_m23_a_special_attack_needs_ten_to_fourteen(face, works):
    game = Skirmish("King a1, Mage c3", "Queen c4").play(f"attack c3 c4 Zap; roll {face}")
    assert game.asked == ("d20 to evade, on 1–2" if works else "Mage acts")


def test_m23_each_has_one_try_and_special_attack_scales_it():
    game = Skirmish("King a1, Mage c3", "Queen c4").play("set Mage special 3; attack c3 c4 Hex; roll 1")
    game.refuses("attack c3 c4 Hex", "M23", "has been tried")
    assert [line for line in game.options if " c3 " in line] == ["attack c3 c4 Plain attack", "attack c3 c4 Zap"]
    assert game.play(f"attack c3 c4 zap; roll 12; {NO_EVASION}").asked == "7 d6 to attack (1 + 6 for Zap)"


def test_m24_no_special_attack_from_fire():
    game = Skirmish("King a1, Mage c3", "Queen c4", ground="c3:F c4:F")
    game.refuses("attack c3 c4 Zap", "M24")
    assert "attack d4 c4 Zap" in game.play("set c3 at d4").options


@pytest.mark.parametrize(("target", "face", "evades"), [("c4", 2, 1), ("c4", 3, 0), ("e3", 4, 1), ("e3", 5, 0)])
def test_m25_the_defender_may_evade(target, face, evades):
    game = Skirmish("King a1, Archer c3", "Queen c4, Foe e3").play(f"attack c3 {target}")
    assert game.seat == 2
    assert game.play(f"roll {face}").asked == ("King may follow" if evades else "1 d6 to attack")


def test_m26_dice_hit_and_block_by_their_faces_or_by_a_count():
    game = Skirmish("King a1, Hero c3", "Queen h8, Ogre c4").play(f"set Ogre defense 2; attack c3 c4; {NO_EVASION}")
    game.refuses("roll 4 hits", None, "from 0 to 3")
    game.refuses("roll 4 4", None, "3 dice, not 2")
    assert game.play("roll 3 4 6").said == ["Hero throws 3 dice, 3 4 6: 2 hits"]
    assert (game.seat, game.play("roll 4 5").said[0]) == (2, "Ogre throws 2 dice, 4 5: 1 block")
    assert game.play("undo; roll 1 block").life("Ogre") == 4
    assert game.play("undo; undo; roll 0 hits").asked == "King may follow"


def test_m26_house_rules_move_the_thresholds():
    game = Skirmish("King a1, Hero c3", "Queen h8, Ogre c4", hit_on="3", block_on="6")
    assert game.play(f"attack c3 c4; {NO_EVASION}; roll 2 3 3; roll 5").life("Ogre") == 3


def test_m27_damage_is_hits_less_blocks_and_each_figure_has_its_own_life():
    game = Skirmish("King a1, Hero c3", "Queen h8, Twins c4 d3").play(f"attack c3 c4; {NO_EVASION}; roll 1 hit")
    assert game.play("roll 1 block").said[1] == "Twins 1 is unharmed: 1 hit against 1 block"
    game.play("undo; undo; roll 2 hits; roll 1 block")
    assert game.said[-1] == "Twins 1 takes 1 (2 hits − 1 block): Life 2 − 1 = 1"
    assert [figure["life"] for figure in game.card("Twins")["figures"]] == [1, 2]
    assert game.play("undo; roll 0 blocks").match.prompt.key == "devil"


def test_m28_height_and_fire_add_attack_dice():
    game = Skirmish("King a1, Imp c3, Pawn d4", "Queen c4, Foe b3", ground="c3:F1 b3:1 d4:F")
    assert game.play(f"attack c3 c4; {NO_EVASION}").asked == "3 d6 to attack (1 + 1 for height + 1 for fire)"
    assert game.play(f"undo; undo; attack c3 b3; {NO_EVASION}").asked == "2 d6 to attack (1 + 1 for fire)"
    assert game.play(f"undo; undo; attack d4 c4; {NO_EVASION}").asked == "1 d6 to attack"


@pytest.mark.parametrize(
    ("foe", "terrain", "dice"),
    [
        ("Fish", "W", "2 d6 to defend (1 + 1 for water)"),
        ("Mole", "E", "2 d6 to defend (1 + 1 for earth)"),
        ("Fish", "E", "1 d6 to defend"),
        ("Imp", "F", "1 d6 to defend"),
    ],
)
def test_m29_water_and_earth_add_a_defence_die_to_their_own(foe, terrain, dice):
    game = Skirmish("King c3", f"Queen h8, {foe} c4", ground=f"c4:{terrain}")
    assert game.play(f"attack c3 c4; {NO_EVASION}; roll 6").asked == dice


@pytest.mark.parametrize(
    ("ground", "armour", "hits", "damage"),
    [("c4:E", "on_earth", 3, 2), ("c4:E", "on_earth", 1, 1), ("", "on_earth", 3, 3), ("", "always", 2, 1)],
)
def test_m30_earth_takes_one_from_greater_damage(ground, armour, hits, damage):
    game = Skirmish("King a1, Hero c3", "Queen h8, Mole c4", ground=ground, earth_armour=armour)
    assert game.play(f"attack c3 c4; {NO_EVASION}; roll {hits} hits; roll 0 blocks").life("Mole") == 5 - damage


def test_m31_fire_burns_from_the_turn_after_walking_in():
    game = Skirmish("King a1, Ogre c3, Imp e3", "Queen h8", ground="c4:F c5:F e3:F")
    assert game.play(f"move c3 c4; end; {WAIT}").life("Ogre") == 5
    assert game.play(f"activate Imp; end; {WAIT}").life("Ogre") == 4
    assert game.play("move c4 c5; end").life("Ogre") == 3
    assert game.life("Imp") == 3
    game.play(f"{WAIT}; set c5 life 1; activate Imp; end")
    assert (game.match.prompt.key, game.seat) == ("devil", 1)


@pytest.mark.parametrize(("face", "xp"), [(4, (1, 2)), (16, (1, 2)), (17, (1, 0)), (20, (1, 0))])
def test_m32_the_devil_may_take_unspent_xp(face, xp):
    game = Skirmish("King a1, Pawn c3", "Queen h8, Foe c4").play("pity Foe 5; raise range")
    game.play(f"attack c3 c4; {KILL}; undo; roll {face}")
    assert (game.cells("Foe"), game.xp("Foe"), game.xp("Pawn")) == ([None], xp, (0, 1))
    assert game.card("Foe")["stats"]["range"] == 2


def test_m32_on_one_to_three_it_lives_on_its_first_row():
    game = Skirmish("King a1, Hero c3", "Queen h7, Twins c4 d5")
    game.play(f"attack c3 c4; {NO_EVASION}; roll 3 hits; roll 0 blocks; roll 3")
    assert (game.seat, game.options) == (2, ["place g8"])
    game.refuses("place h8", "M32", "first row")
    assert sorted(game.play("set d5 at g8").options) == ["place f8", "place g7", "place h6", "place h8"]
    game.play("place h8")
    assert (game.life("Twins"), game.xp("Hero")) == (1, (0, 0))


def test_m33_a_card_is_reborn_once_and_weaker():
    game = Skirmish("King a1, Hero c3", "Queen h8, Ghost c4").play("pity Ghost 6; raise attack; raise range")
    game.play("set c4 life 0; roll 10").refuses("end", "M33", "Is Ghost reborn?")
    game.play("reborn; place h7")
    assert game.card("Ghost")["stats"] == {
        "life": 1,
        "defense": 1,
        "attack": 1,
        "special": 1,
        "range": 2,
        "movement": 2,
    }
    assert game.play("set h7 life 0; roll 10").asked == "Which card acts?"


def test_m34_a_reborn_card_earns_nothing_unless_a_figure_stayed_alive():
    game = Skirmish("King a1, Ghost c3, Bones e3 e5", "Queen h8, Foe b2, Pawn e6")
    game.play(f"set c3 life 0; roll 10; reborn; place a2; attack a2 b2; {KILL}")
    assert game.xp("Ghost") == (0, 0)
    game.refuses("pity Ghost", "M34")
    game.play(f"set turn p1; set e3 life 0; roll 10; reborn; place b1; attack e5 e6; {KILL}; pity Bones 2; raise life")
    assert (game.xp("Bones"), game.card("Bones")["stats"]["life"]) == ((1, 0), 1)


def test_m35_a_leader_is_reborn_once_its_team_is_gone_and_acts_every_turn():
    game = Skirmish("Hydra c3 c4, Pawn e3", "Queen h8").play("set c3 life 0; roll 10; set c4 life 0; roll 10")
    assert game.asked == "Which card acts?"
    game.play("set e3 life 0; roll 10").refuses("end", "M35")
    assert game.play("decline").winners == (2,)
    game.play(f"undo; reborn; place a2; move a2 a3; {WAIT}; move a3 a4")
    assert game.cells("Hydra") == ["a4", None]
    assert game.play("set a4 life 0; roll 10").winners == (2,)


def test_each_roll_of_an_attack_and_a_rebirth_is_for_its_own_seat():
    game = Skirmish("King a1, Pawn c3", "Queen h8, Ghost c4").play("set c4 life 1")
    game.refuses("p2: attack c3 c4", "M8", "not for Player 2")
    game.play("p1: attack c3 c4").refuses(f"p1: {NO_EVASION}", "M25", "not for Player 1")
    game.play(f"p2: {NO_EVASION}; p1: roll 1 hit").refuses("p1: roll 0 blocks", "M26", "not for Player 1")
    game.play("p2: roll 0 blocks; p2: roll 10").refuses("p1: reborn", "M33", "not for Player 1")
    assert game.play("p2: reborn; p2: place h7").cells("Ghost") == ["h7"]
