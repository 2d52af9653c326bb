from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from companion.engine.match import Match
from tests.support.zizerax import Battle

ROLLS = Counter(tuple(sorted(faces)) for faces in product("+-0", repeat=4))


def counted(game, line):
    """Plays the line out for every pair of rolls, through the rules themselves."""
    wins = 0
    for ours, theirs in product(ROLLS, repeat=2):
        match = Match(game.game, game.setup, game.cards, game.match.snapshot())
        for each in (line, "roll " + " ".join(ours), "roll " + " ".join(theirs)):
            match.apply(each)
        wins += ROLLS[ours] * ROLLS[theirs] * bool(match.view()["seats"][1]["defeated"])
    return Fraction(wins, 81 * 81)


@pytest.mark.parametrize(
    ("text", "line", "rules"),
    [
        ("", "attack f1 f1", {}),
        ("", "attack f1 f1", {"tie_defeats": "on"}),
        ("", "attack f1 f1", {"defence_dice": "net"}),
        ("+2 attack against Humans; +1 defence against exhausted", "attack f1 f1", {}),
        ("when this attacks: deal 2 damage; when this is attacked: +1 block", "attack f1 f1", {}),
        ("ability: attack a foe with +2, ignoring block", "ability f1 f1", {}),
    ],
)
def test_the_odds_agree_with_playing_out_every_roll(text, line, rules):
    game = Battle("f1 Hero", "f1 Hero", text=text, **rules).play("set p2 f1 health 4; set p2 f1 block 1")
    before = game.match.digest()
    chance = game.match.prompt.odds()[line]
    assert game.match.digest() == before
    assert 0 < chance < 1
    assert chance == counted(game, line)


def test_the_odds_follow_the_first_roll():
    game = Battle().play("set p2 f1 health 6; attack f1 f1; roll + + 0 0")
    assert Fraction(*game.view["clash"]["chance"]) == Fraction(2, 3) ** 4


def test_damage_without_dice_is_certain_either_way():
    odds = Battle("f1 Hero", text="ability: deal 4 damage").play("set p2 f1 health 3").match.prompt.odds()
    assert (odds["ability f1 f1"], odds["ability f1 f2"]) == (1, 0)
