"""A fight: declaring it on Zombies or on a player (S12), and its four phases in order (S4)."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, ClassVar

from companion.engine.actions import Action, Pick, check, derives, explains
from companion.engine.actions.checks import Why
from companion.engine.dice import D6, Pool
from companion.engine.errors import Refusal

from .. import events
from ..box import box_of
from ..cards import ZOMBIE, kind_of
from ..state import Fight, Play, Side, active_player, add, card_of
from .modify import modify_and_roll
from .resolve import is_banned, resolve
from .slots import GROUP, PLAYER
from .targets import Group, Reach, fight_against
from .totals import attack_side, group_name, sides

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
        while await _bout(play, fight) and fight.waiting:
            fight = state.fight = Fight(fight.waiting[:1], waiting=fight.waiting[1:], begun=True)
        state.fight = None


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

    @derives
    def fight(seat: int) -> Fight:
        return Fight(defender=seat)


def _target_name(play: Play, fight: Fight) -> str:
    return play.player(fight.defender) if fight.defender else group_name(box_of(play.cards), fight.group)


async def _bout(play: Play, fight: Fight) -> bool:
    """S4: Modify, Roll and Resolve. True if the attacker wins."""
    fight.attack_faces = await modify_and_roll(play, fight)
    if not fight.begun:
        _pay(play, fight)
    _announce(play, attack_side(play, fight))
    fight.defence_faces = await modify_and_roll(play, fight)
    attack, defence = play.state.last_fight = sides(play, fight)
    _announce(play, defence)
    return resolve(play, fight, attack, defence)


def _pay(play: Play, fight: Fight) -> None:
    """S5: with the first roll, since the group may grow until then."""
    fight.begun = True
    for key in Reach(play).price(fight.group):
        add(play.state.own.cards, key, -1)
        play.tell(events.MoveSpent(active_player(play), card_of(play, key).name))


def _announce(play: Play, side: Side) -> None:
    play.tell(events.Rolled(side, Pool(D6, side.dice).luck(side.faces)))
