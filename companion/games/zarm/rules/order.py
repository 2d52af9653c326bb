"""Which cards of a team may act (M8 to M11)."""

from companion.engine.errors import Refusal
from companion.engine.words import listing

from ..rulebook import waivable
from ..state import Figure, Play, State, Unit


class Order:
    """The active team's cards, as they stand in this turn."""

    def __init__(self, play: Play) -> None:
        state, self.play = play.state, play
        self.standing: dict[int, list[Figure]] = {}
        """The team's figures on the board, by their unit."""
        for figure in state.figures:
            if figure.seat == state.active and figure.cell:
                self.standing.setdefault(figure.unit, []).append(figure)
        self.used: list[Unit] = []
        self.present: list[Unit] = []
        self.fresh: list[Unit] = []
        for unit in state.units:
            if unit.used:
                self.used.append(unit)
            if unit.index in self.standing:
                self.present.append(unit)
                if not unit.resting:
                    self.fresh.append(unit)
        self.may_start = [each for each in self.present if each.index != state.acting and not self._broken_by(each)]
        """The cards that are not acting now, and could."""

    def _broken_by(self, unit: Unit) -> str:
        """The rule against this card's starting to act, if any."""
        if unit.used:
            return "M8"
        if self.used and (not unit.leads or len(self.used) > 1):
            return "M10"
        if unit.resting and (self.fresh or self.used):
            return "M9"
        if unit.resting and not unit.leads and self._has_leader():
            return "M11"
        needs_escort = unit.leads and not self.used and self.play.rules["leader_escort"] == "required"
        return "M10" if needs_escort and self.play.state.acting is None and self._escorts() else ""

    def _has_leader(self) -> bool:
        return any(each.leads for each in self.present)

    def _escorts(self) -> list[str]:
        return [each.name for each in self.fresh if not each.leads]

    def why_not(self, unit: Unit) -> Refusal:
        """For a card on the board that is not acting, and may not start."""
        rule, used = self._broken_by(unit), listing([each.name for each in self.used])
        if rule == "M8":
            return waivable(rule, f"{unit.name} has had its turn.")
        if rule == "M9" and unit.rests_by:
            return waivable(rule, f"{unit.name} sits this turn out, because of {unit.rests_by}.")
        if rule == "M9":
            return waivable(rule, f"{unit.name} was used last turn, and sits this one out.")
        if rule == "M11":
            return waivable(rule, f"Every card is sitting out, so only the Leader may act, not {unit.name}.")
        if not used:
            return waivable(rule, f"By a house rule, {listing(self._escorts(), 'or')} must act before the Leader.")
        if self._has_leader():
            return waivable(rule, f"This turn is for {used}. Only the Leader may follow another card.")
        return waivable("M8", f"This turn is for {used}.")


def may_be_followed(state: State, unit: Unit) -> bool:
    """False if no card can start after this one, which is quicker to tell than the whole `Order` (M9, M10)."""
    for other in state.units:
        if other.leads and other.seat == state.active and not (other.used or other.resting):
            return True
    return not unit.used


def sits_out(state: State, unit: Unit) -> bool:
    """Whether it will in fact miss its owner's next turn, or is missing this one."""
    if not unit.resting:
        return False
    return unit in sitting_out(state, [figure for figure in state.figures if figure.cell and figure.seat == unit.seat])


def sitting_out(state: State, standing: list[Figure]) -> list[Unit]:
    """The cards that do, given all the figures that their team has on the board."""
    resting: list[Unit] = []
    has_a_fresh_card = False
    for figure in standing:
        unit = state.units[figure.unit]
        if not unit.resting:
            has_a_fresh_card = True
        elif unit not in resting:
            resting.append(unit)
    if has_a_fresh_card:
        return resting
    led = [unit for unit in resting if not unit.leads]
    return led if len(led) < len(resting) else []  # M11
