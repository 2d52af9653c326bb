import random
from collections import Counter

from tests.support.super_z_wars import BAG, LOSE, WIN, City

ALPHA = "Alpha Indestructible 2.0"


def test_s1_the_ledger_holds_what_its_player_gains():
    game = City(gains="armor,armor,momentum,weapon,chip,nuke,Crowd Control", moves=1).play("set other -2; set tokens 4")
    wanted = {"armor": 2, "momentum": 1, "weapon": 1, "chip": 1, "nuke": 1, "move": 1, "other": -2, "tokens": 4}
    assert game.seat().items() >= (wanted | {"trait": "Crowd Control", "tier": 2}).items()
    assert game.seat(2)["cards"] == []
    game.refuses("gain Two", "S1", "no ledger holds")
    game.refuses("set p2 Two 1", "S1")
    game.refuses("gain Crowd Control", "S1", "already")


def test_s1_a_new_trait_replaces_the_old_and_one_without_a_tier_leaves_the_tier():
    game = City(gains="Skyline Guardian").play(f"gain {ALPHA}")
    assert game.said == [f"Player 1 gains {ALPHA}", "Player 1 gives up Skyline Guardian"]
    assert (game.seat()["trait"], game.seat()["tier"]) == (ALPHA, 3)


def test_s1_a_forgotten_upgrade_can_be_counted_in_mid_fight():
    game = City("Two").play("attack Two; roll 3 3; set p1 armor 1; roll 2 2")
    assert game.totals == (7, 6)


def test_s2_the_singularity_has_one_holder():
    game = City(gains="singularity")
    game.refuses("gain singularity", "S2", "already")
    game.play("end; gain singularity")
    assert [seat["bonus"] for seat in game.view["seats"]] == [0, 5]
    assert [seat["bonus"] for seat in game.play("set p1 singularity yes").view["seats"]] == [5, 0]


def test_s3_a_wild_brings_in_a_zombie_that_is_neither_in_play_nor_collected():
    game = City("Zero Five").play(f"attack Zero; {WIN}; wild")
    assert game.options == ["zombie Two", "zombie Nine"]
    assert game.refuses("zombie Zero", "S3", "none left").waivable
    game.refuses("zombie Five", "S3")
    assert not game.refuses("zombie armor", "S3", "not a Super Zombie").waivable
    game.refuses("end", "S3")
    assert game.play("zombie Nine").said == ["Nine enters play: strength 9, tier 3"]


def test_s3_tableside_draws_each_token_equally_often():
    game, chance = City().play("wild"), random.Random(1)
    drawn = Counter(str(game.match.read(["deal"], chance)) for _ in range(3000))
    assert 1400 < drawn.pop("zombie Two") < 1600
    assert [420 < times < 580 for times in drawn.values()] == [True] * 3


def test_s3_an_empty_bag_adds_none_until_a_token_is_put_back():
    game = City("Zero Two Two Two Five Nine").play("wild")
    assert game.said[-1] == "The bag is empty, so no Zombie comes"
    assert len(game.horde) == 6
    assert game.play(f"attack Zero; {WIN}; set bag Zero 1; wild").options == ["zombie Zero"]


def test_s4_the_phases_come_in_order():
    game = City("Two Two", "Overcharge,Crowd Control")
    game.refuses("roll 1 2", "S4")
    game.refuses("use Overcharge", "S4")
    game.play("attack Two")
    for line in ("end", "gain armor", "attack Two", "set turn p2", "set zombie Two 0"):
        game.refuses(line, "S4")
    game.play("use Overcharge; roll 1 2")
    game.refuses("join Two", "S4", "settled")
    assert game.play("roll 1 1").said[1] == "Player 1 beats Two, 6 to 4"


def test_s5_tier_n_attacks_n_zombies_up_to_tier_n():
    game = City("Two Two Five Nine")
    assert game.attacks == ["Two", "p2"]
    game.refuses("attack Five", "S5", "tier is 1, which reaches Zombies up to tier 1, not 2")
    game.refuses("attack Two + Two", "S5", "1 at a time, not 2")
    assert not game.refuses("attack Zero", "S5", "not in play").waivable
    assert game.play("set tier 2").attacks == ["Two", "Two + Two", "Five", "Five + Two", "p2"]
    game.refuses("attack Five + Five", "S5", "Only 1 Five in play")
    game.play("attack Two; join Five").refuses("join Two", "S5", "2 at a time, not 3")


def test_s5_an_attack_spends_a_move_card():
    game = City("Two Two", moves=1).play(f"attack Two; {WIN}")
    assert game.seat()["move"] == 0
    game.refuses("attack Two", "S5", "takes 1 Move Card, and Player 1 has 0")
    assert game.play(f"allow; {WIN}").seat()["tokens"] == 2


def test_s5_the_table_can_be_edited_and_the_cheapest_row_is_paid():
    rows = ("Dash kind move", '"Long run" kind targets tier 1 reach 3 group 2 moves 2 needs Dash')
    game = City("Two Two Nine", "Dash", moves=1, extra=rows)
    game.refuses("attack Nine", "S5", "takes 2 × Dash, and Player 1 has 1")
    game.play(f"gain Dash; attack Two; {WIN}")
    assert game.seat()["cards"] == [{"name": "Dash", "kind": "Move", "copies": 2}]
    assert game.play("attack Nine + Two; roll 1 1").seat()["move"] == 0


def test_s5_a_bare_bag_of_zombies_plays_with_the_standard_cards_and_table():
    game = City("Two Five", "armor,nuke", cards=BAG)
    assert game.attacks == ["Two", "p2"]
    assert game.play("set tier 2; attack Five + Two; nuke; roll 1 1; roll 2").totals == (3, 2)


def test_s5_unchecked_targets_cost_nothing():
    game = City("Two Nine", moves=1, check_targets="off").play("attack Nine + Two; roll 1 1")
    assert game.seat()["move"] == 1


def test_s6_a_group_rolls_once_and_adds_its_strengths():
    game = City("Two Five").play("set tier 2; attack Two + Five; roll 6 6; roll 1 3")
    assert game.said[-3] == "Roll for Five and Two: 1 + 3 + 5 (Five) + 2 (Two) = 11"
    assert (game.seat()["tokens"], game.seat()["move"]) == (2, 4)


def test_s6_one_by_one_pays_once_and_stops_at_a_defeat():
    game = City("Zero Two Five", group_fight="one_by_one").play(f"set tier 3; attack Zero + Two + Five; {WIN}")
    assert game.view["fight"]["defence"]["name"] == "Two"
    game.play(LOSE)
    assert (game.horde, game.view["fight"]) == (["Two", "Zero"], None)
    assert (game.seat()["tokens"], game.seat()["move"]) == (1, 4)


def test_s7_effects_are_declared_before_the_dice():
    game = City("Two", "Overcharge,Overcharge,nuke").play("attack Two")
    assert game.options == ["roll", "use The Nuke", "use Overcharge"]
    game.refuses("use Second Wind", "S7", "not in Player 1's ledger")
    assert not game.refuses("use move", "S7", "no effect").waivable
    assert game.play("use Overcharge; roll 1 1").totals == (5, 2)
    assert game.options == ["roll"]
    game.refuses("use Overcharge", "S7", "too late")


def test_s7_a_nuke_declared_too_late_is_refused_and_may_be_allowed():
    game = City("Two", "nuke").play("attack Two; roll 1 1")
    game.refuses("nuke", "S7", "too late for The Nuke")
    assert game.play("allow; roll 1").totals == (2, 1)


def test_s7_a_house_rule_holds_the_nuke_alone_open_until_the_defence_rolls():
    game = City("Two", "nuke,Overcharge", nuke_until="defence_roll").play("attack Two; roll 1 1")
    game.refuses("use Overcharge", "S7")
    assert game.play("nuke; roll 1").totals == (2, 1)


def test_s8_each_side_rolls_two_d6_unless_a_card_says_otherwise():
    game = City("Two", "Second Wind", extra=['Ogre strength 1 effect "+2 dice"']).play("set zombie Ogre 1; attack Ogre")
    game.refuses("roll 1 2 3", None, "2 dice, not 3")
    game.refuses("roll 7 1", None, "1 to 6")
    assert game.play("use Second Wind; roll 1 2 3; roll 1 1 1 1").totals == (6, 5)


def test_s9_the_player_adds_everything_in_the_ledger():
    game = City("Two", "armor,armor,momentum,weapon,chip,singularity").play("set other -3; attack Two; roll 3 4")
    assert game.said[-1] == (
        "Roll for Player 1: 3 + 4 + 2 (Armor) + 1 (Momentum) + 1 (Weapon) + 1 (A.I. Chip) + 5 (Singularity) "
        "− 3 (other) = 14"
    )


def test_s9_a_cards_bonus_counts_only_where_its_text_says():
    game = City("Two Two", "Crowd Control").play("attack Two")
    assert game.totals == (0, 2)
    assert game.play("join Two").totals == (2, 4)
    game = City(gains="Street Smarts").play("set p2 Street Smarts 1; attack p2")
    assert game.totals == (0, 1)


def test_s9_text_that_is_not_understood_is_a_reminder():
    game = City(extra=['Jetpack kind momentum effect "Leap over a wall"']).play("gain Jetpack")
    assert game.said[-1] == "By hand, for Jetpack: Leap over a wall"
    assert game.seat()["bonus"] == 1


def test_s10_a_zombie_adds_its_strength():
    assert City("Two").play("attack Two; roll 1 1; roll 3 4").totals == (2, 9)


def test_s11_the_nuke_leaves_one_die_and_no_modifiers_and_is_spent():
    game = City("Two Two", "nuke,nuke").play("attack Two; nuke")
    assert not game.refuses("nuke", "S11", "already").waivable
    game.play("roll 2 3").refuses("roll 1 1", None, "1 die, not 2")
    assert game.play("roll 4").totals == (5, 4)
    assert game.seat()["nuke"] == 1
    game.play("set nuke 0; attack Two").refuses("nuke", "S11", "not in Player 1's ledger")


def test_s11_a_house_rule_spares_the_strength():
    game = City("Two", "nuke", nuke_stops_strength="off")
    assert game.play("attack Two; nuke; roll 2 3; roll 4").totals == (5, 6)


def test_s11_the_nuke_works_whatever_its_owner_typed_on_it():
    game = City("Two", "nuke", extra=['"The Nuke" kind power effect "Boom"'])
    assert game.play("attack Two; nuke; roll 2 3; roll 4").totals == (5, 4)


def test_s12_a_beaten_defender_discards_an_upgrade_and_no_token_changes_hands():
    game = City(gains="weapon").play("set p2 armor 1; set p2 chip 1; attack p2; roll 5 5")
    assert game.match.prompt.seat == 2
    assert game.play("roll 4 4").totals == (11, 10)
    assert (game.match.prompt.seat, game.options) == (2, ["discard Armor Upgrade"])
    game.play("discard armor")
    assert (game.seat(2)["bonus"], game.seat()["tokens"], game.view["banned"]) == (1, 0, False)


def test_s12_either_player_may_nuke_the_other_before_the_attacker_rolls():
    game = City("Two", "nuke,singularity", players=3, nuke_until="defence_roll")
    game.play("set p2 nuke 1; set p2 armor 3; set p3 nuke 1; attack Player 2")
    game.refuses("use p3 nuke", "S12", "not in this fight")
    game.refuses("join Two", "S12")
    assert game.play("use p2 nuke; roll 4").totals == (4, 3)
    game.refuses("nuke", "S12", "before the attacker rolls")
    assert game.play("undo; nuke; roll 4; roll 3").totals == (4, 3)


def test_s12_a_late_nuke_that_is_allowed_leaves_the_attacker_the_first_die():
    game = City().play("set p2 nuke 1; attack p2; roll 2 6")
    game.refuses("use p2 nuke", "S12")
    assert game.play("allow").totals == (2, 0)


def test_s12_who_cannot_be_attacked():
    City(player_fights="off").refuses("attack p2", "S12", "house rule")
    City().refuses("attack p1", "S12", "themselves")
    City(players=3).play("concede p2").refuses("attack p2", "S12", "left the game")
    City(moves=0).refuses("attack p2", "S5", "Move Card")


def test_s13_a_tie_is_a_defeat_and_one_more_wins():
    game = City("Two").play("attack Two; roll 4 4; roll 3 3")
    assert "Player 1 ties with Two, 8 to 8, and a tie is a defeat" in game.said
    assert (game.horde, game.view["banned"]) == (["Two"], True)
    assert game.play("undo; roll 3 2").horde == []


def test_s14_the_winner_collects_every_token_of_the_group():
    game = City("Zero Two Two").play(f"set tier 2; attack Two + Two; {WIN}")
    assert game.said[-1] == "Player 1 collects 2 tokens: 0 + 2 = 2"
    assert (game.horde, game.view["bag"]) == (["Zero"], 3)


def test_s15_a_beaten_attacker_chooses_an_upgrade_and_a_chip_is_none():
    game = City("Two", "armor,weapon,chip").play(f"attack Two; {LOSE}")
    assert game.options == ["discard Armor Upgrade", "discard Weapon Upgrade"]
    game.refuses("discard chip", "S15", "not an Armor, Momentum or Weapon Upgrade")
    game.refuses("discard momentum", "S15", "has no")
    game.refuses("end", "S15")
    assert game.play("discard weapon").seat().items() >= {"armor": 1, "weapon": 0, "chip": 1}.items()


def test_s15_with_no_upgrade_nothing_is_asked():
    assert City("Two", "chip").play(f"attack Two; {LOSE}").said[-1] == "Player 1 has no Upgrade to discard"
    assert "end" in City("Two", "armor").play(f"attack Two; {LOSE}; set armor 0").options


def test_s16_a_defeat_bans_attacks_for_the_turn():
    game = City("Two").play(f"attack Two; {LOSE}")
    game.refuses("attack Two", "S16")
    game.refuses("attack p2", "S16")
    assert game.play("gain armor; end; end").attacks == ["Two", "p2"]


def test_s16_alpha_indestructible_attacks_again_but_still_discards():
    game = City("Two", f"{ALPHA},armor").play(f"attack Two; {LOSE}")
    assert f"{ALPHA} lets Player 1 attack again" in game.said
    assert game.play(f"discard armor; attack Two; {WIN}").seat()["tokens"] == 1


def test_s17_players_name_the_winner_at_any_time():
    game = City("Two", players=3).play("set tokens 50; attack Two; roll 1 1")
    assert game.winners is None
    assert game.play("winner Player 2").winners == (2,)
    game.refuses("end", "S17", "over")
    assert game.play("undo").match.prompt.key == "defence"
    assert game.play("winner p3 p1").winners == (1, 3)
    game.play("undo; concede p3").refuses("winner p3", "S17", "left the game")


def test_s17_a_number_of_tokens_wins():
    game = City("Two Two", tokens_to_win="2")
    assert game.play(f"attack Two; {WIN}").winners is None
    assert game.play(f"attack Two; {WIN}").winners == (1,)


def test_s17_the_most_tokens_win_when_the_zombies_run_out():
    script = f"attack Two; {WIN}; end; gain move; gain move; attack Two; {WIN}; attack Two; {WIN}"
    assert City("Two Two Two", cards=BAG[1:2], tokens_to_win="9").play(script).winners == (2,)
    game = City("Two Two Two", cards=BAG[1:2])
    game.refuses("finish", "S17", "3 Zombies left")
    assert game.play(script).winners is None
    assert game.play("finish").winners == (2,)


def test_s18_turns_go_round_when_players_end_them_and_pass_over_who_has_left():
    game = City("Two", players=4).play(f"attack Two; {WIN}; concede p3")
    assert game.view["active"] == 1
    assert [game.play("end").view["active"] for _ in range(3)] == [2, 4, 1]
    game.refuses("set turn p3", "S18")


def test_a_fight_outlasts_a_bystanders_leaving_but_not_the_defenders():
    game = City("Two", "nuke", players=4).play("attack Two; use nuke; roll 1 1; concede p3; roll 1")
    assert (game.seat()["tokens"], game.seat(3)["out"]) == (1, True)
    assert game.play("attack p2; concede p2").view["fight"] is None
    assert game.play("attack p4; concede p4").winners == (1,)


def test_a_game_that_is_over_has_no_turn_to_set():
    City().play("winner p2").refuses("set turn p2", "S17", "over")


def test_the_terminal_counts_the_zombies_and_says_what_bars_an_attack():
    game = City("Two Two", moves=0)
    lines = list(game.game.sketch(game.view))
    assert lines[3].startswith("  Two (2 in play), adds 2")
    assert lines[-1] == "  An attack takes a Move Card: gain move."


def test_names_that_look_like_notation_read_back():
    game = City(extra=['"p2 + me" strength 1', '"#1 fan" strength 2']).play("set tier 2")
    game.play('wild; zombie "p2 + me"; wild; zombie "#1 fan"')
    assert game.attacks[2] == '"#1 fan" + "p2 + me"'
    assert game.play(f"attack {game.attacks[2]}").totals == (0, 3)


def test_unreadable_lines_say_what_is_wrong():
    game = City("Two")
    game.refuses("atack Two", None, "Did you mean attack?")
    game.refuses("attack", None, "written like this")
    game.refuses("attack Two +", None, "between the names")
    game.refuses("attack p7", None, "p1 to p2")
    game.refuses("gain Armor Upgrad", None, "Did you mean Armor Upgrade?")
    game.refuses("set p1 tier 12", None, "from 0 to 9")
    game.refuses("set", None, "written like")
    game.refuses("winner", None, "winner p2")


def test_undo_says_what_to_put_back():
    game = City("Two").play(f"attack Two; {WIN}")
    before = game.view
    assert list(game.game.put_back(before, game.play("undo; undo").view)) == [
        "Give Move Card to Player 1.",
        "Take 1 token from Player 1.",
        "Put Two into play.",
    ]


def test_a_seat_before_a_line_uses_that_seats_own_card():
    game = City(gains="nuke,Overcharge", players=3).play("set p2 nuke 1; set p2 Overcharge 1; attack p2")
    assert game.match.prompt.lines_by_seat() == {
        1: ["roll", "use The Nuke", "use Overcharge"],
        2: ["use p2 The Nuke", "use p2 Overcharge"],
    }
    game.refuses("p2: use p1 nuke", "S4", "not for Player 2")
    game.refuses("p1: use p2 nuke", "S4", "not for Player 1")
    game.refuses("p3: use nuke", "S4", "not for Player 3")
    game.refuses("p2: roll 1 1", "S4", "not for Player 2")
    lines = ("p2: nuke", "use p2 Overcharge", "p1: use p1 Overcharge", "p1: use nuke")
    assert [(applied.seat, applied.line) for applied in map(game.match.apply, lines)] == [
        (2, "use p2 The Nuke"),
        (2, "use p2 Overcharge"),
        (1, "use Overcharge"),
        (1, "use The Nuke"),
    ]


def test_the_defender_rolls_and_discards_out_of_turn():
    game = City().play("set p2 armor 1; attack p2; p1: roll 6 6")
    game.refuses("p1: roll 1 1", "S4", "not for Player 1")
    game.play("p2: roll 1 1").refuses("p1: discard armor", "S15", "not for Player 1")
    assert game.play("p2: discard armor").said == ["Player 2 discards Armor Upgrade"]


def test_an_edit_is_logged_with_what_it_changed():
    game = City().play("set other -2; set p2 armor yes; set zombie Two 1; set bag Two 0; set beaten yes")
    assert game.said == [
        "Set Player 1's other modifiers from 0 to -2",
        "Set Player 2's Armor Upgrade from 0 to 1",
        "Set Two in play from 0 to 1",
        "Set Two in the bag from 2 to 0",
        "Set Player 1's defeat from no to yes",
    ]


def test_a_huge_horde_lists_only_groups_that_fit_on_a_line():
    game = City(check_targets="off").play("set zombie Two 999")
    assert max(attack.count("Two") for attack in game.attacks) == 20
    assert game.play(f"attack {' + '.join(['Two'] * 21)}").totals == (0, 42)
