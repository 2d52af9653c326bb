"""Editable values, declared once: `set`, the dials and their limits all come from one table."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from .cards import Field
from .errors import Unreadable
from .events import Corrected
from .notation import keyword, read_number
from .play import Play
from .pointing import Dial
from .words import number, shorten

T = TypeVar("T")
_YES_OR_NO = Field("", "", "flag", required=True)


@dataclass(frozen=True)
class Value(Generic[T]):
    word: str
    """In a `set` line. It is also the attribute that holds the value, unless `get` and `put` are given."""
    label: str
    """On its dial."""
    allowed: range | None = None
    """None for yes or no."""
    _: KW_ONLY
    noun: str = ""
    """In the log, if that is not the label in lower case."""
    logged_as: str = ""
    """In the log, in place of both the name of its thing and the noun. `{name}` stands for the former."""
    synonyms: tuple[str, ...] = ()
    get: Callable[[Any, T], int] | None = None
    put: Callable[[Any, T, Any], object] | None = None
    """Each takes the play first. `put` may raise `Refused`, before it changes anything."""
    applies: Callable[[Any, T], object] | None = None
    """Whether this thing has the value now."""
    has_dial: bool = True

    def of(self, play: Play[Any], thing: T) -> int:
        value = self.get(play, thing) if self.get else getattr(thing, self.word)
        return bool(value) if self.allowed is None else int(value)

    def read(self, word: str) -> int:
        if self.allowed is not None:
            return read_number(word, self.allowed, self.label)
        try:
            return bool(_YES_OR_NO.read(word))
        except ValueError as error:
            raise Unreadable(f"“{shorten(word)}” {error}.") from None

    def write(self, value: int) -> str:
        return _YES_OR_NO.write(value) if self.allowed is None else str(value)

    def show(self, value: int) -> str:
        return self.write(value) if self.allowed is None else number(value)


class Editable(NamedTuple, Generic[T]):
    """One thing on the table, with the values that it has."""

    thing: T
    values: Sequence[Value[T]]
    spot: str = ""
    """The words between `set` and the value's own."""
    name: str = ""
    """Empty for the game as a whole."""

    def set(self, play: Play[Any], words: Sequence[str]) -> str | None:
        """For a value's word and its new setting: sets it, tells the log and returns the line. Otherwise None."""
        word = keyword(words[0]) if len(words) == 2 else None
        value = next((each for each in self._present(play) if word in (each.word, *each.synonyms)), None)
        if value is None:
            return None
        before, after, told = value.of(play, self.thing), value.read(words[1]), len(play.events)
        if value.put:
            value.put(play, self.thing, after)
        else:
            setattr(self.thing, value.word, after)
        noun = value.noun or value.label.lower()
        what = f"{self.name}'s {noun}" if self.name else f"the {noun}"
        what = value.logged_as.replace("{name}", self.name) or what
        play.events.insert(told, Corrected(what, value.show(before), value.show(after)))
        return f"{self._line(value)} {value.write(after)}"

    def dials(self, play: Play[Any], prefix: str = "") -> tuple[Dial, ...]:
        """`prefix` goes before each label, where the dials of several things are shown together."""
        dials = []
        for value in self._present(play):
            limits = (value.allowed[0], value.allowed[-1]) if value.allowed else ()
            if value.has_dial:
                dials.append(Dial(prefix + value.label, value.of(play, self.thing), self._line(value), *limits))
        return tuple(dials)

    def _present(self, play: Play[Any]) -> list[Value[T]]:
        return [value for value in self.values if value.applies is None or value.applies(play, self.thing)]

    def _line(self, value: Value[T]) -> str:
        return " ".join(filter(None, ("set", self.spot, value.word)))
