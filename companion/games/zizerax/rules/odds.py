"""The exact chance that an attack or an ability defeats its target."""

from bisect import bisect_left
from collections.abc import Coroutine
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from companion.engine.abilities import choices
from companion.engine.dice import Faces, Pool, chance_to_lead
from companion.engine.effects import Effect
from companion.engine.language.meaning import Ability
from companion.engine.prompts import PassingPrompt, Prompt, RollPrompt

from ..state import Fighter, Play
from ..text.choosing import Skip
from ..text.modifiers import Modifiers
from ..text.table import Battlefield, attack_by, thing_of
from ..text.terms import TWICE
from ..text.usable import Usable
from . import permits
from .resolution import Resolution
from .sums import ATTACK_DICE, Sums, damage_to_defeat, pools, sums

_NO_DICE = Pool(ATTACK_DICE.die, 0)


def attack_chance(play: Play, attacker: Fighter, target: Fighter) -> Fraction | None:
    if permits.reason_for(play, attacker, "double attack"):
        return None
    if play.state.has_printed_text or attacker.effects("attacks") or target.effects("attacked"):
        return _tried_out(play, attacker, None, target)
    return _chance(play, sums(Modifiers(play), attacker, target, foreseen=True), attacker, target, ())


def ability_chance(play: Play, user: Fighter, ability: Usable, target: Fighter) -> Fraction | None:
    """None unless it is aimed at a foe, and ends in its only attack or in damage."""
    return _tried_out(play, user, ability, target) if target.seat != user.seat and _ends_in_a_blow(ability) else None


def _tried_out(play: Play, user: Fighter, ability: Usable | None, target: Fighter) -> Fraction | None:
    """Where effects act first, the real rules run on a copy as far as the dice. Optional picks are passed up."""
    trial = play.fork()
    striker, struck = trial.state.at(user.seat, user.place), trial.state.at(target.seat, target.place)
    assert striker is not None and struck is not None
    striker.exhausted, resolution = True, Resolution(trial)
    step = resolution.use(striker, ability, struck) if ability else resolution.attack(striker, struck)
    if not _run_to_the_dice(step):
        return None
    if clash := trial.state.clash:
        return clash_chance(trial) if clash.target == (struck.seat, struck.place) else None
    return Fraction(0 if struck.place else 1)


def _ends_in_a_blow(ability: Usable) -> bool:
    actions = [clause.action for clause in ability.clauses] if isinstance(ability, Effect) else []
    if isinstance(ability, Ability):
        if any(step.verb == "strike" and TWICE in step.what for step in ability.steps):
            return False
        actions = ["damage" if step.verb in ("defeat", "lose_life") else step.verb for step in ability.steps]
    if "strike" not in actions:
        return "damage" in actions
    return not {"strike", "damage"} & set(actions[actions.index("strike") + 1 :])


def _run_to_the_dice(step: Coroutine[Prompt[Any], Any, object]) -> bool:
    """False if a text's own roll comes first."""
    try:
        prompt = step.send(None)
        while not isinstance(prompt, RollPrompt):
            prompt = step.send(_passing_up(prompt))
    except StopIteration:
        return True
    step.close()
    return prompt.key != "effect-roll"


def _passing_up(prompt: Prompt[Any]) -> object:
    if isinstance(prompt, PassingPrompt):
        return prompt.passing_answer
    return choices.Skip() if isinstance(prompt, choices.ChoicePrompt) else Skip()


def clash_chance(play: Play) -> Fraction:
    """The chance that the attack under way defeats its target, given the dice thrown so far."""
    clash = play.state.clash
    assert clash is not None
    attacker, target = play.state.at(*clash.attacker), play.state.at(*clash.target)
    assert attacker is not None and target is not None
    return _chance(play, sums(Modifiers(play), attacker, target), attacker, target, clash.attack_faces)


def _chance(play: Play, known: Sums, attacker: Fighter, target: Fighter, attack_faces: Faces) -> Fraction:
    ours, theirs = pools(play, attacker, target)
    lead = known.offence - known.defence + ours.score(attack_faces)
    needed: int | None = damage_to_defeat(play, target)
    if play.state.has_printed_text:
        needed = _needed_past_texts(play, attacker, target, lead + ours.size + theirs.size)
    if needed is None:
        return Fraction(0)
    return chance_to_lead(_NO_DICE if attack_faces else ours, theirs, needed - lead)


def _needed_past_texts(play: Play, attacker: Fighter, target: Fighter, most: int) -> int | None:
    """The least damage that still defeats once texts have changed it. None if even the most does not."""
    table, fight, needed = Battlefield(play), attack_by(attacker, target), damage_to_defeat(play, target)
    if (
        table.stand_in(thing_of(target)).id != thing_of(target).id
        or table.has(target, "last stand")
        or table.has(target, "guarded")
    ):
        return None

    def left_of(damage: int) -> int:
        return table.damage_to(replace(fight, event="damage", amount=damage), is_real=False)[0]

    least = bisect_left(range(max(0, most) + 1), needed, key=left_of)
    return least if least <= most else None


def ignores_text(play: Play, *fighters: Fighter) -> bool:
    """Whether one of them has text that is played by hand, which no odds can count."""
    return any(each.printed and Battlefield(play).has_by_hand(thing_of(each)) for each in fighters)
