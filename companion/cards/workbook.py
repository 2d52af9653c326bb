"""Reads xlsx, xlsm and ods files, in a process of their own.

A few hundred bytes can describe a sheet of billions of cells, and the reading library aborts its process when
memory runs out. With its memory capped, that ends the helper at once and leaves a game in progress alone.
"""

import io
import re
import resource
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Sequence
from xml.etree.ElementTree import ParseError

from msgspec import Struct, msgpack

from companion.engine.cards import NAME
from companion.engine.errors import Problem

from .files import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES
from .open_document import DRAWINGS, Merged, merged_cells

MAX_MEMORY_BYTES = 800_000_000
MAX_SECONDS = 60
SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""A zip archive, and the container of old or password-protected Excel files."""
NO_RESULT = "#NO RESULT"

_NAMES, _HEADER_ROWS = (NAME.key, *NAME.headers), 20
_TOO_LARGE = (
    f"is too large once unpacked, for the limit of {MAX_MEMORY_BYTES // 1_000_000} MB of memory. "
    "Look for a stray cell far below or beside the cards."
)
_MENDINGS = (
    (re.compile(rb' t="e"'), b' t="str"'),
    # A formula that was written by a program and never calculated.
    (
        re.compile(rb'<c (r="\w+")(?: s="\d+")?(?: t="n")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'),
        rb'<c \1 t="str"><v>%s</v></c>' % NO_RESULT.encode(),
    ),
    (re.compile(rb' office:string-value="" calcext:value-type="error"'), b""),
    (DRAWINGS, b""),
)


class Grid(Struct, frozen=True):
    """A sheet's cells as text. Row 1 is the first, even if it is empty."""

    name: str
    rows: list[list[str]]


def read_workbook(data: bytes, name: str) -> list[Grid]:
    try:
        helper = subprocess.run(
            [sys.executable, "-P", "-m", __name__], input=data, capture_output=True, timeout=MAX_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise Problem(f"{name} could not be read within the limit of {MAX_SECONDS} seconds.") from None
    result = _TOO_LARGE if helper.returncode else msgpack.decode(helper.stdout, type=list[Grid] | str)
    if isinstance(result, str):
        raise Problem(f"{name} {result}")
    return list(result)


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def _clear_covered(rows: list[list[str]], merged: Sequence[Merged]) -> None:
    """LibreOffice keeps what a merge has hidden."""
    for (top, left), (bottom, right) in merged:
        for number, row in enumerate(rows[top : bottom + 1], top):
            for column in range(left + (number == top), min(right + 1, len(row))):
                row[column] = ""


def _fill_down(rows: list[list[str]], merged: Sequence[Merged]) -> None:
    """A merged cell holds for each row beside it, unless that has no name or number of its own: it is one tall row."""
    filled = [any(row) for row in rows]
    headers = enumerate(rows[:_HEADER_ROWS])
    names = {column: at for at, row in headers for column, cell in enumerate(row) if cell.casefold() in _NAMES}
    for (top, column), (bottom, _) in merged:
        is_a_name = column in names and top > names[column]
        for number in range(top + 1, min(bottom + 1, len(rows))) if is_a_name else ():
            filled[number] = any(map(str.isdigit, rows[number]))
    for (top, column), (bottom, _) in merged:
        for number in range(top + 1, min(bottom + 1, len(rows))):
            if filled[top] and filled[number] and column < len(rows[number]):
                rows[number][column] = rows[top][column]


def _mended(archive: zipfile.ZipFile) -> io.BytesIO | None:
    """A copy with no drawings, and in which failed formulas are text, if it has either.

    The reading library takes those for empty cells. They are common: a spreadsheet takes "+4 attack" for a formula.
    """
    changed = {}
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") or name == "content.xml":
            xml = mended = archive.read(name)
            for pattern, text in _MENDINGS:
                mended = pattern.sub(text, mended)
            if mended != xml:
                changed[name] = mended
    if not changed:
        return None
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as copy:
        for name in archive.namelist():
            copy.writestr(name, changed.get(name) or archive.read(name))
    return io.BytesIO(out.getvalue())


def _grids(data: bytes) -> list[Grid] | str:
    """The visible sheets, or why there are none."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        source, in_ods = io.BytesIO(data), None
        if data.startswith(SIGNATURES[0]):
            archive = zipfile.ZipFile(io.BytesIO(data))
            unpacked = sum(member.file_size for member in archive.infolist())
            if unpacked > MAX_UNPACKED_BYTES:
                return f"unpacks to {unpacked // 1_000_000:,} MB; the limit is {MAX_UNPACKED_BYTES // 1_000_000} MB."
            source = _mended(archive) or source
            if "content.xml" in archive.namelist():
                in_ods = merged_cells(archive.read("content.xml"))
        book, grids = CalamineWorkbook.from_filelike(source), []
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name)
                last_row, last_column = sheet.end or (0, 0)
                too_large = (
                    f"has a sheet, “{about.name}”, of {last_row + 1:,} rows and {last_column + 1:,} columns; "
                    f"the limits are {MAX_ROWS:,} and {MAX_COLUMNS}."
                )
                if last_column >= MAX_COLUMNS or last_row * last_column >= MAX_ROWS * MAX_COLUMNS:
                    return too_large
                cells = sheet.to_python(skip_empty_area=False)
                if sum(row.count("") < len(row) for row in cells) > MAX_ROWS:
                    return too_large
                rows = [list(map(_text, row)) if row.count("") < len(row) else [] for row in cells]
                merged = (sheet.merged_cell_ranges if in_ods is None else in_ods.get(about.name)) or ()
                _clear_covered(rows, merged)
                _fill_down(rows, merged)
                grids.append(Grid(about.name, rows))
    except (CalamineError, zipfile.BadZipFile, zlib.error, ParseError, OSError, ValueError, RuntimeError) as error:
        if "limit exceeded" in str(error):
            return _TOO_LARGE
        # For an ods file the library does not tell these apart.
        return f"is not a workbook that can be read: it is damaged, has a password, or has too many cells ({error})."
    return grids


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.stdout.buffer.write(msgpack.encode(_grids(sys.stdin.buffer.read())))
