"""The cells of a sheet that go into no card, each of which is named in a note."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from companion.engine.words import first_few, listing, shorten

from .columns import letter
from .layout_rows import is_remark
from .sheets import Sheet

Row = tuple[int, list[str]]


def unused_notes(sheet: Sheet, used: Collection[int]) -> Iterator[str]:
    headers = sheet.headers
    if named := [f"“{shorten(header, 20)}”" for column, header in enumerate(headers) if header and column not in used]:
        yield f"Not used: {'column' if len(named) == 1 else 'columns'} {listing(named)}."
    strays = defaultdict(list)
    for number, cells in sheet.rows:
        for column, cell in enumerate(cells):
            if cell and column not in used and not any(headers[column : column + 1]):
                strays[column].append((number, cell))
    for column, found in sorted(strays.items()):
        cells = [f"{letter(column)}{number} (“{shorten(cell, 20)}”)" for number, cell in found]
        yield f"Not used, as there is no header above: {first_few(cells, 4)}."
    if above := [f"row {number} (“{shorten(' '.join(filter(None, cells)))}”)" for number, cells in sheet.above]:
        yield f"Not used, as the header is below: {first_few(above, 4)}."
    if sheet.others:
        yield f"Not used: {'sheet' if len(sheet.others) == 1 else 'sheets'} {listing(sheet.others)}."


def with_texts_joined(rows: Sequence[Row], texts: Collection[int], name: int, notes: list[str]) -> list[Row]:
    """A row with nothing but card text, right under a card, is the rest of that card's text."""
    joined: list[Row] = []
    previous = 0
    for number, cells in rows:
        filled = [column for column, cell in enumerate(cells) if cell]
        runs_on = number == previous + 1 and all(column in texts and not is_remark(cells[column]) for column in filled)
        if runs_on and joined and _is_card(above := joined[-1][1], name):
            above = above + [""] * (len(cells) - len(above))
            for column in filled:
                above[column] = _continued(above[column], cells[column])
            joined[-1] = joined[-1][0], above
            notes.append(f"Row {number} (“{shorten(cells[filled[0]])}”) is read as more of the text of {above[name]}.")
        else:
            joined.append((number, cells))
        previous = number
    return joined


def _is_card(cells: Sequence[str], name: int) -> bool:
    return any(cells[name : name + 1]) and sum(map(bool, cells)) > 1


def _continued(text: str, more: str) -> str:
    """A sentence that was cut in two must be read whole, or its first half would lose a condition."""
    joint = " " if more[0].islower() or text.endswith((",", ":")) else "\n"
    return f"{text}{joint}{more}".strip()
