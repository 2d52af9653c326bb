"""What a card's text is understood to say, and what is left to the players."""

from functools import lru_cache

from companion.engine.cards import Card
from companion.engine.effects import Clause, Effect, Reminder

from ..cards import ZOMBIE, kind_of, standard_card
from .vocabulary import DECLARED, GRAMMAR, NUKE, PERSIST


def clauses(card: Card, trigger: str = "") -> tuple[Clause, ...]:
    return _clauses(card.name, card.text("effect"), trigger)


@lru_cache(maxsize=4096)
def _clauses(name: str, text: str, trigger: str) -> tuple[Clause, ...]:
    effects = GRAMMAR.effects(text)
    # The Nuke is The Nuke even when its owner has typed its text in words that the grammar does not know.
    if not effects and (standard := standard_card(name)):
        effects = GRAMMAR.effects(standard.text("effect"))
    return tuple(clause for effect in effects if effect.trigger == trigger for clause in effect.clauses)


def is_nuke(card: Card) -> bool:
    return any(clause.action == NUKE for clause in clauses(card, DECLARED))


def reminders(card: Card) -> list[str]:
    """What is left to the players. A Zombie declares nothing and never attacks."""
    parts = GRAMMAR.read(card.text("effect"))
    if kind_of(card) == ZOMBIE:
        return [each.text for each in parts if isinstance(each, Reminder) or _needs_a_player(each)]
    return [each.text for each in parts if isinstance(each, Reminder)]


def _needs_a_player(effect: Effect) -> bool:
    return bool(effect.trigger) or any(clause.action == PERSIST for clause in effect.clauses)
