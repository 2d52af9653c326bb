"""What printed card text does. The card is called Odd; as a Zombie it has strength 3."""

from fractions import Fraction

import pytest

from tests.support.super_z_wars import LOSE, WIN, counted, shown, written

EVEN = "roll 3 4; roll 3 4"
PER_WEAPON = "+1 Attack for each Weapon Upgrade you have."
GIANTS = "+2 against Super Zombies with strength 5 or more."


def held(game, seat=1):
    return {card["name"]: card["copies"] for card in game.seat(seat)["cards"] if card["name"] != "Move Card"}


@pytest.mark.parametrize(
    ("kind", "text", "gains", "script", "totals"),
    [
        ("power", "Add +3 to your Attack roll.", "", f"attack Two; use Odd; {EVEN}", (10, 9)),
        ("power", "Add +3 to your Attack roll.", "", f"attack Two; {EVEN}", (7, 9)),
        ("power", "Add +3 to your Attack roll.", "", f"attack Two; use Odd; {WIN}; attack Five; {EVEN}", (7, 12)),
        ("power", "You get +3 Attack this turn.", "", f"use Odd; attack Two; {WIN}; attack Five; {EVEN}", (10, 12)),
        ("power", "You get +3 this turn.", "", f"use Odd; end; end; attack Two; {EVEN}", (7, 9)),
        ("power", "+4 on your next attack.", "", f"use Odd; end; end; attack Two; {EVEN}", (11, 9)),
        ("power", "+4 on your next attack.", "", f"attack Two; use Odd; {WIN}; attack Five; {EVEN}", (7, 12)),
        ("power", "+4 on your next attack.", "", f"use Odd; end; gain move; attack p1; {EVEN}", (7, 7)),
        ("power", "The Super Zombie gets -3 strength.", "", f"attack Five + Two; use Odd; {EVEN}", (7, 11)),
        ("power", "The Super Zombie gets -3 strength.", "", f"attack Two; use Odd; {EVEN}", (7, 7)),
        ("power", "Halve its strength.", "", f"attack Five; use Odd; {EVEN}", (7, 9)),
        ("power", "Your opponent gets -2.", "", f"attack p2; use Odd; {EVEN}", (7, 5)),
        ("power", "Double your Attack dice result.", "armor", f"attack Two; use Odd; {EVEN}", (15, 9)),
        ("power", "Double your Attack total.", "armor", f"attack Two; use Odd; {EVEN}", (16, 9)),
        ("power", "Roll 1 more die", "", "attack Two; use Odd; roll 1 2 3; roll 1 1", (6, 4)),
        ("power", "Roll 1 more die", "", f"attack Two; {EVEN}", (7, 9)),
        (
            "power",
            "The Zombie rolls 3 dice. Drop the highest.",
            "",
            "attack Two; use Odd; roll 3 4; roll 1 2 6",
            (7, 5),
        ),
        (
            "power",
            "The target rolls one die. No modifiers count.",
            "armor",
            "attack Five; use Odd; roll 3 4; roll 6",
            (8, 6),
        ),
        ("power", "A.I. Chips give no bonus this turn.", "chip,armor", f"use Odd; attack Two; {EVEN}", (8, 9)),
        ("power", "If you have no Upgrades, add +5. Otherwise add +2.", "", f"attack Two; use Odd; {EVEN}", (12, 9)),
        (
            "power",
            "If you have no Upgrades, add +5. Otherwise add +2.",
            "armor",
            f"attack Two; use Odd; {EVEN}",
            (10, 9),
        ),
        ("power", "If you roll doubles, add +4.", "", "attack Two; use Odd; roll 2 2; roll 1 1", (8, 4)),
        ("power", "Reroll one of your dice.", "", "attack Two; roll 1 5; roll 3 4; yes; choose 1; roll 6", (11, 9)),
        ("power", "Reroll one of your dice.", "", "attack Two; roll 1 5; roll 3 4; no", (6, 9)),
        ("power", "Change one of your dice to a 6.", "", "attack Two; roll 1 1; roll 3 4; yes", (7, 9)),
        ("power", "Swap your dice with the Zombie's dice.", "", f"attack Two; {LOSE}; yes", (12, 4)),
        ("move", "Reroll its highest die.", "", "attack Two; use Odd; roll 3 4; roll 2 6; roll 1", (7, 5)),
        ("trait", PER_WEAPON, "weapon,weapon,armor", f"attack Two; {EVEN}", (12, 9)),
        ("trait", PER_WEAPON, "weapon", f"end; gain move; attack p1; {EVEN}", (7, 8)),
        ("trait", "Weapon Upgrades give +3 instead of +1.", "weapon,armor", f"attack Two; {EVEN}", (11, 9)),
        ("trait", GIANTS, "", f"attack Five; {EVEN}", (9, 12)),
        ("trait", GIANTS, "", f"attack Two; {EVEN}", (7, 9)),
        ("trait", GIANTS, "", f"attack Nine + Five + Two; {EVEN}", (9, 23)),
        ("trait", "+2 against players with no Upgrades.", "", f"attack p2; {EVEN}", (9, 7)),
        ("trait", "+2 against players with no Upgrades.", "", f"set p2 armor 1; attack p2; {EVEN}", (7, 8)),
        ("trait", "If you roll doubles, add +4.", "", "attack Two; roll 2 2; roll 1 1", (8, 4)),
        ("trait", "If you roll doubles, add +4.", "", "attack Two; roll 2 3; roll 1 1", (5, 4)),
        ("trait", "Roll 3 dice and keep the best two.", "", "attack Two; roll 1 4 5; roll 1 1", (9, 4)),
        ("trait", "Treat any 1 you roll as a 3.", "", "attack Two; roll 1 2; roll 1 1", (5, 4)),
        ("trait", "+2 on your first attack each turn.", "", f"attack Two; {EVEN}", (9, 9)),
        ("trait", "+2 on your first attack each turn.", "", f"attack Five; {WIN}; attack Two; {EVEN}", (7, 9)),
        ("trait", "Players you attack get -2.", "", f"attack p2; {EVEN}", (7, 5)),
        ("trait", "Players you attack get -2.", "", f"end; gain move; attack p1; {EVEN}", (7, 7)),
        ("trait", "Discard an Armor Upgrade: +4 this fight.", "armor", f"attack Two; use Odd; {EVEN}", (11, 9)),
        ("armor", "+1 to your Attack roll.", "", f"attack Two; {EVEN}", (8, 9)),
        ("armor", "+1 attack", "", f"attack Two; {EVEN}", (8, 9)),
        ("upgrade", "Weapon. +2 against Tier 2 Zombies.", "", f"attack Five; {EVEN}", (10, 12)),
        ("zombie", "Rolls 3 Attack dice.", "", "attack Odd; roll 3 4; roll 1 2 3", (7, 9)),
        ("zombie", "-2 to your Attack roll.", "", f"attack Odd; {EVEN}", (5, 10)),
        ("zombie", "-2 to your Attack roll.", "", f"attack Two; {EVEN}", (7, 9)),
        ("zombie", "Armor Upgrades don't count against Odd.", "armor,chip", f"attack Odd + Two; {EVEN}", (8, 12)),
        ("zombie", "Armor Upgrades don't count against Odd.", "armor,chip", f"attack Two; {EVEN}", (9, 9)),
        ("zombie", "Other Zombies get +1 strength.", "", f"attack Odd + Two; {EVEN}", (7, 13)),
        ("zombie", "+1 strength for each other Zombie in play.", "", f"attack Odd; {EVEN}", (7, 13)),
        (
            "zombie",
            "When this wins, it gains +1 strength.",
            "alpha",
            f"attack Odd; {LOSE}; attack Odd; {EVEN}",
            (7, 11),
        ),
        ("zombie", "When attacking Odd, roll one fewer die.", "", "attack Odd; roll 6; roll 1 1", (6, 5)),
        ("trait", "When attacking a player, add +2.", "", f"attack p2; {EVEN}", (9, 7)),
        ("trait", "When attacking a player, add +2.", "", f"end; gain move; attack p1; {EVEN}", (7, 7)),
        ("power", "An opponent gets -2 on their next attack.", "", f"use Odd; attack p2; {EVEN}", (7, 7)),
        (
            "power",
            "An opponent gets -2 on their next attack.",
            "",
            f"use Odd; end; gain move; attack Two; {EVEN}",
            (5, 9),
        ),
        ("power", "Force an opponent to reroll one die.", "", f"attack Two; {EVEN}", (7, 9)),
        ("zombie", "Rerolls 1s.", "", "attack Odd; roll 3 4; roll 1 5; roll 6", (7, 14)),
    ],
)
def test_a_text_changes_the_totals_as_it_says(kind, text, gains, script, totals):
    game = written(text, kind, "Two Five Nine", gains).play(f"set tier 3; {script}")
    assert (game.totals, game.view["fight"]) == (totals, None)
    assert game.resumed().match.digest() == game.match.digest()


@pytest.mark.parametrize(
    ("kind", "text", "horde"),
    [
        ("trait", "If you roll doubles, add +4.", "Two"),
        ("trait", "You win ties.", "Two"),
        ("trait", "Each 6 you roll is worth an additional +2.", "Two"),
        ("move", "+2 attack", "Two"),
        ("zombie", "Drops its highest die.", "Odd"),
    ],
)
def test_the_odds_with_a_text_are_a_count_of_all_the_dice(kind, text, horde):
    game = written(text, kind, moves=kind != "move")
    line = f"attack {horde}"
    assert shown(game, line) == counted(game, line) != shown(written("", kind, moves=1), line)


def test_a_tie_goes_to_the_attacker_who_wins_ties_unless_the_defender_does_too():
    game = written("You win ties.", "trait", "Zero").play(f"attack Zero; {EVEN}")
    assert game.seat()["tokens"] == 1
    assert game.play(f"set p2 Odd 1; attack p2; {EVEN}").view["banned"]


def test_a_power_for_a_fight_is_refused_outside_one_and_after_the_first_die():
    game = written("Add +3 to your roll.")
    game.refuses("use Odd", "S7", "is used in a fight")
    game.play("attack Two; roll 1 1").refuses("use Odd", "S7", "too late")


def test_a_limit_and_a_cost_are_refusals():
    game = written("Once per turn, you may add +2 to your roll.", "trait", "Two Two").play(
        f"attack Two; use Odd; {WIN}"
    )
    game.play("attack Two").refuses("use Odd", "S7", "1 time in a turn")
    written("Discard 2 Upgrades: gain an A.I. Chip.", "trait", gains="armor").refuses("use Odd", "S7", "cannot be paid")


def test_a_card_that_waits_for_its_moment_is_discarded_only_if_it_is_used():
    game = written("If you lose, don't discard an Upgrade.", gains="armor,weapon,alpha")
    game.refuses("use Odd", "S7", "offered when")
    assert "Odd" in held(game.play(f"attack Two; {LOSE}; no; discard armor"))
    game.play(f"attack Two; {LOSE}; yes")
    assert (held(game), game.match.prompt.key) == ({"Weapon Upgrade": 1, "Alpha Indestructible 2.0": 1}, "action")


def test_a_defeat_can_cost_two_upgrades_but_only_against_that_zombie():
    game = written("If you lose, discard two Upgrades instead of one.", "zombie", gains="armor,armor,weapon,weapon")
    game.play(f"attack Odd; {LOSE}; discard armor; discard weapon; end; end; attack Two; {LOSE}; discard armor")
    assert (held(game), game.match.prompt.key) == ({"Weapon Upgrade": 1}, "action")


def test_an_upgrade_can_be_kept_once_in_a_game():
    text = "Once per game, when you would discard an Upgrade, keep it instead."
    game = written(text, "trait", gains="armor").play(f"attack Two; {LOSE}; yes; end; end")
    assert game.seat()["armor"] == 1
    assert game.play(f"attack Two; {LOSE}").match.prompt.key == "discard"


def test_one_more_attack_after_a_defeat_is_one():
    game = written("Make one extra attack this turn, even if you lost.").play(f"attack Two; {LOSE}")
    game.refuses("attack Two", "S16")
    game.play(f"use Odd; attack Two; {LOSE}").refuses("attack Two", "S16")


def test_a_move_card_counts_in_the_attack_that_it_pays_for_and_a_plain_one_is_spent_first():
    game = written("+2 attack", "move", "Two Two", moves=1).play(f"attack Two; {WIN}")
    assert (game.totals[0], held(game)) == (12, {"Odd": 1})
    assert (game.play(f"attack Two; {WIN}").totals[0], held(game)) == (14, {})
    game = written("+2 attack", "move", moves=1).play(f"attack Two; use Odd; {WIN}")
    assert (game.totals[0], game.seat()["move"], held(game)) == (14, 1, {})


def test_a_move_card_can_reach_further_and_is_then_the_one_that_is_spent():
    game = written("Attack up to two Super Zombies at once.", "move", "Two Two Two Five", moves=1)
    assert game.attacks == ["Two", "Two + Two", "p2"]
    assert (game.play(f"attack Two + Two; {WIN}").attacks, held(game)) == (["Two", "p2"], {})
    higher = written("You may attack Zombies one tier higher.", "trait", "Two Five Nine")
    assert higher.attacks == ["Two", "Five", "p2"]


def test_a_zombie_can_bar_an_attack_alone_or_in_a_group():
    game = written("Can't be attacked unless you have a Momentum Upgrade.", "zombie").play("set tier 2")
    assert game.attacks == ["Two", "p2"]
    assert game.refuses("attack Odd", "S5", "Momentum").waivable
    game.play("attack Two").refuses("join Odd", "S5", "Momentum")
    assert "Odd + Two" in game.play("undo; gain momentum").attacks
    assert written("Must be fought alone.", "zombie").play("set tier 2").attacks == ["Two", "Odd", "p2"]
    picky = written("Only players with at least 2 Upgrades may attack this.", "zombie", gains="armor")
    assert "Odd" not in picky.attacks and "Odd" in picky.play("gain weapon").attacks


def test_a_player_can_be_kept_from_attacking_for_their_next_turn():
    game = written("Choose an opponent. They can't attack during their next turn.").play("use Odd; end; gain move")
    assert game.attacks == []
    assert game.play("end; end").attacks == ["Two", "p1"]


def test_a_zombie_can_shut_out_the_nuke_or_every_power():
    game = written("Immune to The Nuke.", "zombie", gains="nuke")
    assert shown(game, "attack Odd", "chance_with_nuke") == shown(game, "attack Odd")
    game.play("attack Odd").refuses("nuke", "S11", "cannot be used against Odd")
    game = written("Power Cards can't be played against this.", "zombie", gains="Overcharge")
    game.play("attack Odd").refuses("use Overcharge", "S7", "forbids")
    assert "use Overcharge" in game.play("undo; attack Two").options


def test_a_reward_is_for_the_token_and_a_zombie_may_take_two_defeats():
    game = written("Must be defeated twice.\nWorth 2 tokens.\nReward: Draw a Power Card.", "zombie")
    assert (game.play(f"attack Odd; {WIN}").horde, game.seat()["tokens"]) == (["Odd", "Two"], 0)
    game.play(f"attack Odd; {WIN}").refuses("take armor", "S1")
    assert (held(game.play("take Overcharge")), game.seat()["tokens"], game.horde) == ({"Overcharge": 1}, 2, ["Two"])


def test_a_win_over_a_group_is_one_win_and_a_defeat_of_each():
    for text, chips in (("When you win a fight, gain a Chip.", 1), ("Whenever you defeat a Zombie, gain a Chip.", 2)):
        game = written(text, "trait", "Two Two").play(f"set tier 2; attack Two; join Two; {WIN}")
        assert game.seat()["chip"] == chips


def test_a_margin_counts():
    game = written("If you win by 5 or more, gain an Upgrade.", "trait", "Two Two")
    assert game.play("attack Two; roll 6 6; roll 3 3").match.prompt.key == "action"
    assert game.play("attack Two; roll 6 6; roll 3 2; choose Weapon Upgrade").seat()["weapon"] == 1


def test_cards_and_tokens_are_stolen_and_discarded():
    game = written("Steal an Upgrade from another player.", players=3).play("set p3 armor 1; set p3 weapon 1")
    game.play("use Odd; choose p3; choose Weapon Upgrade")
    assert (held(game), held(game, 3)) == ({"Weapon Upgrade": 1}, {"Armor Upgrade": 1})
    game = written("Each opponent discards an Upgrade.", gains="armor").play("set p2 armor 1; set p2 weapon 1; use Odd")
    assert game.match.prompt.seat == 2
    assert (held(game.play("choose Armor Upgrade"), 2), game.seat()["armor"]) == ({"Weapon Upgrade": 1}, 1)
    game = written("Take a token from the player with the most.", players=3).play("set p2 tokens 1; set p3 tokens 2")
    assert [seat["tokens"] for seat in game.play("use Odd").view["seats"]] == [1, 1, 1]


@pytest.mark.parametrize(
    ("text", "bag", "tokens"),
    [
        ("Remove a Zombie with strength 4 or less from play.", 0, 0),
        ("Return a Tier 1 Zombie to the bag.", 1, 0),
        ("Defeat a Tier 1 Zombie without rolling.", 0, 1),
    ],
)
def test_a_zombie_is_taken_out_of_play(text, bag, tokens):
    game = written(text, horde="Two Five")
    before = game.view["bag"]
    assert (game.play("use Odd").horde, game.view["bag"] - before, game.seat()["tokens"]) == (["Five"], bag, tokens)


def test_a_zombie_can_bring_another():
    game = written("When Odd enters play, put another random Super Zombie into play.", "zombie", moves=0)
    assert game.play("zombie Five").horde == ["Five", "Odd", "Two"]


def test_a_lasting_bonus_is_shown_and_stays_with_its_copy():
    game = written("When this wins, it gains +2 strength.", "zombie", gains="alpha").play(f"attack Odd; {LOSE}")
    assert "Odd. From Odd: it gets +2 strength for good" in game.game.details(game.match.play, "").notes
    game.play(f"attack Odd; {WIN}; set zombie Odd 1; attack Odd; {EVEN}")
    assert game.totals == (7, 10)


def test_a_fight_goes_on_when_a_third_player_concedes_at_a_cards_question():
    game = written("Reroll both of your dice.", players=3).play(f"attack Two; {LOSE}; concede p3; yes; roll 6 6")
    assert game.totals == (12, 14)


ODD = "It fights harder in the rain."


def test_text_that_is_not_understood_is_marked_and_holds_the_result():
    game = written(ODD, "zombie", moves=0)
    assert game.match.prompt.key == "by-hand"
    targets = {each["name"]: each.get("odds_leave_out") for each in game.play("gain move").view["targets"]}
    assert targets == {"Odd": ["Odd"], "Two": None, "Player 2": None}
    assert [each.get("by_hand") for each in game.view["zombies"]] == [None, True]
    game.play("attack Odd; roll 6 5; roll 3 4")
    assert (game.match.prompt.key, game.seat()["tokens"]) == ("by-hand", 0)
    assert game.play("hand sum +2; done").totals == (11, 12)
    assert game.play("undo; undo; end").seat()["tokens"] == 1, "The next action passes the step."


def test_a_change_to_the_sum_can_be_taught_and_a_card_can_be_silenced():
    game = written(ODD, "zombie", gains="alpha").play(f"attack Odd; {EVEN}; hand sum +2; hand always")
    assert game.totals == (7, 12)
    assert (game.play(f"attack Odd; {EVEN}").totals, game.match.prompt.key) == ((7, 12), "action")
    game = written(ODD, "zombie", gains="alpha").play(f"attack Odd; {EVEN}; hand quiet; attack Odd; {EVEN}")
    assert game.match.prompt.key == "action"


def test_the_tools_work_on_the_ledgers_and_the_horde_and_undo():
    game = written("Ask the table what happens.", horde="Two Two").play("set p2 armor 1; use Odd")
    assert game.play("hand discard p2 armor").said == [
        "Odd's effect, as the players apply it: Player 2 gives up Armor Upgrade",
        "Player 2 discards Armor Upgrade",
    ]
    game.refuses("hand damage Two 1", "S7", "no such thing")
    game.play("hand defeat Two; hand zombie; zombie Five; hand draw 1; take Overcharge; done")
    assert (game.horde, game.seat()["tokens"], held(game)) == (["Five", "Two"], 1, {"Overcharge": 1})
    assert game.play("undo;" * 7).seat(2)["armor"] == 1


def test_a_by_hand_text_is_shown_at_its_own_trigger_and_at_no_other_time():
    game = written("Whenever you defeat a Super Zombie, move two streets.", "trait", "Two Two")
    assert game.play(f"attack Two; {WIN}").match.prompt.key == "by-hand"
    assert game.play(f"attack Two; {LOSE}").match.prompt.key == "action"
    game = written("At the end of your turn, take a bow.", "trait").play("end")
    assert (game.match.prompt.key, game.view["active"], game.play("done").view["active"]) == ("by-hand", 1, 2)


def test_a_game_of_the_first_edition_reads_no_more_than_it_did():
    game = written("You win ties.", "trait", "Zero", edition=1)
    assert shown(game, "attack Zero") == Fraction(575, 1296)
    game.refuses("use Odd", "S4")
    assert (game.play(f"attack Zero; {EVEN}").view["banned"], game.match.play.records or None) == (True, None)
