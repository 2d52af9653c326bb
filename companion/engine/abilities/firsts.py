"""A text for "the first time each turn" has one chance: the turn's first, even if that came before the card did."""

from collections.abc import Callable, Iterable, Sequence

from ..language.meaning import THIS, Ability, Trigger
from .records import Happening, Records

Watched = set[tuple[Trigger, str]]
"""What some card waits for the first of, each with "turn" or "round"."""


def could_say_so(words: str) -> bool:
    """For a game that reads a card only when it is met, as reading a whole set would hold up the first move."""
    return "first" in words.casefold()


def usual_firsts(ability: Ability) -> Sequence[Trigger]:
    """What an ability is for the first of, as far as the wordings that all games share go."""
    if ability.limit and ability.limit.spent_by:
        return ability.limit.spent_by
    if ability.mode == "always" and ability.steps[0].what == "immune":
        return (Trigger("damage", target=THIS),)
    return ability.triggers


def watched_by(
    abilities: Iterable[Ability], firsts_of: Callable[[Ability], Sequence[Trigger]] = usual_firsts
) -> Watched:
    """With no period, "the first time" counts from when the card is there, so nothing need be kept for it."""
    limited = [(each, each.limit.per) for each in abilities if each.limit and each.limit.is_first]
    return {(trigger, per) for each, per in limited if per != "game" for trigger in firsts_of(each)}


def remember(records: Records, watched: Watched, happening: Happening) -> None:
    for per in sorted({per for trigger, per in watched if trigger.event == happening.event}):
        records.past.setdefault(per, []).append(happening)
