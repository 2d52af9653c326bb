"""Card text does just what it says, or is left to the players."""

import pytest

from companion.engine.errors import Unreadable
from companion.engine.notation import quote
from companion.engine.play import EDITION
from companion.games.zarm import GAME
from companion.games.zarm.text.kits import kit_of
from tests.support.zarm import KILL, NO_EVASION, Skirmish

HIT = f"{NO_EVASION}; roll 1 hit; roll 0 blocks"


def scene(theirs="Ogre c4", attacks="", effect="", ground="", friend="a1", edition=EDITION):
    card = f"Test life 4 range 2 attacks {quote(attacks)} effect {quote(effect)}"
    return Skirmish(f"King {friend}, Test c3", f"Queen h8, {theirs}", ground=ground, extra=[card], edition=edition)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Claw, Range Spark", "Claw\nRange Spark"),
        ("Bolt (ranged, special); Bite (melee attack)", "Bolt (special Range)\nBite"),
        ("Special Storm: +1 attack; push the target 1; Kick", "Special Storm: +1 attack. push the target 1\nKick"),
        ("Gore\nOn a hit: push the target 1", "Gore: On a hit: push the target 1"),
        ("Stranger Things", "Stranger Things"),
        ("rusty blade; Axe: heal 1; old stick (melee)", "rusty blade (melee)\nAxe: heal 1\nold stick (melee)"),
        ("1. Claw\n2. Range Bow.", "Claw\nRange Bow"),
        ("• Claw • Bite | Kick / Range Bow", "Claw\nBite\nKick\nRange Bow"),
        ("- Claw: +1 attack\n- Bite", "Claw: +1 attack\nBite"),
        ("Claw; Fireball: special Range attack", "Claw\nFireball (special Range)"),
        ("Melee: Claw; Special Attack: Fire Storm", "Claw\nFire Storm (special)"),
        ("Special Attack: Heal 1", "Special Attack: Heal 1"),
        ("Claw; Special (special)", "Claw\nSpecial (special)"),
        ("none", ""),
    ],
)
def test_attacks_are_read_as_people_list_them(typed, kept):
    assert GAME.schema.card("Test", {"attacks": typed}).text("attacks") == kept
    assert GAME.schema.card("Test", {"attacks": kept}).text("attacks") == kept


def test_only_the_word_range_makes_a_range_attack():
    assert [each.ranged for each in kit_of("Ranger's Knife; Long Range Shot", "").attacks] == [False, True]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Claw; claw", "another attack has"),
        ("+1 attack", "must start with an attack's name"),
        ("Fireball, Range", r"write “Fireball \(Range\)”"),
    ],
)
def test_a_list_of_attacks_that_cannot_be_played_says_why(typed, message):
    with pytest.raises(Unreadable, match=message):
        GAME.schema.card("Test", {"attacks": typed})


@pytest.mark.parametrize(
    ("effect", "theirs", "ground", "dice"),
    [
        ("+2 attack", "Ogre c4", "", 3),
        ("+2 attack in water", "Ogre c4", "c3:W", 3),
        ("+2 attack in water", "Ogre c4", "c4:W", 1),
        ("+1 attack against Champions", "Hero c4", "", 2),
        ("+1 attack against Champions", "Ogre c4", "", 1),
        ("+1 attack against Leaders", "Hero c4", "", 1),
        ("+1 attack against fire creatures", "Imp c4", "", 2),
        ("+1 attack against winged figures", "Bird c4", "", 2),
        ("+1 attack while wounded", "Ogre c4", "", 1),
        ("+1 attack. Only on earth", "Ogre c4", "", 1),
        ("+1 attack while next to a friend", "Ogre c4", "", 1),
    ],
)
def test_a_bonus_holds_under_its_condition_alone(effect, theirs, ground, dice):
    game = scene(theirs, effect=effect, ground=ground).play(f"attack c3 c4; {NO_EVASION}")
    assert game.match.prompt.pool.size == dice


def test_bonuses_to_defense_movement_and_range():
    game = scene(
        "Archer c6",
        "Range Dart: +1 range",
        "+1 movement while next to a friend\n+2 defense against Range attacks",
        friend="b3",
    )
    assert "f3" in game.reach("c3") and game.targets("c3") == {"c6"}
    game.play(f"set turn p2; attack c6 c3; {NO_EVASION}; roll 6")
    assert game.asked == "3 d6 to defend (1 + 2 from its card)"
    assert game.play(f"undo; undo; undo; set c6 at c4; attack c4 c3; {NO_EVASION}; roll 6").asked == "1 d6 to defend"


def test_an_attacks_text_belongs_to_that_attack_and_needs_a_hit():
    game = scene(attacks="Jab; Shove: +1 damage and push the target 3. Heal 1", ground="c7:1").play("set c3 life 1")
    for rolls, expected in (
        (f"attack c3 c4 Jab; {HIT}", (4, ["c4"], 1)),
        ("attack c3 c4 Shove; roll 1", (5, ["c4"], 1)),
        (f"attack c3 c4 Shove; {NO_EVASION}; roll 6; roll 6", (5, ["c4"], 1)),
        (f"attack c3 c4 Shove; {HIT}", (3, ["c6"], 2)),
    ):
        game.play(rolls)
        assert (game.life("Ogre"), game.cells("Ogre"), game.life("Test")) == expected
        game.play("undo;" * len(rolls.split(";")))


def test_damage_beside_the_target_spares_friends_and_its_kills_earn_xp():
    game = scene("Bones c4 c5", "Quake: 1 damage to each enemy next to the target", friend="b4")
    game.play(f"attack c3 c4; {KILL}; roll 10")
    assert (game.cells("Bones"), game.life("King"), game.xp("Test")) == ([None, None], 1, (0, 2))
    assert game.play("reborn; place; place").cells("Bones") == ["h7", "g8"]


def test_triggers_and_immunities():
    game = scene(
        "Foe c4", effect="Does not burn\nWhen it kills: heal 2\nAt the end of your turn: heal 1", ground="c3:F"
    )
    assert game.play(f"set c3 life 1; attack c3 c4; {KILL}").life("Test") == 3
    assert game.play("end").life("Test") == 4
    assert scene(effect="Never rolls to disengage").play("move c3 c1").asked == "King may follow"


def test_an_enemy_that_strikes_at_a_leaver_uses_no_named_attack():
    game = scene(attacks="Axe: +5 attack", effect="+1 attack").play("set turn p2; move c4 c6; roll 20")
    assert game.asked == "2 d6 to attack (1 + 1 from its card)"


@pytest.mark.parametrize(
    "cells",
    [
        {"effect": "Heal 1"},
        {"effect": "When it kills: +1 attack"},
        {"effect": "When it kills: heal 1. Gain +1 attack"},
        {"effect": "+1 attack. Only at night"},
        {"effect": "+1 attack against undead"},
        {"effect": "+1 attack against Leaders in water"},
        {"effect": "+1 attack against Leaders or Champions"},
        {"effect": "+1 movement against Leaders"},
        {"effect": "Friends get +1 attack"},
        {"effect": "+1 attack this turn"},
        {"effect": "+999 attack"},
        {"effect": "-1 damage in water"},
        {"attacks": "Axe: it heals 1"},
        {"attacks": "Axe: the target gets -1 attack"},
        {"attacks": "Axe: push the target 1 in water"},
        {"attacks": "Axe: +1 attack if it is wounded"},
        {"attacks": "Axe: +1 attack if it is in water"},
        {"attacks": "Axe: +1 defense"},
        {"attacks": "Axe: +1 attack; Stuns the wielder"},
        {"attacks": "Axe: +1 attack; once a game"},
        {"attacks": "Axe: +1 attack; Once per game"},
        {"attacks": "Axe: +1 range and +1 attack per Special Attack"},
    ],
)
def test_the_first_edition_does_nothing_with_text_that_it_could_misread(cells):
    card = GAME.schema.card("Test", cells)
    kit = kit_of(card.text("attacks"), card.text("effect"))
    assert not kit.powers.clauses and not any(attack.powers.clauses for attack in kit.attacks)
    assert (kit.attacks[-1] if "attacks" in cells else kit).powers.reminders


def test_the_first_edition_shows_a_reminder_with_buttons_to_apply_it():
    game = scene(attacks="Net: the target cannot move next turn", effect="Glows in the dark", edition=1)
    game.play("attack c3 c4")
    assert game.said[1::2] == [
        "By hand, for Test: Glows in the dark",
        "By hand, for Net: the target cannot move next turn",
    ]
    play, prompt = game.match.play, game.match.prompt
    dial = next(
        each for each in GAME.details(play, GAME.guide(play, prompt, ()).focus).dials if each.label == "Movement"
    )
    assert game.play(f"{dial.line} 0").card("Ogre")["stats"]["movement"] == 0


def test_a_cost_that_stands_as_an_attacks_name_is_never_dropped():
    card = GAME.schema.card("Zealot", {"attacks": "Pay Day: +1 attack; Costs one Life: +2 attack"})
    explanation = GAME.schema.explain(card)
    assert (explanation.by_hand, len(explanation.readings)) == (("Costs one Life: +2 attack",), 1)
    for edition, dice in ((1, 3), (2, 1)):
        game = scene(attacks="Costs one Life: +2 attack", edition=edition).play(f"attack c3 c4; {NO_EVASION}")
        assert game.match.prompt.pool.size == dice
