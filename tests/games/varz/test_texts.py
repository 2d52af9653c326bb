"""Card text does what it says, or is a reminder."""

import re
from pathlib import Path

import pytest

from companion.engine.errors import Unreadable
from companion.games.varz import GAME
from companion.games.varz.text.conditions import Condition, read_condition
from companion.games.varz.text.keywords import read_keywords
from companion.games.varz.text.reading import understand
from tests.support.varz import Duel, card, spil

MANUAL = (Path(__file__).parents[3] / "docs" / "games" / "varz.md").read_text()


def cast(text, *choices):
    """With Cinder 2 and Kestrel 2 against Otter 2 and Heron 4."""
    game = Duel("c4 Cinder, b2 Kestrel", "d4 Otter, e6 Heron", card("Test", kind="Command", effect=text))
    return game.play("cast Test;" + "".join(f"choose {each};" for each in choices) + "pass")


def powers(game):
    return [game.unit(cell) and game.power(cell) for cell in ("c4", "b2", "d4", "e6")]


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        ("Deal 1 damage to all enemy Spils.", [], [2, 2, 1, 3]),
        ("Deal 1 damage to each Spil", [], [1, 1, 1, 3]),
        ("Your Spils get +1 Power this turn", [], [3, 3, 2, 4]),
        ("Your Bird Spils get +2 Power until end of turn", [], [2, 4, 2, 4]),
        ("All Blue Spils get -1 Power for good", [], [2, 2, 1, 3]),
        ("Target enemy Spil gets -2 Power this turn", ["d4"], [2, 2, None, 4]),
        ("Destroy an enemy Spil with 2 or less Power", ["d4"], [2, 2, None, 4]),
        ("Drop one of your Spils, then deal 3 damage to an enemy Spil", ["c4", "e6"], [None, 2, 2, 1]),
        ("Deal 1 damage to a Spil. Deal 1 damage to a Spil.", ["e6", "c4"], [1, 2, 2, 3]),
        ("Sync an enemy Spil and deal 1 damage to it", ["e6"], [2, 2, 2, 3]),
        ("Return all Spils to their owners' hands", [], [None] * 4),
    ],
)
def test_a_spell_does_what_it_says(text, choices, expected):
    assert powers(cast(text, *choices)) == expected


def test_a_choice_is_held_to_its_words():
    game = Duel("c4 Cinder", "d4 Otter, e6 Heron", card("Test", kind="Slash", effect="Banish an enemy Beast"))
    assert game.play("cast Test").options == ["choose d4"]
    game.refuses("choose e6", "V11", "needs an enemy Beast Spil, and Heron is not that")


def test_durations():
    game = cast("Give one of your Spils +1 Power and Taunt until your next turn", "c4")
    assert game.end().unit("c4")["keywords"] == ["Taunt"] and game.power("c4") == 3
    assert game.end().unit("c4")["keywords"] == [] and game.power("c4") == 2


def test_healing_stops_at_full_and_gaining_does_not():
    assert cast("Heal your Hero 3").life(1) == 12
    assert cast("Gain 3 Life").life(1) == 15


def test_a_standing_bonus_follows_its_bearer_and_can_leave_a_spil_with_nothing():
    game = Duel("c4 Herald, b4 Cinder, b2 Cinder", "d4 Otter").play("set b4 power 1")
    assert [game.power(cell) for cell in ("c4", "b2", "d4")] == [3, 2, 2]
    assert game.play("shift c4 c5").unit("b4") is None


def test_triggers_ask_their_owner_in_either_turn():
    game = Duel("c4 Jackal", "d4 Mine", spil("Mine", 1, effect="Dropped: deal 1 damage to an adjacent enemy Spil"))
    assert game.play("attack c4 d4; pass").asked == (2, "choose")
    assert game.play("choose c4").power("c4") == 1


def test_an_attack_trigger_comes_before_the_window():
    game = Duel("c6 Bull", "", spil("Bull", effect="When this Spil attacks, it gets +2 Power this turn"))
    assert {"from": "c6", "to": "c7", "unblocked": ["Marrow 13 − 4 = 9"]} in game.view["attacks"]
    assert game.point("c6").guide.marks["c7"] == "−4"
    assert game.play("attack c6 c7; pass").life(2) == 9


def test_what_an_attack_drops_can_strike_back_at_the_attacker():
    mine = spil("Mine", 1, effect="Dropped - Deal 1 damage to the attacking Spil.")
    game = Duel("c4 Jackal", "d4 Mine, e6 Mine", mine).play("attack c4 d4; pass; choose c4")
    assert game.power("c4") == 1
    assert game.play("set e6 abyss").asked == (1, "main")


@pytest.mark.parametrize("columns", [["effect"], ["v_effect"], ["effect", "v_effect"]])
def test_a_v_sync_effect_happens_once_whichever_face_prints_it(columns):
    game = Duel("", "", card("Sage", kind="Hero", life=9, **dict.fromkeys(columns, "V-Sync: draw a card")))
    assert game.play("set c1 card Sage; vsync").side(1)["hand"] == 7


def test_an_ability_that_does_not_sync_can_be_used_before_attacking():
    game = Duel("c6 Seer", "", spil("Seer", effect="Insight (once per turn): draw a card"))
    assert game.play("use c6; attack c6 c7").side(1)["hand"] == 8


def test_a_heros_ability_is_used_once_a_turn():
    game = Duel("", "d4 Otter", turn=2).play("set c7 vsync yes; use c7; choose d4")
    assert game.unit("d4")["keywords"] == ["Flash", "Flying"]
    game.refuses("use c7", "V11", "has been used")


def test_banishing_from_the_enemys_abyss():
    game = Duel("", "", card("Test", kind="Command", effect="Banish a Slash from your opponent's Abyss"))
    assert game.play("set p2 to abyss Otter; set p2 to abyss Hush; cast Test").options == ['choose "Hush"']
    assert game.play("choose Hush; pass").side(2)["banish"] == ["Hush"]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("Slash", "Deal 2 damage to a random enemy Spil"),
        ("Slash", "Deal 2 damage to a Flying Spil"),
        ("Slash", "Deal 2 damage to a Synced Spil"),
        ("Slash", "Deal 2 damage to a wounded enemy"),
        ("Slash", "Deal 2 damage to an enemy Spil unless it has Taunt"),
        ("Slash", "Deal 2 damage to an enemy Spil. If it drops, draw a card."),
        ("Slash", "Deal 2 damage to an enemy"),
        ("Slash", "Give a Spil +2 Power"),
        ("Slash", "+2 Power this turn"),
        ("Slash", "Draw a card or gain 2 Life"),
        ("Slash", "Drop the enemy Hero"),
        ("Slash", "When this Spil attacks, draw a card"),
        ("Command", "Cancel a Spell"),
        ("Command", "Summon a Spil from your Abyss and give it Taunt for good"),
        ("Command", "Draw a card this turn"),
        ("Spil", "Draw a card"),
        ("Spil", "Dropped: you may draw a card"),
        ("Spil", "Dropped: return this Spil to its owner's hand"),
        ("Spil", "Flying\nOnly while you are at level 5"),
        ("Spil", "Teleport"),
        ("Spil", "Power 3"),
        ("Spil", "When this Spil attacks, deal 1 damage to an enemy Spil and Sync it"),
        ("Spil", "Your Spils have Flash"),
        ("Spil", "This Hero can attack"),
        ("Skill", "Your Spils get +1 Power"),
        ("Spil", "Pay 2 VAZ (once per turn): draw a card"),
        ("Spil", "Discard a card (Sync): deal 3 damage to an enemy Spil"),
        ("Spil", "Level 5 (passive): +2 Power"),
        ("Spil", "When this Spil attacks, deal 1 damage to that Spil"),
        ("Spil", "When this Spil attacks, Sync it"),
        ("Spil", "Sync: deal 1 damage to the attacking Spil"),
        ("Command", "Deal 3 damage to the attacking Spil"),
        ("Command", "Give a Spil Teleport +1 this turn"),
        ("Command", "Drop an enemy Spil and banish it"),
        ("Command", "Sync one of your Spils and give your other Spils +1 Power this turn"),
        ("Command", "Drop one of your Spils. Summon a Spil from your Abyss."),
        ("Command", "Return a Spil from your Abyss to your hand and summon a Spil from your Abyss"),
    ],
)
def test_what_is_unclear_is_a_reminder_and_nothing_else(kind, text):
    understood = understand(text, kind)
    assert understood.reminder and not (understood.standing or understood.on_cast or understood.automatic)
    assert not (understood.ability and understood.ability.clauses)


def test_a_reminder_is_told_when_it_matters_and_applied_by_hand():
    game = cast("Swap the Power of two Spils")
    assert game.said[-1] == "By hand, for Test: Swap the Power of two Spils" and powers(game) == [2, 2, 2, 4]
    assert powers(game.play("set c4 power 4; set e6 power 2")) == [4, 2, 2, 2]
    game = Duel("", "", card("Omen", kind="Skill", colour="Red", effect="Look at the top card"))
    assert game.play("set p1 skill 1 Omen; use Omen").said[-2:] == [
        "Omen Syncs",
        "By hand, for Omen: Look at the top card",
    ]


def test_keywords_costs_and_conditions_are_read_as_people_write_them():
    assert read_keywords("flying; TAUNT Teleport(3), Haste, Teleport") == (
        {"flying": 1, "taunt": 1, "teleport": 3},
        ["Haste", "Teleport"],
    )
    assert [spil("A", cost=each).text("cost") for each in ("3", "red, red, 1", "2 blue + 1 any", "0")] == [
        "3", "2 Red + 1", "2 Blue + 1", "0",
    ]  # fmt: skip
    with pytest.raises(Unreadable, match="Cost “1RR” is not a cost such as"):
        spil("A", cost="1RR")
    assert read_condition("Level 5 and 8 or less Life") == Condition(level=5, life=8)
    assert read_condition("Level 5 or 8 or less Life") is None


def test_every_example_in_the_manual_is_understood():
    examples = re.findall(r"^\| (Spil|Hero|Slash|Command|Portal|Skill) \| `(.+?)` \|", MANUAL, re.MULTILINE)
    assert len(examples) > 15
    for kind, text in examples:
        assert GAME.schema.explain(card("A", kind=kind, effect=text)).is_understood, text
