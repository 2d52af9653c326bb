"""Where the cards in the seats' rows differ from the game's, as what to do about it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from companion.engine.formation import Formation

from .figures import Difference

Where = tuple[int, str]
"""A seat, and one of its places."""


class CardDifference(Difference, frozen=True):
    """Its `screen` and `table` are spots."""

    advice: str = ""

    @property
    def fix(self) -> str:
        return self.advice


def in_words(where: Where, players: Sequence[str]) -> str:
    return f"{players[where[0] - 1]}'s {where[1]}"


def described(
    places: Mapping[Where, tuple[str, str]], formation: Formation[Any], players: Sequence[str]
) -> Iterator[Difference]:
    """`places` has the game's card and the one that is seen, for each on which they differ."""
    spot, strays = formation.spot, {where: seen for where, (_, seen) in places.items() if seen}
    laying = []
    for where, (name, _) in places.items():
        words = in_words(where, players)
        if at := next((each for each, seen in strays.items() if each[0] == where[0] and seen == name), None):
            del strays[at]
            laying.append(CardDifference(name, spot(*where), spot(*at), f"Move {name} from {at[1]} to {words}."))
        elif name:
            laying.append(CardDifference(name, spot(*where), None, f"Lay {name} on {words}."))
    # A place is cleared before another card can go there.
    for where, name in strays.items():
        yield CardDifference(name, None, spot(*where), f"Take {name} off {in_words(where, players)}.")
    yield from laying
