"""Which cards a player could show: those left in their deck list, or any if they have none (V1)."""

from collections.abc import Iterator

from companion.engine.errors import Refusal

from .names import HERO, PORTAL, SKILL, SPELLS
from .profiles import Profile
from .survey import Survey


def _copies(survey: Survey, seat: int, card: Profile) -> int | None:
    """In the seat's list. None if it has no list, or one that leaves out this whole section."""
    if not (deck := survey.play.setup.decks.get(seat)):
        return None
    copies = survey.cards.copies_in(deck)
    if card.name in copies:
        return copies[card.name]
    section = SPELLS if card.kind in SPELLS else (card.kind,)
    return 0 if any(survey.cards[name].kind in section for name in reversed(copies)) else None


def _in_sight(survey: Survey, seat: int, card: Profile) -> int:
    state, side = survey.state, survey.state.side(seat)
    if card.kind == HERO:
        return 0
    if card.kind in (PORTAL, SKILL):
        return [*side.portals, *(skill.name for skill in side.holder)].count(card.name)
    names = [unit.name for unit in state.units.values() if unit.seat == seat]
    names += [act.name for act in state.acts() if act.is_spell and act.seat == seat]
    return [*names, *side.abyss, *side.banish].count(card.name)


def is_listed(survey: Survey, seat: int, card: Profile) -> bool:
    return _copies(survey, seat, card) != 0


def showable(survey: Survey, seat: int, *kinds: str) -> list[Profile]:
    cards = list(survey.cards.of_kind(*kinds))
    return [card for card in cards if is_listed(survey, seat, card)] if survey.play.setup.decks else cards


def objections(survey: Survey, seat: int, card: Profile) -> Iterator[Refusal]:
    copies = _copies(survey, seat, card)
    if copies is not None and _in_sight(survey, seat, card) >= copies:
        deck = survey.play.setup.decks[seat].name
        yield Refusal("V1", f"The deck “{deck}” has no {card.name}{' left' * bool(copies)}.", True)
