"""The kinds of slot. A kind knows how its value is read, written and pointed at."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from ..errors import Unreadable
from ..notation import MAX_LINE, keyword, read_number, read_seat, seat_mark, spell_past_seat
from ..play import Play
from ..pointing import Scan
from ..words import listing, shorten

ANY_NUMBER_OF_WORDS = range(1, MAX_LINE)


def card_spot(scan: Scan) -> str:
    """A card that has been shown, as it is held until the rest of its action is pointed at."""
    return f"card {scan.copy or 0} {scan.card}"


def card_at(spot: str) -> Scan | None:
    word, _, rest = spot.partition(" ")
    copy, _, name = rest.partition(" ")
    return Scan(name, int(copy) or None) if word == "card" and copy.isdecimal() else None


class Kind:
    """Values are plain and hashable, such as a cell's name, so that an answer means the same on a copy of the game."""

    words = range(1, 2)
    """How many words of a line it takes."""
    is_button = False
    """True if its values are nowhere on the table, so that each is offered as a button."""
    comes_with_card = False
    """True if it is filled in passing, by the scan that fills another slot."""

    def looks_like(self, words: Sequence[str]) -> bool:
        """False leaves these words to other slots, with no error."""
        return True

    def read(self, play: Play[Any], words: Sequence[str]) -> Any:
        """Raises `Unreadable`."""
        raise NotImplementedError

    def write(self, value: Any) -> str:
        return str(value)

    def spot(self, turn: Any, value: Any) -> str:
        return self.write(value)

    def at(self, turn: Any, spot: str) -> Any:
        """The value that a spot stands for, or None."""
        return None

    def add(self, turn: Any, filled: Any, spot: str) -> Any:
        """The value after one more spot, or None if the spot does not go in. `filled` is None at first."""
        return self.at(turn, spot) if filled is None else None

    def spots_left(self, turn: Any, filled: Any, wanted: Any) -> Sequence[str] | None:
        """The spots that lead on from one value to the other: none if they are equal, and None if there is no way."""
        if filled is None:
            return (self.spot(turn, wanted),)
        return () if filled == wanted else None


@dataclass(frozen=True, eq=False)
class Cell(Kind):
    """A cell of the board, or the figure that stands on it."""

    cells: Callable[[Play[Any]], Collection[str]]
    noun: str = "square"

    def read(self, play: Play[Any], words: Sequence[str]) -> str:
        cells = self.cells(play)
        if words[0].casefold() not in cells:
            names = sorted(cells, key=lambda name: (name[0], len(name), name))
            known = f"They run from {names[0]} to {names[-1]}." if names else "There is no board yet."
            raise Unreadable(f"“{shorten(words[0])}” is not a {self.noun}. {known}")
        return words[0].casefold()

    def at(self, turn: Any, spot: str) -> str | None:
        return spot if spot in self.cells(turn.play) else None


class CardName(Kind):
    words = ANY_NUMBER_OF_WORDS

    def read(self, play: Play[Any], words: Sequence[str]) -> str:
        return play.cards.find(" ".join(words)).name

    def write(self, value: str) -> str:
        return spell_past_seat(value)

    def spot(self, turn: Any, value: str) -> str:
        return card_spot(Scan(value))

    def at(self, turn: Any, spot: str) -> str | None:
        return scan.card if (scan := card_at(spot)) else None


class CopyMark(Kind):
    """The `@2` that names a tagged copy of a card."""

    comes_with_card = True

    def looks_like(self, words: Sequence[str]) -> bool:
        return keyword(words[0]).startswith("@")

    def read(self, play: Play[Any], words: Sequence[str]) -> int:
        return read_number(words[0][1:], range(1, 1000), "A copy's number")

    def write(self, value: int) -> str:
        return f"@{value}"

    def at(self, turn: Any, spot: str) -> int | None:
        return scan.copy if (scan := card_at(spot)) else None


class SeatMark(Kind):
    is_button = True

    def looks_like(self, words: Sequence[str]) -> bool:
        return seat_mark(words[0]) is not None

    def read(self, play: Play[Any], words: Sequence[str]) -> int:
        return read_seat(words, play.setup.players)

    def write(self, value: int) -> str:
        return f"p{value}"


CARD, COPY, SEAT = CardName(), CopyMark(), SeatMark()


@dataclass(frozen=True, eq=False)
class Number(Kind):
    allowed: range
    what: str
    """Such as "The number of cards"."""
    is_button = True

    def looks_like(self, words: Sequence[str]) -> bool:
        return keyword(words[0]).lstrip("+-−")[:1].isdigit()

    def read(self, play: Play[Any], words: Sequence[str]) -> int:
        return read_number(words[0], self.allowed, self.what)


@dataclass(frozen=True, eq=False)
class OneOf(Kind):
    """One of a few words, which a line has in lower case."""

    values: Sequence[str]
    is_button = True

    def read(self, play: Play[Any], words: Sequence[str]) -> str:
        for value in self.values:
            if value.casefold() == words[0].casefold():
                return value
        raise Unreadable(f"“{shorten(words[0])}” is not {listing(self.values, 'or')}.")

    def write(self, value: str) -> str:
        return value.lower()


@dataclass(frozen=True, eq=False)
class Several(Kind):
    """A tuple of one-word values, which are pointed at one by one."""

    each: Kind
    in_order: bool = True
    """Otherwise they are a set, which is kept sorted."""
    words = ANY_NUMBER_OF_WORDS

    def read(self, play: Play[Any], words: Sequence[str]) -> tuple[Any, ...]:
        return self._gathered(self.each.read(play, [word]) for word in words)

    def write(self, value: tuple[Any, ...]) -> str:
        return " ".join(map(self.each.write, value))

    def add(self, turn: Any, filled: Any, spot: str) -> tuple[Any, ...] | None:
        value = self.each.at(turn, spot)
        return None if value is None else self._gathered((*(filled or ()), value))

    def spots_left(self, turn: Any, filled: Any, wanted: Any) -> Sequence[str] | None:
        filled = filled or ()
        if self.in_order:
            left = wanted[len(filled) :][:1] if wanted[: len(filled)] == filled else None
        else:
            left = [value for value in wanted if value not in filled] if set(filled) <= set(wanted) else None
        return None if left is None else [self.each.spot(turn, value) for value in left]

    def _gathered(self, values: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(values if self.in_order else sorted(set(values)))


@dataclass(frozen=True, eq=False)
class Pick:
    """What makes a field a slot: `to: Annotated[str, Pick(SQUARE, squares_in_reach)]`.

    Its functions name what they need, as checks do. A slot whose field has a default may be left out of a line.
    """

    kind: Kind
    choices: Callable[..., Sequence[Any]] | None = None
    """Every legal value, given the slots before it; checks strike out the others. With None, the default is listed."""
    _: KW_ONLY
    lead: str = ""
    """A word that stands before the value, as in `at c9`."""
    fits: Callable[..., object] | None = None
    """Whether a touch can mean this slot, legal or not. Without it, any can that passes the checks nobody may waive."""
    label: Callable[..., str] | None = None
    """For a kind that is offered as buttons, the words on one."""
    pointed: bool = True
    """False for a slot that only a typed line fills. A gesture takes the action of the lowest rank."""
