"""The whole store as one file: saving it, checking it, and putting it back."""

import hashlib
import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from .database import FILE_NAME, FORMAT, Database, StoreProblem, copy_into, read_only
from .lock import alone

SUFFIX = ".tableside"
KEPT = 7
ROOM_TO_PLAY = 100_000_000
"""The bytes that an automatic backup leaves free. It pushes out older ones for that, though never the last."""


def backups_folder(home: Path) -> Path:
    return home / "backups"


def back_up(database: Database, path: Path) -> None:
    if path.resolve().parent == database.path.resolve().parent and path.name.startswith(FILE_NAME):
        raise StoreProblem(f"{path} is the store itself. Name another file.")
    database.copy_to(path)


def automatic_backups(home: Path) -> list[Path]:
    """Newest first, by number: a Pi's clock cannot be trusted."""
    return _numbered(home, "automatic")


def _numbered(home: Path, kind: str) -> list[Path]:
    return sorted(backups_folder(home).glob(f"{kind}-[0-9]*{SUFFIX}"), key=_number, reverse=True)


def _number(path: Path) -> int:
    return int(re.findall(r"\d+", path.name)[0])


def _next(home: Path, kind: str) -> Path:
    return backups_folder(home) / f"{kind}-{max(map(_number, _numbered(home, kind)), default=0) + 1}{SUFFIX}"


def roll(database: Database) -> None:
    """Takes an automatic backup, unless the last one is the same, or the store is damaged."""
    home = database.path.parent
    older = automatic_backups(home)
    while shutil.disk_usage(home).free < database.path.stat().st_size + ROOM_TO_PLAY:
        if len(older) < 2:
            raise StoreProblem(f"The disk that holds {home} is nearly full, and what is left is needed for playing.")
        older.pop().unlink()
    database.copy_to(newest := _next(home, "automatic"))
    try:
        check(newest)
    except StoreProblem:
        newest.unlink()
        raise
    if older and _digest(older[0]) == _digest(newest):
        newest.unlink()
        return
    for path in older[KEPT - 1 :]:
        path.unlink()


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        # The first hundred bytes count a file's changes, and are no part of its content.
        file.seek(100)
        return hashlib.file_digest(file, "sha256").digest()


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with path.open("rb"), closing(read_only(path)) as backup:
            yield backup
    except OSError as error:
        raise StoreProblem(f"Cannot read {path}: {error.strerror}. Nothing was changed.") from error
    except sqlite3.Error as error:
        raise StoreProblem(f"{path} is not a whole Tableside backup ({error}). Nothing was changed.") from error


def check(path: Path) -> int:
    """Returns the number of games in it."""
    with _reading(path) as backup:
        mark, version, pages, page_size = (
            backup.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version", "page_count", "page_size")
        )
        if mark != Database.MARK or version < 1:
            raise StoreProblem(f"{path} is not a Tableside backup. Nothing was changed.")
        if version > FORMAT:
            raise StoreProblem(f"{path} is in format {version}, from a newer Tableside. Nothing was changed.")
        if (
            pages * page_size != path.stat().st_size
            or backup.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok"
        ):
            raise StoreProblem(f"{path} is damaged or cut off. Nothing was changed.")
        games: int = backup.execute("SELECT count(*) FROM games").fetchone()[0]
    return games


def restore(home: Path, path: Path) -> Path | None:
    """The store must not be open. Returns where what it replaces is kept, if there was anything."""
    check(path)
    live, incoming, kept = home / FILE_NAME, home / f"{FILE_NAME}.incoming", None
    with alone(home):
        with _reading(path) as backup:
            copy_into(backup, incoming)
        try:
            if live.exists():
                kept = _keep(home)
            for ending in ("-wal", "-shm"):
                Path(f"{live}{ending}").unlink(missing_ok=True)
            incoming.replace(live)
        except OSError as error:
            raise StoreProblem(f"Cannot write in {home}: {error.strerror}. Nothing was changed.") from error
        finally:
            incoming.unlink(missing_ok=True)
    return kept


def _keep(home: Path) -> Path:
    """As it is, byte for byte, since it may be damaged or of a newer format."""
    live, kept = home / FILE_NAME, _next(home, "replaced")
    kept.parent.mkdir(exist_ok=True)
    # Closing the last connection folds the write-ahead log into the file, if the file can be read at all.
    with suppress(sqlite3.Error), closing(sqlite3.connect(live)) as old:
        old.execute("PRAGMA journal_mode=DELETE")
    for ending in ("", "-wal"):
        if Path(f"{live}{ending}").exists():
            os.link(f"{live}{ending}", f"{kept}{ending}")
    return kept
