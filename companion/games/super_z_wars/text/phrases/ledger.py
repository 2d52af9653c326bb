"""The phrases for what a player holds, and for what that is worth."""

from functools import partial

from msgspec.structs import replace

from companion.engine.language.building import is_so
from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import SUBJECT, THIS, YOU, Amount, Condition, Step, Test, Who
from companion.engine.language.nouns import constant, measured, tested

from ...cards import WORTH
from .. import mechanics, terms
from ..mechanics import NO_BONUS
from ..terms import RIVAL, state
from .parts import UNOWNED, boost

HOLDING_PHRASES = {
    terms.ANY_UPGRADE: "upgrade~ [card~]",
    "Armor Upgrade": "armor [upgrade~]",
    "Momentum Upgrade": "momentum [upgrade~]",
    "Weapon Upgrade": "weapon~ [upgrade~]",
    "A.I. Chip": "[ai] chip~",
    "Singularity": "singularity",
    "Power Card": "power card~",
    "Move Card": "move card~",
    "Component Card": "component~ [card~]",
    terms.TOKENS: "[collected] [zombie] token~",
}
_GIVE = "(give~|grant~|add~|provide~ / count~ as / is worth)"


def add_ledger(matcher: Matcher) -> None:
    add = matcher.add
    for name, phrase in HOLDING_PHRASES.items():
        add("holding", phrase, constant(name))
    add("singularity", "singularity", constant("Singularity"))
    add("holdings", "{holding} [([,] (and|or) / ,) {holdings}]", lambda holding, holdings=(): (holding, *holdings))
    add("having", "({n} / any =1) {holding}", lambda n, holding: measured((n, None), holding))
    add("having", "{singularity}", lambda singularity: measured((1, None), singularity))
    add("having", "most {holding}", lambda holding: state(f"most {holding}s"))
    add("having", "(fewest|least) {holding}", lambda holding: state(f"fewest {holding}s"))
    add("quality", "(in (lead / first place) / leading)", constant(state(terms.MOST_TOKENS)))
    add("quality", "in last place", constant(state(terms.FEWEST_TOKENS)))
    add(
        "having",
        "({n} / {bound}) {holding} in [your|its] hand",
        lambda holding, n=1, bound=None: measured(bound or (n, None), holding),
    )
    add(
        "having",
        "({n} / {bound}) {holding} (equipped|collected / of any type|kind / in play)",
        lambda holding, n=1, bound=None: measured(bound or (n, None), holding),
    )
    add("having", "(a / any / no =-) {holding} or [a] {other:holding}", _has_either)
    every_type = (
        "(([at least] 1|a upgrade of each / [at least] 1 of each [upgrade]) type|kind [of upgrade] "
        "/ [at least] 1 of each upgrade / all 3 (upgrade types / types|kinds of upgrade~))"
    )
    add("having", every_type, constant(measured((3, None), terms.TYPES)))
    add("clauses", "you has|control {test:having} and {other:having}", _has_both)
    add("clause", "{who} (control~|hold~|own~ / has collected) {test:having}", is_so)
    add("clause", "{who} (do|does) not (has|control|hold|own) {test:having}", partial(is_so, negated=True))
    add("clause", "(controlling|holding) {test:having}", partial(is_so, YOU))
    add("after", "(who (has|controls|holds) / controlling|holding) {having}", lambda having: tested(having))
    add("listed", "a {holding} [([,] and / ,) {listed}]", lambda holding, listed=(): (holding, *listed))
    add("clauses", "you has|control {listed}", _has_each)
    owns = "(control~|own~|hold~ / has collected|equipped)"
    add(
        "counted",
        f"{{holding}} ([that] {{who}} {owns} / that {{who}} has)",
        lambda holding, who: Amount(1, holding, who),
    )
    add("counted", "{holding} in {who:owner} (hand|ledger|possession)", lambda holding, who: Amount(1, holding, who))
    add("counted", "{holding} (equipped|collected|held)", lambda holding: Amount(1, holding, YOU))
    add("counted", "{holding} (held|owned|controlled) by {who}", lambda holding, who: Amount(1, holding, who))
    add(
        "counted",
        "{holding} [you has|own|control] (beyond|after|past) [your] first",
        lambda holding: Amount(1, f"{holding}s beyond the first", YOU),
    )
    add("counted", "{n} {holding} [{who} (has [collected] / own~|control~|hold~)]", _per_set)
    add(
        "counted",
        "[different] (type|kind of upgrade / upgrade type) [{who} has|own~|control~]",
        lambda who=THIS: Amount(1, terms.TYPES, who),
    )
    add("counted", "tier of {who:owner} trait", lambda who: Amount(1, terms.TIER, who))
    add(
        "quantity",
        "{who:owner} (trait 's tier / number of {holding})",
        lambda who, holding=terms.TIER: Amount(1, holding, who),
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
    add("steps", f"{gives} {{total:signed}} [attack] [each] [(instead [of +1] / (rather than / , not) +1)]", _worth)
    add("steps", f"{gives} {{total:n}} [each] (instead of / rather than) 1", _worth)
    add("steps", f"{whose} singularity {_GIVE} [you] {{total:signed}} (instead [of +5] / rather than +5)", _singularity)
    add("steps", f"{whose} {{holdings}} [each] (give~|grant~) double [bonus]", _doubled)
    add(
        "steps",
        "(double~ {who:owner} {holdings} [bonus~] / count~ [each of] {who:owner} {holdings} twice|double)",
        _doubled,
    )
    add("steps", "(do|does) not (add|count) [your|its] {holdings} [bonus~]", _ignored)
    add("steps", f"{whose} {{holdings}} bonus~ {NO_BONUS}", partial(_of_holdings, mechanics.VOID.name))
    add("steps", f"{whose} {{holdings}} cannot be used", partial(_of_holdings, mechanics.VOID.name))
    add("steps", "[is] (immune to / unaffected by) {holdings}", _immune)
    add("steps", "(cancel~|negate~|disable~) [all] [of] {who} 's {holdings} [bonus~]", _ignored)
    add("steps", f"{gives} [a] more {{more:signed}} [attack] [each]", _worth)
    add("steps", f"(no modifiers count|apply / modifiers {NO_BONUS})", constant(boost("no modifiers", who=UNOWNED)))
    add(
        "steps",
        "(power cards cannot / no power cards can|may) be played|used|declared",
        constant(boost(mechanics.NO_POWERS.name, who=UNOWNED)),
    )


def _has_either(holding: str, other: str, *, negated: bool = False) -> Test | None:
    """`negated` is the word "no"."""
    names = [name for name in (f"{holding} or {other}", f"{other} or {holding}") if name in terms.HOLDINGS]
    return measured((0, 0) if negated else (1, None), names[0]) if names else None


def _has_both(test: Test, other: Test) -> tuple[Condition, ...]:
    return Condition("is", YOU, (test,)), Condition("is", YOU, (other,))


def _per_set(n: int, holding: str, who: Who = THIS) -> Amount | None:
    name = f"sets of {n} {holding}s"
    return Amount(1, name, who) if name in terms.SETS else None


def _singularity(total: int, who: Who = YOU) -> tuple[Step, ...] | None:
    more = total - WORTH["Singularity"]
    return _of_holdings(mechanics.WORTH_MORE.name, ("Singularity",), who, more) if more else None


def _immune(holdings: tuple[str, ...]) -> tuple[Step, ...] | None:
    return _ignored(holdings, RIVAL)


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
