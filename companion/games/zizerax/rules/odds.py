"""The exact chance that an attack or an ability defeats its target."""

from collections.abc import Coroutine
from fractions import Fraction
from typing import Any

from companion.engine.dice import Faces, Pool, chance_to_lead
from companion.engine.effects import Effect
from companion.engine.prompts import Prompt, RollPrompt

from ..state import Fighter, Play
from ..text.choosing import Skip
from ..text.modifiers import Modifiers
from .resolution import Resolution
from .sums import ATTACK_DICE, Sums, damage_to_defeat, defence_dice, sums

_NO_DICE = Pool(ATTACK_DICE.die, 0)


def attack_chance(play: Play, attacker: Fighter, target: Fighter) -> Fraction | None:
    if attacker.effects("attacks") or target.effects("attacked"):
        return _tried_out(play, attacker, None, target)
    return _chance(play, sums(Modifiers(play), attacker, target, foreseen=True), target, ())


def ability_chance(play: Play, user: Fighter, ability: Effect, target: Fighter) -> Fraction | None:
    """None unless it is aimed at a foe, and ends in its only attack or in damage."""
    return _tried_out(play, user, ability, target) if target.seat != user.seat and _ends_in_a_blow(ability) else None


def _tried_out(play: Play, user: Fighter, ability: Effect | None, target: Fighter) -> Fraction | None:
    """Where effects act first, the real rules run on a copy as far as the dice. Optional picks are passed up."""
    trial = play.fork()
    striker, struck = trial.state.at(user.seat, user.place), trial.state.at(target.seat, target.place)
    assert striker is not None and struck is not None
    striker.exhausted, resolution = True, Resolution(trial)
    _run_to_the_dice(resolution.use(striker, ability, struck) if ability else resolution.attack(striker, struck))
    if clash := trial.state.clash:
        return clash_chance(trial) if clash.target == (struck.seat, struck.place) else None
    return Fraction(0 if struck.place else 1)


def _ends_in_a_blow(ability: Effect) -> bool:
    actions = [clause.action for clause in ability.clauses]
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
    return _chance(play, sums(Modifiers(play), attacker, target), target, clash.attack_faces)


def _chance(play: Play, known: Sums, target: Fighter, attack_faces: Faces) -> Fraction:
    margin = damage_to_defeat(play, target) + known.defence - known.offence - sum(attack_faces)
    return chance_to_lead(_NO_DICE if attack_faces else ATTACK_DICE, defence_dice(play), margin)
