"""Which of a card's lines are its name, its type line, its text box and its numbers."""

import re
from collections.abc import Sequence
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from companion.cards.columns import bare

from .printed import Line, Printed, Word

if TYPE_CHECKING:
    from .terms import Terms

_CREDIT = re.compile(
    r"©|\b(?:il+us\b|illustrat|art(?:work)? ?(?:by|:)|artist|starter card|copyright|all rights)", re.IGNORECASE
)
_COLLECTOR = re.compile(r"\b[0-9]{2,3}/[0-9]{3}\b|#[0-9]|\b[A-Z]{2,4}-[A-Z]*[0-9]{2,}")
_SIGNED = re.compile(r"(?<!\w)[+−–-][0-9]")
_SURE_NAME = 0.85
_HEAD, _FOOT = 0.24, 0.86


class Zones(NamedTuple):
    name: Line | None
    kind: list[Line]
    text: list[Line]
    """A line for each row of the text box."""
    stats: list[Line]
    small_print: list[Line]

    @property
    def has_clear_name(self) -> bool:
        """One that is neither at the top nor in large type may be the next line, where glare hides the name."""
        if self.name is None or self.name.score < _SURE_NAME or (self.name.score < 1 and self.name.text[0].islower()):
            return False
        return self.name.y < _HEAD or all(self.name.height > 1.1 * row.height for row in self.text)


def is_a_face(lines: Sequence[Line]) -> bool:
    """A back has a title at most: a few words, away from the top, with no number."""
    clear = [line for line in lines if 2 * sum(word.score > 0.7 for word in line.words) >= len(line.words)]
    words = sum(len(line.words) for line in clear if line.letters > 1)
    has_heading = any(line.y < 0.19 and line.letters > 2 for line in clear)
    has_number = any(re.fullmatch(r"\D{0,9}[0-9]{1,3}(\W.*)?", line.text) for line in clear if line.score > 0.9)
    has_sentence = any(len(line.words) > 2 and line.text.endswith(".") and line.y < 0.9 for line in clear)
    return words > 0 and (has_heading or has_number or has_sentence or words > 8)


def zones_of(printed: Printed, terms: "Terms") -> Zones:
    lines = [part for line in printed.lines for part in _apart_from_its_stat(line, terms, printed.shape)]
    small_print = [line for line in lines if _is_small_print(line, terms)]
    lines = [line for line in lines if line not in small_print]
    numbers = [line for line in lines if any(map(str.isdigit, line.text))]
    wordy = [line for line in lines if not _is_a_stat(line, terms, numbers)]
    labels = [line for line in lines if line not in wordy and line.letters > 2]
    wordy = [line for line in wordy if not _is_a_misread_label(line, labels, numbers)]
    heading = _heading(wordy, terms)
    rest = [line for line in wordy if line not in heading]
    stats = sorted((line for line in lines if line not in wordy), key=lambda line: line.left)
    rows = _rows(rest)
    # An icon or a wide space may cut a number off from its sentence, and the piece beside it too.
    while piece := next((line for line in stats if _is_within_a_sentence(line, rows, printed.shape)), None):
        rest.append(piece)
        stats.remove(piece)
        rows = _rows(rest)
    rows = [row for row in rows if row.letters > 2 or row.score > _SURE_NAME or len(row.words) > 1]
    kind, rows = _type_lines(rows, heading, stats, printed, terms)
    foot = _start_of_foot(rows, printed)
    return Zones(_joined(heading) if heading else None, kind, rows[:foot], stats, small_print + rows[foot:])


def _joined(lines: Sequence[Line]) -> Line:
    longest = max(lines, key=lambda line: line.letters)
    words: list[Word] = []
    for word in (word for line in lines for word in line.words):
        # An icon that was left out leaves its comma behind.
        if words and word.text in (",", ".") and words[-1].text[-1].isalnum():
            words[-1] = replace(words[-1], text=words[-1].text + word.text, right=word.right)
        else:
            words.append(word)
    return replace(longest, words=tuple(words))


def _rows(lines: Sequence[Line]) -> list[Line]:
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.y):
        if rows and line.is_level_with(rows[-1][0]) and all(_shared_width(line, each) < 0.06 for each in rows[-1]):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [_joined(sorted(row, key=lambda line: line.left)) for row in rows]


def _shared_width(one: Line, other: Line) -> float:
    return min(one.right, other.right) - max(one.left, other.left)


def _ends_sentence(line: Line) -> bool:
    return line.text.endswith((".", ",", ";", ":", ")")) and any(map(str.isalnum, line.text))


def _is_small_print(line: Line, terms: "Terms") -> bool:
    is_credit = _CREDIT.search(line.text) or _COLLECTOR.search(line.text)
    is_ours = bare(line.text).startswith(bare(terms.game.title))
    return (line.y > _FOOT and bool(is_credit or is_ours)) or bare(line.text) in terms.captions


def _apart_from_its_stat(line: Line, terms: "Terms", shape: float) -> list[Line]:
    """A heading may be read in one with the cost beside it, or with "HP 60"."""
    if line.y > _HEAD or len(line.words) < 2:
        return [line]
    for cut in range(1, len(line.words)):
        before, after = replace(line, words=line.words[:cut]), replace(line, words=line.words[cut:])
        is_apart = (after.left - before.right) * shape > 0.45 * line.height
        for stat, name in ((after, before), (before, after)):
            is_figure = stat.letters < 2 and (is_apart or stat.score < 0.7)
            is_labelled = stat is after and stat.letters > 1 and _is_a_stat(stat, terms, [])
            if (is_figure or is_labelled) and name.letters > 2 and not _is_a_stat(line, terms, []):
                return [stat, *_apart_from_its_stat(name, terms, shape)]
    return [line]


def _is_a_stat(line: Line, terms: "Terms", numbers: Sequence[Line]) -> bool:
    """It has only numbers and their labels. A number with a sign, as in "+1 attack", is of a rule."""
    is_a_scrap = line.letters < 4 and len(line.words) == 1 and line.score < 0.8 and not _is_of_kinds(line, terms)
    if line.letters < 2 or is_a_scrap:
        return True
    phrases = [each for each in re.split(r"[0-9]+", line.text) if len(bare(each)) > 1]
    if not all(_are_labels(each.split(), terms) for each in phrases) or _SIGNED.search(line.text):
        return False
    if any(map(str.isdigit, line.text)):
        return not line.text.endswith(".")
    is_near = (each.is_level_with(line) or abs(each.y - line.y) < 0.13 for each in numbers if each.letters < 3)
    return any(is_near) or (line.height < 0.04 and not line.text.islower() and not _ends_sentence(line))


def _is_a_misread_label(line: Line, labels: Sequence[Line], numbers: Sequence[Line]) -> bool:
    """One word under a number, in a row with other labels."""
    above = (each for each in numbers if 0 < line.y - each.y < 0.08 and abs(line.x - each.x) < 0.08)
    return len(line.words) == 1 and any(map(line.is_level_with, labels)) and any(each.letters < 2 for each in above)


def _are_labels(words: Sequence[str], terms: "Terms") -> bool:
    if len(bare("".join(words))) < 2:
        return True
    cuts = range(1, min(4, len(words)) + 1)
    return any(terms.number_label("".join(words[:cut])) and _are_labels(words[cut:], terms) for cut in cuts)


def _is_within_a_sentence(piece: Line, lines: Sequence[Line], shape: float) -> bool:
    def is_beside(line: Line) -> bool:
        is_close = -_shared_width(piece, line) * shape < 2.8 * line.height and piece.is_level_with(line)
        return is_close and line.y > _HEAD and line.letters > 5 and 0.7 < piece.height / line.height < 1.2

    def is_under(line: Line) -> bool:
        is_next = 0 < piece.y - line.y < 1.3 * line.height and 0.7 < piece.height / line.height < 1.2
        return is_next and line.right - line.left > 0.6 and not _ends_sentence(line) and _has_small_words(line)

    return any(is_beside(line) or (is_under(line) and line.y > _HEAD) for line in lines)


def _has_small_words(line: Line) -> bool:
    return sum(word.text[0].islower() and len(word.text) > 2 for word in line.words) > 1


def _is_of_kinds(line: Line, terms: "Terms") -> bool:
    words = [word for word in map(bare, re.split(r"[\s/—–-]+", line.text)) if len(word) > 1]
    return bool(words) and all(word in terms.kind_words for word in words)


def _is_in_a_paragraph(line: Line, lines: Sequence[Line]) -> bool:
    near = [each for each in lines if abs(each.y - line.y) < 1.4 * line.height and each.height > 0.8 * line.height]
    return line.text.endswith(".") or (len(near) > 1 and any(map(_has_small_words, near)))


def _heading(lines: Sequence[Line], terms: "Terms") -> list[Line]:
    def merit(line: Line) -> float:
        size = line.height * (1.6 if line.y < _HEAD else 1) * (0.6 + 0.4 * line.score) * (1 - 0.25 * line.y)
        is_prose = _has_small_words(line) or _ends_sentence(line) or (line.text[0].islower() and line.y > _HEAD)
        return size * (0.7 if is_prose else 1) * (0.7 if _is_of_kinds(line, terms) else 1) * min(1, line.letters / 4)

    if not (possible := [line for line in lines if line.y < _HEAD or not _is_in_a_paragraph(line, lines)]):
        return []
    # A large emblem is often read as a letter or two.
    best = max(possible, key=lambda line: (line.letters > 2 or line.y < _HEAD, merit(line)))
    alike = [line for line in lines if 0.8 < line.height / best.height < 1.25 and line.letters > 1]
    row = [line for line in alike if line.is_level_with(best) and _shared_width(line, best) > -0.08]
    for line in alike:
        upper, lower = sorted((line, best), key=lambda each: each.y)
        is_next = 0.6 < (lower.y - upper.y) / best.height < 1.2 and _shared_width(line, best) > 0
        had_no_room = upper.right - upper.left + lower.words[0].right - lower.left > 0.6
        if (
            is_next
            and had_no_room
            and not (_is_of_kinds(line, terms) or _has_small_words(line) or _ends_sentence(line))
        ):
            return [upper, lower]
    return sorted(row or [best], key=lambda line: line.left)


def _type_lines(
    rows: list[Line], heading: Sequence[Line], stats: Sequence[Line], printed: Printed, terms: "Terms"
) -> tuple[list[Line], list[Line]]:
    """They, and the other rows."""
    kind = [row for row in rows if heading and row.y < min(_HEAD, heading[0].bottom)]
    rows = rows[len(kind) :]
    if not rows:
        return kind, rows
    first, after = rows[0], rows[1:2]
    is_a_title = len(first.words) < 8 and not (_has_small_words(first) or first.text.endswith((".", ":")))
    is_a_title = is_a_title and not re.search(r"(?<![×x])\b[0-9]|:", first.text)
    end = min([first.y + 1.6 * first.height, *(row.y for row in after)])
    is_ruled_off = any(first.y < divider < end for divider in printed.dividers)
    is_set_apart = any(row.y - first.y > 1.75 * first.height for row in after) or any(
        0 < line.y - first.y < 0.15 and line.y < min([_FOOT, *(row.y for row in after)]) for line in stats
    )
    # A card with no rules still has its type line, and a lone rule is seldom of three words with capitals.
    is_alone = not after and len(first.words) > 2 and first.text.istitle()
    has_dash = bool(re.search(r"[a-z] ?[—–-] ?[A-Z]", first.text)) and first.text.istitle()
    if _is_of_kinds(first, terms) or (is_a_title and (is_ruled_off or is_set_apart or is_alone or has_dash)):
        second = [row for row in after if _is_of_kinds(row, terms) and row.height > 1.2 * first.height]
        return [*kind, first, *second], rows[1 + len(second) :]
    if _is_of_kinds(rows[-1], terms) and rows[-1].text[0].isupper() and not _ends_sentence(rows[-1]):
        return [*kind, rows[-1]], rows[:-1]
    return kind, rows


def _start_of_foot(rows: Sequence[Line], printed: Printed) -> int:
    """The artist's name and the like: low on the card, and small or beyond the text box's edge."""
    for at, row in enumerate(rows):
        if row.y < _FOOT:
            continue
        if at == 0:
            is_a_rule = row.text.endswith(".") or _has_small_words(row) or _SIGNED.search(row.text)
            if row.y > 0.9 and not (is_a_rule and row.score > 0.8):
                return at
            continue
        last, usual = rows[at - 1], median(each.height for each in rows[:at])
        if row.y - last.y < 1.25 * usual and row.height > 0.85 * usual:
            continue
        is_beyond = any(last.y < divider < row.y for divider in printed.dividers) or row.y - last.y > 1.7 * usual
        is_prose = row.score > 0.6 and (row.text.endswith((".", '"', "”")) or _has_small_words(row))
        if (is_beyond and (row.y > 0.935 or not is_prose)) or (row.height < 0.75 * usual and not is_prose):
            return at
    return len(rows)
