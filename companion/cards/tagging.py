"""Tagging a pile of cards: a name is shown, its card is tapped, and the next name is shown."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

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
        self._last = ""
        """The tag that has just been linked."""
        self._load()
        self._index = self._next_untagged(0)

    @property
    def slot(self) -> Slot | None:
        """The copy to tap now, or None at the end of the pile."""
        return self.slots[self._index] if self._index < len(self.slots) else None

    @property
    def tagged(self) -> int:
        return sum(map(self.has_tag, self.slots))

    @property
    def left_out(self) -> list[Slot]:
        return [slot for slot in self.slots if not self.has_tag(slot)]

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
        if link and link.uid == self._last and fold(link.card) == slot.card.key:
            return Tapped(linked=False, message=f"That is copy {link.copy} again. Tap the next one.")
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
        self._index, self.contested, self._last = index, None, ""

    def _link(self, uid: str, slot: Slot) -> Tapped:
        replaced = self.has_tag(slot) and self._tags.find(uid) is None
        link = self._tags.link(uid, self._game, slot.card.name, slot.copy)
        self._load()
        self.skip()
        self._last = link.uid
        return Tapped(
            linked=True, message=f"{slot} has a new tag; its old one is forgotten." if replaced else f"Tagged {slot}."
        )

    def _load(self) -> None:
        self._linked = {(fold(link.card), link.copy) for link in self._tags.of_game(self._game)}

    def _next_untagged(self, start: int) -> int:
        return next((i for i in range(start, len(self.slots)) if not self.has_tag(self.slots[i])), len(self.slots))

    def _describe(self, link: TagLink) -> str:
        is_one_of_several = link.game == self._game and any(
            slot.card.key == fold(link.card) and slot.copy > 1 for slot in self.slots
        )
        game = "" if link.game == self._game else f" in {title_of(link.game)}"
        return link.card + (f", copy {link.copy}" if link.copy > 1 or is_one_of_several else "") + game


class Retagging(TaggingRun):
    """Every copy of one card. Those whose tags still work are tapped first, so that a new tag goes to the right one."""

    def __init__(self, library: Library, card: Card) -> None:
        links = [link for link in library.store.tags.of_game(library.game.id) if fold(link.card) == card.key]
        self._checked: set[int] = set()
        super().__init__(library, [replace(card, copies=max(card.copies, 1, *(link.copy for link in links)))])
        self.slots.sort(key=self.has_tag)
        self._index = 0

    def tap(self, tag: TagTapped) -> Tapped:
        card, link = self.slots[0].card, self._tags.find(tag.uid)
        if link and (link.game, fold(link.card)) == (self._game, card.key):
            self._checked.add(link.copy)
            self._go(self._next_untagged(self._index))
            return Tapped(linked=True, message=f"The tag of {Slot(card, link.copy)} works.")
        if self.slot is None and link is None and not tag.changes_each_time:
            more = replace(card, copies=card.copies + 1)
            self.slots = [*(Slot(more, slot.copy) for slot in self.slots), Slot(more, more.copies)]
        return super().tap(tag)

    def _link(self, uid: str, slot: Slot) -> Tapped:
        self._checked.add(slot.copy)
        return super()._link(uid, slot)

    def _next_untagged(self, start: int) -> int:
        unchecked = (at for at in range(start, len(self.slots)) if self.slots[at].copy not in self._checked)
        return next(unchecked, len(self.slots))
