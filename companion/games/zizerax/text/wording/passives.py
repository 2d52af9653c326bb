"""Whole sentences whose trigger or limit is not where the language looks for one."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.language.building import is_in_state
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
    Test,
    Trigger,
    Who,
    within,
)
from companion.engine.language.nouns import FOES, constant
from companion.engine.language.steps import CHOOSE, Part, Rider, in_sequence, said_of

from ..terms import MOST_TAGGED, SURVIVED, at_least
from .parts import EACH as PER
from .parts import FREELY, FRONT, GUARD, ITSELF, REAR

_ENTERS = Trigger("enter", None, THIS, about_target=True)
_HITS = Trigger("hit", THIS)
_IN_ATTACKS = Condition("versus", words=("attack",))


def add_passives(matcher: Matcher) -> None:
    for add in (_add_turns, _add_wounds, _add_first_attacks, _add_guards, _add_blows, _add_alternatives):
        add(matcher)


def _stands(body: Ability) -> bool:
    return all(step.verb == BOOST and not step.until for step in body.steps)


def _add_turns(matcher: Matcher) -> None:
    add, each_turn = matcher.add, f"({PER} turn / on [each of] your|its turn~)"
    more = "({n} more action~ / 4 actions =1 / 5 actions =2)"
    add("sentence", f"you [may|can] (get|has|take) {more} {each_turn} [instead of 3]", _more_actions)
    fewer = "({n} less action~ / [only] 2 actions =1)"
    add(
        "sentence",
        f"([your|each] opponent~) [only] (get~|has|take~) {fewer} {each_turn} [instead of 3]",
        _fewer_actions,
    )
    add("condition", f"while {ITSELF} is in your army", constant(()))
    for period, trigger in (("round", Trigger("round end")), ("turn", Trigger("turn start", YOU))):
        add("sentence", (f"{{body}} each|per {period}", f"each {period} , {{body}}"), partial(_regularly, trigger))
    arrives = f"[{ITSELF}] [always] (enter~ [play|battlefield] / come~ into play) exhausted"
    add("sentence", arrives, constant(Ability((Step("exhaust", THIS),), (_ENTERS,))))
    add(
        "rider",
        f"(on|during|in) turn [that] {ITSELF} (enters [play|battlefield] / is played)",
        constant(("if", (is_in_state(SUBJECT, "entered play this turn"),))),
    )
    add(
        "steps",
        "(move and [still|then] attack / attack after moving) [in same turn|round]",
        constant((Step(BOOST, SUBJECT, what="tireless move"),)),
    )
    after = Step(BOOST, THIS, what="moves exhausted", conditions=(is_in_state(THIS, "attacked this turn"),))
    add(
        "sentence",
        f"[{ITSELF}] may|can [still] move after attacking",
        constant(Ability((after,), limit=Limit(1, "turn"))),
    )
    add("steps", f"move~ {ITSELF} [1 {{spaces}}] {FREELY}", constant((Step(BOOST, THIS, what="free move"),)))
    ban = Ability((Step(BOOST, Who(side="foe"), what="cannot be substituted"),))
    add("sentence", "[your] opponent~ cannot (substitute [fighters] / make substitutions)", constant(ban))
    for words, state in (("attacks", "attacking"), ("defends", "defending")):
        add("sentence", f"{{body}} when {ITSELF} {words}", partial(_in_the_role, state))
    add(
        "event",
        "you heal {filter}",
        lambda filter: (
            (Trigger("heal", None, replace(filter, side="own"), about_target=True),)
            if filter.pick == "all" and filter.side != "foe"
            else None
        ),
    )


def _more_actions(n: int) -> Ability:
    return Ability((Step("more_actions", YOU, Amount(n)),), (Trigger("turn start", YOU),))


def _fewer_actions(n: int) -> Ability:
    return Ability((Step("fewer_actions", FOES, Amount(n)),), (Trigger("turn end", YOU),))


def _regularly(trigger: Trigger, body: Ability) -> Ability | None:
    """Anything else "each round" may be a limit, or is damage that was left on somebody."""
    mends = all(step.verb in ("heal", "counters") and step.who and step.who.pick != "some" for step in body.steps)
    return replace(body, triggers=(trigger,)) if mends and not (body.limit or body.optional) else None


def _in_the_role(state: str, body: Ability, **_: Any) -> Ability | None:
    if not _stands(body) or any(step.who not in (SUBJECT, THIS, IT, YOU) for step in body.steps):
        return None
    return replace(body, conditions=(is_in_state(THIS, state), *body.conditions))


def _add_wounds(matcher: Matcher) -> None:
    add = matcher.add
    add("much", "({n} or more / at least {n})", lambda n: (at_least(n),) if 2 <= n <= MOST_TAGGED else None)
    add("much", "more than {n}", lambda n: (at_least(n + 1),) if 1 <= n < MOST_TAGGED else None)
    for words, event in (("[at once]", "damage"), ("from|in|with a|1 [single] attack|hit|blow", "hit")):
        add("event", f"{{who}} (take~ / is dealt) {{much}} damage {words}", partial(_suffers, event))
        add("event", f"{{who}} deal~ {{much}} damage {words}", partial(_deals, event))
    lives = "((but|and) ([is] not defeated / survives / does not die) / without (dying / being defeated))"
    add(
        "event",
        f"{{who}} ((take~ damage / is damaged) {lives} / survive~ [taking] damage)",
        partial(_suffers, "damage", much=(SURVIVED,)),
    )
    add("event", f"{{who}} (is hit {lives} / survive~ a hit)", partial(_suffers, "hit", much=(SURVIVED,)))
    half = Amount(stat=DEALT, halved=True)
    heals = (
        f"[{ITSELF}] (heal~|regain~|recover~) [{{life}}] [for|by / equal to] half [of] damage it deals [[,] "
        "rounded down]"
    )
    add("sentence", heals, constant(Ability((Step("heal", THIS, half),), (_HITS,))))
    add("steps", "deal~ half (as much / that [much]) damage to {who}", lambda who: (Step("damage", who, half),))
    also = (
        f"[its / {ITSELF} 's] attacks also (hit {{who}} for half damage / deal half damage to {{who}}) [[,] "
        "rounded down]"
    )
    add("sentence", also, lambda who, **_: Ability((Step("damage", who, half),), (_HITS,)))
    add("sentence", f"[{ITSELF}] (reflect~|deal~) {{n}} damage back to [{{tag}}] attackers", _thorns)
    add("steps", "(ignore~|prevent~|absorb~|block~) first {n} [points of] damage (from|of) each attack|hit", _tough)
    add("steps", "(double / twice as much) damage", constant((Step(BOOST, SUBJECT, what="double damage"),)))
    add(
        "steps",
        f"{{who:owner}} {GUARD} cannot be ignored|pierced|bypassed",
        lambda who: (Step(BOOST, who, what="solid"),),
    )
    add(
        "steps",
        "{n:signed} (to|on) all [of] [its|your] [fudge] rolls",
        lambda n: tuple(Step(BOOST, SUBJECT, Amount(n), each) for each in ("attack", "defence")),
    )
    add("steps", "steal~ {n} {stat} from {who}", _steal)
    add("steps", "[all] attacks (against|on) {who} (get|has) {n:signed} [attack]", _exposed)


def _suffers(event: str, who: Who, much: tuple[str, ...]) -> tuple[Trigger, ...]:
    return (Trigger(event, None, who, much, about_target=True),)


def _deals(event: str, who: Who, much: tuple[str, ...]) -> tuple[Trigger, ...]:
    return (Trigger(event, who, None, much),)


def _thorns(n: int, tag: str = "", **_: Any) -> Ability:
    return Ability(
        (Step("damage", ACTOR, Amount(n)),), (Trigger("hit", None, THIS, (tag,) if tag else (), about_target=True),)
    )


def _tough(n: int) -> tuple[Step, ...]:
    return (Step(BOOST, SUBJECT, Amount(-n), "damage taken", conditions=(_IN_ATTACKS,)),)


def _steal(n: int, stat: str, who: Who) -> tuple[Step, ...] | None:
    return (
        None
        if stat == "life" or who.pick == "all"
        else (Step(BOOST, who, Amount(-n), stat), Step(BOOST, THIS, Amount(n), stat))
    )


def _exposed(who: Who, n: int) -> tuple[Step, ...] | None:
    """What is added to an attack's total comes to the same as less defence."""
    return None if who.pick in ("this", "all") else (Step(BOOST, who, Amount(-n), "defence"),)


def _add_first_attacks(matcher: Matcher) -> None:
    add, when = matcher.add, "(each|per / in [a|each]) {period}"
    first = f"first attack ([made] (against|on) {ITSELF} / that targets {ITSELF}) {when}"
    spared = (
        f"([{ITSELF}] (block~|negate~|ignore~|dodge~|evade~) (first attack {when} / {first}) / {first} (misses / "
        "deals no damage / is negated|ignored))"
    )
    once = (
        f"[{ITSELF}] (prevent~|ignore~|negate~) first damage ([that] {ITSELF} (would take / takes) / dealt to {ITSELF})"
    )
    add("sentence", once, constant(Ability((Step(BOOST, THIS, what="immune"),), limit=Limit(1, "game"))))
    add("sentence", spared, partial(_against_the_first, "immune", 1))
    add(
        "sentence",
        f"{first} (get~|has) {{n:signed}} [attack]",
        lambda n, **found: _against_the_first("defence", -n, **found),
    )
    add(
        "sentence",
        f"{first} deals {{n}} less damage",
        lambda n, **found: _against_the_first("damage taken", -n, **found),
    )


def _against_the_first(what: str, amount: int, period: str, **_: Any) -> Ability | None:
    conditions = is_in_state(THIS, f"been attacked this {period}", negated=True), _IN_ATTACKS
    return None if period == "game" else Ability((Step(BOOST, THIS, Amount(amount), what, conditions=conditions),))


def _add_guards(matcher: Matcher) -> None:
    phrases = (
        f"[{ITSELF}] [may|can =-] take~ [all] damage (in place of / instead of / for / meant for) {{filter}}",
        f"[{ITSELF}] [may|can =-] take~ [all] damage [that would be] dealt to {{filter}} instead",
        "[all] damage [that would be] dealt to {filter} is (dealt|redirected) to this [{noun}] [instead]",
    )
    matcher.add("sentence", phrases, _guarding)


def _guarding(filter: Who, negated: bool = False, **_: Any) -> Ability | None:
    """`negated` is "may"."""
    tests = tuple(replace(test, anchor=THIS) if test.anchor == IT else test for test in filter.tests)
    if filter.pick != "all" or not (
        filter.side == "own" or (not filter.side and any(test.anchor == THIS for test in tests))
    ):
        return None
    return Ability(
        (Step(BOOST, replace(filter, other=True, tests=tests), what="guarded at will" if negated else "guarded"),)
    )


def _add_blows(matcher: Matcher) -> None:
    add = matcher.add
    # A whole part could begin with "also", which is about every attack and not only hits.
    add("sentence", f"(its / {ITSELF} 's) attacks {{steps}} [{{riders}}] [{{joiner}} {{parts}}]", _with_each_hit)
    for event in ("attack", "hit", "damage"):
        add("sentence", f"{{filter}} [that] {ITSELF} {event}s {{parts}}", partial(_to_its_victim, event))
    shield = "give~ {who} a shield that (block~|absorb~|prevent~) [next] {n} damage"
    add("steps", shield, lambda who, n: (Step(BOOST, who, Amount(n), "shield", until="used up"),))
    spared = "next attack (against|on) {who} (deals no damage / misses / is negated)"
    add("steps", spared, lambda who: (Step(BOOST, who, what="immune", until="used up", conditions=(_IN_ATTACKS,)),))
    for verb, roll in (("attack~", "attack"), ("defend~", "defence")):
        dice = f"{verb} with (5 =1 / 6 =2) [fudge] dice [instead of 4]"
        add("steps", dice, partial(lambda what, n: (Step(BOOST, SUBJECT, Amount(n), what),), f"{roll} dice"))
    add("clause", f"{ITSELF} is [your] only {{kind}} [fighter] [in your army / you control]", _only_of_its_kind)
    for row, word in (("front", FRONT), ("rear", REAR)):
        fighters = Who(side="own", tests=(Test("state", (f"{row} row",)),))
        add("clause", f"your {word} is full", constant(Condition("count", fighters, least=3)))


def _with_each_hit(
    steps: tuple[Step, ...], riders: tuple[Rider, ...] = (), joiner: str = "", parts: tuple[Part, ...] = (), **_: Any
) -> Ability | None:
    """As in "its attacks exhaust the target"."""
    later = (parts[0]._replace(joiner=joiner), *parts[1:]) if parts else ()
    body = in_sequence((Part(steps, riders), *later))
    if body is None or TARGET not in within(body.steps[0].who, Who):
        return None
    # Damage to the target itself may be meant as part of the attack's own.
    return None if (body.steps[0].verb, body.steps[0].who) == ("damage", TARGET) else replace(body, triggers=(_HITS,))


def _to_its_victim(event: str, filter: Who, parts: tuple[Part, ...], **_: Any) -> Ability | None:
    """As in "fighters it hits become exhausted"."""
    if filter.pick != "all" or parts[0].subject or parts[0].steps[0].who != SUBJECT:
        return None
    body = said_of(TARGET, parts)
    return body and replace(body, triggers=(Trigger(event, THIS, filter),))


def _only_of_its_kind(kind: str, **_: Any) -> Condition:
    return Condition("count", Who(side="own", other=True, tests=(Test("kind", (kind,)),)), most=0)


def _add_alternatives(matcher: Matcher) -> None:
    add = matcher.add
    add("joiner", "[,] but", constant("then"))
    add(
        "sentence",
        f"[{ITSELF}] [get~|has] {{n:signed}} {{stat}} , [or] {{more:signed}} [{{again:stat}}] [instead] "
        "against {source} [instead]",
        _more_against,
    )
    add("body", "heal~ (itself / this [{noun}]) or {who} for|by {amount} [{life}]", _heals_either)


def _more_against(n: int, stat: str, more: int, source: Condition, again: str = "", **_: Any) -> Ability | None:
    """With its stat named again, the second may well be on top of the first."""
    steps = Step(BOOST, THIS, Amount(n), stat), Step(BOOST, THIS, Amount(more - n), stat, conditions=(source,))
    return Ability(steps) if more > n > 0 and not again else None


def _heals_either(who: Who, amount: Amount, **_: Any) -> Ability:
    return Ability((Step(CHOOSE, options=tuple((Step("heal", each, amount),) for each in (THIS, who))),))
