"""Whom an attack can reach (M20 to M24)."""

from collections.abc import Iterator, Mapping

from companion.engine.errors import Refusal

from ..rulebook import waivable
from ..state import Figure, State
from ..text.kits import Attack
from ..text.powers import Situation
from .maps import FIRE, WATER

Aims = dict[str, list[Attack]]
"""For the space of each enemy that a figure can attack, the attacks that it can use."""


def aims_of(state: State, figure: Figure, occupants: Mapping[str, Figure]) -> Aims:
    aims: Aims = {}
    ground, kit = state.ground, state.units[figure.unit].kit
    # Only enemies beside it or in line with it are worth asking about.
    beside, in_line = ground.beside[figure.cell], ground.in_line[figure.cell] if kit.shoots else ()
    for target, other in occupants.items():
        if other.seat != figure.seat and (target in beside or target in in_line):
            for attack in kit.attacks:
                is_of_use = attack.ranged != (target in beside)
                if is_of_use and not any(against_attack(state, figure, attack, target, occupants)):
                    aims.setdefault(target, []).append(attack)
    return aims


def against_attack(
    state: State, figure: Figure, attack: Attack, target: str, occupants: Mapping[str, Figure]
) -> Iterator[Refusal]:
    ground, origin = state.ground, figure.cell
    if attack.special and figure.unit == state.acting and attack.name in state.tried:
        yield waivable("M23", f"{attack.name} has been tried this turn. Use another attack, or end the turn.")
    if attack.special and ground.terrain[origin] == FIRE:
        yield waivable("M24", f"{figure.name} stands in fire, where no special attack can be made.")
    adjacent = target in ground.beside[origin]
    if not attack.ranged:
        if not adjacent:
            yield waivable("M20", f"{attack.name} needs a space that shares a side with {origin}; {target} does not.")
        return
    if adjacent:
        yield waivable("M21", f"{attack.name} is a Range attack, and {target} is adjacent to {origin}.")
        return
    if (line := ground.line(origin, target)) is None:
        yield waivable("M21", f"{origin} to {target} is not along a row, a column or a diagonal.")
        return
    way, cells = line
    cost, reach = len(cells) * (2 if all(way) else 1), Situation(state, figure, origin).value("range", attack)
    if cost > reach:
        diagonal = ", at 2 for each diagonal space" if all(way) else ""
        yield waivable("M21", f"{figure.name} has Range {reach}; {origin} to {target} takes {cost}{diagonal}.")
    for cell in cells[:-1]:
        if cell in occupants:
            yield waivable("M21", f"{occupants[cell].name} on {cell} is in the way.")
    if (wet := sum(ground.terrain[cell] == WATER for cell in cells)) > 1:
        yield waivable("M22", f"{origin} to {target} covers {wet} water spaces, and a shot may cover one.")
