"""A fight: declaring it on Zombies or on a player (S12), and its four phases in order (S4)."""

from collections.abc import Coroutine, Generator, Iterator
from contextlib import closing, suppress
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from companion.engine.abilities.records import Thing
from companion.engine.actions import Action, Pick, check, derives, explains
from companion.engine.actions.checks import Why
from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt

from .. import events
from ..cards import ZOMBIE, kind_of
from ..state import Fight, Play, Side, active_player, add, box_for, card_of
from ..text.deeds import LiveCity
from ..text.outcomes import EXTRA_ATTACK, FREE_ATTACKS
from ..text.terms import ATTACKS
from .modify import modify_and_roll
from .powers import set_off
from .resolve import is_banned, resolve, spend_leave_to_attack
from .results import decide, is_called_off
from .slots import GROUP, PLAYER
from .targets import Group, Reach, fight_against, next_bout
from .totals import attack_side, defence_side, group_name, pool_of, sides
from .victory import outcome

if TYPE_CHECKING:
    from .turns import TurnPrompt


class Declare(Action, frozen=True):
    """What both kinds of attack share. Each derives its `fight`."""

    synonyms = ("fight",)

    @check("S16", waivable=True)
    def is_not_banned(play: Play) -> str | None:
        if is_banned(play):
            return f"{active_player(play)} has lost a fight this turn, and cannot attack again."
        return None

    @staticmethod
    def label(play: Play, fight: Fight) -> str:
        return f"{active_player(play)} attacks {_target_name(play, fight)}"

    @staticmethod
    def odds(turn: "TurnPrompt", fight: Fight) -> Fraction:
        return turn.prospects.chance(fight)

    @staticmethod
    async def do(play: Play, fight: Fight) -> None:
        """S6: a group that is fought one by one goes on until a defeat."""
        state = play.state
        state.fight = fight
        play.tell(events.FightDeclared(active_player(play), _target_name(play, fight)))
        if box_for(play).has_words:
            await _Among((state.active, fight.defender), _fight_with_texts(play, fight))
        else:
            while await _bout(play, fight) and _goes_on(play, fight):
                fight = state.fight = next_bout(play, fight, fight.waiting)
        state.fight = None


def _goes_on(play: Play, fight: Fight) -> bool:
    """S17: the token that wins the game ends the run."""
    return bool(fight.waiting) and not (play.setup.edition >= 4 and outcome(play))


def _is_a_zombie(play: Play, zombies: Group) -> bool:
    return kind_of(card_of(play, zombies[0])) == ZOMBIE


class Attack(Declare, frozen=True):
    """attack Neon Howler: declare a fight; a group is attack Neon Howler + Tram Biter, and a player attack p2"""

    weight = 20
    zombies: Annotated[Group, Pick(GROUP, lambda turn: turn.reach.legal(), fits=_is_a_zombie)]
    seat: ClassVar[int] = 0

    @explains("zombies", "S5")
    def is_within_reach(turn: "TurnPrompt", zombies: Group) -> Iterator[Refusal]:
        return turn.reach.objections(zombies)

    @derives
    def fight(play: Play, zombies: Group) -> Fight:
        return fight_against(play, zombies)


class Challenge(Declare, frozen=True):
    """An attack on a player. It wins no token, so random play seldom makes one."""

    form = "attack {seat}"
    seat: Annotated[int, Pick(PLAYER, lambda play: range(1, len(play.state.ledgers) + 1))]
    zombies: ClassVar[Group] = ()

    @check("S12")
    def is_on_a_rival(play: Play, seat: int) -> str | None:
        if seat == play.state.active:
            return "Players cannot attack themselves."
        return f"{play.player(seat)} has left the game." if play.state.ledger(seat).conceded else None

    @check("S12", waivable=True)
    def players_may_fight(play: Play) -> str | None:
        return None if play.is_on("player_fights") else "By a house rule, players do not fight each other."

    @check("S5", waivable=True)
    def is_paid_for(turn: "TurnPrompt") -> Why:
        return None if turn.reach.allows(()) else lambda: turn.reach.shortfall(())

    @check("S5", waivable=True)
    def is_not_barred(turn: "TurnPrompt", seat: int) -> str | None:
        return turn.reach.bar((), seat)

    @derives
    def fight(seat: int) -> Fight:
        return Fight(defender=seat)


def _target_name(play: Play, fight: Fight) -> str:
    return play.player(fight.defender) if fight.defender else group_name(box_for(play), fight.group)


class _Among:
    """A fight whose every question is between its two sides, so that it goes on if another player concedes."""

    def __init__(self, seats: tuple[int, int], fight: Coroutine[Prompt[Any], Any, None]) -> None:
        self._seats, self._fight = seats, fight

    def __await__(self) -> Generator[Prompt[Any], Any, None]:
        answer = None
        with closing(self._fight), suppress(StopIteration):
            while True:
                prompt = self._fight.send(answer)
                prompt.parties = (*self._seats, prompt.seat)
                answer = yield prompt


async def _fight_with_texts(play: Play, fight: Fight) -> None:
    spend_leave_to_attack(LiveCity(play))
    earlier: list[Thing] = []
    while True:
        city, play.state.last_fight = LiveCity(play), None
        city.count_as_next_attack()
        city.announce(ATTACKS, [(city.attacker, each) for each in (*earlier, *city.defence)], told=len(earlier))
        await city.settle()
        await _roll(play, fight)
        if fight.defence_faces:
            _announce(play, defence_side(play, fight))
        won = await decide(play, fight) if fight.defence_faces else not is_called_off(play)
        city.end_attack()
        if not (won and _goes_on(play, fight)):
            return
        earlier += [each for each in city.defence if not city.find(each)]
        fight = play.state.fight = next_bout(play, fight, fight.waiting)


async def _roll(play: Play, fight: Fight) -> None:
    fight.attack_faces = await modify_and_roll(play, fight)
    if not fight.begun:
        _pay(play, fight)
    if box_for(play).has_words:
        await LiveCity(play).pay_tolls()
    if not fight.attack_faces:
        return
    _announce(play, attack_side(play, fight))
    if play.records.due:
        await LiveCity(play).settle()
    fight.defence_faces = await modify_and_roll(play, fight)


async def _bout(play: Play, fight: Fight) -> bool:
    """S4: Modify, Roll and Resolve. True if the attacker wins."""
    await _roll(play, fight)
    attack, defence = play.state.last_fight = sides(play, fight)
    _announce(play, defence)
    return resolve(play, fight, attack, defence)


def _pay(play: Play, fight: Fight) -> None:
    """S5: with the first roll, since the group may grow until then."""
    fight.begun = True
    for key in Reach(play).left_to_pay(fight.group, fight.defender):
        add(play.state.own.cards, key, -1)
        play.tell(events.MoveSpent(active_player(play), card_of(play, key).name))
        if box_for(play).plays[key].role:
            set_off(LiveCity(play), play.state.active, key)
    if box_for(play).has_words:
        _spend_extra_attack(LiveCity(play))


def _spend_extra_attack(city: LiveCity) -> None:
    """An attack that is free anyway leaves it for later, unless it is what lifts the ban of S16."""
    is_free = city.play.setup.edition >= 5 and city.in_the_fight(city.attacker, FREE_ATTACKS.name)
    if city.state.beaten or not is_free:
        city.uses_up(city.attacker, EXTRA_ATTACK.name)


def _announce(play: Play, side: Side) -> None:
    play.tell(events.Rolled(side, pool_of(side.dice).luck(side.faces)))
