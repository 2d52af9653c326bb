"""A cost in VAZ, as a card prints it: `2 Red + 1`."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from companion.engine.words import fold, listing

from ..names import ANY_COLOUR, COLOURS

_TERM = re.compile(r"(\d{1,2})?(?:\.0)?\s*x?\s*([a-z]*)")
_VARIABLE = re.compile(r"\d{0,2}x|x\s+([a-z]+)")
_ANY = ("", "any", "generic", "colourless", "colorless")


class Cost(NamedTuple):
    coloured: tuple[tuple[str, int], ...] = ()
    plain: int = 0
    """The part that any colour pays."""
    variable: str = ""
    """A part such as X or X Red, which the players pay by hand."""

    @property
    def total(self) -> int:
        return self.plain + sum(amount for _, amount in self.coloured)

    def __str__(self) -> str:
        terms = [f"{amount} {colour}" for colour, amount in self.coloured]
        return " + ".join(map(str, filter(None, (*terms, self.plain, self.variable)))) or "0"

    def changed_by(self, change: int, at_hand: Sequence[str] | None = None) -> "Cost":
        """A reduction comes off the part that any colour pays, and then off the colours, first those not at hand."""
        coloured = _lessened(Counter(dict(self.coloured)), max(0, -change - self.plain), at_hand)
        return Cost(tuple(coloured.items()), max(0, self.plain + change), self.variable)

    def is_met_by(self, colours: Sequence[str]) -> bool:
        total, short = self.plain, 0
        for colour, amount in self.coloured:
            if (lacking := amount - colours.count(colour)) > 0:
                short += lacking
            total += amount
        return len(colours) >= total and (not short or short <= colours.count(ANY_COLOUR))

    def after(self, spare: Sequence[str], at_hand: Sequence[str] | None = None) -> tuple["Cost", list[str]]:
        """What is still to pay when this VAZ has been spent on it, and the VAZ that is left.

        VAZ of any colour goes first to a colour that the Skills at hand cannot give.
        """
        left, coloured = sorted(spare, key=lambda colour: colour == ANY_COLOUR), Counter(dict(self.coloured))
        for colour, amount in self.coloured:
            for _ in range(min(amount, left.count(colour))):
                left.remove(colour)
                coloured[colour] -= 1
        wild = min(left.count(ANY_COLOUR), coloured.total())
        coloured, left = _lessened(coloured, wild, at_hand), left[: len(left) - wild]
        return Cost(tuple(coloured.items()), max(0, self.plain - len(left)), self.variable), left[self.plain :]


def _lessened(coloured: Counter[str], less: int, at_hand: Sequence[str] | None) -> Counter[str]:
    """First in the colours that are short, and then in their printed order."""
    short = [] if at_hand is None else list((coloured - Counter(at_hand)).elements())[:less]
    coloured -= Counter(short)
    return coloured - Counter(list(coloured.elements())[: less - len(short)])


def read_cost(text: str) -> Cost:
    """Raises `ValueError`, with a message that follows the text."""
    coloured, plain, variable = Counter[str](), 0, []
    for term in re.split(r"[+,&]|\band\b", fold(text).replace("vaz", "")) if text else ():
        if (unknown := _VARIABLE.fullmatch(term.strip())) and (unknown[1] or "").title() in ("", "Any", *COLOURS):
            variable.append(unknown[0].title())
            continue
        found = _TERM.fullmatch(term.strip())
        if not (found and term.strip() and (found[2] in _ANY or found[2].title() in COLOURS)):
            raise ValueError(f"is not a cost such as 3 or 2 Red + 1. The colours are {listing(list(COLOURS))}")
        if found[2] in _ANY:
            plain += int(found[1] or 1)
        else:
            coloured[found[2].title()] += int(found[1] or 1)
    return Cost(tuple((+coloured).items()), plain, " + ".join(variable))


def vaz_in_words(colours: Sequence[str]) -> str:
    return " + ".join(f"{amount} {colour or 'colourless'}" for colour, amount in Counter(colours).items()) or "no VAZ"
