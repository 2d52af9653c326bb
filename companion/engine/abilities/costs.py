"""Who can pay a cost, and whether several costs can all be paid. Nothing pays for two of them."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

from ..language.meaning import PIECE, Ability, Step, Who, within
from ..language.steps import COUNTERS
from .bonuses import Bonuses
from .records import Thing
from .selecting import Scope
from .table import Bill


class Price(NamedTuple):
    """A cost, with what its words refer to."""

    scope: Scope
    cost: Step

    @property
    def is_picked(self) -> bool:
        return self.cost.who is not None and self.cost.who.pick == "some"

    @property
    def needs(self) -> int:
        """How many payers."""
        return self.cost.who.count if self.cost.who and self.is_picked else 1

    def bills(self, things: Sequence[Thing]) -> list[Bill]:
        return [Bill(self.cost.verb, thing, self.scope.amount(self.cost.amount), self.cost.what) for thing in things]


def prices_of(table: Bonuses[Any], scope: Scope, costs: Sequence[Step]) -> list[Price]:
    """In the order in which they are paid. That is the printed one if a cost speaks of what another has picked."""
    if costs[1:] and not any(who.pick == "chosen" for who in within(tuple(costs), Who)):
        costs = sorted(costs, key=table.place_in_paying)
    return [Price(scope, cost) for cost in costs]


def payers(table: Bonuses[Any], price: Price) -> list[Thing]:
    assert price.cost.who is not None
    things = [thing for thing in price.scope.named(price.cost.who) if table.find(thing)]
    return [bill.thing for bill in price.bills(things) if _is_met(table, bill)]


def _is_met(table: Bonuses[Any], bill: Bill) -> bool:
    if bill.verb == COUNTERS:
        return table.measure(bill.thing, bill.what) + bill.amount >= 0
    return table.can_pay(bill.verb, bill.thing, bill.amount)


def too_dear_alone(table: Bonuses[Any], scope: Scope, ability: Ability) -> Step | None:
    prices = (Price(scope, cost) for cost in ability.as_offered().costs)
    return next((price.cost for price in prices if len(payers(table, price)) < price.needs), None)


def unpayable(table: Bonuses[Any], scope: Scope, ability: Ability) -> Step | None:
    """A cost that cannot be paid, or the last if they can be paid only singly. Earlier editions look at each alone."""
    if not ability.costs:
        return None
    if (cost := too_dear_alone(table, scope, ability)) or table.play.setup.edition < 5:
        return cost
    prices = [Price(scope, each) for each in ability.as_offered().costs]
    return None if can_meet(table, prices) else prices[-1].cost


def can_meet(table: Bonuses[Any], prices: Sequence[Price], owed: Sequence[Bill] = ()) -> bool:
    """Whether payers can be found for all of them, on top of what is `owed`."""
    if not prices:
        return True
    # Those that leave no choice go first, or they would be tried again for each choice.
    first, *others = sorted(prices, key=lambda price: price.is_picked)
    return _can_complete(table, first, (), others, owed)


def can_start_with(table: Bonuses[Any], prices: Sequence[Price], picked: Sequence[Thing]) -> bool:
    """Whether all can still be paid if these are among the payers of the first."""
    return _can_complete(table, prices[0], picked, prices[1:], ())


def _can_complete(
    table: Bonuses[Any], price: Price, picked: Sequence[Thing], others: Sequence[Price], owed: Sequence[Bill]
) -> bool:
    def fits(things: Sequence[Thing]) -> bool:
        bills = [*owed, *price.bills(things)]
        return _can_share(table, bills) and table.can_pay_together(price.scope.text, bills)

    free = [thing for thing in payers(table, price) if thing not in picked and fits([*picked, thing])]
    if price.is_picked:
        ways = ([*picked, *more] for more in combinations(free, price.needs - len(picked)))
        return any(fits(way) and can_meet(table, others, [*owed, *price.bills(way)]) for way in ways)
    return bool(free) and can_meet(table, others, [*owed, *price.bills(free)])


def _can_share(table: Bonuses[Any], bills: Sequence[Bill]) -> bool:
    """Whether each purse holds all that is asked of it."""
    asked: dict[tuple[str, str], int] = {}
    for bill in bills:
        purse = (bill.thing.id, "itself") if bill.verb in table.removals else table.purse(bill)
        is_shared, asked[purse] = purse in asked, asked.get(purse, 0) + bill.amount
        is_all_or_nothing = bill.verb in (*table.removals, *table.turnings)
        if is_shared and (is_all_or_nothing or not _is_met(table, bill._replace(amount=asked[purse]))):
            return False
    return True


def is_paid(table: Bonuses[Any], price: Price, things: Sequence[Thing], *, was_done: bool) -> bool:
    """After it has been asked of these things."""
    cost = price.cost
    if cost.optional or (cost.who and cost.who.up_to):
        return True
    if len(things) < price.needs:
        return False
    if cost.verb in table.removals and things[0].sort == PIECE:
        return all(map(table.is_gone, things))
    return was_done or cost.verb in table.paid_by_trying or not price.scope.amount(cost.amount)
