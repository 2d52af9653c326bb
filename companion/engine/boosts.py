"""Bonuses and penalties that an effect leaves on a piece for a while: what one is, what they add, and when they end."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from .clauses import Term
from .events import Modifier


class Boost(Struct, frozen=True):
    """A game stores its own subclass, which may give the fields other names with `msgspec.field(name=…)`."""

    stat: str
    amount: int
    source: str
    until: str
    seat: int = 0
    """Whose turn "until your next turn" means."""


class ConditionalBoost(Boost, frozen=True, omit_defaults=True):
    conditions: tuple[Term, ...] = ()


class Boosted(Protocol):
    boosts: Any


B = TypeVar("B", bound=Boost)


def modifiers_of(boosts: Iterable[B], stat: str, holds: Callable[[B], object] | None = None) -> list[Modifier]:
    return [Modifier(each.amount, each.source) for each in boosts if each.stat == stat and (not holds or holds(each))]


def expire(pieces: Iterable[Boosted], until: str, seat: int | None = None) -> None:
    """Ends the boosts that last until this moment: all of them, or those that one seat gave."""
    for piece in pieces:
        if boosts := piece.boosts:
            piece.boosts = type(boosts)([it for it in boosts if it.until != until or seat not in (None, it.seat)])
