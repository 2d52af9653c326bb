"""The rules that the fifth edition corrects, each beside what a game of the fourth still does."""

import pytest

from companion.games.zizerax.screen.details import details
from tests.support.editions import both
from tests.support.zizerax import BLANK, Battle


@both("health", 5, 6, since=5)
def test_the_damage_dealt_is_what_got_through(edition, health):
    text = "Takes 1 less damage.\nDrain: Deal 4 damage to an enemy and heal this that much."
    game = Battle("f1 Hero", "f1 Hero", text=text, edition=edition)
    assert game.play("set p1 f1 health 2; ability f1 p2 f1").health(1, "f1") == health


@pytest.mark.parametrize("period", ["turn", "round"])
@both("health", 10, 9, since=5)
def test_the_first_of_a_turn_may_come_before_the_card(edition, health, period):
    text = f"The first time a friend attacks each {period}, this takes 1 damage."
    game = (
        Battle(text=text, edition=edition, wounds_heal="off").hit("attack f1 f1").play("substitute r1; place r1 Hero")
    )
    assert game.hit("attack f2 f2").health(1, "r1") == health


@pytest.mark.parametrize(("period", "health"), [("turn", 9), ("round", 10)])
def test_a_new_turn_has_a_new_first_but_the_round_goes_on(period, health):
    game = Battle(text=f"The first time a friend attacks each {period}, this takes 1 damage.")
    game.hit("attack f1 f1").play("substitute r1; place r1 Hero; end; end")
    assert game.hit("attack f2 f2").health(1, "r1") == health


@both("is_asked", False, True, since=5)
def test_a_first_that_is_declined_is_gone(edition, is_asked):
    text = "The first time a friend attacks each turn, you may deal 1 damage to the target."
    game = Battle("r1 Hero", text=text, edition=edition).play(f"attack f1 f1; skip; {BLANK}; {BLANK}; attack f2 f2")
    assert ("choose yes" in game.options) == is_asked


@both("is_asked", False, True, since=5)
def test_so_is_a_reroll_for_the_first_attack(edition, is_asked):
    text = "The first time this is attacked each turn, you may reroll one die."
    game = Battle("", "f1 Hero", text=text, edition=edition).play("set p1 f1 attack 1").hit("attack f1 f1").play("skip")
    assert ("skip" in game.hit("attack f2 f1").options) == is_asked


@both("seat", 2, 1, since=5)
def test_z7_the_substitution_that_brings_a_card_was_the_first(edition, seat):
    game = Battle(text="Your first substitution each turn costs no action.", edition=edition).hit("attack f1 f1")
    assert game.play("substitute r1; place r1 Hero; substitute r2; place r2 Pawn").match.prompt.seat == seat


@both("health", 10, 9, since=5)
def test_z5_a_gap_is_filled_within_the_turn(edition, health):
    text = "The first time a friend enters play each turn, it takes 1 damage."
    game = Battle("", "f1 Hero", text=text, edition=edition).play("set p2 r1 defeated; end; place r1 Pawn")
    assert game.play("substitute r2; place r2 Pawn").health(2, "r2") == health


@both("health", 5, 3, since=5)
def test_z7_a_substitute_is_not_the_first_to_act(edition, health):
    game = Battle(text="Haste\n+2 attack if it is the first fighter to act this turn.", edition=edition)
    assert game.play("substitute f1; place f1 Hero").hit("attack f1 f1").health(2, "f1") == health


@both("may", False, True, since=5)
def test_health_pays_for_one_cost(edition, may):
    game = Battle("f1 Hero", text="Pay 2 health and pay 2 health: Exhaust an enemy.", edition=edition)
    assert any(line.startswith("ability f1") for line in game.play("set p1 f1 health 3").options) == may


@pytest.mark.parametrize("cost", ["Exhaust this", "Exhaust this and pay 2 health", "Pay 10 health", "Sacrifice this"])
def test_z4_a_cost_that_spends_its_fighter_is_paid(cost):
    game = Battle("f1 Hero", text=f"{cost}: Deal 3 damage to an enemy.")
    assert game.play("ability f1 p2 f1").health(2, "f1") == 7


@both("health", 10, 7, since=5)
def test_a_cost_that_is_withstood_buys_nothing(edition, health):
    text = "The first time this would be defeated, it survives with 1 health.\nDestroy this: Deal 3 damage to an enemy."
    assert Battle("f1 Hero", text=text, edition=edition).play("ability f1 p2 f1").health(2, "f1") == health


@both("more", [1, 1], [0, 1], since=5)
@pytest.mark.parametrize(
    "text",
    [
        "When this hits, deal 1 more damage.",
        "When this deals damage, it deals 1 more damage.",
        "When this deals damage, deal 1 additional damage.",
        "If it hits, deal 1 more damage.",
        "Once per turn, when this hits, deal 1 more damage.",
    ],
)
def test_more_damage_is_for_the_blow_that_sets_it_off(edition, more, text):
    assert [ours - plain for ours, plain in zip(two_blows(text, edition), two_blows("", edition), strict=True)] == more


def two_blows(text, edition):
    game, dealt = Battle("f1 Hero", "f1 Hero", text=text, edition=edition), []
    for _ in range(2):
        game.play("set p2 f1 health 10").hit("attack f1 f1")
        dealt.append(10 - game.health(2, "f1"))
        game.play("set p1 f1 exhausted no; end; end")
    return dealt


@both("line", "Always: this deals 1 more damage in attacks.", "this deals 1 more damage for good.", since=5)
def test_a_game_shows_the_reading_that_it_plays_by(edition, line):
    game = Battle("f1 Hero", text="When this hits, deal 1 more damage.", edition=edition)
    assert any(note.endswith(line) for note in details(game.match.play, "p1 f1").notes)


@both("is_offered", True, False, since=5)
def test_nor_does_it_show_a_choice_that_it_would_not_ask_about(edition, is_offered):
    game = Battle("f1 Hero", text="You may exhaust an enemy. Heal this for 2.", edition=edition)
    assert any("if you wish" in note for note in details(game.match.play, "p1 f1").notes) == is_offered
