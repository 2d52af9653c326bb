"""Runs every example of the manual's page on effects. The Hero has the example as its text."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.effects import Effect, Reminder, is_kind
from companion.games.zizerax.text.vocabulary import GRAMMAR
from tests.support.zizerax import BLANK, Battle

PAGE = (Path(__file__).parents[3] / "docs" / "short-phrases.md").read_text()
EFFECTS, REMINDERS = (re.findall(r"^\| `(.+?)` \| ?(.*?) \|$", part, re.M) for part in PAGE.split("## Reminders"))
DICE = f"{BLANK}; {BLANK}"
WEAK = "set p2 f1 health 1"

# Our army, their army, the script, and a sentence that it must end in or contain. A blank attack deals 5.
SCENES = {
    "+4 attack against Beast": ("f1 Hero", "f1 Hound", f"attack f1 f1; {DICE}", "10 + 0 − 9 = 1"),
    "+2 defence against ranged": ("f1 Bow", "f1 Hero", f"attack f1 f1; {DICE}", "2 (against ranged) − 5 = 7"),
    "+1 attack while in the rear": ("r1 Hero", "", f"set r1 ranged yes; attack r1 f1; {DICE}", "− 6 = 4"),
    "while wounded, +3 defence": (
        "",
        "f1 Hero",
        f"attack f1 f1; {DICE}; attack f2 f1; {DICE}",
        "5 + 0 + 3 (own bonus) − 5 = 3",
    ),
    "+2 block while beside a Beast": ("", "f1 Hero r1 Hound", f"attack f1 f1; {DICE}", "2 (block) − 5 = 7"),
    "+1 attack for each Human friend": ("f1 Hero f2 Bow", "", f"attack f1 f1; {DICE}", "− 9 = 1"),
    "+1 attack for each defeated friend": (
        "f1 Hero",
        "",
        f"set r1 defeated; set r2 defeated; attack f1 f1; {DICE}",
        "− 7 = 3",
    ),
    "+1 move": ("f1 Hero", "", "move f1 f3", "Hero moves from f1 to f3"),
    "ignores block": ("f1 Hero", "", f"set p2 f1 block 4; attack f1 f1; {DICE}", "10 + 0 − 5 = 5"),
    "Banner (passive): all friends get +1 attack and +1 defence": (
        "r1 Hero",
        "r3 Hero",
        f"attack f1 f1; {DICE}",
        "1 (Banner) − 6 = 5",
    ),
    "neighbours get +1 defence": ("", "r1 Hero", f"attack f2 f2; {DICE}; attack f1 f1; {DICE}", "1 (Hero) − 5 = 6"),
    "all foes get -1 attack": ("", "r3 Hero", f"attack f1 f1; {DICE}", "− 4 = 6"),
    "ability: attack a foe with +2, ignoring block": (
        "f1 Hero",
        "",
        f"set p2 f1 block 4; ability f1 f1; {DICE}",
        "10 + 0 − 7 = 3",
    ),
    "ability: attack all foes with -2": (
        "f1 Hero",
        "f3 Bow",
        f"ability f1; {DICE}; {DICE}; {DICE}",
        "Bow: 10 + 0 − 3 = 7",
    ),
    "Fireball (ranged ability): deal 3 damage to a foe": (
        "r1 Hero",
        "",
        "set p2 r1 block 9; ability r1 r1",
        "10 − 3 = 7",
    ),
    "ability: heal a friend 2": ("f1 Hero", "", "set r3 health 9; ability f1 r3", "Pawn heals: 9 + 1 = 10"),
    "ability: give a friend +3 defence": (
        "r1 Hero",
        "",
        f"ability r1 f1; end; attack f1 f1; {DICE}",
        "3 (Hero) − 5 = 8",
    ),
    "ability: exhaust a foe": ("f1 Hero", "f2 Bow", "ability f1 f2", "Bow is exhausted"),
    "ability: ready a friend": (
        "f1 Hero",
        "",
        f"exhaust f2; ability f1 f2; attack f2 f1; {DICE}",
        "Pawn is ready again",
    ),
    "ability: push a foe and deal 1 damage to it": (
        "f1 Hero",
        "f2 Bow",
        "ability f1 f2; set p2 r2 health 1",
        "Bow's health from 9",
    ),
    "ranged ability: pull a foe": ("f1 Hero", "r2 Bow", "ability f1 r2", "Bow moves from r2 to f2"),
    "ability: swap with a friend": ("f1 Hero r3 Bow", "", "ability f1 r3", "f1 to r3, swapping with Bow"),
    "ability: recall a defeated friend": (
        "f1 Hero r1 Bow",
        "",
        "set reserves 0; set r1 defeated; ability f1; end; end; place r1 Bow",
        "Bow returns",
    ),
    "when this attacks: +2 attack": (
        "f1 Hero",
        "",
        f"attack f1 f2; {DICE}; set f1 exhausted no; attack f1 f1; {DICE}",
        "− 7 = 3",
    ),
    "when this is attacked: give the attacker -1 attack": ("", "f1 Hero", f"attack f1 f1; {DICE}", "− 4 = 6"),
    "when this is damaged: deal 2 damage to the attacker": (
        "f1 Bow",
        "f1 Hero",
        f"attack f1 f1; {DICE}",
        "Hero hurts Bow: 10 − 2 = 8",
    ),
    "when this is defeated: exhaust a foe": (
        "f3 Bow",
        "f1 Hero",
        f"{WEAK}; attack f1 f1; {DICE}; target p1 f3",
        "Bow is exhausted",
    ),
    "when this defeats a foe: gain an action": (
        "f1 Hero",
        "",
        f"{WEAK}; attack f1 f1; {DICE}; set actions 1",
        "actions left from 3",
    ),
    "when a friend is damaged: heal it 1": ("", "r3 Hero", f"attack f1 f1; {DICE}", "Pawn heals: 5 + 1 = 6"),
    "when a friend is defeated: heal 2": (
        "",
        "r3 Hero",
        f"{WEAK}; set p2 r3 health 4; attack f1 f1; {DICE}",
        "Hero heals: 4 + 2 = 6",
    ),
    "when this enters play: deal 1 damage to all foes": (
        "",
        "f3 Bow",
        "sub r1; place r1 Hero",
        "Hero hurts Bow: 10 − 1 = 9",
    ),
    "at the start of your turn: +1 attack": ("f1 Hero", "", f"end; end; attack f1 f1; {DICE}", "− 7 = 3"),
}
# Whether the bonus still holds: at once, in the foe's turn, in our next turn, and in the next round.
DURATIONS = {
    "ability: +2 block this turn": [True, False, False, False],
    "ability: +2 block until your next turn": [True, True, False, False],
    "ability: +2 block this round": [True, True, True, False],
    "ability: +2 block for good": [True, True, True, True],
}


def test_the_page_and_the_scenes_list_the_same_examples():
    assert [example for example, _ in EFFECTS] == [*SCENES, *DURATIONS]


@pytest.mark.parametrize("text", SCENES)
def test_an_example_does_what_it_says(text):
    ours, theirs, script, sentence = SCENES[text]
    assert any(sentence in each for each in Battle(ours, theirs, text=text).play(script).said)


@pytest.mark.parametrize("text", DURATIONS)
def test_a_bonus_lasts_as_long_as_it_says(text):
    game = Battle("f1 Hero", text=text).reduce(1, "f1 f2")
    held = [
        bool(game.play(step).seat(1)["cards"]["f1"]["bonuses"]) for step in ("ability f1", "end", "end", "exhaust f2")
    ]
    assert held == DURATIONS[text]


@pytest.mark.parametrize(("text", "advice"), REMINDERS)
def test_a_reminder_gets_its_advice_and_stays_playable(text, advice):
    assert GRAMMAR.read(text) == (Reminder(text),)
    assert GRAMMAR.advice(Reminder(text)) == advice
    game = Battle("f1 Hero", text=text, edition=1).play("ability f1")
    assert (game.said[-1], game.tired(1)) == (f"By hand, for Hero: {text}", "f1")


def meaning(text):
    (effect,) = GRAMMAR.read(text)
    assert isinstance(effect, Effect), text
    return effect.trigger, effect.clauses


@pytest.mark.parametrize(
    ("standard", "others"),
    [
        (
            "+4 attack against beast",
            [
                "+4 Attack vs. beast",
                "+ 4 ATK VS BEAST.",
                "Gains +4 attack when attacking a Beast",
                "attack +4 versus Beast",
            ],
        ),
        ("-2 defence against elf", ["−2 Defense when attacked by an Elf", "–2 DEF vs Elf"]),
        (
            "when a friend is defeated: heal 2",
            ["Whenever an ally dies, heal two HP", "when another friendly fighter is killed: heal this 2"],
        ),
        (
            "ranged ability: deal 3 damage to a foe",
            ["Bolt (Ranged): 3 dmg to target enemy", "Ranged: an enemy takes three damage"],
        ),
        (
            "all friends get +1 attack and +1 defence",
            ["+1 attack and +1 defense to all allies", "Give other friends +1 attack, +1 defence"],
        ),
    ],
)
def test_common_wordings_mean_the_same(standard, others):
    for other in others:
        assert meaning(other) == meaning(standard)


def test_a_later_target_or_condition_does_not_leak_into_another_bonus():
    own, shared = meaning("+2 attack and all friends get +1 defence against Beast")[1]
    assert (own.target.id, own.conditions, shared.target.id) == ("this", (), "friends")
    limited, free = meaning("+2 attack against Beast and +1 defence")[1]
    assert (len(limited.conditions), free.conditions) == (1, ())


@pytest.mark.parametrize(
    "text",
    [
        "+2 attack against Beast on Tuesdays",
        "+2 attack against Beast or Elf",
        "+2 attack against everything but Elves",
        "once per game: +2 attack",
        "ranged friends get +1 attack",
        "Abilty: +2 attack",
        "+2 attack this turn",
        "ability: deal 2 damage to it",
        "__import__('os').system('true')",
    ],
)
def test_text_that_is_only_partly_understood_is_not_applied_in_part(text):
    assert all(isinstance(part, Reminder) for part in GRAMMAR.read(text))


def test_races_match_in_the_plural_and_by_word():
    for word, race in (("elves", "Elf"), ("beasts", "Undead Beast"), ("harpies", "Harpy"), ("ratmen", "Ratman")):
        assert is_kind(word, race)
    assert not is_kind("elf", "Shelf")
    assert not is_kind("beast", "")


_PIECES = [piece for example, _ in EFFECTS for piece in re.split(r"(?<=[:,])|(?= and | against | to )", example)]


@settings(max_examples=50)
@given(
    st.lists(st.sampled_from([*_PIECES, " and ", ";", "("]) | st.text(max_size=4), min_size=1, max_size=4).map(" ".join)
)
def test_any_text_can_be_played_through(text):
    game = Battle("f1 Hero f2 Hero", "f1 Hero", text=text)
    for part in GRAMMAR.read(text):
        assert isinstance(part, Effect) or isinstance(GRAMMAR.advice(part), str)
    for _ in range(12):
        game.play(
            next((line for line in game.options if line.startswith("ability")), game.options[0]).replace("roll", BLANK)
        )
    assert game.resumed().match.digest() == game.match.digest()
