"""A PDF's own text, as the lines of a card."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pypdfium2.raw as pdfium
from rapidfuzz import fuzz

from calibration.pictures import Floats

from .geometry import UNIT_SQUARE, mapped, mapping, sides
from .printed import Line, Word

_MOST_CHARACTERS = 30_000
_ITALIC_FLAG = 1 << 6
_ITALIC_NAME = re.compile(rb"italic|oblique", re.IGNORECASE)
_ICON_FONT = re.compile(rb"dingbat|wingding|webding|icon|awesome", re.IGNORECASE)
_HYPHEN_AT_END = "\x02\ufffe"
"""What PDFium puts for a hyphen at the end of a line."""


class Glyph(NamedTuple):
    text: str
    """Empty for an icon."""
    box: Floats
    """Two opposite corners, in pixels."""
    turns: int
    """Quarter turns, clockwise."""
    is_italic: bool
    follows_space: bool


def glyphs_on(page: Any, to_pixels: Floats) -> list[Glyph]:
    text = page.get_textpage()
    glyphs, follows_space = [], False
    font, flags = ctypes.create_string_buffer(200), ctypes.c_int()
    for index in range(min(_MOST_CHARACTERS, text.count_chars())):
        character = chr(min(0x10FFFF, pdfium.FPDFText_GetUnicode(text, index)))
        if character.isspace():
            follows_space = True
            continue
        pdfium.FPDFText_GetFontInfo(text, index, font, len(font), flags)
        character = "-" if character in _HYPHEN_AT_END else character
        is_icon = _ICON_FONT.search(font.value) or not character.isprintable() or _is_sign(character)
        box = mapped(np.reshape(text.get_charbox(index, loose=True), (2, 2)), to_pixels)
        turns = round(pdfium.FPDFText_GetCharAngle(text, index) / (math.pi / 2)) % 4
        is_italic = bool(flags.value & _ITALIC_FLAG or _ITALIC_NAME.search(font.value))
        glyphs.append(Glyph("" if is_icon else character, box, turns, is_italic, follows_space))
        follows_space = False
    text.close()
    return glyphs


def _is_sign(character: str) -> bool:
    is_arrow = "\u2190" <= character <= "\u21ff"
    return is_arrow or (unicodedata.category(character) == "So" and character != "©")


def lines_within(glyphs: Sequence[Glyph], corners: Floats) -> tuple[Floats, list[Line]]:
    """With the corners again, from the text's top left. There are no lines if its fonts do not say what they show."""
    if not glyphs:
        return corners, []
    middles = mapped(np.array([glyph.box for glyph in glyphs]).mean(axis=1), mapping(corners, UNIT_SQUARE))
    inside = [glyphs[index] for index in np.flatnonzero(((middles > 0) & (middles < 1)).all(axis=1)).tolist()]
    if 2 * sum(glyph.text.isalnum() for glyph in inside) <= len(inside):
        return corners, []
    turns = Counter(glyph.turns for glyph in inside).most_common(1)[0][0]
    corners = np.roll(corners[np.argsort(np.arctan2(*(corners - corners.mean(axis=0)).T[::-1]))], -turns, axis=0)
    to_card, shape = mapping(corners, UNIT_SQUARE), sides(corners)[0] / sides(corners)[1]
    placed = [glyph._replace(box=np.sort(mapped(glyph.box, to_card), axis=0)) for glyph in inside]
    runs = _runs([glyph for glyph in placed if glyph.turns == turns and glyph.text], shape)
    lines: list[Line] = []
    for line in map(_line, runs):
        # A shadow or an outline is the same words drawn again.
        if not any(
            abs(line.x - each.x) + abs(line.y - each.y) < 0.02 and fuzz.ratio(line.text, each.text) > 90
            for each in lines
        ):
            lines.append(line)
    return corners, lines


def _runs(glyphs: Sequence[Glyph], shape: float) -> list[list[list[Glyph]]]:
    """Lines of words, in the order in which they were drawn."""
    runs: list[list[list[Glyph]]] = []
    for last, glyph in zip([None, *glyphs], glyphs, strict=False):
        height = max(1e-6, float(np.ptp(glyph.box[:, 1])))
        gap = np.inf if last is None else (glyph.box[0, 0] - last.box[1, 0]) * shape / height
        if last is None or not -0.9 < gap < 0.8 or abs(glyph.box[:, 1].mean() - last.box[:, 1].mean()) > 0.4 * height:
            runs.append([[]])
        elif glyph.follows_space or gap > 0.2:
            runs[-1].append([])
        runs[-1][-1].append(glyph)
    return runs


def _line(words: Sequence[Sequence[Glyph]]) -> Line:
    def word(run: Sequence[Glyph]) -> Word:
        text = unicodedata.normalize("NFKC", "".join(glyph.text for glyph in run))
        return Word(text, round(float(run[0].box[0, 0]), 4), round(float(run[-1].box[1, 0]), 4))

    glyphs = [glyph for run in words for glyph in run]
    top, bottom = np.median([glyph.box[:, 1] for glyph in glyphs], axis=0).round(4).tolist()
    return Line(tuple(map(word, words)), top, bottom, 2 * sum(glyph.is_italic for glyph in glyphs) > len(glyphs))
