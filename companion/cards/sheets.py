"""Finds the table in a file as designers keep it: whatever its separator, and below whatever stands above it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from msgspec import Struct

from companion.engine.cards import Schema
from companion.engine.errors import Problem
from companion.engine.words import did_you_mean, fold, listing, one_line, shorten

from .columns import column_problems, letter, match_columns, recognised
from .delimited import lined_up, reader, split
from .files import MAX_COLUMNS, as_text, read_bytes
from .workbook import SIGNATURES, Grid, read_workbook

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods")
HEADER_WITHIN = 50
"""The header is looked for among this many filled rows."""

GUARDED = re.compile(r"'+[=+\-@]")
"""An apostrophe is how a spreadsheet is told that such a cell is no formula."""


class Sheet(Struct, frozen=True):
    name: str
    headers: list[str]
    rows: list[tuple[int, list[str]]]
    """The filled rows below the header, trimmed, each with its number as a spreadsheet shows it."""
    above: list[tuple[int, list[str]]] = []
    others: list[str] = []
    """The workbook's other sheets."""


class WhichSheet(Problem):
    def __init__(self, file: str, names: Sequence[str]) -> None:
        super().__init__(f"{file} has several sheets: {listing(names)}. Choose one with --sheet.")
        self.names = list(names)


def read_grids(path: Path, schema: Schema) -> list[Grid]:
    """The sheets that have anything in them."""
    data = read_bytes(path)
    if data.startswith(SIGNATURES):
        grids = read_workbook(data, path.name)
    else:
        grids = [Grid("", _split(as_text(data, path.name), path.name, schema))]
    grids = [grid for grid in grids if next(_filled(grid.rows), None)]
    if not grids:
        raise Problem(f"{path.name} is empty.")
    return grids


def choose(grids: Sequence[Grid], schema: Schema, file: str, name: str | None = None) -> Grid:
    """The named sheet, or else the only one that looks like cards."""
    names = [grid.name for grid in grids]
    if name is not None and names != [""]:
        for grid in grids:
            if fold(grid.name) == fold(name):
                return grid
        raise Problem(f"{file} has no sheet “{shorten(name)}”.{did_you_mean(name, names)} It has {listing(names)}.")
    likely = [grid for grid in grids if _header(grid.rows, schema)[0][0] >= 2] or grids
    if len(likely) > 1 or (len(grids) > 1 and _header(likely[0].rows, schema)[0][0] < 3):
        raise WhichSheet(file, names)
    return likely[0]


def find_table(grid: Grid, schema: Schema, among: Sequence[Grid] = ()) -> Sheet:
    header_row = _first_header(grid.rows, schema)
    headers = [one_line(cell) for cell in grid.rows[header_row - 1]]
    while not headers[-1]:
        headers.pop()
    for header, times in Counter(map(fold, filter(None, headers))).items():
        if times > 1:
            where = [column for column, each in enumerate(headers) if fold(each) == header]
            name, letters = shorten(headers[where[0]]), listing([letter(column) for column in where[:5]])
            raise Problem(f"The header “{name}” is repeated, in columns {letters}. Rename or remove one.")
    rows = [
        (number, [cell[1:] if GUARDED.match(cell) else cell for cell in cells])
        for number, cells in _filled(grid.rows)
        if number > header_row
    ]
    others = [each.name for each in among if each.name != grid.name]
    return Sheet(grid.name, headers, rows, list(_filled(grid.rows[: header_row - 1])), others)


def _filled(rows: Sequence[list[str]]) -> Iterator[tuple[int, list[str]]]:
    for number, row in enumerate(rows, 1):
        if row and any(cells := [cell.strip() for cell in row]):
            yield number, cells


def _header(rows: Sequence[list[str]], schema: Schema) -> tuple[tuple[int, int], int]:
    """The score and number of the row that is most like a header: by names known, then by cells filled."""
    best = (0, 0), 1
    for number, cells in islice(_filled(rows), HEADER_WITHIN):
        known = recognised(schema, cells)
        score = (known, 0) if known > 1 else (0, sum(map(bool, map(one_line, cells))))
        if score > best[0]:
            best = score, number
    return best


def _first_header(rows: Sequence[list[str]], schema: Schema) -> int:
    """A later table may have the fuller header, but the cards above it must not be lost."""
    best = _header(rows, schema)[1]
    for number, cells in list(_filled(rows[: best - 1]))[:-1]:
        if recognised(schema, cells) >= 2 and not column_problems(schema, cells, match_columns(schema, cells, {})[0]):
            return number
    return best


def _split(text: str, name: str, schema: Schema) -> list[list[str]]:
    def likeness(separator: str) -> tuple[int, int]:
        return _header([row[:MAX_COLUMNS] for row in reader(opening, separator)], schema)[0]

    opening = text.lstrip(",;\t| \r\n")[:50_000]
    separator = max(",;\t|", key=likeness)
    rows = split(text, name, separator)
    return lined_up(rows, name, partial(_first_header, schema=schema)) if separator == "\t" else rows
