import pytest

from companion.cards.library import starter_cards
from companion.engine.notation import quote, split
from companion.games.super_z_wars import GAME
from companion.games.super_z_wars.text.vocabulary import GRAMMAR
from tests.support.super_z_wars import City


@pytest.mark.parametrize(
    ("text", "script", "dice", "bonus"),
    [
        ("+2", "attack Two", 2, 2),
        ("+1 defence", "attack Two", 2, 0),
        ("+2 attack against Zombies", "attack Two", 2, 2),
        ("+2 attack against Zombies", "attack p2", 2, 0),
        ("-1 vs. players", "attack p2", 2, -1),
        ("+1 die", "attack Two", 3, 0),
        ("-5 dice", "attack Two", 1, 0),
        ("+50 dice", "attack Two", 12, 0),
        ("before the dice: +3 and roll 1 more die", "attack Two", 2, 0),
        ("before the dice: +3 and roll 1 more die", "attack Two; use Gadget", 3, 3),
    ],
)
def test_a_cards_text_changes_its_holders_roll(text, script, dice, bonus):
    game = City("Two", "Gadget", extra=[f"Gadget kind power effect {quote(text)}"]).play(script)
    assert (game.match.prompt.pool.size, game.totals[0]) == (dice, bonus)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("the target rolls 1 die with no modifiers", "has to be declared"),
        ("discard: attack again after a defeat", "held"),
    ],
)
def test_text_with_the_wrong_timing_is_explained(text, advice):
    assert advice in GRAMMAR.advice(*GRAMMAR.read(text))


@pytest.mark.parametrize("text", ["+2", "+2 attack", "+2 defence"])
def test_a_zombies_bonus_counts_whatever_its_roll_is_called(text):
    game = City("Imp", extra=[f"Imp strength 1 effect {quote(text)}"]).play("attack Imp")
    assert game.totals[1] == 3


def test_text_that_a_zombie_cannot_use_is_a_reminder_in_the_first_edition():
    game = City(extra=['Imp strength 1 effect "before the dice: +3"'], edition=1).play("wild; zombie Imp")
    assert game.said[-1] == "By hand, for Imp: before the dice: +3"


@pytest.mark.parametrize(
    ("words", "remark"),
    [
        ('Plate kind armor effect "+2 attack"', "on top of its own +1"),
        ("Laser", "a Zombie of strength 0"),
    ],
)
def test_a_card_that_may_not_do_what_its_owner_expects_is_remarked_on(words, remark):
    (only,) = GAME.schema.remarks(GAME.schema.read(split(words)))
    assert remark in only


def test_the_starter_set_needs_no_remark():
    assert [remark for card in starter_cards(GAME) for remark in GAME.schema.remarks(card)] == []
