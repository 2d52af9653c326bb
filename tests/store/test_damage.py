"""Faults that a worn card or a slip of the hand brings, through the real command."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from companion.engine.errors import Problem
from companion.store import Store, backups
from companion.store.database import FILE_NAME
from companion.table.table import Table
from tests.support.command import TABLESIDE, Conversation, objects, run
from tests.support.played import play_on, played


@pytest.fixture
def two_games(home):
    with closing(Store(home)) as store:
        played(store, "zarm", 20)
        played(store, inputs=20)
        backups.roll(store.database)


def change(path, sql, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("DROP TRIGGER IF EXISTS entries_are_final")
        assert connection.execute(sql, values).rowcount


SPOILT_ROWS = (
    "UPDATE games SET setup = '[' || substr(setup, 2) WHERE id = 2",
    "UPDATE games SET setup = CAST(x'ff' || substr(setup, 2) AS TEXT) WHERE id = 2",
    "UPDATE games SET winners = 'nul' WHERE id = 2",
    "UPDATE entries SET events = '{' || substr(events, 2) WHERE game = 2 AND seq = 20",
    "UPDATE entries SET parent = 20 WHERE game = 2 AND seq = 20",
    "DELETE FROM entries WHERE game = 2 AND seq = 19",
    "UPDATE card_sets SET cards = replace(cards, ':1,', ':2,') "
    "WHERE digest = (SELECT card_set FROM games WHERE id = 2)",
)


@pytest.mark.parametrize("spoil", SPOILT_ROWS)
def test_one_bad_game_is_named_blocks_no_other_and_replaces_no_good_backup(two_games, home, tmp_path, spoil):
    file = tmp_path / "all.tableside"
    with closing(Store(home)) as store:
        backups.back_up(store.database, file)
    good = file.read_bytes()
    change(home / FILE_NAME, spoil)
    with closing(Store(home)) as store:
        with pytest.raises(Problem, match="Game 2 is damaged"):
            Table(store, store.games.find(2))
        table = Table(store, store.games.find(1))
        for _ in range(backups.KEPT + 1):
            play_on(table, 1)
            with pytest.raises(Problem, match="damaged: game 2"):
                backups.roll(store.database)
        with pytest.raises(Problem, match=r"damaged: game 2.*all-salvaged"):
            backups.back_up(store.database, file)
    assert file.read_bytes() == good and backups.check(tmp_path / "all-salvaged.tableside") == 1
    assert [backups.check(path) for path in backups.automatic_backups(home)] == [2]


def test_a_game_that_cannot_be_listed_is_told_of_and_can_be_deleted(two_games, home):
    change(home / FILE_NAME, SPOILT_ROWS[0])
    assert "Game 2 is damaged" in run("games").stderr and len(objects("games")[0]) == 1
    assert not run("games", "--delete", 2).stderr


def test_a_backup_with_a_bad_row_is_refused_and_the_rest_can_be_salvaged(two_games, home):
    file = backups.automatic_backups(home)[0]
    change(file, SPOILT_ROWS[3])
    assert "damaged: game 2" in run("restore", file, status=1).stderr
    assert run("restore", file, "--salvage").stdout.startswith("Restored 1 game.")
    assert backups.last_good_backup(home) is None


def test_a_backup_of_an_empty_store_keeps_the_one_that_was_to_be_restored(two_games, home, tmp_path):
    run("backup", file := tmp_path / "all.tableside")
    assert not run("backup", file).stderr
    shutil.rmtree(home)
    assert "all-kept.tableside" in run("backup", file).stderr
    assert backups.check(tmp_path / "all-kept.tableside") == 2


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_an_empty_store_beside_backups_is_not_taken_for_a_new_one(two_games, home, lose):
    lose(home / FILE_NAME)
    assert "tableside restore" in run("games", status=1).stderr
    run("restore", backups.last_good_backup(home))
    assert len(objects("games")[0]) == 2
    lose(home / FILE_NAME)
    backups.start_afresh(home)
    assert objects("games") == [[]] and list(backups.backups_folder(home).glob("replaced-*"))


def test_a_read_only_folder_gives_up_everything_with_what_is_still_in_the_log(two_games, home, tmp_path):
    with Conversation("resume", 2) as talk:
        talk.say("concede")
    assert (home / f"{FILE_NAME}-wal").stat().st_size
    for path in (*home.iterdir(), home):
        path.chmod(0o555 if path.is_dir() else 0o444)
    # Modes do not hold root, until it gives up the right to pass over them.
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []

    def tableside(*arguments, lines=""):
        command = [*as_a_user, TABLESIDE, *map(str, arguments)]
        return subprocess.run(command, input=lines, capture_output=True, text=True, timeout=120)

    try:
        assert "won" in tableside("games").stdout and "concede" in tableside("log", 2).stdout
        assert "2 games" in tableside("backup", tmp_path / "rescued.tableside").stdout
        refused = tableside("resume", 1, lines="concede\n")
        assert "cannot be written to" in refused.stdout + refused.stderr
    finally:
        home.chmod(0o755)
    shutil.rmtree(home)
    run("restore", tmp_path / "rescued.tableside")
    assert "concede" in run("log", 2).stdout


def test_a_game_that_is_deleted_while_it_is_played_says_so(two_games):
    with Conversation("resume", 2) as talk:
        run("games", "--delete", 2)
        for line in ("concede", "undo"):
            assert "Game 2 has been deleted" in talk.say(line)["refusal"]["message"]


def test_no_command_destroys_a_file_that_holds_work(two_games, tmp_path):
    sheet, filled = tmp_path / "cards.csv", "Name,HP\nMy own card,5\n"
    for _ in range(2):
        assert not run("cards", "template", "--game", "zizerax", "-o", sheet).stderr
    sheet.write_text(filled)
    assert "would wipe it out" in run("cards", "template", "--game", "zizerax", "-o", sheet, status=1).stderr
    assert sheet.read_text() == filled
    commands = (("cards", "export", "--game", "zizerax", "--starter", "-o"), ("games", "--csv"))
    for command, kept in zip(commands, ("cards-kept", "cards-kept-2"), strict=True):
        sheet.write_text(filled)
        assert kept in run(*command, sheet).stderr
        assert sheet.with_stem(kept).read_text() == filled != sheet.read_text()
