"""A text for "the first time each turn" has one chance: the turn's first, even if that came before the card did."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..language.meaning import Ability, Trigger
from .records import Happening
from .table import Table

Watched = set[tuple[Trigger, str]]
"""What some card waits for the first of, each with "turn" or "round"."""


def watched_by(abilities: Iterable[Ability], firsts_of: Callable[[Ability], Sequence[Trigger]]) -> Watched:
    """With no period, "the first time" counts from when the card is there, so nothing need be kept for it."""
    limited = [(each, each.limit.per) for each in abilities if each.limit and each.limit.is_first]
    return {(trigger, per) for each, per in limited if per != "game" for trigger in firsts_of(each)}


def remember(table: Table[Any], happening: Happening) -> None:
    for per in sorted({per for trigger, per in table.watched() if trigger.event == happening.event}):
        past = table.records.past.setdefault(per, [])
        if happening not in past:
            past.append(happening)
