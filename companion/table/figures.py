"""Joins the camera to a game: a moved figure is a move, or else a difference with two repairs."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from companion.engine.errors import Problem, Refused
from companion.engine.layout import Layout, Piece, Shift
from companion.engine.pointing import Held, Touch
from companion.engine.session import Session
from companion.store.games import StoredJournal, or_default
from drivers.observations import BoardSeen

from .bases import Bases, key
from .matching import MOST_AT_ONCE, Matcher
from .updates import Update


class Difference(Struct, frozen=True):
    piece: str | None
    """Its name, or None for a figure that the game has not met."""
    screen: str | None
    table: str | None

    @property
    def fix(self) -> str:
        """What to do with the figure so that the table agrees with the screen."""
        if self.piece is None:
            return f"The figure on {self.table} is not in the game."
        if self.screen is None:
            return f"Take {self.piece} off {self.table}."
        return (
            f"Move {self.piece} from {self.table} to {self.screen}."
            if self.table
            else f"Stand {self.piece} on {self.screen}."
        )


class Figures:
    def __init__(
        self, session: Session[Any], layout: Layout[Any], journal: StoredJournal, submit: Callable[[str], Update]
    ) -> None:
        self._session, self._layout, self._journal, self._submit = session, layout, journal, submit
        self._stored = journal.figures() or "{}"
        self.bases = or_default(self._stored, Bases())
        self.is_watched = False
        """Whether a camera sees the board now. An old report says nothing about today's table."""
        self._placed = self._pieces()
        self._waiting: tuple[str | None, Held] = None, ()
        """The cell of a figure that waits for its card, and what is held on its account."""

    def differences(self) -> list[Difference]:
        return [
            Difference(shift.piece.name, shift.piece.cell, shift.to)
            if shift.piece
            else Difference(None, None, shift.to)
            for shift in self._shown()
        ]

    @property
    def stands(self) -> Bases:
        """The released name of `bases`."""
        return self.bases

    def rings(self) -> dict[str, int | None]:
        return {piece.cell: self.bases.bases.get(piece.id) for piece in self._pieces() if piece.cell}

    def astray(self) -> dict[str, str]:
        differences = self.differences()
        return {each.table: "wrong" if each.piece else "new" for each in differences if each.table} | {
            each.screen: "here" for each in differences if each.screen
        }

    def ways_on(self) -> dict[str, str]:
        """The cells that a touch on it would light, for the one figure that has just been moved where it may not go."""
        game, play, prompt = self._session.game, self._session.match.play, self._session.match.prompt
        shifts = [shift for shift in self._shown() if shift.to in self.bases.fresh]
        board = self._layout.board(play)
        if not (prompt and board and len(shifts) == 1 and (piece := shifts[0].piece) and piece.cell):
            return {}
        if not (held := game.point(play, prompt, (), Touch(piece.cell)).held):
            return {}
        return {cell: mark for cell, mark in game.guide(play, prompt, held).marks.items() if cell in board.cells}

    def see(self, report: BoardSeen, held: Held) -> tuple[list[Update], Held]:
        """The moves that were played, or why one was not; and what is held afterwards."""
        before, lifted = self.bases.fresh.copy(), (self.bases.seen or {}).keys() - report.figures.keys()
        self.is_watched = True
        if self._waiting[0] in lifted and held == self._waiting[1]:
            held = ()
        self.bases.see(report.figures)
        came = self.bases.fresh - before | {change.to for change in report.changes if change.to in self.bases.fresh}
        updates = self._take_lifted(lifted, held)
        updates += self.follow(() if updates else held)
        # A refusal that the camera raised must not be waived after the figure has gone back.
        self._session.refused = None
        held = () if updates else held
        unexplained = [shift for shift in self._shown() if shift.to in came]
        if not unexplained or len(unexplained) > MOST_AT_ONCE:
            return updates or [Update()], held
        matcher = Matcher(self._session, self._layout, self.bases, held)
        gestures = [matcher.gesture(each) for each in self.bases.readings(unexplained[0], ())]
        gesture = next((each for each in gestures if each.lines), gestures[-1])
        refusal = matcher.objection(gesture.lines) if gesture.lines else None
        if refusal is None:
            if gesture.held != held:
                self._waiting = unexplained[0].to, gesture.held
            return [*updates, Update(notice=gesture.remark)], gesture.held or held
        if len(gesture.lines) == 1:
            return [*updates, self._submit(gesture.lines[0])], held
        return [*updates, Update(refusal=replace(refusal, waivable=False))], held

    def _take_lifted(self, cells: Collection[str], held: Held) -> list[Update]:
        matcher = Matcher(self._session, self._layout, self.bases, held)
        for shift in self._shown():
            if shift.to is None and shift.piece and shift.piece.cell in cells:
                lines = matcher.gesture(shift).lines
                if lines and not matcher.objection(lines):
                    return [self._submit(line) for line in lines]
        return []

    def follow(self, held: Held) -> list[Update]:
        """Plays whatever the table now explains. A figure may have been moved before its move could be taken."""
        self._settle()
        if not (self.is_watched and self.bases.fresh):
            return []
        explanation = Matcher(self._session, self._layout, self.bases, held).explain()
        updates = [self._submit(line) for line in explanation.lines]
        self.bases.under_way.update(explanation.cells)
        self._settle()
        return updates

    def step_back(self) -> None:
        """After an undo the figures are to go back, and are not moves waiting to be played again."""
        self.bases.fresh.clear()
        self.bases.under_way.clear()
        self._settle()

    def take_the_screen(self) -> list[Update]:
        fixes = tuple(each.fix for each in self.differences())
        self.bases.excused |= set(map(key, self.bases.differences(self._pieces())))
        self._session.refused = None
        self._settle()
        return [Update(put_back=fixes)]

    def take_the_table(self, held: Held) -> list[Update]:
        """As moves where the rules can be waived, and else as corrections."""
        if not self.bases.seen and self._shown()[1:]:
            raise Problem("The camera sees no figure at all. Stand them on the board, or say that the screen is right.")
        updates: list[Update] = []
        for _ in self._shown():
            for shift in self._shown():
                if done := self._as_a_move(shift, held) or self._as_a_correction(shift):
                    updates, held = updates + done, ()
                    break
            else:
                updates += self._untangle()
            self._settle()
        if left := self._shown():
            advice = "Put it right by touch, or move the figure." if left[0].piece else "Scan or pick its card first."
            updates.append(Update(notice=f"The game cannot take that from the table just now. {advice}"))
        return updates

    def _as_a_move(self, shift: Shift, held: Held) -> list[Update]:
        """Only what a player has just done is a move; a figure that was left behind is not."""
        matcher = Matcher(self._session, self._layout, self.bases, held)
        lines = matcher.gesture(shift).lines if shift.to in self.bases.fresh or shift.to is None else ()
        if not lines or matcher.objection(lines[:-1]) or ((why := matcher.objection(lines)) and not why.waivable):
            return []
        self.bases.under_way.add(shift.to or "")
        updates = [self._submit(line) for line in lines]
        return [*updates[:-1], self._submit("allow")] if updates[-1].refusal else updates

    def _as_a_correction(self, shift: Shift) -> list[Update]:
        line = self._layout.correction(self._session.match.play, shift)
        return [update] if line and self._goes_on_after(line) and not (update := self._submit(line)).refusal else []

    def _goes_on_after(self, line: str) -> bool:
        """A figure that is out of sight must not lose the game."""
        trial = self._session.trial()
        try:
            trial.apply(line)
        except Refused:
            return False
        return trial.outcome is None

    def _untangle(self) -> list[Update]:
        """Figures that have changed places block each other's corrections, so one steps aside first."""
        pieces, board = self._pieces(), self._layout.board(self._session.match.play)
        occupied = {piece.cell for piece in pieces}
        blocked = [
            shift for shift in self._shown() if shift.piece and shift.piece.cell and shift.to in occupied - {None}
        ]
        blocker = next(
            (shift.piece for shift in blocked if shift.piece and shift.piece.cell in {b.to for b in blocked}), None
        )
        for cell in board.cells if board and blocker else ():
            if cell not in occupied and (aside := self._as_a_correction(Shift(blocker, cell))):
                freed = next(shift for shift in blocked if blocker and shift.to == blocker.cell)
                return aside + self._as_a_correction(freed)
        return []

    def _pieces(self) -> Sequence[Piece]:
        return self._layout.pieces(self._session.match.play)

    def _shown(self) -> list[Shift]:
        if not self.is_watched or self._session.match.outcome:
            return []
        return list(self._paired(self.bases.open_differences(self._pieces())))

    def _paired(self, shifts: Sequence[Shift]) -> Iterator[Shift]:
        """One missing piece and one stranger are the same figure."""
        strangers = [shift for shift in shifts if shift.piece is None]
        pairs = [each for shift in strangers for each in self.bases.readings(shift, shifts) if each.piece]
        if len(pairs) == 1:
            shifts = [*pairs, *(each for each in shifts if each.piece != pairs[0].piece and each.to != pairs[0].to)]
        for shift in shifts:
            # Something round with no ring, which has always lain there, is a token or a die.
            if shift.piece or (self.bases.seen or {}).get(shift.to or "") or shift.to in self.bases.fresh:
                yield shift

    def _settle(self) -> None:
        bases, pieces = self.bases, self._pieces()
        bases.tie(pieces)
        bases.excused &= set(map(key, bases.differences(pieces)))
        # Once the game has moved a piece, the figure is to follow it.
        bases.fresh &= {each.to for each in bases.open_differences(pieces) if each.piece in (None, *self._placed)}
        self._placed = pieces
        if self._session.match.between_steps:
            bases.under_way.clear()
        if (text := json.encode(bases, order="deterministic").decode()) != self._stored:
            self._journal.keep_figures(text)
            self._stored = text
