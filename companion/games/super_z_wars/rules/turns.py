"""The course of play: turns in seat order, and what a player may do in one (S18)."""

from functools import cached_property
from itertools import cycle
from typing import ClassVar

from companion.engine.abilities.events import EffectNoted
from companion.engine.actions import Action, ActionPrompt
from companion.engine.events import TurnBegan
from companion.engine.play import Setup

from ..cards import MOVE, TRAIT, kind_of
from ..state import Ledger, Play, State, active_player, box_for, card_of, count_of
from ..text.deeds import LiveCity
from ..text.outcomes import EXTRA_TURN, SKIPS_TURN
from .bag import Wild, bag_is_empty, draw_a_zombie
from .fight import Attack, Challenge
from .ledger import Gain
from .odds import Prospects
from .powers import UseInTurn
from .resolve import discard_an_upgrade, is_banned
from .targets import Reach
from .victory import Finish


def start(setup: Setup) -> State:
    return State([Ledger(seat) for seat in range(1, len(setup.players) + 1)], active=setup.first or 1)


async def step(play: Play) -> None:
    state, has_words = play.state, box_for(play).has_words
    if has_words:
        # A fight that was broken off must leave nothing behind.
        state.fight = None
        play.records.held.clear()
        LiveCity(play).end_attack()
    if not state.turn:
        begin_turn(play, state.active)
    elif state.discarding:
        await discard_an_upgrade(play)
    elif state.own.conceded:
        _end_turn(play)
    elif state.drawing:
        await draw_a_zombie(play)
    elif play.records.due:
        await LiveCity(play).settle()
    else:
        await (TurnPromptWithTexts if has_words else TurnPrompt)(play).ask()


def begin_turn(play: Play, seat: int) -> None:
    state = play.state
    state.active, state.turn = seat, state.turn + 1
    state.beaten = state.drawing = False
    state.last_fight = None
    play.tell(TurnBegan(state.turn, seat, play.player(seat)))
    if box_for(play).has_words:
        LiveCity(play).begin_turn(seat)


def _end_turn(play: Play) -> None:
    state = play.state
    seats = [seat for seat in play.seats_after(state.active) if not state.ledger(seat).conceded]
    begin_turn(play, _next_by_texts(LiveCity(play), seats) if box_for(play).has_words else seats[0])


def _next_by_texts(city: LiveCity, seats: list[int]) -> int:
    """`seats` are in the order in which they come."""
    if not city.state.own.conceded and (card := city.uses_up(city.attacker, EXTRA_TURN.name)):
        city.play.tell(EffectNoted(card, f"{city.attacker.name} takes another turn"))
        return city.attacker.seat
    players = cycle(map(city.player, dict.fromkeys((*seats, *city.seats()))))
    while card := city.uses_up(player := next(players), SKIPS_TURN.name):
        city.play.tell(EffectNoted(card, f"{player.name} misses a turn"))
    order = list(city.play.seats_after((city.play.setup.first or 1) - 1))
    if order.index(player.seat) <= order.index(city.attacker.seat):
        city.end_round()
    return player.seat


class End(Action, frozen=True):
    """end: end your turn"""

    synonyms, weight = ("pass", "end turn", "pass turn"), 3

    @staticmethod
    async def do(play: Play) -> None:
        if box_for(play).has_words:
            city = LiveCity(play)
            city.end_turn()
            await city.settle()
        _end_turn(play)

    @staticmethod
    def label(play: Play) -> str:
        return f"{active_player(play)} ends the turn"


class TurnPrompt(ActionPrompt):
    key, rule = "action", "S4"
    takes: ClassVar[tuple[type[Action], ...]] = (Finish, Attack, Challenge, Wild, Gain, End)
    opens_step = True
    _reach: Reach | None = None

    def __init__(self, play: Play) -> None:
        super().__init__(play, play.state.active)

    @property
    def reach(self) -> Reach:
        # Not a `cached_property`, whose lock in Python 3.11 costs as much as a `Reach` does.
        self._reach = self._reach or Reach(self.play)
        return self._reach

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
        return not isinstance(answer, Challenge | UseInTurn)


class TurnPromptWithTexts(TurnPrompt):
    takes = (*TurnPrompt.takes, UseInTurn)
