"""ZARM's first word on an ability: a bonus that holds at all times may speak of the attack that it is asked for in."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.clauses import Senseless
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

from . import traits

_ATTACKING, _DEFENDING = Test("state", ("attacking",)), Test("state", ("defending",))
ATTACKER, DEFENDER = Who(tests=(_ATTACKING,)), Who(tests=(_DEFENDING,))
_OF_THE_ATTACKER = {each.name for each in traits.OF_THE_ATTACKER}
_OF_THE_DEFENDER = {
    each.name for each in (*traits.OF_THE_DEFENDER, traits.CANNOT_EVADE, traits.EVADES_ON, traits.EVASION)
}
_OWN_TURNS = {"own start": ("turn start", "rise"), "own end": ("turn end", "rest")}


def prepare(ability: Ability, role: str) -> Ability:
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
    return all(step.who != IT and step.what in (theirs if step.who == party else ours) for step in ability.steps)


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
