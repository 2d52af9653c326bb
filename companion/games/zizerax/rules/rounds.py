"""The end of a round, and of the game (Z18 to Z21)."""

from companion.engine.boosts import expire
from companion.engine.errors import Unreadable
from companion.engine.play import Outcome

from .. import events
from ..state import Play
from .turns import end_turn


def check_round_and_turn(play: Play) -> None:
    """After each action, and at the start of a turn: is the round over, and is the turn?"""
    state, fighters = play.state, play.state.own.fighters
    rested = state.own.places[state.rested] if state.rested and state.actions_left else None
    state.stage, state.rested, state.vacated = "action", "", ""
    ready = [fighter for fighter in fighters if not fighter.exhausted]
    if fighters and not ready:  # Z18
        few = len(fighters) <= 2  # Z19
        freed = fighters if few else state.everyone()
        for fighter in freed:
            fighter.exhausted = fighter is rested  # Z20
        expire(freed, "round")
        play.tell(
            events.RoundEnded(state.round, play.player(state.active) if few else None, rested.name if rested else None)
        )
        state.round += 1
        ready = [fighter for fighter in fighters if fighter is not rested]
    if not (state.actions_left and ready):  # Z3
        end_turn(play)


def outcome(play: Play) -> Outcome | None:
    """Z21: the last player left wins."""
    left = tuple([army.seat for army in play.state.armies if not army.is_out])
    return Outcome(left) if len(left) <= 1 else None


def concede(play: Play, seat: int) -> None:
    state = play.state
    if state.army(seat).is_out:
        raise Unreadable(f"{play.player(seat)} is out already.")
    state.army(seat).conceded = True
    if state.clash and seat in (state.clash.attacker[0], state.clash.target[0]):
        state.clash = None
