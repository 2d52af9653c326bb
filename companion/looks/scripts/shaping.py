"""One line as glyphs: put in order by Unicode's bidirectional algorithm, and joined and stacked by HarfBuzz."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import uharfbuzz as hb

from ..icons import glyph
from ..signs import ICONS
from .fonts import CHINESE, EM, ICON_FONT, JAPANESE, KOREAN, Font, font_of, has, loaded, roboto

_KANA, _HANGUL = re.compile("[\u3040-\u30ff]"), re.compile("[\u1100-\u11ff\uac00-\ud7af]")
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_BACKWARDS = re.compile(f"{_LETTER}(?:[- '\"’\u00a0\u200c\u200d0-9]*{_LETTER})*")
"""A name or a phrase that runs from the right."""
_STEERING = re.compile("[\0-\x1f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
"""A name may not turn the sentence round it backwards."""


class Glyph(NamedTuple):
    number: int
    x: float
    y: float


class Run(NamedTuple):
    """Text of one font and direction. Lengths are in ems, from the line's left end."""

    text: str
    font: Font
    is_backwards: bool
    x: float
    width: float
    glyphs: tuple[Glyph, ...]


class Line(NamedTuple):
    runs: tuple[Run, ...]
    """From left to right."""
    width: float


def reads_from_right(paragraph: str) -> bool:
    """One of our English sentences does not, even if it begins with a Hebrew name. Capitals, as in HP, may be in it."""
    others = (c for c in paragraph if unicodedata.bidirectional(c) == "L" and not "A" <= c <= "Z")
    return bool(re.match(rf"[\W\d]*{_LETTER}", paragraph)) and not any(others)


def with_sums_kept(sentence: str) -> str:
    """For a browser, which would run the numbers after a Hebrew or Arabic name from the right as well."""
    return (
        sentence if reads_from_right(sentence) else re.sub(rf"({_LETTER})(?=[^\w\u200e]*[0-9])", "\\1\u200e", sentence)
    )


def clings(character: str) -> bool:
    """Whether it belongs to the character before it, as a vowel sign or a joiner does."""
    return unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf") or character in "ะาำະາຳ"


def can_be_drawn(character: str) -> bool:
    return character == "\n" or _is_unseen(character) or font_of(character) is not None


def _is_unseen(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


@lru_cache(maxsize=2048)
def width_in_ems(text: str, *, bold: bool = False) -> float:
    """Kept apart from the glyphs, which are large: wrapping measures many a line that is never drawn."""
    return shape(text, bold=bold).width


@lru_cache(maxsize=128)
def shape(text: str, *, bold: bool = False, from_right: bool | None = None) -> Line:
    """`from_right` is that of the paragraph, if the line is part of one."""
    text = _STEERING.sub("", text.replace("\t", " "))
    levels = _levels(text, from_right=reads_from_right(text) if from_right is None else from_right)
    kinds = zip(levels, _fonts(text, bold=bold), text, strict=True)
    pieces = [
        (level, font, "".join(each[2] for each in group)) for (level, font), group in groupby(kinds, lambda k: k[:2])
    ]
    runs, x = [], 0.0
    for level, font, part in _in_order_of_sight(pieces):
        runs.append(_run(part, font, x, is_backwards=level % 2 == 1))
        x += runs[-1].width
    return Line(tuple(runs), x)


def _fonts(text: str, *, bold: bool) -> Iterator[Font]:
    region = JAPANESE if _KANA.search(text) else KOREAN if _HANGUL.search(text) else CHINESE
    font = plain = roboto(bold=bold)
    for character in text:
        if not (_is_unseen(character) or (clings(character) and has(font, character))):
            font = font_of(character, region, bold=bold) or plain
        yield font


def _levels(text: str, *, from_right: bool) -> list[int]:
    """Each character's depth of embedding. An odd one runs from the right."""
    phrases = list(_BACKWARDS.finditer(text))
    if not (phrases or from_right):
        return [0] * len(text)
    from bidi import algorithm

    # The library drops joiners, which Persian needs, and refuses characters that have no class yet.
    kinds = [{"BN": "NSM", "": "ON", "B": "WS"}.get(kind, kind) for kind in map(unicodedata.bidirectional, text)]
    if not from_right:
        # In an English sentence a name stands by itself, or the sum that follows it would run backwards too.
        for phrase in phrases:
            if phrase.end() < len(text):
                kinds[phrase.end()] = "L"
    base = int(from_right)
    characters = [{"ch": c, "level": base, "type": kind, "orig": kind} for c, kind in zip(text, kinds, strict=True)]
    state = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base], "chars": characters}
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
    ):
        step(state, debug=False)
    return [each["level"] for each in state["chars"]]


def _in_order_of_sight(pieces: list[tuple[int, Font, str]]) -> list[tuple[int, Font, str]]:
    """Rule L2: from the deepest level to the first, whatever lies at least that deep is reversed."""
    for depth in range(max((level for level, _, _ in pieces), default=0), 0, -1):
        stretches = groupby([(piece[0] >= depth, piece) for piece in pieces], itemgetter(0))
        pieces = [piece for is_deep, group in stretches for _, piece in list(group)[:: -1 if is_deep else 1]]
    return pieces


def _run(text: str, font: Font, start: float, *, is_backwards: bool) -> Run:
    buffer = hb.Buffer()
    buffer.add_str("".join(glyph(ICONS[c]) for c in text if c in ICONS) if font == ICON_FONT else text)
    buffer.direction = "rtl" if is_backwards else "ltr"
    buffer.guess_segment_properties()
    hb.shape(loaded(font), buffer)
    glyphs, x = [], start
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append(Glyph(info.codepoint, x + place.x_offset / EM, place.y_offset / EM))
        x += place.x_advance / EM
    return Run(text, font, is_backwards, start, x - start, tuple(glyphs))
