"""Drawing a card for a table that has no real ones."""

from collections.abc import Mapping

from .chance import Chance, one_of, weighted


def draw_one(chance: Chance, copies_left: Mapping[str, int]) -> str:
    """As from a shuffled pile. A small set must still fill a game, so when none is left the least overdrawn is used."""
    if in_pile := {name: left for name, left in copies_left.items() if left > 0}:
        return weighted(chance, list(in_pile), in_pile.values())
    most = max(copies_left.values())
    return one_of(chance, [name for name, left in copies_left.items() if left == most])
