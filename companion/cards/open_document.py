"""What the workbook library leaves out of an ods file, or takes in by mistake."""

import io
import re
from collections.abc import Iterator
from xml.etree import ElementTree

Merged = tuple[tuple[int, int], tuple[int, int]]
"""The row and column of its first cell, and of its last."""

DRAWINGS = re.compile(rb"<draw:(?!g\b|a\b)([\w-]+)(?: [^<>]*)?(?<!/)>.*?</draw:\1>", re.DOTALL)
"""Each lies in the cell that it is anchored to. A group or a link has no words but those of its parts."""
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def merged_cells(content: bytes) -> dict[str, list[Merged]]:
    """By the name of their sheet."""
    sheets: dict[str, list[Merged]] = {}
    found: list[Merged] = []
    row = 0
    for _, element in ElementTree.iterparse(io.BytesIO(content)) if b"-spanned=" in content else ():
        if element.tag == f"{_TABLE}table-row":
            found += _merged_in(element, row)
            row += _count(element, "rows-repeated")
            element.clear()
        elif element.tag == f"{_TABLE}table":
            sheets[element.get(f"{_TABLE}name", "")], found, row = found, [], 0
    return sheets


def _merged_in(cells: ElementTree.Element, row: int) -> Iterator[Merged]:
    column = 0
    for cell in cells:
        down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if down > 1 or across > 1:
            yield (row, column), (row + down - 1, column + across - 1)
        column += _count(cell, "columns-repeated")


def _count(element: ElementTree.Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", "1"))
