"""Tagging a pile of cards: a name is shown, its card is tapped, and the next name is shown."""

from collections.abc import Iterable

from msgspec import Struct

from companion.engine.cards import Card
from companion.engine.words import fold
from companion.store.tags import TagLink
from drivers.observations import TagTapped

from .games import title_of
from .library import Library

CHANGING_UID = "That tag gives a new number each time, as phones and bank cards do, so it cannot stand for a card."


class Slot(Struct, frozen=True):
    card: Card
    copy: int

    def __str__(self) -> str:
        return self.card.name + (f", copy {self.copy} of {self.card.copies}" if self.card.copies > 1 else "")


class Tapped(Struct, frozen=True):
    linked: bool
    message: str


class TaggingRun:
    def __init__(self, library: Library, cards: Iterable[Card]) -> None:
        self._tags, self._game = library.store.tags, library.game.id
        self.slots = [Slot(card, copy) for card in cards for copy in range(1, card.copies + 1)]
        self.contested: str | None = None
        """A tag that is on another card, and that `take_over` would move."""
        self._load()
        self._index = self._next_untagged(0)

    @property
    def slot(self) -> Slot | None:
        """The copy to tap now, or None at the end of the pile."""
        return self.slots[self._index] if self._index < len(self.slots) else None

    @property
    def tagged(self) -> int:
        return sum(map(self.has_tag, self.slots))

    def has_tag(self, slot: Slot) -> bool:
        return (slot.card.key, slot.copy) in self._linked

    def tap(self, tag: TagTapped) -> Tapped:
        slot, link = self.slot, self._tags.find(tag.uid)
        self.contested = None
        if tag.changes_each_time:
            return Tapped(linked=False, message=CHANGING_UID)
        if slot is None:
            return Tapped(
                linked=False, message=f"That tag is on {self._describe(link)}." if link else "That tag is on no card."
            )
        if link and (link.game, fold(link.card), link.copy) != (self._game, slot.card.key, slot.copy):
            self.contested = tag.uid
            return Tapped(linked=False, message=f"That tag is already on {self._describe(link)}.")
        return self._link(tag.uid, slot)

    def take_over(self) -> Tapped:
        if self.contested is None or self.slot is None:
            return Tapped(linked=False, message="No tag is waiting to be moved.")
        return self._link(self.contested, self.slot)

    def skip(self) -> None:
        self._go(self._next_untagged(self._index + 1))

    def back(self) -> None:
        """Also onto copies that have a tag, which the next tap then replaces."""
        self._go(max(0, self._index - 1))

    def restart(self) -> None:
        self._go(0)

    def _go(self, index: int) -> None:
        self._index, self.contested = index, None

    def _link(self, uid: str, slot: Slot) -> Tapped:
        replaced = self.has_tag(slot) and self._tags.find(uid) is None
        self._tags.link(uid, self._game, slot.card.name, slot.copy)
        self._load()
        self.skip()
        return Tapped(
            linked=True, message=f"{slot} has a new tag; its old one is forgotten." if replaced else f"Tagged {slot}."
        )

    def _load(self) -> None:
        self._linked = {(fold(link.card), link.copy) for link in self._tags.of_game(self._game)}

    def _next_untagged(self, start: int) -> int:
        return next((i for i in range(start, len(self.slots)) if not self.has_tag(self.slots[i])), len(self.slots))

    def _describe(self, link: TagLink) -> str:
        game = "" if link.game == self._game else f" in {title_of(link.game)}"
        return link.card + (f", copy {link.copy}" if link.copy > 1 else "") + game
