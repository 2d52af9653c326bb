"""From figures that were moved to the lines that explain them, tried out on a copy of the game."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.errors import Refusal, Refused
from companion.engine.layout import Layout, Piece, Shift
from companion.engine.match import Match
from companion.engine.pointing import Gesture, Held
from companion.engine.session import Session

from .bases import Bases

MOST_AT_ONCE = 8
"""More figures than this have been knocked or packed away, not played."""
_MOST_TRIALS = 120


class Explanation(Struct, frozen=True):
    lines: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()
    """Where the figures stand that the lines move."""
    unexplained: int = 0


class Matcher:
    def __init__(self, session: Session[Any], layout: Layout[Any], stands: Bases, held: Held) -> None:
        self._session, self._layout, self._bases, self._held = session, layout, stands, held
        self._trials = 0

    def explain(self) -> Explanation:
        """The legal lines that explain the most figures, in an order that works."""
        return self._search(self._session.match, Explanation())

    def gesture(self, shift: Shift, match: Match[Any] | None = None) -> Gesture:
        """Now, or in a trial, by when whatever was held has been used."""
        match = match or self._session.match
        if match.prompt is None:
            return Gesture()
        return self._layout.gesture(match.play, match.prompt, self._held if match is self._session.match else (), shift)

    def objection(self, lines: Sequence[str]) -> Refusal | None:
        outcome = self._attempt(lines)
        return outcome if isinstance(outcome, Refusal) else None

    def _attempt(self, lines: Sequence[str]) -> Match[Any] | Refusal:
        self._trials += 1
        match = self._session.trial()
        try:
            for line in lines:
                match.apply(line)
        except Refused as error:
            return error.refusal
        return match

    def _search(self, match: Match[Any], so_far: Explanation) -> Explanation:
        bases, pieces = deepcopy(self._bases), self._layout.pieces(match.play)
        bases.tie(pieces)
        bases.under_way |= set(so_far.cells)
        differences = bases.open_differences(pieces)
        fresh = [shift for shift in differences if shift.to in bases.fresh]
        best = replace(so_far, unexplained=len(fresh))
        if len(fresh) > MOST_AT_ONCE:
            return best
        legal = [self._legal(bases.readings(shift, differences), match, so_far) for shift in fresh]
        movers = [piece for readings in legal for piece, _, _ in readings]
        for readings in legal:
            # One legal move must explain it: where two could, the players are asked.
            if best.unexplained and len(readings) == 1 and movers.count(readings[0][0]) == 1:
                best = min(best, self._search(*readings[0][1:]), key=lambda each: each.unexplained)
        return best

    def _legal(
        self, readings: Iterable[Shift], match: Match[Any], so_far: Explanation
    ) -> list[tuple[Piece | None, Match[Any], Explanation]]:
        found: list[tuple[Piece | None, Match[Any], Explanation]] = []
        for reading in readings:
            # A newcomer is the last resort.
            if found and reading.piece is None:
                break
            if self._trials > _MOST_TRIALS:
                return []
            lines = self.gesture(reading, match).lines
            if lines and isinstance(after := self._attempt((*so_far.lines, *lines)), Match):
                found.append(
                    (reading.piece, after, Explanation((*so_far.lines, *lines), (*so_far.cells, reading.to or "")))
                )
        return found
