"""The roster's checkpoint must always give what the journals do."""

import random
from contextlib import closing

import pytest
from msgspec.structs import replace

from companion.cards.carrying import RECENT
from companion.cards.library import Library
from companion.cards.roster import Roster, with_roster
from companion.games.zarm import GAME
from companion.store import Store, backups
from companion.table.table import Table
from tests.support.setting_up import play

KING = GAME.schema.card("King", {"rank": "Leader"})
PAWN = GAME.schema.card("Pawn", {})


def roster_in(store):
    store.database.run("PRAGMA synchronous=OFF")
    store.cards.save(GAME.id, [KING, PAWN])
    return Roster(Library(store, GAME))


def one_game(roster, name="Pawn", xp=1):
    table = Table.start(roster.library.store, GAME.set_up(), roster.library.own())
    for line in ("map Heron Ford", f"recruit {name}", f"pity {name} {xp}", "recruit King", "ready", "raise"):
        table.submit(line)
    return table


def carried(roster):
    return with_roster(roster.library.store, GAME.set_up(), ()).carried


def from_journals(roster):
    deeds = roster.deeds()
    known = [card for card in roster.characters() if card.key in deeds]
    return {card.key: roster.campaign.carried(card, deeds[card.key]) for card in known}


@pytest.fixture
def roster(store):
    roster = roster_in(store)
    for _ in range(3 * RECENT):
        one_game(roster)
    assert carried(roster)["pawn"].startswith(f"xp {3 * RECENT} ")
    return roster


def test_old_games_are_not_read_again_after_a_rename_or_when_the_last_is_undone_or_deleted(roster, store, monkeypatch):
    read, deeds = [], store.rosters.deeds
    monkeypatch.setattr(store.rosters, "deeds", lambda *values, **span: read.append(span) or deeds(*values, **span))
    roster.library.save(replace(PAWN, name="Pip"), was="Pawn")
    for _ in range(2 * RECENT):
        table = play(one_game(roster, "Pip"), "undo")
    store.games.delete(table.id)
    carried(roster)
    assert min(span["after"] for span in read) >= RECENT and read[-1]["after"] >= table.id - 2 * RECENT


def test_an_old_game_is_followed_through_one_input_after_another(roster, store):
    table = Table(store, store.games.find(2))
    for line, xp in (("pity Pawn 5", 5), ("undo", 0), ("redo", 5)):
        play(table, line)
        assert carried(roster)["pawn"].startswith(f"xp {3 * RECENT + xp} ")


def test_a_checkpoint_that_is_damaged_is_made_again(roster, store):
    right = carried(roster)
    store.database.run("""UPDATE profiles SET profile = replace(profile, '"amount":', '"amount":1')""")
    assert carried(roster) == right == from_journals(roster)


def test_a_restore_brings_back_the_roster_of_its_day(tmp_path):
    with closing(Store(tmp_path)) as store:
        roster = roster_in(store)
        for number in range(4 * RECENT):
            one_game(roster)
            if number == 2 * RECENT + 2:
                backups.back_up(store.database, backup := tmp_path / "then.tableside")
                then = from_journals(roster)
    backups.restore(tmp_path, backup)
    with closing(Store(tmp_path)) as store:
        assert carried(roster_in(store)) == then


@pytest.mark.parametrize("seed", range(2))
def test_it_agrees_with_the_journals_whatever_is_done_to_the_campaign(roster, store, seed):
    chance, library, pawn = random.Random(seed), roster.library, PAWN
    for step in range(70):
        old = chance.choice(store.games.listing())
        match chance.choice(["play"] * 4 + ["undo", "delete", "enter", "rename", "promote", "remake"]):
            case "play":
                one_game(roster, pawn.name, chance.randint(1, 3))
            case "undo":
                table = Table(store, old)
                for _ in range(chance.randint(1, 5)):
                    table.submit("undo")
            case "delete":
                store.games.delete(old.id)
            case "enter" if pawn.text("rank") != "Leader":
                roster.enter(pawn, "pity 3", chance.choice(["spend", "raise life", "xp 7", "owner Ann"]))
            case "rename":
                library.save(renamed := replace(pawn, name=f"Pawn{step}"), was=pawn.name)
                pawn = renamed
            case "promote":
                rank = chance.choice(["Leader", "Champion", "Unit"])
                library.save(pawn := GAME.schema.card(pawn.name, {"rank": rank}), was=pawn.name)
            case "remake":
                library.delete(pawn.name)
                assert carried(roster) == from_journals(roster)
                library.save(pawn)
        assert carried(roster) == from_journals(roster), step
