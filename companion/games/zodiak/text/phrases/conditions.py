"""What a Unit is or has done, and where it stands."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.language.building import in_state, is_so
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    BOOST,
    IT,
    PIECE,
    PLAYER,
    SPACE,
    SUBJECT,
    TARGET,
    THIS,
    YOU,
    Ability,
    Amount,
    Condition,
    Step,
    Test,
    Trigger,
    Who,
)
from companion.engine.language.nouns import FOES, Change, constant, tested
from companion.engine.language.sentences import merged
from companion.engine.language.steps import SELECT

from ..playable import LIKENESSES, OTHERWISE


def add_conditions(matcher: Matcher) -> None:
    add = matcher.add
    add("clause", "{who} (has / (has|did|does) not =-) (moved|move) this turn", partial(_has_done, "moved"))
    add("clause", "{who} (has / (has|did|does) not =-) (attacked|attack) this turn", partial(_has_done, "attacked"))
    add("clause", "{who} moved this turn", partial(_has_done, "moved"))
    add("sentence", "{sequence} unless (it =- / your opponent) discard~ {n} card~", _unless_bought_off)
    add("lead", "(otherwise / if not)", constant(Ability(conditions=(OTHERWISE,))))
    add("sentence", "otherwise {body}", lambda body: merged(Ability(conditions=(OTHERWISE,)), body))
    add("where", "at level ({bound} / {n})", lambda bound=None, n=0: Test("stat", ("level",), *(bound or (n, n))))
    add("sentence", "{body} {trigger} {condition}", _with_moment_and_condition)
    for state in ("moved", "attacked"):
        add("after", f"that|who|which [has] [already] {state} this turn", constant(tested(in_state(state))))
    add("sentence", "{where} (:|,) {sequence}", _on_terrain)
    add("clause", "target survives", constant(Condition("is", TARGET, (Test("stat", ("life",), least=1),))))
    add("having", "less than half [of] [its] [max] {life}", constant(in_state("below half")))
    add(
        "rider",
        "[from attacks [made]] from (2 or more {spaces} / more than 1 {spaces} / at least 2 {spaces}) away",
        constant(("versus", (Condition("versus", words=("ranged",)),))),
    )
    add("quality", "[a] {kinds} unit~", lambda kinds: Test("kind", kinds))
    add("adjective", "level ({bound} / {n})", lambda bound=None, n=0: Test("stat", ("level",), *(bound or (n, n))))
    add("condition", "[only] during your turn", constant((Condition("fact", words=("your turn",)),)))
    add("condition", "[only] during [your] opponent 's turn", constant((Condition("fact", words=("their turn",)),)))


def _unless_bought_off(sequence: Ability, n: int, negated: bool = False) -> Ability | None:
    """`negated` is "they", which is the opponent only where the sentence has spoken of them."""
    first = sequence.steps[0].who
    if sequence.optional or (negated and not (first and first.side == "foe")):
        return None
    steps = (replace(step, conditions=(*step.conditions, OTHERWISE)) for step in sequence.steps)
    return replace(sequence, steps=(Step("buy_off", Who(sort=PLAYER, side="foe"), Amount(n)), *steps))


def _with_moment_and_condition(
    body: Ability, trigger: tuple[Trigger, ...], condition: tuple[Condition, ...]
) -> Ability | None:
    """As in "heals 10 at the start of your turn while on forest". Of a group, "while" could be about each or all."""
    is_its_own = all(step.who in (SUBJECT, THIS, YOU) for step in body.steps) and trigger[0].event.startswith("turn")
    return merged(Ability(triggers=trigger, conditions=condition), body) if is_its_own else None


def _has_done(state: str, who: Who, negated: bool = False) -> Condition | None:
    return is_so(who, in_state(state, negated=negated))


def _on_terrain(where: Test, sequence: Ability) -> Ability | None:
    """As in "On lava: Units get +10 damage"."""
    if where.name != "ground" or any(not step.who or step.who.pick != "all" for step in sequence.steps):
        return None
    steps = [
        replace(step, who=replace(step.who, tests=(*step.who.tests, where))) for step in sequence.steps if step.who
    ]
    return replace(sequence, steps=tuple(steps)) if all(step.who and step.who.sort == PIECE for step in steps) else None


def add_records(matcher: Matcher) -> None:
    """What has happened in this turn."""
    add, lately = matcher.add, "[already] this turn"
    for state, words in (("was attacked", "attacked"), ("was damaged", "damaged|hit"), ("called", "called|summoned")):
        was = "(was [already] / has [already] been / (was not / has not been) =-)"
        add("clause", f"{{who}} {was} {words} {lately}", partial(_has_done, state))
        add("after", f"[that|who|which (was / has been)] {words} this turn", constant(tested(in_state(state))))
    add(
        "clause",
        "{who} (took / has taken / (did not take / has not taken) =-) damage this turn",
        partial(_has_done, "was damaged"),
    )
    for state, words in (("moved", "move|moved"), ("attacked", "attack|attacked")):
        add("clause", f"{{who}} (did|has) not {words} [yet] this turn =-", partial(_has_done, state))
        add("clause", f"{{who}} [has] [already] {state} {lately}", partial(_has_done, state))
        idle = constant(tested(in_state(state, negated=True)))
        add("after", f"that|who|which (did|has) not [yet] {words} this turn", idle)
    add(
        "clause",
        "{who} [has] moved ({bound} {spaces} / {n} {spaces} or more) (this turn / before attacking)",
        _has_come,
    )
    new = Condition("is", SUBJECT, (in_state("called"),))
    add("rider", "[on|in|during] [same] turn [that] it (is|was) (called|summoned)", constant(("while", (new,))))
    add("steps", "cannot (move and attack / attack and move) (in|on|during) same turn", constant(_ONE_OR_THE_OTHER))
    add("steps", "cannot attack (after moving / on a turn it moves|moved)", constant(_ONE_OR_THE_OTHER[:1]))
    add("lead", "(at|from) level {n} [or more|higher]", _from_level)
    add("lead", "level {n} [or more|higher]", _from_level)


_ONE_OR_THE_OTHER = tuple(
    Step(BOOST, SUBJECT, what=ban, conditions=(Condition("is", SUBJECT, (in_state(state),)),))
    for ban, state in (("cannot attack", "moved"), ("cannot move", "attacked"))
)


def _has_come(who: Who, bound: tuple[int | None, int | None] | None = None, n: int = 0, **_: Any) -> Condition | None:
    test = Test("stat", ("squares moved",), *(bound or (n, None)))
    return is_so(who, test)


def _from_level(n: int) -> Ability | None:
    return Ability(conditions=(Condition("is", THIS, (Test("stat", ("level",), least=n),)),)) if n in (2, 3) else None


def add_places(matcher: Matcher) -> None:
    """A side's half and line hang on a player, which is the only way for a test to know whose card it is on."""
    add = matcher.add
    for whose, words in (("your", "your [own]"), ("their", "([your] opponent|foe 's / foe / far|opposite)")):
        for area, phrase in (("half", "(half|side) of field|board|mat / half"), ("line", "summoning line")):
            test = Test("relation", (f"{whose} {area}",), anchor=FOES)
            add("area", f"{words} ({phrase})", constant(test))
    add("where", "[standing] (on|in) {area}", lambda area: area)
    add("where", "[standing] (on|at) [a] edge of field|board|mat", constant(in_state("on edge")))
    add("where", "(on|in) its [own] summoning line", constant(in_state("at home")))
    friend = Who(side="own")
    add("quality", "(alone|isolated)", constant(Test("relation", ("adjacent",), anchor=friend, negated=True)))
    add("quality", "adjacent", constant(Test("relation", ("adjacent",), anchor=THIS)))
    square = Who("some", SPACE)
    # A row or a column is picked by any of its squares.
    add(
        "steps", "(choose|pick|select) (a|any|1) (space|square|row|rank|column|file)", constant((Step(SELECT, square),))
    )
    for line, words in (("rank", "row|rank"), ("file", "column|file")):
        along = Test("relation", (line,), anchor=IT)
        add("where", f"in (that|chosen) {words}", constant(along))
        add(
            "sentence",
            f"{{sequence}} in (a|1|any / a single / target) {words} [of your choice]",
            partial(_in_a_line, along),
        )
    add(
        "where",
        "(on|in) (or|and) adjacent to (it / that {spaces})",
        constant(Test("relation", ("within",), most=1, anchor=IT)),
    )
    add(
        "where",
        "within {n} [{spaces}] of that {spaces}",
        lambda n, spaces: Test("relation", ("within",), most=n, anchor=IT),
    )
    add(
        "where",
        "[directly|right] in front of {anchor:who}",
        lambda anchor: Test("relation", ("in front",), anchor=anchor),
    )
    add(
        "where",
        "in [a] [straight] line behind {anchor:who}",
        lambda anchor: Test("relation", ("far behind",), anchor=anchor),
    )
    add("where", "{bound} {spaces} away", _far_off)


def _in_a_line(along: Test, sequence: Ability) -> Ability | None:
    step = sequence.steps[0]
    if sequence.steps[1:] or not step.who or step.who.pick != "all" or step.who.sort != PIECE:
        return None
    aimed = replace(step, who=replace(step.who, tests=(*step.who.tests, along)))
    return replace(sequence, steps=(Step(SELECT, Who("some", SPACE)), aimed))


def _far_off(bound: tuple[int | None, int | None], spaces: str) -> Test | None:
    least, most = bound
    if least and most is None:
        return Test("relation", ("beyond",), most=least - 1, anchor=THIS)
    return Test("relation", ("within",), most=most, anchor=THIS) if least is None else None


def add_likenesses(matcher: Matcher) -> None:
    add = matcher.add
    for word in LIKENESSES:
        add("likeness", "[zodiak|zodiac|star] sign" if word == "sign" else word, constant(word))
    has_it = "same {likeness} [as {anchor:who}]"
    shares = "share~ ((a|its) {likeness} with {anchor:who} / {anchor:owner} {likeness})"
    add(
        "after",
        (f"(of|with / that|which has) {has_it}", f"that|which|who {shares}", "of {anchor:owner} {likeness}"),
        lambda **taken: _after(_like(**taken)),
    )
    add("quality", f"[of] {has_it}", _like)
    add("having", has_it, _like)
    add("clause", f"{{who}} {shares}", _shares)
    its_element = Test("relation", ("weak to it",), anchor=THIS)
    add("quality", "weak to (its / this [unit] 's / this attack 's) element", constant(its_element))
    add("after", "[that|which|who is] weak to (its / this [unit] 's) element", constant(tested(its_element)))
    add("clauses", "(this [unit] / it) is your only {group}", _is_the_only)
    opposed = Test("relation", ("opposed",), anchor=THIS)
    add("after", "(of|with) [a] (opposite|opposed|foe) sign", constant(tested(opposed)))
    for word, phrase in (("weak to", "weak to|against"), ("resists", "resistant to")):
        add("quality", f"{phrase} {{element}}", partial(_minds, word))
        add(
            "after",
            f"[that|which|who is] {phrase} {{element}}",
            lambda element, word=word: tested(_minds(word, element)),
        )


def _is_the_only(group: tuple[Who, ...]) -> tuple[Condition, ...] | None:
    """A Hero is always there too, so "your only Unit" is not clear."""
    alone = Condition("count", replace(group[0], side="own", other=True), most=0)
    return (Condition("is", THIS, group[0].tests), alone) if group[0].tests else None


def _minds(word: str, element: str) -> Test:
    return Test("state", (f"{word} {element}",))


def _after(test: Test | None) -> Change | None:
    return tested(test) if test else None


def _like(likeness: str, anchor: Who = THIS) -> Test | None:
    """A relation never holds of its own anchor, so the Hero's is hung on a player."""
    if anchor == Who(side="own", tests=(Test("kind", ("hero",)),)):
        return Test("relation", (f"hero {likeness}",), anchor=FOES)
    return None if anchor.pick in ("some", "all") else Test("relation", (f"same {likeness}",), anchor=anchor)


def _shares(who: Who, likeness: str, anchor: Who) -> Condition | None:
    test = _like(likeness, anchor)
    return Condition("is", who, (test,)) if test and who.pick != "some" else None
