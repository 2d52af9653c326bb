"""Deck lists that a site or a spreadsheet has exported as a table with a header."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.engine.cards import COPIES, MAX_NAME
from companion.engine.errors import Problem
from companion.engine.words import one_line, shorten

from .columns import bare

_COUNT_HEADERS = ("count", "qty", "quantity", "amount", "copies")
_NAME_HEADERS = ("name", "cardname", "card", "title")
_PART_HEADERS = ("board", "section")
_HEADER_WITHIN = 10
_COUNT = replace(COPIES, required=True)


def as_plain_lines(lines: Sequence[str]) -> Sequence[str]:
    """The same lines, with a table's rows written as "3x Name" and its header left empty."""
    for start, line in enumerate(lines[:_HEADER_WITHIN]):
        for separator in ",;\t":
            headers = [bare(cell) for cell in line.split(separator)]
            name, count, part = (_column(headers, each) for each in (_NAME_HEADERS, _COUNT_HEADERS, _PART_HEADERS))
            if count is not None and name is None and sum(map(bool, headers)) > 1:
                raise Problem(f"Line {start + 1} is a header, but no column in it is called Name.")
            if name is not None and (count is not None or len(headers) > 2):
                plain = [""] * len(lines)
                for number, row in _rows(lines, start + 1, separator):
                    plain[number - 1] = _plain(number, row, name, count, part)
                return plain
    return lines


def _rows(lines: Sequence[str], start: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each with the number of its last line."""
    reader = csv.reader((f"{line}\n" for line in lines[start:]), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            yield start + reader.line_num, list(map(one_line, row))
    except csv.Error:
        raise Problem(f"Line {start + reader.line_num}: a cell is far too long.") from None


def _column(headers: Sequence[str], names: Sequence[str]) -> int | None:
    return next((headers.index(name) for name in names if name in headers), None)


def _plain(number: int, row: Sequence[str], *columns: int | None) -> str:
    name, count, part = ("" if column is None or column >= len(row) else row[column] for column in columns)
    if sum(map(bool, row)) == 1 or not any(map(str.isalnum, "".join(row))):
        return "".join(row)
    if bare(name) in _NAME_HEADERS and bare(count) in ("", *_COUNT_HEADERS):
        return ""
    if "total" in (bare(name), bare(row[0])):
        return f"Total: {count}"
    if not 0 < len(name) <= MAX_NAME:
        raise Problem(f"Line {number} needs a name of 1 to {MAX_NAME} characters, not “{shorten(name)}”.")
    try:
        copies = _COUNT.read(count.strip("x×") or "1")
    except ValueError as error:
        raise Problem(f"Line {number}: the count “{shorten(count)}” {error}.") from None
    return f"{'SB: ' * bare(part).startswith(('side', 'maybe'))}{copies}x {name}"
