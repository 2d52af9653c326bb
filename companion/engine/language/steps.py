"""The phrases for what happens: verbs and bonuses, their subjects, and what trails them."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from .lexicon import Lexicon, Trait
from .matcher import Matcher
from .meaning import (
    BOOST,
    CHOSEN,
    INSTEAD,
    SUBJECT,
    THIS,
    YOU,
    Ability,
    Amount,
    Condition,
    Limit,
    Step,
    Test,
    Who,
)
from .nouns import constant

CHOOSE, SELECT, ROLL, COUNTERS = "choose", "select", "roll", "counters"
"""Verbs that every game has."""
FOR_GOOD, GIVEN = "game", "given"
"""`GIVEN` stands for the unsaid duration of a bonus that is handed out, until `sense` settles it."""
HOW_LONG = "Say how long it lasts, as in “this turn” or “for good”."

_RECEIVED = ("damage taken", "half damage", "double damage taken", "immune", "damage cap", "half damage up")

Steps = tuple[Step, ...]
Rider = tuple[str, Any]
"""Something that trails a step: "until", "if", "per", "most" or "limit", and its value."""


class Part(NamedTuple):
    """Steps that were written as one, with their subject and what trails them."""

    steps: Steps
    riders: tuple[Rider, ...] = ()
    subject: Who | None = None
    optional: bool = False
    joiner: str = ""


def _step(verb: str, **taken: Any) -> Steps:
    amount = taken.get("amount") or Amount(taken.get("n", 1))
    if taken.get("negated"):
        amount = replace(amount, number=-amount.number)
    conditions = (taken["by"],) if "by" in taken else ()
    what, until = taken.get("what", ""), taken.get("until", "")
    return (Step(verb, taken.get("who", SUBJECT), amount, what, taken.get("whom"), until, conditions),)


def _trait(trait: Trait, **taken: Any) -> Steps:
    what = f"{trait.name} {taken['what']}" if "what" in taken else trait.name
    return _step(BOOST, **taken | {"what": what, "until": trait.until})


def _given(steps: Steps, who: Who) -> Steps:
    return tuple(replace(step, who=who, until=step.until or GIVEN) for step in steps)


def _add_steps(matcher: Matcher, lexicon: Lexicon) -> None:
    add, boost = matcher.add, partial(_step, BOOST)
    for verb in lexicon.verbs:
        add("steps", verb.phrases, partial(_step, verb.name))
    for trait in lexicon.traits:
        if trait.is_keyword:
            add("keyword", trait.phrases, partial(lambda name, n=1: (name, n), trait.name))
        else:
            add("steps", trait.phrases, partial(_trait, trait))
            add("steps", trait.about, partial(_trait, trait))
    add("bonus", "{n:signed} [more|bonus] [to|on [its|your|all]] {what:stat}", boost)
    add("bonus", "({what:stat} {n:signed} / {n} more|bonus {what:stat} / {n} less {what:stat} =-)", boost)
    add("bonus", "{keyword}", lambda keyword: boost(what=keyword[0], n=keyword[1]))
    matcher.terminal("slash", lambda word: word if word == "/" else None)
    add("bonuses", "{bonus} [(and / , [and] / {slash}) {bonuses}]", lambda bonus, bonuses=(), **_: bonus + bonuses)
    add("steps", "[get~|has|receive~|roll~|add~|suffer~] [a] {bonuses} [bonus|penalty]", lambda bonuses: bonuses)
    add("steps", "((get~|add~) {n} [to [its|your]] / lose~ {n} =-) {what:stat}", partial(_plain_bonus, lexicon))
    add("steps", "lose~ {keyword}", lambda keyword: boost(what=keyword[0], n=-keyword[1]))
    add("steps", "(give~|grant~) ({who} {bonuses} / {bonuses} to {who})", lambda who, bonuses: _given(bonuses, who))
    add("steps", "[add~] {bonus} to {who}", lambda bonus, who: tuple(replace(each, who=who) for each in bonus))
    by = "by {n}"
    up, down = "increase~|raise~|boost~", "reduce~|lower~|decrease~"
    add("steps", f"({up} / {down} =-) ({{who:owner}} {{what:stat}} / {{what:stat}} of {{who}}) {by}", boost)
    add("steps", f"({{who:owner}} / has its) {{what:stat}} [is] (increased / reduced|lowered =-) {by}", boost)
    add("steps", "(put~|place~|add~) {n} {what:counters} (on|to) {who}", partial(_step, COUNTERS))
    add("steps", "get~ {n} {what:counters}", partial(_step, COUNTERS))
    add("steps", "(remove~|spend~) {n} {what:counters} [from {who}] =-", partial(_step, COUNTERS))
    add(
        "steps",
        "put~|place~ a {bonus} counter on {who}",
        lambda bonus, who: (replace(bonus[0], who=who, until=FOR_GOOD),),
    )
    add("steps", "(choose|pick|select) {who}", lambda who: _step(SELECT, who=who) if who.pick == "some" else None)
    add(
        "steps",
        "(roll (a [6 sided] die / [a] d6|1d6) =6 / roll [a] d20|1d20 =20 / flip|toss a coin =2)",
        partial(_step, ROLL, who=YOU),
    )


def _plain_bonus(lexicon: Lexicon, **taken: Any) -> Steps | None:
    """To "gain 3 Life" is to heal, where "gain 3 Power" is a bonus."""
    return None if taken["what"] in lexicon.life else _step(BOOST, **taken)


def _add_riders(matcher: Matcher, lexicon: Lexicon) -> None:
    add = matcher.add
    for term in lexicon.durations:
        add("until", term.phrases, constant(term.name))
    add("until", "(permanently / for good / (for rest of / until end of) [this] game)", constant(FOR_GOOD))
    for per in lexicon.limits:
        often = "(once =1 / twice =2 / {n} [time~|use~])"
        add("limit", f"[[but] only / limit [:] / up to / max] {often} (per|each|a|in) [a] {per}", partial(_limit, per))
    add("rider", "{until}", lambda until: ("until", until))
    add("rider", "[,] {condition}", lambda condition: ("if", condition))
    add("rider", "when {clause}", lambda clause: ("while", (clause,)))
    add("rider", "[only] (against|from|by / when|while|if fighting) {source}", lambda source: ("versus", (source,)))
    add("rider", "to {source}", lambda source: ("to", (source,)))
    add("rider", "(with|on) [its] {tags} attack~", lambda tags: ("versus", (Condition("versus", words=tags),)))
    add("rider", "(when|while|if) attacking {filter}", partial(_facing, "attacking"))
    add("rider", "(when|while|if) (attacked by / defending against) {filter:source}", partial(_facing, "defending"))
    add("rider", "(for each / per) {counted}", lambda counted: ("per", counted))
    add("rider", "[,] ([[up] to a] max [of] / up to) ({n} / {n:signed})", lambda n: ("most", abs(n)))
    add("rider", "[,] {limit}", lambda limit: ("limit", limit))
    add("instead", "instead", constant((("if", (INSTEAD,)),)))
    add("rider", "{instead}", lambda instead: instead[0])
    add("riders", "{rider} [{riders}]", lambda rider, riders=(): (rider, *riders))
    # After another rider, a place belongs to that one's noun, as in "against foes in the back row".
    add("riders_or_place", "({riders} / {where} [{riders}])", _after_place)


def _after_place(where: Test | None = None, riders: tuple[Rider, ...] = ()) -> tuple[Rider, ...]:
    return (("while", (Condition("is", SUBJECT, (where,)),)), *riders) if where else riders


def _limit(per: str, n: int) -> Limit | None:
    return Limit(n, per) if n else None


def _facing(state: str, filter: Who | Condition) -> Rider:
    versus = filter if isinstance(filter, Condition) else Condition("versus", filter)
    return "versus", (Condition("is", SUBJECT, (Test("state", (state,)),)), versus)


def _add_parts(matcher: Matcher) -> None:
    add = matcher.add
    add("subject", "{who}", lambda who: (who, (), False))
    add("subject", "[you may =-] (has|make|force|cause) {who} [to]", lambda who, negated=False: (who, (), negated))
    attacks = "([all] [{tags}] attacks (made by / by|of|from) {who} / {who:owner} [{tags}] attacks)"
    add(
        "subject",
        attacks,
        lambda who, tags=("attack",): (who, (("versus", (Condition("versus", words=tags),)),), False),
    )
    add("subject", "{who:owner} next attack", lambda who: (who, (("until", "next attack"),), False))
    add("subject", "this attack", constant((THIS, (), False)))
    add(
        "part",
        "[{subject}] [may|can =- / must|will] [also|immediately|each|all / {early:instead}] "
        "[{until}] {steps} [{riders:riders_or_place}]",
        _part,
    )
    add("joiner", "[,] and", constant("and"))
    add("joiner", "[,] [and] then", constant("then"))
    add("joiner", ",", constant(","))
    add("parts", "{part} [{joiner} {parts}]", _joined)
    add("sequence", "{parts}", in_sequence)
    add("ways", "{sequence} [([,|;] or / [;] • / ;) {ways}]", lambda sequence, ways=(): (sequence, *ways))
    add("body", "{sequence}", lambda sequence: sequence)
    add("body", "[(choose 1 [of following|these] [:|-|,] [•] / either) =-] {ways}", _choice)
    add("body", "[you may] {cost:parts} to {sequence}", bought)


def _part(
    steps: Steps,
    subject: tuple[Who | None, tuple[Rider, ...], bool] = (None, (), False),
    riders: tuple[Rider, ...] = (),
    until: str = "",
    early: tuple[Rider, ...] = (),
    negated: bool = False,
) -> Part:
    """`negated` is "may"."""
    who, implied, optional = subject
    return Part(steps, (*implied, *early, *([("until", until)] if until else []), *riders), who, optional or negated)


def _joined(part: Part, joiner: str = "", parts: tuple[Part, ...] = ()) -> tuple[Part, ...] | None:
    # "+1 attack and +1 block" is one part already.
    is_listed = parts and not part.riders and parts[0].subject is None and joiner != "then"
    # But in "deals 1 more and takes 1 less from ranged attacks", the attacks are only those that it takes.
    is_listed = is_listed and not (parts[0].steps[0].what in _RECEIVED and "versus" in dict(parts[0].riders))
    if is_listed and all(step.verb == BOOST and step.who == SUBJECT for step in (*part.steps, *parts[0].steps)):
        return (part._replace(steps=part.steps + parts[0].steps, riders=parts[0].riders), *parts[1:])
    return (part, parts[0]._replace(joiner=joiner), *parts[1:]) if parts else (part,)


def in_sequence(parts: Sequence[Part]) -> Ability | None:
    steps: list[Step] = []
    limits: list[Limit] = []
    subject: Who | None = None
    for at, part in enumerate(parts):
        trailing = {name for name, _ in part.riders}
        # In "heal 2 and draw a card if it is wounded", the condition may be on either or on both.
        if at and part.joiner == "and" and trailing & {"if", "while"} and not parts[at - 1].riders:
            return None
        subject = part.subject or (_again(subject) if at and part.joiner != "," else None)
        if (ridden := _with_riders(part, subject)) is None:
            return None
        limits += [value for name, value in part.riders if name == "limit"]
        steps += ridden
    if limits[1:]:
        return None
    is_optional = parts[0].optional and steps[0].verb != BOOST
    if is_optional:
        steps[0] = replace(steps[0], optional=False)
    return Ability(tuple(steps), limit=limits[0] if limits else None, optional=is_optional)


def said_of(subject: Who, parts: Sequence[Part]) -> Ability | None:
    """For parts whose subject the sentence has named before them, as "Units that attack this take 1 damage" does."""
    return in_sequence((parts[0]._replace(subject=subject), *parts[1:]))


def _again(subject: Who | None) -> Who | None:
    return CHOSEN if subject and subject.pick == "some" else subject


def _with_riders(part: Part, subject: Who | None) -> list[Step] | None:
    steps = []
    for at, step in enumerate(part.steps):
        if step.who == SUBJECT and subject:
            step = replace(step, who=_again(subject) if at else subject)
        elif at and step.who and step.who.pick == "some":
            step = replace(step, who=CHOSEN)
        elif step.who != SUBJECT and part.subject and part.subject.pick not in ("this", "it") and part.subject != YOU:
            # Nobody but the card and its owner can be made to do something to a third.
            return None
        for name, value in part.riders:
            if (ridden := with_rider(step, name, value)) is None:
                return None
            step = ridden
        steps.append(replace(step, optional=part.optional and step.verb != BOOST))
    return steps


def with_rider(step: Step, name: str, value: Any) -> Step | None:
    amount = step.amount
    match name:
        case "until" if step.verb == BOOST and step.until in ("", GIVEN):
            return replace(step, until=value)
        case "until" if step.until in ("used up", "next attack"):
            return replace(step, until=f"{step.until}, {value}")
        case "if":
            return replace(step, conditions=step.conditions + value)
        case "while" | "versus" if step.verb == BOOST:
            return replace(step, conditions=step.conditions + value)
        case "to" if step.what in ("damage dealt", "double damage", "immune"):
            return replace(step, conditions=step.conditions + value)
        case "per" if amount.is_fixed:
            return replace(step, amount=replace(value, number=amount.number, floor=amount.floor))
        case "most" if not amount.is_fixed and amount.most is None:
            return replace(step, amount=replace(amount, most=value))
        case "floor" if step.verb == BOOST and amount.number < 0:
            return replace(step, amount=replace(amount, floor=value))
        case "limit":
            return step
    return None


def _choice(ways: tuple[Ability, ...], negated: bool = False) -> Ability | None:
    """`negated` is the words "choose one". Without them, only orders can be chosen between."""
    if len(ways) < 2 or any(way.limit or way.optional for way in ways):
        return None
    if not negated and any(step.verb == BOOST or step.conditions for way in ways for step in way.steps):
        return None
    return Ability((Step(CHOOSE, options=tuple(way.steps for way in ways)),))


def bought(cost: tuple[Part, ...], sequence: Ability) -> Ability | None:
    price = in_sequence(cost)
    if price is None or price.limit or any(step.verb == BOOST for step in price.steps):
        return None
    return replace(sequence, costs=price.steps, optional=True)


def add_steps(matcher: Matcher, lexicon: Lexicon) -> None:
    _add_steps(matcher, lexicon)
    _add_riders(matcher, lexicon)
    _add_parts(matcher)
