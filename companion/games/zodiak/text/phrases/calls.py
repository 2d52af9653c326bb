"""Bringing Units from the Bench and the Grave."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.language.building import in_state
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    IT,
    PIECE,
    PLAYER,
    SUBJECT,
    THIS,
    YOU,
    Ability,
    Amount,
    Step,
    Test,
    Who,
)
from companion.engine.language.nouns import constant
from companion.engine.language.steps import SELECT

from ...names import SIGNS
from .. import marks
from ..playable import BENCH, GRAVE, JUST_CALLED, NO_HERO
from .parts import Steps, numbered

_AT_LEVEL_1 = Test("stat", ("level",), 1, 1)
"""Every Unit comes so."""
_CALL = "([special] summon / call|deploy|recruit / call in|forth / bring in|on|out)"
_EMPTY = "(a|any) [empty|open|free|unoccupied] {spaces}"
_LEFT = "((to|onto|on|in|into) (its {spaces} / that {spaces} / {spaces} [that] it (occupied|left / was on|in)))"


def add_calls(matcher: Matcher) -> None:
    onto = "[back] [(to|onto|on) ([(a|any) empty|open {spaces} (on|of|in)] [your] summoning line / field|game|play)]"
    onto += " [(with|at) {hp:arriving}]"
    matcher.add("arriving", "level {n}", lambda n: (Step("level_up", IT, Amount(n - 1)),) if n in (2, 3) else None)
    matcher.add(
        "steps",
        "(enter~|arrive~) [field|play] (at|with) {arriving}",
        lambda arriving: tuple(replace(each, who=SUBJECT) for each in arriving) or None,
    )
    _add_other_calls(matcher, onto)
    matcher.add("arriving", "{n} damage [on it]", lambda n: (Step("lose_life", IT, Amount(n)),))
    matcher.add("arriving", "full {life}", constant(()))
    matcher.add("arriving", "half [of] [its] [max] {life}", constant((Step("halve_hp", IT),)))
    matcher.add("arriving", "{n} {life}", lambda n, life: (Step("set_hp", IT, Amount(n)),))
    matcher.add("steps", f"{_CALL} [1 more =1 / a more =1] {{who}} {onto}", _calling)
    matcher.add("steps", f"(call|summon) {{n}} more {{described}} {onto}", _calling_more)
    matcher.add("steps", f"(revive|resurrect) {{who}} {onto}", partial(_calling, pile=GRAVE))
    matcher.add("steps", f"(return|bring) [back] {{who}} {onto}", partial(_calling, pile=""))


def _add_other_calls(matcher: Matcher, onto: str) -> None:
    add, state = matcher.add, "[(with|at) {hp:arriving}]"
    line = "(on|onto) [(a|any) empty|open {spaces} (on|of|in)] (your summoning line / field)"
    add("steps", f"(put|place|move|bring) {{who}} ({line} / into play) {state}", partial(_calling, pile=""))
    add("steps", f"(choose|pick|take|select) {{who}} and (put|place) it {line} {state}", partial(_calling, pile=""))
    add("steps", "bring {who} (off|from) your bench", _calling)
    add("steps", f"(choose|pick|select) {{who}} and (call|summon) it {onto}", partial(_calling, pile=""))
    add("steps", f"(choose|pick|select) {{who}} and (return|revive) it {onto}", partial(_calling, pile=""))
    add("steps", f"{_CALL} {{who}} [(to|onto|on|in) {_EMPTY}] adjacent to {{whom:who}} {state}", _calling_beside)
    add("steps", f"{_CALL} {{who}} {_LEFT} {state}", partial(_calling_to, "call_in_place"))
    half = f"(anywhere / (to|onto|on) {_EMPTY}) (on|in) your (half|side) [of field]"
    add("steps", f"{_CALL} {{who}} {half} {state}", partial(_calling_to, "call_in_half"))
    add("steps", "(swap|switch|exchange|replace) {out:who} (with|for) {who}", _relieving)
    add("sentence", "{caller:who} [may|can] (call~|summon~) {who}", _another_calls)
    back = "[back] (to|onto|on) (your|its summoning line / field|play|game)"
    add("steps", f"(return|bring|put) {{who}} {back} (with|at) {{hp:arriving}}", _returning)
    add("steps", f"(revive|resurrect) {{who}} [{back}] {state}", _returning)
    add("steps", f"(return~ / come~ back) {back} {state}", _returning)


def _calling_to(verb: str, who: Who, hp: Steps = (), whom: Who | None = None, **_: Any) -> Steps | None:
    steps = _calling(who, hp=hp)
    return (replace(steps[0], verb=verb, whom=whom), *steps[1:]) if steps and steps[0].verb == "call" else None


def _calling_beside(who: Who, whom: Who, hp: Steps = (), **_: Any) -> Steps | None:
    return _calling_to("call_beside", who, hp, whom)


def _relieving(out: Who, who: Who) -> Steps | None:
    steps = _calling_to("call_in_place", who) if who.sort == BENCH and who.count == out.count == 1 else None
    return (Step("bench", out), *steps) if steps and (out.side == "own" or out == THIS) else None


def _another_calls(caller: Who, who: Who) -> Ability | None:
    """Nothing can be said of "it" afterwards, since each player has one."""
    steps = _calling(replace(who, side="")) if caller.sort == PLAYER and caller.side != "own" else None
    return Ability((replace(steps[0], who=caller),)) if steps else None


def _returning(who: Who = SUBJECT, hp: Steps = (), **_: Any) -> Steps | None:
    return None if who.pick in ("some", "all") else (Step(marks.RETURN_IT, who), *hp)


def _calling_more(n: int, described: tuple[Who, ...], hp: Steps = ()) -> Steps | None:
    return _calling(numbered(n, described), hp=hp)


def _calling(who: Who, pile: str = BENCH, hp: Steps = (), **_: Any) -> Steps | None:
    """A benched Unit has no name, so the step carries its kind in words. The second step is for "it" and "they"."""
    pile = pile if who.sort == PIECE else who.sort
    tests = [test for test in who.tests if test not in (NO_HERO, _AT_LEVEL_1)]
    if who.pick != "some" or who.side == "foe" or pile not in (BENCH, GRAVE):
        return None
    if any(test.name != "kind" or test.negated or "hero" in test.words for test in tests):
        return None
    kinds = ["/".join(_singular(word).title() for word in test.words) for test in tests]
    return (
        Step("call" if pile == BENCH else "revive", YOU, Amount(who.count), " ".join([*kinds, "Unit"])),
        Step(SELECT, Who(tests=(in_state(JUST_CALLED),))),
        *hp,
    )


def _singular(kind: str) -> str:
    return kind if kind.title() in SIGNS or not kind.endswith("s") or kind.endswith("es") else kind[:-1]
