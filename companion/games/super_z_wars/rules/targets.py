"""Who may be attacked, and at what price (S5, S6)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice

from companion.engine.cards import Card
from companion.engine.errors import Refusal
from companion.engine.words import key_of

from ..box import Box, Row, box_of
from ..cards import MOVE, price_text
from ..state import Fight, Play, card_of

MOST_LISTED = 1000
"""Groups beyond this many are legal still, but a large horde has too many to list."""

Group = tuple[str, ...]
"""The names of the Zombies that are attacked. A player counts as a group of none."""
Limits = tuple[tuple[int, int], ...]
"""Rows of the target table, each as the highest tier and the largest group that it takes on."""


def in_order(zombies: Iterable[Card]) -> Group:
    """Strongest first, so that a group has one spelling."""
    return tuple(card.name for card in sorted(zombies, key=lambda card: (-card.number("strength"), card.name)))


def fight_against(play: Play, zombies: Sequence[str]) -> Fight:
    """S6."""
    keys = tuple(map(key_of, zombies))
    if play.rules["group_fight"] == "one_by_one":
        return Fight(keys[:1], waiting=keys[1:])
    return Fight(keys)


class Reach:
    """What the active player's ledger allows (S5) at this moment."""

    def __init__(self, play: Play) -> None:
        self.play, self.ledger, self.checked = play, play.state.own, play.is_on("check_targets")
        self._box = box_of(play.cards)
        self._rows, kinds = self._box.rows(self.ledger.tier), self._box.kinds
        self._moves = {key: copies for key, copies in self.ledger.cards.items() if kinds[key] == MOVE}
        self._paid = [row for row in self._rows if self._funds(row) >= row.moves]

    def groups(self) -> tuple[Group, ...]:
        """Each Zombie in play, and then the groups that may be within reach, smallest first."""
        return _groups(self._box, self._horde, _limits(self._rows) if self.checked else None)

    def legal(self) -> tuple[Group, ...]:
        if not self.checked:
            return self.groups()
        return _within(self._box, self._horde, _limits(self._rows), _limits(self._paid)) if self._paid else ()

    def allows(self, zombies: Sequence[str]) -> bool:
        return not self.checked or bool(self._fitting(self._paid, zombies))

    @property
    def _horde(self) -> frozenset[tuple[str, int]]:
        return frozenset(self.play.state.horde.items())

    def joiners(self, group: Sequence[str]) -> list[str]:
        """The names of the Zombies with which a group, given by its keys, has no `objections`."""
        horde = self.play.state.horde
        if any(group.count(key) > horde.get(key, 0) for key in group):
            return []
        spare = [self._box.known[key].name for key, present in horde.items() if present > group.count(key)]
        if not self.checked:
            return spare
        tier, size = _top_tier(self._box, group), len(group) + 1
        reach = max([row.reach for row in self._paid if _takes_on(row.reach, row.group, tier, size)], default=-1)
        return [name for name in spare if self._box.tiers[name] <= reach]

    def price(self, zombies: Sequence[str]) -> list[str]:
        """The keys of the Move Cards to spend. A player is priced as a lone Zombie of the lowest tier."""
        if not self.checked:
            return []
        rows = self._fitting(self._paid, zombies) or self._fitting(self._rows, zombies)
        needs, moves = (rows[0].needs, rows[0].moves) if rows else ("", 1)
        # Move Cards that some row asks for by name are spent last.
        named = {row.needs for row in self._rows}
        keys = [needs] if needs else sorted(self._moves, key=named.__contains__)
        return [key for key in keys for _ in range(min(moves, self._moves.get(key, 0)))][:moves]

    def objections(self, zombies: Sequence[str]) -> Iterator[Refusal]:
        for key, wanted in Counter(map(key_of, zombies)).items():
            if (present := self.play.state.horde.get(key, 0)) < wanted:
                name = card_of(self.play, key).name
                absent = f"{name} is not in play. A Zombie enters after a Wild purchase."
                yield Refusal("S5", f"Only {present} {name} in play, not {wanted}." if present else absent)
        if not self.allows(zombies):
            yield Refusal("S5", self.shortfall(zombies), waivable=True)

    def _fitting(self, rows: Sequence[Row], zombies: Sequence[str]) -> list[Row]:
        tier = _top_tier(self._box, zombies)
        return [row for row in rows if _takes_on(row.reach, row.group, tier, len(zombies))]

    def _funds(self, row: Row) -> int:
        return self._moves.get(row.needs, 0) if row.needs else sum(self._moves.values())

    def shortfall(self, zombies: Sequence[str]) -> str:
        player, tier = self.play.player(self.ledger.seat), _top_tier(self._box, zombies)
        if fitting := self._fitting(self._rows, zombies):
            price = price_text(fitting[0].card)
            return f"That attack takes {price}, and {player} has {self._funds(fitting[0])}."
        rank = f"{player}'s Trait tier is {self.ledger.tier}, which"
        if reaching := [row.group for row in self._rows if row.reach >= tier]:
            return f"{rank} takes on {max(reaching)} at a time, not {len(zombies)}."
        if self._rows:
            return f"{rank} reaches Zombies up to tier {max(row.reach for row in self._rows)}, not {tier}."
        return f"{rank} has no row in the target table."


def _limits(rows: Sequence[Row]) -> Limits:
    return tuple([(row.reach, row.group) for row in rows])


def _top_tier(box: Box, zombies: Sequence[str]) -> int:
    return max(map(box.tiers.__getitem__, zombies)) if zombies else 0


def _takes_on(reach: int, group: int, tier: int, size: int) -> bool:
    return reach >= tier and group >= size


def _is_within(box: Box, limits: Limits, zombies: Sequence[str]) -> bool:
    tier = _top_tier(box, zombies)
    return any(_takes_on(reach, group, tier, len(zombies)) for reach, group in limits)


@lru_cache(maxsize=64)
def _groups(box: Box, horde: frozenset[tuple[str, int]], limits: Limits | None) -> tuple[Group, ...]:
    copies = {box.known[key].name: number for key, number in horde}
    names, largest = in_order(map(box.card, copies)), sum(copies.values())
    pile = [(name, copies[name]) for name in names if limits is None or _is_within(box, limits, (name, name))]
    if limits is not None:
        largest = min(largest, max((group for _, group in limits), default=0))
    groups = chain.from_iterable(_picks(pile, size) for size in range(2, largest + 1))
    return *((name,) for name in names), *islice(groups, MOST_LISTED)


@lru_cache(maxsize=64)
def _within(box: Box, horde: frozenset[tuple[str, int]], limits: Limits, paid: Limits) -> tuple[Group, ...]:
    return tuple([group for group in _groups(box, horde, limits) if _is_within(box, paid, group)])


def _picks(pile: Sequence[tuple[str, int]], size: int) -> Iterator[tuple[str, ...]]:
    """Every way to take this many, with copies of one name told apart only by their number."""
    if not size:
        yield ()
        return
    for i, (name, copies) in enumerate(pile):
        for taken in range(min(copies, size), 0, -1):
            yield from ((name,) * taken + rest for rest in _picks(pile[i + 1 :], size - taken))
