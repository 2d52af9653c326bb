"""What the computer has done that the players have yet to carry out on the real table."""

from collections.abc import Sequence
from typing import Any

from companion.engine.events import TurnBegan
from companion.engine.journal import Entry
from companion.engine.layout import Piece
from companion.engine.prompts import Prompt
from companion.engine.session import Session

from ..figures import Figures
from .sayings import move_in

_TURN_PROMPTS = ("action", "main")
_MOST_SAID = 3


class Waiting:
    def __init__(self, session: Session[Any], figures: Figures | None) -> None:
        self._session, self._figures = session, figures
        self.asks_for_done = False
        """False for a face that shows all its moves at once, as a terminal does. A camera is waited for anyway."""
        self.says: tuple[str, ...] = ()
        """Its latest moves."""
        self._is_open = False
        self._pieces = self._before = self._pieces_now()
        """The figures before its last move, and before the line that comes next."""

    def holds_up(self, prompt: Prompt[Any]) -> bool:
        """Whether its next move must wait. What only completes a move, such as its target or price, does not."""
        if not self._is_open:
            return False
        has_moved_a_figure = self._pieces != self._pieces_now()
        if has_moved_a_figure and self._figures and self._figures.is_watched:
            return bool(self._figures.differences())
        return self.asks_for_done and (has_moved_a_figure or prompt.key in _TURN_PROMPTS)

    def close(self) -> None:
        self._is_open, self.says, self._pieces = False, (), self._pieces_now()

    def resume(self, entry: Entry, player: str) -> None:
        """After a break, its last move may not have been carried out."""
        if _is_a_deed(entry):
            self._is_open, self.says = True, (move_in(entry, player),)

    def follow(self, entry: Entry, mover: str) -> None:
        """`mover` is the computer's name, for a line of its own."""
        if mover and _is_a_deed(entry):
            is_afresh = entry.prompt in _TURN_PROMPTS and entry.line != "end"
            self.says = (*(() if is_afresh else self.says), move_in(entry, mover))[-_MOST_SAID:]
            self._is_open, self._pieces = True, self._before
        elif not mover and self._takes_it_as_read(entry):
            self.close()
        if any(event.kind == TurnBegan.__name__ for event in entry.events) and entry.line == "end":
            self._is_open = False
        self._before = self._pieces_now()

    def _takes_it_as_read(self, entry: Entry) -> bool:
        """A player's own move does, and a pass, unless something comes of that which they should have time to read."""
        if entry.line == "pass":
            return not any(map(self._session.game.result, entry.events))
        return entry.goes_back or (entry.kind != "adjustment" and entry.prompt in _TURN_PROMPTS)

    def _pieces_now(self) -> Sequence[Piece]:
        layout = self._session.game.layout if self._session.setup.computers else None
        return layout.pieces(self._session.match.play) if layout else ()


def _is_a_deed(entry: Entry) -> bool:
    return entry.line.split()[0] not in ("roll", "pass")
