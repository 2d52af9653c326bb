"""How each card's text is played: by the short phrases of `vocabulary`, by the language, or as a rule of the book."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from companion.engine.cards import Card
from companion.engine.effects import Clause
from companion.engine.language.meaning import YOU, Amount, Condition, Reading, Test

from ..cards import MOVE, POWER, TARGETS, WILD, WORTH, ZOMBIE, kind_of, rules_text, standard_card
from . import mechanics, terms, verbs
from .lexicon import LANGUAGE
from .reading import clauses, reminders
from .vocabulary import DECLARED, GRAMMAR, NUKE, PERSIST

_ROLES = {ZOMBIE: terms.ON_ZOMBIE, MOVE: terms.ON_MOVE, POWER: terms.ON_POWER, WILD: terms.ON_POWER}


class Playing(NamedTuple):
    standing: tuple[Clause, ...] = ()
    declared: tuple[Clause, ...] = ()
    reminders: tuple[str, ...] = ()
    role: str = ""
    """The role in which the language reads its text, if the language does."""
    is_restated: bool = False
    """True if its text only says what the rules give its kind."""

    @property
    def is_nuke(self) -> bool:
        return any(clause.action == NUKE for clause in self.declared)

    @property
    def persists(self) -> bool:
        return any(clause.action == PERSIST for clause in self.standing)


def playing(card: Card, edition: int) -> Playing:
    kind, text = kind_of(card), rules_text(card)
    if edition >= 2 and text != card.text("effect"):
        return playing(replace(card, values=card.values | {"kind": kind, "effect": text}), edition)
    if edition < 2 or not needs_the_language(card):
        return Playing(clauses(card), clauses(card, DECLARED), tuple(reminders(card)))
    role = _role(text, card.name, kind, edition)
    reading = LANGUAGE.in_edition(edition).read(text, card.name, role)
    if _restates_its_kind(kind, reading):
        return Playing(is_restated=True)
    if kind in WORTH and _is_phrased(kind, text):
        return Playing(clauses(card), clauses(card, DECLARED))
    if kind == POWER and _is_a_nuke(reading):
        return Playing(declared=(Clause(NUKE),))
    if (standard := standard_card(card.name)) and not reading.abilities:
        # The Nuke is The Nuke, whatever else its owner has written on it.
        return Playing(clauses(standard), clauses(standard, DECLARED), role=role)
    return Playing(role=role)


def needs_the_language(card: Card) -> bool:
    kind, text = kind_of(card), rules_text(card)
    if not text or kind == TARGETS:
        return False
    return kind in (*WORTH, WILD) or not _is_phrased(kind, text) or bool(reminders(card))


@lru_cache(maxsize=4096)
def _is_phrased(kind: str, text: str) -> bool:
    """Whether the short phrases read all of it, and rightly."""
    if not GRAMMAR.reads_in_full(text):
        return False
    effects = GRAMMAR.effects(text)
    standing = [effect for effect in effects if not effect.trigger]
    if kind == MOVE:
        # It is spent before the totals are compared, so what holds while it is held would never count.
        return not standing
    if kind == POWER:
        # "Roll one more die" is an order, which is given once.
        return not any(effect.text.casefold().startswith("roll") for effect in standing)
    conditions = {each.id for effect in effects for clause in effect.clauses for each in clause.conditions}
    return kind != ZOMBIE or conditions <= {"player"}


def _role(text: str, name: str, kind: str, edition: int) -> str:
    if kind == POWER:
        waiting = LANGUAGE.in_edition(edition).read(text, name, terms.REACTION)
        if len(waiting.abilities) == 1 and not waiting.by_hand:
            return terms.REACTION
    return _ROLES.get(kind, terms.HELD)


def _restates_its_kind(kind: str, reading: Reading) -> bool:
    if reading.by_hand or len(reading.abilities) != 1 or len(reading.abilities[0].steps) != 1:
        return False
    (ability,) = reading.abilities
    (step,) = ability.steps
    if ability.limit or ability.costs or ability.triggers:
        return False
    if kind == WILD:
        return (step.verb, step.amount, step.conditions + ability.conditions) == (verbs.WAKE.name, Amount(), ())
    own = next((name for name, kinds in terms.HOLDINGS.items() if kinds == (kind,)), terms.ANY_UPGRADE)
    while_held = Condition("is", YOU, (Test("stat", (own,), 1),))
    return (
        kind in WORTH
        and (ability.mode, step.who) == ("always", YOU)
        and step.what in (terms.TOTAL, terms.ATTACK)
        and step.amount in (Amount(WORTH[kind]), Amount(WORTH[kind], own, YOU))
        and {*ability.conditions, *step.conditions} <= {while_held}
    )


def _is_a_nuke(reading: Reading) -> bool:
    if reading.by_hand or any(
        each.conditions or each.costs or each.limit or each.triggers for each in reading.abilities
    ):
        return False
    steps = [step for ability in reading.abilities for step in ability.steps]
    is_on_the_rival = all(
        step.who and (step.who.pick == "chosen" or (step.who.sort, len(step.who.tests)) == (terms.EITHER, 1))
        for step in steps
    )
    does = [(step.what, step.amount, step.until, step.conditions) for step in steps]
    nuke = [(trait.name, Amount(), terms.FIGHT, ()) for trait in (mechanics.ROLLS_EXACTLY, mechanics.NO_MODIFIERS)]
    return is_on_the_rival and does == nuke
