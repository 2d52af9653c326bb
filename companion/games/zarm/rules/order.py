"""Which cards of a team may act (M8 to M11)."""

from companion.engine.errors import Refusal
from companion.engine.words import listing

from ..rulebook import waivable
from ..state import Play, State, Unit


def against_acting(play: Play, unit: Unit, present: list[Unit]) -> Refusal | None:
    """Why a card that is not acting now may not start. `present` are the active team's cards on the board."""
    state = play.state
    used = [each for each in state.units if each.used]
    if unit.used:
        return waivable("M8", f"{unit.name} has had its turn.")
    if used and (not unit.leads or len(used) > 1):
        rule = "M10" if any(each.leads for each in present) else "M8"
        only_leader = " Only the Leader may follow another card." if rule == "M10" else ""
        return waivable(rule, f"This turn is for {listing([each.name for each in used])}.{only_leader}")
    fresh = [each for each in present if not each.resting]
    if unit.resting and (fresh or used):
        return waivable("M9", f"{unit.name} was used last turn, and sits this one out.")
    if unit.resting and not unit.leads and any(each.leads for each in present):
        return waivable("M11", f"Every card is sitting out, so only the Leader may act, not {unit.name}.")
    escorts = [each.name for each in fresh if not each.leads]
    if unit.leads and escorts and not used and state.acting is None and play.rules["leader_escort"] == "required":
        return waivable("M10", f"By a house rule, {listing(escorts, 'or')} must act before the Leader.")
    return None


def present_cards(state: State) -> list[Unit]:
    """The active team's cards on the board."""
    on_board = {figure.unit for figure in state.figures if figure.cell}
    return [unit for unit in state.units if unit.seat == state.active and unit.index in on_board]


def may_start(play: Play) -> list[Unit]:
    """The cards that are not acting now, and could."""
    state, present = play.state, present_cards(play.state)
    # A refusal is costly to word, so those that are sure to get one are not asked about.
    fresh = [each for each in present if not (each.resting or each.used)]
    hopeful = [each for each in fresh if each.leads] if any(each.used for each in state.units) else fresh or present
    return [each for each in hopeful if each.index != state.acting and not against_acting(play, each, present)]


def sits_out(state: State, unit: Unit) -> bool:
    """Whether it will in fact miss its owner's next turn, or is missing this one."""
    present = [state.units[figure.unit] for figure in state.figures if figure.cell and figure.seat == unit.seat]
    if not unit.resting or unit not in present:
        return False
    return any(not each.resting or (each.leads and not unit.leads) for each in present)
