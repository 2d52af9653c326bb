"""No card is hidden, but prices are the players' own business, so the computer keeps to an allowance."""

from typing import Any

from msgspec.structs import replace

from companion.engine.actions import ActionPrompt
from companion.engine.computer.dealing import Dealer
from companion.engine.computer.hands import Hand
from companion.engine.prompts import Answer, Prompt

from ..cards import SINGULARITY, kind_of
from ..rules.bag import DrawPrompt, Wild
from ..rules.ledger import Gain, TakePrompt
from ..state import Play, State, card_of, count_of

PURCHASES = 3
"""In one turn. The Singularity takes them all."""


def purchases_left(play: Play, hand: Hand) -> int:
    turn, spent = hand.bought
    return 0 if hand.is_blind else PURCHASES - (spent if turn == play.state.turn else 0)


def _price(play: Play, answer: Answer) -> int:
    if isinstance(answer, Gain):
        return PURCHASES if kind_of(card_of(play, answer.card)) == SINGULARITY else 1
    return int(isinstance(answer, Wild))


class SuperZWarsDealer(Dealer[State]):
    def permits(self, prompt: Prompt[Any], answer: Answer, seat: int, hand: Hand) -> bool:
        """It takes The Singularity from nobody, or two computers would spend every turn on taking it back."""
        if not isinstance(prompt, ActionPrompt):
            return True
        play, price = prompt.play, _price(prompt.play, answer)
        is_taken = price == PURCHASES and any(count_of(play, ledger, SINGULARITY) for ledger in play.state.playing())
        return price <= purchases_left(play, hand) and not is_taken

    def after(self, play: Play, seat: int, hand: Hand, answer: Answer) -> Hand:
        if not (price := _price(play, answer)):
            return hand
        return replace(hand, bought=(play.state.turn, PURCHASES - purchases_left(play, hand) + price))

    def is_turned_up(self, prompt: Prompt[Any]) -> bool:
        return isinstance(prompt, DrawPrompt | TakePrompt)
