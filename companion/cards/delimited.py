"""Parts a text file into rows and cells, and refuses one whose cells would land in the wrong place."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence

from companion.engine.errors import Problem

from .files import LAST_ROW, MAX_COLUMNS, MAX_ROWS

_END = "\ufdd0"
_BREAKS = "\r\n"
_TAB_STOPS = (8, 4)
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?")

Rows = list[list[str]]


def reader(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)


def split(text: str, name: str, separator: str) -> Rows:
    """Row 1 is the first, even if it is empty. Empty rows count toward no limit."""
    table: Rows = []
    empty: list[str] = []
    lines, filled, number = _Lines(f"{text.rstrip(_BREAKS)}\n{_END}"), 0, 0
    try:
        # A quote that is never closed swallows the rest of the file, and so the last line too.
        for number, row in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True), 1):
            written = lines.take()
            if row == [_END]:
                return table
            if not "".join(row).strip():
                continue
            filled += 1
            if filled > MAX_ROWS or number > LAST_ROW or any(row[MAX_COLUMNS:]):
                raise Problem(f"{name}, row {number:,}: the limits are {MAX_ROWS:,} rows and {MAX_COLUMNS} columns.")
            if len(written) > 1 and _swallows_rows(written, separator, len(row)):
                break
            table += [empty] * (number - 1 - len(table))
            table.append(row[:MAX_COLUMNS])
    except csv.Error:
        raise Problem(
            f"{name}, row {number + 1}: a cell is far too long. Look for a quotation mark that is never closed."
        ) from None
    raise Problem(f"{name}, row {number}: a quotation mark is never closed.")


class _Lines:
    """Remembers the lines that each row was read from."""

    def __init__(self, text: str) -> None:
        self._source = io.StringIO(text, newline="")
        self._read: list[str] = []

    def __iter__(self) -> Iterator[str]:
        for line in self._source:
            self._read.append(line)
            yield line

    def take(self) -> list[str]:
        read, self._read = self._read, []
        return read


def _swallows_rows(lines: Sequence[str], separator: str, width: int) -> bool:
    """Whether a cell of several lines is really a forgotten quote, which some later one happens to close."""
    first, *rest = ([cell.strip('" \r\n') for cell in line.split(separator)] for line in lines)
    like_rows = [cells for cells in rest if len(cells) >= max(2, width - 1) and not _NUMBER.fullmatch(cells[0])]
    if any(_shares_numbers(first, cells) or _shares_numbers(first[::-1], cells[::-1]) for cells in like_rows):
        return True
    try:
        list(reader("".join(lines), separator, strict=True))
    except csv.Error:
        return bool(like_rows)
    return False


def _shares_numbers(one: Sequence[str], other: Sequence[str]) -> bool:
    return any(_NUMBER.fullmatch(a) and _NUMBER.fullmatch(b) for a, b in zip(one, other, strict=False))


def lined_up(rows: Rows, name: str, header_of: Callable[[Rows], int]) -> Rows:
    """For a file typed with as many tabs as make its columns look straight. A spreadsheet's rows are of one length."""
    start = header_of(rows)
    header, *body = rows[start - 1 :] or [[]]
    cards = [row for row in body if sum(map(bool, row)) > 1]
    astray = [row for row in cards if any(cell and not any(header[at : at + 1]) for at, cell in enumerate(row))]
    if not astray or all(len(row) == len(header) for row in cards):
        return rows
    headers = list(filter(None, header))
    if all(sum(map(bool, row)) == len(headers) for row in cards):
        return [*rows[: start - 1], headers, *(list(filter(None, row)) for row in body)]
    for stop in _TAB_STOPS:
        columns = list(_by_position(header, stop))
        placed = [_by_position(row, stop) for row in body]
        if all(row.keys() <= set(columns) for row in placed):
            return [*rows[: start - 1], headers, *([row.get(at, "") for at in columns] for row in placed)]
    if "" in astray[0][1:-1] or "" in header[1:-1]:
        raise Problem(
            f"{name}, row {rows.index(astray[0]) + 1}: its tabs do not bring each cell under a header. "
            "Put exactly one tab between cells, and a dash in an empty one."
        )
    return rows


def _by_position(row: Sequence[str], stop: int) -> dict[int, str]:
    cells, position = {}, 0
    for cell in row:
        if cell:
            cells[position] = cell
        position = (position + len(cell)) // stop * stop + stop
    return cells
