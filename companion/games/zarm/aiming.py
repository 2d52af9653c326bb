"""Whom an attack can reach (M20 to M22, M24)."""

from collections.abc import Iterator, Mapping

from companion.engine.errors import Refusal

from .kits import Attack
from .maps import FIRE, WATER
from .powers import Moment
from .state import Figure, State


def in_sight(state: State, figure: Figure, attack: Attack, occupants: Mapping[str, Figure]) -> Iterator[Figure]:
    """Every enemy that it can reach, and perhaps others."""
    ground = state.ground
    for ray in ground.rays[figure.cell].values() if attack.ranged else (ground.beside[figure.cell],):
        for cell in ray:
            if other := occupants.get(cell):
                if other.seat != figure.seat:
                    yield other
                if attack.ranged:
                    break


def out_of_reach(
    state: State, figure: Figure, attack: Attack, target: str, occupants: Mapping[str, Figure]
) -> Iterator[Refusal]:
    ground, origin = state.ground, figure.cell
    if attack.special and ground.terrain[origin] == FIRE:
        yield Refusal("M24", f"{figure.name} stands in fire, where no special attack can be made.", True)
    adjacent = target in ground.beside[origin]
    if not attack.ranged:
        if not adjacent:
            yield Refusal(
                "M20", f"{attack.name} needs a space that shares a side with {origin}; {target} does not.", True
            )
        return
    if adjacent:
        yield Refusal("M21", f"{attack.name} is a Range attack, and {target} is adjacent to {origin}.", True)
        return
    if (line := ground.line(origin, target)) is None:
        yield Refusal("M21", f"{origin} to {target} is not along a row, a column or a diagonal.", True)
        return
    way, cells = line
    cost, reach = len(cells) * (2 if all(way) else 1), Moment(state, figure, origin).total("range", attack).value
    if cost > reach:
        diagonal = ", at 2 for each diagonal space" * all(way)
        yield Refusal("M21", f"{figure.name} has Range {reach}; {origin} to {target} takes {cost}{diagonal}.", True)
    for cell in cells[:-1]:
        if cell in occupants:
            yield Refusal("M21", f"{occupants[cell].name} on {cell} is in the way.", True)
    if (wet := sum(ground.terrain[cell] == WATER for cell in cells)) > 1:
        yield Refusal("M22", f"{origin} to {target} covers {wet} water spaces, and a shot may cover one.", True)
