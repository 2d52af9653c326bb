"""Paragraphs as lines that fit. Lengths are in ems."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from .fonts import ASCENT, DESCENT
from .shaping import Line, clings, reads_from_right, shape, width_in_ems

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENING, _CLOSING = "「『（【〈《", "、。，．！？：；）」』】〉》ー々ゃゅょっャュョッ,.!?:;)"
_WORD = re.compile(f"[{_OPENING}]*(?:[{_WIDE}][{_CLOSING}]*|[^ {_WIDE}]+) *| +")
"""A line may break after a space, and between any two Chinese or Japanese characters but for their punctuation."""
_TALL = re.compile("[\u0600-\u109f\u1780-\u17ff]")
"""Arabic, and the scripts of South and South-East Asia, which stack marks above and below."""
_LEADING = "เแโใไເແໂໃໄ्"
"""Vowels that are written before their consonant, and the mark that joins two consonants."""
_TALL_PITCH = 1.45


class Block(NamedTuple):
    lines: tuple[tuple[float, Line], ...]
    """Each with how far it starts from the left."""
    width: float
    pitch: float

    @property
    def height(self) -> float:
        return ASCENT + DESCENT + (len(self.lines) - 1) * self.pitch


def pitch_of(text: str) -> float:
    return _TALL_PITCH if _TALL.search(text) else ASCENT + DESCENT


def block(
    text: str, room: float | None = None, *, bold: bool = False, align: str = "left", most_lines: int | None = None
) -> Block:
    """Wrapped to the room, if there is any. What is past `most_lines` gives way to an ellipsis."""
    parts: list[tuple[str, bool]] = []
    for paragraph in text.split("\n"):
        lines = [paragraph] if room is None else _wrapped(paragraph, room, bold=bold)
        from_right = reads_from_right(paragraph)
        parts += [(line, from_right) for line in lines]
    if room is not None and most_lines and len(parts) > most_lines:
        rest = "".join(line for line, _ in parts[most_lines - 1 : most_lines + 1])
        last = rest[: _longest_start(rest, room, "…", bold=bold)].rstrip() + "…"
        parts[most_lines - 1 :] = [(last, parts[most_lines - 1][1])]
    shaped = [shape(line if room is None else line.rstrip(" "), bold=bold, from_right=way) for line, way in parts]
    width = max(line.width for line in shaped) if room is None else room
    is_turned = align == "left" and len(parts) > 1 and all(from_right for _, from_right in parts)
    share = 1 if is_turned else {"left": 0, "center": 0.5, "right": 1}[align]
    return Block(tuple(((width - line.width) * share, line) for line in shaped), width, pitch_of(text))


def _wrapped(paragraph: str, room: float, *, bold: bool) -> Iterator[str]:
    line = ""
    for word in _WORD.findall(paragraph):
        if line and width_in_ems((line + word).rstrip(" "), bold=bold) > room:
            yield line
            line = ""
        line += word
        # Thai has no spaces between its words, so a long stretch of it breaks between two letters.
        while width_in_ems(line.rstrip(" "), bold=bold) > room and (cut := _longest_start(line, room, "", bold=bold)):
            yield line[:cut]
            line = line[cut:]
    yield line


def _longest_start(text: str, room: float, ending: str, *, bold: bool) -> int:
    """How many characters fit with the ending after them, parting no letter from its marks."""
    cuts = [
        at for at in range(1, len(text) + 1) if at == len(text) or not (clings(text[at]) or text[at - 1] in _LEADING)
    ]
    fitting = bisect_right(cuts, room, key=lambda at: width_in_ems(text[:at].rstrip() + ending, bold=bold))
    return cuts[fitting - 1] if fitting else 0
