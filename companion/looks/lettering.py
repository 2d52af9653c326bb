"""Measures, shortens and wraps text, in Roboto. A sign among the words, such as ♥, becomes its icon."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from PIL import ImageFont

from calibration.typeface import font_file

from . import scripts
from .palette import INK
from .shapes import Area, Glyph, Label, Shape
from .signs import ICONS

Align = Literal["left", "center", "right"]
LEADING = 1.22
_SHARES = {"left": 0, "center": 0.5, "right": 1}
_SIGN = re.compile(f"([{''.join(ICONS)}])")
_IN_A_SUM = re.compile(r"(?<=\d) ([+−=]) (?=−?\d)")
_SIGN_WIDTH = 1.15
_MEASURED_AT = 1000
_HINTING = 1.01
"""Small type is fitted to the pixels, which can widen it."""


@cache
def roboto(*, is_bold: bool) -> Path:
    return Path(font_file()).with_name(f"Roboto-{'Bold' if is_bold else 'Regular'}.ttf")


@cache
def _font(is_bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(roboto(is_bold=is_bold), _MEASURED_AT, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _advance(letter: str, is_bold: bool) -> float:
    if letter in ICONS:
        return _SIGN_WIDTH
    return _font(is_bold).getlength(letter) / _MEASURED_AT * _HINTING


@lru_cache(maxsize=4096)
def width_of(text: str, size: float, is_bold: bool = False) -> float:
    if scripts.is_plain(_SIGN.sub("", text)):
        return size * sum(_advance(letter, is_bold) for letter in text)
    runs = _SIGN.split(text)
    return sum(size * _SIGN_WIDTH if run in ICONS else scripts.width(run, size, is_bold) for run in runs if run)


def shortened(text: str, width: float, size: float, is_bold: bool = False) -> str:
    if width_of(text, size, is_bold) <= width + 0.01:
        return text
    kept = text[: _letters_in(text, width - width_of("…", size, is_bold), size, is_bold)].rstrip()
    return f"{kept}…" if kept else ""


def _letters_in(text: str, width: float, size: float, is_bold: bool) -> int:
    if not scripts.is_plain(_SIGN.sub("", text)):
        # Joined letters have no widths of their own, and a mark stays with its letter.
        ends = [end for end in range(len(text) + 1) if end == len(text) or not unicodedata.combining(text[end])]
        return ends[max(0, bisect_right(ends, width, key=lambda end: width_of(text[:end], size, is_bold)) - 1)]
    for count, letter in enumerate(text):
        if (width := width - size * _advance(letter, is_bold)) < 0:
            return count
    return len(text)


@lru_cache(maxsize=512)
def wrapped(text: str, width: float, size: float, is_bold: bool = False) -> tuple[str, ...]:
    lines = []
    for rest in _IN_A_SUM.sub("\u00a0\\1\u00a0", text).splitlines():
        while rest := rest.strip(" "):
            end = max(1, _letters_in(rest, width, size, is_bold))
            if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
                end = space
            lines.append(rest[:end].replace("\u00a0", " "))
            rest = rest[end:]
    return tuple(lines)


def line(
    text: str, area: Area, size: float, colour: str = INK, *, bold: bool = False, align: Align = "left"
) -> Iterator[Shape]:
    """Shortened to the area's width, and halfway down it."""
    text, height = shortened(text, area.width, size, bold), size * LEADING
    x, y = area.x + (area.width - width_of(text, size, bold)) * _SHARES[align], area.centre[1]
    for run in _SIGN.split(text):
        if run in ICONS:
            yield Glyph(ICONS[run], (x + size * _SIGN_WIDTH / 2, y), size, colour)
        elif words := run.strip():
            indent = width_of(run[: run.index(words)], size, bold)
            yield Label(
                words, Area(x + indent, y - height / 2, width_of(words, size, bold), height), size, colour, bold
            )
        x += width_of(run, size, bold)


def height_of(text: str, width: float, size: float, *, bold: bool = False) -> float:
    return len(wrapped(text, width, size, bold)) * size * LEADING


def paragraph(
    text: str, area: Area, size: float, colour: str = INK, *, bold: bool = False, align: Align = "left"
) -> Iterator[Shape]:
    """From the top. If there is no room for all of it, its last line ends in an ellipsis."""
    lines, pitch = list(wrapped(text, area.width, size, bold)), size * LEADING
    if (room := max(0, int((area.height + 1) / pitch))) < len(lines):
        lines = [*lines[: room - 1], f"{lines[room - 1]}…"] if room else []
    for words in lines:
        place, area = area.top(pitch)
        yield from line(words, place, size, colour, bold=bold, align=align)
