"""What lessens an attack's damage, or saves a Unit."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    DEALT,
    IT,
    SUBJECT,
    TARGET,
    THIS,
    YOU,
    Ability,
    Amount,
    Condition,
    Limit,
    Step,
    Trigger,
    Who,
)
from companion.engine.language.nouns import constant

from ...names import ELEMENTS
from .. import marks
from ..playable import IN_ATTACKS
from .parts import Steps, boost, is_attacked


def add_defences(matcher: Matcher) -> None:
    """What an answer does to the damage of the attack under way, or of the next one."""
    add, now = matcher.add, partial(boost, who=TARGET, until="attack")
    add(
        "blow",
        "([that|its] damage [taken|dealt] / damage (of|from) [that|this / a incoming / incoming / a] attack "
        "/ incoming damage / [that] attack 's damage)",
        constant(1),
    )
    add("steps", "(reduce|lower) {blow} by {n} =-", partial(now, "damage taken"))
    add("steps", "(halve {blow} / {blow} is halved)", partial(now, "half damage"))
    add(
        "steps",
        "((prevent|negate) [all [of]] {blow} / reduce {blow} to 0 / [that] attack deals no damage)",
        partial(now, "immune"),
    )
    add("sentence", "reflect~ (half =- / all) [of] damage [it takes / taken] [back] (to|at|onto) attacker", _reflects)
    add("steps", "(get~|has) a {n} [{life} / damage|point] (shield|barrier)", partial(boost, "shield", until="used up"))
    add(
        "steps",
        "(get~|has) a (shield|barrier) that (absorbs|blocks|prevents) [next] {n} damage",
        partial(boost, "shield", until="used up"),
    )
    add(
        "steps", "give~ {who} a {n} [{life} / damage|point] (shield|barrier)", partial(boost, "shield", until="used up")
    )
    add(
        "steps",
        "give~ {who} a (shield|barrier) that (absorbs|blocks|prevents) [next] {n} damage",
        partial(boost, "shield", until="used up"),
    )
    for element in ELEMENTS:
        add("element", f"{element.lower()} [attacks|damage|element]", constant(element))
    add("elements", "{element} [(, / [,] and) {elements}]", lambda element, elements=(): (element, *elements))
    add("elements", "(all|each) element~", constant(tuple(ELEMENTS)))
    add(
        "steps",
        "([is|become~] resistant to / resist~ / (get~|has) (resistance|resist) [to|against|:]) {elements}",
        _resists,
    )
    add(
        "steps",
        "(ignore~|bypass~ / do not apply / is not affected by) [target 's] {both:weak_and_resist}",
        _plain_damage,
    )
    add(
        "weak_and_resist",
        "(weak|weakness (and|or) resist|resistance / resist|resistance (and|or) weak|weakness)",
        constant(1),
    )
    add(
        "sentence",
        "{both:weak_and_resist} (is ignored / do not apply / has no effect)",
        lambda both: Ability(_plain_damage(both, Who())),
    )
    would = "(if|when) {who} would (take|suffer / be dealt) damage ,"
    add(
        "sentence", f"{would} (prevent|negate|ignore) (it / that damage / all of it)", partial(_whenever_hurt, "immune")
    )
    add(
        "sentence",
        f"{would} (prevent {{n}} of (it / that damage) / reduce (it / that damage) by {{n}}) =-",
        partial(_whenever_hurt, "damage taken"),
    )
    add("sentence", f"{would} halve (it / that damage)", partial(_whenever_hurt, "half damage"))
    add(
        "steps",
        "next time {who} would (take / be dealt) damage , (prevent|negate) (it / that damage)",
        partial(boost, "immune", until="used up, once"),
    )
    add("steps", "(block~|absorb~|stop~ / shrug~ off) {n} damage (from|of) each attack|hit", _blocks)
    add("steps", "attacks against|on {who} do {n} less damage", _blocks)
    add("steps", "[all] damage [dealt|done] to {who} [(by|from) {source}] is halved", _halved)
    add(
        "steps",
        "prevent all (combat|battle|attack) damage",
        constant((Step(BOOST, Who(), what="immune", conditions=(IN_ATTACKS,)),)),
    )
    add("steps", "all damage is (reduced =- / increased) by {n}", partial(boost, "damage taken", who=Who()))
    add("steps", "take~ no damage from [that|this] attack", partial(boost, "immune", until="attack"))
    add(
        "steps",
        "{tags:tag_nouns} (has no effect on / do not affect / cannot affect) {who}",
        partial(_safe_from, "unaffected"),
    )
    add("steps", "{tags:tag_nouns} cannot target {who}", partial(_safe_from, "cannot be targeted"))
    add("bonus", "(resist|resistance) [to|against] {element}", lambda element: _resists((element,)))
    aimed = "a attack (against|on|targeting / that targets) {who}"
    add("sentence", f"(negate|cancel) {aimed}", partial(_when_attacked, Ability((Step("cancel_attack", YOU),))))
    stand_in = Ability((Step("redirect", THIS),), optional=True)
    add("sentence", "[this [unit]] may|can take damage (for / in place of) {who}", partial(_when_attacked, stand_in))
    next_attack = "damage (of|from) next attack (against|on / that hits|targets) {who}"
    add("steps", f"halve {next_attack}", partial(_for_one_attack, "half damage"))
    add("steps", f"(prevent|negate) [all] {next_attack}", partial(_for_one_attack, "immune"))


def _when_attacked(ability: Ability, who: Who) -> Ability:
    return replace(ability, triggers=is_attacked(who))


def _for_one_attack(what: str, who: Who) -> Steps:
    return (Step(BOOST, who, what=what, until="used up, once", conditions=(IN_ATTACKS,)),)


def add_rescues(matcher: Matcher) -> None:
    """As in "If this would be destroyed, it survives with 10 HP instead"."""
    add, goes = matcher.add, "(defeat|discard|sacrifice) this [card|equipment] [instead] [,] (and|then)"
    it = "(it / that unit / equipped unit)"
    add(
        "left_with",
        f"({it} (survives|stays|remains / is left) (with|at) / leave {it} (with|at)) {{n}} {{life}}",
        lambda n, life: n,
    )
    add(
        "left_with",
        f"(set (its / {it} 's) {{life}} to / (its / {it} 's) {{life}} (becomes / is set to)) {{n}}",
        lambda n, life: n,
    )
    to_nothing = "(be reduced / drop|fall) to 0 {life} / reach 0 {life} / take lethal|fatal damage"
    falls = f"({{filter}} would (be defeated / die|fall / be sent to grave / {to_nothing}))"
    add(
        "left_with",
        f"({it} (survives|stays) / instead {it} (survives|stays)) (with|at|on) {{n}} {{life}} [left|remaining]",
        lambda n, life: n,
    )
    add(
        "sentence",
        "survive~ (a|any / first =-) (lethal|fatal|killing) (blow|hit|damage) (with|at) {n} {life}",
        _survives,
    )
    add(
        "steps",
        "survive~ (a|any) (lethal|fatal|killing) (blow|hit|damage) (with|at) {n} {life}",
        partial(boost, "survives"),
    )
    retreats = f"(return|put|send|place) {it} [back] (to|on) (your|its) bench instead"
    add("sentence", f"(if|when / first time =-) {falls} , {retreats}", partial(_rescue, "retreats", n=1))
    is_lost = "{filter} is defeated"
    add("sentence", f"first time =- {is_lost} , {retreats} of [in|to] [your] grave", _benched_instead)
    add("sentence", f"(if|when) {is_lost} , {retreats} of [in|to] [your] grave", _benched_instead)
    add("sentence", f"(if|when / first time =-) {falls} , {{n:left_with}} [instead]", partial(_rescue, "survives"))
    add("sentence", f"(if|when) {falls} , {goes} {{n:left_with}} [instead]", partial(_rescue, "is saved"))


def _survives(n: int, life: str, negated: bool = False) -> Ability | None:
    return _rescue("survives", THIS, n, negated) if negated else None


def _benched_instead(filter: Who, negated: bool = False) -> Ability:
    fall = Trigger("defeat", target=filter, about_target=True)
    return Ability((Step("bench", IT),), (fall,), limit=Limit(1, "game") if negated else None)


def _rescue(what: str, filter: Who, n: int, negated: bool = False, **_: Any) -> Ability:
    """`negated` is "the first time"."""
    return Ability(boost(what, n, filter), limit=Limit(1, "game") if negated else None)


def _reflects(negated: bool = False) -> Ability:
    """`negated` is "half"."""
    hit = Trigger("wound", target=THIS, about_target=True)
    return Ability((Step("damage", ACTOR, Amount(stat=DEALT, halved=negated)),), (hit,))


def _resists(elements: tuple[str, ...]) -> Steps:
    return tuple(step for element in elements for step in boost(f"resists {element}"))


def _plain_damage(both: int, who: Who = SUBJECT) -> Steps:
    return boost("ignores resist", who=who) + boost("ignores weakness", who=who)


def _whenever_hurt(what: str, who: Who, n: int = 1, negated: bool = False) -> Ability | None:
    return Ability(boost(what, n, who, negated, until=marks.WHEN_HURT)) if who.count == 1 else None


def _blocks(n: int, who: Who = SUBJECT) -> Steps:
    return (Step(BOOST, who, Amount(-n), "damage taken", conditions=(IN_ATTACKS,)),)


def _halved(who: Who, source: Condition | None = None) -> Steps:
    return (Step(BOOST, who, what="half damage", conditions=(source,) if source else ()),)


def _safe_from(what: str, tags: tuple[str, ...], who: Who) -> Steps:
    return (Step(BOOST, who, what=what, conditions=(Condition("versus", words=tags),)),)
