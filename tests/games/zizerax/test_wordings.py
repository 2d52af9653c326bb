"""Text that is easy to misread does just what it says, or else is a reminder."""

import pytest

from companion.engine.effects import Reminder
from companion.games.zizerax.text.vocabulary import GRAMMAR
from tests.support.zizerax import BLANK, Battle


def meanings(text):
    return [(effect.trigger, effect.clauses) for effect in GRAMMAR.read(text)]


def bonuses(game, seat):
    return {place: card["bonuses"] for place, card in game.seat(seat)["cards"].items() if card["bonuses"]}


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("When this attacks, it gets +2 attack", "when this attacks: +2 attack"),
        ("when this is damaged, heal it 1", "when this is damaged: heal this 1"),
        ("when this defeats a foe, ready it", "when this defeats a foe: ready this"),
        ("when this attacks, it gets +2 attack and ignores block", "on attack: +2 attack, ignores block"),
        ("when this attacks, the enemy gets -1 defence", "when this attacks: give the defender -1 defence"),
        ("when a friend is damaged, heal the ally 1", "when a friend is damaged: heal it 1"),
        ("when a friend is damaged, exhaust the enemy", "when a friend is damaged: exhaust the attacker"),
        ("ability: deal 2 damage to the enemy", "ability: deal 2 damage to a foe"),
        ("ability: heal ally 2", "ability: heal a friend 2"),
        ("ability: push a foe and exhaust the foe", "ability: push a foe and exhaust it"),
        ("each enemy gets -1 attack", "all foes get -1 attack"),
        ("your allies get +1 attack", "all friends get +1 attack"),
        ("neighbouring allies get +1 attack", "neighbours get +1 attack"),
        ("Ability: Deal 2 damage to a foe. Gain +2 defence.", "ability: deal 2 damage to a foe and gain +2 defence"),
        ("Ability: push a foe; then heal 2", "ability: push a foe and heal 2"),
        ("When this attacks:\n+2 attack", "when this attacks: +2 attack"),
        ("When this attacks\n+2 attack", "when this attacks: +2 attack"),
        ("Fireball (ability):\nDeal 2 damage to a foe\nHeal 1", "ability: deal 2 damage to a foe and heal 1"),
        ("While wounded:\n+2 attack", "while wounded, +2 attack"),
        ("+2 attack. Only against Beasts.", "+2 attack against Beasts"),
        ("+2 attack\nagainst Beasts", "+2 attack against Beasts"),
        ("Ability: +2 attack. This turn.", "ability: +2 attack this turn"),
        ("+1 move. Ability: heal 2. Passive: +1 block.", "+1 move\nability: heal 2\n+1 block"),
        ("+2 attack while this is wounded", "+2 attack while wounded"),
        ("while in the rear, friends get +1 attack", "friends get +1 attack while this is in the rear"),
    ],
)
def test_a_wording_means_what_its_plain_form_does(text, plainly):
    assert meanings(text) == meanings(plainly)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("when this attacks, exhaust it", "which fighter"),
        ("when this is attacked, the defender gets +2 defence", "which fighter"),
        ("ability: attack a foe. It gets +2 attack", "which fighter"),
        ("the enemy gets -1 attack", "Say when"),
        ("ability: heal friendly Beast 2", "for one"),
        ("Ability: heal 2. +1 move", "always hold"),
        ("Ability: heal 2; all friends get +1 attack", "always hold"),
        ("Ability: Deal 2 damage to a foe.\nGain +2 defence.", "always hold"),
        ("When this attacks:\n+2 attack\n+1 move", "always hold"),
        ("While wounded, +2 attack. +1 defence.", "each condition"),
        ("+2 attack. +1 defence. Only against Beasts.", "each condition"),
        ("+2 attack. It does not work at night.", ""),
        ("+2 attack\nOnce per game", ""),
        ("Once per game\n+2 attack", ""),
        ("When the moon is full: howl. Gain +2 attack.", ""),
        ("ability: +2 attack and -2 attack to a foe", "who gets each"),
        ("all friends get +1 attack and ignore block", "who is meant"),
        ("+1 move and +2 attack against Beast", "“Against”"),
        ("ranged ability: deal 2 damage to a foe in the back row", "card's own"),
        ("ability: heal a friend 2 if it is wounded", "card's own"),
        ("friends get +1 attack while in the front", "card's own"),
        ("when a friend is damaged: if wounded, heal it 1", "card's own"),
        ("ability: attack a foe with +2 and ignore block", "after the attack"),
        ("+2 attack against Beasts in the rear", "card's own"),
        ("+2 defence when attacking Beasts", "only when attacked"),
        ("+2 attack when attacked by Beasts", "only when attacking"),
        ("when this is attacked: +2 attack", "how long"),
        ("when this is damaged: +2 defence for this attack", "no one attack"),
        ("when this is defeated: heal 2", "left play"),
        ("when this attacks: +2 damage", "harder blow"),
        ("Ranged: +2 attack against Beast", "ranged mark"),
        ("ability: deal 2 damage to a random foe", ""),
        ("ability: exhaust any foe", ""),
        ("ability: exhaust the weakest foe", ""),
        ("neighbouring foes get -1 attack", ""),
        ("non-Orc friends get +1 attack", ""),
        ("+2 attack against non-Orcs", ""),
        ("+2 attack against Beasts twice", ""),
    ],
)
def test_text_that_could_be_misread_is_one_reminder(text, advice):
    (reminder,) = GRAMMAR.read(text)
    assert isinstance(reminder, Reminder)
    assert advice in GRAMMAR.advice(reminder)


def test_a_line_that_is_not_understood_leaves_the_others_working():
    effect, reminder = GRAMMAR.read("+2 attack\nSings at dawn")
    assert (effect.clauses[0].amount, reminder) == (2, Reminder("Sings at dawn"))


def test_it_is_the_fighter_that_the_trigger_names():
    game = Battle("f1 Hero", text="When this attacks, it gets +2 attack").hit("attack f1 f1")
    assert game.health(2, "f1") == 3


def test_a_new_verb_has_its_own_target():
    game = Battle("f1 Hero", text="ability: give a foe -2 attack and gain +2 attack").play("ability f1 f2")
    assert (bonuses(game, 1), bonuses(game, 2)) == ({"f1": {"attack": 2}}, {"f2": {"attack": -2}})


def test_a_comma_does_not_share_a_condition():
    assert bonuses(Battle("f1 Hero", text="+1 move, +2 attack against Beast"), 1) == {"f1": {"move": 1}}


def test_a_bystanders_bonus_ends_with_the_attack():
    game = Battle("f1 Hero", text="when this attacks: neighbours get +1 attack").play("attack f1 f1")
    assert list(bonuses(game, 1)) == ["f2", "r1"]
    assert bonuses(game.play(f"{BLANK}; {BLANK}"), 1) == {}


def test_a_defeated_fighter_still_has_its_row_and_neighbours():
    text = "when this is defeated while in the front: neighbours get +1 attack"
    game = Battle("f1 Titan", "f1 Hero", text=text).hit("attack f1 f1")
    assert bonuses(game, 2) == {"f2": {"attack": 1}, "r1": {"attack": 1}}


def test_a_defeated_fighter_recalls_a_friend_and_not_itself():
    game = Battle("f1 Titan", "f1 Hero r3 Bow", text="when this is defeated: recall a defeated friend")
    assert game.play("set p2 r3 defeated").hit("attack f1 f1").seat(2)["defeated"] == ["Hero"]


def test_another_friend_is_a_second_and_different_pick():
    text = "ability: give a friend +1 attack and +1 move, and give another friend +2 block"
    game = Battle("f1 Hero", text=text).play("ability f1 f2")
    game.refuses("target p1 f2", "Z16", "another friend")
    assert bonuses(game.play("target p1 r3"), 1) == {"f2": {"attack": 1, "move": 1}, "r3": {"block": 2}}


def test_a_pick_does_not_take_the_defenders_place():
    text = "when this attacks: give a friend +1 move this turn and deal 1 damage to the defender"
    game = Battle("f1 Hero", "f1 Bow", text=text).play("attack f1 f1; target p1 r1")
    assert (game.health(1, "r1"), game.health(2, "f1")) == (10, 9)


def test_a_race_that_no_card_has_is_pointed_out_as_the_card_enters():
    game = Battle(text="+2 attack against wyvern foes", lay_out=False).play("place f1 Hero")
    assert game.said[-1] == "By hand, for Hero: +2 attack against wyvern foes (no card has the race “Wyvern”)"
