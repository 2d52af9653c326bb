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


# The first time each turn

TWO_PAIRS = {"ours": "Guard d5, Guard f5", "theirs": "Guard d6, Guard f6"}


def drawn_by(game, script, seat=1):
    deck = game.seat(seat)["deck"]
    for line in script.split(";"):
        game.settle(line)
    return deck - game.seat(seat)["deck"]


@both("drawn", 0, 1, since=5)
def test_the_first_of_a_turn_may_come_before_the_card(edition, drawn):
    game = duel(edition, spell("The first time a Unit attacks each turn, draw a card.", "Continuous"), **TWO_PAIRS)
    assert drawn_by(game, "attack d5 d6; play It; attack f5 f6") == drawn
    assert drawn_by(game.play("end; end"), "attack d5 d6; attack f5 f6") == 1


@both("is_asked", False, True, since=5)
def test_a_first_that_is_declined_is_gone(edition, is_asked):
    scout = spell("The first time a Unit attacks each turn, you may draw a card.", "Continuous")
    game = duel(edition, scout, **TWO_PAIRS).settle("play It").settle("attack d5 d6; skip")
    assert ("choose yes" in game.play("attack f5 f6").options) == is_asked


@both("may", False, True, since=5)
def test_k16_an_ability_answers_only_the_first(edition, may):
    warden = unit(
        "Warden", more='level 2 ability "The first time an enemy Unit attacks each turn, cancel that attack."'
    )
    game = duel(edition, warden, ours=TWO_PAIRS["ours"], theirs="Warden d6, Guard f6").play("set d6 level 3")
    assert any("ability" in line for line in game.play("attack d5 d6").options)
    assert any("ability" in line for line in game.play("pass; attack f5 f6").options) == may


@pytest.mark.parametrize("earlier", ["", "attack d5 d6"])
@pytest.mark.parametrize("edition", [4, 5])
def test_a_trap_that_is_turned_up_for_the_second_does_nothing(edition, earlier):
    trap = spell("The first time an enemy Unit attacks each turn, draw a card.", "Trap", "turns 3")
    game = duel(edition, trap, **TWO_PAIRS).play("end; lay; end").settle(earlier)
    assert drawn_by(game.play("attack f5 f6"), "flip p2 It", seat=2) == (not earlier or edition == 4)


@both("lost", 30, 0, since=5)
def test_the_first_damage_may_come_before_the_equipment(edition, lost):
    charm = spell("Prevent the first damage dealt to this each turn.", "Equipment", "turns 3")
    zap = card('Zap type Normal level 2 effect "Deal 30 damage to your Hero."')
    game = duel(edition, charm, zap).settle("play Zap").settle("play It at d1")
    assert game.hp("d1") - game.settle("play Zap").hp("d1") == lost


@both("bonus", 0, 20, since=5)
def test_so_may_the_first_attack(edition, bonus):
    blade = spell("Its first attack each turn deals 20 more damage.", "Equipment", "turns 3")
    twin = unit("Twin", more='ability "Double strike"')
    game = duel(edition, blade, twin, ours="Twin d5").settle("attack d5 d6").settle("play It at d5")
    assert game.hp("d6") - game.settle("attack d5 d6").hp("d6") == 30 + bonus


@both("more", 10, 0, since=5)
@pytest.mark.parametrize("opening", ["When", "Once per turn, when"])
def test_more_damage_on_a_hit_is_dealt_by_that_hit(edition, more, opening):
    def hp_left(text):
        game = duel(edition, unit("Brute", more=f"ability {quote(text)}"), ours="Brute d5")
        return game.settle("attack d5 d6").view["field"]["d6"]["hp"]

    assert hp_left("") - hp_left(f"{opening} this Unit hits, it deals 10 extra damage.") == more
