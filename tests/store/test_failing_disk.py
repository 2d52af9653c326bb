"""Each read, write and sync fails in turn, and each page is damaged in turn: the right data, or a clear message."""

import random
import shutil
import sqlite3
from contextlib import closing, suppress
from itertools import count

import pytest

from companion.cards.games import find_game
from companion.cards.importing import apply_import, open_sheet, plan_import
from companion.cards.library import Library
from companion.engine.errors import Problem
from companion.reports.log import build_log
from companion.store import Store, backups
from companion.store.database import FILE_NAME
from companion.table.table import Table
from tests.support.failing_disk import FailingDisk
from tests.support.played import played

PAGE = 4096
LINES = ("end", "end", "undo", "redo")
SHEET = "Name,HP,Attack,Type\n" + "".join(f"Newcomer {number},5,2,Melee\n" for number in range(40))


@pytest.fixture
def before(tmp_path):
    """A home with two games and a card, and beside it a backup from when it had one game."""
    with closing(Store(tmp_path / "before")) as store:
        played(store, "zarm", 6)
        backups.back_up(store.database, tmp_path / "earlier.tableside")
        table = played(store, inputs=12)
        store.cards.save("zizerax", [next(iter(table.session.cards))])
    (tmp_path / "sheet.csv").write_text(SHEET)
    return tmp_path / "before"


def rows(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        tables = ("games", "entries", "card_sets", "cards")
        return [connection.execute(f"SELECT * FROM {table}").fetchall() for table in tables]


def afresh(before, home):
    shutil.rmtree(home, ignore_errors=True)
    shutil.copytree(before, home)


def each_failure(before, home, for_good, work):
    """Gives whether the work said that it was done, for each call of the disk until it needs no more."""
    with FailingDisk() as disk:
        for at in count():
            afresh(before, home)
            with disk.failing(at, for_good):
                try:
                    work()
                    is_done = True
                except Problem as problem:
                    assert "disk I/O error" in str(problem) or "damaged" in str(problem) or "unable" in str(problem)
                    is_done = False
            if not disk.failures:
                assert is_done and at > 10
                return
            yield is_done


def import_sheet(home, sheet):
    with closing(Store(home)) as store:
        library = Library(store, find_game("zizerax"))
        apply_import(library, plan_import(library, open_sheet(sheet, library.game.schema), sheet.name))


@pytest.mark.parametrize("for_good", [False, True])
class TestEachCallFails:
    def test_in_play(self, before, home, for_good):
        afresh(before, home)
        with closing(Store(home)) as store:
            table = Table(store, store.games.latest())
            views = [table.view(), *(table.submit(line) and table.view() for line in LINES)]
        assert views[0] != views[1] != views[2]
        shown = []

        def play():
            shown[:] = [0]
            with closing(Store(home)) as store:
                table = Table(store, store.games.latest())
                for number, line in enumerate(LINES, 1):
                    if refusal := table.submit(line)[-1].refusal:
                        assert table.view() == views[number - 1]
                        raise Problem(refusal.message)
                    assert table.view() == views[number]
                    shown[:] = [number]

        for _ in each_failure(before, home, for_good, play):
            with closing(Store(home)) as store:
                # A commit whose last sync failed may be on the disk after all. None that was shown may be missing.
                assert Table(store, store.games.latest()).view() in views[shown[0] : shown[0] + 2]

    def test_in_an_import(self, before, home, for_good):
        for is_done in each_failure(before, home, for_good, lambda: import_sheet(home, before.parent / "sheet.csv")):
            assert len(rows(home / FILE_NAME)[-1]) in ((41,) if is_done else (1, 41))

    def test_in_a_backup(self, before, home, for_good):
        earlier, file = before.parent / "earlier.tableside", home / "backup.tableside"
        shutil.copy(earlier, before / file.name)

        def back_up():
            with closing(Store(home)) as store:
                backups.back_up(store.database, file)

        for is_done in each_failure(before, home, for_good, back_up):
            assert backups.check(file) == (2 if is_done else 1)
            assert rows(file) == rows(before / FILE_NAME if is_done else earlier)
            assert rows(home / FILE_NAME) == rows(before / FILE_NAME)

    def test_in_a_restore(self, before, home, for_good):
        earlier = before.parent / "earlier.tableside"
        for is_done in each_failure(before, home, for_good, lambda: backups.restore(home, earlier)):
            assert rows(home / FILE_NAME) == rows(earlier if is_done else before / FILE_NAME)
            if is_done:
                assert rows(home / "backups" / "replaced-1.tableside") == rows(before / FILE_NAME)


def each_damage(path):
    """Each page zeroed, and each filled with noise."""
    whole, noise = path.read_bytes(), random.Random(16)
    for start in range(0, len(whole), PAGE):
        for page in (bytes(PAGE), noise.randbytes(PAGE)):
            yield whole[:start] + page + whole[start + PAGE :]


def seen(home, game):
    with closing(Store(home)) as store:
        stored = store.games.find(game)
        return Table(store, stored).view(), build_log(store, stored).events


def test_each_page_of_the_store_is_damaged(before, home):
    right = {game: seen(before, game) for game in (1, 2)}
    earlier, file, refused = before.parent / "earlier.tableside", home / "backup.tableside", 0
    shutil.copy(earlier, before / file.name)
    for damaged in each_damage(before / FILE_NAME):
        afresh(before, home)
        (home / FILE_NAME).write_bytes(damaged)
        for game, expected in right.items():
            with suppress(Problem):
                assert seen(home, game) == expected
        try:
            with closing(Store(home)) as store:
                backups.back_up(store.database, file)
            assert rows(file) == rows(before / FILE_NAME)
        except Problem as problem:
            assert "restore" in str(problem).casefold() and file.read_bytes() == earlier.read_bytes()
            refused += 1
        with suppress(Problem):
            import_sheet(home, before.parent / "sheet.csv")
        with suppress(Problem), closing(Store(home)) as store:
            table = Table(store, store.games.find(2))
            if table.submit("end")[-1].refusal:
                assert table.view() == right[2][0]
        backups.restore(home, earlier)
        assert seen(home, 1) == right[1]
    assert refused > 30


def test_each_page_of_a_backup_is_damaged(before, home):
    earlier, file = before.parent / "earlier.tableside", before.parent / "damaged.tableside"
    afresh(before, home)
    for damaged in each_damage(earlier):
        file.write_bytes(damaged)
        with pytest.raises(Problem, match="Nothing was changed"):
            backups.restore(home, file)
        assert (home / FILE_NAME).read_bytes() == (before / FILE_NAME).read_bytes()


def test_a_byte_is_changed_anywhere_in_a_backup(before, home):
    earlier, file = before.parent / "earlier.tableside", before.parent / "damaged.tableside"
    whole, chance, refused = earlier.read_bytes(), random.Random(16), 0
    for at in chance.sample([at for at, byte in enumerate(whole) if byte], 300):
        file.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :])
        shutil.rmtree(home, ignore_errors=True)
        try:
            backups.restore(home, file)
        except Problem:
            refused += 1
        else:
            assert rows(home / FILE_NAME) == rows(earlier)
    assert refused > 200


def test_a_byte_is_changed_anywhere_in_the_store(before, home):
    """One that leaves a row well formed cannot be told here, so this asks only that nothing fails without a message."""
    whole, chance, games_opened = (before / FILE_NAME).read_bytes(), random.Random(16), []
    for at in chance.sample([at for at, byte in enumerate(whole) if byte], 200):
        afresh(before, home)
        (home / FILE_NAME).write_bytes(whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :])
        opened = 0
        for game in (1, 2):
            with suppress(Problem):
                opened += bool(seen(home, game))
        games_opened.append(opened)
        with suppress(Problem), closing(Store(home)) as store:
            backups.back_up(store.database, home / "backup.tableside")
            assert backups.check(home / "backup.tableside") == 2
    assert games_opened.count(1) > 3 * games_opened.count(0)
