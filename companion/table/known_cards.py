"""Makes ready, on a thread of its own, the pictures that the camera knows a game's cards by."""

import logging
import threading
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec import MsgspecError, json, msgpack

from companion.engine.cards import Card
from companion.engine.errors import Problem
from companion.store import Store
from drivers.camera.orders import Shelf

from .printed_cards import printed_cards
from .taught import Taught, digest

if TYPE_CHECKING:
    from drivers.camera.cards.reference import Reference

MOST_CARDS = 1000
_MOST_FILES = 4000

log = logging.getLogger(__name__)


class Wanted(NamedTuple):
    folder: Path
    game: str = ""
    cards: tuple[Card, ...] = ()
    pictures: Mapping[str, str] = {}
    """Their digests, by the cards' keys."""
    taught: Mapping[str, str] = {}
    names: tuple[str, ...] = ()
    """Of all the game's cards, whether or not they are in a deck."""


class KnownCards(Shelf):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder / "sight"
        """Where each picture is kept once it has been made ready."""
        self._wanted: Wanted | None = None
        self._working, self._changing = threading.Lock(), threading.Lock()

    def want(self, wanted: Wanted) -> None:
        """The gallery that there is serves until the new one is ready."""
        with self._changing:
            if wanted == self._wanted:
                return
            self._wanted = wanted
            self.is_filled.clear()
        threading.Thread(target=self._fill, args=(wanted,), name="known cards", daemon=True).start()

    def give_up(self) -> None:
        self._wanted = None
        self.is_filled.set()

    def stop(self) -> None:
        self.give_up()
        with self._working:
            self.gallery = None

    def _fill(self, wanted: Wanted) -> None:
        with self._working:
            from drivers.camera.cards.gallery import Gallery

            references: list[Reference] = []
            try:
                with closing(Store(wanted.folder)) as store:
                    for reference in self._gather(store, wanted):
                        if wanted is not self._wanted:
                            return
                        references.append(reference.trimmed(len(wanted.cards) + len(wanted.pictures)))
            except Exception:
                # The camera must not wait for ever, and can do with those that there are.
                log.exception("Some cards cannot be known by sight")
            self.gallery = Gallery(references)
            with self._changing:
                if wanted is self._wanted:
                    self.is_filled.set()
            self._prune()

    def _gather(self, store: Store, wanted: Wanted) -> "Iterator[Reference]":
        taught, game = Taught(store, wanted.game), wanted.game
        names = {"": ""} | {name: name for name in wanted.names}
        if set(wanted.taught.values()) - names.keys():
            names = {old: name for name in wanted.names for old in store.cards.former_names(game, name)} | names
        for look, name in ((look, names[name]) for look, name in wanted.taught.items() if name in names):
            key = _key(name, look)
            if reference := self._kept(key) or self._make(key, name, taught.picture(look), is_taught=True):
                yield reference
        unprinted: dict[str, Card] = {}
        for card in wanted.cards[:MOST_CARDS]:
            if picture := wanted.pictures.get(card.key):
                key = _key(card.name, picture)
                if reference := self._kept(key) or self._make(key, card.name, _picture(store, game, card)):
                    yield reference
            key = _key(game, card.name, card.values, picture, _design())
            if reference := self._kept(key):
                yield reference
            else:
                unprinted[key] = card
        if unprinted:
            printed = printed_cards(wanted.folder, game, list(unprinted.values()))
            for jpeg, (key, card) in zip(printed, unprinted.items(), strict=False):
                if reference := self._make(key, card.name, jpeg):
                    yield reference

    def _kept(self, key: str) -> "Reference | None":
        from drivers.camera.cards.reference import Reference

        with suppress(OSError, MsgspecError):
            data = (self._folder / key).read_bytes()
            if zlib.crc32(data[4:]).to_bytes(4) == data[:4]:
                return msgpack.decode(data[4:], type=Reference)
        return None

    def _make(self, key: str, name: str, jpeg: bytes, *, is_taught: bool = False) -> "Reference | None":
        from drivers.camera.cards.reference import Reference, from_jpeg

        if not jpeg:
            return None
        reference = Reference.of(name, from_jpeg(jpeg), is_taught=is_taught)
        # On a full disk it is merely made again next time.
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            data = msgpack.encode(reference)
            (self._folder / key).write_bytes(zlib.crc32(data).to_bytes(4) + data)
        return reference

    def _prune(self) -> None:
        with suppress(OSError):
            for file in sorted(self._folder.iterdir(), key=lambda each: each.stat().st_mtime)[:-_MOST_FILES]:
                file.unlink()


def _picture(store: Store, game: str, card: Card) -> bytes:
    """One that is damaged must not cost the other cards theirs. The card's own screen tells of it."""
    with suppress(Problem):
        if kept := store.pictures.find(game, card.name):
            return kept.jpeg
    return b""


def _key(*parts: object) -> str:
    from drivers.camera.cards.reference import VERSION

    return digest(json.encode([VERSION, *parts], order="deterministic"))


@cache
def _design() -> int:
    """It changes with any update, which may print cards otherwise."""
    return max(each.stat().st_mtime_ns for each in Path(__file__).parents[1].rglob("*.py"))
