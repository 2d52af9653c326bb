"""Who may be attacked, and at what price (S5, S6)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import chain, islice

from msgspec.structs import replace

from companion.engine.cards import Card
from companion.engine.errors import Refusal
from companion.engine.words import key_of

from ..box import Box, Row
from ..cards import MOVE, TIERS, price_text
from ..state import Fight, Play, box_for, card_of
from ..text.mechanics import TOGETHER
from ..text.still import StillCity
from ..text.terms import ON_MOVE
from .reach import aimed_steps, at_best, bars, rows_with_texts

MOST_LISTED, LARGEST_LISTED = 1000, 20
"""More groups and larger ones are legal still, but a large horde has too many to list, and too long for a line."""

Group = tuple[str, ...]
"""The names of the Zombies that are attacked. A player counts as a group of none."""


def in_order(zombies: Iterable[Card]) -> Group:
    """Strongest first, so that a group has one spelling."""
    return tuple(card.name for card in sorted(zombies, key=lambda card: (-card.number("strength"), card.name)))


def fight_against(play: Play, zombies: Sequence[str]) -> Fight:
    """S6."""
    keys = tuple(map(key_of, zombies))
    if play.rules["group_fight"] == "one_by_one" and not _is_fought_together(play, Fight(keys)):
        return Fight(keys[:1], waiting=keys[1:])
    return Fight(keys)


def _is_fought_together(play: Play, fight: Fight) -> bool:
    if not (box_for(play).has_words and fight.zombies[1:]):
        return False
    city = StillCity(play, with_payment(play, fight))
    return bool(city.in_the_fight(city.attacker, TOGETHER.name))


def with_payment(play: Play, fight: Fight, reach: "Reach | None" = None) -> Fight:
    """With the Move Cards that will pay for it among its declared cards, so that their text counts from the start."""
    box, seat = box_for(play), play.state.active
    if fight.begun or not box.has_words or all(box.plays[key].role != ON_MOVE for key in play.state.own.cards):
        return fight
    unpaid = (key for key in (reach or Reach(play)).left_to_pay(fight.group, fight.defender) if box.plays[key].role)
    return replace(fight, declared=(*fight.declared, *((seat, key) for key in unpaid)))


def next_bout(play: Play, fight: Fight, zombies: tuple[str, ...]) -> Fight:
    """S6. Of the cards that were declared, only the Move Cards that pay for the whole attack go on counting."""
    plays = box_for(play).plays
    moves = tuple(each for each in fight.declared if plays[each[1]].role == ON_MOVE)
    return Fight(zombies[:1], waiting=zombies[1:], begun=True, declared=moves)


class Reach:
    """What the active player's ledger allows (S5) at this moment."""

    _varies = False
    """Whether a text widens the table against some targets only. The rows are then at their best, and `bar` decides."""

    def __init__(self, play: Play) -> None:
        self.play, self.ledger, self.checked = play, play.state.own, play.is_on("check_targets")
        self._box = box_for(play)
        self._rows, kinds = self._box.rows(self.ledger.tier), self._box.kinds
        self._moves = {key: copies for key, copies in self.ledger.cards.items() if kinds[key] == MOVE}
        self._used: list[str] = []
        """Move Cards that have been used for their text in this fight, and so go toward its price."""
        self._unbarred: tuple[Group, ...] | None = None
        """The groups that no text bars are kept, since the reason for each barred attack asks for them again."""
        self._city = StillCity(play) if self._box.has_words else None
        if self._city:
            declared = play.state.fight.declared if play.state.fight else ()
            self._used = [key for _, key in declared if self._box.plays[key].role == ON_MOVE]
            self._moves = dict(Counter(self._used) + Counter(self._moves))
            self._rows = rows_with_texts(self._city, self._rows, list(self._moves))
            if play.setup.edition >= 5 and (aimed := aimed_steps(self._city, list(self._moves))):
                horde = sum(play.state.horde.values())
                self._rows, self._varies = [at_best(row, aimed, horde) for row in self._rows], True
        self._paid = [row for row in self._rows if not row.moves or (self._moves and self._funds(row) >= row.moves)]

    def _against(self, zombies: Sequence[str], defender: int) -> "Reach":
        """With the rows that hold for this one target."""
        assert self._city is not None
        exact, attack = copy(self), Fight(tuple(map(key_of, zombies)), defender)
        exact._rows = rows_with_texts(self._city, self._box.rows(self.ledger.tier), list(self._moves), attack)
        exact._paid = [row for row in exact._rows if self._funds(row) >= row.moves]
        exact._varies = False
        return exact

    def top_tier(self, size: int) -> int:
        """The highest tier that a group of this size may have, or -1 if no such group may be attacked."""
        if not self.checked:
            return TIERS[-1]
        return max([row.reach for row in self._paid if row.group >= size], default=-1) if self._paid else -1

    def allows(self, zombies: Sequence[str]) -> bool:
        return self._tier_of(zombies) <= self.top_tier(len(zombies))

    def legal(self) -> tuple[Group, ...]:
        """Each Zombie that is in play and allowed, and then the groups, smallest first."""
        if not self._city:
            return self.paid_for()
        if self._unbarred is None:
            self._unbarred = tuple(group for group in self.paid_for() if not self.bar(group))
        return self._unbarred

    def paid_for(self) -> tuple[Group, ...]:
        """The same, before any text has barred some."""
        horde = self.play.state.horde
        if not horde or (self.checked and not self._paid):
            return ()
        largest = max([row.group for row in self._paid]) if self.checked else min(sum(horde.values()), LARGEST_LISTED)
        top_tiers = tuple(map(self.top_tier, range(1, largest + 1)))
        return _groups(self._box, frozenset(horde.items()), top_tiers) if top_tiers else ()

    def bar(self, zombies: Sequence[str], defender: int = 0) -> str | None:
        """Why a card's text forbids the attack, if one does."""
        if not self._city:
            return None
        if self._varies and self.allows(zombies) and not (exact := self._against(zombies, defender)).allows(zombies):
            return exact.shortfall(zombies)
        return next(bars(self._city, Fight(tuple(map(key_of, zombies)), defender)), None)

    def joiners(self, group: Sequence[str]) -> list[str]:
        """The names of the Zombies with which a group, given by its keys, has no `objections`."""
        horde, box, top_tier = self.play.state.horde, self._box, self.top_tier(len(group) + 1)
        if self._tier_of(group) > top_tier or any(group.count(key) > horde.get(key, 0) for key in group):
            return []
        spare = [key for key, present in horde.items() if present > group.count(key)]
        return [box.known[key].name for key in spare if box.tiers[key] <= top_tier and not self.bar((*group, key))]

    def price(self, zombies: Sequence[str]) -> list[str]:
        """The keys of the Move Cards to spend. A player is priced as a lone Zombie of the lowest tier."""
        if not self.checked:
            return []
        rows = self._fitting(self._paid, zombies) or self._fitting(self._rows, zombies)
        needs, moves = (rows[0].needs, rows[0].moves) if rows else ("", 1)
        # Move Cards that have a text, or that some row asks for by name, are spent last.
        named = {row.needs for row in self._rows} | {key for key in self._moves if self._box.plays[key].role}
        keys = [needs] if needs else sorted(self._moves, key=lambda key: (key not in self._used, key in named))
        return [key for key in keys for _ in range(min(moves, self._moves.get(key, 0)))][:moves]

    def left_to_pay(self, zombies: Sequence[str], defender: int = 0) -> list[str]:
        price = (self._against(zombies, defender) if self._varies else self).price(zombies)
        return list((Counter(price) - Counter(self._used)).elements()) if self._used else price

    def owed(self, fight: Fight) -> tuple[set[str], int]:
        """The keys of the Move Cards that could pay what is left of the price, and how many of them it takes."""
        reach = self._against(fight.group, fight.defender) if self._varies else self
        left, rows = reach.left_to_pay(fight.group), reach._fitting(reach._paid, fight.group)
        return set(left if rows and rows[0].needs else self._moves), len(left)

    def objections(self, zombies: Sequence[str]) -> Iterator[Refusal]:
        for key, wanted in Counter(map(key_of, zombies)).items():
            if (present := self.play.state.horde.get(key, 0)) < wanted:
                name = card_of(self.play, key).name
                absent = f"{name} is not in play. A Zombie enters after a Wild purchase."
                yield Refusal("S5", f"Only {present} {name} in play, not {wanted}." if present else absent)
        if not self.allows(zombies):
            yield Refusal("S5", self.shortfall(zombies), waivable=True)
        if bar := self.bar(zombies):
            yield Refusal("S5", bar, waivable=True)

    def _fitting(self, rows: Sequence[Row], zombies: Sequence[str]) -> list[Row]:
        tier = self._tier_of(zombies)
        return [row for row in rows if row.reach >= tier and row.group >= len(zombies)]

    def _tier_of(self, zombies: Sequence[str]) -> int:
        return max(map(self._box.tiers.__getitem__, zombies)) if zombies else 0

    def _funds(self, row: Row) -> int:
        return self._moves.get(row.needs, 0) if row.needs else sum(self._moves.values())

    def shortfall(self, zombies: Sequence[str]) -> str:
        player, tier = self.play.player(self.ledger.seat), self._tier_of(zombies)
        if fitting := self._fitting(self._rows, zombies):
            price = price_text(fitting[0].card)
            return f"That attack takes {price}, and {player} has {self._funds(fitting[0])}."
        rank = f"{player}'s Trait tier is {self.ledger.tier}, which"
        if reaching := [row.group for row in self._rows if row.reach >= tier]:
            return f"{rank} takes on {max(reaching)} at a time, not {len(zombies)}."
        if self._rows:
            return f"{rank} reaches Zombies up to tier {max(row.reach for row in self._rows)}, not {tier}."
        return f"{rank} has no row in the target table."


@lru_cache(maxsize=64)
def _groups(box: Box, horde: frozenset[tuple[str, int]], top_tiers: tuple[int, ...]) -> tuple[Group, ...]:
    """`top_tiers` has the highest tier for each size of group, from 1."""
    copies = {box.known[key].name: number for key, number in horde}
    names = in_order(box.known[key] for key, _ in horde)
    singles, *larger = (
        _picks([(name, copies[name]) for name in names if box.tiers[name] <= tier], size)
        for size, tier in enumerate(top_tiers, 1)
    )
    return *singles, *islice(chain(*larger), MOST_LISTED)


def _picks(pile: Sequence[tuple[str, int]], size: int) -> Iterator[tuple[str, ...]]:
    """Every way to take this many, with copies of one name told apart only by their number."""
    for i, (name, copies) in enumerate(pile):
        if copies >= size:
            yield (name,) * size
        for taken in range(min(copies, size - 1), 0, -1):
            for rest in _picks(pile[i + 1 :], size - taken):
                yield (name,) * taken + rest
