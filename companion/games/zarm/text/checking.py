"""ZARM's last word on an ability: what it takes to use it, and what could not be played as it is written."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.engine.clauses import Senseless
from companion.engine.language import common
from companion.engine.language.building import in_state
from companion.engine.language.meaning import (
    BOOST,
    CHOSEN,
    EACH,
    TARGET,
    THIS,
    Ability,
    Amount,
    Condition,
    Limit,
    Step,
    Test,
    Who,
    within,
)
from companion.engine.language.sense import every_step

from . import doings, knacks, phrasing, traits
from .circumstances import DEALT, DISTANCE, HITS
from .phrasing import SPARES
from .preparing import DEFENDER, stat_of
from .vocabulary import MOST

EFFECT, OF_ATTACK, OF_MAP = "effect", "attack", "map"
"""The roles of a text."""
FOR_ATTACK, FOR_MOVE, FOR_TURN, FREE, SPECIAL = phrasing.FOR_ATTACK, "for move", "for turn", "free", "special"
"""The marks of an ability that is used: what it takes from its figure."""

_IN_A_CLASH = ("attack", "dice", "guard", "evade", "block", "miss", "hit", "after attack", "outblock", "survive")
_OF_ONE_ATTACK = {
    each.name for each in (*traits.OF_THE_ATTACKER, *traits.OF_AIMING, *traits.OF_THE_SPECIAL_ROLL, traits.REROLL)
}
_FACES = {
    **{each.name: range(1, 21) for each in (traits.EVADES_ON, traits.SURVIVES_ON, traits.GETS_AWAY_ON)},
    **{each.name: range(2, 7) for each in (traits.HITS_FROM, traits.BLOCKS_FROM)},
}
_REROLLS = (traits.REROLL_ATTACK.name, traits.REROLL_DEFENCE.name)
_FROM_THIS = {
    each.name
    for each in (
        doings.PUSH,
        doings.PULL,
        doings.PUSH_UP_TO,
        doings.PULL_UP_TO,
        doings.REEL,
        doings.STRIKE,
        doings.STEAL_XP,
        doings.AIM,
        doings.ASSAULT,
    )
}
_LINGERING = {each.name for each in (traits.POISONED, *knacks.LINGERING)}
_DEALS = (common.DAMAGE_DEALT.name, common.DOUBLE_DAMAGE.name)
_USUAL_DICE = {("water", "defense"), ("earth", "defense"), ("fire", "attack")}


def check(ability: Ability, role: str) -> Ability:
    ability = _with_its_line(_with_exceptions(ability))
    ability = replace(ability, steps=tuple(_checked(step, ability) for step in ability.steps))
    is_in_a_clash = ability.mode == "always" or (ability.triggers and ability.triggers[0].event in _IN_A_CLASH)
    if not is_in_a_clash and _needs_an_attack(ability):
        raise Senseless("Height advantage and distance count only in an attack.")
    is_on_a_hit = ability.triggers and all(each.event == "hit" for each in ability.triggers)
    if not is_on_a_hit and any(each.words in ((DEALT,), (HITS,)) for each in within(ability, Condition)):
        raise Senseless("That is known only once the attack has hit.")
    if ability.marks and ability.mode != "used":
        raise Senseless("Say either when it happens or what it takes to use it.")
    if sum(step.verb == BOOST and step.amount.stat == traits.SPECIAL.name for step in ability.steps) > 1:
        raise Senseless("Give each thing that grows with Special Attack a sentence of its own.")
    if any(
        each.event == "move" and each.actor and any(t.name != "kind" for t in each.actor.tests)
        for each in ability.triggers
    ):
        raise Senseless("It is not clear whether that is before its move or after.")
    if any(not who.other and any(test.words == ("same card",) for test in who.tests) for who in _whos(ability)):
        raise Senseless("Say “other”, or write it for “this”.")
    if role == OF_ATTACK:
        _check_for_an_attack(ability)
    if role == OF_MAP:
        _check_for_a_map(ability)
    return _with_its_price(ability) if ability.mode == "used" else ability


def _needs_an_attack(meaning: object) -> bool:
    return (
        any(
            test.name == "state" and test.words[0] in ("higher", "lower", "level", "far")
            for test in within(meaning, Test)
        )
        or any(each.words == (DISTANCE,) for each in within(meaning, Condition))
        or any(each.stat in (knacks.RISE.name, knacks.GAP.name) for each in within(meaning, Amount))
    )


def _with_its_line(ability: Ability) -> Ability:
    """What is done to each figure "in a straight line" is done along one line, which its owner picks."""
    first = ability.steps[0]
    lines = [test for test in first.who.tests if test.words == ("in line",)] if first.who else []
    if not (lines and first.who and first.who.pick == "all" and ability.mode == "used" and lines[0].anchor == THIS):
        return ability
    others = (test for test in first.who.tests if test not in lines)
    lined = replace(first, who=replace(first.who, tests=(*others, in_state("lined"))))
    length = [Test("relation", ("within",), most=lines[0].most, anchor=THIS)] if lines[0].most else []
    assert lined.who is not None
    lined = replace(lined, who=replace(lined.who, tests=(*lined.who.tests, *length)))
    return replace(ability, steps=(Step(doings.AIM.name, THIS), lined, *ability.steps[1:]))


def _check_knacks(step: Step, ability: Ability) -> None:
    if stat_of(step) != step.what:
        if stat_of(step) not in ("attack", "defense", "movement", "range") or step.amount.number < 1:
            raise Senseless("Only Attack, Defense, Movement and Range can be changed in that way.")
        if stat_of(step) == "movement" and any(each.name == "versus" for each in step.conditions):
            raise Senseless("That does not depend on an opponent.")
    is_plain = ability.mode == "always" and step.who == THIS and not (step.conditions or ability.conditions)
    if step.what.startswith(knacks.COUNTS_AS.name) and not is_plain:
        raise Senseless("A card can only count as another element itself, and at all times.")
    if step.what in _LINGERING and step.conditions:
        raise Senseless("It is not clear when that is looked at.")
    if step.verb == BOOST and step.until not in ("", "attack") and _needs_an_attack(step.conditions):
        raise Senseless("Height advantage and distance count only in an attack.")
    is_of_a_kind = step.what == traits.MORE_ATTACKS.name and any(each.name == "versus" for each in step.conditions)
    if is_of_a_kind and not any(each.what == common.CANNOT_ATTACK.name for each in ability.steps):
        raise Senseless("It is not clear which of the attacks that is about.")
    if step.until and any(
        each.name == "versus" and {CHOSEN, EACH} & set(within(each, Who)) for each in step.conditions
    ):
        raise Senseless("A bonus against one chosen figure cannot be kept.")
    events = {each.event for each in ability.triggers}
    has_a_victim = events and events <= {"hit", "defeat"} and all(each.actor == THIS for each in ability.triggers)
    if step.verb == doings.ADVANCE.name and not (step.who == THIS and has_a_victim):
        raise Senseless("It is not clear which space is meant.")
    if step.verb in (doings.REVIVE.name, doings.REVIVE_AT.name) and not (step.who and step.who.side == "own"):
        raise Senseless("Say whose figure comes back, as in “one of your destroyed figures”.")
    if step.who and step.who.sort == doings.FALLEN and any(test.words == ("life",) for test in step.who.tests):
        raise Senseless("A dead figure has no Life.")
    if step.verb == doings.GAIN_XP.name and step.amount.stat == knacks.KILLS.name:
        raise Senseless("Say when, as in “When this kills an enemy, …”.")
    if step.verb == doings.ASSAULT.name and not (
        step.who and (step.who.side == "foe" or step.who.pick not in ("all", "some", "this"))
    ):
        raise Senseless("Only an enemy can be attacked.")
    if step.verb == doings.ASSAULT.name and events & {"attack", "dice", "guard"}:
        raise Senseless("It is not clear whether that is this attack or another.")
    if step.verb == doings.INCITE.name and step.who == THIS and events - {"activate", "turn start", "turn end"}:
        raise Senseless("Say whom it attacks, as in “against the attacker”.")


def _sparing_this(who: Who, step: Step) -> Who:
    """M36: harm to the figures around a target is not for the attacker, who in melee is one of them."""
    is_around = any(test.anchor == TARGET for test in who.tests) and who.pick == "all" and who.sort == "piece"
    return replace(who, other=True) if is_around and not who.side and step.verb in ("damage", "lose_life") else who


def _whos(ability: Ability) -> Iterator[Who]:
    for step in every_step((*ability.costs, *ability.steps)):
        yield from filter(None, (step.who, step.whom, step.amount.of, *(each.who for each in step.conditions)))
    yield from filter(None, (each.who for each in ability.conditions))
    yield from filter(None, (who for each in ability.triggers for who in (each.actor, each.target)))


def _tests(ability: Ability) -> Iterator[Test]:
    conditions = (*ability.conditions, *(each for step in every_step(ability.steps) for each in step.conditions))
    yield from (test for each in conditions for test in each.tests)
    yield from (test for who in _whos(ability) for test in who.tests)


def is_about_its_figure(ability: Ability) -> bool:
    """Otherwise it is the card's, and happens once however many figures the card has."""
    whos = (*_whos(ability), *(test.anchor for test in _tests(ability)))
    return THIS in whos or any(step.verb in _FROM_THIS for step in every_step(ability.steps))


def _with_exceptions(ability: Ability) -> Ability:
    steps, conditions = ability.steps, []
    for condition in ability.conditions:
        if condition.words != (SPARES,):
            conditions.append(condition)
            continue
        who = condition.who
        if who is None or len(who.tests) != 1 or who != Who(tests=who.tests) or len(steps) != 1 or steps[0].who == THIS:
            raise Senseless("It is not clear who is spared, and from what.")
        spared = Condition("is", EACH, who.tests, negated=True)
        steps = (replace(steps[0], conditions=(*steps[0].conditions, spared)),)
    return replace(ability, steps=steps, conditions=tuple(conditions))


def _checked(step: Step, ability: Ability) -> Step:
    if step.options:
        return replace(step, options=tuple(tuple(_checked(each, ability) for each in way) for way in step.options))
    _check_knacks(step, ability)
    # In "enemies get −1 Attack against it", "it" is this, since no figure fights itself.
    conditions = tuple(
        replace(each, who=THIS) if (each.name, each.who) == ("versus", EACH) else each for each in step.conditions
    )
    amount, events = step.amount.number, {each.event for each in ability.triggers}
    if step.what in _FACES and not (amount in _FACES[step.what] and step.amount.is_fixed):
        raise Senseless("The die has no such faces.")
    if abs(amount) > MOST and step.what not in _REROLLS:
        raise Senseless(f"An amount is at most {MOST}.")
    if step.who == THIS and any(each.name == "versus" and each.who == THIS for each in conditions):
        raise Senseless("It is not clear whose attacks are meant.")
    own = (test for each in conditions if each.who in (EACH, THIS) for test in each.tests)
    if step.who == THIS and any(test.anchor == THIS for test in own):
        raise Senseless("It is not clear who must stand there.")
    if (
        step.verb != BOOST
        and step.who
        and step.who.pick == "all"
        and any(t.words == ("in line",) for t in step.who.tests)
    ):
        raise Senseless("It is not clear which line is meant.")
    if step.what == traits.SURE_EVASION.name and not ability.limit:
        raise Senseless("Say how often, as in “Once per game”.")
    if step.verb == common.REDIRECT.name and not (events and events <= {"attack", "dice", "guard"}):
        raise Senseless("Damage can be redirected only as the attack is made, as in “When a friend is attacked, …”.")
    if ability.mode == "always" and _restates_the_terrain(step):
        raise Senseless("The rules give that die already, and it is not clear whether this is a second.")
    if step.what in _DEALS and not any(each.name == "versus" and each.words for each in conditions):
        conditions += (Condition("versus", words=("attack",)),)
    return replace(step, who=step.who and _sparing_this(_another(step.who, ability), step), conditions=conditions)


def _another(who: Who, ability: Ability) -> Who:
    """An "other enemy" is one other than the target, since no enemy is this figure."""
    if not (who.other and who.side == "foe") or any(test.anchor in (TARGET, CHOSEN) for test in who.tests):
        return who
    if not ability.triggers or any(
        each.actor != THIS or each.event not in (*_IN_A_CLASH, "defeat") for each in ability.triggers
    ):
        raise Senseless("It is not clear which enemy is left out.")
    return replace(who, other=False, tests=(*who.tests, in_state("defending", negated=True)))


def _restates_the_terrain(step: Step) -> bool:
    """As "Water creatures gain +1 defense die in water" does (M28, M29)."""
    if step.who is None or step.who.side or step.amount.number != 1:
        return False
    tests = (*step.who.tests, *(test for each in step.conditions for test in each.tests))
    kinds, grounds = ({test.words[0] for test in tests if test.name == name} for name in ("kind", "ground"))
    return any((element, step.what) in _USUAL_DICE for element in kinds & grounds)


def _check_for_an_attack(ability: Ability) -> None:
    if ability.mode == "always":
        is_part = all(
            step.who == DEFENDER or (step.who == THIS and stat_of(step) in _OF_ONE_ATTACK) for step in ability.steps
        )
    else:
        is_part = all(
            each.actor == THIS and each.event in (*_IN_A_CLASH, "damage", "defeat") for each in ability.triggers
        )
    unsaid = (each for step in ability.steps if step.who == THIS for each in step.conditions if each.who == EACH)
    if any(test.name == "ground" or test.words == ("wounded",) for each in unsaid for test in each.tests):
        raise Senseless("In an attack, “it” could be either figure. Write “this” or “the target”.")
    if not is_part:
        raise Senseless("That is no part of one attack. Write it under Effect.")


def _check_for_a_map(ability: Ability) -> None:
    steps = list(every_step(ability.steps))
    if any(who.side and who.sort != "player" for who in _whos(ability)) or any(s.verb in _FROM_THIS for s in steps):
        raise Senseless("A map is on nobody's side and on no space, so say which figures are meant.")


def _with_its_price(ability: Ability) -> Ability:
    """M36. Whatever is free is limited, or a turn would never end."""
    marks = set(ability.marks)
    if not marks - {SPECIAL}:
        is_free = not marks and ((ability.limit and ability.limit.per == "turn") or _leads_to_an_attack(ability))
        marks.add(FREE if is_free else FOR_ATTACK)
    limit = ability.limit or (Limit(1, "turn") if FREE in marks else None)
    return replace(ability, marks=tuple(sorted(marks, reverse=True)), limit=limit)


def _leads_to_an_attack(ability: Ability) -> bool:
    """A bonus for this turn would be of no use to a figure that gave up its attack for it."""
    return any(
        step.who == THIS and (step.verb == doings.ATTACK_AGAIN.name or (step.verb == BOOST and step.until == "turn"))
        for step in every_step(ability.steps)
    )
