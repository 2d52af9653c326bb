"""Carrying a move out: its path, and the enemies that it leaves (M18, M19)."""

from collections.abc import Iterator, Sequence

from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt
from companion.engine.words import listing

from . import events
from .answers import Via
from .fights import exchange
from .kits import PLAIN
from .maps import FIRE
from .odds import GETS_AWAY
from .rolls import passes
from .routes import Mover, Route
from .state import Clash, Figure, Play


class RoutePrompt(Prompt[Via]):
    key, rule = "route", "M19"
    takes = (Via,)
    opens_step = True

    def __init__(self, mover: Mover, routes: Sequence[Route]) -> None:
        self.mover, self.seat, self.to = mover, mover.figure.seat, routes[0].path[-1]
        self.routes = {Via(route.path[1:-1]): route for route in routes}

    @property
    def text(self) -> str:
        return f"Which way does {self.mover.figure.name} go?"

    def past(self, answer: Via) -> str:
        return listing([self.mover.occupants[cell].name for cell in self.routes[answer].threats])

    def candidates(self) -> Iterator[Via]:
        return iter(self.routes)

    def objections(self, answer: Via) -> Iterator[Refusal]:
        if answer not in self.routes:
            ways = [f"{each}, past {self.past(each)}" for each in self.routes]
            yield Refusal("M19", f"The ways worth taking are: {'; '.join(ways)}.")

    def describe(self, answer: Via) -> str:
        return f"{self.mover.figure.name}'s path"


async def move(play: Play, mover: Mover, to: str) -> None:
    routes = mover.routes_to(to)
    if len(routes) > 1:
        play.state.route = mover.figure.index, to
        play.tell(events.PathInDoubt(mover.figure.name, to))
    else:
        await _walk(play, mover, routes[0])


async def ask_the_way(play: Play, figure: Figure, to: str) -> None:
    state = play.state
    mover = Mover(play, figure, state.occupants())
    # An edit may have changed the board since the move was given.
    if not figure.cell or to in mover.occupants:
        state.route = None
        return
    routes = mover.routes_to(to)
    prompt = RoutePrompt(mover, routes)
    route = prompt.routes[await prompt] if len(routes) > 1 else routes[0]
    state.route = None
    await _walk(play, mover, route)


async def _walk(play: Play, mover: Mover, route: Route) -> None:
    state, figure, to = play.state, mover.figure, route.path[-1]
    terrain = state.ground.terrain
    play.tell(events.Moved(figure.name, route.path))
    # The real figure is at the end of its path by now, so the game's is too, though it is struck where it left.
    figure.walked_in = terrain[to] == FIRE and (figure.walked_in or terrain[figure.cell] != FIRE)
    figure.cell, figure.moved = to, True
    for cell, left in route.threats.items():
        enemy = mover.occupants[cell]
        if figure.life and enemy.life and enemy.cell:
            clash = state.clash = Clash(enemy.index, figure.index, PLAIN.name, left, "disengage")
            results = f"{enemy.name} strikes", "gets away"
            if not await passes(play, "disengage", "M18", figure, GETS_AWAY, f"to leave {enemy.name}", results):
                await exchange(play, clash, PLAIN, earns_xp=False)
    state.clash = None
