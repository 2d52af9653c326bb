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


def spellings(uid: str) -> set[str]:
    """How readers that type may give a UID: backwards, or only four bytes of it, perhaps with the cascade mark."""
    parts = {uid} | ({uid[:8], uid[-8:], "88" + uid[:6]} if len(uid) > 8 else set())
    return parts | {bytes.fromhex(part)[::-1].hex().upper() for part in parts}


class Tags:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, uid: str) -> TagLink | None:
        """Also under another reader's spelling, if that fits one tag alone."""
        if exact := self._select("uid = ?", uid):
            return exact[0]
        shorter = [other for other in spellings(uid) if self._database.rows("SELECT 1 FROM tags WHERE uid = ?", other)]
        longer = self._database.rows("SELECT uid FROM tags WHERE length(uid) > ?", len(uid))
        fits = shorter + [other for (other,) in longer if uid in spellings(other)]
        if len(fits) != 1:
            return None
        if len(fits[0]) < len(uid):
            # The whole UID tells this tag from others that begin or end alike.
            self._database.run("UPDATE tags SET uid = ? WHERE uid = ?", uid, fits[0])
        return self._select("uid IN (?, ?)", uid, fits[0])[0]

    def of_game(self, game: str) -> list[TagLink]:
        return self._select("game = ?", game)

    def link(self, uid: str, game: str, card: str, copy: int | None = None) -> TagLink:
        """The tag leaves any card that it was on, and replaces any that this copy had.

        With no copy given, it is the first copy that has no tag.
        """
        with self._database.transaction():
            uid = known.uid if (known := self.find(uid)) else uid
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
