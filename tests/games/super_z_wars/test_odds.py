"""The odds on the screen against a count of every throw, each one played through the rules."""

from fractions import Fraction

import pytest

from tests.support.super_z_wars import City, counted, shown


def test_an_even_fight_is_won_575_times_in_1296():
    game = City("Zero", moves=1)
    assert shown(game, "attack Zero") == game.match.prompt.odds()["attack Zero"] == Fraction(575, 1296)
    assert counted(game, "attack Zero") == Fraction(575, 1296)


@pytest.mark.parametrize(
    ("line", "rules"),
    [("attack Five + Two", {}), ("attack Nine", {"nuke_stops_strength": "off"}), ("attack p2", {})],
)
def test_the_odds_with_and_without_the_nuke_are_a_count_of_all_the_dice(line, rules):
    game = City("Two Five Nine", "armor,chip,nuke,Crowd Control", moves=1, **rules).play("set tier 3; set p2 weapon 4")
    assert shown(game, line) == counted(game, line)
    assert shown(game, line, "chance_with_nuke") == counted(game, line, "nuke")


def test_the_odds_follow_declared_cards_and_the_first_roll():
    game = City("Two", "Second Wind", moves=1)
    lines = ("attack Two", "use Second Wind", "roll 1 3 5")
    assert counted(game, *lines) == Fraction(*game.play(";".join(lines)).view["fight"]["chance"]) == Fraction(15, 36)


def test_a_group_fought_one_by_one_must_be_beaten_every_time():
    game = City("Zero Two", moves=1, group_fight="one_by_one").play("set tier 2")
    second_alone = counted(game, "attack Two + Zero", "roll 6 6", "roll 1 1")
    assert shown(game, "attack Two + Zero") == counted(game, "attack Two") * second_alone
