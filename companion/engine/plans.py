"""Square boards that players design. Each is kept as a card, with its squares written out in one field."""

import dataclasses
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from .boards import Board, square_board
from .cards import Card, Field, Schema, Value
from .words import listing, one_line, shorten

_BARE = "."


class Paint(Struct, frozen=True):
    mark: str
    """One character, in upper case, that no other paint has. Empty for the paint that a square starts with."""
    label: str
    colour: str = ""
    note: str = ""
    """What is written on the square."""
    height: float = 0
    """In millimetres."""


class Layer(Struct, frozen=True):
    """Paints of which a square has one at a time. The first has the empty mark."""

    name: str
    paints: tuple[Paint, ...]

    def paint_of(self, marks: str) -> Paint:
        return next((paint for paint in self.paints[1:] if paint.mark in marks), self.paints[0])


class Plan(Struct, frozen=True):
    rows: tuple[tuple[str, ...], ...]
    """Each square's marks, from a1 along the first rank and then upward."""

    @property
    def files(self) -> int:
        return len(self.rows[0])

    @property
    def ranks(self) -> int:
        return len(self.rows)

    def squares(self) -> dict[str, str]:
        return {
            f"{chr(ord('a') + file)}{rank}": marks
            for rank, row in enumerate(self.rows, 1)
            for file, marks in enumerate(row)
        }

    def resized(self, files: int, ranks: int) -> "Plan":
        """It grows and shrinks at the top and on the right, so that squares keep their names."""
        return Plan(tuple((*row, *[""] * files)[:files] for row in (*self.rows, *[()] * ranks)[:ranks]))

    def marked(self, changes: Mapping[str, str]) -> "Plan":
        marks = list((self.squares() | dict(changes)).values())
        return Plan(tuple(tuple(marks[at : at + self.files]) for at in range(0, len(marks), self.files)))


@dataclass(frozen=True, eq=False)
class Plans:
    """The boards of one game. Its schema needs their `field`."""

    noun: str
    """What the game calls one, such as "map". It is also the field's key."""
    files: range
    ranks: range
    usual: tuple[int, int]
    """The files and ranks of a new one."""
    pitch: float
    layers: tuple[Layer, ...]
    """Where two give a colour, the first shows."""
    problems: Callable[[Plan], Iterable[str]] = lambda _: ()
    """Why a plan cannot be played on, as sentences."""
    starters: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """The text of each board that is shipped, by its name, unless the starter sheet holds them."""
    text_field: str = ""
    """The key of a field that says what a board does, if boards have rules of their own."""

    @property
    def field(self) -> Field:
        return _PlanField(self.noun, self.noun.capitalize(), "text", plans=self)

    def blank(self) -> Plan:
        return Plan(((),)).resized(*self.usual)

    def plan_of(self, card: Card) -> Plan | None:
        """None for a card that is no board."""
        text = card.values.get(self.noun)
        return self.read(str(text)) if text else None

    def card(self, schema: Schema, name: str, plan: Plan) -> Card:
        return Card(name, {field.key: field.blank for field in schema.fields} | {self.noun: self.write(plan)})

    def starter_cards(self, schema: Schema) -> tuple[Card, ...]:
        return tuple(self.card(schema, name, self.read(text)) for name, text in self.starters.items())

    def painted(self, plan: Plan, square: str, layer: Layer, paint: Paint) -> Plan:
        marks = plan.squares()[square]
        paints = (paint if each == layer else each.paint_of(marks) for each in self.layers)
        return plan.marked({square: "".join(each.mark for each in paints)})

    def board(self, title: str, plan: Plan) -> Board:
        board = square_board(title, plan.files, plan.ranks, self.pitch)
        for name, marks in plan.squares().items():
            cell, paints = board.cells[name], [layer.paint_of(marks) for layer in self.layers]
            board.cells[name] = replace(
                cell,
                height=sum(paint.height for paint in paints),
                colour=next((paint.colour for paint in paints if paint.colour), cell.colour),
                note=" ".join(paint.note for paint in paints if paint.note),
            )
        return board

    def write(self, plan: Plan) -> str:
        """As it is seen, the top rank first. Squares of one layer need no spaces between them."""
        gap = " " if len(self.layers) > 1 else ""
        return " / ".join(gap.join(marks or _BARE for marks in row) for row in reversed(plan.rows))

    def read(self, text: str) -> Plan:
        """Raises `ValueError`, with a message that follows the text."""
        return _read(self, text)


@lru_cache(maxsize=256)
def _read(plans: Plans, text: str) -> Plan:
    lines = [one_line(line).upper() for line in re.split(r"[/\n]", text) if line.strip()]
    rows = [line.split() if " " in line else list(line) for line in lines]
    if len(rows) not in plans.ranks:
        raise ValueError(f"has {len(rows)} rows, and needs {_span(plans.ranks)}, parted by /")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]) or len(row) not in plans.files:
            wanted = _span(plans.files) if number == 1 else f"{len(rows[0])}, like the first"
            raise ValueError(f"has {len(row)} squares in row {number} from the top, and needs {wanted}")
    return Plan(tuple(tuple("".join(_marks(plans, square)) for square in row) for row in reversed(rows)))


def _marks(plans: Plans, square: str) -> Iterator[str]:
    known = [paint.mark for layer in plans.layers for paint in layer.paints[1:]]
    if set(square) - {_BARE, *known}:
        raise ValueError(f"has the square “{shorten(square, 10)}”, but the marks are {listing([*known, 'a dot'])}")
    for layer in plans.layers:
        found = [paint.mark for paint in layer.paints[1:] if paint.mark in square]
        if len(found) > 1:
            raise ValueError(f"has the square “{shorten(square, 10)}”, with two marks for its {layer.name.lower()}")
        yield from found


def _span(allowed: range) -> str:
    return f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else str(allowed[0])


@dataclass(frozen=True, kw_only=True)
class _PlanField(Field):
    plans: Plans

    def read(self, cell: str) -> Value:
        # A dash is how a sheet says that a card is no board.
        if not cell.strip(" -–—"):
            return ""
        plan = self.plans.read(cell)
        if problem := next(iter(self.plans.problems(plan)), None):
            raise ValueError(f"cannot be played on. {problem.rstrip('.')}")
        return self.plans.write(plan)
