"""Which cards a player could show: those of their deck list, or any if they have none (K3, K4)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from companion.engine.errors import Refusal

from ..facts import CardFacts, facts_by_name
from ..names import CALL, ENCHANTMENTS, UNIT
from ..state import Play
from .decks import MOST_CALLS


def _listed(play: Play, seat: int, kinds: Sequence[str]) -> dict[str, int]:
    """Copies by each card's name. Empty if the seat's list says nothing of these kinds."""
    if not (deck := play.setup.decks.get(seat)):
        return {}
    cards = facts_by_name(play.cards, play.setup.edition)
    return {name: copies for name, copies in cards.copies_in(deck).items() if cards[name].kind in kinds}


def showable(play: Play, seat: int, kinds: tuple[str, ...] = ENCHANTMENTS) -> Sequence[CardFacts]:
    listed = _listed(play, seat, ENCHANTMENTS if UNIT not in kinds else kinds)
    every = facts_by_name(play.cards, play.setup.edition).of_kind(*kinds)
    return [each for each in every if each.card.name in listed] if listed else every


def objections(play: Play, seat: int, card: CardFacts) -> Iterator[Refusal]:
    state, name, is_unit = play.state, card.card.name, card.kind == UNIT
    shown = state.side(seat).shown
    if listed := _listed(play, seat, (UNIT,) if is_unit else ENCHANTMENTS):
        seen = (
            sum(unit.seat == seat and unit.name == name for unit in state.everyone()) if is_unit else shown.get(name, 0)
        )
        if seen >= listed.get(name, 0):
            lack = f"The deck “{play.setup.decks[seat].name}” has no {name}{' left' if seen else ''}."
            yield Refusal("K3" if is_unit else "K4", lack, waivable=True)
    if card.kind == CALL and _is_out_of_calls(play, seat):
        yield Refusal(
            "K4", f"{play.player(seat)} has shown {MOST_CALLS} Unit Calls, the most that a deck holds.", waivable=True
        )


def _is_out_of_calls(play: Play, seat: int) -> bool:
    cards, shown = facts_by_name(play.cards, play.setup.edition), play.state.side(seat).shown
    return sum([times for name, times in shown.items() if cards[name].kind == CALL]) >= MOST_CALLS


def left_of(play: Play, seat: int, cards: tuple[CardFacts, ...]) -> tuple[CardFacts, ...]:
    """Those to which there are no `objections`."""
    if seat in play.setup.decks:
        return tuple(card for card in cards if not any(objections(play, seat, card)))
    return _without_calls(cards) if _is_out_of_calls(play, seat) else cards


@lru_cache(maxsize=1024)
def _without_calls(cards: tuple[CardFacts, ...]) -> tuple[CardFacts, ...]:
    return tuple(card for card in cards if card.kind != CALL)
