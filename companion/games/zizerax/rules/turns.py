"""A turn begins and ends (Z3, Z14)."""

from companion.engine.actions import Action
from companion.engine.boosts import expire
from companion.engine.events import TurnBegan

from .. import events
from ..state import ACTIONS_A_TURN, Fighter, Play
from ..text.table import Battlefield
from . import permits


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
    state.active, state.stage, army = seat, "refill", state.army(seat)
    state.actions_left, army.actions_lost = max(1, ACTIONS_A_TURN - army.actions_lost), 0
    state.vacated = state.rested = ""
    state.turn += 1
    play.tell(TurnBegan(state.turn, seat, play.player(seat)))


def end_turn(play: Play) -> None:
    """Z3: turns go in seat order."""
    state = play.state
    if state.has_printed_text and state.stage != "ending":
        # What the turn's end sets off comes first, while its wounds and bonuses are still there.
        table = Battlefield(play)
        table.happened("turn end", table.player(state.active))
        state.stage = "ending"
    elif left := [seat for seat in play.seats_after(state.active) if not state.army(seat).is_out]:
        pass_turn(play, left[0])


def pass_turn(play: Play, to: int) -> None:
    """Z14: wounds heal when a turn ends."""
    state = play.state
    if play.is_on("wounds_heal") and (wounded := [fighter for fighter in state.everyone() if fighter.wounds > 0]):
        _heal(play, wounded)
    boosted = state.boosted()
    expire(boosted, "turn")
    for seat in play.seats_after(state.active) if boosted or state.has_printed_text else ():
        if seat == to or state.army(seat).is_out:
            expire(boosted, "next_turn", seat)
            if state.has_printed_text:
                Battlefield(play).expire("next turn", seat)
        if seat == to:
            break
    if state.has_printed_text:
        Battlefield(play).expire("turn")
    begin_turn(play, to)


def _heal(play: Play, wounded: list[Fighter]) -> None:
    kept = [fighter for fighter in wounded if permits.reason_for(play, fighter, "keeps wounds")]
    for fighter in wounded:
        if fighter not in kept:
            fighter.wounds = fighter.scars = min(fighter.wounds, fighter.scars)
    if healed := tuple(fighter.name for fighter in wounded if not fighter.wounds):
        play.tell(events.WoundsHealed(healed))
