"""Which cards a player could show: those left in their deck list, or any if they have none (V1)."""

from typing import TYPE_CHECKING

from ..names import HERO, PORTAL, SKILL, SPELLS
from ..text.facts import CardFacts

if TYPE_CHECKING:
    from .position import Position


def _copies(position: "Position", seat: int, card: CardFacts) -> int | None:
    """In the seat's list. None if it has no list, or one that leaves out this whole section."""
    if not (deck := position.play.setup.decks.get(seat)):
        return None
    copies = position.cards.copies_in(deck)
    if card.name in copies:
        return copies[card.name]
    section = SPELLS if card.kind in SPELLS else (card.kind,)
    return 0 if any(position.cards[name].kind in section for name in reversed(copies)) else None


def _in_sight(position: "Position", seat: int, card: CardFacts) -> int:
    state, side = position.state, position.state.side(seat)
    if card.kind == HERO:
        return 0
    if card.kind in (PORTAL, SKILL):
        return [*side.portals, *(skill.name or skill.flipped for skill in side.holder)].count(card.name)
    is_by_owner = position.play.setup.edition >= 4
    names = [unit.name for unit in state.units.values() if ((is_by_owner and unit.owner) or unit.seat) == seat]
    names += [act.name for act in state.acts() if act.is_spell and act.seat == seat]
    return [*names, *side.abyss, *side.banish].count(card.name)


def is_listed(position: "Position", seat: int, card: CardFacts) -> bool:
    return _copies(position, seat, card) != 0


def showable(position: "Position", seat: int, *kinds: str) -> list[CardFacts]:
    cards = list(position.cards.of_kind(*kinds))
    return [card for card in cards if is_listed(position, seat, card)] if position.play.setup.decks else cards


def why_missing(position: "Position", seat: int, card: CardFacts) -> str | None:
    copies = _copies(position, seat, card)
    if copies is None or _in_sight(position, seat, card) < copies:
        return None
    return f"The deck “{position.play.setup.decks[seat].name}” has no {card.name}{' left' if copies else ''}."
