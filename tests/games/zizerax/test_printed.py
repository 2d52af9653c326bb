"""Printed card text in play. The Hero has the text; a blank attack deals 5, and everyone has 10 health."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from companion.cards.library import starter_cards
from companion.engine.pointing import Touch
from companion.games.zizerax import GAME
from companion.games.zizerax.state import PLACES
from companion.games.zizerax.text.reading import printed_text
from tests.support.zizerax import BLANK, Battle

DICE = f"{BLANK}; {BLANK}"
HIT = f"attack f1 f1; {DICE}"
WEAK = "set p2 f1 health 1"


def hurt(game):
    """The health of each fighter that has not 10, with None for an empty place."""
    found = {f"p{seat} {place}": each for seat in (1, 2) for place, each in game.seat(seat)["army"].items()}
    return {spot: each and each["health"] for spot, each in found.items() if not each or each["health"] != 10}


def card(text, **cells):
    return GAME.schema.card("Hero", {"attack": "5", "health": "10", "effect": text, **cells})


OURS = [
    ("Bash: Attack with +1. If it hits, push the target to the rear.", "", f"ability f1 f1; {DICE}", {"p2 r1": 4}),
    ("Bash: Attack with +1. If it hits, push the target to the rear.", "", HIT, {"p2 f1": 5}),
    ("Bash: Attack with -5. If it hits, defeat the target.", "", f"ability f1 f1; {DICE}", {}),
    ("If it hits, push the target to the rear.", "", HIT, {"p2 r1": 5}),
    ("+1 attack for each damage on this fighter.", "", f"set f1 health 7; {HIT}", {"p1 f1": 7, "p2 f1": 2}),
    ("Exhaust: Deal 2 damage to an enemy.", "", "ability f1 f1", {"p2 f1": 8}),
    ("Ranged. Deals 2 extra damage to fighters in the back row.", "", f"attack f1 r1; {DICE}", {"p2 r1": 3}),
    ("Ranged. Deals 2 extra damage to fighters in the back row.", "", HIT, {"p2 f1": 5}),
    ("Piercing. Attacks by this fighter ignore block.", "", f"set p2 f1 block 3; {HIT}", {"p2 f1": 5}),
    ("Fireball: Deal 4 damage to target enemy fighter.", "", "ability f1 f2", {"p2 f2": 6}),
    ("Bolt (ranged): Deal 4 damage to any enemy.", "", "ability f1 r2", {"p2 r2": 6}),
    ("Deal 4 damage to an enemy in the rear row.", "", "ability f1 r2", {"p2 r2": 6}),
    ("Deal 4 damage to target fighter.", "", "ability f1 p1 r2", {"p1 r2": 6}),
    ("Heal target fighter for 2.", "", "set r1 health 5; ability f1 r1", {"p1 r1": 7}),
    ("Deal 1 damage to each enemy.", "", "ability f1", {"p2 f1": 9, "p2 f2": 9, "p2 f3": 9}),
    ("Pay 3 health: Deal 5 damage to an enemy.", "", "ability f1 f1", {"p1 f1": 7, "p2 f1": 5}),
    (
        "Choose one: heal an ally for 3; or deal 3 damage to an enemy.",
        "",
        "ability f1; choose 2; choose p2 f3",
        {"p2 f3": 7},
    ),
    ("+3 attack against Trolls and Beasts", "f1 Hound", HIT, {"p2 f1": 2}),
    ("+3 attack against Trolls and Beasts", "", HIT, {"p2 f1": 5}),
    ("+3 attack if the target is exhausted.", "", f"set p2 f1 exhausted yes; {HIT}", {"p2 f1": 2}),
    ("+3 attack if the target is exhausted.", "", HIT, {"p2 f1": 5}),
    ("All friendly Humans get +1 attack.", "", f"{HIT}; attack f2 f2; {DICE}", {"p2 f1": 4, "p2 f2": 4}),
    ("Other friendly Humans get +1 attack.", "", f"{HIT}; attack f2 f2; {DICE}", {"p2 f1": 5, "p2 f2": 4}),
    ("Adjacent allies get +2 health.", "", "", {"p1 f2": 12, "p1 r1": 12}),
    ("Adjacent allies get +2 health.", "", "set f1 defeated", {"p1 f1": None}),
    ("This fighter's attacks ignore block.", "", f"set p2 f1 block 3; {HIT}", {"p2 f1": 5}),
    ("Ignores 2 points of block.", "", f"set p2 f1 block 3; {HIT}", {"p2 f1": 6}),
    ("May attack fighters in the enemy's rear.", "", f"attack f1 r1; {DICE}", {"p2 r1": 5}),
    ("Ranged. Cannot move.", "", f"attack f1 r1; {DICE}", {"p2 r1": 5}),
    ("Attacks twice.", "", f"{HIT}; {DICE}", {"p2 f1": 0}),
    (
        "Double Strike: Attack twice.",
        "",
        f"{WEAK}; ability f1 f1; {DICE}; choose p2 f2; {DICE}",
        {"p2 f1": None, "p2 f2": 5},
    ),
    (
        "Sweep: Attack all enemies with -2.",
        "",
        f"ability f1; {DICE}; {DICE}; {DICE}",
        {"p2 f1": 7, "p2 f2": 7, "p2 f3": 7},
    ),
    ("May attack twice each round.", "", f"{HIT}; attack f1 f2; {DICE}", {"p2 f1": 5, "p2 f2": 5}),
    (
        "When attacking, you may reroll one die.",
        "",
        f"attack f1 f1; roll - 0 0 0; choose -; roll +; {BLANK}",
        {"p2 f1": 4},
    ),
    ("When attacking, you may reroll one die.", "", f"attack f1 f1; roll - 0 0 0; skip; {BLANK}", {"p2 f1": 6}),
    ("You may reroll your attack roll.", "", f"attack f1 f1; roll - - 0 0; yes; roll + + 0 0; {BLANK}", {"p2 f1": 3}),
    ("Rolls one extra die when attacking.", "", f"attack f1 f1; roll + + + + +; {BLANK}", {"p2 f1": 0}),
    ("Ignore minuses when attacking.", "", f"attack f1 f1; roll - - - +; {BLANK}", {"p2 f1": 4}),
    ("Defenders can't roll defense dice against this fighter.", "", f"attack f1 f1; {BLANK}", {"p2 f1": 5}),
    (
        "Roll 4 fudge dice. Deal 2 damage to an enemy for each + rolled.",
        "",
        "ability f1 f1; roll + + + -",
        {"p2 f1": 4},
    ),
    ("When this attacks, the fighter behind the target takes 2 damage.", "", HIT, {"p2 f1": 5, "p2 r1": 8}),
    ("Excess damage carries over to the fighter behind the target.", "", f"{WEAK}; {HIT}", {"p2 f1": None, "p2 r1": 6}),
    ("Excess damage carries over to the fighter behind the target.", "", HIT, {"p2 f1": 5}),
    ("Whenever this deals damage, it heals 2.", "", f"set f1 health 5; {HIT}", {"p1 f1": 7, "p2 f1": 5}),
    ("Whenever this deals damage, it heals 2.", "", f"set f1 health 5; set p2 f1 block 9; {HIT}", {"p1 f1": 5}),
    ("Damage dealt by this fighter doesn't heal.", "", f"{HIT}; attack f2 f1; {DICE}; end", {"p2 f1": 5}),
    ("Whenever this hits, push the target to the rear.", "", HIT, {"p2 r1": 5}),
    ("At the end of your turn, defeat each wounded enemy.", "", f"{HIT}; end", {"p2 f1": None}),
    (
        "When this defeats an enemy, it may attack again.",
        "",
        f"{WEAK}; {HIT}; yes; choose p2 f2; {DICE}",
        {"p2 f1": None, "p2 f2": 5},
    ),
    ("+1 attack for each defeated enemy fighter.", "", f"set p2 r3 defeated; {HIT}", {"p2 f1": 4, "p2 r3": None}),
    ("Gust: Return an enemy to the bottom of its owner's Reserves.", "", "ability f1 f2", {"p2 f2": None}),
]
THEIRS = [
    ("If an ally would take damage, this takes it instead.", "", f"attack f1 f3; {DICE}", {"p2 f1": 5}),
    ("If an ally would take damage, you may have this take it instead.", "", f"attack f1 f3; {DICE}; no", {"p2 f3": 5}),
    (
        "Deal 3 damage to an enemy.\nIf an ally would take damage, this takes it instead.",
        "f1 Hero",
        "ability f1 f2",
        {"p2 f1": 7},
    ),
    ("Takes 2 less damage from ranged attacks.", "f1 Bow", HIT, {"p2 f1": 7}),
    ("Takes 2 less damage from ranged attacks.", "", HIT, {"p2 f1": 5}),
    ("Cannot be damaged by melee attacks.", "", HIT, {}),
    ("Can only be damaged by melee attacks.", "f1 Bow", f"{HIT}; attack f2 f1; {DICE}", {"p2 f1": 5}),
    ("Attacks against this fighter get -2.", "", HIT, {"p2 f1": 7}),
    (
        "Thorns (Whenever this is hit by a melee attack, the attacker takes 1 damage.)",
        "",
        HIT,
        {"p1 f1": 9, "p2 f1": 5},
    ),
    ("Thorns (Whenever this is hit by a melee attack, the attacker takes 1 damage.)", "f1 Bow", HIT, {"p2 f1": 5}),
    ("Fighters that attack this take 1 damage.", "", HIT, {"p1 f1": 9, "p2 f1": 5}),
    ("After this is attacked, it strikes back.", "", f"{HIT}; {DICE}", {"p1 f1": 5, "p2 f1": 5}),
    (
        "When this dies, deal damage equal to its attack to the attacker.",
        "",
        f"{WEAK}; {HIT}",
        {"p1 f1": 5, "p2 f1": None},
    ),
    ("The first time this would be defeated, it survives with 1 health.", "f1 Titan", HIT, {"p2 f1": 1}),
    (
        "The first time this would be defeated, it survives with 1 health.",
        "f1 Titan",
        f"{HIT}; attack f2 f1; {DICE}",
        {"p2 f1": None},
    ),
    (
        "When an adjacent ally is attacked, you may have this take the damage instead.",
        "",
        f"attack f1 f2; yes; {DICE}",
        {"p2 f1": 5},
    ),
    (
        "When an adjacent ally is attacked, you may have this take the damage instead.",
        "",
        f"attack f1 f3; {DICE}",
        {"p2 f3": 5},
    ),
    (
        "When an ally is attacked, this may become the target instead.",
        "",
        f"set p2 f1 block 2; attack f1 f3; yes; {DICE}",
        {"p2 f1": 7},
    ),
    ("Doesn't heal at the end of the turn.", "", f"{HIT}; attack f2 f2; {DICE}; end", {"p2 f1": 5}),
]


def check(game, script, health):
    assert hurt(game.play(script)) == health
    assert game.match.prompt.key in ("action", "refill")
    assert game.resumed().match.digest() == game.match.digest()


@pytest.mark.parametrize(("text", "theirs", "script", "health"), OURS)
def test_an_attackers_text_does_what_it_says(text, theirs, script, health):
    check(Battle("f1 Hero", theirs, text=text), script, health)


@pytest.mark.parametrize(("text", "ours", "script", "health"), THEIRS)
def test_a_defenders_text_does_what_it_says(text, ours, script, health):
    check(Battle(ours, "f1 Hero", text=text), script, health)


@pytest.mark.parametrize(
    ("text", "ours", "theirs", "script", "line", "rule", "saying"),
    [
        ("Deal 4 damage to an enemy.", "f1 Hero", "", "", "ability f1 r1", "Z16", "stands behind"),
        ("Deal 4 damage to target fighter.", "f1 Hero", "", "", "ability f1 r1", "Z16", "stands behind"),
        ("Deal 4 damage to an enemy Beast.", "f1 Hero", "", "", "ability f1 f1", "Z16", "which Pawn is not"),
        ("Pay 3 health: Exhaust an enemy.", "f1 Hero", "", "set f1 health 2", "ability f1 f1", "Z16", "cannot be paid"),
        ("Enemies must attack this if able.", "", "f2 Hero", "", "attack f1 f1", "Z15", "must attack Hero"),
        ("Can't attack unless you control a Beast.", "f1 Hero", "", "", "attack f1 f1", "Z15", "cannot attack"),
        ("Ranged. Can't attack from the rear row.", "r1 Hero", "", "", "attack r1 f1", "Z15", "cannot attack"),
        ("Can only attack Beasts.", "f1 Hero", "f2 Hound", "", "attack f1 f1", "Z15", "cannot attack"),
        ("Can't be targeted by ranged attacks.", "f1 Bow", "f1 Hero", "", "attack f1 f1", "Z15", "cannot be attacked"),
        ("Immune to abilities.\nExhaust an enemy.", "f1 Hero", "f1 Hero", "", "ability f1 f1", "Z16", "cannot be its"),
        ("May attack fighters in the rear.", "r1 Hero", "", "", "attack r1 r1", "Z8", "come from the front line"),
        ("Can attack from the rear.", "r1 Hero", "", "", "attack r1 r1", "Z8", "reaches only the front line"),
        ("May attack twice each round.", "f1 Hero", "", f"{HIT}; {HIT}", "attack f1 f2", "Z4", "exhausted"),
        ("May attack twice each round.", "f1 Hero", "", "exhaust f1", "attack f1 f2", "Z4", "exhausted"),
        ("May attack twice each round.", "f1 Hero", "", HIT, "move f1 f2", "Z4", "exhausted"),
        ("May attack twice each turn.", "f1 Hero", "", f"{HIT}; end; end", "attack f1 f2", "Z4", "exhausted"),
        ("May move up to two spaces.", "f1 Hero", "", "", "move f1 r3", "Z6", "moves 2 places"),
        ("Can't move or be substituted.", "f1 Hero", "", "", "move f1 f2", "Z6", "cannot move"),
        ("Can't move or be substituted.", "f1 Hero", "", "", "sub f1", "Z7", "cannot be substituted"),
    ],
)
def test_what_a_text_forbids_is_refused_and_not_offered(text, ours, theirs, script, line, rule, saying):
    game = Battle(ours, theirs, text=text).play(script)
    game.refuses(line, rule, saying)
    assert line not in game.options


def test_a_taunt_out_of_reach_binds_nobody():
    game = Battle("f2 Bow", "r2 Hero", text="Enemies must attack this if able.")
    assert "attack f1 f1" in game.options
    assert [line for line in game.options if line.startswith("attack f2")] == ["attack f2 r2"]


@pytest.mark.parametrize(
    ("text", "script", "tired", "left"),
    [
        ("Moving this fighter doesn't exhaust it.", "move f1 f2", "", 2),
        ("Moving this fighter is a free action.", "move f1 f2", "f2", 3),
        ("Attacking doesn't exhaust this fighter.", HIT, "", 2),
        ("Enters play ready when substituted in.", "sub f2; place f2 Hero", "", 2),
        ("Enters play ready when substituted in.", "sub f1; place f1 Pawn", "f1", 2),
        ("Substituting this doesn't cost an action.", "sub f1; place f1 Pawn", "f1", 3),
        ("Haste: You get two additional actions this turn.", "ability f1", "f1", 4),
        ("Rally: Remove the token from another friendly fighter.", "exhaust f2; ability f1 f2", "f1", 1),
        ("Your opponent has one fewer action next turn.", "ability f1; end", "f1", 2),
    ],
)
def test_a_text_changes_what_an_action_costs(text, script, tired, left):
    game = Battle("f1 Hero", text=text).play(script)
    assert (game.tired(1), game.view["actions_left"]) == (tired, left)


def test_once_a_game_stays_spent_after_a_stay_in_the_reserves():
    game = Battle("f1 Hero", text="Once per game: deal 1 damage to each enemy.")
    game.play("set reserves 1; ability f1; set f1 exhausted no; sub f1; place f1 Pawn; sub f2; place f2 Hero")
    game.play("end; set f2 exhausted no").refuses("ability f2", "Z16", "1 time in a game")


def test_the_defeated_come_back_by_choice_or_by_their_own_text():
    game = Battle("f1 Hero r1 Bow r2 Hound", text="Put one of your defeated fighters on top of your Reserves.")
    game.play("set r1 defeated; set r2 defeated; ability f1; choose Bow; end; end")
    assert (game.seat(1)["defeated"], game.options) == (["Hound"], ["place r1 Bow", "place r2 Bow"])
    game = Battle("f1 Titan", "f1 Hero", text="When this is defeated, return it to your Reserves.").reduce(2, "f1")
    assert (game.play(HIT).match.outcome, game.seat(2)["reserves"]) == (None, 1)
    assert not any("is out" in each for each in game.said)


def test_a_round_ends_its_bonuses_and_sets_its_texts_off():
    text = "Your front line gets +2 attack this round.\nAt the end of each round, deal 1 damage to each enemy."
    game = Battle("f1 Hero", text=text).reduce(1, "f1 f2").play("ability f1")
    assert game.seat(1)["cards"]["f2"]["bonuses"] == {"attack": 2}
    assert "From Hero: it gets +2 attack this round" in GAME.details(game.match.play, "p1 f2").notes
    assert (game.play("move f2 f3").seat(1)["cards"]["f3"]["bonuses"], game.health(2, "f1")) == ({}, 9)


def test_a_stunned_fighter_keeps_its_token_for_one_round():
    game = Battle("f1 Hero", text="Exhaust an enemy. It doesn't ready at the end of the round.").reduce(1, "f1 f2 f3")
    assert game.play("ability f1 f2; exhaust f2; exhaust f3").tired(2) == "f2"
    assert game.play("end; exhaust f1; exhaust f2; exhaust f3").tired(2) == ""


def test_texts_that_exhaust_in_each_new_round_do_not_hang_the_game():
    game = (
        Battle("f1 Hero", "f1 Hero", text="At the start of each round, exhaust this.").reduce(1, "f1").reduce(2, "f1")
    )
    assert game.play("end; end; end").options == ["end"]


def test_a_text_that_restates_a_column_adds_nothing():
    assert GAME.schema.explain(card("Ranged. Block 2.", ranged="yes", block="2")).is_understood
    assert not GAME.schema.explain(card("Block 2.", block="1")).is_understood


@pytest.mark.parametrize(
    "text",
    [
        "Deal 2 damage to each adjacent enemy.",
        "Deal 3 damage to an enemy and 1 damage to adjacent fighters.",
        "Swap places with an enemy.",
        "When this is defeated, heal it for 5.",
        "When a friend is damaged, this takes the damage instead.",
        "Deal 2 damage to an enemy for each + rolled.",
        "Passive: Deal 2 damage to an enemy.",
        "+2 attack against flying foes",
        "+2 health while at 3 or less health.",
        "Push an enemy back 3 spaces.",
        "Attackers take 2 damage.",
    ],
)
def test_what_the_table_cannot_play_as_written_is_by_hand(text):
    explanation = GAME.schema.explain(card(text))
    assert (explanation.readings, explanation.by_hand) == ((), (text,))


def test_the_odds_count_less_damage():
    text, same_as = "Takes 2 less damage from attacks.", "+2 defence"
    odds = [Battle("", "f1 Hero", text=each).play(WEAK).match.prompt.odds() for each in (text, same_as)]
    assert odds[0] == odds[1]
    assert odds[0]["attack f1 f1"] not in (0, 1)


def test_the_odds_count_immunity_extra_dice_and_abilities():
    assert Battle("f1 Titan", "f1 Hero", text="Immune to ranged attacks.").match.prompt.odds()["attack f1 f1"] == 0
    odds = Battle("f1 Hero", text="Rolls two extra attack dice.").match.prompt.odds()
    assert (odds["attack f1 f1"], odds["attack f2 f1"]) == (Fraction(1, 3**6) * Fraction(2, 3) ** 4, 0)
    odds = Battle("f1 Hero", text="Zap: Deal 4 damage to an enemy.").play(WEAK).match.prompt.odds()
    assert (odds["ability f1 f1"], odds["ability f1 f2"]) == (1, 0)


ODD = "Fireball: The moon burns whoever frowns, for 4."


def test_a_by_hand_ability_as_the_third_action_holds_the_turns_end():
    game = Battle("f3 Hero", text=ODD).play(f"{HIT}; attack f2 f2; {DICE}; ability f3")
    assert (game.match.prompt.key, game.view["active"], hurt(game)) == ("by-hand", 1, {"p2 f1": 5, "p2 f2": 5})
    assert "attack f1 f1" in game.match.prompt.lines_by_seat()[2]
    entry = game.session.submit("hand damage p2 f1 6")
    assert [(each.seat, each.figure, each.amount) for event in entry.events for each in event.tallies] == [
        (1, "Damage dealt", 6),
        (1, "Fighters defeated", 1),
    ]
    assert hurt(game.play("undo"))["p2 f1"] == 5
    assert (game.play("done").view["active"], hurt(game)) == (2, {})


def test_the_tools_work_and_the_next_action_passes_the_step():
    game = Battle("f1 Hero", "f1 Bow", text=ODD).play("set f2 health 3; ability f1")
    game.play("hand heal p1 f2 2; hand exhaust p2 f2; hand move p2 f1 to p2 r3; hand defeat p2 f3; exhaust f2")
    assert (hurt(game), game.tired(2), game.at(2, "r3")["name"]) == ({"p1 f2": 5, "p2 f3": None}, "f2", "Bow")
    assert game.resumed().match.digest() == game.match.digest()


def test_damage_by_hand_takes_three_touches():
    match, held = Battle("f1 Hero", text=ODD).play("ability f1").match, ()
    for label in ("Damage", "p2 f1", "4"):
        spot = next((each.spot for each in match.guide(held).shortcuts if each.label == label), label)
        held = (gesture := match.point(held, Touch(spot))).held
    assert gesture.lines == ("hand damage p2 f1 4",)


def test_an_attacks_result_is_held_and_the_change_can_be_taught():
    game = Battle("", "f1 Hero", text="Thick of skin.").play(HIT)
    assert (game.match.prompt.key, hurt(game)) == ("by-hand", {})
    assert "Pawn attacks Hero: 10 + 0 + 2 (Hero, by hand) − 5 = 7" in game.play("hand sum -2; hand always").said
    assert (hurt(game.play(f"attack f2 f1; {DICE}")), game.match.prompt.key) == ({"p2 f1": 4}, "action")
    assert not game.seat(2)["cards"]["f1"]["by_hand"]


def test_a_target_that_is_defeated_while_the_result_is_held_is_not_hit():
    game = Battle("", "f1 Hero", text="Thick of skin.").play(f"{HIT}; hand defeat p2 f1; exhaust f2")
    assert game.seat(2)["defeated"] == ["Hero"]


def test_set_up_has_no_step_but_a_substitute_has():
    game = Battle("r3 Hero", "r3 Hero", text=ODD)
    assert game.match.prompt.key == "action"
    assert game.play("sub f1; place f1 Hero").match.prompt.key == "by-hand"
    assert game.said.count(f"By hand, for Hero: {ODD}") == 1


def test_by_hand_cards_and_the_odds_that_ignore_them_are_marked():
    game = Battle("", "f1 Hero", text=ODD)
    assert [place for place, each in game.seat(2)["cards"].items() if each["by_hand"]] == ["f1"]
    marks = game.match.guide(("p1 f1",)).marks
    assert (marks["p2 f1"], marks["p2 f2"]) == ("0%☞", "0%")
    assert GAME.details(game.match.play, "p2 f1").notes == (f"☞ Apply by hand: {ODD}",)
    assert game.play("attack f1 f1").view["clash"]["ignores_by_hand"]


def test_the_first_edition_reads_no_printed_text():
    game = Battle("f1 Bow", "f1 Hero", text="Takes 2 less damage from ranged attacks.", edition=1).play(HIT)
    assert (hurt(game), game.match.prompt.key) == ({"p2 f1": 5}, "action")
    assert "by_hand" not in game.seat(2)["cards"]["f1"]
    assert b"serial" not in game.match.snapshot()


def test_the_starter_cards_stay_with_the_short_phrases():
    assert [each.name for each in starter_cards(GAME) if printed_text(each) is not None] == []


def test_a_draw_is_offered_unless_a_text_could_still_decide():
    walls = " ".join(f"{place} Wall" for place in PLACES)
    for text, is_offered in (("Takes 1 less damage.", True), ("Defeat target enemy.", False)):
        game = Battle(f"{walls} f1 Hero", walls, text=text).play("set f1 full 99; end")
        assert game.view["draw_offered"] == is_offered


def test_every_example_in_the_manual_is_understood():
    page = (Path(__file__).parents[3] / "docs" / "games" / "zizerax.md").read_text()
    examples = re.findall("`(.+?)`", page.partition("| Topic |")[2].partition("\n\n")[0])
    assert len(examples) > 30
    assert [text for text in examples if not GAME.schema.explain(card(text)).is_understood] == []


def test_every_offered_phrase_is_understood():
    parts = dict(GAME.schema.phrases)
    texts = [*(f"{when} {do}" for when in parts["When"] for do in parts["Do"]), *parts["Always"]]
    assert [text for text in texts if not GAME.schema.explain(card(text.replace("#", "2"))).is_understood] == []


def test_each_step_of_a_tool_says_what_it_asks_for():
    game = Battle("f1 Hero", "f1 Bow", text=ODD).play("ability f1")
    steps = [(), ("do hand damage",), ("do hand damage", "p2 f1"), ("do hand move", "p2 f1")]
    asked = [game.match.guide(held).question[1] for held in steps]
    assert asked == ["Hero, by hand", "Damage: whom?", "Damage Bow: how much?", "Move Bow: where to?"]
    assert game.match.guide(()).shortcuts[-1].label == "Done"
    labels = [game.session.submit(line).label for line in ("hand damage p2 f1 4", "hand quiet")]
    assert labels == ["Hero, by hand: Damage Bow", "Hero, by hand: Stop reminding"]


def test_a_yes_or_no_has_its_effect_on_a_line_of_its_own_and_takes_no_touch_on_the_table():
    game = Battle("f1 Hero", text="When this attacks, you may deal 1 damage to each enemy.").play("attack f1 f1")
    guide = game.match.guide(())
    assert guide.question == (1, "Use Hero?")
    assert guide.is_card_text and guide.hint.endswith("deal 1 damage to each enemy front-line fighter")
    assert game.match.point((), Touch("p2 f1")).lines == ()
    assert game.session.submit("yes").label == "Use Hero? Yes"


@pytest.mark.parametrize(
    "text, is_by_pluses",
    [
        ("+2 attack against Trolls.", True),
        ("+1 attack for each Beast you control.", True),
        ("“He dies of cowardice.”", True),
        ("Minuses count as blanks when this defends.", False),
        ("Once per game, re-roll a die.", False),
        ("Its rerolls are free.", False),
    ],
)
def test_a_defence_is_entered_as_its_pluses_unless_a_word_is_about_dice(text, is_by_pluses):
    game = Battle("r3 Hero", text=text).play(f"attack f1 f1; {BLANK}")
    assert (game.match.prompt.key, bool(game.match.prompt.outcomes)) == ("defence-roll", is_by_pluses)
