"""The SQLite file: where it lives, how it is opened, and what its failures mean."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib import resources
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from companion.engine.errors import Problem

MIGRATIONS: dict[int, tuple[str, ...]] = {}
"""For each format but the last, the statements that make the next one of it."""
FORMAT = 1
FILE_NAME = "tableside.db"


_DAMAGED = " Put a backup in its place with “tableside restore”; the automatic ones are in backups/ beside it."
_ADVICE = {
    sqlite3.SQLITE_FULL: " Make room on the disk, and try again.",
    sqlite3.SQLITE_READONLY: " The disk cannot be written to; an SD card that does this is wearing out.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class StoreProblem(Problem):
    pass


def home() -> Path:
    return Path(os.environ.get("TABLESIDE_HOME") or user_data_path("tableside")).expanduser()


def read_only(path: Path) -> sqlite3.Connection:
    """It leaves no file beside this one, and so works on a stick that cannot be written to."""
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True)


def copy_into(source: sqlite3.Connection, path: Path) -> None:
    """Whole or not at all: a file of that name stays as it is until the copy is on the disk."""
    partial = path.parent / f"{path.name}.partial"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        with closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        partial.replace(path)
        folder = os.open(path.parent, os.O_RDONLY)
        os.fsync(folder)
        os.close(folder)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            partial.unlink()
        raise StoreProblem(f"Cannot write {path}: {getattr(error, 'strerror', error)}. Nothing was changed.") from error


class Database:
    MARK = 0x54424C53
    """SQLite's application id, TBLS, by which a backup is told from any other database."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.path, isolation_level=None)
            if (found := self.rows("PRAGMA user_version")[0][0]) > FORMAT:
                self.close()
                raise StoreProblem(f"{self.path} is in format {found}, from a newer Tableside. It was left untouched.")
            # With FULL, a commit in WAL mode is on the disk, and not only in its cache, before it returns.
            self._connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
            if found == 0:
                self._create()
            elif found < FORMAT:
                self._migrate(found)

    def _create(self) -> None:
        with self.transaction():
            # Asked again under the lock, as another process may have been first.
            if self.rows("PRAGMA user_version")[0][0] == 0:
                for statement in resources.files(__package__).joinpath("schema.sql").read_text().split(";\n\n"):
                    self.run(statement)
                self.run(f"PRAGMA user_version={FORMAT}")
                self.run(f"PRAGMA application_id={self.MARK}")

    def _migrate(self, found: int) -> None:
        self.copy_to(self.path.parent / "backups" / f"format-{found}.tableside")
        with self.transaction():
            for old in range(self.rows("PRAGMA user_version")[0][0], FORMAT):
                for statement in MIGRATIONS[old]:
                    self.run(statement)
            self.run(f"PRAGMA user_version={FORMAT}")

    def copy_to(self, path: Path) -> None:
        copy_into(self._connection, path)

    def close(self) -> None:
        self._connection.close()

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self._explained():
            return self._connection.execute(sql, values).fetchall()

    def run(self, sql: str, *values: object) -> int:
        """Returns the id of the row that was inserted, if one was."""
        with self._explained():
            return self._connection.execute(sql, values).lastrowid or 0

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction():
            self._connection.executemany(sql, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. One that is opened inside another is part of it."""
        if self._connection.in_transaction:
            yield
            return
        with self._explained(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "")
            raise StoreProblem(f"Cannot use {self.path}: {error}. Nothing was changed.{advice}") from error
        except OSError as error:
            raise StoreProblem(f"Cannot use {self.path}: {error.strerror}. Nothing was changed.") from error
