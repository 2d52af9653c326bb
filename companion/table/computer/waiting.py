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
            self._is_open, self.says = entry.line != "end", (move_in(entry, player),)

    def marks(self) -> dict[str, str]:
        """The cells that its last move takes figures from, and to, and those whose figures leave the board."""
        was, now = ({piece.id: piece.cell for piece in pieces} for pieces in (self._pieces, self._pieces_now()))
        moved = [each for each in was | now if was.get(each) != now.get(each)]
        marks = {was.get(each): "from" if now.get(each) else "off" for each in moved}
        marks |= {now.get(each): "" for each in moved}
        return {cell: mark for cell, mark in marks.items() if cell}

    def follow(self, entry: Entry, mover: str, *, is_turned_up: bool = False) -> None:
        """`mover` is the computer's name, for a line of its own. A card off one of its piles is only told."""
        if mover and _is_a_deed(entry):
            is_afresh = not self._is_open or (entry.prompt in _TURN_PROMPTS and entry.line != "end")
            self.says = (*(() if is_afresh else self.says), move_in(entry, mover))[:_MOST_SAID]
            if is_afresh:
                self._pieces = self._before
            self._is_open = (self._is_open or not is_turned_up) and entry.line != "end"
        elif not mover and self._takes_it_as_read(entry):
            self.close()
        self._before = self._pieces_now()

    def _takes_it_as_read(self, entry: Entry) -> bool:
        """A player's own move does, and a pass, unless something comes of that which they should have time to read."""
        if entry.goes_back or any(event.kind == TurnBegan.__name__ for event in entry.events):
            return True
        if entry.line == "pass":
            return not any(map(self._session.game.result, entry.events))
        return entry.kind != "adjustment" and entry.prompt not in ("window", "by-hand") and _is_a_deed(entry)

    def _pieces_now(self) -> Sequence[Piece]:
        layout = self._session.game.layout if self._session.setup.computers else None
        return layout.pieces(self._session.match.play) if layout else ()


def _is_a_deed(entry: Entry) -> bool:
    return entry.line.split()[0] not in ("roll", "pass")
