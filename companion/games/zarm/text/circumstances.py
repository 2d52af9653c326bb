"""The phrases for which figures and spaces are meant, for what is counted, and for when a bonus holds."""

from typing import Any

from msgspec.structs import replace

from companion.engine.language.building import adjacent_to, in_state, is_so, opposite
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import ACTOR, PIECE, SPACE, SUBJECT, TARGET, THIS, Amount, Condition, Test, Who
from companion.engine.language.nouns import Bound, changed, constant, measured, tested

from ..rules.maps import FIRE, OPEN, WATER
from . import knacks, traits

DISTANCE = "distance"
"""The fact that is the number of spaces from an attacker to its target."""
DEALT, HITS = "damage dealt", "hits thrown"
"""Facts about the attack under way, which are known once it has landed."""
_ITSELF = "(it / this [{noun}])"
_LEADER = Who(side="own", tests=(Test("kind", ("leader",)),))


def _under(figure: Who) -> Who:
    return Who(sort=SPACE, tests=(Test("relation", ("under",), anchor=figure),))


def _add_who(matcher: Matcher) -> None:
    add = matcher.add
    add("guarded", "{who}", lambda who: who if who == THIS or (who.side == "own" and who.pick == "all") else None)
    add("this_one", "this [{noun}]", constant(THIS))
    add("head", "unit {noun}", lambda noun: (changed(noun[0], tested(Test("kind", ("unit",)))), *noun[1:]))
    add("ground", "(normal|plain|open|neutral|ordinary) (terrain|ground / {spaces})", constant(OPEN))
    add("ground", "{kind:element} ground", lambda kind: None if kind == "air" else kind)
    add("who", "[its] victim", constant(TARGET))
    add("who", "(killer / {noun} that|who (attacked|hit|damaged|defeated) this [{noun}])", constant(ACTOR))
    add("who", "(that {spaces} / {spaces} where it died|fell / victim 's {spaces})", constant(_under(TARGET)))
    add("who", "{spaces} (under|beneath {who:this_one} / where this [{noun}] died|fell|stood)", constant(_under(THIS)))
    add("who", "{spaces} (under|beneath) it", constant(_under(THIS)))
    add("who", "{spaces} (under|beneath target / target (is|was on|in / stands|stood on|in))", constant(_under(TARGET)))
    add("who", "(yourself / your team 's [own] {noun:leader})", lambda noun=THIS: noun)
    add("leader", "leader", constant(_LEADER))
    add("own_attack", "its|your", constant(THIS))
    add("far_space", "any {described}", _any_space)
    add("leap", "[up to] {n} {spaces} [away] [to a|any empty {spaces}]", lambda n, **_: _empty_space(_within(n)))
    add("next_to", "adjacent to {anchor:who}", _space_beside)
    add("kindling", "ignite~", constant(FIRE))
    add("kindling", "flood~", constant(WATER))
    add("alight", "(on fire / ablaze|alight|aflame)", constant(FIRE))
    add("after", "[(that|which|who) is] not {where}", lambda where: tested(opposite(where)))
    add("after", "(that|which|who) (can fly / flies)", constant(tested(in_state("flying"))))
    add(
        "after",
        "(that|which|who) (cannot fly / does|do not fly|has wings)",
        constant(tested(opposite(in_state("flying")))),
    )
    add("before", "(grounded|wingless|ground)", constant(tested(opposite(in_state("flying")))))
    add("after", "(that|which|who) (has lost {life} / has taken damage)", constant(tested(in_state("wounded"))))
    add("after", "(that|which|who) [has] moved this turn", constant(tested(measured((1, None), traits.STEPS.name))))
    add(
        "after",
        "(that|which|who) (has [already] been / was) [already] attacked [already] this turn",
        constant(tested(in_state("struck"))),
    )
    add("after", "anywhere [on board|map|battlefield]", constant(()))
    add("after", "of {elements} element", lambda elements: tested(Test("kind", elements)))
    add("having", "[only|exactly] {n} {life} (left|remaining)", lambda n, **_: measured((n, n), "life"))
    add("having", "[a] {stat} of {n}", lambda stat, n: measured((n, n), stat))


def _any_space(described: tuple[Who, bool, bool]) -> Who | None:
    """To "move to any water space" is to be put there, unless the space is a step away."""
    who = described[0]
    is_a_step = any(test.words == ("adjacent",) and test.anchor == THIS for test in who.tests)
    return replace(who, pick="some") if who.sort == SPACE and not is_a_step else None


def _empty_space(where: Test) -> Who:
    return Who("some", SPACE, tests=(in_state("empty"), where))


def _space_beside(anchor: Who) -> Who:
    return _empty_space(adjacent_to(replace(anchor, pick="all") if anchor.pick == "some" else anchor))


def _add_places(matcher: Matcher) -> None:
    add = matcher.add
    add("where", "(out of / outside [of] / off) {ground}", lambda ground: opposite(Test("ground", (ground,))))
    add("where", "[standing] (on|in) {ground} or [on|in] {other:ground}", _on_either)
    add("where", "(on|in) [a] {ground} or adjacent to (it|1 / {other:ground})", _on_or_beside)
    add("where", "standing {where:beside}", lambda where: where)
    add("beside", "adjacent to {anchor:filter}", lambda anchor: Test("relation", ("adjacent",), anchor=anchor))
    add("where", "(around|surrounding|touching) {anchor:who}", adjacent_to)
    add("where", "(in|within) a {n} {spaces} radius [of {anchor:who}]", _within)
    add("where", "within range {n} [of {anchor:who}]", _within)
    add("where", "(more than / farther|further than / over) {n} {spaces} (away / [away] from {anchor:who})", _beyond)
    add("where", "(at least {n} {spaces} / {n} or more {spaces}) (away / [away] from {anchor:who})", _at_least)
    add("where", "on its last {life}", constant(measured((1, 1), "life")))
    add("where", "in a [straight] line [of] [up to] {n} {spaces} [long] [from {anchor:who}]", _in_a_line)
    add("where", "in a {n} {spaces} [straight] line [from {anchor:who}]", _in_a_line)


def _on_either(ground: str, other: str, **_: Any) -> Test:
    return Test("relation", ("under",), anchor=Who(sort=SPACE, tests=(Test("kind", (ground, other)),)))


def _on_or_beside(ground: str, other: str = "") -> Test | None:
    spaces = Who(sort=SPACE, tests=(Test("kind", (ground,)),))
    return Test("relation", ("within",), most=1, anchor=spaces) if other in ("", ground) else None


def _within(n: int, anchor: Who = THIS, **_: Any) -> Test:
    return Test("relation", ("within",), most=n, anchor=anchor)


def _beyond(n: int, anchor: Who = THIS, **_: Any) -> Test:
    return opposite(_within(n, anchor))


def _at_least(n: int, anchor: Who = THIS, **_: Any) -> Test:
    return _beyond(n - 1, anchor)


def _in_a_line(n: int, anchor: Who = THIS, **_: Any) -> Test:
    return Test("relation", ("in line",), most=n, anchor=anchor)


def _add_counts(matcher: Matcher) -> None:
    add = matcher.add

    def own(stat: str) -> Any:
        return constant(Amount(stat=stat, of=THIS))

    above = f"[{_ITSELF} is|stands] (above / higher than) [its] target|defender"
    add("counted", f"(level [of height|elevation] {above} / level of height (advantage|difference))", own("rise"))
    add("counted", f"{{spaces}} between ({_ITSELF} and [its] target / it)", own(knacks.GAP.name))
    add(
        "counted",
        f"(defeat [{_ITSELF} has [made|scored]] / (foe [{{noun}}] / {{noun}}) {_ITSELF} has defeated) [this game]",
        own(knacks.KILLS.name),
    )
    add("counted", f"(remaining {{life}} / {{life}} ({_ITSELF} has [left|remaining] / remaining))", own("life"))
    add("counted", f"level {_ITSELF} has (gained|earned)", own(traits.LEVEL.name))
    add("counted", "{filter} (you has lost / lost [this game])", _lost)
    add("quantity", "{owner} (missing|lost) {life}", lambda owner, **_: Amount(stat=traits.WOUNDS.name, of=owner))
    add("quantity", "{owner} remaining {life}", lambda owner, **_: Amount(stat="life", of=owner))
    add("spaces_equal", "[a number of] {spaces} {equal}", lambda equal, **_: equal)


def _lost(filter: Who) -> Amount | None:
    fallen = changed(filter, (("side", "own"), ("sort", "fallen")))
    return Amount(of=fallen) if fallen and filter.pick == "all" else None


def _there_is(who: Who, negated: bool = False, **_: Any) -> Condition | None:
    if who.pick not in ("all", "some") or who.sort != PIECE:
        return None
    return Condition("count", replace(who, pick="all", count=1), least=who.count, negated=negated)


def _apart(bound: Bound | None = None, n: int = 0, **_: Any) -> Condition:
    least, most = bound or (n, n)
    return Condition("fact", words=(DISTANCE,), least=least, most=most)


def _beside(some: Condition, who: Who = SUBJECT) -> Condition | None:
    anchor = THIS if who.pick in ("subject", "it") else who
    near = changed(some.who, tested(adjacent_to(anchor)))
    return replace(some, who=near) if near and anchor in (THIS, TARGET) else None


def _add_clauses(matcher: Matcher) -> None:
    add = matcher.add
    add("clause", "{who} (is [still] (alive / in play / on board|battlefield / standing) / lives)", _there_is)
    add(
        "clause",
        "{who} (is dead / has died|fallen / has been defeated / is not (alive / in play / on board))",
        _is_gone,
    )
    add("clause", "[{who} is] (adjacent to / surrounded by) {some:several}", _beside)
    add("several", "{some}", lambda some: some if (some.least, some.most) != (1, None) else None)
    add("clause", "{who} has {some} adjacent [to it]", _beside)
    add("clause", "{some} is adjacent", _beside)
    add(
        "clause",
        "{some} is adjacent to {who}",
        lambda some, who: _beside(some, who) if some.least != 1 else None,
    )
    add("clause", "{who} is adjacent", lambda who: is_so(who, adjacent_to(THIS)) if who in (TARGET, ACTOR) else None)
    add("clause", "{who} (stay~|remain~|stand~|stood|stayed) (still|stationary|put) [this turn]", _is_still)
    add("clause", "{who} has [already] attacked [already] this turn", _has_attacked)
    add("clause", "{who} (has [already] been / was) [already] attacked [already] this turn", _was_struck)
    last = "[on|during|in] [your|its] last|previous turn"
    add("clause", f"{{who}} (did not move / stood|stayed still) {last}", lambda who: is_so(who, in_state("rested")))
    add("clause", f"{{who}} moved {last}", lambda who: is_so(who, opposite(in_state("rested"))))
    add("clause", "{who} has been reborn", lambda who: is_so(who, in_state("reborn")))
    add(
        "clause", "{who} has (lost [any] {life} / taken [any] damage)", lambda who, **_: is_so(who, in_state("wounded"))
    )
    add("clause", "{who} (has wings / can fly)", lambda who: is_so(who, in_state("flying")))
    add("clause", "{who} has (full|max {life} / taken no damage)", lambda who, **_: is_so(who, in_state("unhurt")))
    add("clause", "{who} is (down|reduced to) {n} {life}", lambda who, n, **_: is_so(who, measured((n, n), "life")))
    add("clause", "{who} is level {bound}", lambda who, bound: is_so(who, measured(bound, traits.LEVEL.name)))
    add(
        "clause", f"({_ITSELF} / its attack / you) deal~ {{bound}} damage [(in|with a|1) [single] attack]", _fact(DEALT)
    )
    add("clause", f"({_ITSELF} / you) (roll~|score~) {{bound}} hits", _fact(HITS))
    add(
        "rider",
        "(on|in|during) (a|any) turn [in which / that / when / where] {clause}",
        lambda clause: ("while", (clause,)),
    )
    add("clause", "{who} attack~ from (higher|high ground|elevation / above)", _strikes_down)
    far = "({bound} {spaces} / {n} {spaces} or more =-) [away]"
    add("apart", far, lambda n=0, negated=False, **taken: _apart((n, None)) if negated else _apart(**taken))
    add("clause", "(attacking|attacked|shooting / it attacks|shoots) from {apart}", lambda apart: apart)
    add("rider", "from {apart}", lambda apart: ("while", (apart,)))
    add("rider", "at [a] range [of] {bound}", lambda bound: ("while", (_apart(bound),)))
    add("rider", "at [its] max|full range", constant(("while", (Condition("is", SUBJECT, (in_state("far"),)),))))
    add("rider", "(in|with|on|during|for) {tags:close} [combat]", _in_attacks)
    add("close", "(melee / close combat)", constant(("melee",)))
    add("rider", "when|while|if attacking (from|in / out of / while [standing] in|on) {ground}", _attacking_from)
    add("rider", "when|while|if defending (in|on / while [standing] in|on) {ground}", _defending_on)
    add("rider", "(in|during) {tags} combat", _in_attacks)
    add("after", "(with / that|which|who has) [a] {arm} attack~", lambda arm: tested(in_state(arm)))
    add("after", "(without [a] / with no) {arm} attack~", lambda arm: tested(opposite(in_state(arm))))
    add("arm", "range|ranged", constant("shooting"))
    add("arm", "special", constant("gifted"))
    add("rider", "at range", constant(_in_attacks(("ranged",))))
    add("rider", "when (making / using / attacking with) [a|its] {tags} attack~", _making)
    add("rider", "(on|for|with|during) (its|your) first attack [of] [each] turn", constant(("while", (_is_first(),))))
    add("rider", "after moving [at least] {n} [or more] {spaces} [or more] [this turn]", _after_moving)


def _fact(name: str) -> Any:
    return lambda bound, **_: Condition("fact", words=(name,), least=bound[0], most=bound[1])


def _attacking_from(ground: str) -> tuple[str, tuple[Condition, ...]]:
    return "while", (Condition("is", SUBJECT, (in_state("attacking"), Test("ground", (ground,)))),)


def _defending_on(ground: str) -> tuple[str, tuple[Condition, ...]]:
    return "while", (Condition("is", SUBJECT, (in_state("defending"), Test("ground", (ground,)))),)


def _is_gone(who: Who) -> Condition | None:
    return _there_is(who, negated=True) if who.pick == "all" else None


def _is_still(who: Who) -> Condition | None:
    return is_so(who, measured((None, 0), traits.STEPS.name))


def _has_attacked(who: Who) -> Condition | None:
    return is_so(who, measured((1, None), traits.ATTACKS.name))


def _was_struck(who: Who) -> Condition | None:
    return is_so(who, in_state("struck"))


def _strikes_down(who: Who) -> Condition | None:
    return None if who.pick == "some" else Condition("is", who, (in_state("attacking"), in_state("higher")))


def _is_first() -> Condition:
    return Condition("is", SUBJECT, (measured((None, 0), traits.ATTACKS.name),))


def _in_attacks(tags: tuple[str, ...]) -> tuple[str, tuple[Condition, ...]]:
    return "versus", (Condition("versus", words=tags),)


def _making(tags: tuple[str, ...]) -> tuple[str, tuple[Condition, ...]]:
    return "versus", (Condition("is", SUBJECT, (in_state("attacking"),)), Condition("versus", words=tags))


def _after_moving(n: int, **_: Any) -> tuple[str, tuple[Condition, ...]]:
    return "while", (Condition("is", SUBJECT, (measured((n, None), traits.STEPS.name),)),)


def add_circumstances(matcher: Matcher) -> None:
    for add in (_add_who, _add_places, _add_counts, _add_clauses):
        add(matcher)
