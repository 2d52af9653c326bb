"""Deck lists that a site or a spreadsheet has exported as a table with a header."""

import csv
import re
from collections.abc import Sequence

from companion.engine.errors import Problem
from companion.engine.words import shorten

from .columns import bare

_COUNT_HEADERS = ("count", "qty", "quantity", "amount", "copies")
_NAME_HEADERS = ("name", "cardname", "card", "title")
_PART_HEADERS = ("board", "section")
_HEADER_WITHIN = 10


def as_plain_lines(lines: Sequence[str]) -> Sequence[str]:
    """The same lines, with a table's rows written as "3x Name" and its header left empty."""
    for start, line in enumerate(lines[:_HEADER_WITHIN]):
        for separator in ",;\t":
            headers = list(map(bare, _cells(line, separator)))
            name, count, part = (_column(headers, each) for each in (_NAME_HEADERS, _COUNT_HEADERS, _PART_HEADERS))
            if name is not None and len(headers) > 1:
                rows = (_cells(row, separator) for row in lines[start + 1 :])
                plain = [_plain(number, row, name, count, part) for number, row in enumerate(rows, start + 2)]
                return [""] * (start + 1) + plain if count is not None or len(headers) > 2 else lines
    return lines


def _cells(line: str, separator: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), [])]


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
    copies = re.fullmatch(r"x?(\d*)(?:[.,]0{1,2}|x)?", count)
    if not (copies and name):
        raise Problem(
            f"Line {number} needs a name and a whole number, but has “{shorten(name)}” and “{shorten(count)}”."
        )
    return f"{'SB: ' * bare(part).startswith(('side', 'maybe'))}{copies[1] or 1}x {name}"
