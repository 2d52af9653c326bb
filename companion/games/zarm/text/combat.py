"""Sentences about the other figure in an attack, and about answering one."""

from typing import Any

from msgspec.structs import replace

from companion.engine.language import common
from companion.engine.language.building import in_state
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    SUBJECT,
    TARGET,
    THIS,
    Ability,
    Amount,
    Condition,
    Step,
    Test,
    Trigger,
    Who,
)
from companion.engine.language.nouns import Change, changed, constant, tested
from companion.engine.language.steps import Part, Steps, said_of

from . import doings, traits

_THIS = "(this [{noun}] / it)"
_D20S = (traits.REROLL_EVASION, traits.REROLL_SPECIAL, traits.REROLL_DISENGAGE, traits.REROLL_DEVIL)
_ATTACKING = in_state("attacking")
_BESIDE_THIS = Test("relation", ("adjacent",), anchor=THIS)


def _against(tags: tuple[str, ...]) -> tuple[Condition, ...]:
    return (Condition("versus", words=tags),) if tags else ()


def _add_attackers(matcher: Matcher) -> None:
    add = matcher.add
    add("incoming", f"[all] [{{tags}}] attacks [made] (against|on|targeting / that target) {_THIS}", _tags_of)
    add("incoming", f"{{tags}} attackers [against {_THIS}]", _tags_of)
    add("sentence", "{incoming} (has|get|suffer|take|roll) {bonuses} [against this [{noun}]]", _for_attackers)
    add("sentence", "{incoming} roll {n} (more / less =-) die|dice [against this [{noun}]]", _dice_for_attackers)
    add("sentence", "{incoming} [always|automatically] (fail / has no effect)", _futile)
    add("source", "attackers {afters}", _some_attackers)
    add("source", "{before} attackers", lambda before: _some_attackers(before))
    add("steps", "only be attacked|targeted by [a] {tags} attack~ or [by] {filter}", _only_by_either)
    dodgers = "(foes|targets|defenders / foe {noun})"
    add("sentence", f"{dodgers} cannot (evade|dodge) (its / this [{{noun}}] 's) [{{tags}}] attacks", _unerring)
    add("sentence", "targets of (its / this [{noun}] 's) [{tags}] attacks cannot (evade|dodge)", _unerring)
    ranges = "[a roll of] 1 to"
    add("steps", f"evade~ {{by:evaded}} on {ranges} {{n}} [,] and {{too:evaded}} on {ranges} {{last:n}}", _evades_both)
    add("steps", "reroll~ (any|a|1 [1] [failed] / its|your) d20 [roll~] [(it / this [{noun}]) rolls|makes]", _any_d20)


def _tags_of(tags: tuple[str, ...] = (), **_: Any) -> tuple[str, ...]:
    return tags or ("attack",)


def _for_attackers(incoming: tuple[str, ...], bonuses: Steps, **_: Any) -> Ability:
    conditions = _against(() if incoming == ("attack",) else incoming)
    return Ability(tuple(replace(step, who=ACTOR, conditions=conditions) for step in bonuses))


def _dice_for_attackers(incoming: tuple[str, ...], n: int, negated: bool = False, **_: Any) -> Ability:
    return _for_attackers(incoming, (Step(BOOST, ACTOR, Amount(-n if negated else n), traits.ATTACK.name),))


def _futile(incoming: tuple[str, ...]) -> Ability:
    return Ability((Step(BOOST, THIS, what=common.CANNOT_BE_TARGETED.name, conditions=_against(incoming)),))


def _some_attackers(afters: Change) -> Condition | None:
    who = changed(Who(tests=(_ATTACKING,)), afters)
    return Condition("versus", who) if who else None


def _only_by_either(tags: tuple[str, ...], filter: Who) -> Steps:
    neither = (Condition("versus", words=tags, negated=True), Condition("versus", filter, negated=True))
    return (Step(BOOST, SUBJECT, what=common.CANNOT_BE_ATTACKED.name, conditions=neither),)


def _unerring(tags: tuple[str, ...] = ("attack",), **_: Any) -> Ability:
    return Ability((Step(BOOST, THIS, what=traits.UNERRING.name, conditions=_against(tags)),))


def _evades_both(by: Condition, n: int, too: Condition, last: int) -> Steps:
    pairs = ((by, n), (too, last))
    return tuple(Step(BOOST, SUBJECT, Amount(top), traits.EVADES_ON.name, conditions=(kind,)) for kind, top in pairs)


def _any_d20(**_: Any) -> Steps:
    return tuple(Step(BOOST, SUBJECT, what=trait.name) for trait in _D20S)


def _add_answers(matcher: Matcher) -> None:
    add = matcher.add
    for word, event in (("hit|damaged", "hit"), ("attacked|targeted", "attack")):
        add("trigger", f"when|if {word} (in|at {{tags}} / by|with [a] {{tags}} attack~)", _met(event))
    add("trigger", "when|if hit", _met("hit"))
    add("event", f"{_THIS} is attacked (and|but) takes no damage", _met("miss"))
    add("event", f"a [{{tags}}] attack (against|on) {_THIS} (misses|fails / deals no damage)", _met("miss"))
    back = "((attack~|strike~|hit~|fight~) back / retaliate~ / make~ a [melee] attack (against|on) attacker)"
    add("steps", back, constant((Step(doings.STRIKE.name, ACTOR),)))
    free = "(make~|get~) a free [melee] attack (against|on)"
    add("sentence", f"[{_THIS}] [may|can =-] {free} {{filter}} that|who (move~|step~) adjacent to {_THIS}", _on_guard)
    add("sentence", f"{{filter}} (disengaging / moving away) from {_THIS} {{parts}}", _to_leavers)
    add("steps", "(must / need~ [to]) roll [a] (1 to {n} / {n} or less|lower) to disengage from this [{noun}]", _grip)
    add(
        "sentence",
        "[{tags}] attacks (against|on|targeting) {filter} (hit|target / is redirected to) this [{noun}] instead",
        _shields,
    )
    one = f"(a|1) attack [(against|on|targeting) {_THIS}]"
    add(
        "steps",
        f"(cancel~|negate~|ignore~|dodge~) {one}",
        constant((Step(BOOST, SUBJECT, what=traits.SURE_EVASION.name),)),
    )
    add(
        "sentence",
        f"{{limit}} ,|: [(you / {_THIS}) may|can] (negate|prevent|ignore|block) all damage from {one}",
        _shrugs,
    )
    add("sentence", f"any damage {_THIS} deals to {{filter}} defeats it", _deadly)
    add("trigger", "after each [of its] attack~", constant((Trigger("after attack", THIS),)))


def _met(event: str) -> Any:
    return lambda tags=(), **_: (Trigger(event, None, THIS, tags, about_target=True),)


def _on_guard(filter: Who, negated: bool = False, **_: Any) -> Ability:
    trigger = Trigger(doings.ARRIVES.name, changed(filter, tested(_BESIDE_THIS)))
    return Ability((Step(doings.STRIKE.name, ACTOR),), (trigger,), optional=negated)


def _to_leavers(filter: Who, parts: tuple[Part, ...], **_: Any) -> Ability | None:
    body = None if parts[0].subject else said_of(ACTOR, parts)
    if body is None or any(step.verb == BOOST for step in body.steps):
        return None
    return replace(body, triggers=(Trigger(doings.DISENGAGES.name, filter, THIS),))


def _grip(n: int, **_: Any) -> Steps:
    beside = Condition("is", SUBJECT, (_BESIDE_THIS,))
    return (Step(BOOST, SUBJECT, Amount(n), traits.GETS_AWAY_ON.name, conditions=(beside,)),)


def _shields(filter: Who, tags: tuple[str, ...] = (), **_: Any) -> Ability:
    return Ability((Step(common.REDIRECT.name, THIS),), (Trigger("attack", None, filter, tags, about_target=True),))


def _shrugs(limit: Any, **_: Any) -> Ability:
    trigger = Trigger(doings.GUARD.name, None, THIS, about_target=True)
    return Ability((Step(BOOST, THIS, what=common.IMMUNE.name),), (trigger,), limit=limit, optional=True)


def _deadly(filter: Who, **_: Any) -> Ability:
    return Ability((Step(common.DEFEAT.name, TARGET),), (Trigger("damage", THIS, filter),))


def _add_prices(matcher: Matcher) -> None:
    add = matcher.add
    add("sentence", "{body} {mark:trailing}", lambda body, mark: replace(body, marks=(mark,)))
    twice = "(make~ 2 {tags} attacks / (attack~ twice with|in / make~ a second) [its|a] {tags} [attack~])"
    add("steps", f"{twice} (each|per|a) turn|activation", _twice_with)
    add("trailing", "{mark}", lambda mark: mark if mark in ("for attack", "for move", "for turn") else None)
    add("steps", "(get~|earn~) {n} xp (per|for [each|a]) defeat (instead of / rather than) 1", _xp_in_place_of_one)
    add(
        "sentence",
        f"[{_THIS}] (get~|earn~) ({{n}} more|bonus / {{n:plus}}) xp for (killing|destroying|defeating) {{filter}}",
        _bounty,
    )


def _twice_with(tags: tuple[str, ...]) -> Steps:
    has_attacked = Condition("is", SUBJECT, (Test("stat", (traits.ATTACKS.name,), least=1),))
    others = (has_attacked, Condition("versus", words=tags, negated=True))
    return (
        Step(BOOST, SUBJECT, what=traits.MORE_ATTACKS.name, conditions=_against(tags)),
        Step(BOOST, SUBJECT, what=common.CANNOT_ATTACK.name, conditions=others),
    )


def _xp_in_place_of_one(n: int) -> Steps | None:
    return (Step(BOOST, SUBJECT, Amount(n - 1), traits.MORE_XP.name),) if n > 1 else None


def _bounty(n: int, filter: Who, **_: Any) -> Ability:
    return Ability((Step(doings.GAIN_XP.name, THIS, Amount(n)),), (Trigger("defeat", THIS, filter),))


def add_combat(matcher: Matcher) -> None:
    for add in (_add_attackers, _add_answers, _add_prices):
        add(matcher)
