"""Earning XP and spending points, during a game (M3, M4, M5, M34)."""

from collections.abc import Sequence
from typing import Annotated

from companion.engine.actions import Action, ActionPrompt, Kind, Pick
from companion.engine.actions.slots import ANY_NUMBER_OF_WORDS
from companion.engine.errors import Refusal, Unreadable
from companion.engine.words import count

from .. import events
from ..cards import STATS
from ..state import Play, State, Unit, set_stat
from ..text.arena import Arena
from .growth import no_xp, read_stat
from .spending import suggested_stats

FIXED_BY_REBIRTH = ("life", "defense", "attack", "special")


def next_to_spend(state: State) -> Unit | None:
    for unit in state.units:
        if unit.owes_choice:
            team = state.teams[unit.seat - 1]
            if team.ready and not team.conceded:
                return unit
    return None


def against_earning(unit: Unit) -> Refusal | None:
    if not unit.earns_xp and not unit.leads:
        return Refusal("M34", f"{unit.name} was reborn, and earns no XP for the rest of this game.")
    return no_xp(unit.card)


def applies_now(unit: Unit, stat: str) -> bool:
    return not (unit.reborn and stat in FIXED_BY_REBIRTH)


def add_xp(state: State, unit: Unit, xp: int) -> None:
    before, unit.growth = unit.growth, unit.growth.plus(unit.card, xp)
    for stat in before.raised[len(unit.growth.raised) :]:
        if applies_now(unit, stat):
            set_stat(state, unit, stat, max(1 if stat == "life" else 0, unit.stats[stat] - 1))
    unit.owes_choice = unit.growth.points(unit.card) > 0


def earn(play: Play, unit: Unit, xp: int, reason: str) -> None:
    play.tell(events.Earned(unit.seat, unit.name, xp, reason, unit.growth.xp))
    level = unit.growth.level
    add_xp(play.state, unit, xp)
    for event in ("earn", "level") if unit.growth.level > level else ("earn",):
        for figure in play.state.standing(unit)[:1]:
            Arena(play).note(event, figure)


class _Stat(Kind):
    words = ANY_NUMBER_OF_WORDS

    def read(self, play: Play, words: Sequence[str]) -> str:
        return read_stat(words)


class Raise(Action, frozen=True):
    """raise attack: spend a point on life, defense, attack, special, range or movement; raise alone picks one"""

    synonyms = ("spend",)
    stat: Annotated[str, Pick(_Stat(), lambda: list(STATS))] = ""

    def settled(self, play: Play) -> "Raise":
        if self.stat:
            return self
        if unit := next_to_spend(play.state):
            return Raise(suggested_stats(unit.card, unit.growth)[0])
        raise Unreadable("No card has a point to spend.")

    @staticmethod
    def label(turn: "RaisePrompt", stat: str) -> str:
        return f"{turn.unit.name} raises {STATS[stat][1]}"

    @staticmethod
    def do(play: Play, turn: "RaisePrompt", stat: str) -> None:
        unit = turn.unit
        play.tell(events.Raised(unit.name, stat, unit.stats[stat], applies_now(unit, stat)))
        unit.growth = unit.growth.raising(stat)
        unit.owes_choice = unit.growth.points(unit.card) > 0
        if applies_now(unit, stat):
            set_stat(play.state, unit, stat, unit.stats[stat] + 1)


class RaisePrompt(ActionPrompt):
    key = "raise"
    takes = (Raise,)
    opens_step = True

    def __init__(self, play: Play, unit: Unit) -> None:
        super().__init__(play, unit.seat)
        self.unit, self.rule = unit, "M4" if play.state.turn else "M3"

    @property
    def text(self) -> str:
        return f"{self.unit.name} has {count(self.unit.growth.points(self.unit.card), 'point')} to spend"
