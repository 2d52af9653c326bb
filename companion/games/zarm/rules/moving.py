"""A move: where it may end, its path, and the enemies that it leaves (M14, M18, M19)."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from companion.engine.actions import Action, ActionPrompt, Pick, Several, explains
from companion.engine.errors import Refusal
from companion.engine.words import listing

from .. import events
from ..state import DISENGAGEMENT, SPACE, Clash, Figure, Play
from ..text import knacks, traits
from ..text.arena import Arena, Blow
from ..text.kits import PLAIN
from .acting import AsItsMove, Turn
from .aiming import is_banned
from .attacks import Fighting, conclude, exchange
from .odds import GETS_AWAY, up_to
from .reach import Path
from .rolls import passes, tries_again
from .routes import Mover, Route
from .shifting import note_a_walk, walk

FAR = 99


class Move(AsItsMove, frozen=True):
    """move b3 c4: move the figure on b3"""

    synonyms, moves_figure = ("move {origin} to {to}",), True
    to: Annotated[str, Pick(SPACE, lambda turn, figure: turn.mover(figure).destinations)]

    @explains("to", "M14")
    def is_within_reach(turn: Turn, figure: Figure, to: str) -> str | Refusal:
        if other := turn.occupants.get(to):
            return f"{other.name} stands on {to}."
        return turn.mover(figure).why_not(to)

    @staticmethod
    def rank(turn: Turn, to: str) -> int:
        """The steps from there to the nearest enemy, so that the head of the list leads on."""
        return min(walk.get(to, FAR) for walk in turn.walks_to_enemies())

    @staticmethod
    def label(figure: Figure, to: str) -> str:
        return f"{figure.name} moves to {to}"

    @staticmethod
    async def do(play: Play, turn: Turn, figure: Figure, to: str) -> None:
        turn.use(figure)
        routes = turn.mover(figure).routes_to(to)
        if len(routes) > 1:  # M19
            play.state.route = figure.index, to
            play.tell(events.PathInDoubt(figure.name, to))
        else:
            await _walk(play, turn.mover(figure), routes[0])


class Via(Action, frozen=True):
    """via c3: the spaces on the way, when Tableside asks for the path"""

    cells: Annotated[Path, Pick(Several(SPACE), lambda turn: list(turn.routes))] = ()

    @explains("cells", "M19")
    def is_worth_taking(turn: "RoutePrompt") -> str:
        ways = [f"{Via(cells)}, past {turn.past(cells)}" for cells in turn.routes]
        return f"The ways worth taking are: {'; '.join(ways)}."

    @staticmethod
    def label(turn: "RoutePrompt") -> str:
        return f"{turn.mover.figure.name}'s path"

    @staticmethod
    async def do(play: Play, turn: "RoutePrompt", cells: Path) -> None:
        await _walk(play, turn.mover, turn.routes[cells])


class RoutePrompt(ActionPrompt):
    key, rule = "route", "M19"
    takes = (Via,)
    opens_step = True

    def __init__(self, mover: Mover, routes: Sequence[Route]) -> None:
        super().__init__(mover.play, mover.figure.seat)
        self.mover, self.to = mover, routes[0].path[-1]
        self.routes = {route.path[1:-1]: route for route in routes}
        """By the spaces between the two ends."""

    @property
    def text(self) -> str:
        return f"Which way does {self.mover.figure.name} go?"

    def past(self, cells: Path) -> str:
        return listing([self.mover.occupants[cell].name for cell in self.routes[cells].threats])


async def ask_the_way(play: Play, figure: Figure, to: str) -> None:
    state = play.state
    mover = Mover(play, figure, state.occupants())
    # An edit may have changed the board since the move was given.
    if not figure.cell or to in mover.occupants:
        state.route = None
    elif len(routes := mover.routes_to(to)) > 1:
        await RoutePrompt(mover, routes).ask()
    else:
        await _walk(play, mover, routes[0])


async def _walk(play: Play, mover: Mover, route: Route) -> None:
    state, figure = play.state, mover.figure
    partings = walk(play, mover, route)
    figure.moved, state.route = True, None
    # They wait in the state, so that the rest are still rolled for if one enemy's player concedes.
    # The state of an earlier edition has no room for them.
    waiting = state.strikes if play.setup.edition >= 4 else []
    waiting[:0] = partings
    for _ in partings:
        await disengage(play, waiting.pop(0))
    if state.has_texts and figure.is_standing:
        note_a_walk(play, figure, route.path)


async def disengage(play: Play, clash: Clash) -> None:
    state, arena = play.state, Arena(play)
    enemy, figure = state.figures[clash.attacker], state.figures[clash.defender]
    if not (figure.is_standing and enemy.is_standing):
        return
    if state.has_texts and is_banned(play, Blow(enemy, figure, PLAIN, clash.kind), clash.at):
        return
    state.clash = clash
    if state.has_texts:
        arena.note("disengage", figure, enemy, DISENGAGEMENT)
        await Fighting(play).settle()
        if not (figure.is_standing and enemy.is_standing):
            state.clash = None
            return
    faces = up_to(max(1, arena.changed(figure, traits.GETS_AWAY_ON.name, len(GETS_AWAY))))
    results = f"{enemy.name} strikes", "gets away"
    roll = partial(
        passes,
        play,
        "disengage",
        "M18",
        figure,
        faces,
        f"to leave {enemy.name}",
        results,
        "If it fails, the enemy makes a free attack",
    )
    may_roll = not arena.why(figure, knacks.CAUGHT.name)
    if may_roll and (await roll() or (await tries_again(arena, figure, traits.REROLL_DISENGAGE.name) and await roll())):
        arena.note("get away", figure, enemy, DISENGAGEMENT)
        state.clash = None
        return
    arena.note("caught", figure, enemy, DISENGAGEMENT)
    await exchange(play, clash, PLAIN, earns_xp=False)
    await conclude(play)
