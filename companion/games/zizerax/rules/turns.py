"""A turn begins and ends (Z3, Z14)."""

from companion.engine.actions import Action
from companion.engine.boosts import expire
from companion.engine.events import TurnBegan

from .. import events
from ..state import ACTIONS_A_TURN, Play


class End(Action, frozen=True):
    """end: end the turn early"""

    synonyms, button, weight = ("pass", "end turn", "pass turn"), "End turn", 0.2

    @staticmethod
    def label(play: Play) -> str:
        return f"{play.player(play.state.active)} ends the turn"

    @staticmethod
    def do(play: Play) -> None:
        play.tell(events.EndedEarly(play.player(play.state.active)))
        end_turn(play)


def begin_turn(play: Play, seat: int) -> None:
    state = play.state
    state.active, state.stage, state.actions_left = seat, "refill", ACTIONS_A_TURN
    state.vacated = state.rested = ""
    state.turn += 1
    play.tell(TurnBegan(state.turn, seat, play.player(seat)))


def end_turn(play: Play) -> None:
    """Z3: turns go in seat order."""
    state = play.state
    if left := [seat for seat in play.seats_after(state.active) if not state.army(seat).is_out]:
        pass_turn(play, left[0])


def pass_turn(play: Play, to: int) -> None:
    """Z14: wounds heal when a turn ends."""
    state = play.state
    if play.is_on("wounds_heal") and (wounded := [fighter for fighter in state.everyone() if fighter.wounds > 0]):
        for fighter in wounded:
            fighter.wounds = 0
        play.tell(events.WoundsHealed(tuple(fighter.name for fighter in wounded)))
    boosted = state.boosted()
    expire(boosted, "turn")
    for seat in play.seats_after(state.active):
        if seat == to or state.army(seat).is_out:
            expire(boosted, "next_turn", seat)
        if seat == to:
            break
    begin_turn(play, to)
