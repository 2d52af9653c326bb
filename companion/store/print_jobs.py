"""Print jobs that are not yet on paper."""

from msgspec import Struct

from .database import Database

INTERRUPTED = "It was cut off before it was finished."


class PrintJob(Struct, frozen=True):
    id: int
    game: int
    is_ticker: bool
    printer: str
    """As JSON; or empty, for whichever is chosen when its turn comes."""
    trouble: str | None
    """None while it waits for its turn."""


class PrintJobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[PrintJob]:
        rows = self._database.rows("SELECT id, game, is_ticker, printer, trouble FROM print_jobs ORDER BY id")
        return [PrintJob(number, game, bool(is_ticker), *rest) for number, game, is_ticker, *rest in rows]

    def add(self, game: int, is_ticker: bool = False, printer: str = "") -> int:
        """It takes the place of the same job, if that is still there, so that asking twice prints once."""
        return self._database.run(
            "INSERT OR REPLACE INTO print_jobs (game, is_ticker, printer) VALUES (?, ?, ?)", game, is_ticker, printer
        )

    def claim(self, job: int) -> bool:
        """Marks it as cut off until it is known to be otherwise, which also keeps any other process from taking it."""
        sql = "UPDATE print_jobs SET trouble = ? WHERE id = ? AND trouble IS NULL RETURNING id"
        return bool(self._database.rows(sql, INTERRUPTED, job))

    def mark(self, job: int, trouble: str | None) -> None:
        self._database.run("UPDATE print_jobs SET trouble = ? WHERE id = ?", trouble, job)

    def drop(self, job: int) -> None:
        self._database.run("DELETE FROM print_jobs WHERE id = ?", job)
