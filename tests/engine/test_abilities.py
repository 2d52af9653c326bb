"""What the language's sentences do, in a game that has nothing else. A and B face C and D, in that order."""

import pytest

from companion.engine.pointing import Touch
from tests.support.skirmish import LANGUAGE, skirmish


@pytest.mark.parametrize(
    ("texts", "script", "damage"),
    [
        ({"a": "+2 attack against Beasts."}, "hit a c; hit c b; hit a d", {"c": 5, "b": 3, "d": 3}),
        ({"a": "+1 attack for each other Elf in your army."}, "hit a c", {"c": 4}),
        ({"a": "Other friendly Elves get +1 attack."}, "hit a c; hit c a; hit b d", {"c": 3, "a": 3, "d": 4}),
        ({"a": "Gets +2 attack while wounded."}, "hit a d; hit c a; hit a c", {"d": 3, "a": 3, "c": 5}),
        ({"c": "Takes 2 less damage from attacks."}, "hit a c", {"c": 1}),
        ({"a": "Zap: Deal 4 damage to a foe.", "c": "Takes 2 less damage from attacks."}, "use a; choose c", {"c": 4}),
        ({"c": "Cannot be damaged by Elves."}, "hit b c; hit d a; hit a c", {"a": 3, "c": 3}),
        ({"a": "Deal 1 damage to each enemy."}, "use a", {"c": 1, "d": 1}),
        ({"a": "Deal 2 damage to each fighter unless it is a Beast."}, "use a", {"a": 2, "b": 2, "d": 2}),
        ({"a": "Deal 2 damage to up to two foes."}, "use a; choose d; skip", {"d": 2}),
        ({"a": "Pay 2 Life: Deal 5 damage to target Beast."}, "use a", {"a": 2, "c": 5}),
        ({"a": "Choose one: heal an ally for 3; or deal 3 damage to a foe."}, "use a; choose 2; choose d", {"d": 3}),
        ({"a": "Choose a foe. It takes 2 damage."}, "use a; choose c", {"c": 2}),
        (
            {"a": "Roll a d6. On a 4+, deal 2 damage to each foe."},
            "use a; roll 4; hit c a; use a; roll 3",
            {"c": 2, "d": 2, "a": 3},
        ),
        ({"c": "Thorns (When this is attacked, the attacker takes 1 damage.)"}, "hit b c", {"b": 1, "c": 3}),
        (
            {"a": "When this attacks, deal 1 damage to fighters adjacent to the target."},
            "hit a c",
            {"b": 1, "c": 3, "d": 1},
        ),
        (
            {"a": "When this attacks, you may pay 1 Life. If you do, it gets +4 attack."},
            "hit a c; yes",
            {"a": 1, "c": 7},
        ),
        ({"a": "When this attacks, you may pay 1 Life. If you do, it gets +4 attack."}, "hit a c; no", {"c": 3}),
        (
            {"d": "When an adjacent friend is attacked, you may have this take the damage instead."},
            "hit a c; yes",
            {"d": 3},
        ),
        (
            {"a": "Prevent the next 4 damage that would be dealt to this."},
            "use a; hit c a; hit b d; hit c a",
            {"a": 2, "d": 3},
        ),
        (
            {"a": "This fighter's next attack deals 2 extra damage."},
            "use a; hit c b; hit a c; hit c b; hit a d",
            {"b": 6, "c": 5, "d": 3},
        ),
        (
            {"a": "Give a foe -2 attack until your next turn."},
            "use a; choose c; hit c a; hit b d; hit c b",
            {"a": 1, "d": 3, "b": 3},
        ),
        (
            {"a": "When this takes damage, put a rage counter on it.\n+1 attack for each rage counter on this."},
            "hit a d; hit c a; hit a c",
            {"d": 3, "a": 3, "c": 4},
        ),
        (
            {"a": "Once per game, when this is attacked, deal 1 damage to the attacker."},
            "hit b d; hit c a; hit b d; hit c a",
            {"d": 6, "a": 6, "c": 1},
        ),
        ({"c": "At the start of your turn, heal 2."}, "hit a c", {"c": 1}),
        ({"c": "Mend 2 (At the start of your turn, heal 2.)"}, "hit a c", {"c": 1}),
        ({"c": "Heal 2 (At the start of your turn, this heals 2.)"}, "hit a c", {"c": 1}),
        ({"a": "Deal 1 damage to a foe. If it is a Beast, deal 4 damage to it instead."}, "use a; choose c", {"c": 4}),
        ({"a": "Deal 1 damage to a foe. If it is a Beast, instead deal 4 damage to it."}, "use a; choose d", {"d": 1}),
        ({"a": "Choose an ally. Deal damage equal to that ally's attack to each foe."}, "use a", {"c": 3, "d": 3}),
        ({"a": "Deal 3 damage to a foe, then deal 1 damage to another foe."}, "use a; choose d", {"c": 1, "d": 3}),
        ({"a": "When this attacks, deal 1 damage to each other foe."}, "hit a c", {"c": 3, "d": 1}),
        ({"a": "Deals 1 more damage and takes 1 less damage from Beasts."}, "hit a d; hit c a", {"d": 4, "a": 2}),
        ({"a": "When this attacks, if the target is a Beast, deal 2 damage to it."}, "hit a c", {"c": 5}),
        ({"a": "Deal 2 damage to a foe. If it dies, this takes 1 damage."}, "use a; choose c", {"c": 2}),
        ({"a": "Deal 2 damage to a foe. If it survives, this takes 1 damage."}, "use a; choose c", {"a": 1, "c": 2}),
        ({"a": "Deal 2 damage to a foe. If that kills it, this takes 1 damage."}, "use a; choose c", {"c": 2}),
        ({"a": "Deal 2 damage to this and a foe."}, "use a; choose d", {"a": 2, "d": 2}),
        ({"a": "Deal 2 damage to the enemy with the lowest health."}, "hit b d; hit c b; use a", {"b": 3, "d": 5}),
        ({"b": "+2 attack against foes with less health than this."}, "hit b d; hit c a; hit b d", {"a": 3, "d": 8}),
        ({"c": "Foes get -5 attack (minimum 1)."}, "hit a c", {"c": 1}),
        ({"c": "Takes 5 less damage, to a minimum of 2."}, "hit a c", {"c": 2}),
        ({"c": "Takes half damage (rounded up)."}, "hit a c", {"c": 2}),
        ({"c": "Can't take more than 2 damage from a single attack."}, "hit a c", {"c": 2}),
        ({"c": "Ignore the first damage this would take each game."}, "hit a c; hit d b; hit a c", {"b": 3, "c": 3}),
        ({"c": "Anyone who attacks it takes a point of damage right back."}, "hit a c", {"a": 1, "c": 3}),
        ({"b": "Nobody saw her coming. +1 attack."}, "hit b c", {"c": 4}),
        ({"a": "Deal 2 damage to a foe and this takes the same amount."}, "use a; choose c", {"a": 2, "c": 2}),
        (
            {"a": "Once per game, when this attacks, it may get +3 attack."},
            "hit a c; no; hit c b; hit a d; yes",
            {"b": 3, "c": 3, "d": 6},
        ),
        ({"a": "She takes 1 damage whenever an enemy attacks."}, "hit b d; hit c b", {"a": 1, "b": 3, "d": 3}),
        ({"c": "Enemies get -1 attack against it."}, "hit a c; hit c a; hit a d", {"a": 3, "c": 2, "d": 3}),
        ({"c": "Takes double damage from Elves."}, "hit b c; hit d a; hit a c", {"a": 3, "c": 9}),
        ({"a": "Lay on Hands: Deal 1 damage to each foe. +2 attack."}, "hit a c", {"c": 5}),
        ({"a": "Deal 2 damage to a foe. If it is a Beast, this takes 1 damage."}, "use a; choose c", {"a": 1, "c": 2}),
        ({"a": "Deal 2 damage to a foe. If it is a Beast, this takes 1 damage."}, "use a; choose d", {"d": 2}),
    ],
)
def test_a_text_does_what_it_says(texts, script, damage):
    scene = skirmish(**texts).play(script)
    assert (scene.view, scene.match.prompt.key) == (damage, "action")
    assert scene.resumed().match.digest() == scene.match.digest()


@pytest.mark.parametrize(
    "text",
    [
        "Both fighters take 1 damage.",
        "If this attack destroys the target, heal 2.",
        "Enemies take 1 damage whenever they attack.",
        "Adjacent enemies take 1 damage at the start of their turn.",
        "Deal 3 damage to a foe. If it is damaged by this, heal 2.",
        "Heal a friend for 2, then deal 1 damage to each other fighter.",
        "Instead deal 2 damage to a foe.",
        "-1 damage.",
        "Landfall: Deal 1 damage to a foe.",
        "Allies get +1 attack while this is next to it.",
        "Cannot attack (on rainy days).",
        "+1 attack. Walks through walls.",
        "+1 attack. He flies over everyone.",
        "He is a legend.",
        "If a foe is adjacent, deal 1 damage to it.",
    ],
)
def test_a_text_that_invites_a_wrong_reading_is_by_hand(text):
    assert LANGUAGE.read(text, "A", "fighter").by_hand


@pytest.mark.parametrize(("rider", "damage"), [("", 5), (" This doesn't stack.", 4)])
def test_a_bonus_that_is_given_twice(rider, damage):
    scene = skirmish(a=f"Give an ally +1 attack for good.{rider}").play("use a; hit c a; use a; hit c a; hit b d")
    assert scene.view["d"] == damage


def test_two_texts_that_answer_each_other_stop():
    thorns = "When this is damaged, deal 1 damage to the attacker."
    assert skirmish(a=thorns, c=thorns).play("hit a c").view == {"a": 1, "c": 4}


def test_a_limit_and_a_condition_are_refusals():
    scene = skirmish(a="Once per game: deal 1 damage to each foe.", b="If this is wounded, heal 2.")
    scene.refuses("use b", "S1", "only if this is wounded")
    scene.play("use a; hit c b").refuses("use a", "S1", "1 time in a game")
    assert scene.play("use b").view["b"] == 1


def test_a_choice_is_only_among_those_that_the_text_allows():
    scene = skirmish(a="Deal 1 damage to a fighter.", d="Can't be targeted by enemy abilities.").play("use a")
    assert scene.options == ["choose a", "choose b", "choose c"]
    scene.refuses("choose d", "S1")
    assert scene.refuses("skip", "S1").waivable


def test_the_ways_to_choose_from_keep_their_capitals():
    scene = skirmish(a="Choose one: heal an ally for 3; or deal 3 damage to target Beast.").play("use a")
    assert "Beast" in scene.match.prompt.buttons["2"]


def test_a_keyword_with_two_sentences_is_listed_once():
    text = "Moonstruck (The moon decides who suffers. The sun decides the rest.)"
    assert LANGUAGE.explain(text, "A", "fighter").by_hand == (text,)


ODD = "Hex: The moon decides who suffers 4."


def test_text_that_is_not_understood_holds_the_turn_until_done():
    scene = skirmish(a=ODD).play("use a")
    assert (scene.match.prompt.key, scene.said) == ("by-hand", [f"By hand, for A: {ODD}"])
    assert scene.match.prompt.lines_by_seat() == {1: ["done"], 2: ["hit c a", "hit c b", "hit d a", "hit d b", "use a"]}
    assert scene.play("hand damage c 4").view == {"c": 4}
    assert scene.play("undo").view == {}
    assert scene.play("set d life 19; done").said[-1] == "Turn of p2"
    assert scene.view == {"d": 1}


def test_the_next_action_passes_the_step_and_a_refused_one_does_not():
    scene = skirmish(a=ODD).play("use a")
    scene.refuses("hit a c", "S1", "Not yours")
    scene.refuses("p1: hit c b", "S1", "That is for Player 2")
    assert scene.play("p2: hit c b").view == {"b": 3}
    assert scene.resumed().match.digest() == scene.match.digest()
    assert scene.play("undo").match.prompt.key == "by-hand"


def test_a_result_is_held_and_can_be_changed():
    scene = skirmish(c="Slippery when the tide is in.").play("hit a c")
    assert (scene.view, scene.match.prompt.seat) == ({}, 2)
    assert scene.play("hand sum -2; done").view == {"c": 1}
    assert scene.play("undo; undo; set c life 10").view == {"c": 10}, "An edit is for what the result leaves."


def test_a_known_trigger_says_when_it_is_shown():
    scene = skirmish(a="When this is damaged, the moon weeps.").play("hit a c")
    assert scene.match.prompt.key == "action"
    assert scene.play("hit c a").match.prompt.key == "by-hand"


def test_damage_by_hand_takes_three_touches_with_the_cards_number_first():
    match, held = skirmish(a=ODD).play("use a").match, ()
    for label in ("Damage", "c", "4"):
        spot = next((each.spot for each in match.guide(held).shortcuts if each.label == label), label)
        assert label != "4" or [each.label for each in match.guide(held).shortcuts][:2] == ["Cancel", "4"]
        held = (gesture := match.point(held, Touch(spot))).held
    assert gesture.lines == ("hand damage c 4",)


def test_what_was_done_can_become_the_cards_effect():
    scene = skirmish(a=ODD).play("use a")
    scene.refuses("hand always", "S1", "cannot be made an effect")
    scene.play("hand damage c 4; hand always")
    assert "When used: deal 4 damage to an enemy fighter of your choice." in scene.said[1]
    assert scene.play("hit d b; use a; choose d").view == {"b": 3, "c": 4, "d": 4}


def test_a_change_to_the_sum_can_become_the_cards_effect():
    scene = skirmish(c="Thick of skin.").play("hit a c; hand sum -2; hand always; hit d b; hit a c")
    assert (scene.view, scene.match.prompt.key) == ({"b": 3, "c": 2}, "action")


def test_a_card_can_be_told_to_stop_reminding():
    scene = skirmish(c="Thick of skin.").play("hit a c; hand quiet; hit d b; hit a c")
    assert (scene.view, scene.match.prompt.key) == ({"b": 3, "c": 6}, "action")
