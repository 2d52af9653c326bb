"""Which rule comes next: set-up, and then in each turn the Reserves, the actions and the round's check."""

from typing import Any

from companion.engine.boosts import expire
from companion.engine.play import Setup

from ..state import Army, Play, State
from ..text.table import Battlefield
from .acting import Exhaust, Move, Substitute, Turn
from .attacks import Ability, Attack
from .deadlock import AcceptDraw, offer_draw
from .placing import PlacePrompt
from .resolution import Resolution
from .rounds import check_round_and_turn
from .slots import FighterPrompt
from .turns import End, begin_turn, end_turn

_NUMERALS = ("No", "One", "Two", "Three")


class ActionPrompt(FighterPrompt):
    key, rule, opens_step = "action", "Z4", True
    takes = (AcceptDraw, Attack, Ability, Move, Substitute, Exhaust, End)

    def __init__(self, play: Play) -> None:
        super().__init__(play, play.state.active, Turn(play))

    @property
    def text(self) -> str:
        left = self.play.state.actions_left
        return f"{_NUMERALS[left] if left < len(_NUMERALS) else left} action{'' if left == 1 else 's'} left"

    def ranked(self) -> list[Any]:
        """A fighter's targets come army by army."""

        def order(answer: Any) -> list[Any]:
            slots = [getattr(answer, name, None) for name in ("place", "number", "seat", "target")]
            return [self.takes.index(type(answer)), *slots]

        return sorted(self.options(), key=order)


def start(setup: Setup) -> State:
    return State([Army(seat) for seat in range(1, len(setup.players) + 1)])


async def step(play: Play) -> None:
    state = play.state
    # No attack outlasts its step, not even one that was cut short or never came to be made.
    if state.stage != "action" and (boosted := state.boosted()):
        expire(boosted, "attack")
    if state.has_printed_text:
        _tidy(play)
    if state.stage == "set-up":
        await _set_up(play)
    elif play.records.due:
        await Resolution(play).settle()
    elif state.own.is_out or state.stage == "ending":
        end_turn(play)
    elif state.stage == "new round":
        # It is not checked again, or texts that exhaust fighters in each new round would end rounds for ever.
        state.stage = "action"
        if not state.actions_left:
            end_turn(play)
    elif state.stage == "refill":
        await _refill(play)
    elif state.stage == "action":
        await ActionPrompt(play).ask()
    elif state.stage == "substitute" and state.own.reserves and not state.own.places[state.vacated]:
        await PlacePrompt(play).ask()
    else:
        check_round_and_turn(play)
        # That defeats nobody, and only printed text is set off by it, so the next action can follow at once.
        if play.state.stage == "action" and not state.has_printed_text:
            await ActionPrompt(play).ask()


def _tidy(play: Play) -> None:
    table, state = Battlefield(play), play.state
    if state.fight:
        table.end_attack()
    state.fight, state.clash, state.thrown, state.rolls = None, None, (), {}
    table.refresh()


async def _set_up(play: Play) -> None:
    """Z1: each player in turn lays out six cards."""
    state, army = play.state, play.state.own
    if army.reserves and not army.conceded and not all(army.places.values()):
        await PlacePrompt(play).ask()
    elif state.active < len(state.armies):
        state.active += 1
    else:
        seats = play.seats_after((play.setup.first or 1) - 1)
        begin_turn(play, next(seat for seat in seats if not state.army(seat).is_out))
        for moment in ("game start", "round start"):
            Resolution(play).happened(moment)


async def _refill(play: Play) -> None:
    """Z5: Reserves fill the gaps, before anything else happens in a turn."""
    state, army = play.state, play.state.own
    if army.gaps and army.reserves:
        await PlacePrompt(play).ask()
        return
    state.stage = "reckon"
    resolution = Resolution(play)
    if resolution.world:
        resolution.world.begin_turn(state.active)
    for fighter in army.fighters:
        if fighter.effects("turn"):
            await resolution.trigger(fighter, "turn")
    offer_draw(play)
