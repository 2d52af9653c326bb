"""Writes cards as a sheet that imports back unchanged, and whose cells never turn into formulas."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from companion.engine.cards import Card, Schema
from companion.engine.errors import Problem

from .columns import all_fields
from .sheets import GUARDED

_FORMULA = re.compile(r"'*[=+\-@]")
_WIDTHS = {"number": 9, "flag": 9, "effects": 70}


def export_cards(
    schema: Schema, cards: Iterable[Card], suffix: str, pictures: Mapping[str, str] | None = None
) -> bytes:
    """With no cards, it is a blank template. `pictures` has the file of each card that has one, by its name."""
    rows: list[list[str | int]] = [[*(field.label for field in all_fields(schema)), *(["Picture"] if pictures else [])]]
    for card in cards:
        cells = [
            card.number(each.key) if each.kind == "number" else each.write(card.values[each.key])
            for each in schema.fields
        ]
        rows.append([card.name, *cells, card.copies, *([pictures.get(card.name, "")] if pictures else [])])
    match suffix.casefold():
        case ".xlsx":
            return _workbook(schema, rows)
        case ".csv":
            return as_text(rows, ",")
        case ".tsv" | ".txt":
            return as_text(rows, "\t")
    raise Problem(f"Cards are exported as .xlsx, .csv or .tsv, not as “{suffix}”.")


def as_text(rows: Sequence[Sequence[str | int]], separator: str) -> bytes:
    out = io.StringIO()
    # Quoted throughout, so that a spreadsheet that splits on semicolons cannot start a cell in the middle of one.
    csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    # Excel takes a file for UTF-8 only if it has the mark.
    return out.getvalue().encode("utf-8-sig")


def _workbook(schema: Schema, rows: Sequence[Sequence[str | int]]) -> bytes:
    import xlsxwriter

    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Cards")
        # In a column formatted as text, typing "+4 attack" does not start a formula.
        as_text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        for column, field in enumerate(all_fields(schema)):
            sheet.set_column(column, column, _WIDTHS.get(field.kind, 22), None if field.kind == "number" else as_text)
        sheet.freeze_panes(1, 0)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, int):
                    sheet.write_number(number, column, cell)
                elif cell:
                    sheet.write_string(
                        number, column, f"'{cell}" if GUARDED.match(cell) else cell, as_text if number else bold
                    )
    return out.getvalue()
