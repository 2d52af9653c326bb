"""Stored games, and each one's journal."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct, json

from companion.engine.cards import Card
from companion.engine.errors import Problem
from companion.engine.events import Record
from companion.engine.journal import Entry
from companion.engine.play import Setup

from .database import Database, StoreProblem

_ENTRY = "seq, kind, head, parent, redo, line, label, prompt, reveals, digest, events, winners, snapshot"
_setup = json.Decoder(Setup)
_records = json.Decoder(tuple[Record, ...])
_winners = json.Decoder(tuple[int, ...] | None)


def as_text(value: object) -> str:
    return json.encode(value).decode()


class StoredGame(Struct, frozen=True):
    id: int
    setup: Setup
    started: str
    """Local time, for people to read. Nothing is ordered by it."""
    seed: str | None
    winners: tuple[int, ...] | None
    """None while the game is unfinished."""

    @property
    def date(self) -> str:
        return self.started[:16].replace("T", " ")


class StoredJournal:
    def __init__(self, database: Database, game: int) -> None:
        self._database, self._game = database, game

    def last(self) -> Entry:
        return self._select("ORDER BY seq DESC LIMIT 1")[0]

    def get(self, seq: int) -> Entry:
        return self._select("AND seq = ?", seq)[0]

    def entries(self, first: int = 0) -> list[Entry]:
        return self._select("AND seq >= ? ORDER BY seq", first)

    def append(self, entry: Entry) -> None:
        database = self._database
        with database.transaction():
            if database.rows("SELECT 1 FROM entries WHERE game = ? AND seq = ?", self._game, entry.seq):
                raise StoreProblem("Another Tableside has played on in this game. Resume it to see where it stands.")
            database.run(
                f"INSERT INTO entries (game, {_ENTRY}) VALUES (?{', ?' * 13})",
                *(self._game, entry.seq, entry.kind, entry.head, entry.parent, entry.redo, entry.line, entry.label),
                *(
                    entry.prompt,
                    entry.reveals,
                    entry.digest,
                    as_text(entry.events),
                    as_text(entry.winners),
                    entry.snapshot,
                ),
            )
            winners = as_text(entry.winners)
            database.run("UPDATE games SET winners = ? WHERE id = ? AND winners != ?", winners, self._game, winners)
            database.run(
                "UPDATE games SET recency = (SELECT max(recency) FROM games) + 1 "
                "WHERE id = ? AND recency < (SELECT max(recency) FROM games)",
                self._game,
            )

    def draft(self) -> str | None:
        draft: str | None = self._database.rows("SELECT draft FROM games WHERE id = ?", self._game)[0][0]
        return draft

    def keep_draft(self, draft: str) -> None:
        self._database.run("UPDATE games SET draft = ? WHERE id = ?", draft, self._game)

    def figures(self) -> str | None:
        figures: str | None = self._database.rows("SELECT figures FROM games WHERE id = ?", self._game)[0][0]
        return figures

    def keep_figures(self, figures: str) -> None:
        self._database.run("UPDATE games SET figures = ? WHERE id = ?", figures, self._game)

    def _select(self, clause: str, *values: object) -> list[Entry]:
        rows = self._database.rows(f"SELECT {_ENTRY} FROM entries WHERE game = ? {clause}", self._game, *values)
        return [_entry(*row) for row in rows]


def _entry(*row: Any) -> Entry:
    seq, kind, head, parent, redo, line, label, prompt, reveals, digest, events, winners, snapshot = row
    decoded = _records.decode(events), _winners.decode(winners)
    return Entry(seq, kind, head, parent, redo, line, label, prompt, bool(reveals), digest, *decoded, snapshot)


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, setup: Setup, cards: Sequence[Card], seed: int | None, start: Entry) -> StoredGame:
        card_set = as_text(cards)
        digest = hashlib.sha256(card_set.encode()).hexdigest()
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        with self._database.transaction():
            self._database.run("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", digest, card_set)
            game = self._database.run(
                "INSERT INTO games (setup, card_set, seed, started, recency) "
                "VALUES (?, ?, ?, ?, (SELECT coalesce(max(recency), 0) + 1 FROM games))",
                *(as_text(setup), digest, None if seed is None else str(seed), started),
            )
            self.journal(game).append(start)
        return self.find(game)

    def listing(self) -> list[StoredGame]:
        """Newest first."""
        return self._select("ORDER BY id DESC")

    def latest(self, game: str = "") -> StoredGame | None:
        """The one that was played last, of any game or of this one."""
        clause = "WHERE ? IN ('', json_extract(setup, '$.game')) ORDER BY recency DESC LIMIT 1"
        return next(iter(self._select(clause, game)), None)

    def find(self, game: int | None) -> StoredGame:
        """By its number, or the latest."""
        if game is None:
            if found := self.latest():
                return found
            raise Problem("No game is stored yet. Start one with: tableside play GAME")
        # As text, since a number too large for SQLite is just another game that does not exist.
        for stored in self._select("WHERE id = ?", str(game)):
            return stored
        raise Problem(f"There is no game {game}. The stored ones are listed by: tableside games")

    def delete(self, game: int) -> None:
        """Its number is never used again."""
        with self._database.transaction():
            self._database.run("DELETE FROM games WHERE id = ?", game)
            self._database.run("DELETE FROM card_sets WHERE digest NOT IN (SELECT card_set FROM games)")

    def cards(self, game: int) -> list[Card]:
        rows = self._database.rows("SELECT cards FROM games JOIN card_sets ON digest = card_set WHERE id = ?", game)
        return json.decode(rows[0][0], type=list[Card])

    def journal(self, game: int) -> StoredJournal:
        return StoredJournal(self._database, game)

    def _select(self, clause: str, *values: object) -> list[StoredGame]:
        rows = self._database.rows(f"SELECT id, setup, started, seed, winners FROM games {clause}", *values)
        return [
            StoredGame(game, _setup.decode(setup), started, seed, _winners.decode(winners))
            for game, setup, started, seed, winners in rows
        ]
