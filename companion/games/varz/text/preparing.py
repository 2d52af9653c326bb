"""VARZ's first word on a printed text: what it leaves unsaid that only this game's rules can settle."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from companion.engine.clauses import Senseless
from companion.engine.language.meaning import (
    BOOST,
    CHOSEN,
    IT,
    PIECE,
    PLAYER,
    SUBJECT,
    TARGET,
    THIS,
    YOU,
    Ability,
    Amount,
    Step,
    Trigger,
    Who,
)
from companion.engine.language.nouns import FOES
from companion.engine.language.steps import SELECT

from ..names import COMMAND, HERO, POWER, SLASH, SPIL
from .orders import THE_REST
from .sorts import A_HERO, A_LAND
from .summoning import BROUGHT
from .traits import MORE_ATTACKS, MORE_SHIFTS, MORE_STEPS, OWN_PRICE, OWN_SURENESS, PRICE, UNCANCELLABLE, UNHEALABLE
from .triggers import BY_A_PLAYER, CAST, PAID_FOR

_FOR_PLAYERS = ("draw", "discard", "discard_at_random", "lose_life", "gain_life", "mill", "damage")


def prepare(ability: Ability, role: str) -> Ability:
    _check_durations(ability.steps)
    ability = _as_standing(_with_its_power(ability), role)
    steps = (_for_the_side(step, ability) for step in _with_lands_picked(_with_the_rest(ability.steps)))
    steps = (_again_this_turn(step, ability, role) for step in steps)
    return replace(ability, steps=tuple(_with_the_brought(tuple(steps))))


def _check_durations(steps: tuple[Step, ...]) -> None:
    """In "can attack this turn and gets +2 Power", the turn may be meant for both."""
    for first, then in pairwise(steps):
        is_the_same = then.who in (first.who, IT, CHOSEN)
        if first.until == "turn" and then.verb == BOOST and not then.until and is_the_same:
            raise Senseless("Say how long each part lasts, as in “this turn” or “for good”.")


def _with_its_power(ability: Ability) -> Ability:
    """Where a step is aimed elsewhere, "its Power" is that of the Spil that was just spoken of."""
    parties = {who for trigger in ability.triggers for who in (trigger.actor, trigger.target) if who}
    steps = list(ability.steps)
    for at, step in enumerate(steps):
        if step.amount.stat not in (POWER, "cost") or step.amount.of != IT or step.who is None:
            continue
        before = (*ability.costs, *steps[:at])
        follows_a_loss = bool(before) and before[-1].verb == "give_up" and before[-1].who not in (THIS, SUBJECT)
        is_a_sides = step.who == YOU or step.who.sort == A_HERO or step.verb == "gain_life"
        if follows_a_loss or (is_a_sides and at):
            steps[at] = replace(step, amount=replace(step.amount, of=Who("that", PIECE)))
        elif is_a_sides and parties == {THIS} and not ability.costs:
            steps[at] = replace(step, amount=replace(step.amount, of=THIS))
    return replace(ability, steps=tuple(steps))


def _as_standing(ability: Ability, role: str) -> Ability:
    """With no trigger, cost or limit, some orders describe the card."""
    if ability.triggers or ability.costs or ability.limit or len(ability.steps) != 1:
        return ability
    (step,) = ability.steps
    if step.who not in (THIS, SUBJECT, IT):
        return ability
    if step.what == UNCANCELLABLE:
        return replace(ability, steps=(replace(step, who=YOU, what=OWN_SURENESS),))
    if step.what == PRICE:
        return replace(ability, steps=(replace(step, who=YOU, what=OWN_PRICE),))
    if step.verb == "move" and role in (SPIL, HERO) and ability.optional and step.amount.number > 1:
        stride = replace(step, verb=BOOST, what=MORE_STEPS, amount=Amount(step.amount.number - 1))
        return replace(ability, steps=(stride,), optional=False)
    return ability


def _with_the_rest(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    for at, step in enumerate(steps):
        if step.what != THE_REST:
            continue
        before = steps[max(0, at - 2) : at]
        if [each.verb for each in before if not (each.optional or each.conditions)] != ["peek", "take_seen"]:
            raise Senseless("Say how many cards go to the Abyss.")
        rest = Amount(max(0, before[0].amount.number - before[1].amount.number))
        return _with_the_rest((*steps[:at], replace(step, what="", amount=rest), *steps[at + 1 :]))
    return steps


def _again_this_turn(step: Step, ability: Ability, role: str) -> Step:
    """Another attack that is handed out is for the turn under way."""
    is_handed_out = role in (COMMAND, SLASH) or ability.triggers or ability.costs
    return (
        replace(step, until="turn")
        if is_handed_out and step.what in (MORE_ATTACKS, MORE_SHIFTS) and not step.until
        else step
    )


def _with_lands_picked(steps: tuple[Step, ...]) -> Iterator[Step]:
    """In "each Spil on target land", the land is chosen first."""
    for step in steps:
        tests = step.who.tests if step.who else ()
        lands = [
            test.anchor for test in tests if test.anchor and test.anchor.sort == A_LAND and test.anchor.pick == "some"
        ]
        if step.who and lands:
            yield Step(SELECT, lands[0])
            tests = tuple(replace(test, anchor=IT) if test.anchor == lands[0] else test for test in tests)
            yield replace(step, who=replace(step.who, tests=tests))
        else:
            yield step


def _for_the_side(step: Step, ability: Ability) -> Step:
    if step.who == IT and step is ability.steps[0] and [each.event for each in ability.triggers] == [PAID_FOR]:
        return replace(step, who=TARGET)
    # On a Hero too, it is the player who draws and discards.
    if step.who == SUBJECT and step.verb in ("draw", "discard", "discard_at_random"):
        return replace(step, who=YOU)
    if step.what == UNHEALABLE and step.who and step.who.sort == PLAYER:
        return replace(step, who=Who(sort=A_HERO, side=step.who.side))
    is_theirs = step.who == IT and step.verb in _FOR_PLAYERS and step is ability.steps[0]
    return (
        replace(step, who=FOES)
        if is_theirs and ability.triggers and all(map(_is_by_the_foe, ability.triggers))
        else step
    )


def _is_by_the_foe(trigger: Trigger) -> bool:
    doer = trigger.target if trigger.event == CAST else trigger.actor if trigger.event in BY_A_PLAYER else None
    return doer is not None and doer.side == "foe"


def _with_the_brought(steps: tuple[Step, ...]) -> Iterator[Step]:
    """After a summon, "it" is the Spil on the board, and no longer the card or the hex that was chosen."""
    has_brought = False
    for step in steps:
        is_about_it = step.who in (IT, CHOSEN) or (
            step.who is not None and step.who.pick == "that" and step.who.sort == PIECE
        )
        if has_brought and is_about_it:
            yield replace(step, who=BROUGHT)
            continue
        has_brought = step.verb in ("revive", "token", "token_here")
        yield step
