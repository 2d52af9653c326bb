"""Z13 and Z17: a defeated fighter's passive still acts, but nothing more is done to the fighter."""

import pytest

from companion.engine.play import EDITION
from tests.support.zizerax import BLANK, Battle

LAST_BREATH = "when this is defeated: deal 11 damage to the attacker"
QUILLS = "when this is damaged: deal 10 damage to the attacker"
KILL = f"set p2 f1 health 1; attack f1 f1; {BLANK}; {BLANK}"


def fallen(game):
    return [game.seat(seat)["defeated"] for seat in (1, 2)]


def test_two_fighters_that_fell_each_other_fall_once_each():
    game = Battle("f1 Hero", "f1 Hero", text=LAST_BREATH).play(KILL)
    assert fallen(game) == [["Hero"], ["Hero"]]
    assert game.said.count("Hero is defeated") == 2


@pytest.mark.parametrize("edition", [1, 2])
def test_they_stop_in_the_earlier_editions_too(edition):
    game = Battle("f1 Hero", "f1 Hero", text=LAST_BREATH, edition=edition).play(KILL)
    assert (game.at(1, "f1"), game.at(2, "f1"), game.match.prompt.key) == (None, None, "action")


@pytest.mark.parametrize(("edition", "falls"), [(EDITION, 1), (2, 2)])
def test_a_fighter_that_is_hurt_by_last_words_cannot_hurt_back(edition, falls):
    text = f"when this is defeated: deal 1 damage to the attacker\n{QUILLS}"
    game = Battle("f1 Hero", "f1 Hero", text=text, edition=edition).play(KILL)
    assert fallen(game) == [[], ["Hero"] * falls]
    assert game.health(1, "f1") == 10 - falls


@pytest.mark.parametrize("deed", ["exhaust the attacker", "push the attacker", "give the attacker -1 attack this turn"])
def test_nor_do_anything_else_to_it(deed):
    text = f"when this is defeated: deal 1 damage to the attacker\nwhen this is damaged: {deed}"
    game = Battle("f1 Hero", "f1 Hero r1 Bow", text=text).play(KILL)
    assert game.said[-1].startswith("Hero's passive") and game.health(1, "f1") == 9
    assert (game.at(2, "f1"), game.at(2, "r1")["name"]) == (None, "Bow")
