"""The phrases for how a fight ends, and for what that costs."""

from msgspec.structs import replace

from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    BOOST,
    IT,
    PLAYER,
    SUBJECT,
    THIS,
    YOU,
    Ability,
    Amount,
    Condition,
    Step,
    Trigger,
    Who,
)
from companion.engine.language.nouns import constant
from companion.engine.language.sentences import merged

from .. import mechanics, outcomes, terms
from .parts import UNOWNED, boost, fact

Steps = tuple[Step, ...]
_FIGHT = outcomes.THE_FIGHT


def add_results(matcher: Matcher) -> None:
    for add in (_add_margins, _add_defeats, _add_tokens):
        add(matcher)


def _add_margins(matcher: Matcher) -> None:
    add = matcher.add
    add("lead_of", "by ({bound} / {n}) [point~]", lambda n=0, bound=(None, None): n or (None if bound[1] else bound[0]))
    beat = "(beat|defeat|exceed {who} ['s total|roll] / beat|exceed its total|roll =-)"
    purpose = "[to (win / (defeat|beat|collect) it / collect its token)]"
    attackers = "[you / attackers|attacker|players / a player]"
    add("sentence", f"{attackers} (must / need~ to / has to) {beat} {{lead_of}} {purpose}", _tough)
    add("sentence", "[{who}] (must / can only / has to) be beaten|defeated {lead_of}", _tough)
    add("sentence", "[{who}] [is] only (defeated|beaten|loses) (if|when) you (win / beat it) {lead_of}", _tough)
    add(
        "sentence",
        "[{who}] (is only / can only be) defeated|beaten by a margin of {n} [or more]",
        lambda n, who=SUBJECT: _tough(n, who),
    )
    add("sentence", f"{attackers} (must / need~ to / has to) win {{lead_of}} to (defeat|beat|collect) {{who}}", _tough)
    instead = f"(you win [{_FIGHT}] (instead|anyway) / (treat|count) it as a win / it counts as a win)"
    add(
        "sentence",
        f"if|when you [would] lose [{_FIGHT}] by ([exactly|only|just] 1 =1 / {{n}} or less) , {instead}",
        _close,
    )

    tie = (
        "(on a tie / in [case of] a tie / (if|when) (you tie [a fight / a roll] / totals is tied|equal "
        "/ [a] fight (is tied / is a tie / ends in a tie) / it is a tie / there is a tie))"
    )
    on_a_tie = Ability(triggers=(Trigger(terms.ENDS, THIS),), conditions=(fact(terms.MARGIN, (0, 0)),))
    add("lead", tie, constant(on_a_tie))
    add("sentence", f"{{body}} [,] {tie}", lambda body: merged(on_a_tie, body))
    add(
        "sentence",
        f"{tie} [,] {{who}} win~ [{_FIGHT}] [instead]",
        lambda who: Ability(boost(mechanics.WINS_TIES.name, who=who)),
    )
    add(
        "lead",
        f"(if|when) you (would lose [{_FIGHT}] / is losing / is about to lose [{_FIGHT}])",
        constant(Ability(conditions=(fact(terms.BEHIND),))),
    )
    add(
        "clause",
        "your [final] [attack] total is {faces}",
        lambda faces: fact(terms.TOTAL_NOW, (faces.least, faces.most)),
    )


def _tough(lead_of: int, who: Who = SUBJECT, **_: bool) -> Ability:
    return Ability(boost(outcomes.TOUGH.name, lead_of, THIS if who == IT else who))


def _close(n: int) -> Ability:
    return Ability(boost(outcomes.CLOSE_ENOUGH.name, n, YOU))


def _add_defeats(matcher: Matcher) -> None:
    add = matcher.add
    losing = "(losing [a|this|that] [fight] / [a|this|that] (loss|defeat / lost fight))"
    spared = boost(mechanics.KEEPS_UPGRADES.name) + boost(mechanics.PERSISTS.name)
    add(
        "steps",
        f"(ignore~ [all] / suffer~|take~ no) (penalty~|consequences|effects) [(for|of|from) {losing}]",
        constant(spared),
    )
    add("steps", "ignore~ (a|1|that) (loss|defeat / lost fight)", constant(spared))
    add(
        "steps",
        f"{losing} ((does not cost you a|any / costs you no) upgrade~)",
        constant(boost(mechanics.KEEPS_UPGRADES.name, who=YOU)),
    )
    add(
        "steps",
        f"{losing} does not (end your attacks / stop|prevent you from attacking [again])",
        constant(boost(mechanics.PERSISTS.name, who=YOU)),
    )
    again = (
        "(attack~ (again / (another / a second|different) zombie) / make~ (another "
        "/ a second|more) attack) [immediately]"
    )
    to_this = "losing (to|against) this|it [zombie]"
    add(
        "steps",
        f"{to_this} costs [you] {{n}} upgrades [instead of 1]",
        lambda n: boost(mechanics.LOSES_INSTEAD.name, n, YOU),
    )
    add(
        "steps",
        f"{to_this} (does not cost [you] a|any / costs [you] no) upgrade~",
        constant(boost(mechanics.KEEPS_UPGRADES.name, who=YOU)),
    )
    nobody = (
        "((nobody / no 1 / neither side) wins [or loses] / there is no winner [or loser] / with no winner [or loser])"
    )
    off = boost(outcomes.CALLED_OFF.name, who=YOU)
    leave = "(cancel~|end~|negate~|flee~|escape~ / call~ off / (retreat~|withdraw~|flee~|escape~ / run~ away) from)"
    free = "(without (penalty / losing [a upgrade] / discarding a upgrade) / with no penalty)"
    add(
        "steps",
        f"({leave} [a|this|that|current|your] (fight|attack) / retreat|flee) [[,] [and] {nobody} / {free}]",
        constant(off),
    )
    add(
        "sentence",
        "(it|this (does not count as / is not) a loss|defeat / you do not (win or lose / lose))",
        constant(Ability(conditions=(fact(terms.NO_RESULT),))),
    )
    add("sentence", nobody, constant(Ability(conditions=(fact(terms.NO_RESULT),))))
    add("steps", f"{again} (with|at) [a] {{n:signed}} [bonus|penalty|attack]", _again_with)
    add(
        "steps",
        "attack~ (again immediately / (another / a second|different) zombie [immediately])",
        constant(_again_with(0)[:1]),
    )
    add(
        "sentence",
        "[you] [may|can] ((make|get) a|1 more attack / attack twice) (each|per|a) turn",
        constant(_EACH_TURN),
    )
    add("steps", outcomes.BLANK_TRAITS, constant(boost(outcomes.NO_TRAIT.name, who=UNOWNED)))


_EACH_TURN = Ability(
    (Step(BOOST, YOU, what=outcomes.EXTRA_ATTACK.name, until=outcomes.EXTRA_ATTACK.until),),
    (Trigger("turn start", YOU),),
)


def _again_with(n: int) -> Steps:
    again = Step(BOOST, SUBJECT, what=mechanics.ATTACKS_AGAIN.name, until=mechanics.ATTACKS_AGAIN.until)
    return again, Step(BOOST, SUBJECT, Amount(n), terms.TOTAL, until=terms.NEXT_ATTACK_TODAY)


def _unbeatable(condition: tuple[Condition, ...], who: Who = THIS, *, negated: bool = False) -> Ability | None:
    """`negated` is the word "cannot"."""
    if who not in (THIS, IT) or condition[1:]:
        return None
    holds = condition[0] if negated else replace(condition[0], negated=not condition[0].negated)
    return Ability(boost(outcomes.WINS.name, who=THIS), conditions=(holds,))


def _beaten_by(by: Who, who: Who = THIS) -> Ability | None:
    return _unbeatable((Condition("is", YOU, by.tests),), who) if by.sort == PLAYER and by.tests else None


def _add_tokens(matcher: Matcher) -> None:
    add = matcher.add
    only = "[{who}] (can only be / is only) defeated|beaten"
    add("sentence", f"({only} / [{{who}}] cannot be defeated|beaten =-) {{condition}}", _unbeatable)
    add("sentence", f"{only} by {{by:filter}}", _beaten_by)
    twice = Ability(boost(mechanics.LIVES.name, 2, THIS))
    stays = (
        "((stays|remains) in play [area] / (gets|stands) back up / (comes back "
        "/ returns) [(to|into) play [area]] / survives)"
    )
    uncollected = "[[,] (instead [of being collected] / and is not collected / and must be defeated|beaten again)]"
    add(
        "sentence",
        "first time (this|it [zombie] (is / would be) defeated|beaten "
        f"/ you defeat|beat this|it) , [it|this] {stays} {uncollected}",
        constant(twice),
    )
    add(
        "sentence",
        "you (must / has to) defeat|beat this|it [zombie] twice [to collect (it / its token)]",
        constant(twice),
    )
    add(
        "steps",
        "take~|need~|require~ {n} (wins|victories|defeats) to (defeat|collect|beat)",
        lambda n: boost(mechanics.LIVES.name, n),
    )
    bag = "[back] (to|in|into) bag|supply|pool"
    instead = "[,] instead of (being collected / collecting (it / its token))"
    add(
        "steps",
        f"((return~|put~|shuffle~) it|this / return~|go~) {bag} {instead}",
        constant(boost(outcomes.ESCAPES.name, who=THIS)),
    )
