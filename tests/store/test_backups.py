import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.engine.errors import Problem
from companion.store import Store, backups, database
from companion.store.database import FILE_NAME
from companion.table.table import Table
from tests.support.command import objects, run
from tests.support.played import play_on, played


@pytest.fixture
def backup(home, tmp_path):
    with closing(Store(home)) as store:
        played(store)
        played(store, "zarm", 150)
        store.tags.link("04000000000001", "zizerax", "Cave Bear")
        store.profiles.keep("dice", {"dice": {"7": {"counts": [1] * 6}}})
    run("roster", "new", "Ada", "--game", "zarm")
    assert "2 games" in run("backup", tmp_path / "odd name?.tableside").stdout
    return tmp_path / "odd name?.tableside"


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def test_a_restore_into_an_empty_home_gives_everything_back(backup, home):
    def shown():
        return [
            objects("games"),
            run("log", 2).stdout,
            objects("roster", "list", "--game", "zarm"),
            dump(home / FILE_NAME),
        ]

    before = shown()
    shutil.rmtree(home)
    assert run("restore", backup).stdout == "Restored 2 games.\n"
    assert shown() == before and before[2][0]


def test_a_restore_keeps_what_it_replaces_also_a_damaged_store_and_never_an_open_one(backup, home):
    with closing(Store(home)) as store:
        played(store, inputs=3)
        assert "Another Tableside is using" in run("restore", backup, status=1).stderr
    assert backups.check(backups.restore(home, backup)) == 3
    (home / FILE_NAME).write_bytes(b"damaged" * 999)
    assert "tableside restore" in run("games", status=1).stderr
    assert backups.restore(home, backup).read_bytes() == b"damaged" * 999
    assert len(objects("games")[0]) == 2


def test_a_cut_off_foreign_or_newer_file_changes_nothing(backup, home, tmp_path):
    whole, before = backup.read_bytes(), (home / FILE_NAME).read_bytes()
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.executescript("CREATE TABLE games (id); PRAGMA user_version=1")
    spoilt = [
        b"",
        b"a letter",
        whole[:-1],
        whole[:-4096],
        whole[: len(whole) // 2],
        (tmp_path / "other.db").read_bytes(),
    ]
    spoilt += [whole[:60] + (99).to_bytes(4) + whole[64:], whole[:8192] + bytes(8192) + whole[16384:]]
    for content in spoilt:
        backup.write_bytes(content)
        with pytest.raises(Problem, match="Nothing was changed"):
            backups.restore(home, backup)
    for missing in (tmp_path / "none", tmp_path):
        assert "Cannot read" in run("restore", missing, status=1).stderr
    assert "is the store itself" in run("backup", home / FILE_NAME, status=1).stderr
    assert (home / FILE_NAME).read_bytes() == before and not backups.backups_folder(home).exists()


def test_automatic_backups_roll_and_an_unchanged_store_pushes_none_out(store, home):
    table = played(store, inputs=0)
    for _ in range(backups.KEPT + 4):
        play_on(table, 1)
        backups.roll(store.database)
        backups.roll(store.database)
    assert [path.stem for path in backups.automatic_backups(home)] == [f"automatic-{n}" for n in range(11, 4, -1)]


def test_automatic_backups_make_way_on_a_full_disk_but_the_last_one_stays(store, home, monkeypatch):
    table = played(store, inputs=0)
    for _ in range(3):
        play_on(table, 1)
        backups.roll(store.database)
    monkeypatch.setattr(backups, "ROOM_TO_PLAY", 10**18)
    play_on(table, 1)
    with pytest.raises(Problem, match="nearly full"):
        backups.roll(store.database)
    assert [path.stem for path in backups.automatic_backups(home)] == ["automatic-3"]


def test_a_migration_backs_up_first_and_is_all_or_nothing(home, monkeypatch):
    with closing(Store(home)) as store:
        played(store, inputs=3)
    before = dump(home / FILE_NAME)
    monkeypatch.setattr(database, "FORMAT", 3)
    monkeypatch.setitem(database.MIGRATIONS, 2, ("ALTER TABLE games ADD COLUMN note TEXT", "no statement"))
    with pytest.raises(Problem, match="Nothing was changed"):
        Store(home)
    assert dump(home / FILE_NAME) == dump(home / "backups" / "format-2.tableside") == before
    database.MIGRATIONS[2] = database.MIGRATIONS[2][:1]
    with closing(Store(home)) as store:
        assert store.database.rows("SELECT note, user_version FROM games, pragma_user_version") == [(None, 3)]


@pytest.mark.parametrize(
    ("pragma", "cure", "words"),
    [
        ("max_page_count=1", "max_page_count=99999", "Make room"),
        ("query_only=1", "query_only=0", "cannot be written to"),
    ],
)
def test_a_full_or_read_only_disk_refuses_the_input_and_loses_nothing(store, pragma, cure, words):
    table = played(store, inputs=12)
    store.database.rows(f"PRAGMA {pragma}")
    for _ in range(200):
        shown = table.view()
        if refusal := table.submit("end")[-1].refusal:
            break
    assert words in refusal.message
    assert table.view() == shown == Table(store, store.games.latest()).view()
    store.database.rows(f"PRAGMA {cure}")
    assert table.submit("end")[-1].events


def test_a_copy_named_as_the_current_folder_is_refused(tmp_path, monkeypatch):
    (folder := tmp_path / "here").mkdir()
    monkeypatch.chdir(folder)
    with closing(sqlite3.connect(":memory:")) as source, pytest.raises(Problem, match="Cannot write"):
        database.copy_into(source, Path())
    assert list(folder.iterdir()) == []
