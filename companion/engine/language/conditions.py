"""The phrases for amounts that are counted, and for conditions."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from .lexicon import Lexicon
from .matcher import Matcher
from .meaning import DEALT, SPACE, SUBJECT, THIS, Amount, Condition, Test, Who
from .nouns import ANYONE, Bound, changed, constant, measured, tested


def add_amounts(matcher: Matcher) -> None:
    add = matcher.add
    add("amount", "{n}", lambda n: Amount(n))
    add("amount", "that much|many", constant(Amount(stat=DEALT)))
    add("quantity", "{owner} [current] {measure}", lambda owner, measure: Amount(stat=measure, of=owner))
    add("quantity", "number of {counted}", lambda counted: counted)
    add("quantity", "[amount of] damage [it|was] (dealt|deals|taken|done)", constant(Amount(stat=DEALT)))
    add("quantity", "half [of] {quantity} [[,] rounded down]", lambda quantity: replace(quantity, halved=True))
    add("equal", "equal to {quantity}", lambda quantity: quantity)
    add("counted", "{filter}", lambda filter: Amount(of=filter) if filter.pick == "all" else None)
    add("counted", "{counters} [on {who}]", lambda counters, who=THIS: Amount(stat=counters, of=who))
    add("counted", "[point of] {stat} [{who} has]", lambda stat, who=THIS: Amount(stat=stat, of=who))


def add_conditions(matcher: Matcher, lexicon: Lexicon) -> None:
    add = matcher.add
    add("clause", "[{who} is] {quality}", lambda quality, who=SUBJECT: _is(who, quality))
    add("clause", "{who} has {having}", lambda who, having: _is(who, having))
    add("clause", "{owner} {measure} is {bound}", lambda owner, measure, bound: _is(owner, measured(bound, measure)))
    add("clause", "there is {some}", lambda some: some)
    add("clause", "(you (control|has) / your army|team has|contains|includes) {some}", partial(_side_has, "own"))
    add("clause", "[a|your] opponent (controls|has) {some}", partial(_side_has, "foe"))
    add("clause", "you do not (control|has) {some}", lambda some: _negated(_side_has("own", some)))
    add("clause", "no {described} is {quality}", _none_is)
    add("clause", "you do [so]", constant(Condition("did")))
    add("clause", "[it is] (heads =4 / tails =1)", lambda n: Condition("rolled", least=n, most=n + 2))
    add("clause", "(you roll / result|roll is) {faces}", lambda faces: faces)
    add("faces", "[a] ({bound} / {n} [to|or {last:n}])", _faces)
    add("some", "({bound} / {n} / any) {described}", _how_many)
    add("some", "another {described}", lambda described: _how_many((replace(described[0], other=True),)))
    for fact in lexicon.facts:
        add("clause", fact.phrases, partial(_fact, fact.name))
    add("clauses", "{clause} [and {clauses}]", lambda clause, clauses=(): (clause, *clauses))
    add("condition", "[but] [only] (if|while) {clauses}", lambda clauses: clauses)
    add("condition", "unless {clause}", lambda clause: (_negated(clause),))
    add("condition", "on [a roll of] {faces}", lambda faces: (faces,))
    add("source", "{filter}", lambda filter: Condition("versus", filter) if filter.sort != SPACE else None)
    add("source", "[a|all] {tags} (attack~|damage)", lambda tags: Condition("versus", words=tags))
    add("source", "[a|all] [{whose} / foe =-] {tags:tag_nouns}", _whose_effects)
    add("source", "attacks (from|by|of) {filter}", lambda filter: Condition("versus", filter, words=("attack",)))


def _is(who: Who, test: Test) -> Condition | None:
    if who.pick != "some":
        return Condition("is", who, (test,))
    return Condition("count", replace(who, pick="all", count=1, tests=(*who.tests, test)), least=who.count)


def _none_is(described: tuple[Who, ...], quality: Test) -> Condition:
    return Condition("count", changed(described[0], tested(quality)), most=0)


def _how_many(described: tuple[Who, ...], bound: Bound | None = None, n: int = 1) -> Condition:
    least, most = bound or (n, None)
    return Condition("count", described[0], least=least, most=most)


def _side_has(side: str, some: Condition) -> Condition | None:
    who = changed(some.who, (("side", side),))
    return replace(some, who=who) if who else None


def _negated(condition: Condition | None) -> Condition | None:
    return condition and replace(condition, negated=not condition.negated)


def _faces(bound: Bound | None = None, n: int = 0, last: int = 0) -> Condition:
    least, most = bound or (n, last or n)
    return Condition("rolled", least=least, most=most)


def _fact(name: str, bound: Bound = (None, None), n: int | None = None, negated: bool = False, **_: Any) -> Condition:
    least, most = bound if n is None else (n, None)
    return Condition("fact", words=(name,), least=least, most=most, negated=negated)


def _whose_effects(tags: tuple[str, ...], whose: Who = ANYONE, negated: bool = False) -> Condition:
    side = "foe" if negated else whose.side
    return Condition("versus", Who(sort="", side=side) if side else None, words=tags)
