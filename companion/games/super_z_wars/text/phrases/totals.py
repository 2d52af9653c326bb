"""The phrases for what is added to a side's total."""

from functools import partial

from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import BOOST, IT, SUBJECT, THIS, YOU, Ability, Amount, Condition, Step, Who
from companion.engine.language.nouns import FOES, constant

from .. import mechanics, outcomes, terms
from ..terms import state
from .parts import boost


def add_totals(matcher: Matcher) -> None:
    add = matcher.add
    signed = "[get~|has|receive~|add~|suffer~|take~] [a] {n:signed} [bonus|penalty|modifier]"
    add("steps", signed, _to_total)
    add("steps", "[get~|has|receive~|add~] a more {n:signed} [{stat}]", _to_total)
    add("steps", "(get~|has|receive~|add~) a {n:signed} bonus|penalty|modifier (to|on) [its] {stat}", _to_total)
    add("steps", f"({signed} / add~ {{n}}) (to|on) your-own {{stat}}", partial(_to_total, who=YOU))
    add("steps", "[add~] {n:signed} (to|on) (this|that) (attack roll / total)", _to_total)
    add("steps", "(increase~|raise~ / reduce~|lower~ =-) (your-own / its) {stat} by {n}", _to_total)
    add("steps", "(subtract~|remove~) {n} from ({who} 's {stat} / {stat} of {who}) =-", _to_total)
    add(
        "steps",
        "(give~|grant~) {who} [a] {n:signed} [bonus|penalty|modifier]",
        lambda who, n: None if who == YOU else _to_total(n, who=who),
    )
    add(
        "steps",
        "(get~|take~|suffer~) a {n:signed} bonus|penalty|modifier (to|on) your-own {stat}",
        partial(_to_total, who=YOU),
    )
    add("steps", "add~ ({n} / another {n:signed})", _to_total)
    add("steps", "get~ another {n:signed}", _to_total)
    add("steps", "subtract~ {n} =-", _to_total)
    add("steps", "(get~|has|add~) a (bonus|modifier) [(to|on) your-own {stat}] {amount:equal}", _counted)
    add("steps", "add~ {amount:quantity} to its {stat}", _counted)
    add("steps", "(attack~|fight~) [a zombie] (with|at) [a] {n:signed} [bonus|penalty|attack]", _to_total)
    add(
        "steps",
        "roll (a|1) (dice|d6) and add (it / [its] result / that number) [to your-own {stat}]",
        constant(boost(mechanics.MORE_DICE.name)),
    )
    add("steps", "add (a|1) d6 [to your-own {stat}]", constant(boost(mechanics.MORE_DICE.name)))
    add("sentence", "[{who:owner}] strength (is {amount:equal} / equals {amount:quantity})", _strength_is)
    add("steps", "[add~|get~] {n:signed} (to|on) (a|1) (attack [roll|total] / roll)", _for_one_roll)
    add(
        "steps",
        "treat~ {who} as having ({n} more / {n} less =- / {n:signed}) strength",
        partial(_to_total, stat=terms.STRENGTH),
    )
    add("steps", "is {n:signed} strength", partial(_to_total, stat=terms.STRENGTH))
    add("steps", "attack~ (another player / a opponent) (with|at) {n:signed}", _against_a_player)
    add(
        "steps",
        "(set~ {who:owner} strength to / {who:owner} strength (becomes / drops to / is set to)) {n}",
        _strength_set,
    )
    add("steps", "weaken~ {who} by {n}", lambda who, n: boost(terms.STRENGTH, -n, who))
    add("subject", "[all] [of] your [attack] rolls", constant((YOU, (), False)))
    add("subject", "your next (attack roll / roll)", constant((YOU, (("until", terms.NEXT_ATTACK),), False)))
    add("subject", "your next fight", constant((YOU, (("until", terms.NEXT_FIGHT),), False)))
    add(
        "rider",
        "(on|to) (each attack / all [of] [your|your-own] attacks) [you make]",
        constant(("while", (Condition("is", SUBJECT, (state("attacking"),)),))),
    )
    add("steps", "(give~|grant~) you {n:signed}", partial(_to_total, who=YOU))
    add("steps", "(add~ ({n} / {n:signed}) to / subtract~ {n} from =-) {who} 's {stat}", _to_total)
    add("steps", "ignore~ [up to] {n} [point~] of {who:owner} strength", lambda n, who: boost(terms.STRENGTH, -n, who))
    add("steps", "subtract~ {n} from (its / your-own =-) {stat}", _subtracted)
    add("steps", "add~ {amount:quantity} to your-own {stat}", lambda amount, stat: (Step(BOOST, YOU, amount, stat),))
    add(
        "steps",
        "get~|has [a] [bonus] {stat} {amount:equal}",
        lambda amount, stat: (Step(BOOST, SUBJECT, amount, stat),),
    )


def _to_total(n: int, stat: str = terms.TOTAL, who: Who = SUBJECT, *, negated: bool = False) -> tuple[Step, ...]:
    return boost(stat, -n if negated else n, who)


def _strength_is(amount: Amount, who: Who = THIS) -> Ability | None:
    steps = (*boost(outcomes.UNPRINTED.name, who=THIS), Step(BOOST, THIS, amount, terms.STRENGTH))
    return Ability(steps) if who in (THIS, IT) else None


def _for_one_roll(n: int) -> tuple[Step, ...]:
    return (Step(BOOST, SUBJECT, Amount(n), terms.TOTAL, until=terms.FIGHT),)


def _against_a_player(n: int) -> tuple[Step, ...]:
    return boost(terms.ATTACK, n, conditions=(Condition("versus", FOES),))


def _strength_set(who: Who, n: int) -> tuple[Step, ...] | None:
    return boost(outcomes.SET_STRENGTH.name, n, who) if n else None


def _counted(amount: Amount, stat: str = terms.TOTAL) -> tuple[Step, ...]:
    return (Step(BOOST, SUBJECT, amount, stat),)


def _subtracted(n: int, stat: str, *, negated: bool = False) -> tuple[Step, ...]:
    """`negated` is the word "your"."""
    return boost(stat, -n, YOU if negated else SUBJECT)
