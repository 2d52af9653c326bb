"""The SQLite file: where it lives, how it is opened, and what its failures mean."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from importlib import resources
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from companion.engine.errors import Problem

FORMAT = 1
FILE_NAME = "tableside.db"


class StoreProblem(Problem):
    pass


def home() -> Path:
    return Path(os.environ.get("TABLESIDE_HOME") or user_data_path("tableside")).expanduser()


class Database:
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

    def _create(self) -> None:
        with self.transaction():
            # Asked again under the lock, as another process may have been first.
            if self.rows("PRAGMA user_version")[0][0] == 0:
                for statement in resources.files(__package__).joinpath("schema.sql").read_text().split(";\n\n"):
                    self.run(statement)
                self.run(f"PRAGMA user_version={FORMAT}")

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
            raise StoreProblem(f"Cannot use {self.path}: {error}. Nothing was changed.") from error
        except OSError as error:
            raise StoreProblem(f"Cannot use {self.path}: {error.strerror}. Nothing was changed.") from error
