"""The turns of phrase that only this game has: its ledger, its dice, and the two sides of a fight."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    PLAYER,
    SUBJECT,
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
from companion.engine.language.nouns import ANYONE, Bound, constant, measured, tested
from companion.engine.language.steps import with_rider

from ..cards import WORTH
from . import mechanics, terms
from .effects import MOST_DICE
from .mechanics import DICE, NO_BONUS
from .terms import FOUGHT, RIVAL, state

SPELLINGS = (
    (r"\bA\.\s?I\b\.?", "AI"),
    (r"\byour opponent\b(?!s)|\bthe (?:opponent|enemy)\b(?!s| super| zombie)", "rival"),
    (r"\bthey\b", "that player"),
    (r"\bdefending player\b", "defender"),
    (r"\battacking player\b", "attacker"),
    # On a Zombie, "+1 to your roll" is the player's, and "+1 to its roll" is not.
    (r"\b(to|on|from) (?:all (?:of )?)?your(?= (?:attack|defen[cs]e|roll|total|dice|final|combat)\b)", r"\1 your-own"),
    (r"\b([1-6])['’]?s\b", r"\1 spots"),
    (r"\bher\b(?=\W*$)", "it"),
    (r"\bher\b", "its"),
    (r"\broll a die(?=$|:)", "roll a d6"),
    # These sentences go on from the one before, and share its subject and its conditions.
    (
        r"^(?=(?:keep|use|count|drop|ignore|discard|remove) (?:only )?(?:the )?(?:\w+ )?"
        r"(?<!your )(?<!its )(?:highest|best|lowest)\b)",
        "thereupon ",
    ),
    (r"(?:^|,? and |, )no modifiers (?:count|apply)$", " thereupon add no modifiers"),
    (
        r"^whoever (defeats|beats|loses to) (this(?: super)?(?: zombie)?|it|him)\b",
        r"when a player \1 this, that player",
    ),
    (r"\bones\b", "1 spots"),
    (r"\bsixes\b", "6 spots"),
    (r"\bsnake eyes\b", "double 1 spots"),
    (r"\bwhile (?:this(?: super)?(?: zombie)?|it|he|she) (?:is|remains) in (?:play|the play area)\b", "while in play"),
)
HOLDING_PHRASES = {
    terms.ANY_UPGRADE: "upgrade~ [card~]",
    "Armor Upgrade": "armor [upgrade~]",
    "Momentum Upgrade": "momentum [upgrade~]",
    "Weapon Upgrade": "weapon~ [upgrade~]",
    "A.I. Chip": "[ai] chip~",
    "Singularity": "singularity",
    "Power Card": "power card~",
    "Move Card": "move card~",
    terms.TOKENS: "[collected] [zombie] token~",
}
_GIVE = "(give~|grant~|add~|provide~ / count~ as / is worth)"
UNOWNED = Who("all", PLAYER, count=0)
"""Stands for whoever holds the Upgrades in "Upgrades do not count", which depends on the card that says it."""
ITS = "its"
"""As the `what` of a step on dice that are "its", so that they are not taken for the player's own."""


def boost(what: str, amount: int = 1, who: Who = SUBJECT, conditions: tuple[Condition, ...] = ()) -> tuple[Step, ...]:
    return (Step(BOOST, who, Amount(amount), what, conditions=conditions),)


def fact(name: str, bound: Bound = (None, None)) -> Condition:
    return Condition("fact", words=(name,), least=bound[0], most=bound[1])


def _is(who: Who, test: Test, *, negated: bool = False) -> Condition | None:
    return None if who.pick == "some" else Condition("is", who, (test,), negated=negated)


def _add_ledger(matcher: Matcher) -> None:
    add = matcher.add
    for name, phrase in HOLDING_PHRASES.items():
        add("holding", phrase, constant(name))
    add("singularity", "singularity", constant("Singularity"))
    add("holdings", "{holding} [([,] (and|or) / ,) {holdings}]", lambda holding, holdings=(): (holding, *holdings))
    add("having", "({n} / any =1) {holding}", lambda n, holding: measured((n, None), holding))
    add("having", "{singularity}", lambda singularity: measured((1, None), singularity))
    add("having", "most [zombie] tokens", constant(state(terms.MOST_TOKENS)))
    add("having", "(fewest|least) [zombie] tokens", constant(state(terms.FEWEST_TOKENS)))
    add("clause", "{who} (control~|hold~|own~ / has collected) {test:having}", _is)
    add("clause", "{who} (do|does) not (has|control|hold|own) {test:having}", partial(_is, negated=True))
    add("clause", "(controlling|holding) {test:having}", partial(_is, YOU))
    add("after", "(who (has|controls|holds) / controlling|holding) {having}", lambda having: tested(having))
    add("listed", "a {holding} [([,] and / ,) {listed}]", lambda holding, listed=(): (holding, *listed))
    add("clauses", "you has|control {listed}", _has_each)
    add("steps", "(get~|draw~|receive~) {n} {holding} and {more:n} {other:holding}", _gains)
    owns = "(control~|own~|hold~ / has collected|equipped)"
    add(
        "counted",
        f"{{holding}} ([that] {{who}} {owns} / that {{who}} has)",
        lambda holding, who: Amount(1, holding, who),
    )
    add("counted", "of your {holding}", lambda holding: Amount(1, holding, YOU))
    add("counted", "zombie~ [that] you has defeated|collected", constant(Amount(1, terms.TOKENS, YOU)))
    add("counted", "[point of] ({stat} of {who} / {who:owner} {stat})", lambda stat, who: Amount(1, stat, who))
    add("counted", "2 {counted}", lambda counted: None if counted.halved else replace(counted, halved=True))

    whose = "[all|each] [of] [{who:owner}]"
    add("steps", f"{whose} {{holdings}} {NO_BONUS}", partial(_of_holdings, mechanics.VOID.name))
    add("steps", "ignore~ [all] [bonus~ from] [{who:owner}] {holdings} [bonus~]", _ignored)
    add("steps", f"{whose} {{holdings}} [each] (count~ double|twice / is worth double)", _doubled)
    add("steps", "double~ (bonus~ from / value of) {who:owner} {holdings}", _doubled)
    gives = f"{whose} {{holdings}} [you has|own|control] [each] {_GIVE} [you]"
    add("steps", f"{gives} {{total:signed}} [attack] [each] [instead [of +1]]", _worth)
    add("steps", f"{gives} [a] more {{more:signed}} [attack] [each]", _worth)
    add("steps", f"(no modifiers count|apply / modifiers {NO_BONUS})", constant(boost("no modifiers", who=UNOWNED)))
    add(
        "steps",
        "(power cards cannot / no power cards can|may) be played|used|declared",
        constant(boost(mechanics.NO_POWERS.name, who=UNOWNED)),
    )


def _gains(n: int, holding: str, more: int, other: str) -> tuple[Step, ...]:
    return tuple(Step(mechanics.GAIN.name, SUBJECT, Amount(n), what) for n, what in ((n, holding), (more, other)))


def _has_each(listed: tuple[str, ...]) -> tuple[Condition, ...] | None:
    return tuple(Condition("is", YOU, (measured((1, None), each),)) for each in listed) if listed[1:] else None


def _of_holdings(trait: str, holdings: tuple[str, ...], who: Who = UNOWNED, amount: int = 1) -> tuple[Step, ...] | None:
    if not all(set(terms.HOLDINGS[each]) & set(WORTH) for each in holdings):
        return None
    return tuple(step for each in holdings for step in boost(f"{trait} {each}", amount, who))


def _ignored(holdings: tuple[str, ...], who: Who = SUBJECT) -> tuple[Step, ...] | None:
    return _of_holdings(mechanics.VOID.name, holdings, who)


def _doubled(holdings: tuple[str, ...], who: Who = YOU) -> tuple[Step, ...] | None:
    return _of_holdings(mechanics.WORTH_DOUBLE.name, holdings, who)


def _worth(holdings: tuple[str, ...], who: Who = YOU, total: int = 0, more: int = 0) -> tuple[Step, ...] | None:
    change = more or total - 1
    if "Singularity" in holdings or not change:
        return None
    return _of_holdings(mechanics.WORTH_MORE.name, holdings, who, change)


def _add_totals(matcher: Matcher) -> None:
    add = matcher.add
    signed = "[get~|has|receive~|add~|suffer~|take~] [a] {n:signed} [bonus|penalty|modifier]"
    add("steps", signed, _to_total)
    add("steps", "[get~|has|receive~|add~] a more {n:signed} [{stat}]", _to_total)
    add("steps", "(get~|has|receive~|add~) a {n:signed} bonus|penalty|modifier (to|on) [its] {stat}", _to_total)
    add("steps", f"({signed} / add~ {{n}}) (to|on) your-own {{stat}}", partial(_to_total, who=YOU))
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


def _subtracted(n: int, stat: str, *, negated: bool = False) -> tuple[Step, ...]:
    """`negated` is the word "your"."""
    return boost(stat, -n, YOU if negated else SUBJECT)


def _add_dice(matcher: Matcher) -> None:
    add = matcher.add
    add("whose_dice", "[your]", constant((SUBJECT, "")))
    add("whose_dice", "its", constant((SUBJECT, ITS)))
    add("whose_dice", "{who} 's", lambda who: (who, ""))
    whose = "{whose:whose_dice}"
    for verb, phrase in (
        (mechanics.REROLL, f"reroll~ [any] [up to] ({{n}} / a single =1) [of] {whose} {DICE} [of your choice]"),
        (mechanics.REROLL, f"reroll~ (1 or both / either or both) [of] {whose} {DICE} =2"),
        (mechanics.REROLL, f"reroll~ any (or all / number) of {whose} {DICE} ={MOST_DICE}"),
        (mechanics.REROLL_ALL, f"reroll~ [both|all] [of] {whose} ({DICE} / [attack] roll)"),
        (mechanics.REROLL_HIGHEST, f"reroll~ {whose} highest|higher {DICE}"),
        (mechanics.REROLL_LOWEST, f"reroll~ {whose} lowest|lower {DICE}"),
        (mechanics.REROLL_FACE, f"reroll~ [any|all] {whose} {{n}} spots [you roll / it rolls / rolled] [once]"),
        (mechanics.REROLL_FACE, f"reroll~ (any|each|all) {whose} {DICE} (showing / that show~|roll~) [a] {{n}} [once]"),
        (mechanics.REROLL_LOW, "reroll~ [any|all] {whose:whose_dice} 1 spots (and|or) 2 spots [once] =2"),
        (mechanics.TURN_DIE, f"(change~|set~|turn~|flip~) 1|a [of] {whose} {DICE} (to|into) [a] {{n}}"),
    ):
        add("steps", phrase, partial(_on_dice, verb.name))
    add("steps", f"roll~ [only] {{n}} {DICE} (with / and add~|get~|has) no modifiers", _bare_dice)
    add("sentence", "[{body}] thereupon {steps}", _thereupon)
    add("steps", "[your] 1 spots [you roll] count~ as [a] {n} [spots]", lambda n: boost("ones count", n))

    add("showing", "doubles / a double|pair / matching dice|numbers", constant(state(terms.DOUBLES)))
    add("showing", "(a / at least 1 / any) {face} [spots] [on either|any|a dice]", partial(_showing, 1))
    add("showing", "(double|2 / a pair of) {face} spots", partial(_showing, 2))
    add("showing", "a (natural / dice total of) {n}", lambda n: measured((n, n), terms.DICE_SUM))
    add("showing", "[a] natural {bound}", lambda bound: measured(bound, terms.DICE_SUM))
    matcher.terminal("face", lambda word: f"dice showing {word}" if f"dice showing {word}" in terms.FACES else None)
    add("clause", "{who} (roll~|rolled) {test:showing}", _is)
    add("clause", f"(either|any|1) of {{who:owner}} {DICE} (shows|is) a {{face}}", _shows)
    add("clause", f"[both] [of] {{who:owner}} {DICE} (match / show same number)", partial(_is, test=state("doubles")))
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


def _on_dice(verb: str, whose: tuple[Who, str], n: int = 1) -> tuple[Step, ...] | None:
    is_a_face = verb in (mechanics.REROLL_FACE.name, mechanics.TURN_DIE.name)
    return None if is_a_face and n not in terms.FACES.values() else (Step(verb, whose[0], Amount(n), whose[1]),)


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
    return _is(who, _showing(1, face))


def _when_showing(who: Who, test: Test) -> Ability | None:
    condition = _is(who, test)
    return Ability(conditions=(condition,)) if condition else None


def _add_sides(matcher: Matcher) -> None:
    add = matcher.add
    add("who", "rival", constant(RIVAL))
    add("who", "attackers / any attacker", constant(ACTOR))
    add("who", "[all] other players / opponents", constant(replace(ANYONE, side="foe")))
    add("who", "anyone", constant(replace(ANYONE, pick="some")))
    add("who", "everyone", constant(ANYONE))
    add(
        "after",
        "[that] you (attack|fight / is attacking|fighting)",
        constant(tested(FOUGHT) + tested(state(terms.IN_DEFENCE))),
    )
    add(
        "after",
        "(attacking / who|that attack~) (this [zombie] / it|you)",
        constant(tested(FOUGHT) + tested(state(terms.IN_ATTACK))),
    )
    add("after", "(fighting / who|that fight~) (this [zombie] / it|you)", constant(tested(FOUGHT)))
    add("after", "in [this|its|that] [same] group|fight", constant(tested(state(terms.IN_FIGHT))))
    add("after", "in play area", constant(()))
    add("tiered", "tier ({bound} / {n} [or {last:n}])", _tiered)
    add("before", "{tiered}", lambda tiered: tested(tiered))
    add("after", "(of / at) {tiered}", lambda tiered: tested(tiered))
    add("after", "of strength {bound}", lambda bound: tested(measured(bound, terms.STRENGTH)))
    add("having", "[a] ({tiered} [trait] / trait [of] {tiered})", lambda tiered: tiered)
    add("quality", "[a] {tiered} [zombie]", lambda tiered: tiered)
    add("clause", "{who:owner} trait is [at least =-] tier {n}", _trait_is)
    add("clause", "{who:owner} trait is tier {bound}", lambda who, bound: _is(who, measured(bound, terms.TIER)))
    add("quality", "(part of a group / in a group)", constant(state(terms.GROUPED)))
    group = Condition("versus", Who(tests=(state(terms.GROUPED),)))
    add("source", "(a group / groups) [of zombies]", constant(group))
    add("source", "a (single|lone) zombie", constant(Condition("versus", Who(tests=(_not(state(terms.GROUPED)),)))))
    add("rider", "(when|while|if) [you] (attack|attacking|fight) (a group / groups) [of zombies]", _versus(group))
    add("rider", "(when|while|if) you fight {source}", lambda source: ("versus", (source,)))
    add("rider", "(in|during) (a fight / fights) (against|with) {source}", lambda source: ("versus", (source,)))
    add("rider", "(in|to|on) (each|all|any) [of your] (fight~ / [attack] roll~)", constant(("if", ())))
    in_group = Condition("is", THIS, (state(terms.GROUPED),))
    add("rider", "(when|while|if) attacked|fought (in / as part of) a group", constant(("while", (in_group,))))
    add("sentence", "(against / (when|while|if) (fighting / you fight)) {source} , {body}", _against)
    add("sentence", "[{who}] can only be attacked|fought {condition}", _only_if)
    add("sentence", "[{who}] can only be attacked|fought by {by:filter}", _only_by)
    add("sentence", "[{who}] can only be attacked|fought with {having}", _only_with)
    add("clause", "this|it is only zombie [in play [area]]", constant(Condition("count", Who(other=True), most=0)))
    add("sentence", "only {by:filter} can|may attack|fight {who}", _only_by)
    add("sentence", "you cannot attack {who} {condition}", _not_if)


def _not(test: Test) -> Test:
    return replace(test, negated=not test.negated)


def _versus(condition: Condition) -> Callable[..., Any]:
    return constant(("versus", (condition,)))


def _tiered(bound: Bound | None = None, n: int = 0, last: int | None = None) -> Test | None:
    return None if last not in (None, n + 1) else measured(bound or (n, last or n), terms.TIER)


def _trait_is(who: Who, n: int, *, negated: bool = False) -> Condition | None:
    """`negated` is the words "at least"."""
    return _is(who, measured((n, None if negated else n), terms.TIER))


def _against(source: Condition, body: Ability) -> Ability | None:
    steps = [with_rider(step, "versus", (source,)) for step in body.steps]
    return None if None in steps else replace(body, steps=tuple(filter(None, steps)))


def _not_if(condition: tuple[Condition, ...], who: Who = SUBJECT) -> Ability:
    return Ability(boost(mechanics.CANNOT_BE_ATTACKED.name, who=who, conditions=condition))


def _only_if(condition: tuple[Condition, ...], who: Who = SUBJECT) -> Ability | None:
    first, *others = condition
    return None if others else _not_if((replace(first, negated=not first.negated),), who)


def _only_with(having: Test, who: Who = SUBJECT) -> Ability | None:
    return _only_by(replace(ANYONE, tests=(having,)), who)


def _only_by(by: Who, who: Who = SUBJECT) -> Ability | None:
    if by.sort != PLAYER or len(by.tests) != 1:
        return None
    return _not_if((Condition("versus", replace(by, tests=(_not(by.tests[0]),))),), who)


def _add_timing(matcher: Matcher) -> None:
    add = matcher.add
    roll = f"(rolling [{DICE}] / you roll [[your] {DICE}] / [any] {DICE} [is rolled] / [your|a] [attack] roll)"
    add("timing", f"before {roll} / (during|in) modify [phase] / during a fight", constant(terms.BEFORE_DICE))
    add(
        "timing",
        f"after ({roll} / [both|all] {DICE} (is / has been) rolled / both sides [has] roll|rolled)",
        constant(terms.AFTER_DICE),
    )
    when = "[use|play|declare [this [card]] [only]] {timing}"
    add("lead", when, lambda timing: Ability(conditions=(fact(timing),)))
    add("sentence", when, lambda timing: Ability(conditions=(fact(timing),)))
    # S7 rules that this too is before the first die.
    add("sentence", "declare this|nuke before defence rolls", constant(Ability(conditions=(fact(terms.BEFORE_DICE),))))
    add("rider", "[,] {timing}", lambda timing: ("if", (fact(timing),)))
    add("lead", "(play|use) [this [card]] [only] {trigger}", lambda trigger: Ability(triggers=trigger))
    add("sentence", "(play|use) [this [card]] [only] {trigger}", lambda trigger: Ability(triggers=trigger))
    add("sentence", "[you may] (play|use) this [card] to {body}", lambda body: body)
    add(
        "sentence",
        "discard it {condition}",
        lambda condition: Ability((Step("discard_this", YOU),), conditions=condition),
    )
    add("trigger", "(when|while) attacking {who}", lambda who: (Trigger(terms.ATTACKS, THIS, who),))
    add("joiner", ", but", constant("then"))
    add("sentence", "(if|when) you tie , you win [instead]", constant(Ability(boost(mechanics.WINS_TIES.name))))
    add("lead", "otherwise", constant(Ability(conditions=(fact(terms.OTHERWISE),))))
    add(
        "sentence", "otherwise {body}", lambda body: replace(body, conditions=(fact(terms.OTHERWISE), *body.conditions))
    )
    add("clause", "you (won|lost) by {bound}", lambda bound: fact(terms.MARGIN, bound))
    won = "(fight~|attack~) [that] you (has / ' ve) [already] won this turn"
    add("counted", won, constant(Amount(1, terms.FIGHTS_WON, YOU)))
    add(
        "clause",
        "you [has / ' ve] [already] won a fight this turn",
        constant(_is(YOU, measured((1, None), terms.FIGHTS_WON))),
    )
    first = (_is(YOU, state(terms.IN_ATTACK)), _is(YOU, measured((0, 0), terms.FIGHTS)))
    add(
        "rider",
        "(on|for|in|to|during) your first attack|fight (each / of [each|your] / in a) turn",
        constant(("while", first)),
    )
    add("clause", "in play", constant(fact(terms.IN_PLAY)))
    add("sentence", "[you] do not collect (it / [its] token)", constant(Ability(conditions=(fact(terms.UNCOLLECTED),))))
    fight = "[a|this|that fight]"
    add("lead", f"(if|when) {{actor:who}} (win~ {fight} / defeat~|beat~ {{target:who}}) by {{bound}}", _by_a_margin)
    add("lead", f"(if|when) {{target:who}} lose~ {fight} by ({{bound}} / 1 =1)", _by_a_margin)


def _by_a_margin(
    bound: Bound = (1, 1), actor: Who | None = None, target: Who | None = None, **_: Any
) -> Ability | None:
    trigger = Trigger(terms.WINS, actor, target, about_target=actor is None)
    return Ability(triggers=(trigger,), conditions=(fact(terms.MARGIN, bound),))


def add_phrases(matcher: Matcher) -> None:
    for add in (_add_ledger, _add_totals, _add_dice, _add_sides, _add_timing):
        add(matcher)
