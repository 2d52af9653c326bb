from companion.engine.cards import Deck
from tests.support.zizerax import BLANK, Battle


def test_z1_six_of_twelve_cards_form_the_army_and_the_rest_are_only_counted():
    game = Battle(lay_out=False)
    assert game.seat(1)["reserves"] == 12
    game.refuses("attack f1 f1", "Z1", "Lay out your army")
    game = Battle()
    assert [game.seat(seat)["reserves"] for seat in (1, 2)] == [6, 6]
    assert game.match.prompt.text == "Three actions left"


def test_z1_a_deck_narrows_the_cards_to_those_it_has_left():
    game = Battle(lay_out=False, decks={1: Deck("Mine", {"Bow": 1, "pawn": 11})})
    assert game.match.prompt.cards() == ["Pawn", "Bow"]
    assert game.play("place f1 Bow").match.prompt.cards() == ["Pawn"]
    game.refuses("place f2 Bow", "Z1", "“Mine” has no Bow left")
    assert game.play("allow").at(1, "f2")["name"] == "Bow"


def test_z2_names_repeat_but_a_place_and_a_tagged_copy_do_not():
    game = Battle(lay_out=False).play("place f1 Pawn @1; place f2 Pawn @2; place f3 Pawn")
    assert not game.refuses("place f1 Bow", "Z2", "Pawn already stands on f1").waivable
    game.refuses("place r1 Pawn @2", "Z2", "already stands on Player 1's f2")


def test_z2_a_defeated_copy_does_not_come_back():
    game = Battle("f1 Titan").hit("attack f1 f1").play("end; place f1 Bow @1; end")
    game.hit("set f1 exhausted no; attack f1 f1").play("end")
    game.refuses("place f1 Bow @1", "Z2", "among Player 2's defeated")
    assert game.play("place f1 Bow @2").at(2, "f1")["name"] == "Bow"


def test_z3_the_third_action_ends_the_turn_and_seats_go_round():
    game = Battle(players=3).play("exhaust f1; exhaust f2")
    assert (game.match.prompt.seat, game.match.prompt.text) == (1, "One action left")
    assert game.play("exhaust f3").match.prompt.seat == 2
    assert game.play("end").match.prompt.seat == 3
    assert game.play("end").match.prompt.seat == 1


def test_z4_every_action_exhausts_and_the_exhausted_take_none():
    for action in (f"attack f1 f1; {BLANK}; {BLANK}", "ability f1", "move f1 f2; move f1 f2; undo", "exhaust f1"):
        assert len(Battle("f1 Hero", text="ability: +1 attack").play(action).tired(1).split()) == 1
    game = Battle("f1 Hero", text="ability: +1 attack").play("exhaust f1")
    for line in ("attack f1 f1", "ability f1", "move f1 r1", "sub f1", "exhaust f1"):
        game.refuses(line, "Z4", "Hero is exhausted")
    game.refuses("ability f2", "Z4", "no ability")
    game.refuses("roll", "Z4", "Not now")


def test_z5_gaps_are_filled_free_and_ready_when_the_owners_turn_begins():
    game = Battle("f1 Titan").hit("attack f1 r2")
    assert game.at(2, "r2") is None
    game.play("end").refuses("attack f1 f1", "Z5")
    game.play("place r2 Bow")
    assert game.at(2, "r2") == {"name": "Bow", "health": 10, "exhausted": False}
    assert (game.seat(2)["reserves"], game.view["actions_left"]) == (5, 3)


def test_z5_with_too_few_reserves_the_owner_picks():
    game = Battle("f1 Titan f2 Titan").play("set p2 reserves 1").hit("attack f1 f1").hit("attack f2 f3").play("end")
    assert {line.split()[1] for line in game.options} == {"f1", "f3"}
    game.play("place f3 Bow")
    assert (game.at(2, "f1"), game.match.prompt.key) == (None, "action")


def test_z6_a_move_swaps_and_exhausts_only_the_mover():
    game = Battle("f1 Bow r1 Hound").play("move f1 r1")
    assert (game.at(1, "r1")["name"], game.at(1, "f1")["name"], game.tired(1)) == ("Bow", "Hound", "r1")
    game.refuses("move f1 f3", "Z6", "f1 to f3 is 2")
    game.refuses("move f1 r2", "Z6", "never diagonally")
    assert not game.refuses("move f1 f1", "Z6").waivable


def test_z6_diagonal_moves():
    game = Battle("f1 Bow", diagonal_moves="on").play("move f1 r2")
    assert game.at(1, "r2")["name"] == "Bow"
    game.refuses("move f1 r3", "Z6")


def test_z6_moving_into_a_gap_keeps_the_reserve_that_is_owed():
    game = Battle("", "f1 Hero", text="when this is damaged: deal 20 damage to the attacker").hit("attack f1 f1")
    game.play("move r1 f1; end; end")
    assert game.options[0].startswith("place r1")


def test_z7_a_substitute_comes_exhausted_and_needs_a_reserve():
    game = Battle().play("sub f2")
    game.refuses("place f1 Bow", "Z2")
    game.play("place f2 Bow")
    assert (game.at(1, "f2")["name"], game.tired(1), game.seat(1)["reserves"]) == ("Bow", "f2", 6)
    assert game.view["actions_left"] == 2
    game.play("set p1 reserves 0").refuses("sub f1", "Z7", "no Reserve")


def test_z7_the_fighter_that_went_under_comes_up_in_its_turn():
    game = Battle("f1 Hound").play("set p1 reserves 1; sub f1; place f1 Bow; sub f2")
    assert game.options == ["place f2 Hound"]
    game.refuses("place f2 Titan", "Z7", "Hound went under the pile")


def test_z8_melee_is_front_to_front_and_ranged_goes_anywhere():
    game = Battle("r1 Bow")
    game.refuses("attack r2 f1", "Z8", "Pawn on r2 stands behind Pawn")
    game.refuses("attack f1 r1", "Z8", "reaches only the front line")
    assert game.hit("attack f1 f3").health(2, "f3") == 5
    assert game.hit("attack r1 r3").health(2, "r3") == 5
    assert not game.refuses("attack f2 p1 f1", "Z8").waivable


def test_z8_several_foes_must_be_told_apart():
    game = Battle(players=3)
    game.refuses("attack f1 f1", None, "Which foe? Put p2 or p3")
    assert game.hit("attack f1 p3 f2").health(3, "f2") == 5


def test_z9_a_gap_shields_the_rear_only_while_a_reserve_will_fill_it():
    game = Battle("f1 Titan").hit("attack f1 f1")
    game.refuses("attack f2 r1", "Z9", "gap that a Reserve will fill")
    assert game.play("set p2 reserves 0").hit("attack f2 r1").health(2, "r1") == 5
    assert "attack r1 f1" in game.play("end").options


def test_z9_gap_shields_off():
    assert Battle("f1 Titan", gap_shields="off").hit("attack f1 f1").hit("attack f2 r1").health(2, "r1") == 5


def test_z10_the_attack_adds_all_four_dice():
    game = Battle().play("attack f1 f1")
    game.refuses("attack f2 f1", "Z10")
    game.refuses("roll + + +", None, "4 dice, not 3")
    assert game.play("roll - - + -").said == ["Pawn rolls − − + − to attack: 5 − 2 = 3"]
    assert game.play(BLANK).health(2, "f1") == 7


def test_z11_the_defender_counts_pluses_alone():
    game = Battle().play("attack f1 f1; roll + - + +")
    assert game.match.prompt.seat == 2
    game.refuses("end", "Z11")
    assert game.play("roll - + 0 +").said[-1] == "Pawn attacks Pawn: 10 + 2 − 7 = 5"


def test_z11_defence_dice_net():
    assert Battle(defence_dice="net").play("attack f1 f1; roll + - + +; roll - + 0 +").health(2, "f1") == 4
    assert Battle(defence_dice="net").play(f"attack f1 f1; {BLANK}; roll - - 0 0").health(2, "f1") == 3


def test_z12_block_is_flat_armour_and_damage_is_never_negative():
    game = Battle().play("set p2 f1 block 2").hit("attack f1 f1")
    assert game.said[-1] == "Pawn attacks Pawn: 10 + 0 + 2 (block) − 5 = 7"
    game.play("attack f2 f1; roll - - - -; roll + + 0 0")
    assert game.health(2, "f1") == 7
    assert game.said[-1] == "Pawn attacks Pawn: 1 does not get past 2 + 2 (block), no damage"


def test_z13_equal_damage_leaves_a_fighter_on_zero_and_more_defeats_it():
    game = Battle().hit("attack f1 f1").hit("attack f2 f1")
    assert game.health(2, "f1") == 0
    game.play("attack f3 f1; roll - - - -; roll 0 0 0 0")
    assert game.seat(2)["defeated"] == ["Pawn"]


def test_z13_tie_defeats():
    assert Battle(tie_defeats="on").hit("attack f1 f1").hit("attack f2 f1").at(2, "f1") is None


def test_z14_wounds_heal_when_the_turn_ends():
    assert Battle().hit("attack f1 f1").play("end").health(2, "f1") == 10
    assert Battle(wounds_heal="off").hit("attack f1 f1").play("end").health(2, "f1") == 5


def test_z15_modifiers_apply_by_themselves_and_only_against_their_race():
    game = Battle("f1 Hero f2 Hero", "f1 Hound", text="+4 attack against Beast")
    assert game.hit("attack f1 f1").health(2, "f1") == 1
    assert "5 + 0 + 4 (against Beast) = 9" in game.said[1]
    assert game.hit("attack f2 f2").health(2, "f2") == 5
    game = Battle("f1 Hound", "f1 Hero", text="+4 defense against Beast")
    assert game.hit("attack f1 f1").health(2, "f1") == 9
    assert game.hit("attack f2 f1").health(2, "f1") == 4


def test_z16_an_ability_reaches_the_front_line_unless_it_is_ranged():
    game = Battle("r1 Hero", text="ability: deal 2 damage to a foe; ranged ability: deal 3 damage to a foe")
    game.refuses("ability r1 r2", "Z16", "not ranged")
    game.refuses("ability r1", "Z16", "needs a foe")
    assert game.play("ability r1 f2").health(2, "f2") == 8
    assert game.play("undo; ability r1 2 r2").health(2, "r2") == 7


def test_z17_a_passive_costs_no_action_and_exhausts_nobody():
    game = Battle("", "r1 Hero", text="when a friend is damaged: heal it 2").hit("attack f1 f1")
    assert (game.health(2, "f1"), game.tired(2), game.view["actions_left"]) == (7, "", 2)
    game = Battle("f1 Titan", "r1 Hero", text="when a friend is defeated: exhaust a foe").hit("attack f1 f1")
    assert game.match.prompt.seat == 2
    game.refuses("end", "Z17")
    game.refuses("target p1 r1", "Z16")
    assert game.play("target p1 f3").tired(1) == "f1 f3"


def test_z17_passives_that_answer_each_other_stop():
    game = Battle("f1 Hero", "f1 Hero", text="when this is damaged: heal 9 and deal 1 damage").hit("attack f1 f1")
    assert (game.health(1, "f1"), game.health(2, "f1"), game.match.prompt.key) == (10, 9, "action")


def test_z18_the_round_ends_for_everyone_and_the_turn_goes_on():
    game = Battle("r3 Bow").play("exhaust f1; exhaust f2; exhaust f3; exhaust f1; end; exhaust r1; exhaust r2; end")
    assert game.play("end").tired(2) == "f1"
    game.hit("attack r3 f1")
    assert (game.tired(1), game.tired(2), game.view["round"]) == ("", "", 2)
    assert (game.match.prompt.seat, game.view["actions_left"]) == (1, 2)


def test_z18_is_checked_at_the_start_of_a_turn_after_the_reserves():
    tire = ";".join(f"set p2 {place} exhausted yes" for place in ("f2", "f3", "r1", "r2", "r3"))
    game = Battle("f1 Titan").play(tire).hit("attack f1 f1").play("end; place f1 Bow")
    assert (game.view["round"], game.tired(1)) == (1, "f1")
    game = Battle("f1 Titan").play(tire + "; set p2 reserves 0").hit("attack f1 f1").play("end")
    assert (game.view["round"], game.tired(1), game.tired(2)) == (2, "", "")


def test_z19_two_fighters_take_off_only_their_own_tokens():
    game = Battle().reduce(1, "f1 f2").play("set p2 r1 exhausted yes").hit("attack f1 f1").hit("attack f2 f2")
    assert (game.tired(1), game.tired(2)) == ("", "r1")
    game = Battle().reduce(1, "f1 f2 f3").play("set p2 r1 exhausted yes; exhaust f1; exhaust f2").hit("attack f3 f1")
    assert game.tired(2) == ""


def test_z20_exhausting_by_hand_keeps_the_token_only_in_mid_turn():
    game = Battle().reduce(1, "f1 f2").play("exhaust f1; exhaust f2")
    assert (game.tired(1), game.match.prompt.seat) == ("f2", 1)
    game.refuses("attack f2 f1", "Z4")
    assert Battle().reduce(1, "f1 f2 f3").play("exhaust f1; exhaust f2; exhaust f3").tired(1) == ""


def test_z20_a_lone_fighter_that_rests_ends_the_turn():
    game = Battle().reduce(1, "f1").play("exhaust f1")
    assert (game.tired(1), game.match.prompt.seat) == ("f1", 2)
    assert game.play("end").tired(1) == ""


def test_z21_the_last_player_left_wins():
    game = Battle("f1 Titan f2 Titan", players=3).reduce(2, "f1").reduce(3, "f1").hit("attack f1 p2 f1")
    assert game.match.outcome is None
    assert game.play("end").match.prompt.seat == 3
    game.play("end").hit("attack f2 f1")
    assert game.match.outcome.winners == (1,)
    game.refuses("end", "Z21", "game is over")


def test_z21_a_player_with_only_reserves_is_still_in():
    game = Battle("f1 Titan").reduce(2, "f1").play("set p2 reserves 1; undo; set p2 reserves 1").hit("attack f1 f1")
    assert game.match.outcome is None
    assert game.play("end").match.prompt.key == "refill"


def test_z21_a_draw_is_offered_when_nobody_can_be_defeated():
    walls = " ".join(f"{place} Wall" for place in ("f1", "f2", "f3", "r1", "r2", "r3"))
    game = Battle(walls, walls)
    assert "a draw is on offer" in game.said[-1]
    assert game.play("accept draw").match.outcome.winners == ()
    Battle().refuses("accept draw", "Z21")
    assert not Battle(walls, walls, wounds_heal="off").view["draw_offered"]


def test_z21_the_offer_turns_on_the_best_three_blows():
    for health, offered in ((26, False), (27, True)):
        game = Battle().reduce(1, "f1").reduce(2, "f1").play(f"set p1 f1 full 99; set p2 f1 full {health}; end")
        assert game.view["draw_offered"] is offered


def test_a_waiver_names_every_rule_that_it_breaks():
    game = Battle().play("exhaust r1")
    game.refuses("attack r1 r1", "Z4")
    assert [line.split(":")[0] for line in game.play("allow").said[:3]] == [f"Allowed against Z{n}" for n in (4, 8, 8)]
    assert game.play(f"{BLANK}; {BLANK}").health(2, "r1") == 5


def test_any_value_can_be_edited_and_numbers_even_in_mid_attack():
    game = Battle().play(f"attack f1 f1; {BLANK}; set p2 f1 health 3")
    game.refuses("set p2 f1 defeated", "Z4", "Finish or undo")
    assert game.play(BLANK).at(2, "f1") is None
    assert game.play("set p2 f1 card Pawn").seat(2)["defeated"] == []
    assert game.play("set actions 1; exhaust f2").match.prompt.seat == 2
    assert game.play("set turn p1; set round 7").view["round"] == 7
    game.refuses("set p1 f1 health lots", None, "whole number")


def test_an_edit_can_reopen_a_finished_game():
    game = Battle("f1 Titan").reduce(2, "f1").hit("attack f1 f1")
    assert game.play("set p2 reserves 1").match.outcome is None


def test_conceding_in_mid_attack_lets_the_others_play_on():
    game = Battle(players=3).play(f"attack f1 p2 f1; {BLANK}; concede")
    assert (game.view["clash"], game.seat(2)["out"], game.match.prompt.text) == (None, True, "Two actions left")
    game.refuses("attack f2 p2 f1", "Z8", "still in the game")
    assert "attack f2 f1" in game.options


def test_a_bystander_who_concedes_leaves_the_attack_standing():
    game = Battle("f1 Hero", players=3, text="when this attacks: +2 attack")
    game.play(f"attack f1 p2 f1; {BLANK}; concede p3; {BLANK}")
    assert (game.health(2, "f1"), game.seat(3)["out"]) == (3, True)
    assert game.resumed().match.digest() == game.match.digest()


def test_a_sweep_spares_an_army_that_conceded_meanwhile():
    game = Battle("f1 Hero", players=3, text="ability: attack all foes").play("ability f1; concede p3")
    assert game.play(f"{BLANK};" * 6).match.prompt.text == "Two actions left"


def test_setting_the_turn_ends_the_one_before():
    game = Battle("f1 Hero", text="ability: +2 block this turn").hit("attack f2 f2").play("ability f1; set turn p2")
    assert (game.health(2, "f2"), game.seat(1)["cards"]["f1"]["bonuses"]) == (10, {})
    game.play("draw").refuses("set turn p1", "Z21", "over")


def test_the_record_can_be_put_right_after_a_draw_in_mid_attack():
    assert Battle().play("attack f1 f1; draw; set p2 f1 defeated").at(2, "f1") is None


def test_undo_says_what_to_put_back():
    game = Battle("f1 Titan r1 Bow").hit("attack f1 f2")
    after = game.view
    assert list(game.game.put_back(after, game.play("undo").view)) == ["Put Player 2's Pawn on f2."]
    after = game.play("undo").view
    assert game.session.undo_label == "Titan attacks Pawn"
    assert list(game.game.put_back(after, game.play("undo").view)) == ["Take the token off Player 1's Titan."]
    after = game.play("move f1 r1").view
    assert list(game.game.put_back(after, game.play("undo").view)) == [
        "Put Player 1's Titan on f1.",
        "Put Player 1's Bow on r1.",
        "Take the token off Player 1's Titan.",
    ]


def test_the_defender_rolls_and_a_passives_owner_picks_out_of_turn():
    game = Battle("f1 Titan", "r1 Hero", text="when a friend is defeated: exhaust a foe")
    game.refuses("p2: attack f1 f1", "Z4", "not for Player 2")
    game.play(f"p1: attack f1 p2 f1; p1: {BLANK}").refuses(f"p1: {BLANK}", "Z11", "not for Player 1")
    game.play(f"p2: {BLANK}").refuses("p1: target p1 f3", "Z17", "not for Player 1")
    assert list(game.match.prompt.lines_by_seat()) == [2]
    assert game.play("p2: target p1 f3").tired(1) == "f1 f3"


def test_a_set_line_may_leave_out_the_seat_and_use_the_sheets_words():
    game = Battle().play("set f1 ranged ranged; set reserves 2; set p2 round 4")
    assert (game.seat(1)["cards"]["f1"]["ranged"], game.seat(1)["reserves"], game.view["round"]) == (True, 2, 4)
    assert game.play("set f1 ranged melee").said == ["Set Pawn's ranged mark from yes to no"]
