"""One seat's hidden cards. A game knows only how many there are, so a hand is kept beside it and follows its counts."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..chance import Chance, one_of

UNKNOWN = ""
"""A real card that has been drawn, and not yet shown to the computer."""

Names = tuple[str, ...]
Liking = Callable[[str], float]


class Hand(Struct, frozen=True, omit_defaults=True):
    pile: Names = ()
    """What is left to draw. It has no order, so nothing that reads a hand can know the next card."""
    held: Names = ()
    """The first drawn comes first."""
    laid: Names = ()
    """Face down on the table, the oldest first."""
    spent: Names = ()
    """Gone without being shown."""
    aside: Names = ()
    """The deck's cards that are never drawn into the hand."""
    is_real: bool = False
    is_blind: bool = False
    """It stands for a person's cards, of which nothing is known."""
    bought: tuple[int, int] = (0, 0)
    """A turn, and what it has spent in that turn, in a game that leaves prices to the players."""
    turned_up: int = 0
    """How many cards it has turned up straight from a pile."""
    seen: "Count | None" = None
    """The counts that it last agreed with."""

    def without(self, name: str) -> "Hand":
        return replace(self, held=less(self.held, [name])) if name in self.held else self


BLIND = Hand(is_blind=True)


class Count(Struct, frozen=True, omit_defaults=True):
    """What the whole table can see of a seat's cards."""

    pile: int
    held: int
    shown: Names = ()
    """Those that have come into sight, sorted."""
    face_down: tuple[int, ...] = ()
    """The game's ids of the cards that it has laid, the oldest first."""
    discards_newest: bool = False
    """Whether what is discarded now has only just been drawn."""


def less(names: Iterable[str], gone: Iterable[str]) -> Names:
    left = list(names)
    for name in gone:
        if name in left:
            left.remove(name)
    return tuple(left)


def places_left(before: Sequence[str], after: Sequence[str]) -> list[int]:
    """The places, counted from 1, of the cards that have gone from a row to whose end new ones are added."""
    places, kept = [], 0
    for place, name in enumerate(before, 1):
        if kept < len(after) and after[kept] == name:
            kept += 1
        else:
            places.append(place)
    return places


def following(hand: Hand, count: Count, keeps: Liking, lays: Liking, chance: Chance) -> Hand:
    """The hand once it agrees with the table. It discards what it `keeps` least, and lays what it `lays` best."""
    if count == hand.seen and len(hand.held) == count.held:
        return hand
    cards = _Cards(hand, hand.seen or Count(count.pile + count.held, 0), count, chance)
    cards.show()
    cards.lay(lays)
    cards.take_back()
    cards.draw_and_discard(keeps)
    cards.even_the_pile()
    piles = {"pile": sorted(cards.pile), "held": cards.held, "laid": cards.laid, "spent": cards.spent}
    return replace(hand, seen=count, **{name: tuple(pile) for name, pile in piles.items()})


class _Cards:
    """A hand while it is being changed."""

    def __init__(self, hand: Hand, before: Count, count: Count, chance: Chance) -> None:
        self.pile, self.held, self.laid, self.spent = map(list, (hand.pile, hand.held, hand.laid, hand.spent))
        self._is_real, self._before, self._count, self._chance = hand.is_real, before, count, chance
        self._drawn = max(0, before.pile - count.pile)

    def show(self) -> None:
        gone = [at for at, each in enumerate(self._before.face_down) if each not in self._count.face_down]
        for name in (Counter(self._count.shown) - Counter(self._before.shown)).elements():
            if gone and name in self.laid:
                gone.pop()
                self.laid.remove(name)
            elif name in self.held:
                self.held.remove(name)
            elif name in self.pile:
                self.pile.remove(name)
                self._drawn = max(0, self._drawn - 1)
            elif name in self.spent:
                self.spent.remove(name)
        self.spent += [self.laid.pop(at) for at in reversed(gone) if at < len(self.laid)]

    def lay(self, lays: Liking) -> None:
        while self.held and len(self.laid) < len(self._count.face_down):
            self.laid.append(self.held.pop(self.held.index(max(self.held, key=lays))))

    def take_back(self) -> None:
        for name in (Counter(self._before.shown) - Counter(self._count.shown)).elements():
            has_room = len(self.held) + self._drawn < self._count.held
            (self.held if has_room else self.pile).append(name)

    def draw_and_discard(self, keeps: Liking) -> None:
        """A discard is settled before the new cards are seen, since it is more often a price than a sequel."""
        wanted = self._count.held
        while not self._count.discards_newest and len(self.held) > max(0, wanted - self._drawn):
            self.spent.append(self.held.pop(self.held.index(min(self.held, key=keeps))))
        for _ in range(self._drawn):
            self._draw(self.pile)
        for _ in range(wanted - len(self.held)):
            self._draw(self.spent or self.pile)
        while len(self.held) > wanted:
            self.spent.append(self.held.pop())

    def even_the_pile(self) -> None:
        while self.spent and len(self.pile) < self._count.pile:
            self.pile.append(self.spent.pop())

    def _draw(self, source: list[str]) -> None:
        if self._is_real:
            self.held.append(UNKNOWN)
        elif source:
            self.held.append(source.pop(source.index(one_of(self._chance, source))))
