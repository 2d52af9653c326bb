"""Bonuses and amounts, with damage as a number to raise."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    BOOST,
    INSTEAD,
    IT,
    SUBJECT,
    THIS,
    Ability,
    Amount,
    Condition,
    Step,
    Who,
)
from companion.engine.language.nouns import constant
from companion.engine.language.sentences import merged
from companion.engine.language.steps import SELECT

from ...names import HP
from .. import marks
from ..playable import IN_ATTACKS, LOST_HP_STEPS
from .parts import Steps, boost, numbered


def add_numbers(matcher: Matcher) -> None:
    add, damage = matcher.add, partial(boost, "damage dealt")
    add("harm", "([attack] damage / attack [power])", constant("damage"))
    add("bonus", "{n:signed} [to [its]] {harm}", damage)
    add("bonus", "{n:signed} {life}", partial(boost, HP))
    add("steps", "(increase~|raise~ / reduce~|lower~ =-) {who:owner} {harm} by {n}", damage)
    add("steps", "{who:owner} {harm} is (increased / reduced =-) by {n}", damage)
    add("steps", "(increase~|raise~ / reduce~|lower~ =-) damage of {who:owner} attacks by {n}", damage)
    add("steps", "get~ {n} {life} {until}", partial(boost, HP))
    add("rider", "(with|on) [its|all] attacks", constant(("versus", (IN_ATTACKS,))))
    add("joiner", "[,] but", constant("and"))
    add("steps", "target {who:numbered}", lambda who: (Step(SELECT, who),))
    add("numbered", "({n} / up to {n} =-) [of] {described}", numbered)
    for word, verb in (("moving", "forgo_move"), ("attacking", "forgo_attack")):
        price = Ability(costs=(Step(verb, THIS),))
        add("lead", f"instead of {word}", constant(price))
        add("sentence", f"{{body}} instead of {word}", partial(lambda price, body: merged(price, body), price))
    add("steps", "(increase~|raise~) {who:owner} {life} by {n}", partial(boost, HP))
    add("steps", "double~ ({who:owner} damage / damage of {who:owner} attacks)", partial(boost, "double damage"))
    add("steps", "double damage", partial(boost, "double damage"))
    add("steps", "get~ {n} {stat} and {more:n} {other:stat}", _two_gains)
    add("steps", "cannot (move or attack / attack or move)", lambda: boost("cannot move") + boost("cannot attack"))
    add("steps", "move~ {n} (more {spaces} / {spaces} further|farther)", partial(boost, "agility"))
    add("counted", "card in {whose} hand", lambda whose: Amount(stat="hand", of=whose))
    add("counted", "cards in {whose} hand", lambda whose: Amount(stat="hand", of=whose))
    add("price", "{n} {life}", lambda n, life: Ability(costs=(Step("pay", SUBJECT, Amount(n)),)))


def _two_gains(n: int, stat: str, more: int, other: str) -> Steps:
    return boost(stat, n) + boost(other, more)


def add_counts(matcher: Matcher) -> None:
    add, damage = matcher.add, partial(boost, "damage dealt")
    add("steps", ("{n:plus}", "deal~|do|does ({n} more / a more {n} / {n:plus})"), partial(_bare, marks.BARE_NUMBER))
    add("steps", "deal~|do|does {n} [damage] instead", partial(boost, marks.OTHER_AMOUNT))
    add("steps", "{n} more damage", damage)
    add("steps", "(grant~|give~|provide~) {bonuses}", lambda bonuses: bonuses)
    add("steps", "add~ {n} [damage] to {who:owner} (attacks / attack damage / damage)", damage)
    add("steps", "(increase~|raise~|boost~ / reduce~|lower~ =-) {what:stat} by {n}", boost)
    add("steps", "(get~ / lose~ =-) {n} (attack / attack damage|power)", damage)
    add("steps", "deal~|do|does {n} less =-", partial(_bare, marks.BARE_NUMBER))
    add(
        "steps",
        "deal~|do|does (more|bonus) damage {equal}",
        lambda equal: (Step(BOOST, SUBJECT, equal, "damage dealt"),),
    )
    add("steps", "hit~ {filter} for ({n} more / a more {n} / {n:plus}) [damage]", _harder_against)
    add("steps", "hit~ for ({n} more / a more {n} / {n:plus}) [damage]", damage)
    add("body", "{sequence} [,] (or / increased to) ({n} / {n:plus}) [damage / {life}] [instead] {condition}", _or_else)
    add("body", "{sequence} , ({n} / {n:plus}) [damage / {life}] [instead] {condition}", _or_else)
    add("body", "{sequence} , [or] ({n} / {n:plus}) [damage] [instead] against {source}", _or_against)
    add("counted", "{spaces} [that] [{who} [has]] moved this turn", partial(_count, "squares moved"))
    add("counted", "{spaces} (between {who} and [its] target / of distance [to [its] target])", _between)
    missing = "([that] {who} (is missing / has lost) / missing / lost)"
    add("rider", f"(for each / per) {{n}} ({{life}} {missing} / damage (on {{who}} / {{who}} has taken))", _per_lost)
    add(
        "quantity",
        "(damage on {who} / {who:owner} (missing|lost) {life} / {life} {who} (is missing / has lost))",
        partial(_count, "lost 1"),
    )
    add("counted", "level [that] {who} has", partial(_count, "level"))
    add("quantity", "{quantity_of} (times|x|×) {n}", _times)
    add("quantity", "{n} (times|x|×) {quantity_of}", _times)
    add("quantity_of", "{owner} [current] {stat}", lambda owner, stat: Amount(stat=stat, of=owner))
    add("quantity_of", "number of {counted}", lambda counted: counted)


def _bare(what: str, n: int, negated: bool = False) -> Steps:
    return boost(what, n, negated=negated)


def _count(stat: str, who: Who = THIS, **_: Any) -> Amount:
    return Amount(stat=stat, of=who)


def _between(spaces: str, who: Who = THIS) -> Amount | None:
    return Amount(stat="squares between", of=THIS) if who in (THIS, IT) else None


def _times(quantity_of: Amount, n: int) -> Amount:
    return replace(quantity_of, number=n)


def _per_lost(n: int, who: Who = THIS, **_: Any) -> tuple[str, Amount] | None:
    return ("per", Amount(stat=f"lost {n}", of=who)) if n in LOST_HP_STEPS else None


def _harder_against(filter: Who, n: int) -> Steps | None:
    step = Step(BOOST, SUBJECT, Amount(n), "damage dealt", conditions=(Condition("versus", filter),))
    return (step,) if filter.pick == "all" else None


def _or_against(sequence: Ability, n: int, source: Condition) -> Ability | None:
    return _or_else(sequence, n, (source,)) if sequence.steps[-1].verb == BOOST else None


def _or_else(sequence: Ability, n: int, condition: tuple[Condition, ...], **_: Any) -> Ability | None:
    """As in "+10 damage, or 20 if it is a Monk". Of a bonus, the difference is a second one."""
    usual = sequence.steps[0]
    if (
        sequence.steps[1:]
        or usual.conditions
        or not (usual.who and usual.amount.is_fixed)
        or condition[0].name == "rolled"
    ):
        return None
    who = IT if usual.who.pick == "some" else usual.who
    if usual.verb != BOOST:
        special = replace(usual, who=who, amount=Amount(n), conditions=(*condition, INSTEAD))
    else:
        more = (n if usual.amount.number > 0 else -n) - usual.amount.number
        special = replace(usual, who=who, amount=Amount(more), conditions=condition)
    return replace(sequence, steps=(usual, special))
