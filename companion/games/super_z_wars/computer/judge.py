"""Tokens win. A ledger is worth the fights that it will win, and a turn what its purchases can still bring on."""

from math import exp
from typing import Any

from companion.engine.cards import Card
from companion.engine.chance import Chance
from companion.engine.computer.hands import Hand
from companion.engine.computer.tactics import Judge, Worth, lead
from companion.engine.prompts import Prompt

from ..cards import MOVE, POWER
from ..rules.bag import in_bag, zombies
from ..rules.fight import Attack, Challenge
from ..rules.odds import Prospects
from ..rules.resolve import is_banned
from ..rules.targets import fight_against
from ..rules.totals import player_side
from ..state import Ledger, Play, State, box_for, cards_in, count_of
from .dealer import purchases_left

_TOKEN, _BEST_BONUS, _TIER, _POWER_CARD = 10.0, 14.0, 1.2, 0.8
_MOVES = (0.0, 2.0, 2.8, 3.1)
"""By the number of Move Cards held."""
_PURCHASE = 1.0
_ATTACKS_TRIED, _ZOMBIES_TRIED = 12, 3


def _strength(play: Play, ledger: Ledger) -> float:
    bonus = player_side(play, ledger.seat, "attack", {"zombie"}).bonus
    moves = _MOVES[min(len(_MOVES) - 1, count_of(play, ledger, MOVE))]
    cards = moves + _POWER_CARD * min(2, count_of(play, ledger, POWER))
    return _TOKEN * ledger.tokens + _BEST_BONUS * (1 - exp(-max(-8, bonus) / 8)) + _TIER * min(3, ledger.tier) + cards


def _menace(zombie: Card) -> tuple[int, int]:
    return zombie.number("tier"), zombie.number("strength")


def _next_token(play: Play, purchases: int) -> float:
    """What one more fight may bring, if the purchases that are left run to its Move Card and its Zombie."""
    state, prospects = play.state, Prospects(play)
    is_checked = play.is_on("check_targets")
    reach = max([row.reach for row in box_for(play).rows(state.own.tier)], default=0)
    needs_move = is_checked and not count_of(play, state.own, MOVE)

    def gain(zombie: Card, purchases_needed: int) -> float:
        if (is_checked and zombie.number("tier") > reach) or purchases_needed > purchases:
            return 0
        odds = float(prospects.chance(fight_against(play, [zombie.name])))
        return max(0, 0.9 * (odds * _TOKEN - (1 - odds) * _PURCHASE - _MOVES[1]) - purchases_needed * _PURCHASE / 2)

    horde = sorted((card for card, _ in cards_in(play, state.horde)), key=_menace)
    gains = [gain(card, needs_move) for card in horde[:_ZOMBIES_TRIED]]
    if bag := sorted((card for card in zombies(play) for _ in range(in_bag(play, card))), key=_menace):
        typical = [bag[int((at + 0.5) * len(bag) / _ZOMBIES_TRIED)] for at in range(_ZOMBIES_TRIED)]
        gains.append(sum(gain(card, needs_move + (not state.drawing)) for card in typical) / _ZOMBIES_TRIED)
    return max(gains, default=0)


class SuperZWarsJudge(Judge[State]):
    def worth(self, play: Play, seat: int, hand: Hand) -> Worth:
        state = play.state
        now = lead({ledger.seat: _strength(play, ledger) for ledger in state.playing()}, seat)
        if state.active != seat:
            return Worth(now)
        purchases = purchases_left(play, hand)
        return Worth(now, purchases * _PURCHASE / 4 + (0 if is_banned(play) else _next_token(play, purchases)))

    def shortlist(self, prompt: Prompt[Any], options: list[Any], hand: Hand, chance: Chance) -> list[Any]:
        """A fight with a player wins no token. Of the many groups, those are tried that promise the most."""
        attacks = [each for each in options if isinstance(each, Attack)]
        odds = prompt.odds() if attacks else {}
        attacks.sort(key=lambda each: -odds.get(str(each), 0) * len(each.zombies))
        return [*attacks[:_ATTACKS_TRIED], *(each for each in options if not isinstance(each, Attack | Challenge))]

    def is_wordy(self, play: Play) -> bool:
        return box_for(play).has_words
