"""ZARM's first word on an ability: a bonus that holds at all times may speak of the attack that it is asked for in."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.clauses import Senseless
from companion.engine.language.building import in_state
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    IT,
    SUBJECT,
    TARGET,
    THIS,
    YOU,
    Ability,
    Condition,
    Step,
    Test,
    Trigger,
    Who,
    within,
)

from . import doings, knacks, traits
from .circumstances import DEALT, HITS
from .constructions import GENERIC

_ATTACKING, _DEFENDING = in_state("attacking"), in_state("defending")
ATTACKER, DEFENDER = Who(tests=(_ATTACKING,)), Who(tests=(_DEFENDING,))
_OF_THE_ATTACKER = {each.name for each in traits.OF_THE_ATTACKER}
_OF_THE_DEFENDER = {
    each.name for each in (*traits.OF_THE_DEFENDER, traits.CANNOT_EVADE, traits.EVADES_ON, traits.EVASION)
}
_OF_MOVING = (
    *(each.name for each in (traits.MOVEMENT, traits.STRIDES, traits.PASSES_ENEMIES, traits.SLIPS, traits.CAN_FLY)),
    *(knacks.SIDLES.name, f"{knacks.DOUBLED.name} {traits.MOVEMENT.name}"),
)
_OWN_TURNS = {"own start": ("turn start", "rise"), "own end": ("turn end", "rest")}


def prepare(ability: Ability, role: str) -> Ability:
    if GENERIC in ability.marks:
        if ability.triggers or ability.costs or ability.limit or ability.marks != (GENERIC,):
            raise Senseless("Say how long it lasts, as in “this turn” or “for good”.")
        ability = replace(ability, marks=())
    ability = _at_a_price(ability)
    ability = _for_the_turn(_on_a_hit(ability) if role == "effect" else ability)
    if ability.triggers and ability.triggers[0].event in _OWN_TURNS:
        return _whose_turn(ability)
    is_bare = not (ability.triggers or ability.costs or ability.marks or ability.limit)
    if not (is_bare and all(step.verb == BOOST and not step.until for step in ability.steps)):
        return ability
    ability = _for_each_of_its_kind(ability)
    named = {TARGET, ACTOR} & set(within(ability, Who))
    if named == {TARGET} and _suits(ability, TARGET, _OF_THE_DEFENDER, _OF_THE_ATTACKER):
        return _in_a_fight(ability, TARGET, DEFENDER, _ATTACKING)
    if named == {ACTOR} and _suits(ability, ACTOR, _OF_THE_ATTACKER, _OF_THE_DEFENDER):
        return _in_a_fight(ability, ACTOR, ATTACKER, _DEFENDING)
    return ability


def _at_a_price(ability: Ability) -> Ability:
    """A bonus with a limit and no moment is taken when it is wanted, and one for not attacking costs the attack."""
    if ability.triggers or ability.marks or len(ability.steps) != 1:
        return ability
    step = ability.steps[0]
    if step.verb == doings.MOVE_AGAIN.name and ability.limit:
        return replace(ability, triggers=(Trigger("move", THIS),), optional=True)
    if step.verb != BOOST or step.until or step.who not in (THIS, SUBJECT, IT, YOU):
        return ability
    conditions = (*ability.conditions, *step.conditions)
    if step.what in _OF_MOVING and any(test.words == (traits.ATTACKS.name,) for test in within(conditions, Test)):
        if step.what not in _OF_MOVING[:2] or conditions[1:] or conditions[0].tests[0].most != 0:
            raise Senseless("A figure moves before it attacks, so that is not known yet.")
        return Ability((Step(doings.MOVE.name, THIS, step.amount),), marks=("for attack",), limit=ability.limit)
    if not (ability.limit and ability.limit.per == "game") and not ability.costs:
        return ability
    if step.what == traits.MORE_ATTACKS.name and step.amount.number == 1:
        again = Step(doings.ATTACK_AGAIN.name, THIS, conditions=step.conditions)
        return replace(ability, steps=(again,), triggers=(Trigger("after attack", THIS),), optional=True)
    return replace(ability, steps=(replace(step, until="turn"),)) if step.what in _OF_MOVING else ability


def _on_a_hit(ability: Ability) -> Ability:
    """What is done to "the target", or beside it, with no moment, is done on a hit."""
    if (
        ability.triggers
        or ability.costs
        or ability.limit
        or ability.marks not in ((), ("special",))
        or not ability.steps
    ):
        return ability
    first = ability.steps[0]
    if any(each.words in ((DEALT,), (HITS,)) for each in ability.conditions) and (first.verb != BOOST or first.until):
        return replace(ability, triggers=(Trigger("hit", THIS),))
    if (first.verb == BOOST and first.until in ("", "given", "attack")) or TARGET not in within(first.who, Who):
        return ability
    return replace(ability, triggers=(Trigger("hit", THIS, tags=ability.marks),), marks=())


def _for_the_turn(ability: Ability) -> Ability:
    """A bonus for starting a turn somewhere, or for being activated, would otherwise pile up for good."""
    events = {each.event for each in ability.triggers}

    def is_brief(step: Step) -> bool:
        is_for_turn = step.what == traits.TIRELESS.name or events <= {"rise", "activate"}
        return step.verb == BOOST and step.until in ("", "given") and is_for_turn

    steps = tuple(replace(step, until="turn") if events and is_brief(step) else step for step in ability.steps)
    return replace(ability, steps=steps)


def _whose_turn(ability: Ability) -> Ability:
    """In "enemies take 1 damage at the start of their turn", it is the turn of each enemy's owner."""
    of_the_player, of_a_figure = _OWN_TURNS[ability.triggers[0].event]
    who = ability.steps[0].who if ability.steps else THIS
    if who in (THIS, SUBJECT, IT):
        return replace(ability, triggers=(Trigger(of_the_player, YOU),))
    if who is None or who.pick != "all" or ability.steps[1:] or ability.conditions:
        raise Senseless("It is not clear whose turn is meant.")
    return replace(ability, triggers=(Trigger(of_a_figure, who),), steps=(replace(ability.steps[0], who=ACTOR),))


def _suits(ability: Ability, party: Who, theirs: set[str], ours: set[str]) -> bool:
    """Otherwise it is meant to outlast the attack, as in "the target gets −1 Attack", or "it" could be either."""
    return all(step.who != IT and stat_of(step) in (theirs if step.who == party else ours) for step in ability.steps)


def stat_of(step: Step) -> str:
    """The stat that a step doubles or the like, or else what it gives."""
    first, _, rest = step.what.partition(" ")
    return rest if any(first == each.name for each in knacks.SCALES) else step.what


def _in_a_fight(ability: Ability, party: Who, stand_in: Who, own_part: Test) -> Ability:
    swapped: Ability = _swapped(ability, party, stand_in)
    return replace(swapped, conditions=(Condition("is", THIS, (own_part,)), *swapped.conditions))


def _swapped(meaning: Any, old: Who, new: Who) -> Any:
    if meaning == old:
        return new
    if isinstance(meaning, Struct):
        return replace(
            meaning, **{name: _swapped(getattr(meaning, name), old, new) for name in meaning.__struct_fields__}
        )
    return tuple(_swapped(part, old, new) for part in meaning) if isinstance(meaning, tuple) else meaning


def _for_each_of_its_kind(ability: Ability) -> Ability:
    """In "while it is in water, a Reed Frog has +1 Defense" nothing is chosen, and "it" is each frog."""
    match ability.steps:
        case (Step(who=Who(pick="some", side="", count=1, tests=tests) as who) as step,) if tests:
            if all(test.name == "kind" for test in tests) and all(each.who == IT for each in ability.conditions):
                each = replace(step, who=replace(who, pick="all"), conditions=ability.conditions + step.conditions)
                return replace(ability, steps=(each,), conditions=())
    return ability
