"""Which font draws a character: an icon for one of our signs, else Roboto, else the system's Noto for its script."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from calibration.typeface import font_file

from .. import icons
from ..signs import ICONS

SYSTEM_FONTS = Path("/usr/share/fonts")
EM = 2048
"""Every font is scaled to this many units."""
ASCENT, DESCENT = 1900 / EM, 500 / EM
"""Roboto's, which every line has, so that a name in another script moves nothing."""

JAPANESE, KOREAN, CHINESE = range(3)
"""Their places in Noto's collection. Many characters are written a little differently in each."""
_CJK = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "BOPOMOFO", "IDEOGRAPHIC", "FULLWIDTH", "HALFWIDTH")
_LAST_RESORTS = ("", "Symbols", "Symbols2", "Math", "CJK")


class Font(NamedTuple):
    path: str
    place: int = 0

    @property
    def name(self) -> str:
        return f"{Path(self.path).stem}-{self.place}-"


ICON_FONT = Font(icons.FONT)


@cache
def roboto(*, bold: bool) -> Font:
    return Font(str(Path(font_file()).with_name(f"Roboto-{'Bold' if bold else 'Regular'}.ttf")))


@cache
def loaded(font: Font) -> hb.Font:
    """The file is mapped and not read, so a large font costs only the glyphs that are used."""
    opened = hb.Font(hb.Face(hb.Blob.from_file_path(font.path), font.place))
    opened.scale = EM, EM
    return opened


def has(font: Font, character: str) -> bool:
    return bool(loaded(font).get_nominal_glyph(ord(character)))


@cache
def _noto_files() -> dict[str, Path]:
    return {path.stem.casefold(): path for path in sorted(SYSTEM_FONTS.rglob("NotoSans*.[ot]t[fc]"))}


def _noto(script: str, region: int, *, bold: bool) -> Font | None:
    names = (f"NotoSans{script}-{weight}".casefold() for weight in ("Bold" if bold else "Regular", "Regular"))
    path = next(filter(None, map(_noto_files().get, names)), None)
    return Font(str(path), region if script == "CJK" else 0) if path else None


@lru_cache(maxsize=8192)
def font_of(character: str, region: int = CHINESE, *, bold: bool = False) -> Font | None:
    if character in ICONS:
        return ICON_FONT
    if has(roboto(bold=bold), character):
        return roboto(bold=bold)
    # Unicode names a letter after its script, and so does Noto a font: HEBREW LETTER ALEF, TAI THAM LETTER A.
    words = unicodedata.name(character, "?").replace("-", " ").split()
    scripts = ["CJK"] if words[0] in _CJK else [words[0], "".join(words[:2])]
    candidates = [
        *(_noto(script, region, bold=bold) for script in scripts),
        Font(font_file()),
        *(_noto(script, region, bold=bold) for script in _LAST_RESORTS),
    ]
    return next((font for font in candidates if font and has(font, character)), None)
