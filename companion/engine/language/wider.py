"""Freer wordings, which are tried only for a sentence that the plainer phrases cannot cover.

So none of them can make a second meaning of a sentence that had one, and a game's own phrase always comes first.
"""

from functools import partial
from typing import Any

from msgspec.structs import replace

from .lexicon import Lexicon
from .matcher import Matcher
from .meaning import (
    ACTOR,
    BOOST,
    DEALT,
    EACH,
    GONE,
    IT,
    PLAYER,
    SUBJECT,
    THIS,
    Ability,
    Amount,
    Condition,
    Limit,
    Step,
    Test,
    Trigger,
    Who,
)
from .nouns import changed, constant, some, tested
from .sentences import merged
from .steps import FOR_GOOD, Part, said_of

Group = tuple[Who, bool, bool]
_MORE, _LESS = "more|higher|greater", "less|lower|smaller"
_HARM = "[combat|battle] damage"


def add_wider(matcher: Matcher, lexicon: Lexicon) -> None:
    for add in (_add_nouns, _add_comparisons, _add_conditions, _add_steps, _add_riders, _add_triggers, _add_sentences):
        add(matcher, lexicon)


def _has(lexicon: Lexicon, name: str) -> bool:
    parts = (lexicon.verbs, lexicon.traits, lexicon.moments, lexicon.durations, lexicon.stats)
    return any(each.name == name for part in parts for each in part)


def _add_nouns(matcher: Matcher, lexicon: Lexicon) -> None:
    add = matcher.add
    add("who", "[each of] up to {n} [different] [target] {described}", partial(some, up_to=True))
    add("who", "[each of] {n} (different [target] / target) {described}", some)
    add("who", "any target", constant(Who("some")))
    add("who", "(its killer|slayer / whoever|whatever (defeated|attacked|hit|damaged) it|this)", constant(ACTOR))
    add("noun", "anybody|anyone|anything|whoever|something|someone", constant((Who(), False, False)))
    add("who", "everyone|everybody|everything", constant(Who()))
    matcher.copy("who", "one_who")
    add("who", "[both] {one_who} and {other:one_who}", _both)


def _both(one_who: Who, other: Who) -> Who | None:
    """Two groups are read as one, as in "Elves and Dwarves"."""
    if "this" not in (one_who.pick, other.pick) and one_who.pick in ("all", "that"):
        return None
    return Who("both", tests=tuple(Test("relation", ("",), anchor=each) for each in (one_who, other)))


def _add_comparisons(matcher: Matcher, lexicon: Lexicon) -> None:
    add = matcher.add
    add("than", "than ({who} [has|does] / its [own] =-)", lambda who=THIS, **_: THIS if who == IT else who)
    add("having", f"[a] ({_MORE} / {_LESS} =-) {{measure}} {{than}}", _compared)
    add("having", "a (higher|greater / lower =-) {measure}", partial(_compared, than=THIS))
    add("having", f"[a] {{measure}} ({_MORE} / {_LESS} =-) {{than}}", _compared)
    add("after", "of [a] (higher|greater / lower =-) {measure} [{than}]", lambda **taken: tested(_compared(**taken)))
    add("extreme", "(most|highest|greatest / least|lowest|fewest =-) [current|remaining] {measure}", _extreme)
    add("who", "[a|1|target] {described} with {extreme} [left|remaining]", _best)
    if _has(lexicon, "wounds"):
        add("before", "most wounded|damaged|injured|hurt", constant((("best", ("wounds", 1)), ("pick", "some"))))
    add("clause", "you (control|has) (more / less =-) {described} than [your|a] opponent [does]", _outnumbers)
    add("clause", "[your|a] opponent (controls|has) (less / more =-) {described} than you [do]", _outnumbers)


def _compared(measure: str, than: Who = THIS, negated: bool = False) -> Test:
    return Test("stat", (measure,), None if negated else 1, -1 if negated else None, than)


def _extreme(measure: str, negated: bool = False) -> tuple[str, int]:
    return measure, -1 if negated else 1


def _best(described: Group, extreme: tuple[str, int]) -> Who | None:
    return None if described[1] else replace(described[0], pick="some", best=extreme)


def _outnumbers(described: Group, negated: bool = False) -> Condition | None:
    own, foe = (changed(described[0], (("side", side),)) for side in ("own", "foe"))
    if own is None or foe is None:
        return None
    return Condition("count", foe if negated else own, least=1, than=own if negated else foe)


def _add_conditions(matcher: Matcher, lexicon: Lexicon) -> None:
    add, is_gone = matcher.add, (Test("state", (GONE,)),)
    lives = "(is (in play / alive / on board|field|battlefield) / lives|stands)"
    add("condition", f"while {{who}} {lives}", lambda who: () if who == THIS else None)
    add("clause", "(that|this) [damage] defeats {who}", lambda who: Condition("is", who, is_gone))
    add("clause", "(it / that {noun} / target) (dies / is defeated [this way / by this])", constant(_gone(is_gone)))
    add("clause", "(it / that {noun} / target) survives", constant(replace(_gone(is_gone), negated=True)))


def _gone(tests: tuple[Test, ...]) -> Condition:
    return Condition("is", Who("chosen"), tests)


def _add_steps(matcher: Matcher, lexicon: Lexicon) -> None:
    add, same = matcher.add, Amount(stat=DEALT)
    add("amount", "same amount [of]", constant(same))
    add("counted", "2 {filter}", lambda filter: Amount(of=filter, halved=True) if filter.pick == "all" else None)
    add("counted", "2 [points of] {stat} [{who} has]", lambda stat, who=THIS: Amount(1, stat, who, halved=True))
    add("steps", "lose~ all [of] its {stat}", lambda stat: (Step(BOOST, SUBJECT, Amount(-1, stat, EACH), stat),))
    add("steps", "double~ {owner} {stat}", _doubled)
    add("steps", "{owner} {stat} is doubled", _doubled)
    add("steps", "put~|place~ {n} {bonus} counters on {who}", _counters)
    if _has(lexicon, "damage"):
        add("steps", "take~ same amount", constant((Step("damage", SUBJECT, same),)))
        add("steps", "take~ {amount} [point~ of] damage [right|straight] back", partial(_harm, who=SUBJECT))
        add("steps", "deal~ {amount} damage ([right|straight] back / in return)", partial(_harm, who=ACTOR))
        add("steps", "deal~ {amount} damage [right] back to {who}", _harm)
        add("steps", "deal~ {amount} damage to {who} [,] and {more:amount} to {whom:who}", _two_harms)
    if _has(lexicon, "damage dealt"):
        add("steps", "(does|deals / hits for) {n} more", lambda n: (Step(BOOST, SUBJECT, Amount(n), "damage dealt"),))
    if _has(lexicon, "redirect"):
        add("steps", "make~ {who} [new] target [instead]", lambda who: (Step("redirect", who),))
    for deed in ("attack", "move"):
        if _has(lexicon, ban := f"cannot {deed}"):
            add("steps", f"(can|may) (only {deed} / {deed} only) (if|while|when) {{clause}}", partial(_only_if, ban))
    if _has(lexicon, "cannot attack"):
        add("steps", "cannot (declare|make) (a attack / [any] attacks)", constant((_ban("cannot attack"),)))


def _doubled(owner: Who, stat: str) -> tuple[Step, ...]:
    return (Step(BOOST, owner, Amount(1, stat, EACH), stat),)


def _counters(n: int, bonus: tuple[Step, ...], who: Who) -> tuple[Step, ...]:
    return (replace(bonus[0], who=who, amount=Amount(n * bonus[0].amount.number), until=FOR_GOOD),)


def _harm(amount: Amount, who: Who) -> tuple[Step, ...]:
    return (Step("damage", who, amount),)


def _two_harms(amount: Amount, who: Who, more: Amount, whom: Who) -> tuple[Step, ...] | None:
    # A second pick in one part would be taken for the first one again.
    return None if whom.pick == "some" else (*_harm(amount, who), *_harm(more, whom))


def _ban(name: str) -> Step:
    return Step(BOOST, SUBJECT, what=name)


def _only_if(ban: str, clause: Condition) -> tuple[Step, ...]:
    return (replace(_ban(ban), conditions=(replace(clause, negated=not clause.negated),)),)


def _add_riders(matcher: Matcher, lexicon: Lexicon) -> None:
    add = matcher.add
    add("until", "(for keeps / forever / from now on)", constant(FOR_GOOD))
    if _has(lexicon, "next turn"):
        add("until", "for a|1 turn", constant("next turn"))
    if _has(lexicon, "round"):
        add("until", "for a|1 round", constant("round"))
    add("source", "(a single / any 1|single / 1) attack", constant(Condition("versus", words=("attack",))))
    add("rider", ", {until}", lambda until: ("until", until))
    add("rider", "[,] ([down] [to a] minimum|min [of] / but (never|not) below) {n}", lambda n: ("floor", n))
    on_attacks = ("versus", (Condition("versus", words=("attack",)),))
    add("rider", "(on (each attack / all [its|your] attacks) [it makes / you make] / per attack)", constant(on_attacks))


def _add_triggers(matcher: Matcher, lexicon: Lexicon) -> None:
    add = matcher.add
    add("lead", "first time {event}", partial(_first_time, per="game"))
    add("lead", "first time (each|per|in) [a] {per:period} [that] {event}", _first_time)
    add("lead", "each {per:period} , first time {event}", _first_time)
    for word, event in (("hit", "hit"), ("attacked", "attack"), ("damaged", "damage"), ("defeated", "defeat")):
        if _has(lexicon, event):
            add("trigger", f"(upon|on|after) being {word}", constant((Trigger(event, None, THIS, about_target=True),)))
    if _has(lexicon, "hit"):
        add("event", "{who} take~ combat|battle damage", lambda who: (Trigger("hit", None, who, about_target=True),))
    for verb, event in (("attack~", "attack"), ("hit~", "hit"), ("damage~", "damage"), ("defeat~", "defeat")):
        if _has(lexicon, event):
            add(
                "sentence",
                f"{{filter}} [that|who|which] {verb} {{who}} [in|with {{tags}}] {{parts}}",
                partial(_doer, event),
            )


def _first_time(event: tuple[Trigger, ...], per: str) -> Ability:
    return Ability(triggers=event, limit=Limit(1, per, is_first=True))


def _doer(event: str, filter: Who, who: Who, parts: tuple[Part, ...], tags: tuple[str, ...] = ()) -> Ability | None:
    """As in "anyone who hits this takes 1 damage"."""
    if who not in (THIS, IT) or filter.pick != "all" or parts[0].subject or parts[0].steps[0].who != SUBJECT:
        return None
    body = said_of(ACTOR, parts)
    return merged(Ability(triggers=(Trigger(event, filter, THIS, tags),)), body)


def _add_sentences(matcher: Matcher, lexicon: Lexicon) -> None:
    add, this_effect = matcher.add, "(this [ability|effect|bonus] / it)"
    happens = "(trigger~|work~|happen~|applies / can [only] (trigger|happen / be used|activated|triggered))"
    add("sentence", f"{this_effect} [only] {happens} {{limit}}", lambda limit: Ability(limit=limit))
    add("sentence", "you can|may only (use|do|activate) this [effect|ability] [of this] {limit}", _limited)
    add("sentence", f"[{this_effect}] (does not / cannot) stack", constant(Ability(stacks=False)))
    add("sentence", "when {clauses} , {body}", _while)
    if _has(lexicon, "immune"):
        each = "(each|per|in) [a] {per:period}"
        taken = "[[that] {who} [would] take~|receive~ / [dealt] to {who} / against {who}]"
        add("sentence", f"[{{who}}] ignore~|prevent~|negate~ first (damage|hit) {taken} {each}", _spared_once)
        would = f"{{who}} would (take {_HARM} / be damaged / be dealt damage)"
        spared = "(prevent|ignore|negate (it / that damage) / it takes none)"
        add("sentence", f"first time ({would} [{each}] / {each} [that] {would}) , {spared}", _spared_once)


def _limited(limit: Limit) -> Ability:
    return Ability(limit=limit)


def _while(clauses: tuple[Condition, ...], body: Ability) -> Ability | None:
    """In "when you have no Reserves, this has +4", nothing happens at any one moment."""
    stands = all(step.verb == BOOST and not step.until for step in body.steps)
    is_a_state = all(each.name in ("count", "fact") or each.who in (THIS, IT) for each in clauses)
    return merged(Ability(conditions=clauses), body) if stands and is_a_state else None


def _spared_once(who: Who = THIS, per: str = "game", **_: Any) -> Ability | None:
    if who not in (THIS, IT) and who.sort != PLAYER:
        return None
    return Ability((Step(BOOST, SUBJECT, what="immune"),), limit=Limit(1, per, is_first=per != "game"))
