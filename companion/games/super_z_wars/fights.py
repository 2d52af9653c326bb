"""A fight from beginning to end: Declare, Modify, Roll, Resolve (S4, S6, S13 to S16)."""

from companion.engine.dice import D6, Faces, Pool
from companion.engine.prompts import Answer, Roll

from . import events
from .answers import Attack, Join, Use
from .box import box_of
from .cards import UPGRADES, is_nuke
from .ledger import second_chance
from .modifying import FightPrompt
from .state import Fight, Play, Side, add, card_of, count_of
from .targets import Reach, fight_against, in_order
from .totals import attack_side, group_name, sides


async def carry_out(play: Play, attack: Attack) -> None:
    state = play.state
    fight = state.fight = fight_against(play, attack.zombies, attack.seat)
    target = play.player(attack.seat) if attack.seat else group_name(box_of(play.cards), attack.zombies)
    play.tell(events.FightDeclared(play.player(state.active), target))
    while await _bout(play, fight) and fight.waiting:
        fight = state.fight = Fight(fight.waiting[:1], waiting=fight.waiting[1:], begun=True)
    state.fight = None


async def _bout(play: Play, fight: Fight) -> bool:
    fight.attack_faces = await _modify_and_roll(play, fight)
    if not fight.begun:
        _pay(play, fight)
    _announce(play, attack_side(play, fight))
    fight.defence_faces = await _modify_and_roll(play, fight)
    attack, defence = play.state.last_fight = sides(play, fight)
    _announce(play, defence)
    won = attack.total > defence.total
    play.tell(events.FightResolved(attack.seat, attack.name, defence.name, attack.total, defence.total, won))
    if not won:
        _suffer_defeat(play)
    elif fight.defender:
        _owe_upgrade(play, fight.defender)
    else:
        _collect(play, fight)
    return won


async def _modify_and_roll(play: Play, fight: Fight) -> Faces:
    while True:
        answer: Answer = await FightPrompt(play, fight)
        match answer:
            case Use():
                _use(play, fight, answer)
            case Join():
                _join(play, fight, answer)
            case Roll():
                return answer.faces


def _use(play: Play, fight: Fight, use: Use) -> None:
    card, ledger = card_of(play, use.card), play.state.ledger(use.seat or play.state.active)
    if card.key in ledger.cards:
        add(ledger.cards, card.key, -1)
    fight.declared += ((ledger.seat, card.key),)
    victim = sides(play, fight)[ledger.seat == play.state.active]
    play.tell(events.CardUsed(play.player(ledger.seat), card.name, victim.name if is_nuke(card) else ""))


def _join(play: Play, fight: Fight, join: Join) -> None:
    group = in_order(card_of(play, each) for each in (*fight.zombies, *fight.waiting, join.zombie))
    grown = fight_against(play, group)
    fight.zombies, fight.waiting = grown.zombies, grown.waiting
    play.tell(events.GroupGrew(group_name(box_of(play.cards), group)))


def _pay(play: Play, fight: Fight) -> None:
    """With the first roll, since the group may grow until then."""
    fight.begun = True
    for key in Reach(play).price((*fight.zombies, *fight.waiting)):
        add(play.state.own.cards, key, -1)
        play.tell(events.MoveSpent(play.player(play.state.active), card_of(play, key).name))


def _announce(play: Play, side: Side) -> None:
    play.tell(events.Rolled(side, Pool(D6, side.dice).luck(side.faces)))


def _collect(play: Play, fight: Fight) -> None:
    state = play.state
    for key in fight.zombies:
        add(state.horde, key, -1)
        add(state.collected, key, 1)
    before, state.own.tokens = state.own.tokens, state.own.tokens + len(fight.zombies)
    play.tell(events.TokensCollected(state.active, play.player(state.active), before, len(fight.zombies)))


def _suffer_defeat(play: Play) -> None:
    state = play.state
    state.beaten, card = True, second_chance(play, state.own)
    play.tell(events.Beaten(play.player(state.active), card.name if card else ""))
    _owe_upgrade(play, state.active)


def _owe_upgrade(play: Play, seat: int) -> None:
    if count_of(play, play.state.ledger(seat), *UPGRADES):
        play.state.discarding = seat
    else:
        play.tell(events.NothingToDiscard(play.player(seat)))
