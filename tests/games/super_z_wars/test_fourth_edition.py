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


@pytest.mark.parametrize(("edition", "first"), [(4, 6), (3, 8)])
def test_a_bonus_for_the_next_attack_is_not_for_this_one_too(edition, first):
    game = written("Whenever you roll doubles, you get +2 on your next attack.", "trait", "Two Two", edition=edition)
    assert game.play("attack Two; roll 3 3; roll 1 1").totals[0] == first
    assert game.play("attack Two; roll 3 4; roll 1 1").totals[0] == 9


@pytest.mark.parametrize(("edition", "tokens"), [(4, 0), (3, 1)])
def test_if_you_do_asks_for_every_discard(edition, tokens):
    game = written("Discard 2 Upgrades. If you do, gain a token.", gains="armor", edition=edition)
    assert game.play("use Odd").seat()["tokens"] == tokens


@pytest.mark.parametrize(("edition", "may"), [(4, False), (3, True)])
def test_an_upgrade_that_cannot_be_discarded_pays_no_cost(edition, may):
    miser = 'Miser kind trait effect "Discard an Upgrade: Gain a token."'
    game = written("Can't be discarded.", "armor", gains="Miser", more=[miser], edition=edition)
    assert ("use Miser" in game.options) == may


@pytest.mark.parametrize(("edition", "may"), [(4, False), (3, True)])
def test_s7_a_zombie_that_forbids_power_cards_cannot_join_once_one_is_used(edition, may):
    game = written("Power Cards can't be used against this.", "zombie", gains="nuke", edition=edition)
    assert "join Odd" in game.play("set p1 tier 3; attack Two").options
    assert ("join Odd" in game.play("use nuke").options) == may
