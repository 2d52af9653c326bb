"""The course of a game: set-up, turns, their close, and the end (M8, M9, M13, M31)."""

from companion.engine.errors import Unreadable
from companion.engine.events import TurnBegan
from companion.engine.play import Outcome, Setup

from . import deaths, events, experience, fights, moving, mustering, placing
from .acting import ActionPrompt
from .answers import Activate, End, Move, Strike
from .maps import FIRE
from .order import sits_out
from .powers import Moment, always
from .state import Doom, Play, State, Team, Unit, take_off
from .vocabulary import CLOSES, FIREPROOF, HEAL


def start(setup: Setup) -> State:
    return State([Team(seat) for seat in range(1, len(setup.players) + 1)])


async def step(play: Play) -> None:
    state = play.state
    if not state.map:
        await mustering.choose_map(play)
    elif state.dying:
        await deaths.meet_the_devil(play)
    elif unit := experience.next_to_spend(state):
        await experience.spend_point(play, unit)
    elif figure := placing.next_to_place(state):
        await placing.place(play, figure)
    elif not state.turn:
        await _prepare(play)
    elif unit := deaths.next_to_return(state):
        await deaths.offer_rebirth(play, unit)
    elif state.closing:
        begin_turn(play, next_seat(play))
    elif state.route:
        await moving.ask_the_way(play, state.figures[state.route[0]], state.route[1])
    else:
        await _act(play)


async def _prepare(play: Play) -> None:
    state = play.state
    if team := next((team for team in state.teams if not (team.ready or team.conceded)), None):
        await mustering.muster(play, team)
        return
    for unit in state.units:
        unit.began = unit.stats["attack"], unit.stats["special"]
    begin_turn(play, min(state.on_board()))


def next_seat(play: Play) -> int:
    on_board = play.state.on_board()
    return next(seat for seat in play.seats_after(play.state.active) if seat in on_board)


def begin_turn(play: Play, seat: int) -> None:
    state = play.state
    state.turn, state.active, state.acting, state.closing, state.route = state.turn + 1, seat, None, False, None
    for unit in state.units:
        unit.used = False
    play.tell(TurnBegan(state.turn, seat, play.player(seat)))


async def _act(play: Play) -> None:
    state, prompt = play.state, ActionPrompt(play)
    if prompt.acting and all(prompt.is_done(each) for each in prompt.own if each.unit == state.acting):
        state.acting = prompt.acting = None
        # An edit took the card away before it did anything, so the choice is as it was at the start of the turn.
        prompt = prompt if prompt.has_begun else ActionPrompt(play)
    if not (prompt.acting or prompt.others):
        _close_turn(play)
        return
    action = await prompt
    if isinstance(action, End):
        _close_turn(play)
    elif isinstance(action, Activate):
        _activate(play, next(unit for unit in prompt.present if unit.name == action.card))
    else:
        figure = prompt.occupants[action.origin]
        unit = state.units[figure.unit]
        if unit is not prompt.acting:
            _activate(play, unit)
        unit.used = True
        if isinstance(action, Move):
            await moving.move(play, prompt.mover(figure), action.to)
        elif isinstance(action, Strike):
            await fights.attack_with(play, figure, prompt.occupants[action.target], prompt.attack_of(action))
        else:
            take_off(figure, "extracted")
            play.tell(events.Extracted(figure.name))


def _activate(play: Play, unit: Unit) -> None:
    """A card that has done nothing yet is simply put back, unless it is the escort that a Leader must have."""
    state = play.state
    if state.acting is not None and unit.leads and play.rules["leader_escort"] == "required":
        state.units[state.acting].used = True
    state.acting, state.tried = unit.index, []
    for figure in state.figures_of(unit):
        figure.moved = figure.attacked = False
    play.tell(events.Activated(unit.name))
    mustering.remind(play, unit)


def _close_turn(play: Play) -> None:
    state, terrain = play.state, play.state.ground.terrain
    team = state.units_of(state.active)
    for unit in team:
        unit.resting, unit.used = unit.used or unit.index == state.acting, False
    state.acting, state.closing = None, True
    own = [figure for figure in state.figures if figure.seat == state.active and figure.cell]
    play.tell(events.TurnEnded(tuple([unit.name for unit in team if unit.resting and sits_out(state, unit)])))
    for figure in own:
        unit = state.units[figure.unit]
        in_fire = terrain[figure.cell] == FIRE and unit.element != FIRE
        if in_fire and not figure.walked_in and not always(state, figure, FIREPROOF):
            fights.hurt(play, Doom(figure.index), 1, "fire")
        figure.walked_in = False
        if unit.kit.powers.clauses:
            for _, amount in Moment(state, figure, figure.cell).triggered((CLOSES,), (HEAL,)):
                fights.heal(play, figure, amount)


def _is_unsettled(state: State) -> bool:
    return bool(
        state.dying or placing.next_to_place(state) or deaths.next_to_return(state) or experience.next_to_spend(state)
    )


def outcome(play: Play) -> Outcome | None:
    state = play.state
    playing = [team.seat for team in state.teams if not team.conceded]
    if len(playing) == 1:
        return Outcome(tuple(playing))
    if not state.turn or len(on_board := state.on_board()) > 1 or _is_unsettled(state):
        return None
    return Outcome(tuple(on_board))


def concede(play: Play, seat: int) -> None:
    state = play.state
    if state.teams[seat - 1].conceded:
        raise Unreadable(f"{play.player(seat)} has left the game already.")
    state.teams[seat - 1].conceded = True
    if seat in state.parties():
        state.clash = None
    state.dying = [doom for doom in state.dying if state.figures[doom.figure].seat != seat]
    state.may_return = [index for index in state.may_return if state.units[index].seat != seat]
    for figure in state.figures:
        if figure.seat == seat and figure.away != "dead":
            take_off(figure, "extracted")
