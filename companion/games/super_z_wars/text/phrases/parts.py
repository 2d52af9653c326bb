"""What the phrases of this game build their meanings from."""

from companion.engine.language.lexicon import Verb
from companion.engine.language.meaning import BOOST, PLAYER, SUBJECT, Amount, Condition, Step, Who
from companion.engine.language.nouns import Bound

UNOWNED = Who("all", PLAYER, count=0)
"""Stands for whoever holds the Upgrades in "Upgrades do not count", which depends on the card that says it."""
ITS = "its"
"""As the `what` of a step on dice that are "its", so that they are not taken for the player's own."""


def boost(what: str, amount: int = 1, who: Who = SUBJECT, conditions: tuple[Condition, ...] = ()) -> tuple[Step, ...]:
    return (Step(BOOST, who, Amount(amount), what, conditions=conditions),)


def fact(name: str, bound: Bound = (None, None)) -> Condition:
    return Condition("fact", words=(name,), least=bound[0], most=bound[1])


def order(verb: Verb, n: int = 1, what: str = "", who: Who = SUBJECT) -> tuple[Step, ...]:
    return (Step(verb.name, who, Amount(n), what),)
