"""The rules that the fifth edition corrects, each beside what a game of the fourth still does."""

import pytest

from companion.engine.notation import quote
from tests.support.editions import both
from tests.support.zodiak import Duel, card, unit


def spell(text, kind="Normal", more=""):
    return card(f"It type {kind} level 2 effect {quote(text)} {more}")


def duel(edition, *cards, ours="Guard d5", theirs="Guard d6"):
    """The Heroes have the level for any card."""
    game = Duel(f"Hero d1, {ours}", f"Hero d12, {theirs}", cards, edition=edition)
    return game.play("set d1 level 3; set d12 level 3")


# Costs


@both("may", False, True, since=5)
@pytest.mark.parametrize(
    ("column", "cost", "edit"),
    [
        ("", "Discard 1 card and discard 1 card", "set p1 hand 2"),
        ("", "Pay 20 HP and pay 20 HP", "set d1 hp 30"),
        ("", "Tribute 1 Unit and tribute 1 Guard", ""),
        ("Pay 20 HP", "Pay 20 HP", "set d1 hp 30"),
        ("Tribute 1 Unit", "Tribute 1 Guard", ""),
        ("Discard 1 card at random", "Discard 1 card", "set p1 hand 2"),
    ],
)
def test_k24_nothing_pays_for_two_costs(edition, may, column, cost, edit):
    game = duel(edition, spell(f"{cost}: Draw 2 cards.", more=f"cost {quote(column)}" if column else "")).play(edit)
    assert any(line.startswith("play It") for line in game.options) == may


def test_k24_a_pick_leaves_enough_for_the_other_costs():
    game = duel(5, spell("Tribute 1 Unit and tribute 1 Guard: Draw 2 cards."), ours="Guard d5, Monk c5")
    hand = game.seat()["hand"]
    assert (game.settle("play It").seat()["hand"], game.at("d5"), game.at("c5")) == (hand + 1, None, None)


@both("drawn", 0, 2, since=5)
def test_k24_a_cost_that_is_withstood_buys_nothing(edition, drawn):
    rock = unit("Rock", more='ability "Cannot be destroyed by effects."')
    game = duel(edition, spell("Destroy a Guard you control: Draw 2 cards."), rock, ours="Rock d5")
    hand = game.seat()["hand"]
    assert game.settle("play It").seat()["hand"] == hand - 1 + drawn


def test_k24_a_cost_that_is_waived_buys_the_effect():
    game = duel(5, spell("Discard 2 cards at random: Draw 3 cards.")).play("set p1 hand 2")
    game.refuses("play It", "K24")
    assert game.settle("allow").seat()["hand"] == 4
