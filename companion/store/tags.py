"""Links from NFC tags to copies of cards."""

from itertools import count

from msgspec import Struct

from companion.engine.words import fold

from .database import Database


class TagLink(Struct, frozen=True):
    uid: str
    game: str
    card: str
    copy: int


class Tags:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, uid: str) -> TagLink | None:
        return next(iter(self._select("uid = ?", uid)), None)

    def of_game(self, game: str) -> list[TagLink]:
        return self._select("game = ?", game)

    def link(self, uid: str, game: str, card: str, copy: int | None = None) -> TagLink:
        """The tag leaves any card that it was on, and replaces any that this copy had.

        With no copy given, it is the first copy that has no tag.
        """
        with self._database.transaction():
            self.unlink(uid)
            if copy is None:
                tagged = {link.copy for link in self._select("game = ? AND key = ?", game, fold(card))}
                copy = next(number for number in count(1) if number not in tagged)
            self._database.run("INSERT OR REPLACE INTO tags VALUES (?, ?, ?, ?, ?)", uid, game, fold(card), card, copy)
        return TagLink(uid, game, card, copy)

    def unlink(self, uid: str) -> None:
        self._database.run("DELETE FROM tags WHERE uid = ?", uid)

    def rename(self, game: str, old: str, new: str) -> None:
        with self._database.transaction():
            for link in self._select("game = ? AND key = ?", game, fold(old)):
                taken = self._select(
                    "game = ? AND key = ? AND copy = ? AND uid != ?", game, fold(new), link.copy, link.uid
                )
                self.link(link.uid, game, new, None if taken else link.copy)

    def forget(self, game: str, card: str) -> None:
        self._database.run("DELETE FROM tags WHERE game = ? AND key = ?", game, fold(card))

    def _select(self, condition: str, *values: object) -> list[TagLink]:
        sql = f"SELECT uid, game, name, copy FROM tags WHERE {condition} ORDER BY key, copy"
        return [TagLink(*row) for row in self._database.rows(sql, *values)]
