"""Dead Position with its advance, Stalemate and Sudden Death (K40 to K44)."""

from collections.abc import Iterator
from typing import Any

from companion.engine.actions import Action, ActionPrompt, CardActionPrompt
from companion.engine.chance import Chance, one_of
from companion.engine.errors import Refusal
from companion.engine.words import count

from .. import events
from ..names import CALL
from ..state import DEAD_TURNS, DRAW, Play, Side, facts, seat_mark_of
from ..text import effects
from . import changes, deck_lists, signs
from .activating import Activate
from .attempts import Attempt
from .field import CENTRE
from .placing import Done
from .position import Position
from .powers import Power

STALEMATE_DRAW, QUIET_TURNS = 5, 10


def review(position: Position) -> bool:
    """Begins or ends what the number of Units on the field calls for. Returns whether anything changed."""
    play, state = position.play, position.state
    alone = len(position.army_signs[1].signs) == 1, len(position.army_signs[2].signs) == 1
    if state.sudden_death:
        return False
    if all(alone):
        _begin_stalemate(play)
        return True
    for side, is_alone in (state.sides[0], alone[0]), (state.sides[1], alone[1]):
        if is_alone and not (side.dead_position or side.spared):
            _enter_dead_position(play, side)
            return True
        if not is_alone and (side.dead_position or side.spared):
            if side.dead_position:
                play.tell(events.Announced(f"{play.player(side.seat)} is out of Dead Position"))
            side.dead_position = side.spared = side.counting = False
            return True
    return False


def _enter_dead_position(play: Play, side: Side) -> None:
    side.dead_position, side.was_dead, side.countdown = True, True, DEAD_TURNS
    remark = f"is in Dead Position, with {DEAD_TURNS} turns to Call a Unit or win"
    play.tell(events.Announced(f"{play.player(side.seat)} {remark}"))


def count_down(play: Play, side: Side) -> None:
    """At the end of the side's turn."""
    if side.dead_position and side.counting:
        side.countdown, side.counting = max(0, side.countdown - 1), False
        left = f"has {count(side.countdown, 'turn')} left in" if side.countdown else "has not escaped"
        play.tell(events.Announced(f"{play.player(side.seat)} {left} Dead Position"))
    if play.state.sudden_death:
        play.state.quiet_turns += 1
        if play.state.quiet_turns >= QUIET_TURNS:
            play.tell(events.Announced(f"Each player has had {QUIET_TURNS // 2} turns with no damage"))


class Advance(Action, frozen=True):
    """advance: in Dead Position, draw the three cards at once; wait draws them turn by turn"""

    reveals = True
    label = staticmethod(lambda: "The advance")

    @staticmethod
    def do(play: Play) -> None:
        side = play.state.own
        play.tell(events.Announced(f"{play.player(side.seat)} takes the advance, and must Call or win in this turn"))
        play.state.stage, side.countdown = "advance", 1
        _draw_to_show(play, side, DEAD_TURNS)


class Wait(Action, frozen=True):
    reveals = True
    label = staticmethod(lambda: "No advance")

    @staticmethod
    def do(play: Play) -> None:
        play.state.stage = "play"
        changes.draw_for_the_turn(Position(play), play.state.own)


class AdvancePrompt(ActionPrompt):
    key, rule, opens_step = "advance", "K41", True
    takes = (Wait, Advance)
    text = "Dead Position. Draw one card, or all three now?"

    def not_now(self) -> Refusal:
        return Refusal(self.rule, "First choose between one card a turn (wait) and all three at once (advance).")


async def offer_advance(play: Play) -> None:
    if play.state.own.dead_position:
        await AdvancePrompt(play, play.state.active).ask()
    else:
        Wait.do(play)
    effects.fire(Position(play), play.state.active, "start")


def _draw_to_show(play: Play, side: Side, cards: int) -> None:
    side.drawn, side.showing, side.has_called = changes.draw(play, side, cards), True, False


def _begin_stalemate(play: Play) -> None:
    play.state.stage = "stalemate"
    play.tell(events.Announced("Only the Heroes are left: Stalemate"))
    for side in play.state.sides:
        side.dead_position = side.spared = side.counting = False
        _draw_to_show(play, side, STALEMATE_DRAW)


class DrawnPrompt(CardActionPrompt):
    """For the Unit Calls among the cards that a Stalemate or an advance has drawn."""

    takes = (Activate, Done)
    opens_step = True
    turn: Position

    def __init__(self, position: Position, side: Side) -> None:
        super().__init__(position.play, side.seat, position)
        self.side = side
        self.key, self.rule = ("stalemate", "K42") if position.state.stage == "stalemate" else ("drawn", "K41")
        self._mark = seat_mark_of(position.state, side.seat)

    @property
    def text(self) -> str:
        cards = count(self.side.drawn, "card")
        return (
            f"Play every Unit Call among the {cards}" if self.key == "stalemate" else f"Any Unit Call in the {cards}?"
        )

    def cards(self) -> list[str]:
        return [card.card.name for card in deck_lists.showable(self.play, self.seat, (CALL,))]

    def listed(self, *actions: type[Action]) -> list[Any]:
        attempts = [Attempt(self.turn, "play", self.seat, name) for name in self.cards() if Activate in actions]
        free = [attempt for attempt in attempts if not any(attempt.hindrances())]
        calls = [Activate("play", attempt.name, self._mark, at) for attempt in free for at in attempt.ways()]
        return [*calls, Done()] if Done in actions else calls

    def outline(self) -> list[str]:
        return [", ".join(self.lines())]

    def objections(self, answer: Any) -> Iterator[Refusal]:
        if not isinstance(answer, Activate):
            return
        play = self.play
        if (answer.how, answer.seat) != ("play", self._mark):
            line = Activate("play", answer.card, self._mark)
            yield Refusal(self.rule, f"Only the cards that {play.player(self.seat)} has just drawn count now: {line}")
        elif facts(play, answer.card).kind != CALL:
            yield Refusal(self.rule, f"These cards serve only to Call a Unit, and {answer.card} is no Unit Call.")
        else:
            yield from super().objections(answer)

    def why_not(self, answer: Any) -> Refusal | None:
        if isinstance(answer, Power) and (why := signs.unmet(self.turn, self.seat, answer.sign)):
            return Refusal(signs.RULES[answer.sign], why)
        return super().why_not(answer)

    def not_now(self) -> Refusal:
        return Refusal(self.rule, "First play the Unit Calls that were drawn, and say when that is done.")

    def describe(self, answer: Any) -> str:
        return answer.card if isinstance(answer, Activate) else "No more Unit Calls"

    def sample(self, chance: Chance) -> Any:
        return one_of(chance, self.options()) if one_of(chance, (0, 0, 1)) else Done()


async def show_calls(position: Position) -> None:
    play, state = position.play, position.state
    side = next((state.side(seat) for seat in play.seats_after(state.active - 1) if state.side(seat).showing), None)
    if side is None:
        (_end_stalemate if state.stage == "stalemate" else _end_advance)(play)
        state.stage = "play"
    elif side.drawn and side.bench and isinstance(answer := await (prompt := DrawnPrompt(position, side)), Activate):
        side.drawn, side.has_called = side.drawn - 1, True
        await prompt.carry_out(answer)
    else:
        side.showing = False
        play.tell(
            events.Noted(f"{play.player(side.seat)} has no{' more' if side.has_called else ''} Unit Calls to play")
        )


def _end_advance(play: Play) -> None:
    side = play.state.own
    changes.discard(play, side, side.drawn if side.has_called else side.drawn - 1, "of the advance")
    side.drawn = 0


def _end_stalemate(play: Play) -> None:
    state = play.state
    alone = [side for side in state.sides if len(state.army(side.seat)) == 1]
    if len(alone) == len(state.sides):
        _begin_sudden_death(play)
    elif not alone:
        play.tell(events.Announced("Both have Called, so the Stalemate is over"))
    elif alone[0].was_dead:  # K43
        alone[0].spared = True
        play.tell(events.Announced(f"{play.player(alone[0].seat)} has been in Dead Position, so there is no countdown"))
    else:
        _enter_dead_position(play, alone[0])
    for side in state.sides:
        changes.discard(play, side, 0 if state.sudden_death else side.drawn, "drawn for the Stalemate")
        side.drawn = 0


def _begin_sudden_death(play: Play) -> None:
    state = play.state
    state.sudden_death, state.quiet_turns = True, 0 if state.phase == DRAW else -1
    play.tell(events.Announced("Neither has Called: Sudden Death"))
    starts = {unit: unit.cell for unit in state.units.values()}
    for unit in starts:
        state.stand(unit, "")
    for unit, start in starts.items():
        state.stand(unit, CENTRE[unit.seat])
        if start != unit.cell:
            play.tell(events.Moved(unit.name, start, unit.cell, "goes"))
