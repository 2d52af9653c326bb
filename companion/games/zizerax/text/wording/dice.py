"""What texts do to the Fudge dice, and what they ask of a roll."""

from dataclasses import replace
from functools import partial
from typing import Any

from companion.engine.language import common
from companion.engine.language.lexicon import Noun, Term, Trait
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import Amount, Condition, Who
from companion.engine.language.nouns import Bound, constant

from ..terms import BLANK, MINUS, PLUS, ROLLS
from .parts import ITSELF

_MANY = {PLUS: "pluses", MINUS: "minuses", BLANK: "blanks"}
_DIE = "[fudge] die|dice"
_THROWN = (
    f"[[that] [you / {ITSELF}] roll~|rolled] [(on|in|of|from) [your|its|a|each / this [{{noun}}] 's] [fudge] "
    "roll~|dice]"
)
_OF_A_ROLL = {
    "": "",
    "attack ": "((on|in|of|from|for|during) [your|its|a|each / this [{noun}] 's] attack~ [roll~|dice] / to attack)",
    "defence ": "((on|in|of|from|for|during) [your|its|a|each / this [{noun}] 's] defence [roll~|dice] / to defend)",
}
_WHEN = {"": "", "attack ": "(when|while attacking)", "defence ": "(when|while defending)"}
_TURN = "(turn~|change~|flip~|convert~|treat~|count~|set~|make~)"
_FOES = {"": "([your|its] foe|opponent)", "attack ": "([its|a] attacker)", "defence ": "([its] defender|target)"}

DICE_NOUNS = (
    *(Noun(f"{face} thrown", f"{many} thrown", Who(sort=face)) for face, many in _MANY.items()),
    *(
        Noun(f"{face} in the {roll} roll", f"{many} in the {roll} roll", Who(sort=f"{roll} {face}"))
        for roll in ROLLS
        for face, many in _MANY.items()
    ),
)
DICE_FACTS = (
    Term("total", (), "the dice add up to {bound}"),
    *(Term(f"{roll} total", (), f"the {roll} dice add up to {{bound}}") for roll in ROLLS),
)


def _in_roll(which: str) -> str:
    return f"[[that] [you / {ITSELF}] roll~|rolled] {_OF_A_ROLL[which]}" if which else _THROWN


def _turnings(which: str, old: str, new: str) -> tuple[Trait, Trait]:
    """All dice that show one face count as another, or some of them do."""
    face, worth, among = f"{{face:{_MANY[old]}}}", f"[a] {{worth:{_MANY[new]}}}", _in_roll(which)
    every = [
        f"(treat~|count~) [all|any|each] [of] [your|its] {face} {among} as {worth}",
        f"(treat~|count~) [all|any|each] [of] [your|its] {face} as {worth} {among}",
        f"{_TURN} all|each [of] [your|its] {face} {among} (to|into) {worth}",
        f"[all|any|each] [your|its] {face} {among} (count~ as / is (treated|counted) as / become~) {worth} "
        "[for it|this]",
        f"[all|any|each] [your|its] {face} (count~ as / is (treated|counted) as / become~) {worth} {among}",
    ]
    if (old, new) == (MINUS, BLANK):
        every += [
            f"ignore~ [all|any|each] [your|its] {face} {among}",
            f"[your|its] {face} {among} (is ignored / do not count)",
        ]
    one = f"{{n}} [of] [your|its] {face} [die|dice]"
    some = [
        f"{_TURN} [up to] {one} {among} (as|to|into) {worth}",
        f"{_TURN} [up to] {one} (as|to|into) {worth} {among}",
    ]
    if (old, new) == (MINUS, BLANK):
        some.append(f"ignore~|remove~|discard~|cancel~ [up to] {one} {among}")
    name, dice = f"{which}{old} as {new}", f"its {which}dice"
    return (
        Trait(f"each {name}", every, f"counts the {_MANY[old]} of {dice} as {_MANY[new]}", in_fight=True),
        Trait(f"some {name}", some, f"turns {{n}} {old} of {dice} into a {new}", in_fight=True, is_spent=True),
    )


def _of_a_roll(which: str) -> tuple[Trait, ...]:
    among, dice = _in_roll(which), f"its {which}dice"
    reroll = {"": common.REROLL, "attack ": common.REROLL_ATTACK, "defence ": common.REROLL_DEFENCE}[which]
    some = "reroll~ ([any] [up to] {n} / a single =1 / any number of =8 / any [of] =8) [of] [your|its]"
    return (
        replace(reroll, phrases=(*reroll.phrases, f"{some} {which}{_DIE} [once]", f"{some} {_DIE} {among}")),
        Trait(
            f"throw {which}again",
            (
                f"reroll~ (all [4] [of] [your|its] / [your|its] [entire|whole] / a) {which}([fudge] dice / "
                "roll) [once]",
                *(["reroll~ (your|its|a) " + which + "[once]"] if which else []),
            ),
            f"may throw all {dice} again",
            in_fight=True,
            is_spent=True,
        ),
        *(
            Trait(
                f"rethrow {which}{face}",
                (
                    f"reroll~ ([any|all|each] [of] [your|its] =8 / [up to] {{n}} [of] [your|its]) "
                    f"[{_DIE} (showing / that show~) [a]] {{face:{_MANY[face]}}} {among} [once]",
                ),
                f"may reroll up to {{n}} of {dice} that show a {face}",
                in_fight=True,
                is_spent=True,
            )
            for face in (MINUS, BLANK)
        ),
        Trait(
            f"{which}best of two",
            (
                f"roll~ [your|its] ({which}[fudge] [dice|roll] twice / [dice] twice ({among} / "
                f"{_WHEN[which]})) [,] [and] "
                "(keep~|take~|use~|keeping|taking) (better|best|higher) [result|roll|total|1]",
            ),
            f"throws {dice} twice and keeps the better roll",
            in_fight=True,
            is_spent=True,
        ),
        Trait(
            f"{which}double pluses",
            (
                f"[all|each] [your|its] {{face:pluses}} {among} count~ (double|twice / as +2|2)",
                f"[all|each] [your|its] {{face:pluses}} count~ (double|twice / as +2|2) {among}",
                f"count~ [all|each] [your|its] {{face:pluses}} (double|twice) {among}",
            ),
            f"counts the pluses of {dice} twice",
            in_fight=True,
        ),
        *(each for old, new in ((MINUS, BLANK), (MINUS, PLUS), (BLANK, PLUS)) for each in _turnings(which, old, new)),
    )


def _of_the_opponent(which: str) -> tuple[Trait, Trait]:
    """The roll is known from who throws it, or else from the name of its dice."""
    ways = [(_FOES[which], f"[{which}]"), (_FOES[""], which)]
    one = [
        f"(force~|make~) {foe} [to] reroll [up to] {{n}} [of its] {roll} ({_DIE} / {{face:pluses}})"
        for foe, roll in ways
    ]
    one += [f"reroll~ [up to] {{n}} of {foe} 's {roll} {_DIE}" for foe, roll in ways]
    every = [
        f"(force~|make~) {foe} [to] reroll [all [of]] [its|that] {roll} [[fudge] dice / roll]" for foe, roll in ways
    ]
    dice = f"its opponent's {which}dice"
    return (
        Trait(f"their {which}reroll", one, f"may have {{n}} of {dice} rerolled", in_fight=True, is_spent=True),
        Trait(f"their {which}throw again", every, f"may have all {dice} thrown again", in_fight=True, is_spent=True),
    )


def _more_dice(which: str, phrase: str) -> Trait:
    return Trait(
        f"{which}dice",
        (
            f"(roll~|get~|has|add~|use~) ({{n}} more|bonus / {{n:signed}} / {{n}} less =-) {phrase}",
            f"(add~ {{n}} / lose~|remove~ {{n}} =-) {phrase}",
            f"roll~ [only] (5 =1 / 6 =2 / 3 =1 =- / 2 =2 =-) {phrase} (instead of / rather than) [usual] 4",
            f"roll~ (5 =1 / 6 =2 / only (3 =1 / 2 =2) =-) {phrase}" if which else "roll~ only (3 =1 / 2 =2) =- dice",
        ),
        f"throws {{change}} of its {which}dice",
        in_fight=True,
    )


DICE_TRAITS = (
    *(trait for which in _OF_A_ROLL for trait in _of_a_roll(which)),
    _more_dice("", _DIE),
    *(
        _more_dice(which, f"([fudge] {which}die|dice / {_DIE} ({_OF_A_ROLL[which]} / to its|your {which}roll~))")
        for which in ("attack ", "defence ")
    ),
    Trait(
        "no defence roll",
        (
            "(cannot / does|do not) (roll ([its|any] defence dice / [any] [dice] (for defence / to defend)) / defend)",
            "(roll~|get~|has) no defence dice|roll",
        ),
        "throws no defence dice",
        in_fight=True,
        is_harmful=True,
    ),
    Trait(
        "undefended",
        (
            "ignore~ [all] [{whose} / foe / (target|defender) 's] defence (dice|roll~)",
            "cannot be defended [against]",
        ),
        "meets no defence dice",
        in_fight=True,
    ),
    *(trait for which in _OF_A_ROLL for trait in _of_the_opponent(which)),
)


def add_dice(matcher: Matcher) -> None:
    add, shown = matcher.add, "[result~|side~|face~|sign~|symbol~]"
    add("pluses", f"(+ ['s|s] / plus|pluses|plusses) {shown}", constant(PLUS))
    add("minuses", f"(- ['s|s] / minus|minuses) {shown}", constant(MINUS))
    add("blanks", f"blank~ {shown}", constant(BLANK))
    add("face", "({face:pluses} / {face:minuses} / {face:blanks})", lambda face: face)
    add("times", "({bound} / {n} / any / all 4 =4)", lambda bound=None, n=1: bound or (n, None))
    for which, among in _OF_A_ROLL.items():
        roll = f"[your|its|this / this [{{noun}}] 's] {which}[fudge] roll|dice|die|result"
        thrower = f"(you / {ITSELF}) roll~|rolled"
        add("counted", f"{{face}} {_in_roll(which)}", partial(_each_die, which))
        shows = (
            f"{thrower} {{times}} {{face}} {among or '[on [your|its] [fudge] dice]'}",
            *([f"{thrower} {{times}} {{face}} {_WHEN[which]}"] if which else []),
            f"{roll} (show~|has|include~|contain~|is / come~ up) {{times}} {{face}}",
            f"{{times}} {{face}} (is rolled / come~ up) {among}",
            f"{{times}} [of] [your|its] {which}[fudge] die|dice (show~|is / come~ up) [a] {{face}}",
        )
        add("rolled", shows, partial(_shows, which))
        add("showing", f"{{times}} {{face}} {among}", partial(_shows, which))
        totals = f"{thrower} [a total of] {{sum}} {among}", f"{roll} [total] (is|total~ / add~ up to) {{sum}}"
        add("rolled", totals, partial(_adds_up, which))
        add("showing", f"{{sum}} {among}", partial(_adds_up, which))
    add("clause", "{rolled}", lambda rolled: rolled)
    add("condition", "(when {rolled} / on [a roll of] {rolled:showing})", lambda rolled: (rolled,))
    add("clause", "it (is|shows / comes up) {times} {face}", partial(_shows, ""))
    add("rolled", "(defender|target) roll~ {times} {face}", partial(_shows, "defence "))
    add("rolled", "attacker roll~ {times} {face}", partial(_shows, "attack "))
    add("sum", "({n:signed} or more|higher|better|above / at least {n:signed})", lambda n: (n, None))
    add("sum", "{n:signed} or less|lower|worse|below", lambda n: (None, n))
    add("sum", "({n:signed} / a {n:signed})", lambda n: (n, n))
    add("sum", "[a] positive [total|result|number]", constant((1, None)))
    add("sum", "[a] negative [total|result|number]", constant((None, -1)))


def _each_die(which: str, face: str, **_: Any) -> Amount:
    return Amount(of=Who(sort=which + face))


def _shows(which: str, times: Bound, face: str, **_: Any) -> Condition:
    return Condition("count", Who(sort=which + face), least=times[0], most=times[1])


def _adds_up(which: str, sum: Bound, **_: Any) -> Condition:
    return Condition("fact", words=(f"{which}total",), least=sum[0], most=sum[1])
