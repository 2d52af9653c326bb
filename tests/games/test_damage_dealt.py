"""“The damage dealt” is what got through, in every game. VARZ and Zizerax have their own tests."""

from tests.support.editions import both
from tests.support.zarm import Skirmish
from tests.support.zodiak import Duel, unit


@both("wounds", 30, 20, since=5)
def test_in_zodiak(edition, wounds):
    leech = unit("Leech", more='ability "Drain: Deal 20 damage to an adjacent enemy. Heal this Unit that much."')
    rock = unit("Rock", more='ability "Takes 10 less damage."')
    game = Duel("Hero d1, Leech d5", "Hero d12, Rock d6", [leech, rock], edition=edition)
    full = game.view["field"]["d5"]["full_hp"]
    game.play(f"set d5 hp {full - 40}; ability d5 at d6")
    assert full - game.view["field"]["d5"]["hp"] == wounds


@both("life", 2, 3, since=5)
def test_in_zarm(edition, life):
    leech = 'Leech rank leader life 5 effect "Drain: Deal 2 damage to an adjacent enemy. Heal this that much."'
    rock = 'Rock rank leader life 5 effect "Takes 1 less damage."'
    game = Skirmish("Leech c3", "Rock c4", extra=[leech, rock], edition=edition)
    assert game.play("set c3 life 1; ability c3").life("Leech") == life
