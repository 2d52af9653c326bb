"""A figure's changing its space, on foot or because a card says so."""

from itertools import pairwise

from companion.engine.language import common

from .. import events
from ..state import DISENGAGEMENT, Clash, Figure, Play
from ..text import traits
from ..text.arena import Arena
from ..text.kits import PLAIN
from .maps import FIRE
from .reach import Path
from .routes import Mover, Route


def walk(play: Play, mover: Mover, route: Route) -> list[Clash]:
    """Gives the enemies' attacks that it risks on the way (M18)."""
    state, figure, to = play.state, mover.figure, route.path[-1]
    play.tell(events.Moved(figure.name, route.path))
    # The real figure is at the end of its path by now, so the game's is too, though it is struck where it left.
    figure.walked_in = _walks_into_fire(play, figure, route.path)
    figure.cell, kind = to, ""
    if state.has_texts:
        figure.steps += (
            len(route.path) - 1
            if mover.gait.sidles
            else sum(state.ground.distance(*step) for step in pairwise(route.path))
        )
        kind = DISENGAGEMENT
    return [
        Clash(mover.occupants[cell].index, figure.index, PLAIN.name, left, "disengage", kind=kind)
        for cell, left in route.threats.items()
    ]


def _walks_into_fire(play: Play, figure: Figure, path: Path) -> bool:
    """M31: in this turn, by this path or an earlier one."""
    terrain, before = play.state.ground.terrain, path[:-1] if play.setup.edition >= 4 else path[:1]
    return terrain[path[-1]] == FIRE and (figure.walked_in or any(terrain[cell] != FIRE for cell in before))


def note_the_ground(play: Play, figure: Figure, path: Path) -> None:
    terrain = play.state.ground.terrain
    for kind in dict.fromkeys(terrain[there] for here, there in pairwise(path) if terrain[there] != terrain[here]):
        Arena(play).note("enter ground", figure, None, kind)


def note_a_walk(play: Play, figure: Figure, path: Path) -> None:
    arena, occupants = Arena(play), play.state.occupants()
    arena.happened("leave", arena.thing(figure), arena.space(path[0]))
    for cell in path[1:-1]:
        arena.happened("cross", arena.thing(figure), arena.space(cell))
        if cell in occupants:
            arena.note("pass", figure, occupants[cell])
    note_the_ground(play, figure, path)
    arena.note_a_move(figure)


def put(play: Play, figure: Figure, path: Path) -> None:
    """With no roll to disengage. Fire spares it only if this is its owner's turn, as for a walk (M31)."""
    state, figure.cell = play.state, path[-1]
    if state.has_texts:
        figure.walked_in = figure.seat == state.active and _walks_into_fire(play, figure, path)
        note_the_ground(play, figure, path)


def stands_fast(play: Play, figure: Figure, *traits_that_hold: str) -> bool:
    arena = Arena(play)
    reasons = (arena.why(figure, trait) for trait in (common.CANNOT_BE_MOVED.name, *traits_that_hold))
    if reason := next(filter(None, reasons), ""):
        play.tell(events.StoodFast(figure.name, reason))
    return bool(reason)


def _way(play: Play, origin: str, to: str) -> tuple[int, int]:
    """The straight line from one space to the other, or else the row or column that is nearest to it."""
    ground = play.state.ground
    if line := ground.line(origin, to):
        return line[0]
    across, up = (there - here for here, there in zip(ground.xy[origin], ground.xy[to], strict=True))
    return (across // abs(across), 0) if abs(across) > abs(up) else (0, up // abs(up))


def _slide(play: Play, figure: Figure, way: tuple[int, int], spaces: int) -> Path:
    """Until the edge, a figure, higher ground or terrain that it cannot enter stops it."""
    ground, occupants, path = play.state.ground, play.state.occupants(), [figure.cell]
    for cell in ground.rays[figure.cell][way][:spaces]:
        is_closed = Arena(play).why(figure, f"{traits.KEEPS_OUT.name} {ground.terrain[cell]}")
        if cell in occupants or ground.height[cell] > ground.height[path[-1]] or is_closed:
            break
        path.append(cell)
    if path[1:]:
        put(play, figure, tuple(path))
    return tuple(path)


def push(play: Play, away_from: str, figure: Figure, spaces: int) -> bool:
    if not (figure.life and figure.cell) or away_from == figure.cell:
        return False
    if stands_fast(play, figure, traits.PLANTED.name, traits.CANNOT_BE_PUSHED.name):
        return False
    if (path := _slide(play, figure, _way(play, away_from, figure.cell), spaces))[1:]:
        play.tell(events.Pushed(figure.name, path[0], path[-1]))
        Arena(play).note("pushed", figure)
    return len(path) > 1


def pull(play: Play, toward: str, figure: Figure, spaces: int) -> bool:
    if not (figure.life and figure.cell) or toward == figure.cell or stands_fast(play, figure, traits.PLANTED.name):
        return False
    ground, origin = play.state.ground, figure.cell
    for _ in range(spaces):
        if toward in ground.beside[figure.cell] or not _slide(play, figure, _way(play, figure.cell, toward), 1)[1:]:
            break
    if figure.cell != origin:
        play.tell(events.Pulled(figure.name, origin, figure.cell))
    return figure.cell != origin
