"""The roster follows from the stored games, through the real store and the real command."""

import json
import random
from contextlib import closing

import pytest
from msgspec.structs import replace
from PIL import Image
from pypdf import PdfReader

from companion.cards.library import Library
from companion.cards.roster import Roster
from companion.engine.errors import Problem
from companion.games.zarm import GAME
from companion.reports.log import build_log
from companion.store import Store
from companion.table.table import Table
from tests.support.command import Conversation, objects, run
from tests.support.zarm import CARDS, KILL

POINTS = "raise life;" * 4
FIRST_SET_UP = (
    f"map Heron Ford; recruit King; recruit Pawn; ready; {POINTS} raise range; place; place;"
    f"recruit Queen; recruit Bones; ready; {POINTS} raise range; place; place; place"
)
SET_UP = FIRST_SET_UP.replace(POINTS, "").replace("raise range;", "")
FIGHT = "set Pawn at c6; set Bones 1 at d6; set Bones 2 at c7"
KILL_ONE, KILL_TWO = (f"set turn p1; attack c6 {cell}; {KILL}; decline" for cell in ("d6", "c7"))


@pytest.fixture
def roster(store):
    store.cards.save(GAME.id, CARDS)
    return Roster(Library(store, GAME))


def play(table, script):
    for line in filter(str.strip, script.split(";")):
        assert (refusal := table.submit(line)[0].refusal) is None, (line, refusal)
    return table


def start(roster, script, **rules):
    return play(Table.start(roster.library.store, GAME.set_up([], rules), roster.library.cards()), script)


def sheet(roster, name="Pawn"):
    return roster.sheet(roster.find(name))


def stat(roster, label, name="Pawn"):
    return next(trait.value for trait in sheet(roster, name).traits if trait.label == label)


def in_game(table, name="Pawn"):
    return next(card for seat in table.view()["seats"] for card in seat["cards"] if card["name"] == name)


def test_m6_xp_and_levels_carry_over_and_follow_undo_redo_and_correction(roster):
    first = start(roster, f"{FIRST_SET_UP}; {FIGHT}; {KILL_ONE}")
    assert sheet(roster).standing == "Level 0, 1 of 3 XP"
    for script, xp in (
        ("undo; undo", 0),
        ("redo", 1),
        ("undo; roll 11", 1),
        (f"decline; {KILL_TWO}", 2),
        ("set Pawn xp 1", 1),
    ):
        play(first, script)
        assert sheet(roster).progress == (xp, 3)
    play(first, "pity Pawn 3; raise attack; set Pawn defense 9")
    second = in_game(start(roster, SET_UP))
    assert (second["level"], second["xp"], second["points"]) == (1, 1, 0)
    assert second["stats"] == {"life": 1, "defense": 1, "attack": 2, "special": 1, "range": 2, "movement": 2}


def test_m6_with_the_campaign_off_nothing_goes_in_or_out(roster):
    roster.enter(roster.find("Pawn"), "pity 2")
    table = start(roster, f"{FIRST_SET_UP}; {FIGHT}; {KILL_ONE}", campaign="off")
    assert in_game(table)["xp"] == 1
    assert sheet(roster).standing == "Level 0, 2 of 3 XP; 1 point to spend"


def test_changing_or_deleting_an_earlier_game_voids_what_rested_on_it_and_leaves_later_games_alone(roster, store):
    first = start(roster, f"{FIRST_SET_UP}; {FIGHT}; {KILL_ONE}; {KILL_TWO}")
    second = start(roster, f"{SET_UP}; {FIGHT}; {KILL_ONE.replace('decline', 'raise attack; decline')}")
    before = second.view()
    play(first, "undo; undo")
    assert (sheet(roster).standing, stat(roster, "Attack")) == ("Level 0, 2 of 3 XP", 1)
    assert "Game 2: Void: +1 Attack, as there is no point to pay for it" in map(str, sheet(roster).history)
    play(first, "redo")
    assert (sheet(roster).standing, stat(roster, "Attack"), sheet(roster).notes) == ("Level 1, 0 of 3 XP", 2, ())
    store.games.delete(first.id)
    assert sheet(roster).progress == (1, 3)
    assert sheet(roster, "King").points == 4
    resumed = Table(store, store.games.find(second.id))
    assert resumed.view() == before and resumed.session.rewound is None


def test_games_that_overlap_count_each_kill_once_and_the_devil_takes_only_what_he_saw(roster):
    first = start(roster, f"{FIRST_SET_UP}; {FIGHT}; {KILL_ONE}")
    second = start(roster, f"{SET_UP}; {FIGHT}; set c6 life 0; roll 20")
    assert sheet(roster).progress == (0, 3)
    play(first, KILL_TWO)
    assert sheet(roster).progress == (1, 3)
    play(second, "undo")
    assert sheet(roster).progress == (2, 3)


def test_a_character_is_made_and_its_points_are_spent_before_its_first_game(roster):
    ada = roster.create("Ada", roster.find("Hero"))
    with pytest.raises(Problem, match="no point left"):
        roster.enter(ada, *["raise life"] * 4)
    assert sheet(roster, "Ada").points == 3, "All of the lines, or none."
    roster.enter(ada, "raise life", "raise life", "raise range", "lower life", "raise movement")
    table = start(roster, "map Heron Ford; recruit Ada")
    assert in_game(table, "Ada")["stats"] == {
        "life": 4,
        "defense": 1,
        "attack": 3,
        "special": 1,
        "range": 2,
        "movement": 3,
    }
    for line, message in (
        ("lower attack", "no point into Attack"),
        ("dance", "is not a change"),
        ("xp -1", "0 to 999"),
    ):
        with pytest.raises(Problem, match=message):
            roster.enter(ada, line)
    with pytest.raises(Problem, match="already a card called Moss Troll"):
        roster.create("moss troll", ada)
    roster.enter(ada, "reset")
    assert sheet(roster, "Ada").points == 3


def test_a_past_follows_a_rename_even_from_a_game_that_goes_on(roster):
    table = start(roster, f"{FIRST_SET_UP}; {FIGHT}; {KILL_ONE}")
    pawn = roster.find("Pawn")
    roster.library.save(replace(pawn, name="Pip"), was="Pawn")
    roster.add(pawn)
    play(table, KILL_TWO)
    assert (sheet(roster, "Pip").progress, sheet(roster).history) == ((2, 3), ())


def test_a_rename_destroys_no_past(roster):
    library = roster.library
    for name in ("Pawn", "Bones", "Moss Troll"):
        roster.enter(roster.find(name), "xp 2")
    library.delete("Pawn")
    for was, name in (("Bones", "Pawn"), ("Ogre", "Moss Troll")):
        with pytest.raises(Problem, match="has a past of its own"):
            library.save(replace(roster.find(was), name=name), was=was)
    library.save(replace(roster.find("Ogre"), name="Pawn"), was="Ogre")
    assert [sheet(roster, name).progress for name in ("Pawn", "Bones", "Moss Troll")] == [(2, 3)] * 3


def test_a_games_moves_replay_without_its_roster(roster, tmp_path):
    start(roster, f"{FIRST_SET_UP}; pity Pawn 4; raise attack")
    table = start(roster, f"{SET_UP}; {FIGHT}; {KILL_ONE}")
    moves = build_log(table.store, table.store.games.find(table.id)).moves
    with closing(Store(tmp_path / "elsewhere")) as other:
        assert play(Table.start(other, GAME.set_up(), CARDS), ";".join(moves)).view() == table.view()


@pytest.mark.parametrize("seed", range(3))
def test_the_roster_agrees_with_the_game_through_random_play_with_undo(store, seed):
    roster, chance, xp = Roster(Library(store, GAME)), random.Random(seed), 0
    store.database.run("PRAGMA synchronous=OFF")
    for _ in range(3):
        table = start(roster, "")
        while table.prompt:
            back = table.seq and chance.random() < 0.15
            table.submit(chance.choice(["undo", "undo", "redo"]) if back else str(table.prompt.sample(chance)))
        for unit in table.session.match.play.state.units:
            assert roster.campaign.carried(unit.card, roster.deeds()[unit.card.key]) == str(unit.growth)
            xp += unit.growth.xp
    assert xp


@pytest.mark.parametrize("heard", [1, 2, 3, 8])
def test_a_process_that_is_killed_at_work_leaves_the_roster_agreeing_with_its_game(roster, store, heard):
    table = start(roster, f"{FIRST_SET_UP}; {FIGHT}; attack c6 d6; {KILL}; undo")
    with Conversation("resume") as talk:
        print("roll 10\nundo\n" * 200, file=talk.process.stdin, flush=True)
        for _ in range(heard):
            talk.hear()
    resumed = Table(store, store.games.find(table.id))
    assert resumed.seq >= table.seq + heard
    assert sheet(roster).progress[0] == in_game(resumed)["xp"] == (resumed.seq - table.seq) % 2


def test_the_roster_in_the_terminal_and_on_paper(tmp_path):
    zarm, name = ("--game", "zarm"), "<b>Zoë & Co"
    assert "3 points to spend" in run("roster", "new", name, "wings=yes", "--like", "Moss Troll", *zarm).stdout
    run("roster", "change", name, "raise attack", "pity 4", *zarm)
    [listed] = json.loads(run("roster", "list", *zarm, "--json").stdout)
    assert (listed["name"], listed["standing"]) == (name, "Level 1, 1 of 3 XP; 3 points to spend")
    said = objects("play", "zarm", lines=f"map Heron Ford\nrecruit {name}\n")[-1]["events"]
    assert said == [f"Player 1 recruits {name}: level 1, 1 XP, +1 Attack"]
    run("roster", "print", *zarm, "-o", tmp_path / "sheets.pdf")
    text = PdfReader(tmp_path / "sheets.pdf").pages[0].extract_text()
    assert all(words in text for words in (name, "Level 1, 1 of 3 XP", "Rockfall", "Game 1: Played for Player 1"))
    assert "No game is stored" in run("games", "--delete", "1").stdout
    assert "Game 1" not in run("roster", "show", name, *zarm).stdout
    assert "Did you mean Moss Troll?" in run("roster", "show", "Mos Troll", *zarm, status=1).stderr
    assert "has no roster" in run("roster", "list", "--game", "zizerax", status=1).stderr
    assert "has no colour" in run("roster", "new", "Bo", "colour=red", *zarm, status=1).stderr


def test_a_starter_card_is_listed_once_it_is_taken_and_a_copy_has_its_picture(store):
    roster = Roster(library := Library(store, GAME))
    library.keep_picture("Ash Margrave", Image.new("RGB", (30, 40), "red"))
    for _ in range(2):
        roster.take(card := roster.find("Ash Margrave"))
    roster.create("Cinder", card)
    assert [each.name for each, _ in roster.sheets()] == ["Ash Margrave", "Cinder"]
    assert library.picture("Cinder") == library.picture("Ash Margrave")
