"""Deck lists that a site or a spreadsheet has exported as a table with a header."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.engine.cards import COPIES, MAX_NAME
from companion.engine.errors import Problem
from companion.engine.words import listing, one_line, shorten

from .columns import bare
from .sheets import GUARDED

_COUNT_HEADERS = ("count", "qty", "quantity", "amount", "copies")
_LIKE_A_COUNT = re.compile(r"(?:total|deck|card|in|no|num|number|of)*(?:qty|quantity|count|copies|total|anzahl|indeck)")
_MAYBE_A_COUNT = ("number", "num", "no", "nr", "n", "x")
"""Unless there is a column for the set, which makes it a collector's number."""
_SET_HEADERS = ("set", "setcode", "setname", "edition", "expansion")
_NAME_HEADERS = ("name", "cardname", "card", "title")
_PART_HEADERS = ("board", "section")
_HEADER_WITHIN = 10
_COUNT = replace(COPIES, required=True)


def as_plain_lines(lines: Sequence[str], notes: list[str] | None = None) -> Sequence[str]:
    """The same lines, with a table's rows written as "3x Name" and its header left empty. It adds to `notes`."""
    for start, line in enumerate(lines[:_HEADER_WITHIN]):
        for separator in ",;\t":
            headers = [bare(cell) for cell in line.split(separator)]
            name, count, part = (_column(headers, each) for each in (_NAME_HEADERS, _COUNT_HEADERS, _PART_HEADERS))
            if count is not None and name is None and sum(map(bool, headers)) > 1:
                raise Problem(f"Line {start + 1} is a header, but no column in it is called Name.")
            labels = [one_line(cell).strip('"') for cell in line.split(separator)]
            guess = _guessed_count(headers, labels) if count is None else None
            count = guess if count is None else count
            if name is not None and (count is not None or len(headers) > 2):
                if notes is not None:
                    notes += _notes(lines[:start], labels, (name, count, part), guess)
                plain = [""] * len(lines)
                for number, row in _rows(lines, start + 1, separator):
                    plain[number - 1] = _plain(number, row, name, count, part)
                return plain
    return lines


def _guessed_count(headers: Sequence[str], labels: Sequence[str]) -> int | None:
    for column, header in enumerate(headers):
        if _LIKE_A_COUNT.fullmatch(header):
            return column
    if _column(headers, _SET_HEADERS) is not None:
        return None
    return labels.index("#") if "#" in labels else _column(headers, _MAYBE_A_COUNT)


def _notes(above: Sequence[str], labels: Sequence[str], used: Sequence[int | None], guess: int | None) -> Iterator[str]:
    for number, line in enumerate(above, 1):
        if any(map(str.isalnum, line)):
            yield f"Line {number} (“{shorten(line.strip(' ,;'))}”) stands above the header, and is not used."
    if guess is not None:
        yield f"Column “{shorten(labels[guess])}” is read as the number of copies."
    elif used[1] is None:
        yield "No column is called Count or Qty, so each row is one card."
    if unused := [f"“{shorten(label, 20)}”" for column, label in enumerate(labels) if label and column not in used]:
        yield f"Not used: {'column' if len(unused) == 1 else 'columns'} {listing(unused)}."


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
    if sum(map(bool, row)) == 1 and count.isdecimal():
        # The sum under the column, with no word beside it.
        return f"Total: {count}"
    if sum(map(bool, row)) == 1 or not any(map(str.isalnum, "".join(row))):
        return "".join(row)
    if bare(name) in _NAME_HEADERS and not any(map(str.isdigit, count)):
        return ""
    if "total" in (bare(name), bare(row[0])):
        return f"Total: {count}"
    if not 0 < len(name) <= MAX_NAME:
        raise Problem(f"Line {number} needs a name of 1 to {MAX_NAME} characters, not “{shorten(name)}”.")
    try:
        copies = _COUNT.read(count.strip("x×") or "1")
    except ValueError as error:
        raise Problem(f"Line {number}: the count “{shorten(count)}” {error}.") from None
    name = name[1:] if GUARDED.match(name) else name
    return f"SB: {copies}x {name}" if bare(part).startswith(("side", "maybe")) else f'{copies}x "{name}"'
