"""The phrases for what the dice show, and for what is done to them."""

from functools import partial

from msgspec.structs import replace

from companion.engine.language.building import is_so
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import BOOST, SUBJECT, THIS, YOU, Ability, Amount, Condition, Step, Test, Who
from companion.engine.language.nouns import Bound, constant, measured

from .. import mechanics, outcomes, terms, verbs
from ..effects import MOST_DICE
from ..mechanics import DICE, NO_BONUS
from ..terms import state
from .parts import ITS, UNOWNED, boost, fact, order

_TURN = "(change~|set~|turn~|flip~)"


def add_dice(matcher: Matcher) -> None:
    add = matcher.add
    add("whose_dice", "[your]", constant((SUBJECT, "")))
    add("whose_dice", "its", constant((SUBJECT, ITS)))
    add("whose_dice", "{who} 's", lambda who: (who, ""))
    whose = "{whose:whose_dice}"
    twice = f"roll~ {whose} [{DICE} / attack] twice ([,] and / ,) (keep~|take~|use~|keeping|taking|using)"
    outcome = "[result|roll|total|1]"
    for verb, phrase in (
        (verbs.REROLL, f"reroll~ [any] [up to] ({{n}} / a single =1) [of] {whose} {DICE} [of your choice]"),
        (verbs.REROLL, f"reroll~ (1 or both / either or both) [of] {whose} {DICE} =2"),
        (verbs.REROLL, f"reroll~ any (or all / number) of {whose} {DICE} ={MOST_DICE}"),
        (verbs.REROLL_ALL, f"reroll~ [both|all] [of] {whose} ({DICE} / [attack] roll)"),
        (verbs.REROLL_HIGHEST, f"reroll~ {whose} highest|higher {DICE}"),
        (verbs.REROLL_LOWEST, f"reroll~ {whose} lowest|lower {DICE}"),
        (verbs.REROLL_FACE, f"reroll~ [any|all] {whose} {{n}} spots [you roll / it rolls / rolled] [once]"),
        (verbs.REROLL_FACE, f"reroll~ (any|each|all) {whose} {DICE} (showing / that show~|roll~) [a] {{n}} [once]"),
        (verbs.REROLL_LOW, "reroll~ [any|all] {whose:whose_dice} 1 spots (and|or) 2 spots [once] =2"),
        (verbs.TURN_DIE, f"(change~|set~|turn~|flip~) 1|a [of] {whose} {DICE} (to|into) [a] {{n}}"),
        (verbs.REROLL_ALL, f"(reroll~ / roll~ [{whose} {DICE}] again)"),
        (verbs.REROLL_ALL, f"reroll~ [both|all] [of] {whose} ({DICE} / [attack] roll) once"),
        (verbs.REROLL, f"reroll~ (either / any) {DICE}"),
        (verbs.REROLL_FACE, f"reroll~ (any|a) (roll of / {DICE} that comes up / natural) [a] {{n}} [once]"),
        (
            verbs.REROLL_LOW,
            f"reroll~ (any|each|all) {whose} {DICE} (showing / that show~|roll~) [a] (1 or 2 =2 "
            f"/ {{n}} or less|lower) [once]",
        ),
        (verbs.TURN_ALL, f"{_TURN} (both|all) [of] {whose} {DICE} (to|into) [a] {{n}} [spots]"),
        (verbs.TURN_LOWEST, f"{_TURN} {whose} lowest|lower {DICE} (to|into) [a] {{n}}"),
        (verbs.TURN_HIGHEST, f"{_TURN} {whose} highest|higher {DICE} (to|into) [a] {{n}}"),
        (verbs.TURN_DIE, f"(treat~|count~) 1 [of] {whose} {DICE} as [a] {{n}}"),
        (
            verbs.SET_DIE,
            f"{_TURN} 1|a [of] {whose} {DICE} to any (face|number|side|value|result) [you like|want|choose]",
        ),
        (
            verbs.FLIP_DIE,
            f"(flip~|turn~) 1|a [of] {whose} {DICE} (over / upside down / [over] to [its] opposite face|side)",
        ),
        (
            verbs.NUDGE_DIE,
            f"(adjust~|change~|shift~|nudge~|modify~|turn~) 1|a [of] {whose} {DICE} ([up or down] by {{n}} "
            f"/ by {{n}} [,] up or down)",
        ),
        (verbs.NUDGE_DIE, f"(increase or decrease / raise or lower) 1|a [of] {whose} {DICE} by {{n}}"),
        (verbs.NUDGE_DIE, f"add or subtract {{n}} (from|to / to or from) 1|a [of] {whose} {DICE}"),
        (verbs.RAISE_DIE, f"(increase~|raise~) 1|a [of] {whose} {DICE} by {{n}}"),
        (
            verbs.MATCH_DICE,
            f"{_TURN} (1 [of] {whose} {DICE} to match other "
            f"/ {whose} lowest|lower {DICE} to match [your] highest|higher [dice|1])",
        ),
        (verbs.BEST_OF_TWO, f"{twice} (higher|better|best|highest) {outcome}"),
        (verbs.WORST_OF_TWO, f"{twice} (lower|worse|worst|lowest) {outcome}"),
    ):
        add("steps", phrase, partial(_on_dice, verb.name))
    add("steps", f"roll~ [only] {{n}} {DICE} (with / and add~|get~|has) no modifiers", _bare_dice)
    add("sentence", "[{body}] thereupon {steps}", _thereupon)
    add(
        "steps",
        f"(swap~|exchange~|trade~|switch~) 1 [of your] {DICE} (with|for) 1 of {{who}} 's [dice]",
        partial(order, verbs.SWAP_DIE),
    )
    add("steps", "roll~ with (advantage / disadvantage =-)", _with_advantage)
    again = f"[you may] roll (another / a|1 more) {DICE} [and add (it / [its] result) [to your-own total|roll]]"
    add("sentence", f"(for each {{n}} [spots] (you roll / rolled) / when you roll a {{n}}) , {again}", _explodes)
    add("sentence", "[your] {n} spots explode", _explodes)
    add(
        "steps",
        f"(no rerolls [[is] allowed|permitted] / rerolls is not allowed / {DICE} cannot be rerolled)",
        constant(boost(outcomes.NO_REROLLS.name, who=UNOWNED)),
    )
    add("steps", "reroll~ whichever dice", constant(order(verbs.REROLL, who=Who("some", terms.EITHER))))
    _add_counting(matcher)

    add("showing", "doubles / a double|pair / matching dice|numbers", constant(state(terms.DOUBLES)))
    add("showing", "(a / at least 1 / any) {face} [spots] [on either|any|a dice]", partial(_showing, 1))
    add("showing", "(double|2 / a pair of) {face} spots", partial(_showing, 2))
    add("showing", "(triples / 3 of a kind)", constant(measured((3, None), terms.ALIKE)))
    add("showing", "(no {face} [spots])", lambda face: measured((0, 0), face))
    add("showing", "(a straight / consecutive numbers)", constant(state(terms.RUN)))
    add(
        "showing",
        "a (even / uneven =-) (total|number|sum)",
        lambda negated=False: state(terms.ODD_SUM if negated else terms.EVEN_SUM),
    )
    add("showing", "[a [dice] total of] {bound} [on [your|its] dice]", _sum_within)
    add("showing", "(a [dice] total of {n} / a {n} on [your|its] dice)", lambda n: measured((n, n), terms.DICE_SUM))
    add("showing", "[a] {n}", lambda n: measured((n, n), terms.DICE_SUM) if n > 6 else None)
    add("showing", "a {n} or [a] {last:n} on (either|any|a|1) dice", _either_face)
    add("clause", f"{{who:owner}} {DICE} (total~|show~ / (add up / come / sum) to) [a total of] {{faces}}", _dice_total)
    add("clause", "{who:owner} (natural roll / dice total) is {faces}", _dice_total)
    add(
        "clause",
        "{who:owner} (dice total / roll) is (even / uneven =-)",
        partial(_parity, (terms.EVEN_SUM, terms.ODD_SUM)),
    )
    both = f"(both|all) [of] [{{who:owner}}] {DICE}"
    add("clause", f"{both} (is|show) (even / uneven =-) [numbers]", partial(_parity, (terms.ALL_EVEN, terms.ALL_ODD)))
    add("clause", f"{both} (is|show) {{bound}}", _all_within)
    add("clause", f"(either|any) {DICE} (shows|is) a {{face}}", partial(_shows, SUBJECT))
    add("clause", "{who} (do|does) not roll {test:showing}", partial(is_so, negated=True))
    add(
        "condition", "on (a roll of doubles / a double)", constant((Condition("is", SUBJECT, (state(terms.DOUBLES),)),))
    )
    add("condition", "on double {face} spots", lambda face: (Condition("is", SUBJECT, (_showing(2, face),)),))
    add(
        "rider",
        "when {who} roll~ {test:showing}",
        lambda who, test: None if who.pick == "some" else ("if", (is_so(who, test),)),
    )
    add(
        "counted",
        "(even / uneven =-) (dice|number) [you roll / rolled]",
        lambda negated=False: Amount(1, "odd dice" if negated else "even dice", THIS),
    )
    add("counted", "dice (showing / that show~) [a] {face}", lambda face: Amount(1, face, THIS))
    add(
        "quantity",
        "{who:owner} (highest|higher / lowest|lower =-) dice",
        lambda who, negated=False: Amount(1, terms.LOWEST if negated else terms.HIGHEST, who),
    )
    add("showing", "a (natural / dice total of) {n}", lambda n: measured((n, n), terms.DICE_SUM))
    add("showing", "[a] natural {bound}", lambda bound: measured(bound, terms.DICE_SUM))
    matcher.terminal("face", lambda word: f"dice showing {word}" if f"dice showing {word}" in terms.FACES else None)
    add("clause", "{who} (roll~|rolled) {test:showing}", is_so)
    add("clause", f"(either|any|1) of {{who:owner}} {DICE} (shows|is) a {{face}}", _shows)
    add(
        "clause",
        f"[both] [of] [{{who:owner}}] {DICE} (match / (show|is) same [number|face])",
        lambda who=SUBJECT: is_so(who, state(terms.DOUBLES)),
    )
    add("condition", "on doubles", constant((Condition("is", SUBJECT, (state(terms.DOUBLES),)),)))
    add("lead", "when {who} roll~ {test:showing}", _when_showing)
    add(
        "steps",
        "each {face} [spots] [you roll / rolled] (is worth a more / add~|give~ [you] [a more]) {n:signed}",
        _per_face,
    )
    add(
        "sentence",
        "[you] [must] (keep|use|accept) (new|second) result~|roll",
        constant(Ability(conditions=(fact(terms.KEEPS_REROLL),))),
    )
    add("counted", "{face} [spots] (rolled / {who} roll~)", lambda face, who=THIS: Amount(1, face, who))


def _on_dice(verb: str, whose: tuple[Who, str] = (SUBJECT, ""), n: int = 1) -> tuple[Step, ...] | None:
    is_a_face = any(verb == each.name for each in verbs.TO_A_FACE)
    return None if is_a_face and n not in terms.FACES.values() else (Step(verb, whose[0], Amount(n), whose[1]),)


def _add_counting(matcher: Matcher) -> None:
    """Faces that count as something else."""
    add = matcher.add
    add(
        "face_list",
        "{n} [spots] [(and|or|,) {face_list}]",
        lambda n, face_list=(): (n, *face_list) if n in terms.FACES.values() else None,
    )
    which = "[any|all|each|a] [rolled / roll~ of / dice (showing / that shows) [a]] {faces:face_list}"
    add(
        "rolled_faces",
        f"{which} [[that] {{who}} roll~ / rolled / on {{who:owner}} {DICE}]",
        lambda faces, who=SUBJECT: (faces, who),
    )
    add("rolled_faces", "[all] {who:owner} [rolled] {faces:face_list}", lambda faces, who: (faces, who))
    add("steps", "(treat~|count~) {rolled_faces} as [a] {n} [spots]", _counted_as)
    add("steps", "{rolled_faces} (count~ as / is treated as / become~) [a] {n} [spots]", _counted_as)
    add("steps", f"(ignore~ {{rolled_faces}} / {{rolled_faces}} {NO_BONUS})", partial(_counted_as, n=0))
    add("steps", "{rolled_faces} (count~ double|twice / is doubled)", _counted_twice)
    each = f"each [of] [{{who:owner}}] {DICE} [you roll]"
    add("steps", f"(add~ {{n}} to / [add~] {{n:signed}} to|on / subtract~ {{n}} from =-) {each}", _each_die)
    add("steps", f"{each} gets {{n:signed}}", _each_die)
    add(
        "steps",
        "{who:owner} minimum [attack] roll is {n}",
        lambda who, n: boost(mechanics.LEAST_SUM.name, n, who) if n > 4 else None,
    )
    below = "(below|under / less|lower than)"
    add("steps", f"(treat|count) (any|each|all) {DICE} [roll|result] {below} {{n}} as [a] {{same:n}}", _at_least)
    add("steps", f"(treat|count) (any|each|all|a) (roll / dice total) {below} {{n}} as [a] {{same:n}}", _sum_at_least)


def _counted_as(rolled_faces: tuple[tuple[int, ...], Who], n: int) -> tuple[Step, ...]:
    faces, who = rolled_faces
    steps = (
        boost(mechanics.FACE_COUNTS[face].name, n, who) if n else boost(mechanics.VOID_FACE.name, face, who)
        for face in faces
    )
    return sum(steps, ())


def _counted_twice(rolled_faces: tuple[tuple[int, ...], Who]) -> tuple[Step, ...]:
    faces, who = rolled_faces
    return sum((boost(mechanics.DOUBLE_FACE.name, face, who) for face in faces), ())


def _each_die(n: int, who: Who = SUBJECT, *, negated: bool = False) -> tuple[Step, ...]:
    return boost(mechanics.EACH_DIE.name, -n if negated else n, who)


def _at_least(n: int, same: int) -> tuple[Step, ...] | None:
    return boost(mechanics.LEAST_FACE.name, n) if n == same <= 6 else None


def _sum_at_least(n: int, same: int) -> tuple[Step, ...] | None:
    """With a smaller number, a "roll" could be one die."""
    return boost(mechanics.LEAST_SUM.name, n) if n == same > 4 else None


def _with_advantage(*, negated: bool = False) -> tuple[Step, ...]:
    return order(verbs.WORST_OF_TWO if negated else verbs.BEST_OF_TWO)


def _explodes(n: int) -> Ability | None:
    return Ability(order(verbs.EXPLODE, n)) if n in terms.FACES.values() else None


def _sum_within(bound: Bound) -> Test | None:
    """In "if you roll 4 or more", one die could be meant."""
    least, most = bound
    return measured((least or 1, most), terms.DICE_SUM) if least is None or least > 6 else None


def _dice_total(who: Who, faces: Condition) -> Condition | None:
    return is_so(who, measured((faces.least or 1, faces.most), terms.DICE_SUM))


def _either_face(n: int, last: int) -> Test | None:
    name = {(1, 2): "dice showing 2 or less", (5, 6): "dice showing 5 or more"}.get((n, last))
    return measured((1, None), name) if name else None


def _parity(states: tuple[str, str], who: Who = SUBJECT, *, negated: bool = False) -> Condition | None:
    return is_so(who, state(states[negated]))


def _all_within(bound: Bound, who: Who = SUBJECT) -> Condition | None:
    least, most = bound
    if least and most:
        return None
    return is_so(who, measured((least, None), terms.LOWEST) if least else measured((1, most), terms.HIGHEST))


def _thereupon(steps: tuple[Step, ...], body: Ability | None = None) -> Ability | None:
    """Written as a fact with no step, so that it is never parted from the sentence before it."""
    first, *others = steps
    if others or first.verb != BOOST or first.who != SUBJECT:
        return None
    sequel, body = Condition("fact", words=(terms.THEREUPON, first.what), least=first.amount.number), body or Ability()
    return replace(body, conditions=(*body.conditions, sequel))


def _per_face(face: str, n: int) -> tuple[Step, ...]:
    return (Step(BOOST, YOU, Amount(n, face, YOU), terms.TOTAL),)


def _bare_dice(n: int) -> tuple[Step, ...]:
    return boost(mechanics.ROLLS_EXACTLY.name, n) + boost(mechanics.NO_MODIFIERS.name)


def _showing(least: int, face: str) -> Test:
    return measured((least, None), face)


def _shows(who: Who, face: str) -> Condition | None:
    return is_so(who, _showing(1, face))


def _when_showing(who: Who, test: Test) -> Ability | None:
    condition = is_so(who, test)
    return Ability(conditions=(condition,)) if condition else None
