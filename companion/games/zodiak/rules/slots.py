"""How squares, signs and choices are read and written in a line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from companion.engine.actions import Cell, Kind
from companion.engine.actions.slots import ANY_NUMBER_OF_WORDS, CardName
from companion.engine.errors import Unreadable
from companion.engine.notation import keyword, quote, spell
from companion.engine.words import did_you_mean, shorten

from ..names import SIGNS
from ..state import Play
from .field import POINTS

_ZONE_SPOT = re.compile(r"z[1-9][0-9]?")
_MISREAD = re.compile(r"^p\d+\s|\sat(\s|$)", re.IGNORECASE)

SQUARE = Cell(lambda _: POINTS)


class Sign(Kind):
    def read(self, play: Play, words: Sequence[str]) -> str:
        if words[0].title() not in SIGNS:
            raise Unreadable(f"“{shorten(words[0])}” is not a sign.{did_you_mean(words[0], SIGNS)}")
        return words[0].title()

    def write(self, value: str) -> str:
        return value.lower()


class ZoneSpot(Kind):
    def read(self, play: Play, words: Sequence[str]) -> str:
        if not _ZONE_SPOT.fullmatch(keyword(words[0])):
            raise Unreadable(f"“{shorten(words[0])}” is no place in a Zone, such as z2.")
        return keyword(words[0])


class UnitOrMat(CardName):
    def write(self, value: str) -> str:
        return spell(value)


class Enchantment(CardName):
    def write(self, value: str) -> str:
        return quote(value) if _MISREAD.search(value) else spell(value)


@dataclass(frozen=True, eq=False)
class Choices(Kind):
    """Squares and places in a Zone. An `at` among them means nothing."""

    written_after: tuple[str, ...] = ()
    other_words: tuple[str, ...] = ()
    words = ANY_NUMBER_OF_WORDS

    def read(self, play: Play, words: Sequence[str]) -> tuple[str, ...]:
        return tuple(
            word if _ZONE_SPOT.fullmatch(word) or word in self.other_words else SQUARE.read(play, [word])
            for word in map(keyword, words)
            if word != "at"
        )

    def write(self, value: tuple[str, ...]) -> str:
        return " ".join((*self.written_after, *value))
