"""The numbers that stand apart on a card, and the labels that say what they are."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from rapidfuzz.distance import Levenshtein

from companion.cards.columns import bare

from .printed import Line, Word
from .terms import Terms

_TOKEN = re.compile(r"[0-9]+|[^\W\d_]+")
_LIKE_DIGITS = {"O": "0", "o": "0", "I": "1", "l": "1", "|": "1"}
_GUESSED = 0.6
_SIDES = ("after", "before", "under", "over")


class Number(Struct, frozen=True):
    value: int
    x: float
    y: float
    height: float
    score: float
    icon: bytes = b""
    follows_slash: bool = False


class Label(NamedTuple):
    key: str
    text: str
    left: float
    right: float
    line: Line


def _tokens(line: Line) -> Iterator[tuple[Word, bool]]:
    """Runs of letters and of digits, each with whether a slash is before it."""
    before = ""
    for word in line.words:
        text, score = (_LIKE_DIGITS[word.text], _GUESSED) if word.text in _LIKE_DIGITS else (word.text, word.score)
        each = (word.right - word.left) / len(text)
        for token in _TOKEN.finditer(text):
            left, right = (word.left + each * at for at in token.span())
            yield Word(token[0], left, right, score, word.icon), (before + text[: token.start()]).endswith("/")
        before += text


def numbers_in(lines: Sequence[Line]) -> list[Number]:
    """In reading order."""
    numbers = []
    for line in lines:
        for word, follows_slash in _tokens(line):
            if word.text.isascii() and word.text.isdigit() and len(word.text) < 6:
                # A nought before it is more often a round icon.
                score = min(word.score, _GUESSED) if re.match("0.", word.text) and word.score < 1 else word.score
                x = round((word.left + word.right) / 2, 4)
                numbers.append(
                    Number(int(word.text), x, round(line.y, 4), line.height, score, word.icon, follows_slash)
                )
    numbers = [number for number in numbers if not any(_is_icon_of(number, other) for other in numbers)]
    return sorted(numbers, key=lambda number: (round(number.y * 12), number.x))


def _is_icon_of(one: Number, other: Number) -> bool:
    """A doubtful digit straight before a sure number."""
    is_before = abs(one.y - other.y) < other.height / 2 and 0 < other.x - one.x < 2.8 * other.height
    return is_before and one.value < 10 and one.score < 0.97 < other.score and not other.follows_slash


def labels_in(lines: Sequence[Line], terms: Terms) -> list[Label]:
    labels = []
    for line in lines:
        words = [word for word, _ in _tokens(line)]
        while words:
            runs = (words[:length] for length in (4, 3, 2, 1) if all(word.text.isalpha() for word in words[:length]))
            run = next((run for run in runs if terms.number_label("".join(word.text for word in run))), words[:1])
            text = "".join(word.text for word in run)
            if key := terms.number_label(text) or _nearly(run[0], terms):
                labels.append(Label(key, text, run[0].left, run[-1].right, line))
            words = words[len(run) :]
    return labels


def _nearly(word: Word, terms: Terms) -> str | None:
    if word.score > 0.95 or len(word.text) < 3:
        return None
    near = {terms.number_label(each) for each in terms.labels if Levenshtein.distance(each, bare(word.text)) == 1}
    return near.pop() if len(near) == 1 else None


def labelled(labels: Sequence[Label], numbers: Sequence[Number], shape: float) -> list[tuple[Label, Number]]:
    """In "ATK 5 HP 3" the 5 is beside both. So the side that gives the most labels a number is taken first."""
    pairs: list[tuple[Label, Number]] = []
    labels, numbers = list(labels), list(numbers)
    while True:
        by_side = (_pairs(labels, numbers, side, shape) for side in _SIDES)
        best = max(by_side, key=lambda found: sum(1 - 0.9 * distance for distance, _, _ in found))
        if not best:
            return pairs
        for _, label, number in best:
            pairs.append((label, number))
            labels.remove(label)
            numbers.remove(number)


def _pairs(
    labels: Sequence[Label], numbers: Sequence[Number], side: str, shape: float
) -> list[tuple[float, Label, Number]]:
    possible = [
        (distance, label, number)
        for label in labels
        for number in numbers
        if (distance := _distance(label, number, side, shape)) is not None
        and not any(_is_between(other, label, number) for other in labels)
    ]
    pairs: list[tuple[float, Label, Number]] = []
    for pair in sorted(possible, key=lambda pair: pair[0]):
        if not any(pair[1] is label or pair[2] is number for _, label, number in pairs):
            pairs.append(pair)
    return pairs


def _is_between(other: Label, label: Label, number: Number) -> bool:
    ends = sorted((label.left, number.x))
    return other is not label and other.line.is_level_with(label.line) and ends[0] < other.left < other.right < ends[1]


def _distance(label: Label, number: Number, side: str, shape: float) -> float | None:
    drop, height = number.y - label.line.y, max(number.height, label.line.height)
    if side in ("after", "before"):
        gap = number.x - label.right if side == "after" else label.left - number.x
        return gap * shape if abs(drop) < 0.45 * height and 0 < gap < (0.8 if side == "after" else 0.2) else None
    gap, aside = drop if side == "under" else -drop, abs(number.x - (label.left + label.right) / 2)
    is_in_line = aside < (label.right - label.left) / 2 + 0.05
    # An icon stands before its number, so of two over one label the later is meant.
    return gap + 0.3 * abs(number.x - label.right) if is_in_line and 0.4 * height < gap < height + 0.06 else None
