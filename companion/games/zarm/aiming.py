"""Whom an attack can reach (M20 to M22, M24)."""

from collections.abc import Iterator, Mapping

from companion.engine.errors import Refusal

from .kits import Attack
from .maps import FIRE, WATER, Ground
from .powers import Moment
from .state import Figure, State


def in_sight(ground: Ground, figure: Figure, attack: Attack, occupants: Mapping[str, Figure]) -> list[str]:
    """The space of every enemy that it can reach, and perhaps of others."""
    seat, found = figure.seat, []
    if not attack.ranged:
        return [cell for cell in ground.beside[figure.cell] if cell in occupants and occupants[cell].seat != seat]
    for ray in ground.rays[figure.cell].values():
        for cell in ray:
            if cell in occupants:
                if occupants[cell].seat != seat and cell not in ground.beside[figure.cell]:
                    found.append(cell)
                break
    return found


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
    cost, reach = len(cells) * (2 if all(way) else 1), Moment(state, figure, origin).value("range", attack)
    if cost > reach:
        diagonal = ", at 2 for each diagonal space" * all(way)
        yield Refusal("M21", f"{figure.name} has Range {reach}; {origin} to {target} takes {cost}{diagonal}.", True)
    for cell in cells[:-1]:
        if cell in occupants:
            yield Refusal("M21", f"{occupants[cell].name} on {cell} is in the way.", True)
    if (wet := sum(ground.terrain[cell] == WATER for cell in cells)) > 1:
        yield Refusal("M22", f"{origin} to {target} covers {wet} water spaces, and a shot may cover one.", True)
