"""Where a figure can go as the board stands, and which enemies it must roll for on the way (M18, M19)."""

from collections.abc import Mapping
from functools import cached_property
from itertools import filterfalse

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.errors import Refusal
from companion.engine.events import total
from companion.engine.language import common
from companion.engine.words import count

from ..rulebook import waivable
from ..state import DISENGAGEMENT, Figure, Play
from ..text import knacks, traits
from ..text.arena import Arena
from ..text.powers import Situation, always
from ..text.vocabulary import SLIP
from .maps import WATER
from .odds import weigh
from .reach import Gait, Path, cheapest, reach_of

_ANY_DISTANCE = 99
_MOST_RIVALS = 24

Danger = tuple[int, int, int, bool]
"""An enemy's attack, in numbers of which less is better for the mover."""


class Route(Struct, frozen=True):
    path: Path
    threats: dict[str, str]
    """For the space of each enemy that is rolled for, the first space beside it that is left."""
    cost: int = 0
    wet: bool = False


def _is_worth_trying(route: Route, rivals: list[Route]) -> bool:
    """A very long move through a crowd has too many paths to weigh, so beyond a number only the best are added."""
    return (
        len(rivals) < _MOST_RIVALS
        or all(route.cost < each.cost or route.wet > each.wet for each in rivals)
        or all(len(route.threats) < len(each.threats) for each in rivals)
    )


class Mover:
    def __init__(self, play: Play, figure: Figure, occupants: Mapping[str, Figure], spaces: int | None = None) -> None:
        """`spaces` takes the place of its Movement, for a move that a text gives it."""
        state, start, seat = play.state, figure.cell, figure.seat
        unit, ground = state.units[figure.unit], state.ground
        self.play, self.figure, self.occupants, self.ground = play, figure, occupants, ground
        movement, swims = Situation(state, figure, start).value("movement"), WATER in unit.elements
        gait, arena = Gait(ground, start, movement, unit.flies, swims), Arena(play) if state.has_texts else None
        self.gait = gait = self._with_texts(arena, gait, spaces) if arena else gait
        steps, farthest = ground.steps_from[start], (gait.most or 1) * gait.stride
        near = [cell for cell, other in occupants.items() if other.seat != seat and steps[cell] <= farthest]
        slips = near and (always(state, figure, SLIP) or (arena and arena.why(figure, traits.SLIPS.name)))
        self._watching = [] if slips else near
        self.enemies = near = [] if arena and arena.why(figure, traits.PASSES_ENEMIES.name) else near
        """The spaces of those that are near enough to bar the way."""
        self._dangers: dict[tuple[str, str], Danger] = {}
        # An enemy at the very end of its reach bars no way, and leaving it out lets more moves share one search.
        barred = sorted([cell for cell in near if steps[cell] < farthest]) if near else ()
        self._reach = reach_of(gait, tuple(barred))
        self.destinations = list(filterfalse(occupants.__contains__, self._reach.cheapest))

    def _with_texts(self, arena: Arena, gait: Gait, spaces: int | None) -> Gait:
        figure, ground = self.figure, self.ground
        shunned = {
            kind for kind in set(ground.terrain.values()) if arena.why(figure, f"{traits.KEEPS_OUT.name} {kind}")
        }
        sticky = [figure.cell] if arena.why(figure, common.CANNOT_MOVE.name) else []
        if arena.could_have(figure, traits.CANNOT_DISENGAGE.name):
            engaged = (
                cell for at, other in self.occupants.items() if other.seat != figure.seat for cell in ground.beside[at]
            )
            sticky += (
                cell
                for cell in engaged
                if Arena(self.play, at=(figure, cell)).why(figure, traits.CANNOT_DISENGAGE.name)
            )
        if arena.could_have(figure, knacks.STOPS.name):
            elsewhere = (cell for cell in ground.xy if cell != figure.cell)
            sticky += (cell for cell in elsewhere if Arena(self.play, at=(figure, cell)).why(figure, knacks.STOPS.name))
        kinds = sorted(set(ground.terrain.values()))
        return replace(
            gait,
            sidles=bool(arena.why(figure, knacks.SIDLES.name)),
            confines=tuple(kind for kind in kinds if arena.why(figure, f"{knacks.CONFINED.name} {kind}")),
            movement=arena.value(figure, "movement") if spaces is None else spaces,
            flies=arena.flies(figure),
            minds_water=not arena.why(figure, traits.WADES.name),
            climbs_freely=bool(arena.why(figure, traits.CLIMBS.name)),
            closed=tuple(cell for cell, kind in ground.terrain.items() if kind in shunned),
            sticky=tuple(sticky),
        )

    def routes(self, goal: str = "") -> dict[str, list[Route]]:
        """For each destination, or for the goal alone, every route that no other is as safe as."""
        gait, steps_from = self.gait, self.ground.steps_from
        edge = [Route((gait.start,), {}, 0, gait.is_wet(gait.start))]
        found, most, stride = {gait.start: edge[:]}, gait.most, gait.stride
        for route in edge:
            threats = self._leaving(route.path[-1], route.threats)
            for there, price in gait.steps(route.path[-1]) if route.cost < most else ():
                cost = route.cost + price
                too_far = cost + (steps_from[goal][there] // stride if goal else 0) > most
                if too_far or there in self.enemies or there in route.path:
                    continue
                onward = Route((*route.path, there), threats, cost, route.wet or gait.is_wet(there))
                rivals = found.setdefault(there, [])
                if _is_worth_trying(onward, rivals) and not any(self._beats(each, onward) for each in rivals):
                    rivals.append(onward)
                    edge.append(onward)
        ends = [cell for cell in found if cell not in self.occupants and goal in ("", cell)]
        return {cell: routes for cell in ends if (routes := self._safest(found[cell]))}

    def fewest_rolls(self) -> dict[str, int]:
        """For each destination, the rolls to disengage that its best route takes."""
        return {cell: min(len(each.threats) for each in routes) for cell, routes in self.routes().items()}

    def routes_to(self, to: str) -> list[Route]:
        """A move that was allowed against the rules goes straight there, as only the players know its path."""
        found = to in self._reach.cheapest
        path = self._reach.path_to(to) if found else (self.gait.start, to)
        threats: dict[str, str] = {}
        for cell in path[:-1] if self._watching else ():
            threats = self._leaving(cell, threats)
        # No path avoids the enemies beside the first space, so one that meets no other is as good as any.
        if found and threats and any(left != path[0] for left in threats.values()):
            return self.routes(to)[to]
        return [Route(path, threats)]

    def why_not(self, to: str) -> Refusal:
        """For an empty space that is not among the destinations."""
        name, unbound = self.figure.name, replace(self.gait, closed=(), sticky=(), confines=())
        if unbound != self.gait and to in cheapest(unbound, tuple(self.enemies)):
            return waivable("M36", f"A card's text keeps {name} from going from {unbound.start} to {to}.")
        gait = replace(unbound, minds_water=False)
        has, way = f"{name} has Movement {gait.movement}", f"{gait.start} to {to}"
        if to in cheapest(gait, tuple(self.enemies)):
            return waivable("M17", f"For {name}, one step into or out of water is the whole move.")
        if to in cheapest(gait):
            return waivable("M14", f"Enemies bar the way from {way}.")
        if (steps := self.ground.distance(gait.start, to)) <= gait.movement:
            cost = cheapest(replace(gait, movement=_ANY_DISTANCE))[to][0]
            return waivable("M15", f"{has}; with the climb, {way} costs {cost}.")
        rule, extra = ("M16", ", and 1 more by water") if gait.swims else ("M14", "")
        return waivable(rule, f"{has}{extra}; {way} is {count(steps, 'step')}.")

    def _leaving(self, cell: str, threats: dict[str, str]) -> dict[str, str]:
        for each in self.ground.beside[cell]:
            if each in self._watching and each not in threats:
                threats = threats | {each: cell}
        return threats

    def _danger(self, enemy: str, at: str) -> Danger:
        if (enemy, at) not in self._dangers:
            weighing = weigh(self.play, self.occupants[enemy], self.figure, at=at, kind=DISENGAGEMENT)
            extra = total(weighing.extra)
            self._dangers[enemy, at] = weighing.attack.value, -weighing.defence.value, extra, not weighing.armoured
        return self._dangers[enemy, at]

    def _no_worse(self, enemy: str, at: str, other: str) -> bool:
        return at == other or all(
            a <= b for a, b in zip(self._danger(enemy, at), self._danger(enemy, other), strict=True)
        )

    def _as_safe(self, one: Route, other: Route) -> bool:
        return one.threats.keys() <= other.threats.keys() and all(
            self._no_worse(enemy, at, other.threats[enemy]) for enemy, at in one.threats.items()
        )

    @cached_property
    def _places_differ(self) -> bool:
        """Whether it matters, for any enemy, on which of its sides the mover is struck."""
        beside = self.ground.beside
        return any(len({self._danger(enemy, at) for at in beside[enemy]}) > 1 for enemy in self._watching)

    def _beats(self, one: Route, other: Route) -> bool:
        """Whatever the second can go on to, the first can too, and as safely."""
        as_good = one.cost <= other.cost and one.wet >= other.wet and self._as_safe(one, other)
        # An enemy that only the second has rolled for might yet strike the first at a worse place.
        return as_good and (one.threats.keys() == other.threats.keys() or not self._places_differ)

    def _safest(self, routes: list[Route]) -> list[Route]:
        kept: list[Route] = []
        for route in sorted(routes, key=lambda each: each.cost):
            if self.gait.may_end(route.path, route.cost, route.wet) and not any(
                self._as_safe(each, route) for each in kept
            ):
                kept = [each for each in kept if not self._as_safe(route, each)] + [route]
        return kept
