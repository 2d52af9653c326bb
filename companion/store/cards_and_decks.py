"""The players' own cards and decks, by game."""

from collections.abc import Iterable

from msgspec import json

from companion.engine.cards import Card, Deck
from companion.engine.words import fold

from .damage import decoding
from .database import Database
from .games import as_text

_card = json.Decoder(Card)
_BY_CARD = ("cards", "former_names", "pictures")


class Cards:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_game(self, game: str) -> list[Card]:
        """In the order in which they were added."""
        return self._select("ORDER BY rowid", game)

    def find(self, game: str, name: str) -> Card | None:
        return next(iter(self._select("AND key = ?", game, fold(name))), None)

    def _select(self, clause: str, game: str, *values: object) -> list[Card]:
        with decoding(f"one of your {game} cards"):
            rows = self._database.rows(f"SELECT card FROM cards WHERE game = ? {clause}", game, *values)
            return [_card.decode(card) for (card,) in rows]

    def keys_from(self, game: str, source: str) -> set[str]:
        return {
            key for (key,) in self._database.rows("SELECT key FROM cards WHERE game = ? AND source = ?", game, source)
        }

    def save(self, game: str, cards: Iterable[Card], source: str = "") -> None:
        """With no source, a card keeps the one that it had."""
        self._database.run_many(
            "INSERT INTO cards VALUES (?, ?, ?, ?) ON CONFLICT (game, key) DO UPDATE "
            "SET card = excluded.card, source = coalesce(nullif(excluded.source, ''), source)",
            ((game, card.key, as_text(card), source) for card in cards),
        )

    def rename(self, game: str, old: str, new: str) -> None:
        """Moves the row and its picture, and remembers the old name. The caller then saves the card."""
        with self._database.transaction():
            for table in _BY_CARD:
                self._database.run(
                    f"UPDATE OR REPLACE {table} SET key = ? WHERE game = ? AND key = ?", fold(new), game, fold(old)
                )
            self._database.run("INSERT OR IGNORE INTO former_names VALUES (?, ?, ?)", game, old, fold(new))

    def former_names(self, game: str, name: str) -> list[str]:
        sql = "SELECT former FROM former_names WHERE game = ? AND key = ? ORDER BY rowid DESC"
        return [former for (former,) in self._database.rows(sql, game, fold(name))]

    def delete(self, game: str, name: str) -> None:
        with self._database.transaction():
            for table in _BY_CARD:
                self._database.run(f"DELETE FROM {table} WHERE game = ? AND key = ?", game, fold(name))


class Decks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_game(self, game: str) -> list[Deck]:
        with decoding(f"one of your {game} decks"):
            rows = self._database.rows("SELECT deck FROM decks WHERE game = ? ORDER BY key", game)
            return [json.decode(deck, type=Deck) for (deck,) in rows]

    def save(self, game: str, deck: Deck) -> None:
        self._database.run("INSERT OR REPLACE INTO decks VALUES (?, ?, ?)", game, fold(deck.name), as_text(deck))

    def delete(self, game: str, name: str) -> None:
        self._database.run("DELETE FROM decks WHERE game = ? AND key = ?", game, fold(name))
