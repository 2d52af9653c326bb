"""The cards that each player has within reach, for a table that has no real ones."""

from typing import Any

from companion.engine.prompts import Prompt

from ..facts import facts_by_name
from ..names import OPPOSED
from ..rules import deck_lists
from ..rules.decks import STARTER_ARMIES, STARTER_DECKS
from ..rules.placing import UnitPrompt
from ..rules.setting_up import MatPrompt
from ..state import Play, facts, other
from .look_ahead import following


def piles(play: Play, prompt: Prompt[Any]) -> list[list[str]]:
    question = following(play, prompt)[1]
    return [_pile(play, question, seat) for seat in (1, 2)]


def _pile(play: Play, question: Prompt[Any] | None, seat: int) -> list[str]:
    if isinstance(question, MatPrompt):
        return question.cards() if seat == question.seat else []
    if isinstance(question, UnitPrompt) and seat in question.seats():
        return _newcomers(question, seat)
    army = list(dict.fromkeys(unit.name for unit in play.state.army(seat)))
    return army if play.state.setting_up else [*_enchantments(play, seat), *army]


def _newcomers(question: UnitPrompt, seat: int) -> list[str]:
    """The seat's starter army first, and last the Units whose signs would cost it its powers."""
    play, army = question.play, STARTER_ARMIES[seat - 1]
    taken = {unit.name for unit in play.state.units.values()} | set(STARTER_ARMIES[other(seat) - 1])
    opposed = {OPPOSED.get(facts(play, unit.name).sign) for unit in play.state.army(seat)}
    fitting = question.fitting(seat)
    cards = [card for card in fitting if card.card.name not in taken] or fitting
    names = [card.card.name for card in sorted(cards, key=lambda card: card.sign in opposed)]
    return sorted(names, key=lambda name: army.index(name) if name in army else len(army))


def _enchantments(play: Play, seat: int) -> list[str]:
    """What is left of the seat's deck, or else of a starter deck, and what lies face up in its Zone."""
    side, known = play.state.side(seat), [card.card.name for card in deck_lists.showable(play, seat)]
    deck = play.setup.decks.get(seat, STARTER_DECKS[seat - 1])
    copies = facts_by_name(play.cards, play.setup.edition).copies_in(deck)
    if copies.keys().isdisjoint(known):
        return known
    in_zone = {card.name for card in side.zone}
    return [name for name in known if side.shown.get(name, 0) < copies.get(name, 0) or name in in_zone]
