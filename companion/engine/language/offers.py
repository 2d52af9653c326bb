"""An opening "you may". To play the card is to take it up, unless more sentences follow: then it is a choice."""

import re

from msgspec.structs import replace

from .lexicon import Role
from .meaning import Ability, Condition

_OPENS_WITH_MAY = re.compile(r"you (?:may|can)\b", re.IGNORECASE)


def with_its_offer(ability: Ability, opening: str, meanings: list[list[Ability]], role: Role) -> Ability:
    """`opening` is its first sentence, and `meanings` are the ways to read each of them."""
    first, *others = (ways[0] for ways in meanings)
    later = sum(len(each.steps) for each in others)
    # A game may have made a cost of the first step.
    offered = min(len(first.steps), len(ability.steps) - later)
    if ability.mode != "used" or not (first.optional and later) or offered < 0:
        return ability
    if not ability.costs or ":" in opening:
        return replace(ability, offers=offered)
    is_one_bargain = all(Condition("did") in step.conditions for step in ability.steps[offered:])
    if is_one_bargain or role.stays or not _OPENS_WITH_MAY.match(opening):
        return ability
    return replace(ability, offers=offered, offers_costs=True)
