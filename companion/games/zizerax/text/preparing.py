"""Zizerax's first word on an ability as it is written: which attack, which roll and whose dice it is about."""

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
from companion.engine.language.sense import every_step

from .terms import FACES, MARK, ROLLS, SLOW, TIRELESS, UNBLOCKED
from .wording.ailments import with_lingering
from .wording.dice import DICE_TRAITS

_HAS_HIT = Condition("fact", words=("hit",))
_ON_DICE = {trait.name for trait in DICE_TRAITS}
_OF_A_DEFENDER = ("defence", "block", "damage taken", "immune", "half damage", "doubled block")
_IN_THE_SUM = (*_OF_A_DEFENDER, "attack", "damage dealt", "double damage", "pierce", "pierce some", "doubled attack")
_AFTER_THE_DICE = ("rolled", "hit", "miss", "after attack", "survive")
_AFTER_THE_BLOW = ("defeat", "hit", "miss")
_NAMES = (Step("strike", ACTOR), Step("revive", SUBJECT))
_ORDERS = {"free move": "move", "free attack": "order"}
_WHICH_ROLL = "Say what is thrown first, as in “Roll 4 Fudge dice”, or write “on an attack roll”."


def prepared(ability: Ability, role: str) -> Ability:
    ability = _as_meant(_with_later_marks(ability))
    if UNBLOCKED in ability.marks and not (ability.steps and ability.steps[-1].verb == "damage"):
        raise Senseless("Write “ignores block”, or “attack a foe, ignoring block”.")
    if ability.steps and ability.steps[-1].what == "pierce" and ability.steps[0].verb == "damage":
        raise Senseless("An effect's damage meets no block anyway.")
    if ability.triggers and {SLOW, TIRELESS} & set(ability.marks):
        raise Senseless("Only an ability costs actions, and exhausts its fighter.")
    return _with_its_roll(_with_its_thrower(_with_its_hit(with_lingering(ability))))


def _with_later_marks(ability: Ability) -> Ability:
    marks = tuple(step.what for step in ability.steps if step.verb == MARK)
    steps = tuple(step for step in ability.steps if step.verb != MARK)
    if any(step.verb == MARK and (step not in ability.steps or step.conditions) for step in every_step(ability.steps)):
        raise Senseless("An ability always costs the same.")
    if (
        marks == (TIRELESS,)
        and not steps
        and ability.triggers
        and all(each.event in _AFTER_THE_BLOW for each in ability.triggers)
    ):
        return replace(ability, steps=(Step("ready", THIS),))
    if marks and not ability.marks and all(step.verb == BOOST and not step.until for step in steps):
        raise Senseless("Only an ability costs actions, and exhausts its fighter.")
    return replace(ability, steps=steps, marks=ability.marks + marks)


def _as_meant(ability: Ability) -> Ability:
    """The same words are a permission where they stand alone, and an order after a trigger."""
    if not ability.steps:
        return ability
    # In "Counterattack: …", the first word is a name and no price.
    ability = replace(ability, costs=tuple(cost for cost in ability.costs if cost not in _NAMES))
    step, is_bare = ability.steps[0], not (ability.triggers or ability.marks or ability.steps[1:])
    if is_bare and not ability.costs and step.verb == "substitute" and step.what and step.who:
        who = replace(step.who, pick="all", side="own") if step.who.pick in ("some", "all") else step.who
        return replace(ability, steps=(replace(step, verb=BOOST, who=who, what="free substitution"),), optional=False)
    is_a_rider = (step.what == "damage dealt" and ability.costs) or (step.what in _ON_DICE and step.who == TARGET)
    if is_bare and is_a_rider and not step.until:
        return replace(ability, triggers=(Trigger("attack", THIS),))
    steps = tuple(_as_an_order(each, ability) for each in ability.steps)
    return replace(ability, steps=steps)


def _as_an_order(step: Step, ability: Ability) -> Step:
    is_given = ability.triggers or (step.who and step.who.pick == "some")
    if step.what not in _ORDERS or step.until or not is_given:
        return step
    return replace(step, verb=_ORDERS[step.what], what="", optional=bool(ability.triggers))


def _with_its_hit(ability: Ability) -> Ability:
    """With no special attack before it, "if it hits" is about each of the fighter's attacks."""
    if _HAS_HIT in ability.conditions and not ability.triggers:
        others = tuple(each for each in ability.conditions if each != _HAS_HIT)
        return replace(ability, triggers=(Trigger("hit", THIS),), conditions=others)
    has_struck = False
    for step in every_step(ability.steps):
        if _HAS_HIT in (*ability.conditions, *step.conditions) and not has_struck:
            raise Senseless("Write “When this hits, …” on a line of its own.")
        has_struck = has_struck or (step.verb == "strike" and step.who is not None and step.who.pick != "all")
    return ability


def _with_its_thrower(ability: Ability) -> Ability:
    """In "when a friend attacks, you may reroll a die", the die is the friend's."""
    if not ability.triggers or ability.triggers[0].event != "attack":
        return ability
    trigger = ability.triggers[0]
    named, party = (trigger.target, TARGET) if trigger.about_target else (trigger.actor, ACTOR)
    if named is None or THIS in (_as_this(trigger.actor), _as_this(trigger.target)):
        return ability
    unsaid = [step for step in ability.steps if step.what in _ON_DICE and step.who in (SUBJECT, YOU)]
    if unsaid and named.side == "foe":
        raise Senseless("Say whose dice are meant.")
    return replace(ability, steps=tuple(replace(step, who=party) if step in unsaid else step for step in ability.steps))


def rolls_asked(meaning: object) -> set[str]:
    """The rolls whose faces it tests or counts, with "" for one that it does not name."""
    sorts = [who.sort.rpartition(" ") for who in within(meaning, Who)]
    facts = [each.words[0].rpartition(" ") for each in within(meaning, Condition) if each.name == "fact"]
    return {roll for roll, _, what in (*sorts, *facts) if what in (*FACES, "total") and roll in ("", *ROLLS)}


def _with_its_roll(ability: Ability) -> Ability:
    """A bonus that hangs on the dice always holds, so that the odds can count it. All else waits for both rolls."""
    asked, steps = rolls_asked(ability), ability.steps
    if not asked:
        return ability
    if throws := [at for at, step in enumerate(steps) if step.verb == "throw"]:
        if asked != {""} or rolls_asked((ability.conditions, steps[: throws[0]])):
            raise Senseless(_WHICH_ROLL)
        return ability
    if ability.costs or ability.marks or any(step.verb == "strike" or step.what in _ON_DICE for step in steps):
        raise Senseless(_WHICH_ROLL)
    roll = _own_roll(ability, asked)
    ability = replace(
        ability, conditions=_of(roll, ability.conditions), steps=tuple(_step_of(roll, each) for each in steps)
    )
    is_a_sum = not ability.limit and all(
        step.what in _IN_THE_SUM
        and (step.who == SUBJECT or _as_this(step.who) == THIS)
        and step.until in ("", "attack")
        for step in steps
    )
    is_attacker = roll == "attack"
    own = Trigger("attack", THIS) if is_attacker else Trigger("attack", None, THIS, about_target=True)
    trigger = ability.triggers[0] if ability.triggers else own
    if ability.triggers[1:] or trigger.event not in ("attack", *_AFTER_THE_DICE):
        raise Senseless(_WHICH_ROLL)
    if is_a_sum and replace(trigger, actor=_as_this(trigger.actor), target=_as_this(trigger.target)) == own:
        side = Condition("is", THIS, (Test("state", ("attacking" if is_attacker else "defending",)),))
        steps = tuple(replace(step, until="") for step in ability.steps)
        return replace(ability, triggers=(), conditions=(side, *ability.conditions), steps=steps)
    if steps[0].who == IT and {_as_this(trigger.actor), _as_this(trigger.target)} == {THIS, None}:
        ability = replace(ability, steps=(replace(ability.steps[0], who=THIS), *ability.steps[1:]))
    return replace(ability, triggers=(replace(trigger, event="rolled") if trigger.event == "attack" else trigger,))


def _as_this(who: Who | None) -> Who | None:
    return THIS if who and (who.pick == "it" or who == YOU) else who


def _own_roll(ability: Ability, asked: set[str]) -> str:
    """The roll of the fighter that the text is about."""
    if ability.triggers:
        return "defence" if ability.triggers[0].about_target else "attack"
    steps = ability.steps
    if all(step.verb == BOOST and step.what in _IN_THE_SUM and not step.until for step in steps):
        sides = {"defence" if step.what in _OF_A_DEFENDER else "attack" for step in steps}
    elif "" not in asked:
        sides = asked
    else:
        sides = {"defence" if step.who == ACTOR else "attack" for step in steps if step.who in (ACTOR, TARGET)}
    if len(sides) != 1:
        raise Senseless(_WHICH_ROLL)
    return next(iter(sides))


def _dice_of(roll: str, who: Who | None) -> Who | None:
    return replace(who, sort=f"{roll} {who.sort}") if who and who.sort in FACES else who


def _of(roll: str, conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
    return tuple(
        replace(each, words=(f"{roll} total",))
        if each.words == ("total",)
        else replace(each, who=_dice_of(roll, each.who))
        for each in conditions
    )


def _step_of(roll: str, step: Step) -> Step:
    amount = replace(step.amount, of=_dice_of(roll, step.amount.of))
    options = tuple(tuple(_step_of(roll, each) for each in way) for way in step.options)
    return replace(step, amount=amount, conditions=_of(roll, step.conditions), options=options)
