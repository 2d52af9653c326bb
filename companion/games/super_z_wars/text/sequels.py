"""Settles the words that lean on an earlier part of the same text."""

from itertools import pairwise

from msgspec.structs import replace

from companion.engine.clauses import Senseless
from companion.engine.language.meaning import (
    CHOSEN,
    Ability,
    Amount,
    Condition,
    Step,
    Test,
    within,
)

from . import mechanics, terms, verbs
from .parties import mapped


def with_sequels(ability: Ability) -> Ability:
    return _with_later_dice(_with_same_holdings(_with_fate(_as_one_bargain(ability))))


def _as_one_bargain(ability: Ability) -> Ability:
    """Whoever may pay for something, and does, is not asked again."""
    steps = list(ability.steps)
    for at, (price, step) in enumerate(pairwise(ability.steps), 1):
        if step.verb == verbs.KEEP.name or (price.verb.startswith(verbs.PAY) and Condition("did") in step.conditions):
            steps[at] = replace(step, optional=False)
    return replace(ability, steps=tuple(steps))


def _with_fate(ability: Ability) -> Ability:
    """In "Choose an opponent's Chip. Destroy it.", the second sentence has the verb of the first."""
    fates = [each for each in ability.conditions if each.words[:1] == (terms.FATE,)]
    picks = [step for step in ability.steps if step.verb == terms.FATE]
    if len(fates) != len(picks) or fates[1:]:
        raise Senseless("Say what happens to which card.")
    if not fates:
        return ability
    steps = tuple(replace(step, verb=fates[0].words[1]) if step in picks else step for step in ability.steps)
    return replace(ability, steps=steps, conditions=tuple(each for each in ability.conditions if each not in fates))


def _with_same_holdings(ability: Ability) -> Ability:
    if all(step.what != terms.SAME for step in within(ability, Step)):
        return ability
    named = {step.what for step in within(ability, Step)} | {test.words[0] for test in within(ability, Test)}
    holdings = {terms.LEADS[name][1] if name in terms.LEADS else name for name in named} & set(terms.HOLDINGS)
    # "If you have a Weapon Upgrade, draw one" is of no Weapon.
    steps = list(within(ability, Step))
    is_drawn_blind = all(step.what == terms.SAME for step in steps) and steps[0].verb == verbs.GAIN.name
    if len(holdings) != 1 or is_drawn_blind:
        raise Senseless("Say which cards are meant.")
    (holding,) = holdings
    return mapped(ability, Step, lambda step: replace(step, what=holding) if step.what == terms.SAME else step)


def _with_later_dice(ability: Ability) -> Ability:
    """In "Roll three dice. Drop the lowest.", the second step is as the first in all but what it does."""
    sequels = [each for each in ability.conditions if each.words[:1] == (terms.THEREUPON,)]
    if not sequels:
        return ability
    if not (ability.steps and any(ability.steps[-1].what == trait.name for trait in mechanics.POOL_TRAITS)):
        raise Senseless("Say whose dice are meant.")
    last = ability.steps[-1]
    who = CHOSEN if last.who and last.who.pick == "some" else last.who
    steps = (replace(last, who=who, what=each.words[1], amount=Amount(each.least or 1)) for each in sequels)
    conditions = tuple(each for each in ability.conditions if each not in sequels)
    return replace(ability, steps=(*ability.steps, *steps), conditions=conditions)
