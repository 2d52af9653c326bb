"""How cards look that the camera did not know, and that a player has named."""

import hashlib

from msgspec import Struct

from companion.store import Store

MOST_A_CARD = 4
"""A newer look takes the place of the oldest."""


class _Look(Struct):
    jpeg: bytes = b""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


class Taught:
    def __init__(self, store: Store, game: str) -> None:
        self._store, self._key = store, f"taught/{game}"

    def names(self) -> dict[str, str]:
        """By each look's digest, the oldest first. An empty name is something to pass over, such as a card's back."""
        return dict(self._store.profiles.find(self._key, dict[str, list[tuple[str, str]]]).get("looks", []))

    def picture(self, look: str) -> bytes:
        """Empty if it has been damaged."""
        jpeg = self._store.profiles.find(f"{self._key}/{look}", _Look).jpeg
        return jpeg if digest(jpeg) == look else b""

    def keep(self, name: str, jpeg: bytes) -> None:
        names = self.names() | {digest(jpeg): name}
        with self._store.database.transaction():
            self._store.profiles.keep(f"{self._key}/{digest(jpeg)}", _Look(jpeg))
            self._keep_all_but([look for look, each in names.items() if each == name][:-MOST_A_CARD], names)

    def forget(self, name: str) -> None:
        names = self.names()
        with self._store.database.transaction():
            self._keep_all_but([look for look, each in names.items() if each == name], names)

    def _keep_all_but(self, dropped: list[str], names: dict[str, str]) -> None:
        for look in dropped:
            self._store.profiles.keep(f"{self._key}/{look}", _Look())
        self._store.profiles.keep(self._key, {"looks": [each for each in names.items() if each[0] not in dropped]})
