"""The order of play, and its end (K4 to K7, K23, K39)."""

from companion.engine.boosts import expire
from companion.engine.events import TurnBegan
from companion.engine.play import Outcome, Setup

from ..state import (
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
from ..text import effects
from ..text.deeds import Deeds
from . import changes, endgame, placing, setting_up
from .acting import TurnPrompt
from .position import Position
from .window import Window, resolve_last, resolve_with_texts


def start(setup: Setup) -> State:
    return State([Side(1), Side(2)], active=setup.first or int(setup.rules["first_seat"]))


async def step(play: Play) -> None:
    state = play.state
    if state.setting_up:
        await (setting_up.choose_mat if state.stage == "mat" else setting_up.set_up)(play)
    elif (position := Position(play)).fallen():
        effects.clear_the_fallen(play)
    elif play.records.due:
        await Deeds(play).settle()
    elif state.calls:
        await placing.answer_call(play)
    elif state.chain.links:
        await _answer_or_resolve(position)
    elif play.records.marks and _lasts_for_an_answer(play):
        Deeds(play).expire("answer")
    elif state.stage == "advance?":
        await endgame.offer_advance(play)
    elif state.stage != "play":
        await endgame.show_calls(position)
    elif endgame.review(position):
        return
    elif state.phase == DRAW:
        begin_turn(position, other(state.active) if state.turn else state.active)
    elif state.phase == END:
        _end_turn(play)
    else:
        await TurnPrompt(position).ask()


async def _answer_or_resolve(position: Position) -> None:
    if not position.state.chain.passed and (window := Window(position, step, outcome)).is_open:
        if reply := await window.reply():
            await window.specials.carry_out(reply)
        if not window.got_a_pass:
            return
    if position.has_words:
        await resolve_with_texts(position)
    else:
        resolve_last(position)


def _lasts_for_an_answer(play: Play) -> bool:
    return any(boost.until == "answer" for marks in play.records.marks.values() for boost in marks.boosts)


def begin_turn(position: Position, seat: int) -> None:
    play, state, side = position.play, position.state, position.state.side(seat)
    for each in state.sides if not state.turn else ():
        each.bench = setting_up.bench_size(play, each)
        changes.draw(play, each, OPENING_HAND)  # K4
    state.turn, state.active, state.phase = state.turn + 1, seat, ACTION_1
    state.moves, state.activations = MOVES, ACTIVATIONS
    play.tell(TurnBegan(state.turn, seat, play.player(seat)))
    expire(state.units.values(), "next_turn", seat)
    side.counting = side.dead_position
    if side.dead_position and side.countdown == DEAD_TURNS:
        state.stage = "advance?"
    else:
        changes.draw_for_the_turn(position, side)
        effects.fire(position, seat, "start")
    if position.has_words:
        Deeds(play).begin_turn(seat)


def _end_turn(play: Play) -> None:
    state, side = play.state, play.state.own
    texts = Deeds(play) if changes.is_worded(play) else None
    kept = texts.hand_limit(side.seat) if texts else HAND_LIMIT
    for card in [card for card in side.zone if card.turns]:  # K23
        card.turns -= 1
        if not card.turns:
            changes.leave_zone(play, side, card, "its turns are up", "expired")
    changes.discard(play, side, side.hand - kept, "at the end of the turn")  # K7
    expire(state.units.values(), "turn")
    if texts:
        texts.end_turn()
    endgame.count_down(play, side)
    state.phase = DRAW


def outcome(play: Play) -> Outcome | None:
    state = play.state
    first, second = state.sides
    if _has_lost(first) or _has_lost(second):
        return Outcome(tuple(side.seat for side in state.sides if not _has_lost(side)))
    return Outcome(()) if state.quiet_turns >= endgame.QUIET_TURNS else None


def _has_lost(side: Side) -> bool:
    """K39, K40."""
    return side.conceded or side.hero_fell or (side.dead_position and not side.countdown)


def concede(play: Play, seat: int) -> None:
    play.state.side(seat).conceded = True
