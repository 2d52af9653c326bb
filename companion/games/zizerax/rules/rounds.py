"""The end of a round, and of the game (Z18 to Z21)."""

from companion.engine.boosts import expire
from companion.engine.errors import Unreadable
from companion.engine.play import Outcome

from .. import events
from ..state import Fighter, Play
from ..text.table import Battlefield, thing_of
from . import permits
from .turns import end_turn


def check_round_and_turn(play: Play) -> None:
    """After each action, and at the start of a turn: is the round over, and is the turn?"""
    state, army = play.state, play.state.own
    fighters = army.fighters
    rested = army.places[state.rested] if state.rested and state.actions_left else None
    state.stage, state.rested, state.vacated = "action", "", ""
    ready = [fighter for fighter in fighters if not fighter.exhausted]
    if fighters and not ready:  # Z18
        few = len(fighters) <= 2  # Z19
        freed = fighters if few else state.everyone()
        for fighter in freed:
            is_kept = fighter.exhausted and permits.spends(play, fighter, "stays exhausted")
            fighter.exhausted = bool(is_kept) or fighter is rested  # Z20
        expire(freed, "round")
        play.tell(
            events.RoundEnded(state.round, play.player(state.active) if few else None, rested.name if rested else None)
        )
        state.round += 1
        ready = [fighter for fighter in fighters if fighter is not rested]
        if state.has_printed_text:
            _turn_the_round(play, freed)
            if state.actions_left and not ready:
                state.actions_left = 0
            state.stage = "new round"
            return
    if not (state.actions_left and ready):  # Z3
        end_turn(play)


def _turn_the_round(play: Play, freed: list[Fighter]) -> None:
    """Z19: the round is over only for the fighters whose tokens come off, and so for their bonuses and texts."""
    table, records, ids = Battlefield(play), play.records, {thing_of(fighter).id for fighter in freed}
    staying = {thing_of(fighter).id for fighter in play.state.everyone()} - ids
    waiting = len(records.due)
    table.happened("round end")
    expire([marks for thing, marks in records.marks.items() if thing in ids], "round")
    uses = records.uses.pop("round", {})
    records.uses["round"] = {key: times for key, times in uses.items() if key.partition("/")[0] in staying}
    records.past.pop("round", None)
    table.happened("round start")
    records.due[waiting:] = [due for due in records.due[waiting:] if due.text.this and due.text.this.id in ids]


def outcome(play: Play) -> Outcome | None:
    """Z21: the last player left wins."""
    left = [army.seat for army in play.state.armies if not army.is_out]
    return Outcome(tuple(left)) if len(left) <= 1 else None


def concede(play: Play, seat: int) -> None:
    state = play.state
    if state.army(seat).is_out:
        raise Unreadable(f"{play.player(seat)} is out already.")
    state.army(seat).conceded = True
    if state.clash and seat in (state.clash.attacker[0], state.clash.target[0]):
        state.clash = None
