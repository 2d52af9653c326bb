"""The course of play: turns in seat order, and what a player may do in one (S18)."""

from functools import cached_property

from companion.engine.actions import Action, ActionPrompt
from companion.engine.events import TurnBegan
from companion.engine.play import Setup

from ..cards import MOVE, TRAIT, kind_of
from ..state import Ledger, Play, State, active_player, card_of, count_of
from .bag import Wild, bag_is_empty, draw_a_zombie
from .fight import Attack, Challenge
from .ledger import Gain
from .odds import Prospects
from .resolve import discard_an_upgrade, is_banned
from .targets import Reach
from .victory import Finish


def start(setup: Setup) -> State:
    return State([Ledger(seat) for seat in range(1, len(setup.players) + 1)])


async def step(play: Play) -> None:
    state = play.state
    if not state.turn:
        begin_turn(play, state.active)
    elif state.discarding:
        await discard_an_upgrade(play)
    elif state.own.conceded:
        _end_turn(play)
    elif state.drawing:
        await draw_a_zombie(play)
    else:
        await TurnPrompt(play).ask()


def begin_turn(play: Play, seat: int) -> None:
    state = play.state
    state.active, state.turn = seat, state.turn + 1
    state.beaten = state.drawing = False
    state.last_fight = None
    play.tell(TurnBegan(state.turn, seat, play.player(seat)))


def _end_turn(play: Play) -> None:
    state = play.state
    begin_turn(play, next(seat for seat in play.seats_after(state.active) if not state.ledger(seat).conceded))


class End(Action, frozen=True):
    """end: end your turn"""

    synonyms, weight = ("pass", "end turn", "pass turn"), 3
    do = staticmethod(_end_turn)

    @staticmethod
    def label(play: Play) -> str:
        return f"{active_player(play)} ends the turn"


class TurnPrompt(ActionPrompt):
    key, rule = "action", "S4"
    takes = (Finish, Attack, Challenge, Wild, Gain, End)
    opens_step = True

    def __init__(self, play: Play) -> None:
        super().__init__(play, play.state.active)

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.play)

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.play)

    @property
    def text(self) -> str:
        return "No more attacks this turn" if is_banned(self.play) else "Attack, buy or end the turn"

    def ranked(self) -> list[Action]:
        """What brings the next token nearer comes first, so that the head of the list is never a dead end."""
        return sorted(self.options(), key=lambda each: (not self._leads_on(each), self._strength(each)))

    def _strength(self, answer: Action) -> int:
        zombies = answer.zombies if isinstance(answer, Attack) else ()
        return sum(card_of(self.play, zombie).number("strength") for zombie in zombies)

    def _leads_on(self, answer: Action) -> bool:
        ledger = self.play.state.own
        match answer:
            case Gain():
                card = card_of(self.play, answer.card)
                if kind_of(card) == MOVE:
                    return not count_of(self.play, ledger, MOVE)
                return kind_of(card) == TRAIT and card.number("tier") > ledger.tier
            case Wild():
                return not bag_is_empty(self.play)
            case End():
                return is_banned(self.play)
        return not isinstance(answer, Challenge)
