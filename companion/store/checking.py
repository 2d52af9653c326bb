"""Reads every row of a store as the app would, to find what is damaged before a copy of it is trusted."""

import hashlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec import json

from companion.engine.cards import Card, Deck
from companion.engine.events import Deed

from .damage import Damaged, decoding
from .database import Database
from .games import Games
from .pictures import digest_of


class Flaw(NamedTuple):
    what: str
    table: str
    row: int


_DECODED: tuple[tuple[str, str, str, str, Callable[[bytes], object]], ...] = (
    ("cards", "card", "key", "the card", json.Decoder(Card).decode),
    ("decks", "deck", "key", "the deck", json.Decoder(Deck).decode),
    ("roster", "deed", "game", "a roster entry of", json.Decoder(Deed).decode),
    ("profiles", "profile", "device", "what is kept for", json.decode),
)
"""A table, the column that is decoded, the column that names a row, and the words before that name."""


def flaws(database: Database) -> list[Flaw]:
    return [*_of_games(database), *_of_library(database), *_of_pictures(database)]


def _of_games(database: Database) -> Iterator[Flaw]:
    games = Games(database)
    sets = {digest for (digest,) in database.rows("SELECT CAST(digest AS BLOB) FROM card_sets")}
    whole = sets & {
        hashlib.sha256(database.rows("SELECT CAST(cards AS BLOB) FROM card_sets WHERE rowid = ?", row)[0][0] or b"")
        .hexdigest()
        .encode()
        for (row,) in database.rows("SELECT rowid FROM card_sets")
    }
    for game, card_set in database.rows("SELECT id, CAST(card_set AS BLOB) FROM games ORDER BY id"):
        try:
            games.find(game)
            games.journal(game).entries()
        except Damaged:
            card_set = None
        if card_set not in whole:
            yield Flaw(f"game {game}", "games", game)


def _of_library(database: Database) -> Iterator[Flaw]:
    for table, column, name, words, decode in _DECODED:
        sql = f"SELECT rowid, CAST({name} AS BLOB), CAST({column} AS BLOB) FROM {table}"
        for row, called, content in database.rows(sql):
            try:
                with decoding(table):
                    decode(content)
            except Damaged:
                yield Flaw(f"{words} {(called or b'').decode(errors='replace')}", table, row)


def _of_pictures(database: Database) -> Iterator[Flaw]:
    if not database.has_table("pictures"):
        return
    columns = ", ".join(f"coalesce(CAST({name} AS BLOB), x'')" for name in ("key", "digest", "art", "jpeg"))
    for row, key, digest, art, jpeg in database.each(f"SELECT rowid, {columns} FROM pictures"):
        if digest != digest_of(art, jpeg).encode():
            yield Flaw(f"the picture of {key.decode(errors='replace')}", "pictures", row)


def drop(database: Database, found: list[Flaw]) -> None:
    with database.transaction():
        for flaw in found:
            if flaw.table == "games":
                Games(database).delete(flaw.row)
            else:
                database.run(f"DELETE FROM {flaw.table} WHERE rowid = ?", flaw.row)


def seal_of(database: Database) -> str:
    """A digest of every row, by which any change to a backup is told."""
    digest = hashlib.sha256()
    for (table,) in database.rows("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'seal' ORDER BY 1"):
        quoted = table.replace('"', '""')
        for row in database.each(f'SELECT * FROM "{quoted}" ORDER BY rowid'):
            digest.update(repr(row).encode())
    return digest.hexdigest()
