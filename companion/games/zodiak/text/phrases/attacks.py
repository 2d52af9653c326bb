"""What an attack's cell says of the attack itself: its price, and whom else it hits."""

from functools import partial

from msgspec.structs import replace

from companion.engine.language.matcher import Matcher
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    IT,
    SUBJECT,
    TARGET,
    THIS,
    YOU,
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
from companion.engine.language.sentences import merged
from companion.engine.language.steps import Part, in_sequence

from .. import marks
from ..playable import OTHERWISE, STRIKE
from .parts import Steps, boost

_THIS_ATTACK = "(this attack / its attack)"
_FAILS = f"{_THIS_ATTACK} (does nothing / fails|misses / has no effect)"


def add_attacks(matcher: Matcher) -> None:
    add = matcher.add
    add("sentence", ("{price} to (use|make) this attack", "to (use|make) this attack , {price}"), _priced)
    add("sentence", f"{{price}} [,] or [else] {_FAILS}", _priced)
    add("sentence", "[this attack] costs {price} [to use]", _priced)
    usable = "[this [attack|ability|effect|card]] (can|may) (only be / be) used|activated [only]"
    add("sentence", f"{usable} {{limit}}", lambda limit: Ability(limit=limit))
    add("sentence", f"{usable} {{condition}}", lambda condition: Ability(conditions=condition))
    add("sentence", "[you can|may] [only] use this attack [only] {limit}", _limited)
    add("steps", "(can|may) only (attack|target|hit) {filter}", partial(_only_against, "cannot attack"))
    add("steps", "only (attack|target|hit) {filter}", partial(_only_against, "cannot attack"))
    add("steps", "cannot (attack|target|hit) {filter}", _never_against)
    add("steps", "only be (attacked|targeted) by {filter}", partial(_only_against, "cannot be attacked"))
    add("steps", "only (attack|hit|strike) diagonally", partial(_only_in, "cannot attack", "diagonal"))
    add(
        "steps",
        "only (attack|hit|strike) (orthogonally / in [a] straight line~)",
        partial(_only_in, "cannot attack", "straight"),
    )
    add("steps", "only be attacked (in melee / by melee attack~)", partial(_only_in, "cannot be attacked", "melee"))
    add("steps", "also (hit~|strike~|damages) {who} [for (full / =- half) damage]", _also_hits)
    add("steps", "deal~|do|does (half =- / full) damage to {who}", _spreads)
    add("steps", "(does nothing / has no effect / deal~|do|does no damage) (against|to|on) {filter}", _harmless_to)
    add("steps", "{tags} attacks (deal|do) no damage to {who}", _immune_to)
    add("steps", "hit~|attack~ itself instead", lambda: (Step("redirect", ACTOR),))
    add("sentence", "[all] attacks {parts}", _of_every_unit)
    add("sentence", "{whose:owner} attacks heal (it|this) (for|by) {n} [{life}]", _heals_on_a_hit)
    add("group_source", "{filter}", _of_a_kind)
    add("who", "user", constant(THIS))
    add("source", "adjacent targets", constant(Condition("versus", words=("melee",))))
    add(
        "rider",
        "(when|while|if) attacking diagonally",
        constant(("versus", (Condition("versus", words=("diagonal",)),))),
    )
    add("rider", "from (range|afar / a distance)", constant(("versus", (Condition("versus", words=("ranged",)),))))
    add(
        "sentence",
        "(first attack [that] {who} makes / {who:owner} first attack) (each|per|a|of) [each] {per:period} {parts}",
        _first_attack,
    )
    add("steps", "deal~|do|does (its / that attack 's / attack 's) damage to {who}", _also_hits)
    add("steps", "drain~ {n} {life} from {who}", _drains)
    add(
        "steps",
        "(counterattack~|counter-attack~|retaliate~ / (strike~|hit~) back) (for|with) {n} [damage]",
        _strikes_back,
    )
    add("steps", "(flip|toss) {n} coins", lambda n: (Step(marks.FLIPS, YOU, Amount(n)),))
    add("counted", "heads", constant(Amount(stat=marks.HEADS)))
    add(
        "quantity",
        "(its / attack 's / that attack 's) attack damage / damage of (that attack / attack)",
        constant(Amount(stat=STRIKE, of=ACTOR)),
    )
    add(
        "sentence",
        f"(if|when) tails , {_FAILS}",
        constant(Ability((Step("cancel_attack", YOU),), conditions=(Condition("rolled", least=1, most=3),))),
    )
    add("sentence", "{body} after (this / that / its) attack", _afterwards)
    add("sentence", "{body} after attack", _afterwards)
    add("clause", "{who} is left with {having}", lambda who, having: Condition("is", who, (having,)))
    add(
        "clause",
        "(it|target) (cannot (move / be pushed|moved) [back] / is blocked) ",
        constant(Condition("fact", words=("blocked",))),
    )
    add(
        "clause",
        "(it|target) (hits / collides with) (another unit / a unit) or [a] edge",
        constant(Condition("fact", words=("blocked",))),
    )
    add("steps", "has [a] range [of] {n}", partial(boost, "exact range"))
    add("sentence", "{whose:owner} attacks [also] {sequence}", _with_each_hit)


def _priced(price: Ability) -> Ability | None:
    """Declining to pay calls the attack off."""
    if len(price.costs) != 1 or price.costs[0].verb not in ("discard", "pay", "lose_life", "give_up"):
        return None
    cost = price.costs[0]
    cost = replace(cost, verb="pay", who=THIS) if cost.verb in ("pay", "lose_life") and cost.who == SUBJECT else cost
    steps = replace(cost, optional=True), Step("cancel_attack", YOU, conditions=(OTHERWISE,))
    return Ability(steps, (Trigger("attack", THIS),))


def _limited(limit: Limit) -> Ability:
    return Ability(limit=limit)


def _only_against(ban: str, filter: Who) -> Steps | None:
    return _banned(ban, Condition("versus", filter, negated=True)) if filter.pick == "all" else None


def _never_against(filter: Who) -> Steps | None:
    return _banned("cannot attack", Condition("versus", filter)) if filter.pick in ("all", "this") else None


def _only_in(ban: str, tag: str) -> Steps:
    return _banned(ban, Condition("versus", words=(tag,), negated=True))


def _banned(ban: str, versus: Condition) -> Steps:
    # Whether it may attack at all is asked with no fight, in which "except against" would hold.
    in_a_fight = (Condition("versus", words=("attack",)),) if versus.negated else ()
    return (Step(BOOST, SUBJECT, what=ban, conditions=(*in_a_fight, versus)),)


def _also_hits(who: Who, negated: bool = False) -> Steps:
    """`negated` is "half". The attack's own target has been hit already."""
    is_near_this = who.side == "foe" and all(test.anchor != TARGET for test in who.tests)
    aim = replace(who, other=True) if is_near_this and who.pick in ("all", "some") else who
    return (Step("damage", aim, Amount(stat=STRIKE, of=ACTOR, halved=negated)),)


def _spreads(who: Who, negated: bool = False) -> Steps | None:
    """Without a place, "deals half damage to Heroes" is about its own target."""
    return _also_hits(who, negated) if any(test.anchor for test in who.tests) or who == ACTOR else None


def _of_a_kind(filter: Who) -> Condition | None:
    return (
        Condition("versus", filter) if filter.pick == "all" and not any(test.anchor for test in filter.tests) else None
    )


def _harmless_to(filter: Who) -> Steps | None:
    step = Step(BOOST, SUBJECT, what="no damage dealt", conditions=(Condition("versus", filter),))
    return (step,) if filter.pick == "all" else None


def _immune_to(tags: tuple[str, ...], who: Who) -> Steps:
    return (Step(BOOST, who, what="immune", conditions=(Condition("versus", words=tags),)),)


def _of_every_unit(parts: tuple[Part, ...]) -> Ability | None:
    is_dealt = all(step.what in ("damage dealt", "double damage") for step in parts[0].steps)
    return (
        in_sequence((parts[0]._replace(subject=Who()),)) if is_dealt and not (parts[1:] or parts[0].subject) else None
    )


def _heals_on_a_hit(whose: Who, n: int, **_: str) -> Ability | None:
    return Ability((Step("heal", THIS, Amount(n)),), (Trigger("hit", THIS),)) if whose in (THIS, IT) else None


def _first_attack(who: Who, per: str, parts: tuple[Part, ...]) -> Ability | None:
    body = in_sequence(parts) if who in (THIS, IT) and not parts[0].subject else None
    return merged(Ability(triggers=(Trigger("attack", THIS),), limit=Limit(1, per, is_first=True)), body)


def _drains(n: int, life: str, who: Who) -> Steps | None:
    is_one = who.pick != "all" or Test("kind", ("hero",)) in who.tests
    return (Step("lose_life", who, Amount(n)), Step("heal", THIS, Amount(n))) if is_one and who.count == 1 else None


def _strikes_back(n: int) -> Steps:
    return (Step("damage", ACTOR, Amount(n)),)


def _afterwards(body: Ability) -> Ability | None:
    return merged(Ability(triggers=(Trigger("after attack", THIS),)), body)


def _with_each_hit(whose: Who, sequence: Ability) -> Ability | None:
    """As in "its attacks also push the target 1 space"."""
    first = sequence.steps[0]
    if (
        not (first.who == TARGET or first.amount.stat == STRIKE)
        or whose.pick not in ("this", "it", "all")
        or whose == YOU
    ):
        return None
    return merged(Ability(triggers=(Trigger("hit", THIS if whose == IT else whose),)), sequence)
