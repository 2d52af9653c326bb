"""No card pays twice. What a declared attack will cost stays in the ledger until the roll, but is spoken for."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from companion.engine.abilities.records import Text, Thing
from companion.engine.abilities.table import Bill
from companion.engine.language.meaning import Step

from ..rules.targets import Reach
from ..state import Pile
from . import terms, verbs
from .sides import calling_off
from .throws import Throws


class Debt(NamedTuple):
    keys: set[str]
    """The cards that can pay it."""
    cards: int


def _shortfall(held: Pile, debts: Sequence[Debt]) -> int:
    """How many cards are lacking. All can be paid just if no set of debts asks for more than could pay any of them."""
    worst = 0
    for size in range(1, len(debts) + 1):
        for some in combinations(debts, size):
            keys = set().union(*(debt.keys for debt in some))
            worst = max(worst, sum(debt.cards for debt in some) - sum(held.get(key, 0) for key in keys))
    return worst


def _less_one(held: Pile, key: str) -> Pile:
    return held | {key: max(0, held.get(key, 0) - 1)}


class Paying(Throws):
    paid_by_trying = (verbs.DISCARD_UP_TO.name,)
    leaving: Text | None = None
    """A card that is still in its ledger, but is about to be played."""

    def _debts(self, player: Thing, prices: Sequence[tuple[str, int]]) -> list[Debt]:
        """One for each holding that is named."""
        box, fixed = self.box, self.fixed_cards(player)
        loose = [key for key in self.state.ledger(player.seat).cards if box.known[key].name not in fixed]
        return [
            Debt(
                {key for key in loose if box.kinds[key] in terms.HOLDINGS[holding]},
                sum(cards for name, cards in prices if name == holding),
            )
            for holding in dict(prices)
        ]

    def _owed_for_the_attack(self, player: Thing) -> list[Debt]:
        """Its tolls, and its Move Cards."""
        fight = self.bout
        if self.play.setup.edition < 5 or not fight or fight.attack_faces or player != self.attacker:
            return []
        # A fight that is called off is paid for with no roll.
        if fight.begun and calling_off(self):
            return []
        tolls = [(name, grant.amount) for name, grant in self.tolls() if name != terms.TOKENS]
        moves = [] if fight.begun else [Debt(*Reach(self.play).owed(fight))]
        return [*self._debts(player, tolls), *moves]

    def spoken_for(self, player: Thing) -> set[str]:
        """The keys of the cards of which the attack can spare no copy."""
        if not (debts := self._owed_for_the_attack(player)):
            return set()
        held = self.state.ledger(player.seat).cards
        return {key for key in held if _shortfall(_less_one(held, key), debts) > _shortfall(held, debts)}

    def can_pay_together(self, text: Text, bills: Sequence[Bill]) -> bool:
        """Holdings overlap, as a Weapon is an Upgrade too."""
        player, ledger = self.player(text.seat), self.state.ledger(text.seat)
        paid = [bill for bill in bills if bill.thing == player and bill.verb.startswith(verbs.PAY)]
        key, held, owed = self.box.card(text.card).key, ledger.cards, self._owed_for_the_attack(player)
        # A Move Card that is played goes toward the price, and so is counted there.
        is_counted = text.role == terms.ON_MOVE and any(key in debt.keys and debt.cards for debt in owed)
        if (text == self.leaving and not is_counted) or any(bill.verb == verbs.DISCARD_THIS.name for bill in bills):
            held = _less_one(held, key)
        costs = self._debts(player, [(bill.what, bill.amount) for bill in paid if bill.what != terms.TOKENS])
        return not _shortfall(held, costs) and _shortfall(held, [*owed, *costs]) <= _shortfall(ledger.cards, owed)

    def place_in_paying(self, cost: Step) -> int:
        """Else the only Weapon could go as "an Upgrade", and leave none for the cost that names it."""
        return len(terms.HOLDINGS[cost.what]) if cost.verb.startswith(verbs.PAY) else 0
