"""Turns a sheet's rows into cards, or into problems that name the row, the column and the value."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from companion.engine.cards import COPIES, NAME, Card, Field, Schema, Value
from companion.engine.words import fold, shorten

from .columns import Columns, all_fields, column_problems, letter, match_columns, recognised
from .sheets import Sheet
from .workbook import NO_RESULT

MAX_PROBLEMS = 200

_TOTAL = re.compile(r"(grand |sub-?)?(totals?|sum|summe|gesamt)\W*")
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!)|Err:\d{3}")


@dataclass
class Reading:
    sheet: Sheet
    columns: Columns
    guessed: set[int]
    cards: dict[str, Card] = field(default_factory=dict)
    rows: dict[str, int] = field(default_factory=dict)
    """Where each card first stands, by its key."""
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_cards(sheet: Sheet, schema: Schema, chosen: Mapping[int, str | None] | None = None) -> Reading:
    reading = Reading(sheet, *match_columns(schema, sheet.headers, chosen or {}))
    reading.problems = column_problems(schema, sheet.headers, reading.columns)
    if reading.problems:
        return reading
    reader = _RowReader(reading, schema)
    for number, cells in sheet.rows:
        reader.read(number, cells)
        if len(reading.problems) >= MAX_PROBLEMS:
            reading.problems.append(f"Reading stopped at row {number}, after {len(reading.problems)} problems.")
            break
    return reading


class _RowReader:
    def __init__(self, reading: Reading, schema: Schema) -> None:
        self.reading, self.schema, self.headers = reading, schema, reading.sheet.headers
        self.sources = [
            (each, [column for column in sorted(reading.columns) if reading.columns[column] == each.key])
            for each in all_fields(schema)
        ]
        self.name_column = self.sources[0][1][0]
        # Most cells of a column repeat, and a sheet can be long.
        self._known: dict[tuple[str, str], Value] = {}

    def read(self, number: int, cells: list[str]) -> None:
        reading = self.reading
        cells = cells + [""] * (len(self.headers) - len(cells))
        values, problems = self._values(number, cells)
        if reason := self._furniture(number, cells, values, bool(problems)):
            reading.notes.append(f"Row {number} (“{shorten(next(filter(None, cells)))}”) is passed over as {reason}.")
        elif problems:
            reading.problems += problems
        else:
            name, copies = str(values.pop(NAME.key)), int(values.pop(COPIES.key))
            self._add(number, Card(name, values, copies))

    def _values(self, number: int, cells: list[str]) -> tuple[dict[str, Value], list[str]]:
        values, problems = {}, []
        for each, columns in self.sources:
            cell = cells[columns[0]] if len(columns) == 1 else "\n".join(cells[column] for column in columns).strip()
            try:
                if (each.key, cell) not in self._known:
                    self._known[each.key, cell] = _value(each, cell)
                values[each.key] = self._known[each.key, cell]
            except ValueError as error:
                shown = f"“{shorten(cell)}”" if cell else "the cell"
                problems.append(
                    f"Row {number}, column {letter(columns[0])} ({shorten(self.headers[columns[0]])}): {shown} {error}."
                )
        # In a workbook a cell beside the table is a jotting; in a text file it means that a cell was cut in two.
        if not self.reading.sheet.name and (stray := next(filter(None, cells[len(self.headers) :]), "")):
            problems.append(
                f"Row {number} has more cells than the header, from “{shorten(stray)}” on. "
                "Put quotation marks round a cell that holds the separator."
            )
        return values, problems

    def _furniture(self, number: int, cells: list[str], values: dict[str, Value], unreadable: bool) -> str:
        """What the row is, if it is part of the sheet's layout and no card."""
        name = cells[self.name_column]
        if _TOTAL.fullmatch(name.casefold()) and (unreadable or self._adds_up(values)):
            return "a total"
        if not unreadable:
            return ""
        filled = list(filter(None, cells))
        if len(filled) == 1 or (filled[0].startswith(("#", "//")) and not filled[0][1:2].isalnum()):
            return "a heading or a remark"
        if not any(map(str.isalnum, "".join(filled))):
            return "a rule"
        if recognised(self.schema, cells) >= 2 and recognised(self.schema, [name]):
            return "a second header"
        is_first = number == self.reading.sheet.rows[0][0]
        return "part of the header" if is_first and not name and not re.search(r"\d", "".join(filled)) else ""

    def _adds_up(self, values: dict[str, Value]) -> bool:
        cards = self.reading.cards.values()
        numbers = [each.key for each in self.schema.fields if each.kind == "number" and each.required]
        return bool(cards) and all(values[key] == sum(card.number(key) for card in cards) for key in numbers)

    def _add(self, number: int, card: Card) -> None:
        reading, key = self.reading, fold(card.name)
        earlier = reading.cards.get(key)
        if earlier is None:
            reading.cards[key], reading.rows[key] = card, number
        elif earlier.values == card.values and earlier.copies + card.copies in COPIES.numbers:
            reading.cards[key] = replace(earlier, copies=earlier.copies + card.copies)
        else:
            reading.problems.append(
                f"Row {number}, column {letter(self.name_column)}: “{shorten(card.name)}” is also on row "
                f"{reading.rows[key]}, and the two cannot be added up as copies of one card. Give each its own name."
            )


def _value(of: Field, cell: str) -> Value:
    if cell == NO_RESULT:
        raise ValueError("is a formula with no stored result. Open the file in a spreadsheet and save it again")
    if _SPREADSHEET_ERROR.fullmatch(cell):
        raise ValueError("is a spreadsheet's error. Text that starts with + or - needs an apostrophe before it")
    return 1 if of is COPIES and not cell else of.read(cell)
