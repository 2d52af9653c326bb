"""Ailments, keywords, dice, histories, actions and returns in play. A blank attack deals 5, against 10 health."""

from fractions import Fraction

import pytest

from companion.games.zizerax import GAME
from tests.support.zizerax import BLANK, Battle

from .test_printed import DICE, HIT, WEAK, card, check

AGAIN = f"attack f2 f1; {DICE}"
ARMOURED = "set p2 f1 block 3"
VENOM = "Poison target enemy. It takes 2 damage at the start of each of its turns"


def rolling(attack="0 0 0 0", defence="0 0 0 0"):
    return f"attack f1 f1; roll {attack}; roll {defence}"


OURS = [
    ("Lifesteal", f"set f1 health 2; {HIT}", {"p1 f1": 7, "p2 f1": 5}),
    ("Lifesteal. When this hits, it heals 1.", f"set f1 health 2; {HIT}", {"p1 f1": 3, "p2 f1": 5}),
    ("Splash 2", f"attack f1 f2; {DICE}", {"p2 f1": 8, "p2 f2": 5, "p2 f3": 8}),
    ("Its attacks push the target to the rear.", HIT, {"p2 r1": 5}),
    ("Fighters it hits take 1 damage.", HIT, {"p2 f1": 4}),
    ("+2 attack while your front line is full.", HIT, {"p2 f1": 3}),
    (
        "+2 attack while your front line is full.",
        f"set f2 defeated; set reserves 0; {HIT}",
        {"p1 f2": None, "p2 f1": 5},
    ),
    ("+2 attack if this is the only Human in your army.", HIT, {"p2 f1": 5}),
    (
        "The next attack against target ally deals no damage.",
        f"ability f1; choose p1 f2; end; attack f1 f2; {DICE}; attack f2 f2; {DICE}",
        {"p1 f2": 5},
    ),
    ("Its attacks also deal 2 damage to the fighter behind the target.", HIT, {"p2 f1": 5, "p2 r1": 8}),
    ("Deathtouch", HIT, {"p2 f1": None}),
    ("Poison 1", f"{HIT}; end", {"p2 f1": 9}),
    ("Poison 1", f"set p2 f1 block 9; {HIT}; end", {}),
    (f"{VENOM}.", "ability f1 f2; end; end; end", {"p2 f2": 8}),
    (f"{VENOM}.", "ability f1 f2; end; end", {}),
    (f"{VENOM}.", "ability f1 f2; end; sub f2; place f2 Pawn; end; end", {}),
    ("Enemies hit by this take 1 damage at the start of their next turn.", f"{HIT}; end", {"p2 f1": 9}),
    ("Enemies hit by this take 1 damage at the start of their next turn.", f"{HIT}; end; end; end", {}),
    ("If you roll three or more pluses on an attack, deal 2 bonus damage.", rolling("+ + + 0"), {"p2 f1": 0}),
    ("If you roll three or more pluses on an attack, deal 2 bonus damage.", rolling("+ + 0 0"), {"p2 f1": 3}),
    ("Deals 1 extra damage for each plus rolled.", rolling("+ - 0 0", "+ + 0 0"), {"p2 f1": 6}),
    ("If its attack roll is +2 or higher, defeat the target.", rolling("+ + 0 0"), {"p2 f1": None}),
    ("If its attack roll is +2 or higher, defeat the target.", rolling("+ + - 0"), {"p2 f1": 4}),
    (
        "When this rolls 2 or more minuses while attacking, it takes 2 damage.",
        rolling("- - 0 0"),
        {"p1 f1": 8, "p2 f1": 7},
    ),
    ("Counts blanks as pluses on attack rolls.", rolling("0 0 - +"), {"p2 f1": 3}),
    ("Pluses count double.", rolling("+ 0 0 0"), {"p2 f1": 3}),
    ("Turn one minus into a plus.", rolling("- - 0 0"), {"p2 f1": 5}),
    ("May reroll any minuses.", f"attack f1 f1; roll - - 0 +; yes; roll + 0; {BLANK}", {"p2 f1": 3}),
    (
        "Rolls twice when attacking and keeps the better result.",
        f"{rolling('+ 0 0 0', '- 0 0 0')}; {BLANK}",
        {"p2 f1": 4},
    ),
    ("When an ally attacks, you may turn one minus into a plus.", f"attack f2 f1; roll - 0 0 0; {BLANK}", {"p2 f1": 4}),
    (
        "Once per game, when attacking, you may reroll all your dice.",
        f"attack f1 f1; {BLANK}; no; {BLANK}; set f1 exhausted no; attack f1 f2; {BLANK}; yes; roll + 0 0 0; {BLANK}",
        {"p2 f1": 5, "p2 f2": 4},
    ),
    ("Force the defender to reroll one die.", f"{rolling(defence='+ 0 0 0')}; yes; roll 0", {"p2 f1": 5}),
    ("Its attacks can't be defended against.", f"attack f1 f1; {BLANK}", {"p2 f1": 5}),
    ("Target enemy loses all its block this turn.", f"{ARMOURED}; ability f1 f1; {AGAIN}", {"p2 f1": 5}),
    ("Attack is halved while wounded.", f"set f1 health 9; {HIT}", {"p1 f1": 9, "p2 f1": 8}),
    ("Always deals at least 1 damage.", f"set p2 f1 block 9; {HIT}", {"p2 f1": 9}),
    ("+1 attack, or +3 against Humans.", HIT, {"p2 f1": 2}),
    ("+1 attack, or +3 against Beasts.", HIT, {"p2 f1": 4}),
    ("Deal 2 damage to an enemy, or 4 if it is a Human.", "ability f1 f1", {"p2 f1": 6}),
    ("+1 attack for each card in your Reserves.", f"set reserves 2; {HIT}", {"p2 f1": 3}),
    (
        "+1 attack for each fighter it has defeated.",
        f"{WEAK}; {HIT}; set f1 exhausted no; attack f1 f2; {DICE}",
        {"p2 f1": None, "p2 f2": 4},
    ),
    ("+2 attack against the enemy directly opposite.", HIT, {"p2 f1": 3}),
    ("+2 attack against the enemy directly opposite.", f"attack f1 f2; {DICE}", {"p2 f2": 5}),
    ("+2 attack if it is the first fighter to act this turn.", HIT, {"p2 f1": 3}),
    ("+2 attack if it is the first fighter to act this turn.", f"exhaust r1; {HIT}", {"p2 f1": 5}),
    ("+2 attack against fighters that have been attacked this turn.", f"{AGAIN}; {HIT}", {"p2 f1": None}),
    ("+2 attack against fighters that have been attacked this turn.", HIT, {"p2 f1": 5}),
    ("Deal 2 damage to each fighter in an enemy column.", "ability f1 f2", {"p2 f2": 8, "p2 r2": 8}),
    ("If this deals 6 or more damage in one attack, defeat the target.", rolling("+ 0 0 0"), {"p2 f1": None}),
    ("If this deals 6 or more damage in one attack, defeat the target.", HIT, {"p2 f1": 5}),
    ("Target ally attacks immediately.", f"ability f1 f2; choose p2 f3; {DICE}", {"p2 f3": 5}),
    ("Target ally attacks immediately.", "ability f1 r2", {}),
    ("Revive a defeated ally with 3 health.", "set r1 defeated; ability f1", {"p1 r1": 3}),
    ("When you manually exhaust this fighter, it heals 4.", "set f1 health 2; exhaust f1", {"p1 f1": 6}),
    ("When this moves to the rear, it heals 4.", "set f1 health 2; move f1 r1", {"p1 r1": 6}),
    ("When this moves to the rear, it heals 4.", "set f1 health 2; move f1 f2", {"p1 f2": 2}),
    ("Counts as a Beast.\nFriendly Beasts get +2 attack.", HIT, {"p2 f1": 3}),
    ("Starts with 2 rage counters.\n+1 attack for each rage counter on this.", HIT, {"p2 f1": 3}),
]
THEIRS = [
    ("Thorns 2", HIT, {"p1 f1": 8, "p2 f1": 5}),
    ("Armor 2", HIT, {"p2 f1": 7}),
    ("Divine Shield", f"{HIT}; {AGAIN}", {"p2 f1": 5}),
    ("Negate the first attack against this each round.", f"{HIT}; {AGAIN}", {"p2 f1": 5}),
    ("When attacked, roll a fudge die. On a plus, the attack misses.", f"attack f1 f1; roll +; {DICE}", {}),
    ("When attacked, roll a fudge die. On a plus, the attack misses.", f"attack f1 f1; roll 0; {DICE}", {"p2 f1": 5}),
    (
        "When defending, if you roll 3 or more pluses, deal 2 damage to the attacker.",
        rolling(defence="+ + + 0"),
        {"p1 f1": 8, "p2 f1": 8},
    ),
    ("When defending, if you roll 3 or more pluses, deal 2 damage to the attacker.", rolling("+ + + 0"), {"p2 f1": 2}),
    ("Force the defender to reroll one die.", rolling("+ 0 0 0"), {"p2 f1": 4}),
    ("Melee attacks deal half damage to this fighter.", HIT, {"p2 f1": 8}),
    ("Ranged attacks deal half damage to this fighter.", HIT, {"p2 f1": 5}),
    ("Its block is doubled against melee attacks.", f"set p2 f1 block 2; {HIT}", {"p2 f1": 9}),
    ("The first time this is defeated, return it to play with 2 health.", f"{WEAK}; {HIT}", {"p2 f1": 2}),
    ("The first time this is defeated, return it to play with 2 health.", f"{WEAK}; {HIT}; {AGAIN}", {"p2 f1": None}),
    ("The first time this would be defeated, it survives with 3 health.", f"{WEAK}; {HIT}", {"p2 f1": 3}),
    ("When this is damaged but not defeated, deal 1 damage to the attacker.", HIT, {"p1 f1": 9, "p2 f1": 5}),
    ("When this is damaged but not defeated, deal 1 damage to the attacker.", f"{WEAK}; {HIT}", {"p2 f1": None}),
]
MIRRORED = [
    ("Poison 1\nImmune to poison.", f"{HIT}; end", {}),
    ("Ignores block.\nIts block can't be ignored.", f"{ARMOURED}; {HIT}", {"p2 f1": 8}),
    ("Poison 1\nRemove all negative effects from an ally.", f"attack f1 f2; {DICE}; end; ability f1 f2; end; end", {}),
]


@pytest.mark.parametrize(
    ("ours", "theirs", "text", "script", "health"),
    [
        *(("f1 Hero", "", *case) for case in OURS),
        *(("", "f1 Hero", *case) for case in THEIRS),
        *(("f1 Hero", "f1 Hero", *case) for case in MIRRORED),
    ],
)
def test_a_text_does_what_it_says(ours, theirs, text, script, health):
    assert GAME.schema.explain(card(text)).is_understood
    check(Battle(ours, theirs, text=text), script, health)


@pytest.mark.parametrize(
    ("text", "script", "tired", "left"),
    [
        ("Heal an ally for 2. This doesn't cost an action.", "ability f1 f2", "f1", 3),
        ("Heal an ally for 2. This ability doesn't exhaust this fighter.", "ability f1 f2", "", 2),
        ("Meteor (2 actions): Deal 8 damage to an enemy.", "ability f1 f2", "f1", 1),
        ("You get one extra action each turn.", "", "", 4),
        ("Your opponent has one fewer action each turn.", "end", "", 2),
        (
            "Your first substitution each turn costs no action.",
            "sub f2; place f2 Pawn; sub f3; place f3 Pawn",
            "f2 f3",
            2,
        ),
        ("Substitute an ally.", "ability f1 f2; place f2 Bow", "f1 f2", 2),
        ("May move after attacking.", f"{HIT}; move f1 f2", "f2", 1),
        ("Once per round, may attack while exhausted.", f"exhaust f1; {HIT}", "f1", 1),
        ("When this defeats an enemy, it doesn't become exhausted.", f"{WEAK}; {HIT}", "", 2),
    ],
)
def test_a_text_changes_what_actions_cost(text, script, tired, left):
    game = Battle("f1 Hero", text=text).play(script)
    assert (game.tired(1), game.view["actions_left"]) == (tired, left)


@pytest.mark.parametrize(
    ("text", "script", "line"),
    [
        ("Meteor (2 actions): Deal 8 damage to an enemy.", "exhaust r1; exhaust r2", "ability f1 f2"),
        ("May move after attacking.", "exhaust f1", "move f1 f2"),
        ("Once per round, may attack while exhausted.", f"exhaust f1; {HIT}", "attack f1 f2"),
        ("Stun target enemy.", "ability f1 f2; end", "attack f2 f1"),
        ("Freeze an enemy until your next turn.", "ability f1 f2; end", "move f2 f1"),
        ("Your opponent can't substitute.", "end", "sub f1"),
    ],
)
def test_what_a_text_rules_out_is_not_offered(text, script, line):
    game = Battle("f1 Hero", text=text).play(script)
    assert game.match.prompt.key == "action"
    assert line not in game.options


def test_damage_at_the_end_of_the_round_comes_once():
    game = Battle("f1 Hero", text="Target enemy takes 2 damage at the end of the round.").reduce(1, "f1 f2 f3")
    assert game.play("ability f1 f2; end; end; exhaust f2").health(2, "f2") == 10
    assert game.play("exhaust f3").health(2, "f2") == 8
    assert game.play("end; end; exhaust f1; exhaust f2; move f3 r3").health(2, "f2") == 10


@pytest.mark.parametrize(
    ("text", "is_known"),
    [("Look at the top 2 cards of your Reserves.", True), ("Rearrange the top 2 cards of your Reserves.", False)],
)
def test_the_order_of_the_reserves_is_forgotten_once_they_are_rearranged(text, is_known):
    game = Battle("f1 Hero f2 Bow", text=text).play("set reserves 2; sub f2; place f2 Pawn; ability f1; end; end")
    assert (game.play("sub f3; place f3 Pawn; sub r1").options == ["place r1 Bow"]) == is_known


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("If you roll four pluses on an attack, deal 9 bonus damage.", Fraction(1, 81)),
        ("Always deals at least 11 damage.", 1),
        ("Pluses count double. Its attacks can't be defended against.", Fraction(5, 81)),
    ],
)
def test_the_odds_count_what_texts_make_of_the_dice(text, chance):
    assert Battle("f1 Hero", text=text).match.prompt.odds()["attack f1 f1"] == chance


@pytest.mark.parametrize(
    "text",
    [
        "Poison target enemy.",
        "Mark an enemy.",
        "Lifesteal. Only at night.",
        "First strike",
        "Takes 2 extra damage from them.",
        "When an enemy attacks, you may reroll one die.",
        "When this hits, deal 1 damage to an enemy. This doesn't exhaust it.",
        "+2 attack. This doesn't cost an action.",
        "Rage: +2 attack. This does not cost an action.",
        "Force an enemy to reroll one die.",
        "Revive a defeated enemy.",
        "Once per game, when this is defeated, shuffle it into your Reserves.",
        "Counts as a Beast while wounded.",
        "At the start of your turn, substitute an ally.",
        "If you roll two pluses, heal an ally for 2.",
    ],
)
def test_what_is_unclear_or_cannot_be_played_is_by_hand(text):
    explanation = GAME.schema.explain(card(text))
    assert explanation.by_hand and not explanation.readings
