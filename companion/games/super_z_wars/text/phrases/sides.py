"""The phrases for the two sides of a fight, and for who may attack whom."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from companion.engine.language.building import is_so, opposite
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    IT,
    PLAYER,
    SUBJECT,
    THIS,
    YOU,
    Ability,
    Amount,
    Condition,
    Step,
    Test,
    Who,
)
from companion.engine.language.nouns import ANYONE, FOES, Bound, changed, constant, measured, tested
from companion.engine.language.steps import with_rider

from .. import mechanics, outcomes, terms
from ..terms import FOUGHT, RIVAL, state
from .parts import boost

_A_GROUP = Condition("versus", Who(tests=(state(terms.GROUPED),)))


def add_sides(matcher: Matcher) -> None:
    add = matcher.add
    add("who", "rival", constant(RIVAL))
    add("who", "attackers / any attacker", constant(ACTOR))
    add("who", "[all] other players / opponents", constant(replace(ANYONE, side="foe")))
    add(
        "who",
        "(a|target|1) (foe player / other player) / a opponent of your choice / any opponent",
        constant(replace(FOES, pick="some")),
    )
    for side in ("left", "right"):
        beside = replace(ANYONE, tests=(Test("relation", (side,), anchor=YOU),))
        add("who", f"player|opponent (on|to) your {side}", constant(beside))
    add(
        "who",
        "(leader / leading player / player in (lead / first place))",
        constant(replace(ANYONE, pick="that", tests=(state(terms.MOST_TOKENS),))),
    )
    add("who", "player in last place", constant(replace(ANYONE, pick="that", tests=(state(terms.FEWEST_TOKENS),))))
    add("clause", "{some} is in play [area]", lambda some: some)
    add("after", "stronger than {n}", lambda n: tested(measured((n + 1, None), terms.STRENGTH)))
    add("after", "weaker than {n}", lambda n: tested(measured((None, n - 1), terms.STRENGTH)))
    add("who", "both sides|fighters|combatants", constant(Who(sort=terms.EITHER, tests=(state(terms.IN_FIGHT),))))
    add("counted", "opponent {afters}", lambda afters: Amount(of=changed(FOES, afters)))
    add(
        "steps",
        "(nobody / no 1|player) can|may play|use power cards",
        constant(boost(mechanics.NO_POWERS.name, who=ANYONE)),
    )
    add("who", "everyone else", constant(FOES))
    add(
        "who",
        "(whoever|anyone / any player) (attacks|fights / who attacks|fights / attacking|fighting) this|it",
        constant(ACTOR),
    )
    add("before", "{n} or more|higher strength", lambda n: tested(measured((n, None), terms.STRENGTH)))
    add("after", "whose strength is {bound}", lambda bound: tested(measured(bound, terms.STRENGTH)))
    add("before", "strength {bound}", lambda bound: tested(measured(bound, terms.STRENGTH)))
    add("after", "(of|with) [a] strength [of] {n}", lambda n: tested(measured((n, n), terms.STRENGTH)))
    add(
        "who",
        "(strongest / weakest =-) zombie [in play [area]]",
        lambda negated=False: Who("some", best=(terms.STRENGTH, -1 if negated else 1)),
    )
    add(
        "clause",
        "you is attacking {source}",
        lambda source: _is_fighting(source) if source.who and source.who.pick == "all" else None,
    )
    add(
        "clause",
        "(attacked|fought alone / this|it is (attacked|fought) alone)",
        constant(is_so(THIS, opposite(state(terms.GROUPED)))),
    )
    add(
        "lead",
        "(when|while|if) you (attack|fight) (a group [of zombies] / (2 or more / multiple "
        "/ more than 1) zombie~ [at once])",
        constant(Ability(conditions=(_is_fighting(_A_GROUP),))),
    )
    add(
        "lead",
        "(when|while) attacking (a group [of zombies] / groups / (2 or more / multiple) zombies [at once])",
        constant(Ability(conditions=(_is_fighting(_A_GROUP),))),
    )
    add("sentence", "(in|during) (a fight / fights) (against|with) {source} , {body}", _against)
    add("steps", "cannot attack (other players / players / groups =-)", _spares)
    add(
        "steps",
        "cannot attack {filter}",
        lambda filter: (
            boost(mechanics.CANNOT_ATTACK.name, conditions=(Condition("versus", filter),))
            if filter.pick == "all" and filter.sort != PLAYER
            else None
        ),
    )
    add(
        "steps",
        "(players / other players / opponents) cannot attack you",
        constant(boost(mechanics.CANNOT_BE_ATTACKED.name, who=YOU)),
    )
    add(
        "steps",
        "(nobody / no 1|player) can|may attack {who}",
        lambda who: boost(mechanics.CANNOT_BE_ATTACKED.name, who=who),
    )
    add("sentence", "[you] (need~ / must has / require~) {having} to attack|fight {who}", _only_with)
    add("sentence", "requires {having} to attack|fight", _only_with)
    add("sentence", "[{who}] must be (attacked|defeated|fought) (first / before [any|all] other zombie~)", _first)
    add("sentence", "[you] cannot attack [any] other zombie~ while in play", _first)
    add("sentence", "other zombies cannot be attacked until this is defeated", _first)
    add("who", "anyone", constant(replace(ANYONE, pick="some")))
    add("who", "everyone", constant(ANYONE))
    add(
        "after",
        "[that] you (attack|fight / is attacking|fighting)",
        constant(tested(FOUGHT) + tested(state(terms.IN_DEFENCE))),
    )
    add(
        "after",
        "(attacking / who|that attack~) (this [zombie] / it|you)",
        constant(tested(FOUGHT) + tested(state(terms.IN_ATTACK))),
    )
    add("after", "(fighting / who|that fight~) (this [zombie] / it|you)", constant(tested(FOUGHT)))
    add("after", "in [this|its|that] [same] group|fight", constant(tested(state(terms.IN_FIGHT))))
    add("after", "in play area", constant(()))
    add("tiered", "tier ({bound} / {n} [or {last:n}])", _tiered)
    add("before", "{tiered}", lambda tiered: tested(tiered))
    add("after", "(of / at) {tiered}", lambda tiered: tested(tiered))
    add("after", "of strength {bound}", lambda bound: tested(measured(bound, terms.STRENGTH)))
    add("having", "[a] ({tiered} [trait] / trait [of] {tiered})", lambda tiered: tiered)
    add("quality", "[a] {tiered} [zombie]", lambda tiered: tiered)
    add("clause", "{who:owner} trait is [at least =-] tier {n}", _trait_is)
    add("clause", "{who:owner} trait is tier {bound}", lambda who, bound: is_so(who, measured(bound, terms.TIER)))
    add("quality", "(part of a group / in a group)", constant(state(terms.GROUPED)))
    add("source", "((a group / groups) [of zombies] / multiple zombies / zombie groups)", constant(_A_GROUP))
    add("source", "a (single|lone) zombie", constant(Condition("versus", Who(tests=(opposite(state(terms.GROUPED)),)))))
    add("rider", "(when|while|if) [you] (attack|attacking|fight) (a group / groups) [of zombies]", _versus(_A_GROUP))
    add("rider", "(when|while|if) you fight {source}", lambda source: ("versus", (source,)))
    add("rider", "(in|during) (a fight / fights) (against|with) {source}", lambda source: ("versus", (source,)))
    add("rider", "(in|to|on) (each|all|any) [of your] (fight~ / [attack] roll~)", constant(("if", ())))
    in_group = Condition("is", THIS, (state(terms.GROUPED),))
    add("rider", "(when|while|if) attacked|fought (in / as part of) a group", constant(("while", (in_group,))))
    add("sentence", "(against / (when|while|if) (fighting / you fight)) {source} , {body}", _against)
    add("sentence", "[{who}] can only be attacked|fought {condition}", _only_if)
    add("sentence", "[{who}] can only be attacked|fought by {by:filter}", _only_by)
    add("sentence", "[{who}] can only be attacked|fought with {having}", _only_with)
    add("clause", "this|it is only zombie [in play [area]]", constant(Condition("count", Who(other=True), most=0)))
    add("sentence", "only {by:filter} can|may attack|fight {who}", _only_by)
    add("sentence", "you cannot attack {who} {condition}", _not_if)


def _is_fighting(source: Condition) -> Condition:
    who = source.who or Who()
    return Condition("count", replace(who, tests=(*who.tests, FOUGHT, state(terms.IN_DEFENCE))), least=1)


def _spares(*, negated: bool = False) -> tuple[Step, ...]:
    """`negated` is the word "groups"."""
    return boost(mechanics.CANNOT_ATTACK.name, conditions=(_A_GROUP if negated else Condition("versus", ANYONE),))


def _first(who: Who = THIS) -> Ability | None:
    return Ability(boost(outcomes.GUARDS.name, who=THIS)) if who in (THIS, IT) else None


def _versus(condition: Condition) -> Callable[..., Any]:
    return constant(("versus", (condition,)))


def _tiered(bound: Bound | None = None, n: int = 0, last: int | None = None) -> Test | None:
    return None if last not in (None, n + 1) else measured(bound or (n, last or n), terms.TIER)


def _trait_is(who: Who, n: int, *, negated: bool = False) -> Condition | None:
    """`negated` is the words "at least"."""
    return is_so(who, measured((n, None if negated else n), terms.TIER))


def _against(source: Condition, body: Ability) -> Ability | None:
    steps = [with_rider(step, "versus", (source,)) for step in body.steps]
    return None if None in steps else replace(body, steps=tuple(filter(None, steps)))


def _not_if(condition: tuple[Condition, ...], who: Who = SUBJECT) -> Ability:
    return Ability(boost(mechanics.CANNOT_BE_ATTACKED.name, who=who, conditions=condition))


def _only_if(condition: tuple[Condition, ...], who: Who = SUBJECT) -> Ability | None:
    first, *others = condition
    return None if others else _not_if((replace(first, negated=not first.negated),), who)


def _only_with(having: Test, who: Who = SUBJECT) -> Ability | None:
    return _only_by(replace(ANYONE, tests=(having,)), who)


def _only_by(by: Who, who: Who = SUBJECT) -> Ability | None:
    if by.sort != PLAYER or len(by.tests) != 1:
        return None
    return _not_if((Condition("versus", replace(by, tests=(opposite(by.tests[0]),))),), who)
