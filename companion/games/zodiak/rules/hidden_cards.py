"""What could be in a hand or face down: any card at all, since neither is ever seen (K18, K22)."""

from functools import lru_cache
from typing import Literal

from ..facts import CardFacts
from ..names import ENCHANTMENTS
from . import deck_lists
from .position import Position
from .timing import Circumstances, bars, circumstances

Pile = Literal["play", "flip"]


def piles_open(position: Position) -> list[tuple[Pile, int]]:
    """Each hand and each Zone from which a card of any name could be activated, with its seat."""
    state = position.state
    found: list[tuple[Pile, int]] = []
    for seat in position.seats:
        side, is_active = state.sides[seat - 1], seat == state.active
        if state.activations > 0 or not is_active:
            if side.hand and (is_active or state.sudden_death):
                found.append(("play", seat))
            if side.zone and state.turn > state.locked_until and "" in [card.name for card in side.zone]:
                found.append(("flip", seat))
    return found


def possible(position: Position, how: str, seat: int) -> tuple[CardFacts, ...]:
    """The cards that the seat could have left, and that nothing bars."""
    cards = _unbarred(circumstances(position, how, seat), tuple(position.cards.of_kind(*ENCHANTMENTS)))
    if position.granted:
        cards = tuple(card for card in cards if not position.ban_on_card(seat, card))
    return deck_lists.left_of(position.play, seat, cards)


@lru_cache(maxsize=1024)
def _unbarred(now: Circumstances, cards: tuple[CardFacts, ...]) -> tuple[CardFacts, ...]:
    return tuple(card for card in cards if not bars(now, card))


@lru_cache(maxsize=1024)
def by_shape(cards: tuple[CardFacts, ...]) -> list[tuple[CardFacts, list[str]]]:
    """One card of each shape, with the names of all that have it."""
    shapes: dict[str, tuple[CardFacts, list[str]]] = {}
    for card in cards:
        shapes.setdefault(card.shape, (card, []))[1].append(card.card.name)
    return list(shapes.values())
