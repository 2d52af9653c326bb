"""A text box's rows as paragraphs, and which of them are only flavour."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from .printed import Line, Word

_LEAST_WIDTH = 0.72
"""Of a text box that has no full row to show how wide it is."""


class Paragraph(NamedTuple):
    words: tuple[Word, ...]
    is_italic: bool
    may_run_on: bool = False
    """From the one before, whose last row was full."""

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    def score(self, start: int = 0, end: int = 10**6) -> float:
        """Of the words that this stretch of its text touches."""
        scores, at = [1.0], 0
        for word in self.words:
            if at < end and at + len(word.text) > start and any(map(str.isalnum, word.text)):
                scores.append(word.score)
            at += len(word.text) + 1
        return min(scores)


def paragraphs_of(rows: Sequence[Line], starts_anew: Callable[[str], bool]) -> list[Paragraph]:
    width = max([_LEAST_WIDTH, *(row.right - row.left for row in rows)])
    pitch = min((below.y - above.y for above, below in pairwise(rows)), default=0)
    paragraphs: list[Paragraph] = []
    for last, row in zip([None, *rows], rows, strict=False):
        if last is None:
            paragraphs.append(Paragraph(row.words, row.is_italic))
            continue
        had_room = last.right - last.left + row.words[0].right - row.left < width - 0.05
        is_apart = row.y - last.y > 1.3 * max(pitch, 0.75 * row.height)
        opens = not row.text[0].islower() and not last.text.endswith(",")
        is_bracketed = paragraphs[-1].text.count("(") > paragraphs[-1].text.count(")")
        if is_apart or starts_anew(row.text) or (opens and had_room and not is_bracketed):
            paragraphs.append(Paragraph(row.words, row.is_italic))
        elif opens and not is_bracketed:
            paragraphs.append(Paragraph(row.words, row.is_italic, may_run_on=True))
        else:
            words, is_italic, may_run_on = paragraphs.pop()
            is_italic = is_italic or (row.is_italic and not is_bracketed and len(row.words) >= len(words) - 1)
            paragraphs.append(Paragraph(_run_on(words, row.words), is_italic, may_run_on))
    return paragraphs


def _run_on(before: tuple[Word, ...], after: tuple[Word, ...]) -> tuple[Word, ...]:
    last, first = before[-1], after[0]
    if not (last.text.endswith("-") and last.text[:-1].isalpha() and first.text[0].islower()):
        return before + after
    whole = Word(last.text[:-1] + first.text, last.left, last.right, min(last.score, first.score))
    return (*before[:-1], whole, *after[1:])


def without_flavour(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Flavour comes last, in italics or in quotation marks."""
    for at, paragraph in enumerate(paragraphs):
        are_italic = all(each.is_italic or each.text[0] in "—–-" for each in paragraphs[at:])
        is_quoted = paragraph.text[0] in '"“' and not paragraph.may_run_on
        if (are_italic and paragraph.is_italic and paragraph.text[0] != "(") or is_quoted:
            return list(paragraphs[:at])
    return list(paragraphs)
