"""Dealing for players who have no cards, and Spend for me."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from companion.cards.games import find_game
from companion.cards.library import Library, starter_cards
from companion.cards.roster import Roster
from companion.engine.cards import Catalog, Deck
from companion.engine.dealing import draw_one
from companion.engine.match import Match
from companion.engine.play import Computer
from companion.engine.pointing import Touch
from companion.engine.prompts import CardPrompt
from companion.table.table import Table
from tests.support.setting_up import lines_of, play, set_up

ZIZERAX, ZODIAK, VARZ, ZARM = map(find_game, ("zizerax", "zodiak", "varz", "zarm"))


def dealt(game, seed, cards=None, players=2, decks=None, before=()):
    chance = random.Random(seed)
    match = Match(game, game.set_up([""] * players, decks=decks), Catalog(cards or starter_cards(game)))
    for line in before:
        match.apply(line)
    while isinstance(match.prompt, CardPrompt):
        match.apply("deal", chance=chance)
    return match


def fighters(match):
    return [fighter for army in match.play.state.armies for fighter in army.fighters]


def test_a_card_is_drawn_by_its_copies_and_a_pile_that_is_used_up_still_gives_one():
    chance = random.Random(0)
    drawn = Counter(draw_one(chance, {"common": 3, "rare": 1, "gone": 0}) for _ in range(800))
    assert drawn.keys() == {"common", "rare"} and 2.4 < drawn["common"] / drawn["rare"] < 3.8
    assert draw_one(chance, {"twice over": -2, "just out": 0}) == "just out"


@pytest.mark.parametrize("seed", range(5))
def test_zizerax_stands_archers_behind_and_deals_four_armies_no_card_twice(seed):
    match = dealt(ZIZERAX, seed, players=4)
    assert len({fighter.name for fighter in fighters(match)}) == 24
    for fighter in fighters(match):
        assert match.play.cards.find(fighter.name).values["ranged"] == fighter.place.startswith("r")


def test_zizerax_keeps_to_the_copies_of_a_set_and_of_a_deck_list():
    counts = {"Hedge Knight": 7, "Cave Bear": 3, "Thorn Archer": 2}
    cards = [replace(card, copies=counts[card.name]) for card in starter_cards(ZIZERAX) if card.name in counts]
    assert Counter(fighter.name for fighter in fighters(dealt(ZIZERAX, 1, cards))) == counts
    listed = dealt(ZIZERAX, 1, decks={1: Deck("Few", {"Cave Bear": 5, "Thorn Archer": 1})}).play.state.armies[0]
    assert Counter(fighter.name for fighter in listed.fighters) == {"Cave Bear": 5, "Thorn Archer": 1}
    assert len(fighters(dealt(ZIZERAX, 1, starter_cards(ZIZERAX)[:2]))) == 12, "A tiny set still makes a game."


@pytest.mark.parametrize("seed", range(5))
def test_zodiak_stands_the_hero_between_its_guards_and_deals_no_unit_twice(seed):
    units = dealt(ZODIAK, seed).play.state.units
    classes = [units[f"{file}1"].unit_class for file in "abcdefg"]
    assert classes == ["Monk", "Paladin", "Guard", "Hero", "Guard", "Paladin", "Monk"]
    assert len({unit.name for unit in units.values()}) == 14


@pytest.mark.parametrize("seed", range(5))
def test_varz_deals_two_heroes_and_skills_of_their_colours_and_portals_that_add_up(seed):
    match, chance, cards = dealt(VARZ, seed), random.Random(seed), Catalog(starter_cards(VARZ))
    state = match.play.state
    assert {state.hero(seat).name for seat in (1, 2)} == {"Pyrra", "Marrow"}
    while len((side := state.side(1)).portals) < 8:
        next(stack for stack in state.stacks.values() if stack.seat == 1).name = ""
        match = Match(VARZ, match.play.setup, cards, match.snapshot())
        match.apply("deal", chance=chance)
        state = match.play.state
    assert sum(cards.find(name).number("shield") for name in side.portals) == 20
    for line in ("roll 6", "roll 1", "first", "keep", "keep"):
        match.apply(line)
    skill = match.apply("deal", chance=chance).line.removeprefix("skill ")
    assert cards.find(skill).text("colour") == cards.find(state.hero(1).name).text("colour")


def test_zarm_deals_guests_who_leave_nothing_in_the_roster_and_spares_its_own_characters(store):
    roster = Roster(Library(store, ZARM))
    for card in roster.characters()[1:5]:
        roster.enter(card, "raise life")
    before = roster.sheets()
    table = set_up(Table.start(store, ZARM.set_up(), roster.library.cards(), seed=4))
    units = table.session.match.play.state.units
    assert {unit.name for unit in units if unit.leads} == {"Tide Regent", "Dusk Baron"}
    assert [unit.card.text("rank") for unit in units if not unit.leads].count("Champion") == 2
    play(table, f"pity {units[1].name} 3; raise")
    assert units[1].growth.level == 1 and roster.sheets() == before


def test_zarm_a_guest_plays_as_printed_and_the_same_card_recruited_after_an_undo_is_kept(store):
    roster = Roster(Library(store, ZARM))
    roster.enter(troll := roster.find("Moss Troll"), "pity 2")
    table = play(Table.start(store, ZARM.set_up(), roster.library.cards()), "map Heron Ford; recruit Moss Troll guest")
    assert lines_of(table)[-1] == "recruit Moss Troll xp 0 guest"
    play(table, "undo; recruit Moss Troll; pity Moss Troll 2")
    assert roster.sheet(troll).standing.startswith("Level 1, 1 of 3 XP")


def test_zarm_offers_the_computer_a_roster_character_as_it_is_printed(store):
    roster = Roster(Library(store, ZARM))
    roster.enter(roster.find("Moss Troll"), "pity 2")
    for computers, offered in (({}, "recruit Moss Troll xp 2"), ({1: Computer("keen")}, "recruit Moss Troll xp 0")):
        table = Table.start(store, replace(ZARM.set_up(), computers=computers), roster.library.cards())
        table.session.submit("map Heron Ford")
        assert [line for line in table.prompt.lines() if "Moss Troll" in line] == [offered]


def test_zarm_spends_a_teams_points_at_a_touch_on_what_each_can_use_and_stands_archers_behind(store):
    table = Table.start(store, ZARM.set_up(), starter_cards(ZARM))
    play(table, "map Heron Ford; recruit Crag Archer; recruit Tide Regent; recruit Clay Warden")
    assert [each.label for each in table.guide().shortcuts] == ["Spend for me"]
    table.point(Touch("spend all"))
    archer, regent, warden = table.session.match.play.state.units
    assert [len(unit.growth.raised) for unit in (archer, regent, warden)] == [3, 4, 1]
    assert not {"range"} & {*regent.growth.raised, *warden.growth.raised}
    assert "special" not in archer.growth.raised and len(set(regent.growth.raised)) > 1
    table.point(Touch("place all"))
    assert [line.split()[1][0] for line in lines_of(table, "place")] == ["a", "b", "b"]
    assert "No card has a point" in table.submit("raise")[0].refusal.message
