"""Turns of phrase that only ZARM's cards have."""

from typing import Any

from msgspec.structs import replace

from companion.engine.language import common
from companion.engine.language.building import in_state, is_so
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    IT,
    PIECE,
    SPACE,
    SUBJECT,
    TARGET,
    THIS,
    YOU,
    Ability,
    Amount,
    Condition,
    Limit,
    Step,
    Test,
    Trigger,
    Who,
)
from companion.engine.language.nouns import Bound, Change, changed, constant, measured, tested
from companion.engine.language.sentences import merged
from companion.engine.language.steps import Part, Steps, bought, said_of

from ..rules.maps import AIR, EARTH, FIRE, WATER
from . import traits
from .circumstances import add_circumstances
from .combat import add_combat
from .constructions import add_constructions
from .doings import FALLEN as FALLEN

SPARES = "spares"
"""The fact that stands for "Flying figures are unaffected", until `checking` puts it on the steps."""
FOR_ATTACK = "for attack"
HIGHER = in_state("higher")
_ATTACKING = in_state("attacking")
_MOMENTARY = ("attacking", "defending", "wounded", "reborn")
_OWN = (THIS, SUBJECT, IT, YOU)
_SPECIAL = ("special",)
_D20 = range(1, 21)


def _add_elements(matcher: Matcher) -> None:
    """An element is no noun, so that "immune to fire" is never about fire creatures."""
    add = matcher.add
    for word in (WATER, FIRE, EARTH, AIR):
        add("element", f"({word} / {word}-type / {word} element)", constant(word))
    add(
        "elements",
        "{element} [[,] (and|or) {elements} / , {elements}]",
        lambda element, elements=(): (element, *elements),
    )
    add("before", "{elements}", lambda elements: tested(Test("kind", elements)))
    add("named", "{elements}", lambda elements: Test("kind", elements))
    add("quality", "[a] {before} {noun}", _is_a)
    add("where", "adjacent to {ground}", _beside_ground)


def _is_a(before: Change, noun: tuple[Who, bool, bool]) -> Test | None:
    who = changed(noun[0], before)
    return who.tests[0] if who and len(who.tests) == 1 and who == Who(tests=who.tests) else None


def _beside_ground(ground: str) -> Test:
    return Test("relation", ("adjacent",), anchor=Who(sort=SPACE, tests=(Test("kind", (ground,)),)))


def _add_figures(matcher: Matcher) -> None:
    add = matcher.add
    add("who", "a [{before}] attacker [{afters}]", _an_attacker)
    add("who", "(its killer / {noun} that defeated it|this)", constant(ACTOR))
    add(
        "who",
        "a target {afters}",
        lambda afters: changed(Who("some", side="foe"), afters) if _is_a_reach(afters) else None,
    )
    add("who", "each of these {noun}", constant(THIS))
    add(
        "who",
        "(attackers / (foes / [a|any] foe [{noun}] / anyone) (attacking / that|who attack~) this [{noun}])",
        constant(ACTOR),
    )
    add("who", "([its] targets / defenders / target of (its / this [{noun}] 's) attack~)", constant(TARGET))
    add("who", "(its / this [{noun}] 's / this) (space|square|tile)", constant(Who(sort=SPACE, tests=(_under(THIS),))))
    add("who", "(target|defender) 's (space|square|tile)", constant(Who(sort=SPACE, tests=(_under(TARGET),))))
    add(
        "who",
        "space|square|tile (it / this [{noun}]) (is|was [standing] on|in / stands|stood on|in / occupies|occupied)",
        constant(Who(sort=SPACE, tests=(_under(THIS),))),
    )
    add("after", "(still / [that|who] is still) (alive / in play / on board)", constant(()))
    add("after", "without wings", constant(tested(in_state("flying", negated=True))))
    add("after", "(that|which|who) (has been / was / is) defeated", constant((("sort", FALLEN),)))
    add("counted", "of {filter}", lambda filter: Amount(of=filter) if filter.pick == "all" else None)
    add("counted", "(wound / [point of] damage) on {who}", _wounds)
    add("counted", "([point of] {life} {who} (has lost / is missing) / [point of] damage {who} has taken)", _wounds)
    add("counted", "([point of] (missing|lost {life} / {life} lost|missing))", _wounds)
    add("event", "{owner} attack defeats [[its] target / defender / {filter}]", _kills_by_attack)
    add("evaded", "[a] {tags} attack~", lambda tags: Condition("versus", words=tags))
    add("figures", "{filter}", lambda filter: Condition("versus", filter) if filter.sort == PIECE else None)
    add(
        "single",
        "(from [a single / any 1 / a|1|any|each] / per / on each) attack|hit",
        constant(Condition("versus", words=("attack",))),
    )
    add("one_attack", "a {tags} attack", lambda tags: Condition("versus", words=tags))
    add(
        "source",
        "attacks from (higher ground / above)",
        constant(Condition("versus", Who(tests=(HIGHER,)), words=("attack",))),
    )
    add("steps", "only be attacked by {filter}", _only_attacked_by)
    add("steps", "counterattack~|counter-attack~", constant((Step("strike", ACTOR),)))
    add("evaded", "attacks", constant(Condition("versus", words=("attack",))))
    add("after", "[that is] {n} {spaces} away or less|closer", _within)


def _is_a_reach(afters: Change) -> bool:
    """As in "a target within 3 spaces", which is one to pick."""
    return all(name == "tests" and test.words in (("within",), ("in range",)) for name, test in afters) and bool(afters)


def _only_attacked_by(filter: Who) -> Steps:
    others = Condition("versus", filter, negated=True)
    return (Step(BOOST, SUBJECT, what=common.CANNOT_BE_ATTACKED.name, conditions=(others,)),)


def _kills_by_attack(owner: Who, filter: Who | None = None) -> tuple[Trigger, ...]:
    return (Trigger("defeat", owner, filter, ("attack",)),)


def _under(figure: Who) -> Test:
    return Test("relation", ("under",), anchor=figure)


def _wounds(who: Who = THIS, **_: Any) -> Amount:
    return Amount(stat=traits.WOUNDS.name, of=who)


def _within(n: int, **_: Any) -> Change:
    return tested(Test("relation", ("within",), most=n, anchor=THIS))


def _an_attacker(before: Change = (), afters: Change = ()) -> Who | None:
    return changed(Who("some"), (*before, *afters))


def _is(test: Test, who: Who = SUBJECT) -> Condition | None:
    return is_so(who, test)


def _has_moved(who: Who = SUBJECT, bound: Bound | None = None, n: int = 1, **_: Any) -> Condition | None:
    return _is(measured(bound or (n, None), traits.STEPS.name), who)


def _add_conditions(matcher: Matcher) -> None:
    add = matcher.add
    height = "([a] height advantage / high ground)"
    lately = "[this turn / before attacking [this turn]]"
    add(
        "clause",
        f"{{who}} [has] moved [({{bound}} / {{n}}) {{spaces}} / {{n}} {{spaces}} or more] {lately}",
        _has_moved,
    )
    add("clause", f"{{who}} (has not moved / did|does not move) {lately}", lambda who: _has_moved(who, (None, 0)))
    add("clause", f"{{who}} has {height}", lambda who: _is(HIGHER, who))
    add("clause", "[{who} is] attacking from (higher|high ground|elevation / above)", _from_above)
    add("clause", "{who} stand~ {where}", lambda who, where: _is(where, who))
    add("sentence", "{body} (if|when) it (start~|begin~) its move|movement|turn {where}", _setting_out)
    add(
        "clause",
        "{who} (has not attacked / did|does not attack) [this turn]",
        lambda who: _is(measured((None, 0), traits.ATTACKS.name), who),
    )
    add("clause", "{who} has less than full|max {life}", lambda who, **_: _is(in_state("wounded"), who))
    add("having", "[only] 1 {life} [left|remaining]", constant(measured((1, 1), "life")))
    add("rider", "while this [{noun}] is [still] (alive / in play / on board)", constant(("if", ())))
    add("lead", "while this [{noun}] is [still] (alive / in play / on board)", constant(Ability()))
    add("sentence", "when {clause} , {body}", _while)
    add("sentence", "this [bonus|effect] does not stack [with itself]", constant(Ability()))
    add("rider", f"with {height}", constant(("while", (_is(HIGHER),))))
    add(
        "sentence",
        "({filter} (is unaffected|immune / is not affected) / [this] (does not affect / has no effect on) {filter})",
        lambda filter: Ability(conditions=(Condition("fact", filter, words=(SPARES,)),)),
    )


def _while(clause: Condition, body: Ability) -> Ability | None:
    """Before a bonus, "when" is "while", unless what follows could be a moment such as being attacked."""
    could_be_a_moment = any(test.name == "state" and test.words[0] in _MOMENTARY for test in clause.tests)
    is_a_state = clause.name in ("is", "count") and not could_be_a_moment
    return replace(body, conditions=(clause, *body.conditions)) if is_a_state and _is_bonus(body) else None


def _setting_out(body: Ability, where: Test) -> Ability | None:
    """Movement is counted where a move starts, and nothing else is."""
    return _with_conditions(body, (Condition("is", SUBJECT, (where,)),)) if _is_bonus(body, {"movement"}) else None


def _from_above(who: Who = SUBJECT) -> Condition | None:
    return None if who.pick == "some" else Condition("is", who, (_ATTACKING, HIGHER))


def _is_bonus(body: Ability, names: set[str] | None = None) -> bool:
    """Whether it only gives the figure itself bonuses, which last no longer than an attack."""
    return all(
        step.verb == BOOST and step.who in _OWN and step.until in ("", "attack") and (not names or step.what in names)
        for step in body.steps
    )


def _with_conditions(body: Ability, conditions: tuple[Condition, ...]) -> Ability:
    return replace(body, steps=tuple(replace(step, conditions=step.conditions + conditions) for step in body.steps))


def _add_rolls(matcher: Matcher) -> None:
    add = matcher.add
    on = "on [a] [d20] [roll~] [of] {n} to {last:n} [[,] (instead of / rather than) [a] 10 to 14]"
    add("steps", f"[{{who:owner}}] special attack~ [roll~] (succeed~|work~|activate~|trigger~) {on}", _special_on)
    add("steps", f"(use~|make~|activate~) [its|a] special attack~ {on}", _special_on)
    add("subject", "{tags} attacks", lambda tags: (THIS, (("versus", (Condition("versus", words=tags),)),), False))
    add("steps", "{n:signed} [more|bonus] damage", _more_damage)
    add(
        "steps",
        "{steps:lessened} [,] ([down] to a min|minimum of / min|minimum / but not below) 1",
        lambda steps: steps,
    )
    less = (
        "((take~|suffer~) {n} less damage / reduce~ [all] (incoming damage / damage (taken / it "
        "takes / dealt to {who})) by {n})"
    )
    add("lessened", f"{less} [from {{by:source}}]", _toughness)
    add("sentence", "[{opening}] {body}", _bought_for_a_throw)
    add("sentence", "{limit} {body}", lambda limit, body: _bought_for_a_throw(body, Ability(limit=limit)))
    add("sentence", "[{opening}] [you may] {cost:parts} {when:before_dice} to {sequence}", _bought_before_dice)
    add("sentence", "[{opening}] {when:before_dice} , {body}", lambda when, **taken: _bought_for_a_throw(**taken))
    add("before_dice", "before (rolling [dice] / you roll / it rolls)", constant("dice"))
    add("sentence", "[{opening}] [you may] {cost:parts} {trigger} to {sequence}", _bought_at)
    add("sentence", "special [attack] (:|-) {body}", _of_special_attacks)


def _special_on(n: int, last: int, who: Who = SUBJECT) -> Steps | None:
    ends = ((traits.SPECIAL_FROM, n), (traits.SPECIAL_TO, last))
    steps = tuple(Step(BOOST, who, Amount(face), trait.name) for trait, face in ends)
    return steps if n in _D20 and last in _D20 and n <= last else None


def _toughness(n: int, who: Who = SUBJECT, by: Condition | None = None) -> Steps:
    return (Step(BOOST, who, Amount(n), traits.TOUGH.name, conditions=(by,) if by else ()),)


def _more_damage(n: int) -> Steps | None:
    return (Step(BOOST, SUBJECT, Amount(n), traits.DAMAGE_DEALT.name),) if n > 0 else None


_ATTACKERS = {each.name for each in traits.OF_THE_ATTACKER} - {traits.RANGE.name, traits.UNERRING.name}
_DEFENDERS = {each.name for each in traits.OF_THE_DEFENDER}
_SPENT = {trait.name for trait in traits.TRAITS if trait.is_spent}


def _bought_for_a_throw(body: Ability, opening: Ability | None = None) -> Ability | None:
    """Dice that have a price or a limit, and no moment, are offered just before they would be thrown."""
    whole = merged(opening or Ability(), body)
    if whole is None or whole.triggers or whole.marks or not (whole.costs or whole.limit):
        return None
    if not whole.costs and all(step.what in _SPENT for step in whole.steps):
        return None
    if _is_bonus(whole, _ATTACKERS):
        return replace(whole, triggers=(Trigger("dice", THIS),), optional=True)
    if _is_bonus(whole, _DEFENDERS):
        return replace(whole, triggers=(Trigger("guard", None, THIS, about_target=True),), optional=True)
    return None


def _bought_before_dice(
    cost: tuple[Part, ...], when: str, sequence: Ability, opening: Ability | None = None
) -> Ability | None:
    body = bought(cost, sequence)
    return body and _bought_for_a_throw(body, opening)


def _bought_at(
    cost: tuple[Part, ...], trigger: tuple[Trigger, ...], sequence: Ability, opening: Ability | None = None
) -> Ability | None:
    return merged(merged(opening or Ability(), Ability(triggers=trigger)), bought(cost, sequence))


def _of_special_attacks(body: Ability) -> Ability | None:
    """Under "Special Attack:", a bonus or something done to "the target" is part of the card's special attacks."""
    if _is_bonus(body, {each.name for each in traits.OF_THE_ATTACKER}) and not body.costs:
        return _with_conditions(body, (Condition("versus", words=_SPECIAL),))
    if body.steps[0].who == TARGET:
        return replace(body, triggers=(Trigger("hit", THIS, tags=_SPECIAL),))
    return None


Arrival = tuple[str, Test | None, tuple[str, ...]]
"""A moment, where the figure must then stand, and the terrain that it must have entered."""


def _add_arrivals(matcher: Matcher) -> None:
    add = matcher.add
    add("arrival", "end~ (its|a) move|movement {where}", lambda where: ("arrive", where, ()))
    add("arrival", "move~ adjacent to {who}", lambda who: ("arrive", Test("relation", ("adjacent",), anchor=who), ()))
    add("arrival", "(enter~ / move~|step~ into|onto) {ground}", lambda ground: ("enter ground", None, (ground,)))
    add("arrival", "end~ (its|a) turn {where}", lambda where: ("rest", where, ()))
    add("arrival", "start~|begin~ (its|a) turn {where}", lambda where: ("rise", where, ()))
    add("lead", "(when|if) {filter} {arrival}", _on_arriving)
    add("sentence", "{filter} (that|which|who) {arrival} {parts}", _done_on_arriving)


def _on_arriving(filter: Who, arrival: Arrival) -> Ability:
    event, where, tags = arrival
    if where is None:
        return Ability(triggers=(Trigger(event, filter, tags=tags),))
    if filter.pick == "all":
        return Ability(triggers=(Trigger(event, changed(filter, tested(where))),))
    return Ability(triggers=(Trigger(event, filter),), conditions=(Condition("is", SUBJECT, (where,)),))


def _done_on_arriving(filter: Who, arrival: Arrival, parts: tuple[Part, ...]) -> Ability | None:
    if filter.pick != "all" or parts[0].subject:
        return None
    return merged(_on_arriving(filter, arrival), said_of(ACTOR, parts))


def _add_fights(matcher: Matcher) -> None:
    add, this = matcher.add, "(this [{noun}] / it)"
    add("event", "{owner} attack is evaded|dodged", lambda owner: (Trigger("evade", owner),))
    add(
        "sentence",
        f"{{filter}} that|who attack~ {this} [(in|with [a]) {{tags}} [attack~]] {{parts}}",
        _done_to_attackers,
    )
    add("sentence", "{before} attackers {parts}", _done_to_some_attackers)
    fewer = "roll~ ({n} less =- / {n} more) [attack] die|dice"
    add("sentence", f"[all] [{{tags}}] attacks [made] against {this} {fewer}", _dice_against)
    unrewarded = f"when {this} (dies / is defeated) , ([its] killer / attacker) (gets no / does not get) xp"
    add("sentence", unrewarded, constant(Ability((Step(BOOST, THIS, what=traits.WORTH_NO_XP.name),))))
    survives = (
        "[instead] [it] [instead] (survive~ with|at|on / stay~|remain~ [alive|standing / on board / in play] "
        "at|with|on / drop~ to / is (left with|at / reduced to)) 1 {life} [left] [instead]"
    )
    add("sentence", f"({{limit}} , when|if / first time) {this} would (die / be defeated) , {survives}", _last_stand)
    add(
        "sentence",
        f"first time (each|per|in) [a] game [that] {this} would (die / be defeated) , {survives}",
        _last_stand,
    )
    add("sentence", f"first time {this} would (die / be defeated) (each|per|in) [a] game , {survives}", _last_stand)
    add(
        "sentence",
        "[you may] (skip~|forgo~ / give~ up) (your|its / this [{noun}] 's) attack to {body}",
        _in_place_of_attack,
    )


def _done_to_attackers(filter: Who, parts: tuple[Part, ...], tags: tuple[str, ...] = (), **_: Any) -> Ability | None:
    if filter.pick != "all" or parts[0].subject or any(step.verb == BOOST for step in parts[0].steps):
        return None
    body = said_of(ACTOR, parts)
    return merged(Ability(triggers=(Trigger("attack", filter, THIS, tags, about_target=True),)), body)


def _done_to_some_attackers(before: Change, parts: tuple[Part, ...]) -> Ability | None:
    who = changed(Who(), before)
    return _done_to_attackers(who, parts) if who else None


def _dice_against(n: int, tags: tuple[str, ...] = (), negated: bool = False, **_: Any) -> Ability:
    conditions = (Condition("versus", words=tags),) if tags else ()
    return Ability((Step(BOOST, ACTOR, Amount(-n if negated else n), traits.ATTACK.name, conditions=conditions),))


def _last_stand(limit: Limit | None = None, **_: Any) -> Ability:
    return Ability((Step(BOOST, THIS, what=traits.LAST_STAND.name),), limit=limit or Limit(1, "game"))


def _in_place_of_attack(body: Ability, **_: Any) -> Ability:
    return replace(body, marks=(FOR_ATTACK,))


def add_phrases(matcher: Matcher) -> None:
    for add in (
        _add_elements,
        _add_figures,
        _add_conditions,
        _add_rolls,
        _add_arrivals,
        _add_fights,
        add_circumstances,
        add_constructions,
        add_combat,
    ):
        add(matcher)
