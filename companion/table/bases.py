"""Which base each of a game's figures stands on, and where the real board differs from the game's."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct, field

from companion.engine.layout import Piece, Shift


class Bases(Struct):
    bases: dict[str, int] = field(default_factory=dict)
    """By the piece's id."""
    seen: dict[str, int | None] | None = None
    """The camera's last report."""
    fresh: set[str] = field(default_factory=set)
    """Cells that a player has put a figure on. Any other difference is the game's doing, and is waited out."""
    under_way: set[str] = field(default_factory=set)
    """Where figures stand whose move has begun, and waits for a roll or an answer."""
    excused: set[tuple[str, str]] = field(default_factory=set)
    """Differences on which the players have said that the screen is right."""

    def see(self, figures: Mapping[str, int | None]) -> None:
        if (before := self.seen) is not None:
            # A ring that is read at last is not a figure that has come, unless it has come from another cell.
            self.fresh |= {
                cell
                for cell, base in figures.items()
                if cell not in before
                or (base not in (None, before[cell]) and (before[cell] or base in before.values()))
            }
        self.seen = dict(figures)

    def tie(self, pieces: Sequence[Piece]) -> None:
        """A ring belongs to the piece on whose cell it stands, unless either is accounted for elsewhere."""
        seen = self.seen or {}
        taken = {self.bases.get(piece.id) for piece in pieces if piece.cell}
        for piece in pieces:
            ring = seen.get(piece.cell or "")
            if ring and ring not in taken and self.bases.get(piece.id, 0) not in seen.values():
                self.bases = {other: base for other, base in self.bases.items() if base != ring} | {piece.id: ring}

    def differences(self, pieces: Sequence[Piece]) -> list[Shift]:
        """A figure that cannot be told by a ring appears as two: a piece that is missing, and a stranger."""
        seen = self.seen or {}
        cells = {base: cell for cell, base in seen.items() if base}
        spare, shifts = set(seen), []
        for piece in sorted(pieces, key=lambda piece: self.bases.get(piece.id) not in cells):
            at = cells.get(self.bases.get(piece.id, 0)) or (piece.cell if piece.cell in spare else None)
            spare.discard(at or "")
            if at != piece.cell:
                shifts.append(Shift(piece, at))
        return shifts + [Shift(None, cell) for cell in sorted(spare)]

    def open_differences(self, pieces: Sequence[Piece]) -> list[Shift]:
        return [
            shift
            for shift in self.differences(pieces)
            if key(shift) not in self.excused and shift.to not in self.under_way
        ]

    def readings(self, shift: Shift, others: Sequence[Shift]) -> Iterator[Shift]:
        """What a figure that was put down may be: itself, a missing piece with no ring to show, or a newcomer."""
        if shift.piece:
            yield shift
        if shift.piece is None or shift.piece.cell is None:
            has_ring = bool((self.seen or {}).get(shift.to or ""))
            for other in others if shift.piece is None else ():
                if other.piece and other.to is None and not (has_ring and other.piece.id in self.bases):
                    yield Shift(other.piece, shift.to)
            # The base of a figure that has left the game may be used for another.
            yield Shift(None, shift.to)


def key(shift: Shift) -> tuple[str, str]:
    return shift.piece.id if shift.piece else "", shift.to or ""
