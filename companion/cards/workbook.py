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
from collections.abc import Iterable

from msgspec import Struct, msgpack

from companion.engine.errors import Problem

from .files import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES

MAX_MEMORY_BYTES = 800_000_000
MAX_SECONDS = 60
SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""A zip archive, and the container of old or password-protected Excel files."""
NO_RESULT = "#NO RESULT"

_TOO_LARGE = (
    f"is too large once unpacked, for the limit of {MAX_MEMORY_BYTES // 1_000_000} MB of memory. "
    "Look for a stray cell far below or beside the cards."
)
_ERROR_CELLS = (
    (re.compile(rb' t="e"'), b' t="str"'),
    # A formula that was written by a program and never calculated.
    (
        re.compile(rb'<c (r="\w+")(?: s="\d+")?(?: t="n")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'),
        rb'<c \1 t="str"><v>%s</v></c>' % NO_RESULT.encode(),
    ),
    (re.compile(rb' office:string-value="" calcext:value-type="error"'), b""),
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


def _fill_down(rows: list[list[str]], merged: Iterable[tuple[tuple[int, int], tuple[int, int]]]) -> None:
    """A merged cell holds for each row beside it. A row with nothing of its own only makes the one above taller."""
    filled = [any(row) for row in rows]
    for (top, column), (bottom, _) in merged:
        for number in range(top + 1, min(bottom + 1, len(rows))):
            if filled[top] and filled[number] and column < len(rows[number]):
                rows[number][column] = rows[top][column]


def _with_errors_as_text(archive: zipfile.ZipFile) -> io.BytesIO | None:
    """A copy in which failed formulas are text, if there are any. The reading library takes them for empty cells.

    They are common: a spreadsheet takes "+4 attack" for a formula.
    """
    changed = {}
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") or name == "content.xml":
            xml = mended = archive.read(name)
            for pattern, text in _ERROR_CELLS:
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
        source = io.BytesIO(data)
        if data.startswith(SIGNATURES[0]):
            archive = zipfile.ZipFile(io.BytesIO(data))
            unpacked = sum(member.file_size for member in archive.infolist())
            if unpacked > MAX_UNPACKED_BYTES:
                return f"unpacks to {unpacked // 1_000_000:,} MB; the limit is {MAX_UNPACKED_BYTES // 1_000_000} MB."
            source = _with_errors_as_text(archive) or source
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
                _fill_down(rows, sheet.merged_cell_ranges or ())
                grids.append(Grid(about.name, rows))
    except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, ValueError, RuntimeError) as error:
        if "limit exceeded" in str(error):
            return _TOO_LARGE
        # For an ods file the library does not tell these apart.
        return f"is not a workbook that can be read: it is damaged, has a password, or has too many cells ({error})."
    return grids


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.stdout.buffer.write(msgpack.encode(_grids(sys.stdin.buffer.read())))
