import pytest

from companion.engine.notation import quote
from companion.games.super_z_wars.vocabulary import GRAMMAR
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
