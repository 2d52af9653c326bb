"""Whom an attack can reach (M20 to M24)."""

from collections.abc import Iterator, Mapping

from companion.engine.errors import Refusal
from companion.engine.language import common

from ..rulebook import waivable
from ..state import Figure, Play, State
from ..text import traits
from ..text.arena import Arena, Blow
from ..text.kits import Attack
from ..text.powers import Situation
from .maps import FIRE, WATER

Aims = dict[str, list[Attack]]
"""For the space of each enemy that a figure can attack, the attacks that it can use."""


def aims_of(state: State, figure: Figure, occupants: Mapping[str, Figure], play: Play | None = None) -> Aims:
    """Without `play`, here and below, texts in the shared language are left out."""
    aims: Aims = {}
    ground, kit, has_texts = state.ground, state.units[figure.unit].kit, state.has_texts
    # Only enemies beside it or in line with it are worth asking about.
    near = (ground.in_line if kit.shoots or has_texts else ground.touching)[figure.cell]
    for target in filter(near.__contains__, occupants):
        if occupants[target].seat != figure.seat:
            for attack in kit.attacks:
                is_of_use = has_texts or _is_at_its_distance(state, figure, attack, target)
                if is_of_use and not any(against_attack(state, figure, attack, target, occupants, play)):
                    aims.setdefault(target, []).append(attack)
    return aims


def _is_at_its_distance(state: State, figure: Figure, attack: Attack, target: str) -> bool:
    """With no texts. It spares wording a refusal for each enemy that is too near or too far."""
    steps = state.ground.steps_from[figure.cell][target]
    if not attack.ranged:
        return steps == 1
    return 1 < steps <= Situation(state, figure, figure.cell).value("range", attack)


def against_attack(
    state: State, figure: Figure, attack: Attack, target: str, occupants: Mapping[str, Figure], play: Play | None = None
) -> Iterator[Refusal]:
    arena = Arena(play, Blow(figure, occupants.get(target), attack)) if play and state.has_texts else None
    if attack.special and figure.unit == state.acting and attack.name in state.tried:
        yield waivable("M23", f"{attack.name} has been tried this turn. Use another attack, or end the turn.")
    in_fire = attack.special and state.ground.terrain[figure.cell] == FIRE
    if in_fire and not _may(arena, figure, traits.SPECIAL_IN_FIRE.name):
        yield waivable("M24", f"{figure.name} stands in fire, where no special attack can be made.")
    yield from against_reach(state, figure, attack, target, occupants, arena)
    if arena and (enemy := occupants.get(target)):
        yield from bans(arena, figure, enemy)
        if figure.last_target == enemy.index and (reason := arena.why(figure, traits.DIFFERENT_TARGETS.name)):
            yield waivable(
                "M36", f"{figure.name} has attacked {enemy.name} already, and {reason} needs another target."
            )
        yield from _taunts(arena, figure, enemy, occupants)


def _may(arena: Arena | None, figure: Figure, trait: str) -> bool:
    return arena is not None and bool(arena.why(figure, trait))


def against_reach(
    state: State, figure: Figure, attack: Attack, target: str, occupants: Mapping[str, Figure], arena: Arena | None
) -> Iterator[Refusal]:
    ground, origin = state.ground, figure.cell
    adjacent = target in ground.beside[origin]
    if not attack.ranged:
        if not (adjacent or (arena and _reaches_farther(arena, figure, target, occupants))):
            yield waivable("M20", f"{attack.name} needs a space that shares a side with {origin}; {target} does not.")
        return
    if adjacent and not _may(arena, figure, traits.POINT_BLANK.name):
        yield waivable("M21", f"{attack.name} is a Range attack, and {target} is adjacent to {origin}.")
        return
    if (line := ground.line(origin, target)) is None:
        yield waivable("M21", f"{origin} to {target} is not along a row, a column or a diagonal.")
        return
    way, cells = line
    is_dear = all(way) and not _may(arena, figure, traits.LONG_DIAGONALS.name)
    cost = len(cells) * (2 if is_dear else 1)
    reach = arena.value(figure, "range", attack) if arena else Situation(state, figure, origin).value("range", attack)
    if cost > reach:
        diagonal = ", at 2 for each diagonal space" if is_dear else ""
        yield waivable("M21", f"{figure.name} has Range {reach}; {origin} to {target} takes {cost}{diagonal}.")
    for cell in cells[:-1]:
        if cell in occupants and not _may(arena, figure, traits.SHOOTS_OVER.name):
            yield waivable("M21", f"{occupants[cell].name} on {cell} is in the way.")
    wet = sum(ground.terrain[cell] == WATER for cell in cells)
    if wet > 1 and not _may(arena, figure, traits.SHOOTS_ACROSS.name):
        yield waivable("M22", f"{origin} to {target} covers {wet} water spaces, and a shot may cover one.")


def _reaches_farther(arena: Arena, figure: Figure, target: str, occupants: Mapping[str, Figure]) -> bool:
    if (line := arena.state.ground.line(figure.cell, target)) is None:
        return False
    way, cells = line
    if all(way):
        return len(cells) == 1 and _may(arena, figure, traits.DIAGONAL.name)
    return len(cells) <= arena.changed(figure, traits.REACH.name, 1) and occupants.keys().isdisjoint(cells[:-1])


def bans(arena: Arena, figure: Figure, enemy: Figure) -> Iterator[Refusal]:
    if reason := arena.why(figure, common.CANNOT_ATTACK.name):
        yield waivable("M36", f"{figure.name} cannot make that attack, because of {reason}.")
    if reason := arena.why(enemy, common.CANNOT_BE_ATTACKED.name) or arena.why(enemy, common.CANNOT_BE_TARGETED.name):
        yield waivable("M36", f"{enemy.name} cannot be the target of that attack, because of {reason}.")


def is_banned(play: Play, blow: Blow, at: str) -> bool:
    """For an attack that needs no aim, on a figure that disengages."""
    assert blow.defender is not None
    return any(bans(Arena(play, blow, (blow.defender, at)), blow.attacker, blow.defender))


def _taunts(arena: Arena, figure: Figure, enemy: Figure, occupants: Mapping[str, Figure]) -> Iterator[Refusal]:
    state = arena.state
    taunting = [each for each in occupants.values() if each.seat != figure.seat and arena.why(each, common.TAUNT.name)]
    for other in taunting if enemy not in taunting else ():
        if any(
            not any(against_attack(state, figure, each, other.cell, occupants, arena.play))
            for each in state.units[figure.unit].kit.attacks
        ):
            yield waivable("M36", f"{figure.name} can reach {other.name}, and must attack it first.")
