"""The Devil's roll, the XP for a kill, and rebirth (M4, M32 to M35)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from companion.engine.abilities.events import EffectNoted
from companion.engine.actions import Action, ActionPrompt, Kind, Pick
from companion.engine.dice import D20
from companion.engine.errors import Unreadable
from companion.engine.notation import keyword
from companion.engine.prompts import Roll, RollOutcome, RollPrompt, spans

from .. import events
from ..state import DISENGAGEMENT, Doom, Figure, Play, State, Unit, take_off
from ..text import knacks, traits
from ..text.arena import Arena, Blow
from ..text.kits import PLAIN
from ..text.vocabulary import HEAL, KILLS
from .experience import add_xp, earn
from .growth import LEADER_XP
from .harm import heal
from .odds import FORFEITS, SPARED, check, spared_on
from .rolls import as_told, span, tries_again


@lru_cache(maxsize=64)
def _fates(spared: range, lessened_by: int) -> tuple[RollOutcome, ...]:
    forfeits = range(FORFEITS.start + lessened_by, 21)
    if spared.stop > forfeits.start or lessened_by < 0:
        return ()
    dies = range(spared.stop, min(21, forfeits.start))
    return spans((spared, "Lives, with 1 Life"), (dies, "Dies"), (forfeits, "Dies, and loses unspent XP"))


class DevilPrompt(RollPrompt):
    opens_step = True

    def __init__(self, figure: Figure, spared: range = SPARED, lessened_by: int = 0) -> None:
        text = f"d20 with the Devil: {span(spared)} lives"
        super().__init__("devil", "M32", figure.seat, check(spared), text, f"{figure.name}'s roll with the Devil")
        self.outcomes = _fates(spared, lessened_by)


class _MidStepDevilPrompt(DevilPrompt):
    opens_step = False


async def _devils_roll(play: Play, doom: Doom, spared: range, lessened_by: int, first: type[DevilPrompt]) -> Roll:
    """Its face is 0 for a figure that has no roll."""
    figure = play.state.figures[doom.figure]
    roll = await first(figure, spared, lessened_by) if spared else Roll(D20, (0,))
    is_lost = bool(spared) and roll.faces[0] not in spared
    if is_lost and Arena(play).why(figure, traits.BEST_DEVIL.name):
        play.tell(events.Checked(figure.name, "with the Devil", as_told(roll), "it has a second roll"))
        return min(roll, await _MidStepDevilPrompt(figure, spared, lessened_by), key=lambda each: each.faces)
    if is_lost and Arena(play).why(figure, traits.REROLL_DEVIL.name):
        play.tell(events.Checked(figure.name, "with the Devil", as_told(roll), "fails"))
        if await tries_again(Arena(play), figure, traits.REROLL_DEVIL.name):
            return await _MidStepDevilPrompt(figure, spared, lessened_by)
    return roll


def _arena_of(play: Play, doom: Doom) -> Arena:
    """With the attack that did it, whose text may say what a kill brings."""
    state = play.state
    if doom.killer is None or not doom.attack:
        return Arena(play)
    killer = state.figures[doom.killer]
    attack = next((each for each in state.units[killer.unit].kit.attacks if each.name == doom.attack), PLAIN)
    return Arena(play, Blow(killer, state.figures[doom.figure], attack, "" if doom.earns_xp else DISENGAGEMENT))


async def meet_the_devil(play: Play, *, is_in_a_text: bool = False) -> None:
    state, doom = play.state, play.state.dying[0]
    figure, arena = state.figures[doom.figure], _arena_of(play, doom)
    for grant in arena.given(figure, traits.LAST_STAND.name)[:1]:
        arena.spend(grant)
        play.tell(EffectNoted(grant.reason, f"{figure.name} stays on {figure.cell} with 1 Life"))
        figure.life, state.dying = 1, state.dying[1:]
        return
    killer = None if doom.killer is None else state.figures[doom.killer]
    spared, unit = spared_on(arena, figure, killer), state.units[figure.unit]
    first = _MidStepDevilPrompt if is_in_a_text else DevilPrompt
    roll = await _devils_roll(play, doom, spared, arena.bonus(figure, knacks.DEVIL_LESS.name), first)
    face = roll.faces[0]
    # An edit may have reprieved it between two rolls.
    if doom not in state.dying:
        return
    state.dying.remove(doom)
    if face in spared:  # M32
        play.tell(events.Spared(figure.name, as_told(roll)))
        take_off(figure, "returning")
        figure.life, figure.back_as = 1, "spared" if state.has_texts else ""
        return
    figure.cell = doom.at or figure.cell
    died = events.Died if face else events.DiedOutright
    play.tell(died(killer.seat if killer else 0, figure.name, figure.cell, as_told(roll)))
    keeps_xp, may_return = arena.why(figure, traits.KEEPS_XP.name), arena.stat(arena.thing(figure), "reborn") > 0
    forfeits = face - arena.bonus(figure, knacks.DEVIL_LESS.name) in FORFEITS
    if killer and state.has_texts:
        killer.kills += 1
    worthless = arena.why(figure, traits.WORTH_NO_XP.name)
    arena.note("defeat", killer, figure, *(arena.blow.tags if arena.blow else ()))
    arena.forget(arena.thing(figure))
    take_off(figure, "dead")
    if forfeits and not keeps_xp and (lost := unit.growth.unspent):
        play.tell(events.Forfeited(unit.name, lost))
        add_xp(state, unit, -lost)
    if killer:
        _reward(play, killer, figure, doom, worthless)
    if may_return and not unit.reborn and unit.index not in state.may_return:
        state.may_return.append(unit.index)  # M33


def _reward(play: Play, killer: Figure, victim: Figure, doom: Doom, worthless: str) -> None:
    """`worthless` is the card, if any, by which the victim is worth no XP."""
    state, arena = play.state, Arena(play)
    unit = state.units[killer.unit]
    if unit.leads:
        play.tell(events.EarnedNothing(unit.name, "M5", "it is a Leader"))
    elif not (doom.earns_xp or arena.why(killer, traits.XP_FROM_PARTINGS.name)):
        play.tell(events.EarnedNothing(unit.name, "M18", "its enemy was disengaging"))
    elif not unit.earns_xp:
        play.tell(events.EarnedNothing(unit.name, "M34", "it was reborn"))
    elif reason := worthless or arena.why(killer, traits.NO_XP.name):
        play.tell(events.EarnedNothing(unit.name, "M36", f"{reason} says so"))
    else:
        xp = (LEADER_XP if state.units[victim.unit].leads else 1) + arena.bonus(killer, traits.MORE_XP.name)
        earn(play, unit, xp * (2 if arena.why(killer, traits.DOUBLE_XP.name) else 1), f"for killing {victim.name}")
    if killer.cell:
        for _, amount in arena.situation(killer).triggered((KILLS,), (HEAL,)):
            heal(play, killer, amount)


def next_to_return(state: State) -> Unit | None:
    """The card that is offered rebirth now."""
    if state.may_return:
        return state.units[state.may_return[0]]
    # Of two teams, neither is out while both are on the board.
    if len(state.teams) == 2 and state.is_contested():
        return None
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
        figure.back_as = "reborn" if state.has_texts else ""
    for figure in figures:
        figure.life = int(figure.away != "dead")
    play.tell(events.Reborn(unit.name, unit.earns_xp or unit.leads))
