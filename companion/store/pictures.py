"""The cards' pictures, by game. A starter card may have one too."""

import hashlib
from typing import NamedTuple

from msgspec import json

from companion.engine.words import fold

from .damage import decoding
from .database import Database

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, as fractions of a picture's width and height."""


class Picture(NamedTuple):
    jpeg: bytes
    art: Box | None = None
    """Where the art is, if the picture is of a whole card."""


def digest_of(art: bytes, jpeg: bytes) -> str:
    return hashlib.sha256(art + jpeg).hexdigest()


class Pictures:
    def __init__(self, database: Database) -> None:
        self._database = database
        # A store of format 1 on a disk that cannot be written to stays as it is.
        self._has_table = database.has_table("pictures")

    def find(self, game: str, name: str) -> Picture | None:
        if not self._has_table:
            return None
        with decoding(f"the picture of {name}"):
            sql = "SELECT digest, art, jpeg FROM pictures WHERE game = ? AND key = ?"
            for digest, art, jpeg in self._database.rows(sql, game, fold(name)):
                if digest != digest_of(str(art).encode(), jpeg):
                    raise ValueError("its digest differs")
                return Picture(jpeg, json.decode(art, type=Box | None))
        return None

    def digests(self, game: str) -> dict[str, str]:
        """By the cards' keys. No picture is read."""
        if not self._has_table:
            return {}
        with decoding(f"one of your {game} pictures"):
            return dict(self._database.rows("SELECT key, digest FROM pictures WHERE game = ?", game))

    def save(self, game: str, name: str, picture: Picture) -> None:
        art = json.encode(picture.art)
        row = game, fold(name), digest_of(art, picture.jpeg), art.decode(), picture.jpeg
        self._database.run("INSERT OR REPLACE INTO pictures VALUES (?, ?, ?, ?, ?)", *row)

    def delete(self, game: str, name: str) -> None:
        self._database.run("DELETE FROM pictures WHERE game = ? AND key = ?", game, fold(name))
