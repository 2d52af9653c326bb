"""Exact chances."""

from collections.abc import Coroutine
from fractions import Fraction
from typing import Any

from companion.engine.dice import Faces, Pool, chance_to_lead
from companion.engine.effects import Effect
from companion.engine.prompts import Prompt, RollPrompt

from .answers import Ability, Attack, Skip
from .resolution import Resolution, target_of
from .state import Fighter, Play
from .sums import ATTACK_DICE, Standing, Sums, damage_to_defeat, defence_dice

_NO_DICE = Pool(ATTACK_DICE.die, 0)


def chance_to_defeat(play: Play, action: Attack | Ability) -> Fraction | None:
    """For an attack, or an ability that ends in its only attack or in damage; otherwise None.

    Where passives act first, the real rules run on a copy as far as the dice. Optional picks are passed up.
    """
    user, target = play.state.own.places[action.place], target_of(play, action)
    if user is None or target is None or target.seat == user.seat:
        return None
    if isinstance(action, Ability) and not _ends_in_a_blow(user, action.number):
        return None
    if isinstance(action, Attack) and not (user.effects("attacks") or target.effects("attacked")):
        return _chance(play, Standing(play).sums(user, target, foreseen=True), target, ())
    trial = play.fork()
    user, target = trial.state.own.places[action.place], target_of(trial, action)
    assert user is not None and target is not None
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
    return _chance(play, Standing(play).sums(attacker, target), target, clash.attack_faces)


def _chance(play: Play, known: Sums, target: Fighter, attack_faces: Faces) -> Fraction:
    margin = damage_to_defeat(play, target) + known.defence - known.offence - sum(attack_faces)
    return chance_to_lead(_NO_DICE if attack_faces else ATTACK_DICE, defence_dice(play), margin)
