"""The phrases for what has happened, and for how the game stands."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.language.building import in_state, is_in_state
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    IT,
    PIECE,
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
from companion.engine.language.nouns import Bound, changed, constant, measured, tested
from companion.engine.language.sentences import merged
from companion.engine.language.steps import Part, said_of

from .sorts import A_HERO, A_PORTAL, A_SKILL, A_SPELL, BROKEN, DROPPED, PLAYED
from .traits import PRICE
from .triggers import BLOCKED, BLOCKS, CAST, CROSSES, FOUGHT, LOSES_LIFE, PAID_FOR, PAYS
from .verbs import SYNC

Group = tuple[Who, bool, bool]
_THIS_TURN, _A_SPIL = in_state("this turn"), Test("kind", ("spil",))
_YOUR_HERO = Who(sort=A_HERO, side="own")
_THEIR_HERO = Who(sort=A_HERO, side="foe")
_SPAN = "(this turn =1 / [so far] this game / in|during [this] game / so far)"
_WHEN = f"[{_SPAN}]"
_FELL = "([has] (defeated|died|fallen) / (was / has been) defeated|broken)"
"""“Dropped” is read as “defeated”."""


def _past(sort: str, who: Who | None, side: str = "", n: int = 0, **_: Any) -> Who | None:
    """`n` is for this turn alone."""
    who = changed(who, (("side", side),) if side else ())
    if who is None or any(test.name not in ("kind", "stat") for test in who.tests):
        return None
    tests = (*who.tests, *([_THIS_TURN] if n else []))
    if who.sort == A_PORTAL and sort == DROPPED:
        return None if tests else Who(sort=BROKEN, side=who.side)
    if who.sort == PIECE or (who.sort == A_SPELL and sort == PLAYED):
        return replace(who, pick="all", sort=sort, tests=(*tests, *([_A_SPIL] if who.sort == PIECE else [])))
    return None


def _counted(sort: str, side: str, described: Group, **taken: Any) -> Amount | None:
    who = _past(sort, described[0], side, **taken)
    return Amount(of=who) if who else None


def _add_past(matcher: Matcher) -> None:
    add = matcher.add
    add("some", "({bound} / {n}) of your {described}", _of_yours)
    for side, player in (("own", "you"), ("foe", "[your] opponent")):
        for sort, verb in ((PLAYED, "cast|played|summoned"), (DROPPED, "lost")):
            add("clause", f"{player} [has] {verb} {{some}} {_WHEN}", partial(_clause, sort, side))
            add("counted", f"{{described}} [that] {player} [has] {verb} {_WHEN}", partial(_counted, sort, side))
    add("clause", f"{{some}} {_FELL} {_SPAN}", partial(_clause, DROPPED, ""))
    add("clause", "{some} has [been] (defeated|died|fallen|broken)", partial(_clause, DROPPED, ""))
    add("counted", f"{{described}} (that {_FELL} / defeated) {_WHEN}", partial(_counted, DROPPED, ""))
    add("counted", "(defeated|broken|lost) {described}", partial(_counted, DROPPED, ""))
    add("counted", "{described} you [has] (defeated|broken)", _portals_broken)
    add("clause", "you (defeat|break) ({bound} / {n}) [foe] portal~", partial(_fact, "portals broken"))
    add("lead", "when you cast|play your second {described} (each / in a) turn", _second)


def _clause(sort: str, side: str, some: Condition, **taken: Any) -> Condition | None:
    """The facts of the lexicon have the plain counts of Portals."""
    is_a_fact = some.who is not None and some.who.sort == A_PORTAL and (side or some.who.side)
    who = None if is_a_fact else _past(sort, some.who, side, **taken)
    return replace(some, who=who) if who else None


def _portals_broken(described: Group) -> Amount | None:
    return _counted(DROPPED, "foe", described) if described[0].sort == A_PORTAL else None


def _of_yours(described: Group, bound: Bound | None = None, n: int = 1) -> Condition | None:
    who, (least, most) = changed(described[0], (("side", "own"),)), bound or (n, None)
    return Condition("count", who, least=least, most=most) if who else None


def _fact(name: str, bound: Bound | None = None, n: int = 1) -> Condition:
    least, most = bound or (n, None)
    return Condition("fact", words=(name,), least=least, most=most)


def _second(described: Group) -> Ability | None:
    cast, past = changed(described[0], (("side", "own"),)), _past(PLAYED, described[0], "own", 1)
    if cast is None or past is None or cast.sort != A_SPELL:
        return None
    return Ability(
        triggers=(Trigger(CAST, target=cast, about_target=True),),
        conditions=(Condition("count", past, least=2, most=2),),
    )


def _none_near(described: Group) -> Condition:
    near = Test("relation", ("adjacent",), anchor=THIS)
    return Condition("count", changed(described[0], tested(near)), most=0)


def _add_standing(matcher: Matcher) -> None:
    add = matcher.add
    for state, done in (
        ("new", "was summoned|played / arrived / entered play"),
        ("attacked", "[has] attacked"),
        ("shifted", "[has] moved"),
    ):
        add("after", f"(that|which) ({done}) this turn", constant(tested(in_state(state))))
    add("after", "summoned this turn", constant(tested(in_state("new"))))
    add("clause", "{who} (was summoned / arrived) this turn", lambda who: is_in_state(who, "new"))
    add(
        "clause",
        "it ([has] attacked / (did not attack / has not attacked) =-) this turn",
        partial(is_in_state, IT, "attacked"),
    )
    add("clause", "it ([has] moved / (did not move / has not moved) =-) this turn", partial(is_in_state, IT, "shifted"))
    add(
        "rider",
        "until (it|this) [first] attacks [for first time]",
        constant(("while", (is_in_state(THIS, "veteran", negated=True),))),
    )
    add("clause", "no {described} is adjacent [to it|this]", _none_near)
    add(
        "clause",
        "another {described} is adjacent",
        lambda described: replace(_none_near((replace(described[0], other=True), *described[1:])), negated=True),
    )
    alone = Condition("count", Who(side="own", other=True), most=0)
    add("clause", "(this|it) is (your only spil / only spil you control)", constant(alone))
    add(
        "clause",
        "{who} has taken ({bound} / {n}) damage",
        lambda who, bound=None, n=1: Condition("is", who, (measured(bound or (n, None), "damage"),)),
    )
    half = "([your] life is [at] / (you / your hero) is at) half [life] or less|below|lower"
    add(
        "clause",
        f"{half} / (you / your hero) (is at / has) half [its] life or less",
        constant(is_in_state(_YOUR_HERO, "half")),
    )
    add("clause", "you (has|control) {bound} portals (left|remaining)", partial(_fact, "portals left"))
    add(
        "clause",
        "you (has|control) (a spil / spils) (on|in) (each [of] [4] land~ / all [4] lands)",
        partial(_fact, "lands held", n=4),
    )
    add("clause", "you (has|control) spils (on|in) ({bound} / {n}) [different] lands", partial(_fact, "lands held"))
    add(
        "clause",
        "it is (not your / [your] opponent 's) turn",
        constant(Condition("fact", words=("your turn",), negated=True)),
    )
    add("counted", "2 {filter}", lambda filter: Amount(of=filter, halved=True) if filter.pick == "all" else None)
    add("counted", "level [you has]", constant(Amount(stat="level", of=YOU)))
    add("after", "of {stat} {bound}", lambda stat, bound: tested(measured(bound, stat)))
    add("after", "whose {stat} is {bound}", lambda stat, bound: tested(measured(bound, stat)))
    add("before", "(level|lv) {bound}", lambda bound: tested(measured(bound, "level")))
    add("before", "(level|lv) {n}", lambda n: tested(measured((n, n), "level")))
    add(
        "having",
        "({n} {stat} / {stat} {n})",
        lambda n, stat: measured((n, n), stat) if stat in ("level", "cost", "shield life") else None,
    )


def _crosses(filter: Who, where: Test) -> Ability | None:
    if where.words[0] not in ("land of", "same land") or (where.anchor and where.anchor.pick in ("it", "some")):
        return None
    mover = THIS if filter in (THIS, IT) else ACTOR
    return Ability(triggers=(Trigger(CROSSES, filter),), conditions=(Condition("is", mover, (where,)),))


def _either(filter: Who, first: tuple[str, bool], second: tuple[str, bool]) -> tuple[Trigger, ...] | None:
    """Two things that happen to one subject."""
    if first == second or {first[0], second[0]} == {"attack", BLOCKS}:
        return None
    return tuple(
        Trigger(event, target=filter, about_target=True) if is_target else Trigger(event, filter)
        for event, is_target in (first, second)
    )


def _pays(filter: Who | None = None) -> tuple[Trigger, ...] | None:
    if filter and filter.sort == PIECE:
        return (Trigger(PAID_FOR, THIS, filter, about_target=True),)
    is_a_card = filter is None or (filter.sort == A_SPELL and filter.pick == "all")
    return (Trigger(PAYS, filter, THIS, about_target=True),) if is_a_card else None


def _befalls(trigger: Trigger, parts: tuple[Part, ...], limit: Limit | None = None) -> Ability | None:
    """What follows is said of the trigger's target."""
    if parts[0].subject or trigger.target is None or trigger.target.pick != "all" or trigger.target.sort != PIECE:
        return None
    body = said_of(TARGET, parts)
    return merged(Ability(triggers=(trigger,), limit=limit), body)


def _first_summoned(described: Group, parts: tuple[Part, ...]) -> Ability | None:
    if any(step.what == PRICE for part in parts for step in part.steps):
        return None
    summoned = Trigger("enter", target=changed(described[0], (("side", "own"),)), about_target=True)
    return _befalls(summoned, parts, Limit(1, "turn", is_first=True))


def _add_groups(matcher: Matcher) -> None:
    add = matcher.add
    add(
        "sentence",
        "{filter} (summoned (with|using) / paid for (with|by)) this [skill] ['s vaz] {parts}",
        lambda filter, parts: _befalls(Trigger(PAID_FOR, THIS, filter, about_target=True), parts),
    )
    add(
        "sentence",
        "{filter} that (fight~|battle~) this [spil] {parts}",
        lambda filter, parts: _befalls(Trigger(FOUGHT, THIS, filter), parts),
    )
    add("sentence", "first {described} you summon each turn {parts}", _first_summoned)
    add(
        "sentence",
        "{filter} (enter [play] / arrive / come into play) synced",
        lambda filter: _befalls(Trigger("enter", target=filter, about_target=True), (Part((Step(SYNC, SUBJECT),)),)),
    )
    add("trigger", "(in response / respond) to a attack", constant((Trigger("attack"),)))
    add(
        "trigger", "(in response / respond) to {spell}", lambda spell: (Trigger(CAST, target=spell, about_target=True),)
    )


def _add_events(matcher: Matcher) -> None:
    add = matcher.add
    add("lead", "when {filter} moves {where}", _crosses)
    add("lead", "when {filter} (enters / moves into|to) {where:land}", _crosses)
    add("land", "this land", constant(Test("relation", ("same land",), anchor=THIS)))
    their_lands = "(a foe / [1 of] your opponent 's) land~"
    for hero, words in ((_YOUR_HERO, "(1 of your lands / your land)"), (_THEIR_HERO, their_lands)):
        add("land", words, constant(Test("relation", ("land of",), anchor=hero)))
    for words, event, is_target in (
        ("(is summoned / enters [play] / arrives)", "enter", True),
        ("([is] defeated / drops|dies)", "defeat", True),
        ("[is] banished", "banish", True),
        ("attacks", "attack", False),
        ("is attacked", "attack", True),
        ("blocks", BLOCKS, True),
        ("(is|becomes) blocked", BLOCKED, False),
        ("moves", "move", False),
    ):
        add("befalls", words, constant((event, is_target)))
    add("event", "{filter} {first:befalls} or {second:befalls}", _either)
    add("event", "(you / your hero) lose~ life", constant((Trigger(LOSES_LIFE, target=_YOUR_HERO, about_target=True),)))
    add(
        "event",
        "([your] opponent / foe hero) loses life",
        constant((Trigger(LOSES_LIFE, target=_THEIR_HERO, about_target=True),)),
    )
    add("event", "you (take / is dealt) damage", constant((Trigger("damage", target=_YOUR_HERO, about_target=True),)))
    levelled = Trigger("enter", target=Who(sort=A_SKILL, side="own"), about_target=True)
    add("event", "you (put|add|move) a skill (into|to) your holder", constant((levelled,)))
    syncing = "(you sync|use this [skill] / this [skill] is synced|used)"
    add("event", f"{syncing} for vaz", _pays)
    add("event", f"({syncing} to (pay for / cast|summon|play) / this [skill] (pays / helps pay) for) {{filter}}", _pays)


def add_history(matcher: Matcher) -> None:
    for add in (_add_past, _add_standing, _add_groups, _add_events):
        add(matcher)
