"""The rules that the fourth edition corrects, each beside what a game of the third still does."""

import pytest

from tests.support.super_z_wars import WIN, City, written


@pytest.mark.parametrize(("edition", "winners"), [(4, (1,)), (3, None)])
def test_s17_the_winning_token_ends_a_run(edition, winners):
    rules = {"group_fight": "one_by_one", "tokens_to_win": "1", "edition": edition}
    plain = City("Two Two", "Skyline Guardian", **rules).play(f"attack Two + Two; {WIN}")
    worded = written("If you lose, discard a token.", "zombie", "Five", "Skyline Guardian", **rules)
    assert plain.winners == worded.play(f"attack Five + Odd; {WIN}").winners == winners


@pytest.mark.parametrize(("edition", "total"), [(4, 5), (3, 10)])
def test_s11_a_nuke_that_leaves_strength_leaves_it_as_cards_have_made_it(edition, total):
    text, gains = "Halve the Super Zombie's strength.", "nuke,Skyline Guardian"
    game = written(text, horde="Nine", gains=gains, nuke_stops_strength="off", edition=edition)
    assert game.play("attack Nine; use Odd; use nuke; roll 4 4; roll 1").totals == (8, total)


@pytest.mark.parametrize(("edition", "told"), [(4, "Player 1 loses to Odd, 7 to 8"), (3, "Player 1 ties with Odd")])
def test_s13_a_defeat_that_a_card_decides_is_no_tie(edition, told):
    game = written("You must beat this by 3 or more.", "zombie", edition=edition)
    assert told in " ".join(game.play("attack Odd; roll 3 4; roll 1 1").said)


def test_s7_a_card_is_named_before_anyone_is_asked_to_cancel_it():
    game = written("Cancel another player's Power Card.", gains="nuke").play("set p1 Odd 0; set p2 Odd 1; attack Two")
    assert game.play("use nuke").said == ["Player 1 uses The Nuke on Two"] and "choose yes" in game.options
