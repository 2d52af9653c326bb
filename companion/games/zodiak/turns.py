"""The order of play, and its end (K4 to K7, K23, K39)."""

from companion.engine.events import TurnBegan
from companion.engine.play import Outcome, Setup

from . import acting, changes, effects, endgame, placing
from .state import (
    ACTION_1,
    ACTIVATIONS,
    DEAD_TURNS,
    DRAW,
    END,
    HAND_LIMIT,
    MOVES,
    OPENING_HAND,
    Play,
    Side,
    State,
    other,
)
from .survey import Survey
from .window import Window, resolve_last


def start(setup: Setup) -> State:
    return State([Side(1), Side(2)], active=int(setup.rules["first_seat"]))


async def step(play: Play) -> None:
    state, survey = play.state, Survey(play)
    if state.setting_up:
        await (placing.choose_mat if state.stage == "mat" else placing.set_up)(play)
    elif survey.fallen():
        effects.clear_the_fallen(play)
    elif state.calls:
        await placing.answer_call(play)
    elif state.chain.links:
        if state.chain.passed or not (window := Window(survey, step, outcome)).is_open:
            resolve_last(survey)
        elif reply := await window.reply():
            acting.carry_out(survey, reply, window.link)
    elif state.stage == "advance?":
        await endgame.offer_advance(play)
    elif state.stage != "play":
        await endgame.show_calls(survey)
    elif endgame.review(survey):
        return
    elif state.phase == DRAW:
        begin_turn(survey, other(state.active) if state.turn else state.active)
    elif state.phase == END:
        _end_turn(play)
    else:
        acting.carry_out(survey, await acting.ActionPrompt(survey))


def begin_turn(survey: Survey, seat: int) -> None:
    play, state, side = survey.play, survey.state, survey.state.side(seat)
    for each in state.sides if not state.turn else ():
        each.bench = placing.bench_size(play, each)
        changes.draw(play, each, OPENING_HAND)
    state.turn, state.active, state.phase = state.turn + 1, seat, ACTION_1
    state.moves, state.activations = MOVES, ACTIVATIONS
    play.tell(TurnBegan(state.turn, seat, play.player(seat)))
    effects.expire(play, "next_turn", seat)
    side.counting = side.dead_position
    if side.dead_position and side.countdown == DEAD_TURNS:
        state.stage = "advance?"
    else:
        changes.draw(play, side, 1)
        effects.fire(survey, seat, "start")


def _end_turn(play: Play) -> None:
    state, side = play.state, play.state.own
    for card in [card for card in side.zone if card.turns]:
        card.turns -= 1
        if not card.turns:
            changes.leave_zone(play, side, card, "its turns are up")
    changes.discard(play, side, side.hand - HAND_LIMIT, "at the end of the turn")
    effects.expire(play, "turn")
    endgame.count_down(play, side)
    state.phase = DRAW


def outcome(play: Play) -> Outcome | None:
    state = play.state
    first, second = state.sides
    if _has_lost(first) or _has_lost(second):
        return Outcome(tuple(side.seat for side in state.sides if not _has_lost(side)))
    return Outcome(()) if state.quiet_turns >= endgame.QUIET_TURNS else None


def _has_lost(side: Side) -> bool:
    return side.conceded or side.hero_fell or (side.dead_position and not side.countdown)


def concede(play: Play, seat: int) -> None:
    play.state.side(seat).conceded = True
