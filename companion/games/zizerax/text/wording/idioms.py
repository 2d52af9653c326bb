"""Other ways to say what the lexicon can already play."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.language.building import in_state
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    DEALT,
    SUBJECT,
    TARGET,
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
from companion.engine.language.nouns import constant
from companion.engine.language.steps import COUNTERS, GIVEN, SELECT, Part

from ..terms import FALLEN, FREE, GAP, MARK, RESERVE, SLOW, TIRELESS, UNBLOCKED, WHOLE_COLUMN, WHOLE_ROW
from .parts import COSTS_NOTHING, FREELY, FRONT, GUARD, ITSELF, REAR, RETURN, TIRES
from .qualities import DEEDS

Steps = tuple[Step, ...]

_OWN = Who(side="own")
_GRANTED = {
    "lifesteal": "lifesteal|lifelink",
    "pierce": "pierce|piercing",
    "taunt": "taunt",
    "trample": "trample",
    "reach": "reach",
    "double attack": "double strike",
    "tireless attack": "vigilance",
}
_INACTIVE = ("cannot attack", "cannot move", "cannot use abilities")


def add_idioms(matcher: Matcher) -> None:
    for add in (_add_histories, _add_positions, _add_bonuses, _add_damage, _add_actions, _add_returns):
        add(matcher)


def _boosts(*traits: str, who: Who = SUBJECT, **_: Any) -> Steps:
    return tuple(Step(BOOST, who, what=trait) for trait in traits)


def _add_histories(matcher: Matcher) -> None:
    """What a fighter has done in this turn or round."""
    add = matcher.add
    for per in ("turn", "round"):
        for deed, (done, do) in DEEDS.items():
            name, when = f"{deed} this {per}", f"[yet|already] (this|that) {per} [yet|already]"
            add("history", f"[has] [already] {done} [earlier] {when}", constant(in_state(name)))
            add("history", f"(has not [yet] {done} / did not {do}) {when}", constant(in_state(name, negated=True)))
        first = Condition("is", SUBJECT, (in_state(f"attacked this {per}", negated=True),))
        add("subject", f"{{who:owner}} first attack (each|per / of [each|a]) {per}", partial(_first_attack, first))
        add("rider", f"on its first attack (each|per / of [each|a]) {per}", constant(("if", (first,))))
    add("clause", "{who} {history}", _has_done)
    add("after", "(that|which|who) {history}", lambda history: (("tests", history),))
    add(
        "clause",
        "(another friend / another [friendly] fighter / a friend) [has] [already] attacked (it / [same] "
        "target) this turn",
        constant(Condition("is", TARGET, (in_state("been attacked this turn"),))),
    )
    add("rider", "(during|on) your turn", constant(("if", (Condition("fact", words=("your turn",)),))))
    add(
        "condition",
        "(during|on) [a|your] (opponent|foe) 's turn",
        constant((Condition("fact", words=("their turn",)),)),
    )
    add("condition", "(during|in) first round [of game]", constant((Condition("fact", words=("first round",)),)))
    add(
        "condition",
        "(from round {n} (on|onward~) / starting in|from round {n})",
        lambda n: (Condition("fact", words=("round",), least=n),),
    )
    add("condition", "when {clause}", lambda clause: (clause,) if clause.name in ("fact", "count") else None)
    add(
        "counted",
        "(card|fighter) [left|remaining] in your reserve~",
        constant(Amount(of=Who(sort=RESERVE, side="own"))),
    )
    add(
        "counted",
        "(cards|fighters) [left|remaining] in your reserve~",
        constant(Amount(of=Who(sort=RESERVE, side="own"))),
    )
    add(
        "counted", "(empty|open|vacant) ({spaces} / slot~) in your army", constant(Amount(of=Who(sort=GAP, side="own")))
    )
    add(
        "counted",
        f"(fighter~|foe~ / foe fighter~) [that] {ITSELF} has defeated [this game]",
        constant(Amount(stat="kills", of=THIS)),
    )
    add(
        "counted",
        "(fighter~|friend~) [that] you has lost [this game]",
        constant(Amount(of=Who(sort=FALLEN, side="own"))),
    )
    add("after", "that (has been / was) defeated [this game / so far]", constant((("sort", FALLEN),)))


def _first_attack(first: Condition, who: Who) -> tuple[Who, tuple[Any, ...], bool]:
    return who, (("versus", (first, Condition("versus", words=("attack",)))),), False


def _has_done(who: Who, history: Test) -> Condition | None:
    if who.pick == "some":
        return Condition("count", replace(who, pick="all", count=1, tests=(*who.tests, history)), least=who.count)
    return Condition("is", who, (history,)) if who.pick != "all" else None


def _add_positions(matcher: Matcher) -> None:
    add = matcher.add
    add("after", "you like|choose|want|pick", constant(()))
    add("rider", "(when|while|if) it (is fighting / fights) {source}", lambda source: ("versus", (source,)))
    add(
        "rider",
        "(when|while|if) it is attacking {filter}",
        lambda filter: ("versus", (Condition("is", SUBJECT, (in_state("attacking"),)), Condition("versus", filter))),
    )
    add("counted", "[1] of {filter}", lambda filter: Amount(of=filter) if filter.pick == "all" else None)
    add("after", "of foe", constant((("side", "foe"),)))
    for words, relation in (("behind", "behind"), ("in front of", "before"), ("adjacent to", "adjacent")):
        nobody = Condition("count", Who(tests=(Test("relation", (relation,), anchor=THIS),)), most=0)
        add("clause", f"(nobody|nothing / no 1) (is|stands) {words} {ITSELF}", constant(nobody))
        add("clause", f"({{spaces}} / slot|spot) [directly] {words} {ITSELF} is empty", constant(nobody))
    add("clause", f"{ITSELF} has {{some}}", _has_neighbours)
    for row, words in (("front", FRONT), ("rear", REAR)):
        there = (Condition("is", SUBJECT, (in_state(row),)),)
        add("rider", f"(when|while|if) attacking from [your] {words}", constant(("if", there)))
    for line, word in ((WHOLE_ROW, "row"), (WHOLE_COLUMN, "column")):
        add("who", f"(a|1) [entire|whole] foe {word}", constant(Who(side="foe", tests=(in_state(line),))))
    add(
        "trigger",
        f"when {ITSELF} leaves (play|battlefield|field)",
        constant(tuple(Trigger(event, None, THIS, about_target=True) for event in ("defeat", "withdraw"))),
    )
    add(
        "trigger",
        "when {filter} is substituted",
        lambda filter: None if filter.pick != "all" else (Trigger("withdraw", None, filter, about_target=True),),
    )
    add(
        "trigger",
        "when you (substitute [a fighter] / make a substitution)",
        constant((Trigger("withdraw", None, _OWN, about_target=True),)),
    )
    add(
        "trigger",
        f"when (you [manually] exhaust {ITSELF} manually / you manually exhaust {ITSELF} / {ITSELF} is "
        "(manually exhausted / exhausted manually))",
        constant((Trigger("rest", None, THIS, about_target=True),)),
    )
    add("trigger", "at start of game", constant((Trigger("game start"),)))


def _has_neighbours(some: Condition, **_: Any) -> Condition | None:
    return some if some.who and any(test.anchor == THIS for test in some.who.tests) else None


def _add_bonuses(matcher: Matcher) -> None:
    add = matcher.add
    for trait, words in _GRANTED.items():
        add("granted", words, constant(trait))
    add("steps", "(get~|has) {granted}", lambda granted: _boosts(granted))
    add("steps", "(give~|grant~) {who} {granted}", lambda who, granted: (Step(BOOST, who, what=granted, until=GIVEN),))
    add("steps", "(become~ / count~ as / is treated as) [a] ranged [fighter|attack~]", constant(_boosts("ranged")))
    add(
        "steps",
        "(make ranged attacks / attack (at range / as (if|though) [it was] ranged))",
        constant(_boosts("ranged")),
    )
    add("steps", "(get~|has) [bonus|more] {stat} {equal}", _bonus_equal)
    add("steps", "(get~|has) a bonus to {stat} {equal}", _bonus_equal)
    add("steps", "add~ {equal:quantity} to (its|your) {stat}", _bonus_equal)
    add("steps", "deal~ (bonus|more) damage {equal}", partial(_bonus_equal, "damage dealt"))
    add("steps", "(get~|has) {n:signed} [to] {stat} and {other:stat}", _to_both)
    add("steps", "(deal~|do|does) {n} bonus damage", lambda n: (Step(BOOST, SUBJECT, Amount(n), "damage dealt"),))
    add(
        "sentence",
        f"[{ITSELF}] (enter~ [play|battlefield] / start~ [game] / come~ into play) with {{n}} {{counters}} [on it]",
        _starts_with,
    )


def _bonus_equal(stat: str, equal: Amount) -> Steps | None:
    return None if stat == "life" else (Step(BOOST, SUBJECT, equal, stat),)


def _to_both(n: int, stat: str, other: str) -> Steps:
    return tuple(Step(BOOST, SUBJECT, Amount(n), each) for each in (stat, other))


def _starts_with(n: int, counters: str, **_: Any) -> Ability:
    triggers = Trigger("enter", None, THIS, about_target=True), Trigger("game start")
    return Ability((Step(COUNTERS, THIS, Amount(n), counters),), triggers)


def _add_damage(matcher: Matcher) -> None:
    add = matcher.add
    for size, trait in (("[only] half", "half damage"), ("no", "immune"), ("double", "double damage taken")):
        add("steps", f"{{means}} (deal|do) {size} damage (to|against) {{who}}", partial(_received, trait))
    add(
        "steps",
        "{means} (deal|do) ({n} less =- / {n} more) damage (to|against) {who}",
        partial(_received, "damage taken"),
    )
    add("steps", "{means} cannot (damage|hurt|harm) {who}", partial(_received, "immune"))
    add("steps", "{means} (against|on) {who} (get|has|suffer) {n:signed} [attack]", _harder_for)
    add("steps", "[is] (weak|vulnerable) to {source} , (take~|taking) {n} more damage [from it]", _weak_to)
    add("steps", "[is] resistant to {source} , (take~|taking) {n} less damage [from it] =-", _weak_to)
    add(
        "after",
        "[,] (yours included / including (yours / your own) / friend (and|or) foe [alike] / (on|in) both sides|armies)",
        constant(()),
    )
    spared = (Step(BOOST, TARGET, what="immune", until="attack"),)
    add(
        "steps",
        "[that] attack (misses|fails / is negated|cancelled|canceled|dodged / has no effect / deals no damage)",
        constant(spared),
    )
    add("steps", "(negate~|cancel~|dodge~|evade~|avoid~|ignore~) [that] attack [entirely|completely]", constant(spared))
    # An effect's damage meets no block and no dice anyway.
    unblocked = (
        f"(ignore~|ignoring|bypassing|bypass~) [its|all] ({GUARD} [and defence [dice]] / defence [dice] [and {GUARD}])"
    )
    unblocked = (
        f"({unblocked} / cannot be blocked [or defended [against]] / is not reduced by {GUARD} / no [defence] "
        "roll [needed])"
    )
    add("part", f"{{plain:plain_part}} [,] [that|which] {unblocked}", _if_damage)
    add(
        "plain_part",
        "[{subject}] {steps}",
        lambda steps, subject=(None,): Part(steps, subject=subject[0]) if not any(subject[1:]) else None,
    )
    add(
        "steps",
        "deal~ {amount} (unblockable|piercing|true) damage to {who}",
        lambda amount, who: (Step("damage", who, amount),),
    )
    add("sentence", f"((this|that) damage / damage) {unblocked}", constant(_later_marks(UNBLOCKED)))
    add("sentence", "(it|this) cannot be blocked", constant(_later_marks(UNBLOCKED)))
    add("steps", "deal~ {amount} damage back [to {who}]", lambda amount, who=ACTOR: (Step("damage", who, amount),))
    add(
        "steps",
        "reflect~ {amount} damage [back] [(to|at|onto) {who}]",
        lambda amount, who=ACTOR: (Step("damage", who, amount),),
    )
    add("steps", "(drain~|steal~) {n} {life} from {who}", _drain)
    add("steps", "(reduce~|lower~) [that] damage by {n}", lambda n: (Step(BOOST, TARGET, Amount(-n), "damage taken"),))
    add(
        "steps",
        "(heal~|regain~|recover~) [{life}] (for|by) {quantity}",
        lambda quantity, **_: (Step("heal", SUBJECT, quantity),),
    )
    add(
        "steps",
        "(heal~|regain~|recover~) half (that much / as much) [{life}]",
        constant((Step("heal", SUBJECT, Amount(stat=DEALT, halved=True)),)),
    )
    add(
        "sentence",
        f"[{ITSELF}] (heal~|regain~|recover~) [{{life}}] (equal to / for|by) [all] [amount of] damage it deals",
        constant(Ability(_boosts("lifesteal", who=THIS))),
    )


def _received(trait: str, means: Condition, who: Who, n: int = 1, negated: bool = False) -> Steps | None:
    step = Step(BOOST, who, Amount(-n if negated else n), trait, conditions=(means,))
    return (step,) if who.pick in ("this", "it") or who.side == "own" or who.tests else None


def _harder_for(means: Condition, who: Who, n: int) -> Steps | None:
    """What is taken off an attack's total comes to the same as defence."""
    return _received("defence", means, who, -n) if set(means.words) <= {"melee", "ranged"} else None


def _weak_to(source: Condition, n: int, negated: bool = False) -> Steps | None:
    return _received("damage taken", source, THIS, n, negated)


def _if_damage(plain: Part) -> Part | None:
    return plain if all(step.verb == "damage" for step in plain.steps) else None


def _drain(n: int, who: Who, **_: Any) -> Steps:
    return Step("lose_life", who, Amount(n)), Step("heal", THIS, Amount(n))


def _add_actions(matcher: Matcher) -> None:
    add = matcher.add
    add("steps", "cannot (act / take [any] actions)", constant(_boosts(*_INACTIVE, "cannot be substituted")))
    add("part", "{who} (ready|unexhaust)", lambda who: Part((Step("ready", SUBJECT),), subject=who))
    races = (
        "((count~ as / is treated as) [both] / is also) [a] {kind} [and [a] {other:kind}] [too / as well / in addition]"
    )
    add("steps", races, lambda **kinds: _boosts(*(f"counts as {kind.title()}" for kind in kinds.values())))
    add("steps", f"(substitute~|sub) {{who}} [out] {FREELY}", lambda who: (Step("substitute", who, what=FREE),))
    add("steps", "(never attacks / does not attack)", constant(_boosts("cannot attack")))
    add(
        "steps",
        "(rearrange~|reorganize~|reposition~) your army|fighters [as you like / freely]",
        constant((Step("move", Who("some", side="own", count=6, up_to=True), Amount(3)),)),
    )
    add("steps", "target {who}", lambda who: (Step(SELECT, who),) if who.pick == "some" else None)
    add("steps", "is disarmed", constant(_boosts("cannot attack")))
    add(
        "steps",
        f"(move~ [1 {{spaces}}] {FREELY} and without exhausting)",
        constant(_boosts("free move", "tireless move")),
    )
    for noun, trait in (("substitution", "free substitution"), ("move", "free move")):
        add(
            "sentence",
            f"[your] {noun}s ({COSTS_NOTHING} / do not (cost|use) [you] (a action / actions))",
            constant(Ability(_boosts(trait, who=_OWN))),
        )
        add(
            "sentence",
            f"[your] first {noun} [you make] (each|per / of [each|a|your]) {{period}} {COSTS_NOTHING}",
            partial(_first_is_free, trait),
        )
    ready = Ability(_boosts("enters ready", who=_OWN))
    arrivals = (
        "([friendly] fighters|friends [that] (you substitute / [is] substituted|subbed) in / your substitutes|reserves)"
    )
    add(
        "sentence",
        f"{arrivals} ((enter [play] / come in / arrive) ready|unexhausted / (is not / do not (enter [play] / "
        "come in)) exhausted)",
        constant(ready),
    )
    add("sentence", "{mark}", lambda mark: _later_marks(mark) if mark in (FREE, TIRELESS, SLOW) else None)
    add("sentence", "{body} [,] {mark}", _marked)
    add(
        "sentence",
        f"(this [ability] / it) does not (cost|use|take) a action (or|and) [does not] {TIRES}",
        constant(_later_marks(FREE, TIRELESS)),
    )


def _later_marks(*marks: str) -> Ability:
    """A sentence with marks of its own would start a new ability."""
    return Ability(tuple(Step(MARK, THIS, what=mark) for mark in marks))


def _first_is_free(trait: str, period: str) -> Ability:
    return Ability(_boosts(trait, who=_OWN), limit=Limit(1, period, is_first=period != "game"))


def _marked(body: Ability, mark: str) -> Ability | None:
    """Moves, attacks and substitutions have phrases of their own for what they cost."""
    is_an_action = any(step.verb in ("move", "strike", "substitute") for step in body.steps)
    is_standing = all(step.verb == BOOST and not step.until for step in body.steps)
    return None if is_an_action or is_standing or mark == "action" else replace(body, marks=(mark,))


def _add_returns(matcher: Matcher) -> None:
    weak = "(with|at|on) {n} {life}"
    place = (
        "(to|in|into|on) ((a|any) (empty|open) ({spaces} / slot|spot) [in your army] / play|battlefield|field / "
        "your army / its place|space)"
    )
    phrases = (
        f"({RETURN} {{who}} [back] {place} / (revive~|resurrect~) {{who}} [{place}]) {weak}",
        "(return~ [to play|battlefield|field] / come~ back [to life] / revive~ / is revived / rise~ again) "
        f"[in its|same place|space] {weak}",
    )
    matcher.add("steps", phrases, lambda n, who=SUBJECT, **_: (Step("revive_weak", who, Amount(n)),))
