"""The rules that the fifth edition corrects, each beside what a game of the fourth still does."""

from tests.support.editions import both
from tests.support.zizerax import Battle


@both("health", 5, 6, since=5)
def test_the_damage_dealt_is_what_got_through(edition, health):
    text = "Takes 1 less damage.\nDrain: Deal 4 damage to an enemy and heal this that much."
    game = Battle("f1 Hero", "f1 Hero", text=text, edition=edition)
    assert game.play("set p1 f1 health 2; ability f1 p2 f1").health(1, "f1") == health
