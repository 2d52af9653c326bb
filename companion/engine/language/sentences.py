"""The phrases for whole sentences: the triggers, costs, limits and conditions around what happens."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from .lexicon import Lexicon, Moment
from .matcher import Matcher
from .meaning import BOOST, IT, SUBJECT, TARGET, THIS, YOU, Ability, Condition, Limit, Trigger, Who
from .nouns import constant
from .steps import Part, in_sequence, said_of, with_rider


def _trigger(moment: Moment, is_heading: bool, **taken: Any) -> tuple[Trigger, ...]:
    parties = [name for name in taken if name in ("actor", "target")]
    own = "target" if moment.about_target else "actor"
    if is_heading and own not in taken and not (parties == ["target"] and own == "actor"):
        taken[own], parties = THIS, [own, *parties]
    elif not parties:
        taken["actor"], parties = THIS, ["actor"]
    actor, target = taken.get("actor"), taken.get("target")
    return (Trigger(moment.name, actor, target, taken.get("tags", ()), parties[0] == "target"),)


def add_sentences(matcher: Matcher, lexicon: Lexicon) -> None:
    add = matcher.add
    for moment in lexicon.moments:
        add("event", moment.phrases, partial(_trigger, moment, is_heading=False))
        add("trigger", moment.headings, partial(_trigger, moment, is_heading=True))
    add("trigger", "(when|if) {event}", lambda event: event)
    early = {moment.name for moment in lexicon.moments if moment.in_fight}
    add("trigger", "after {event}", lambda event: None if event[0].event in early else event)
    for word, event in (("damaged", "damage"), ("hit", "hit"), ("attacked", "attack")):
        if any(moment.name == event for moment in lexicon.moments):
            add("sentence", f"{{filter}} [that is] {word} by {{who}} {{parts}}", partial(_done_to, event))
    add("trigger", "(when|if) {event} or [when] {more:event}", lambda event, more: event + more)
    for term in lexicon.marks:
        add("mark", term.phrases, constant(term.name))
    add("lead", "{trigger}", lambda trigger: Ability(triggers=trigger))
    add("lead", "{limit}", lambda limit: Ability(limit=limit))
    add("lead", "{condition}", lambda condition: Ability(conditions=condition))
    add("lead", "{trigger} {condition}", lambda trigger, condition: Ability(triggers=trigger, conditions=condition))
    add("lead", "{mark}", lambda mark: Ability(marks=(mark,) if mark else ()))
    add(
        "lead",
        "first time {event} (each|per|a) {per:period}",
        lambda event, per: Ability(triggers=event, limit=Limit(1, per, is_first=True)),
    )
    for per in lexicon.limits:
        add("period", per, constant(per))
    add("price", "[cost :] {parts}", _price)
    add("opening", "({lead} (,|:|-) / {lead:price} :)", lambda lead: lead)
    add("opening", "{lead:mark_or_limit} , {price} :", lambda lead, price: merged(lead, price))
    add(
        "mark_or_limit",
        "({mark} / {limit})",
        lambda mark="", limit=None: Ability(limit=limit, marks=(mark,) if mark else ()),
    )
    add("sentence", "[then] {body}", lambda body: body)
    add("sentence", "{opening} {sentence}", lambda opening, sentence: merged(opening, sentence))
    add("sentence", "({lead:trigger} / {limit}) {body}", _unpaused)
    add("sentence", "{body} [,] {trigger}", _trigger_last)
    add("sentence", "{until} , {body}", _lasting)
    add(
        "sentence",
        "[[you can|may] [only] use|activate|play [this [ability|card|effect]] / usable] ({limit} / {condition})",
        _restriction,
    )


def _price(parts: tuple[Part, ...]) -> Ability | None:
    price = in_sequence(parts)
    if price is None or price.limit or any(step.verb == BOOST for step in price.steps):
        return None
    return Ability(costs=price.steps)


def _done_to(event: str, filter: Who, who: Who, parts: tuple[Part, ...]) -> Ability | None:
    """As in "fighters damaged by this become exhausted"."""
    if who != THIS or filter.pick != "all" or parts[0].subject:
        return None
    body = said_of(TARGET, parts)
    return merged(Ability(triggers=(Trigger(event, THIS, filter),)), body)


def _unpaused(body: Ability, lead: tuple[Trigger, ...] = (), limit: Limit | None = None) -> Ability | None:
    return merged(Ability(triggers=lead, limit=limit), body)


def _trigger_last(body: Ability, trigger: tuple[Trigger, ...]) -> Ability | None:
    """A bonus "when attacking" is read as one with a condition."""
    is_condition = all(step.verb == BOOST and not step.until for step in body.steps) and trigger[0].event == "attack"
    # In "foes take 1 damage when they move", "they" are the foes, and not the card.
    is_about_others = IT in (trigger[0].actor, trigger[0].target) and any(
        step.who not in (SUBJECT, THIS, IT, YOU) for step in body.steps
    )
    # In "she heals 1 whenever a foe dies", nobody has been named before "she" but the card.
    body = replace(
        body,
        steps=tuple(replace(step, who=THIS) if step.who == IT else step for step in body.steps[:1]) + body.steps[1:],
    )
    return None if is_condition or is_about_others else merged(Ability(triggers=trigger), body)


def _lasting(until: str, body: Ability) -> Ability | None:
    steps = [with_rider(step, "until", until) for step in body.steps]
    return None if None in steps else replace(body, steps=tuple(filter(None, steps)))


def _restriction(limit: Limit | None = None, condition: tuple[Condition, ...] = ()) -> Ability:
    return Ability(limit=limit, conditions=condition)


def merged(first: Ability | None, then: Ability | None) -> Ability | None:
    """None if each has its own trigger or its own limit."""
    if not (first and then) or (first.limit and then.limit):
        return None
    # A heading such as "Last Gasp" may be spelled out after it.
    if first.triggers and then.triggers and (first.steps or first.triggers != then.triggers):
        return None
    return Ability(
        first.steps + then.steps,
        first.triggers or then.triggers,
        first.costs + then.costs,
        first.limit or then.limit,
        first.conditions + then.conditions,
        first.optional or then.optional,
        first.marks + then.marks,
        stacks=first.stacks and then.stacks,
    )
