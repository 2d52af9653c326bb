"""The attacks that texts make, and what stands against making one (M36)."""

from collections.abc import Iterator

from companion.engine.abilities.records import Text, Thing
from companion.engine.errors import Refusal
from companion.engine.language.meaning import CHOSEN, Ability, Step, Who
from companion.engine.language.sense import every_step
from companion.engine.language.steps import SELECT

from ..rulebook import waivable
from ..state import FREE_ATTACK, Clash, Figure, Play
from ..text import doings
from ..text.arena import Arena, blow_of
from ..text.kits import PLAIN
from .aiming import against_attack, bans

_ATTACKS = (doings.ASSAULT.name, doings.STRIKE.name, doings.INCITE.name)


def free_attack(attacker: Figure, defender: Figure) -> Clash:
    return Clash(attacker.index, defender.index, PLAIN.name, defender.cell, "evade", kind=FREE_ATTACK)


def against_striking(play: Play, clash: Clash) -> Iterator[Refusal]:
    """One with dice of its own reaches as far as its text says, so only a ban stops it."""
    state, blow = play.state, blow_of(play.state, clash)
    if clash.dice:
        return bans(Arena(play, blow), blow.attacker, state.figures[clash.defender])
    return against_attack(state, blow.attacker, PLAIN, clash.at, state.occupants(), play)


def attack_for(ability: Ability, who: Who) -> Step | None:
    """The step that makes an attack, if that is what the ability names these figures for."""
    steps = list(every_step(ability.steps))
    naming = [at for at, step in enumerate(steps) if step.who == who]
    if len(naming) != 1:
        return None
    step, *later = steps[naming[0] :]
    if step.verb == SELECT and later and later[0].who == CHOSEN:
        step = later[0]
    return step if step.verb in _ATTACKS else None


def against_naming(arena: Arena, text: Text, step: Step, thing: Thing) -> Refusal | None:
    """Why that step would come to no attack, with this figure named."""
    figure = arena.figure(thing)
    if step.verb == doings.INCITE.name:
        return _against_inciting(arena.play, figure)
    if text.this is None or not (figure.cell and arena.figure(text.this).cell):
        return None
    clash = free_attack(arena.figure(text.this), figure)
    if step.verb == doings.ASSAULT.name:
        # How many dice it has is of no account here.
        clash.dice, clash.is_special = 1, "special" in arena.tags_of(text)
    return next(against_striking(arena.play, clash), None)


def _against_inciting(play: Play, figure: Figure) -> Refusal | None:
    beside = play.state.ground.beside.get(figure.cell, ())
    enemies = [each for each in play.state.figures if each.cell in beside and each.seat != figure.seat]
    if not enemies:
        return waivable("M20", f"{figure.name} has no adjacent enemy to attack.")
    refusals = [next(against_striking(play, free_attack(figure, enemy)), None) for enemy in enemies]
    return refusals[0] if all(refusals) else None
