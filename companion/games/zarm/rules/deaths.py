"""The Devil's roll, the XP for a kill, and rebirth (M4, M32 to M35)."""

from collections.abc import Sequence
from typing import Annotated

from companion.engine.actions import Action, ActionPrompt, Kind, Pick
from companion.engine.errors import Unreadable
from companion.engine.notation import keyword
from companion.engine.prompts import RollPrompt

from .. import events
from ..state import Doom, Figure, Play, State, Unit, take_off
from ..text.powers import Situation
from ..text.vocabulary import HEAL, KILLS
from .attacks import heal
from .experience import add_xp, earn
from .growth import LEADER_XP
from .odds import FORFEITS, SPARED, check
from .rolls import span


class DevilPrompt(RollPrompt):
    opens_step = True

    def __init__(self, figure: Figure) -> None:
        text = f"d20 with the Devil: {span(SPARED)} lives"
        super().__init__("devil", "M32", figure.seat, check(SPARED), text, f"{figure.name}'s roll with the Devil")


async def meet_the_devil(play: Play) -> None:
    state = play.state
    figure = state.figures[state.dying[0].figure]
    face, doom, unit = (await DevilPrompt(figure)).faces[0], state.dying.pop(0), state.units[figure.unit]
    if face in SPARED:  # M32
        play.tell(events.Spared(figure.name, face))
        take_off(figure, "returning")
        figure.life = 1
        return
    killer = None if doom.killer is None else state.figures[doom.killer]
    play.tell(events.Died(killer.seat if killer else 0, figure.name, figure.cell, face))
    take_off(figure, "dead")
    if face in FORFEITS and (lost := unit.growth.unspent):
        play.tell(events.Forfeited(unit.name, lost))
        add_xp(state, unit, -lost)
    if killer:
        _reward(play, killer, figure, doom)
    if unit.card.values["reborn"] and not unit.reborn and unit.index not in state.may_return:
        state.may_return.append(unit.index)  # M33


def _reward(play: Play, killer: Figure, victim: Figure, doom: Doom) -> None:
    state = play.state
    unit = state.units[killer.unit]
    if unit.leads:
        play.tell(events.EarnedNothing(unit.name, "M5", "it is a Leader"))
    elif not doom.earns_xp:
        play.tell(events.EarnedNothing(unit.name, "M18", "its enemy was disengaging"))
    elif not unit.earns_xp:
        play.tell(events.EarnedNothing(unit.name, "M34", "it was reborn"))
    else:
        earn(play, unit, LEADER_XP if state.units[victim.unit].leads else 1, f"for killing {victim.name}")
    if killer.cell:
        for _, amount in Situation(state, killer, killer.cell).triggered((KILLS,), (HEAL,)):
            heal(play, killer, amount)


def next_to_return(state: State) -> Unit | None:
    """The card that is offered rebirth now."""
    if state.may_return:
        return state.units[state.may_return[0]]
    in_play = {figure.seat for figure in state.figures if figure.away not in ("dead", "extracted")}
    if len(in_play) == len(state.teams):
        return None
    for unit in state.units:
        hopeful = unit.leads and not (unit.seat in in_play or unit.reborn or unit.declined)  # M35
        if hopeful and not state.teams[unit.seat - 1].conceded and _dead(state, unit):
            return unit
    return None


def _dead(state: State, unit: Unit) -> list[Figure]:
    return [figure for figure in state.figures_of(unit) if figure.away == "dead"]


class _RebornOrDecline(Kind):
    def read(self, play: Play, words: Sequence[str]) -> bool:
        if keyword(words[0]) not in ("reborn", "decline"):
            raise Unreadable("Type reborn or decline.")
        return keyword(words[0]) == "reborn"

    def write(self, value: bool) -> str:
        return "reborn" if value else "decline"


class Rebirth(Action, frozen=True):
    """reborn: bring a card back when that is offered; or decline"""

    form = "{taken}"
    taken: Annotated[bool, Pick(_RebornOrDecline(), lambda: (True, False))]

    @staticmethod
    def label(turn: "RebirthPrompt", taken: bool) -> str:
        return f"{turn.unit.name} is reborn" if taken else f"{turn.unit.name} is not reborn"

    @staticmethod
    def do(play: Play, turn: "RebirthPrompt", taken: bool) -> None:
        if taken:
            _bring_back(play, turn.unit)
        else:
            _leave_dead(play, turn.unit)


class RebirthPrompt(ActionPrompt):
    key = "rebirth"
    takes = (Rebirth,)
    opens_step = True

    def __init__(self, play: Play, unit: Unit) -> None:
        super().__init__(play, unit.seat)
        self.unit, self.rule = unit, "M33" if play.state.may_return else "M35"

    @property
    def text(self) -> str:
        return f"Is {self.unit.name} reborn?"


async def offer_rebirth(play: Play, unit: Unit) -> None:
    # An edit may have stood the figure up again.
    if _dead(play.state, unit):
        await RebirthPrompt(play, unit).ask()
    else:
        _leave_dead(play, unit)
    del play.state.may_return[:1]


def _leave_dead(play: Play, unit: Unit) -> None:
    unit.declined = unit.leads and unit.seat not in play.state.on_board()
    play.tell(events.StayedDead(unit.name))


def _bring_back(play: Play, unit: Unit) -> None:
    state = play.state
    by_its_card, dead, figures = bool(state.may_return), _dead(state, unit), state.figures_of(unit)
    unit.reborn, unit.earns_xp = True, len(dead) < len(figures)  # M34
    unit.stats |= {"life": 1, "defense": 1, "attack": unit.began[0], "special": unit.began[1]}
    for figure in dead if by_its_card else dead[:1]:
        take_off(figure, "returning")
    for figure in figures:
        figure.life = int(figure.away != "dead")
    play.tell(events.Reborn(unit.name, unit.earns_xp or unit.leads))
