"""Settles when a text applies, where the kind of card or the rules of a fight leave that unsaid."""

from functools import lru_cache

from msgspec.structs import replace

from companion.engine.clauses import Senseless
from companion.engine.language.meaning import (
    BOOST,
    SUBJECT,
    TARGET,
    THIS,
    YOU,
    Ability,
    Amount,
    Condition,
    Step,
    Test,
    Trigger,
    Who,
    within,
)
from companion.engine.language.steps import GIVEN

from . import mechanics, outcomes, terms, verbs
from .parties import mapped, with_parties
from .phrases.parts import fact
from .sequels import with_sequels
from .terms import FIGHT, HELD, ON_MOVE, ON_POWER, ON_ZOMBIE, REACTION, RESULT, state

_SETTLED = (
    terms.BEFORE_DICE,
    terms.AFTER_DICE,
    terms.IN_PLAY,
    terms.UNCOLLECTED,
    terms.KEEPS_REROLL,
    terms.NO_RESULT,
    terms.EITHER_WAY,
    terms.IF_ABLE,
)
_ON_DICE = tuple(verb.name for verb in verbs.DICE_VERBS)
_OF_LOSSES = tuple(trait.name for trait in mechanics.LOSS_TRAITS)
_OF_THE_DICE = (*terms.DICE_STATES, *terms.DICE_STATS)
_SUMS = (terms.TOTAL, terms.ATTACK, terms.DEFENCE)
_AFTER_LOSSES = (*_OF_LOSSES, mechanics.PERSISTS.name, mechanics.ATTACKS_AGAIN.name)
_OVERRULING = (outcomes.WINS.name, outcomes.CALLED_OFF.name)
_YOU_LOSE = Trigger(terms.WINS, None, YOU, about_target=True)
_STANCES = {"attacking": terms.IN_ATTACK, "defending": terms.IN_DEFENCE}


def prepare(written: Ability, role: str) -> Ability:
    ability = with_parties(_played_and_gone(with_sequels(written), role), role)
    if not ability.steps:
        return ability
    ability, said = _without_settled_facts(_with_otherwise(ability))
    ability = _with_unsaid_trigger(ability, role, said)
    ability = _before_the_result(mapped(ability, Step, _with_own_duration))
    ability = _after_a_defeat(_without_attack_trigger(ability, role), role)
    ability = _at_the_dice(ability, role, said)
    if ability.triggers and ability.triggers[0].event != terms.ATTACKS:
        ability = mapped(ability, Test, _stance)
    return _as_its_card_is_used(ability, role, said)


def reads_the_dice(meaning: object) -> bool:
    tested = (test.words[0] for test in within(meaning, Test))
    return any(word in _OF_THE_DICE for word in (*tested, *(amount.stat for amount in within(meaning, Amount))))


@lru_cache(maxsize=4096)
def looks_at_the_fight(ability: Ability) -> bool:
    """Whether it may hold against one target and not against another."""
    is_versus = any(each.name == "versus" for each in within(ability, Condition))
    states = (terms.GROUPED, terms.IN_FIGHT, terms.IN_DEFENCE)
    return is_versus or any(test.anchor or test.words[0] in states for test in within(ability, Test))


def _with_unsaid_trigger(ability: Ability, role: str, said: set[str]) -> Ability:
    if terms.EITHER_WAY in said and any(each.event != terms.ENDS for each in ability.triggers):
        raise Senseless("")
    if ability.triggers:
        return ability
    if terms.EITHER_WAY in said:
        if ability.steps[1:] or ability.steps[0].verb == BOOST:
            raise Senseless("Put what happens after the fight in a sentence of its own.")
        return replace(ability, triggers=(Trigger(terms.ENDS, YOU),))
    if role == ON_ZOMBIE and all(step.until == GIVEN and step.who and step.who.pick == "all" for step in ability.steps):
        # "Gives other Zombies +1" is so for as long as it is in play.
        return replace(ability, steps=_unbounded(ability.steps))
    if role == ON_ZOMBIE and terms.BEFORE_DICE in said and not _is_plain_bonus(ability):
        return replace(ability, triggers=(Trigger(terms.ATTACKS, YOU, THIS),))
    if ability.steps[-1].verb == verbs.KEEP.name and ability.steps[1:]:
        return replace(ability, triggers=(Trigger(terms.OWES, None, YOU, about_target=True),))
    return ability


def _with_own_duration(step: Step) -> Step:
    return replace(step, until=terms.NEXT_ATTACK_TODAY) if step.until == "next attack, turn" else step


def _before_the_result(ability: Ability) -> Ability:
    """In "if you lose, reroll", the fight is not lost yet. In "if you would lose, keep your Upgrades", it is."""
    behind, tie = fact(terms.BEHIND), fact(terms.MARGIN, (0, 0))
    is_in_time = [step.verb in _ON_DICE or step.what in _OVERRULING for step in ability.steps]
    trigger = ability.triggers[0] if len(ability.triggers) == 1 else None
    if (
        behind in ability.conditions
        and not ability.triggers
        and any(step.what in _AFTER_LOSSES for step in ability.steps)
    ):
        conditions = tuple(each for each in ability.conditions if each != behind)
        return replace(ability, triggers=(_YOU_LOSE,), conditions=conditions)
    if trigger and all(is_in_time):
        if trigger.event == terms.ENDS and tie in ability.conditions:
            conditions = tuple(fact(terms.LEVEL) if each == tie else each for each in ability.conditions)
            return replace(ability, triggers=(), conditions=conditions)
        if trigger == _YOU_LOSE and not any(each.words == (terms.MARGIN,) for each in ability.conditions):
            return replace(ability, triggers=(), conditions=(behind, *ability.conditions))
    if trigger and trigger.event == terms.ENDS and tie in ability.conditions and trigger.actor == YOU:
        # Only the attacker is beaten by a tie.
        is_for_the_loser = all(step.what in _AFTER_LOSSES for step in ability.steps)
        return replace(ability, triggers=(replace(_YOU_LOSE, actor=trigger.target),)) if is_for_the_loser else ability
    return ability


def _played_and_gone(ability: Ability, role: str) -> Ability:
    """A Power or Move Card is played and discarded, whether or not it says so."""
    if role not in (ON_POWER, ON_MOVE, REACTION) or not ability.steps:
        return ability
    triggers = tuple(each for each in ability.triggers if (each.event, each.target) != ("enter", THIS))
    costs, steps = (
        tuple(step for step in each if step.verb != verbs.DISCARD_THIS.name or step.conditions)
        for each in (ability.costs, ability.steps)
    )
    return replace(ability, triggers=triggers, costs=costs, steps=steps)


def _with_otherwise(ability: Ability) -> Ability:
    """Gives each of two steps its own half of the condition. Both are bonuses, so neither changes what is tested."""
    otherwise = fact(terms.OTHERWISE)
    if otherwise not in within(ability, Condition):
        return ability
    first, *rest = ability.steps
    conditions = ability.conditions + first.conditions
    is_plain = len(conditions) == 1 and conditions[0].name in ("is", "count") and _is_plain_bonus(ability)
    if not (is_plain and len(rest) == 1 and rest[0].conditions == (otherwise,)):
        raise Senseless("It is not clear what “otherwise” follows from.")
    opposite = (replace(conditions[0], negated=not conditions[0].negated),)
    steps = replace(first, conditions=conditions), replace(rest[0], conditions=opposite)
    return replace(ability, conditions=(), steps=steps)


def _without_settled_facts(ability: Ability) -> tuple[Ability, set[str]]:
    settled = [each for each in within(ability, Condition) if each.name == "fact" and each.words[0] in _SETTLED]
    said = {each.words[0] for each in settled}
    is_removal = all(step.verb in (verbs.REMOVE.name, verbs.RETURN.name) for step in ability.steps)
    is_reroll = any(step.verb.startswith("reroll") for step in ability.steps)
    is_out_of_place = (terms.UNCOLLECTED in said and not is_removal) or (terms.KEEPS_REROLL in said and not is_reroll)
    is_out_of_place |= terms.NO_RESULT in said and ability.steps[-1].what != outcomes.CALLED_OFF.name
    is_out_of_place |= terms.IF_ABLE in said and any(step.verb == BOOST for step in ability.steps)
    if is_out_of_place or any(each.negated for each in settled):
        raise Senseless("")

    def rest(conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
        return tuple(each for each in conditions if each not in settled)

    ability = mapped(ability, Step, lambda step: replace(step, conditions=rest(step.conditions)))
    return replace(ability, conditions=rest(ability.conditions)), said


def _is_plain_bonus(ability: Ability) -> bool:
    return all(step.verb == BOOST and step.until in ("", GIVEN, FIGHT) for step in ability.steps)


def _without_attack_trigger(ability: Ability, role: str) -> Ability:
    """A bonus "when you attack" is one with a condition, which the odds can count before anything is declared."""
    own = THIS if role == ON_ZOMBIE else YOU
    trigger = ability.triggers[0] if len(ability.triggers) == 1 else None
    if not (trigger and trigger.event == terms.ATTACKS and own in (trigger.actor, trigger.target)):
        return ability
    is_played = role in (ON_POWER, REACTION, ON_MOVE)
    if not is_played and (ability.limit or ability.costs or not _is_plain_bonus(ability)):
        return ability
    ability = _kept_to_the_first(ability, trigger)
    other = trigger.target if trigger.actor == own else trigger.actor
    stance = Condition("is", own, (state(terms.IN_ATTACK if trigger.actor == own else terms.IN_DEFENCE),))
    if role == ON_ZOMBIE:
        return _while_attacked(ability, other)
    if other is None:
        return replace(ability, triggers=(), conditions=(stance, *ability.conditions), steps=_unbounded(ability.steps))
    other = replace(other, pick="all")
    fought = replace(other, tests=(*other.tests, terms.FOUGHT))
    party = TARGET if trigger.actor == own else Who("actor")
    ability = mapped(ability, Who, lambda who: fought if who == party else who)
    conditions = (stance, Condition("count", fought, least=1), *ability.conditions)
    return replace(ability, triggers=(), conditions=conditions, steps=_unbounded(ability.steps))


def _kept_to_the_first(ability: Ability, attack: Trigger) -> Ability:
    """For "the first time you attack", where the ability comes at some later moment of that fight."""
    if not (ability.limit and ability.limit.is_first):
        return ability
    if ability.limit.per == "game":
        # Nothing is remembered for so long.
        return replace(ability, limit=replace(ability.limit, is_first=False))
    return replace(ability, limit=replace(ability.limit, spent_by=(replace(attack, event=terms.HAS_ATTACKED),)))


def _while_attacked(ability: Ability, attacker: Who | None) -> Ability:
    if attacker and attacker.tests:
        return ability
    ability = mapped(ability, Who, lambda who: YOU if who.pick == "actor" else who)
    attacked = Condition("is", THIS, (state(terms.IN_DEFENCE),))
    return replace(ability, triggers=(), conditions=(attacked, *ability.conditions), steps=_unbounded(ability.steps))


def _unbounded(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    return tuple(replace(step, until="") if step.until in (FIGHT, GIVEN) else step for step in steps)


def _loser(trigger: Trigger) -> Who | None:
    return trigger.target if trigger.event in (terms.WINS, terms.BEATS) else None


def _after_a_defeat(ability: Ability, role: str) -> Ability:
    """What a defeat costs, and leave to attack again."""
    only_losses = ability.steps[0].what in _OF_LOSSES and all(step.what in _AFTER_LOSSES for step in ability.steps)
    if only_losses and not ability.triggers and (ability.limit or role == REACTION):
        if any(
            (step.what in _OF_LOSSES and step.until not in ("", FIGHT)) or step.who != YOU for step in ability.steps
        ):
            return ability
        ability = replace(ability, triggers=(_YOU_LOSE,))
    trigger = ability.triggers[0] if ability.triggers else None

    def settled(step: Step) -> Step:
        has_lost = trigger is not None and _loser(trigger) == YOU
        if step.what == mechanics.ATTACKS_AGAIN.name:
            if not has_lost:
                # Anyone may attack for as long as their Move Cards last, so one more attack is one that needs none.
                return replace(step, what=outcomes.EXTRA_ATTACK.name, until=outcomes.EXTRA_ATTACK.until)
            return replace(step, what=mechanics.MORE_ATTACKS.name, until=mechanics.MORE_ATTACKS.until)
        is_used = role != HELD or trigger or ability.limit or ability.costs
        if step.what == mechanics.PERSISTS.name and is_used and not step.until:
            return replace(step, what=mechanics.MORE_ATTACKS.name, until=mechanics.MORE_ATTACKS.until)
        if trigger and trigger.event == terms.OWES and step.what == mechanics.KEEPS_UPGRADES.name:
            return replace(step, verb=verbs.KEEP.name, what="")
        if trigger and any(step.what == trait.name for trait in outcomes.TOKEN_TRAITS):
            if trigger.event not in (terms.BEATS, terms.WINS) or trigger.target != THIS:
                raise Senseless("")
            return replace(step, until=RESULT)
        if trigger and step.what in _OF_LOSSES and step.until in ("", FIGHT):
            if trigger.event not in (terms.WINS, terms.BEATS):
                raise Senseless("")
            return replace(step, until=RESULT)
        return step

    return replace(ability, steps=mapped(ability.steps, Step, settled))


def _at_the_dice(ability: Ability, role: str, said: set[str]) -> Ability:
    """What changes the dice, or hangs on them, waits until both sides have rolled."""
    own = THIS if role == ON_ZOMBIE else YOU
    if any(each.words[0] in terms.OF_THE_TOTALS for each in within(ability, Condition) if each.name == "fact"):
        said = {*said, terms.AFTER_DICE}
    if terms.AFTER_DICE in said or reads_the_dice(ability):
        ability = mapped(ability, Step, _as_added_dice)
    changes = [step.verb in _ON_DICE for step in within(ability.steps, Step) if not step.options]
    if not (any(changes) or terms.AFTER_DICE in said or reads_the_dice(ability)):
        return ability
    if terms.BEFORE_DICE in said and (any(changes) or terms.AFTER_DICE in said):
        raise Senseless("Dice can be changed only once they have been rolled.")
    if ability.triggers:
        return _when_attacking(ability, own) if ability.triggers[0].event == terms.ATTACKS else ability
    if not (any(changes) or terms.AFTER_DICE in said):
        if role == REACTION:
            raise Senseless("It is declared before the dice.")
        if role != ON_POWER and _is_own_sum(ability, own):
            return ability
    elif not (changes[0] or terms.AFTER_DICE in said or reads_the_dice(ability.conditions)):
        raise Senseless("Put what is done after the roll on a line of its own.")
    return replace(ability, triggers=(Trigger(terms.ROLLS, own),))


def _as_added_dice(step: Step) -> Step:
    is_more = step.what == mechanics.MORE_DICE.name and step.amount.number > 0 and step.until in ("", FIGHT)
    return replace(step, verb=verbs.ADD_DICE.name, what="", until="") if is_more else step


def _when_attacking(ability: Ability, own: Who) -> Ability:
    trigger, *others = ability.triggers
    if others or {trigger.actor, trigger.target} != {own, None}:
        raise Senseless("No dice have been rolled at that moment.")
    stance = Condition("is", own, (state(terms.IN_ATTACK if trigger.actor else terms.IN_DEFENCE),))
    ability = _kept_to_the_first(ability, trigger)
    return replace(ability, triggers=(Trigger(terms.ROLLS, own),), conditions=(stance, *ability.conditions))


def _is_own_sum(ability: Ability, own: Who) -> bool:
    """A bonus that hangs only on its side's own dice can be counted in the odds."""
    selves = (own, THIS, SUBJECT)
    readers = [each.who for each in within(ability, Condition) if reads_the_dice(each)]
    readers += [each.of for each in within(ability, Amount) if reads_the_dice(each)]
    is_sum = all(step.what in _SUMS and step.who in selves for step in ability.steps)
    is_free = not (ability.limit or ability.costs)
    return is_sum and is_free and _is_plain_bonus(ability) and all(who in selves for who in readers)


def _stance(test: Test) -> Test:
    return replace(test, words=(_STANCES[test.words[0]],)) if test.words[0] in _STANCES else test


def _as_its_card_is_used(ability: Ability, role: str, said: set[str]) -> Ability:
    ability = replace(ability, costs=tuple(map(_as_a_cost, ability.costs)))
    if role == REACTION:
        return replace(ability, costs=(Step(verbs.DISCARD_THIS.name, YOU), *ability.costs), optional=False)
    if ability.triggers:
        # Nobody wants what can be done only so often to be spent unasked.
        is_scarce = (
            role == HELD and ability.limit and (ability.limit.per == "game" or ability.steps[0].verb in _ON_DICE)
        )
        return replace(ability, optional=True) if is_scarce else ability
    if not _is_plain_bonus(ability):
        return ability
    if role == HELD and ability.limit:
        steps = tuple(replace(step, until=_usual_duration(step)) for step in ability.steps)
        return replace(ability, steps=steps)
    if role == HELD and not ability.costs and all(step.who == YOU and step.until != FIGHT for step in ability.steps):
        return replace(ability, steps=_unbounded(ability.steps))
    is_picked = any(step.who and step.who.pick == "some" for step in ability.steps)
    if role == ON_MOVE and not (ability.limit or ability.costs or is_picked):
        return replace(ability, steps=_unbounded(ability.steps))
    if role in (ON_POWER, HELD) and (role == ON_POWER or ability.costs):
        return replace(ability, steps=tuple(replace(step, until=_usual_duration(step)) for step in ability.steps))
    return ability


def _as_a_cost(step: Step) -> Step:
    return replace(step, verb=f"{verbs.PAY} {step.what}") if step.verb == verbs.DISCARD.name else step


def _usual_duration(step: Step) -> str:
    """What must hold before an attack is declared cannot be for that attack alone."""
    if step.until == FIGHT:
        return FIGHT
    if any(step.what == trait.name for trait in (*mechanics.REACH_TRAITS, outcomes.FREE_ATTACKS)):
        return "next attack"
    return FIGHT
