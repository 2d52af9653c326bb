import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

import pytest

from companion.engine.errors import Problem
from companion.games.zizerax import GAME
from companion.reports.log import build_log
from companion.store import Store, games
from companion.store.database import FILE_NAME
from companion.table.table import Table
from tests.support.zizerax import CARDS


def test_commits_reach_the_disk(store):
    assert store.database.rows("PRAGMA journal_mode") == [("wal",)]
    assert store.database.rows("PRAGMA synchronous") == [(2,)]


def test_a_clock_that_runs_backwards_changes_no_order(store, monkeypatch):
    days = count()

    class Backwards(datetime):
        @classmethod
        def now(cls):
            return datetime(2030, 1, 1) - timedelta(days=next(days))

    monkeypatch.setattr(games, "datetime", Backwards)
    first, _, third = (Table.start(store, GAME.set_up(), CARDS) for _ in range(3))
    listing = store.games.listing()
    assert [game.id for game in listing] == [3, 2, 1]
    assert listing[0].started < listing[2].started
    assert store.games.latest().id == third.id
    first.submit("place f1 Bow")
    first.submit("place f2 Pawn")
    assert store.games.latest().id == first.id
    assert build_log(store, store.games.latest()).moves == ("place f1 Bow", "place f2 Pawn")


def test_the_journal_cannot_be_rewritten(store):
    Table.start(store, GAME.set_up(), CARDS)
    with pytest.raises(Problem, match="append-only"):
        store.database.run("UPDATE entries SET line = 'x'")


def test_a_newer_or_damaged_store_is_refused_untouched(home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as newer:
        newer.execute("PRAGMA user_version=99")
    for content, message in (
        ((home / FILE_NAME).read_bytes(), "newer Tableside"),
        (b"no database" * 50, "not a database"),
    ):
        (home / FILE_NAME).write_bytes(content)
        with pytest.raises(Problem, match=message):
            Store(home)
        assert (home / FILE_NAME).read_bytes() == content


def test_a_store_of_format_1_opens_whole(home):
    """The fixture was written by the first release. If this fails, players' games need a migration."""
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as old:
        old.executescript((Path(__file__).parent / "format_1.sql").read_text())
    with closing(Store(home)) as store:
        table = Table(store, store.games.latest())
        assert table.session.rewound is None
        assert (table.prompt.key, table.draft.faces) == ("defence-roll", (1,))
        assert table.session.setup.decks[1].counts == {"Hero": 12}
        assert [card.name for card in table.library.own()] == ["Hero"]
        assert table.library.deck("heroes").size == 12
        assert store.tags.find("04000000000001").card == "Hero"
        assert "Hero attacks Pawn: 10 + 0 − 7 = 3" in [
            event.text for event in build_log(store, store.games.latest()).events
        ]
        while table.session.undo_label:
            assert table.submit("undo")[0].events[0].kind == "Undone"


def test_a_migrated_store_has_the_columns_and_indexes_of_a_new_one(store, tmp_path):
    shape = """
        SELECT type, name, (SELECT group_concat(name) FROM pragma_table_info(sqlite_master.name))
        FROM sqlite_master ORDER BY name
    """
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript((Path(__file__).parent / "format_1.sql").read_text())
    with closing(Store(tmp_path)) as migrated:
        assert migrated.database.rows(shape) == store.database.rows(shape)
