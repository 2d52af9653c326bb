"""Exact chances, and the point at which no chance is left (Z21)."""

from collections.abc import Coroutine
from fractions import Fraction
from typing import Any

from companion.engine.dice import Pool, chance_to_lead, ways
from companion.engine.effects import Effect
from companion.engine.prompts import Prompt, RollPrompt

from .answers import Ability, Attack, Skip
from .resolution import Resolution, target_of
from .state import ACTIONS_A_TURN, Army, Fighter, Play
from .sums import ATTACK_DICE, damage_to_defeat, defence_dice, sums
from .vocabulary import GRAMMAR

_NO_DICE = Pool(ATTACK_DICE.die, 0)


def chance_to_defeat(play: Play, action: Attack | Ability) -> Fraction | None:
    """For an attack, or an ability that ends in its only attack or in damage; otherwise None.

    The real rules run on a copy as far as the dice, so passives count. Optional picks are passed up.
    """
    trial = play.fork()
    user, target = trial.state.own.places[action.place], target_of(trial, action)
    if user is None or target is None or target.seat == user.seat:
        return None
    if isinstance(action, Ability) and not _ends_in_a_blow(user, action.number):
        return None
    user.exhausted = True
    _run_to_the_dice(Resolution(trial).carry_out(user, action))
    if trial.state.clash and trial.state.clash.target == (target.seat, target.place):
        return clash_chance(trial)
    return None if trial.state.clash else Fraction(not target.place)


def _ends_in_a_blow(user: Fighter, number: int) -> bool:
    ability = user.abilities()[number - 1]
    actions = [clause.action for clause in ability.clauses] if isinstance(ability, Effect) else []
    if "strike" not in actions:
        return "damage" in actions
    return not {"strike", "damage"} & set(actions[actions.index("strike") + 1 :])


def _run_to_the_dice(step: Coroutine[Prompt[Any], Any, None]) -> None:
    try:
        prompt = step.send(None)
        while not isinstance(prompt, RollPrompt):
            prompt = step.send(Skip())
    except StopIteration:
        pass
    step.close()


def clash_chance(play: Play) -> Fraction:
    """The chance that the attack under way defeats its target, given the dice thrown so far."""
    clash = play.state.clash
    assert clash is not None
    attacker, target = play.state.at(*clash.attacker), play.state.at(*clash.target)
    assert attacker is not None and target is not None
    known = sums(play, attacker, target)
    margin = damage_to_defeat(play, target) + known.defence - known.offence - sum(clash.attack_faces)
    return chance_to_lead(_NO_DICE if clash.attack_faces else ATTACK_DICE, defence_dice(play), margin)


def is_deadlocked(play: Play) -> bool:
    """Whether even the best dice, from the best places, could defeat nobody within a turn."""
    armies = [army for army in play.state.armies if not army.is_out]
    if not all(army.fighters for army in armies):
        return False
    return not any(
        _could_defeat(play, army, target)
        for army in armies
        for foe in armies
        if foe is not army
        for target in foe.fighters
    )


def _could_defeat(play: Play, army: Army, target: Fighter) -> bool:
    best_dice = max(ways(ATTACK_DICE)) - min(ways(defence_dice(play)))
    # Every number that an ability or passive could add, as if all applied at once: too much is the safe error.
    tricks = sum(
        abs(clause.amount) + target.block * (clause.stat == "pierce" or clause.action == "strike")
        for fighter in army.fighters
        for effect in GRAMMAR.read(fighter.text)
        if isinstance(effect, Effect) and effect.trigger
        for clause in effect.clauses
        if clause.action in ("strike", "damage") or (clause.stat in ("attack", "pierce")) == (clause.amount > 0)
    )
    needed = damage_to_defeat(play, target) if play.is_on("wounds_heal") else 1
    blows: list[int] = []
    for fighter in army.fighters:
        known = sums(play, fighter, target, lasting_only=True)
        blows = sorted([*blows, max(0, known.offence + best_dice + tricks - known.defence)], reverse=True)
        # A round can end in mid-turn, so the best fighter strikes twice, or every time if it stands alone.
        last = blows[0] if len(army.fighters) == 1 else sum(blows[1:2])
        if (ACTIONS_A_TURN - 1) * blows[0] + last >= needed:
            return True
    return False
