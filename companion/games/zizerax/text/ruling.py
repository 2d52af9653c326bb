"""Zizerax's last word on an ability: what the book leaves understood (Z16), and what its table has no room for."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.engine.clauses import Senseless
from companion.engine.language.building import in_state
from companion.engine.language.meaning import (
    ACTOR,
    BOOST,
    CHOSEN,
    EACH,
    PIECE,
    TARGET,
    THIS,
    YOU,
    Ability,
    Amount,
    Condition,
    Step,
    Test,
    Who,
    within,
)
from companion.engine.language.sense import every_step

from .terms import (
    ANYWHERE,
    FALLEN,
    FRONT_LINE,
    IN_THE_REAR,
    ITS_TARGET,
    ON_TOP,
    RANGED_MARK,
    SHUFFLED,
    UNDER,
    WHOLE_COLUMN,
    WHOLE_ROW,
)
from .wording.ailments import with_ailments
from .wording.dice import DICE_TRAITS

_ROWS = (FRONT_LINE, IN_THE_REAR, ANYWHERE)
_WITHDRAWALS = {"withdraw": UNDER, "withdraw_to_top": ON_TOP, "shuffle_in": SHUFFLED}
_HARMS = ("damage", "lose_life", "exhaust", "defeat", "push", "pull", "strike")
_OF_AN_ATTACK = ("attack", "damage dealt", "double damage", "pierce", "pierce some")
_FIGHTS = ("attack", "hit", "after attack")
_SPENT_ON_DICE = {trait.name for trait in DICE_TRAITS if trait.is_spent}
_WHICH_ARMY = "Places in one army are not next to those in another. Write “adjacent to the target”."


def ruled(ability: Ability, role: str) -> Ability:
    """Raises `Senseless`."""
    ability = _against_its_target(_as_reach(_as_speed(with_ailments(ability))))
    ability = _as_spent_on_use(ability)
    ability = replace(ability, steps=_with_whole_lines(ability.steps))
    if any(test.words[0] in (WHOLE_ROW, WHOLE_COLUMN) for test in within(ability, Test)):
        raise Senseless("A row or a column can be picked only for one thing to be done to it.")
    if all(step.verb == "select" for step in ability.steps):
        raise Senseless("It does not say what happens.")
    for check in (_check_references, _check_neighbours, _check_lasting_health):
        check(ability)
    costs = tuple(_cost(ability, cost) for cost in ability.costs)
    return replace(ability, costs=costs, steps=_steps(ability, ability.steps))


def names_a_place(who: Who) -> bool:
    """Such a text says itself how far it reaches."""
    return any(test.name == "relation" or (test.name == "state" and test.words[0] in _ROWS) for test in who.tests)


def _as_speed(ability: Ability) -> Ability:
    """Z6: "may move two spaces" changes the move action, and is no ability beside it."""
    step = ability.steps[0]
    if step.verb != "move" or ability != Ability((step,)) or step.who is None or step.who.pick != "this":
        return ability
    return Ability((replace(step, verb=BOOST, what="speed"),), mode="always")


def _as_reach(ability: Ability) -> Ability:
    """Z8: a plain attack is no ability, so "may attack a foe in the rear" is about the attack action."""
    step = ability.steps[0]
    if step.verb != "strike" or step.what or ability != Ability((step,)) or not step.who or step.who.pick != "some":
        return ability
    if step.who.count > 1:
        return ability
    if step.who.tests in ((in_state(IN_THE_REAR),), (in_state(ANYWHERE),)) and not step.conditions:
        return Ability((Step(BOOST, THIS, what="reach"),), mode="always")
    raise Senseless("Say how it differs from a plain attack.")


def _as_spent_on_use(ability: Ability) -> Ability:
    """A reroll that is allowed once is used up when it is taken, and not by the first attack that could have had it."""
    step, trigger = ability.steps[0], next(iter(ability.triggers), None)
    if not (ability.limit and trigger and trigger.event == "attack" and step.what in _SPENT_ON_DICE):
        return ability
    named, other = (trigger.target, trigger.actor) if trigger.about_target else (trigger.actor, trigger.target)
    is_its_own = step.who == (THIS if named == THIS else TARGET if trigger.about_target else ACTOR)
    if not is_its_own or other or trigger.tags or ability.steps[1:] or ability.triggers[1:] or ability.costs:
        return ability
    side = Condition("is", EACH, (Test("state", ("defending" if trigger.about_target else "attacking",)),))
    standing = replace(step, who=named, until="", conditions=(side, *step.conditions))
    # Attacks are remembered only for a turn or a round.
    limit = replace(ability.limit, is_first=False) if ability.limit.per == "game" else ability.limit
    return replace(ability, steps=(standing,), triggers=(), limit=limit, mode="always")


def _against_its_target(ability: Ability) -> Ability:
    """With a trigger, the language has a target of its own."""

    def settled(condition: Condition) -> Condition:
        if ITS_TARGET not in condition.words:
            return condition
        if ability.mode != "always" or any(step.what not in _OF_AN_ATTACK for step in ability.steps):
            raise Senseless("There is no target at that moment.")
        return replace(condition, words=("attack",))

    for step in every_step(ability.steps):
        for condition in step.conditions:
            settled(condition)
    steps = tuple(replace(step, conditions=tuple(map(settled, step.conditions))) for step in ability.steps)
    return replace(ability, steps=steps, conditions=tuple(map(settled, ability.conditions)))


def _cost(ability: Ability, cost: Step) -> Step:
    """Z4: the action exhausts its fighter anyway, so another has to pay."""
    if cost.verb == "exhaust" and ability.mode == "used" and cost.who and cost.who.pick == "some":
        return replace(cost, who=replace(cost.who, other=True))
    return cost


def _steps(ability: Ability, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    return tuple(
        replace(step, options=tuple(_steps(ability, way) for way in step.options))
        if step.options
        else _step(ability, step)
        for step in steps
    )


def _step(ability: Ability, step: Step) -> Step:
    who = step.who
    assert who is not None
    if step.verb in ("revive", "revive_weak"):
        step = _revival(ability, step, who)
    elif step.verb == "substitute":
        step = _substitution(ability, step, who)
    elif step.verb in _WITHDRAWALS:
        step = _withdrawal(ability, step, who)
    elif step.verb in ("swap", "swap_two"):
        step = _swap(step, who)
    elif step.verb == "strike":
        step = _strike(step, who)
    _check_moment(ability, step)
    if step.verb == "pull" or ability.mode == "always" or RANGED_MARK in ability.marks:
        return step
    if step.verb == "strike" and who.pick == "some":
        # It reaches what its fighter's own attack does, which only the table knows.
        return step
    return replace(step, who=_in_front_line(step.who), whom=_in_front_line(step.whom))


def _in_front_line(who: Who | None) -> Who | None:
    """Z16: it is written into the ability, so that the reading says it."""
    if who is None or who.side != "foe" or who.sort != PIECE or names_a_place(who):
        return who
    return replace(who, tests=(in_state(FRONT_LINE), *who.tests))


def _is_defeated(ability: Ability, who: Who | None) -> bool:
    """Whether it is the fighter whose defeat set the ability off."""
    return bool(ability.triggers) and all(
        trigger.event == "defeat" and (who == TARGET or who == trigger.target == THIS) for trigger in ability.triggers
    )


def _withdrawal(ability: Ability, step: Step, who: Who) -> Step:
    if step.verb == "shuffle_in" and ability.limit and (who == THIS or _is_defeated(ability, who)):
        raise Senseless("A shuffled card cannot be told from its copies, so its limit could not be kept.")
    if _is_defeated(ability, who):
        fallen = ability.triggers[0].target
        if fallen is None or (fallen != THIS and fallen.side != "own"):
            raise Senseless("A card goes only to the Reserves of its own army.")
        return replace(step, verb="recall", who=YOU, what=_WITHDRAWALS[step.verb])
    if who.sort == FALLEN and who.side == "foe":
        raise Senseless("A card goes only to the Reserves of its own army.")
    return replace(step, who=replace(who, side="own")) if who.pick in ("some", "all") and not who.side else step


def _revival(ability: Ability, step: Step, who: Who) -> Step:
    if _is_defeated(ability, who):
        _withdrawal(ability, replace(step, verb="withdraw"), who)
        health = str(step.amount.number) if step.verb == "revive_weak" else "full"
        return replace(step, verb="rise", who=YOU, what=health, amount=Amount())
    if who.sort != FALLEN or who.side == "foe":
        raise Senseless("Only one of your own defeated fighters can come back.")
    return replace(step, who=replace(who, side="own"))


def _substitution(ability: Ability, step: Step, who: Who) -> Step:
    """Z7: the newcomer is turned up in its owner's turn, when the action is over."""
    is_own_moment = all(each.event in _FIGHTS[1:] and each.actor == THIS for each in ability.triggers)
    if not is_own_moment or step != ability.steps[-1] or who.side == "foe" or who.count > 1:
        raise Senseless("A substitution is of one of your fighters, at the end of one of your actions.")
    if who != THIS and who.pick != "some":
        raise Senseless("Say which fighter is substituted.")
    return step if who == THIS else replace(step, who=replace(who, side="own"))


def _with_whole_lines(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """A row or a column is picked by picking a fighter in it."""
    *earlier, last = steps
    who = last.who
    lines = [test for test in who.tests if test.words[0] in (WHOLE_ROW, WHOLE_COLUMN)] if who else []
    if who is None or not lines or who.tests != tuple(lines) or who.pick != "all" or last.conditions:
        return steps
    relation = lines[0].words[0].removeprefix("whole ")
    others = replace(who, tests=(Test("relation", (relation,), anchor=CHOSEN),))
    return *earlier, replace(last, who=replace(who, pick="some", tests=())), replace(last, who=others)


def _swap(step: Step, who: Who) -> Step:
    """Z6: fighters change places within one army."""
    whom = step.whom
    if whom is None:
        if who.pick == "some" and not who.side:
            raise Senseless("Say of which army the two are.")
        return step
    if who != THIS and who.side != "own":
        if whom.pick == "all" and any(test.anchor not in (None, THIS) for test in whom.tests):
            return step
        raise Senseless("Write “swap two enemy fighters”.")
    if whom.side == "foe" or (whom.pick == "actor"):
        raise Senseless("A fighter can swap only within its own army.")
    return replace(step, whom=replace(whom, side="own")) if whom.pick in ("some", "all") else step


def _strike(step: Step, who: Who) -> Step:
    if who == THIS or who.side == "own":
        raise Senseless("A special attack is on a foe.")
    return replace(step, who=replace(who, side="foe")) if who.pick in ("some", "all") else step


def _is_an_opponent(ability: Ability, who: Who | None) -> bool:
    for trigger in ability.triggers if who in (ACTOR, TARGET) else ():
        named, other = (trigger.actor, trigger.target) if who == ACTOR else (trigger.target, trigger.actor)
        if (named and named.side == "foe") or (other and (other == THIS or other.side == "own")):
            return True
    return who is not None and who.side == "foe"


def _check_moment(ability: Ability, step: Step) -> None:
    events = {trigger.event for trigger in ability.triggers}
    if step.verb in ("redirect", "intercept") and events != {"attack"}:
        raise Senseless("Only an attack can be taken over: “When a friend is attacked, …”.")
    if step.what.startswith(("reroll", "throw", "rethrow")) and _is_an_opponent(ability, step.who):
        raise Senseless("Write “force the attacker to reroll one die”.")
    if step.verb == "order" and step.who and step.who != THIS and step.who.side != "own":
        raise Senseless("Say which of your fighters attacks.")
    if step.what.startswith("counts as") and ability != Ability(ability.steps, mode="always"):
        raise Senseless("A fighter's race never changes.")
    if step.what.startswith("counts as") and (step.who != THIS or step.conditions):
        raise Senseless("A fighter's race never changes.")
    if any(each.name == "versus" and each.who and each.who.pick in ("each", "chosen") for each in step.conditions):
        raise Senseless("Say against whom.")
    if step.verb in ("strike", "order") and events & {"attack", "rolled"}:
        raise Senseless("One attack has to end before another: “After this is attacked, …”.")
    if _is_defeated(ability, step.who) and step.verb != "select":
        raise Senseless("A defeated fighter has left play; name who is meant.")
    if step.verb == "strike" and _is_defeated(ability, THIS):
        raise Senseless("A defeated fighter has left play, and cannot attack.")
    if step.verb == "throw" and step.amount.number not in range(1, 9):
        raise Senseless("A throw is of one to eight dice.")
    if step.verb == "push" and step.amount.number != 1:
        raise Senseless("An army is only two rows deep.")
    if step.what == "stays exhausted" and ability.mode == "always":
        raise Senseless("Say when it happens.")


def _tests(who: Who | None) -> Iterator[tuple[Who, Test]]:
    for test in who.tests if who else ():
        assert who is not None
        yield who, test
        yield from _tests(test.anchor)


def _is_near(test: Test) -> bool:
    return test.name == "relation" and test.words != ("facing",)


def _check_neighbours(ability: Ability) -> None:
    """Nothing says where one army's places lie among another's, so a foe is never near the card itself."""
    has_a_foe = any(trigger.event in _FIGHTS and trigger.actor == THIS for trigger in ability.triggers)
    named = [who for trigger in ability.triggers for who in (trigger.actor, trigger.target)]
    named += [condition.who for condition in ability.conditions]
    for step in every_step(ability.steps):
        named += [step.who, step.whom, step.amount.of, *(condition.who for condition in step.conditions)]
        is_near_this = any(test.anchor == THIS and _is_near(test) for _, test in _tests(step.who))
        # In "hit a foe and adjacent fighters", they are not the card's own neighbours.
        if is_near_this and step.verb in _HARMS and has_a_foe and step.who and not step.who.side:
            raise Senseless(_WHICH_ARMY)
        has_a_foe = has_a_foe or bool(step.who and (step.who.side == "foe" or step.who == CHOSEN))
        has_a_foe = has_a_foe or bool(step.who and step.who.pick == "some" and not step.who.side)
    for who, test in (each for one in named for each in _tests(one)):
        if _is_near(test) and test.anchor and who.side == "foe" and (test.anchor == THIS or test.anchor.side == "own"):
            raise Senseless(_WHICH_ARMY)
    conditions = [*ability.conditions, *(each for step in every_step(ability.steps) for each in step.conditions)]
    if any(
        _is_near(test) and test.anchor and test.anchor.side == "foe"
        for condition in conditions
        for test in condition.tests
    ):
        raise Senseless(_WHICH_ARMY)


def _check_references(ability: Ability) -> None:
    is_gone = False
    for step in every_step(ability.steps):
        if step.who == CHOSEN and is_gone:
            raise Senseless("A defeated fighter has left play; name who is meant.")
        if step.who and step.who.pick in ("some", "all"):
            is_gone = step.verb in ("give_up", "defeat")
        # "Attackers take 2 damage" tells of every attack, and is no action that could hit them.
        fights = any(test.words[0] in ("attacking", "defending") for _, test in _tests(step.who))
        if fights and ability.mode != "always":
            raise Senseless("Say when it happens, as in “When this is attacked, …”.")


def _check_lasting_health(ability: Ability) -> None:
    """Health that hung on health would never come to rest."""
    for step in ability.steps if ability.mode == "always" else ():
        conditions = (*ability.conditions, *step.conditions)
        named = [step.who, step.amount.of, *(condition.who for condition in conditions)]
        tests = [test for who in named for _, test in _tests(who)]
        tests += [test for condition in conditions for test in condition.tests]
        on_health = any(
            test.words[0] in ("life", "wounds", "unhurt", "half", "under half", "over half") for test in tests
        )
        if step.what == "life" and (on_health or step.amount.stat):
            raise Senseless("A bonus to health cannot depend on health.")
