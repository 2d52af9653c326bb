"""Who may be attacked, and at what price (S5, S6, S12)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from companion.engine.cards import Card
from companion.engine.errors import Refusal
from companion.engine.words import fold

from .cards import MOVE, SCHEMA, TARGETS, kind_of, price_text
from .state import Fight, Play, card_of, cards_in

MOST_LISTED = 1000
"""Groups beyond this many are legal still, but a large horde has too many to list."""


def in_order(zombies: Iterable[Card]) -> tuple[str, ...]:
    """Strongest first, so that a group has one spelling."""
    return tuple(card.name for card in sorted(zombies, key=lambda card: (-card.number("strength"), card.name)))


def fight_against(play: Play, zombies: Sequence[str], defender: int = 0) -> Fight:
    keys = tuple(map(fold, zombies))
    if play.rules["group_fight"] == "one_by_one":
        return Fight(keys[:1], defender, keys[1:])
    return Fight(keys, defender)


def table_rows(play: Play) -> list[Card]:
    """The target table. Cards that hold none get the usual row for the active player's tier."""
    rows = [card for card in play.cards if kind_of(card) == TARGETS and card.copies]
    tier = str(play.state.own.tier)
    return rows or [SCHEMA.card("Targets", {"kind": TARGETS, "tier": tier, "reach": tier, "group": tier, "moves": "1"})]


class Reach:
    """What the active player's ledger allows at this moment."""

    def __init__(self, play: Play) -> None:
        self.play, self.ledger, self.checked = play, play.state.own, play.is_on("check_targets")
        rows = (row for row in table_rows(play) if row.number("tier") <= self.ledger.tier)
        self._rows = sorted(rows, key=lambda row: row.number("moves"))
        # Move Cards that some row asks for by name are spent last.
        named = {fold(row.text("needs")) for row in self._rows}
        held = sorted(cards_in(play, self.ledger.cards, MOVE), key=lambda each: each[0].key in named)
        self._moves = [card.key for card, copies in held for _ in range(copies)]

    def groups(self) -> Iterator[tuple[str, ...]]:
        """Each Zombie in play, and then the groups that may be within reach, smallest first."""
        horde = {card.name: copies for card, copies in cards_in(self.play, self.play.state.horde)}
        names = in_order(card_of(self.play, name) for name in horde)
        largest = sum(horde.values())
        yield from ((name,) for name in names)
        if self.checked:
            largest = min(largest, max((row.number("group") for row in self._rows), default=0))
            names = tuple(name for name in names if self._fitting([name, name]))
        pile = [(name, horde[name]) for name in names]
        yield from islice(chain.from_iterable(_picks(pile, size) for size in range(2, largest + 1)), MOST_LISTED)

    def price(self, zombies: Sequence[str]) -> list[str]:
        """The keys of the Move Cards to spend. A player is priced as a lone Zombie of the lowest tier."""
        if not self.checked:
            return []
        row = self._affordable(zombies) or next(iter(self._fitting(zombies)), None)
        return self._purse(row)[: row.number("moves")] if row else self._moves[:1]

    def objections(self, zombies: Sequence[str]) -> Iterator[Refusal]:
        for key, wanted in Counter(map(fold, zombies)).items():
            if (present := self.play.state.horde.get(key, 0)) < wanted:
                name = card_of(self.play, key).name
                absent = f"{name} is not in play. A Zombie enters after a Wild purchase."
                yield Refusal("S5", f"Only {present} {name} in play, not {wanted}." if present else absent)
        if self.checked and not self._affordable(zombies):
            yield Refusal("S5", self._shortfall(zombies), waivable=True)

    def _top_tier(self, zombies: Sequence[str]) -> int:
        return max((card_of(self.play, zombie).number("tier") for zombie in zombies), default=0)

    def _fitting(self, zombies: Sequence[str]) -> list[Card]:
        tier = self._top_tier(zombies)
        return [row for row in self._rows if row.number("reach") >= tier and row.number("group") >= len(zombies)]

    def _purse(self, row: Card) -> list[str]:
        needs = fold(row.text("needs"))
        return [key for key in self._moves if key == needs] if needs else self._moves

    def _affordable(self, zombies: Sequence[str]) -> Card | None:
        return next((row for row in self._fitting(zombies) if len(self._purse(row)) >= row.number("moves")), None)

    def _shortfall(self, zombies: Sequence[str]) -> str:
        player, tier = self.play.player(self.ledger.seat), self._top_tier(zombies)
        if fitting := self._fitting(zombies):
            price = price_text(fitting[0])
            return f"That attack takes {price}, and {player} has {len(self._purse(fitting[0]))}."
        standing = f"{player}'s Trait tier is {self.ledger.tier}, which"
        if reaching := [row.number("group") for row in self._rows if row.number("reach") >= tier]:
            return f"{standing} takes on {max(reaching)} at a time, not {len(zombies)}."
        if self._rows:
            return (
                f"{standing} reaches Zombies up to tier {max(row.number('reach') for row in self._rows)}, not {tier}."
            )
        return f"{standing} has no row in the target table."


def _picks(pile: Sequence[tuple[str, int]], size: int) -> Iterator[tuple[str, ...]]:
    """Every way to take this many, with copies of one name told apart only by their number."""
    if not size:
        yield ()
        return
    for i, (name, copies) in enumerate(pile):
        for taken in range(min(copies, size), 0, -1):
            yield from ((name,) * taken + rest for rest in _picks(pile[i + 1 :], size - taken))
