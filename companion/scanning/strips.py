"""One line of text, read as often as it takes to be sure of it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

import numpy as np
from rapidfuzz import fuzz

from calibration.pictures import Floats, Picture

from .geometry import UNIT_SQUARE, cut_out, grown, sides
from .glyphs import without_icons
from .mending import Speller
from .ocr import Character, TextReader

Reading = list[Character]

_SURE, _CERTAIN = 0.9, 0.998
_DISAGREED = 0.6
_PHRASE = 24
"""In letters. A longer line is of a sentence, which is costly to read again and easier to mend."""


def strip_of(picture: Picture, box: Floats, stretch: float = 1) -> Picture:
    width, height = sides(box)[:2]
    return cut_out(picture, box, int(np.clip(48 * stretch * width / max(1, height), 8, 2400)), 48)


def text_of(reading: Sequence[Character]) -> str:
    return "".join(character.text for character in reading)


def mean_score(reading: Sequence[Character]) -> float:
    return sum(character.score for character in reading) / max(1, len(reading))


def read_well(reader: TextReader, speller: Speller, picture: Picture, box: Floats, first: Reading) -> Reading:
    text = text_of(first)
    letters = sum(map(str.isalpha, text))
    others = _other_readings(reader, picture, box)
    if _is_only_numbers(text) and not re.match("[+−-][0-9]", text):
        return _numbers(reader, picture, box, first)
    if re.search("[0-9]", text) and letters < _PHRASE / 2:
        return _checked(first, others)
    if letters < 3 or min(each.score for each in first if each.text.isalpha()) >= _SURE:
        return first
    readings = [first, *others] if letters < _PHRASE else [first, next(others)]

    def merit(reading: Reading) -> float:
        agreement = np.mean([fuzz.ratio(text_of(reading), text_of(other)) for other in readings]) / 100
        return float(mean_score(reading) + agreement + 0.3 * speller.known_share(text_of(reading)))

    return max(readings, key=merit)


def _is_only_numbers(text: str) -> bool:
    return bool(re.search("[0-9]", text)) and not re.search("[A-Za-z]{2}", text)


def _numbers(reader: TextReader, picture: Picture, box: Floats, first: Reading) -> Reading:
    cleaned = without_icons(strip_of(picture, box))
    if cleaned is None or not _digits(second := reader.read(cleaned)):
        return _checked(first, _other_readings(reader, picture, box))
    best = _checked(second, _other_readings(reader, cleaned, UNIT_SQUARE * cleaned.shape[1::-1]))
    # What is painted out by mistake is a true digit, of which the reader is all but certain.
    is_lost = sum(each.text.isdigit() and each.score > _CERTAIN for each in first) > len(_digits(best))
    return _doubted(best) if is_lost else best


def _doubted(reading: Reading) -> Reading:
    return [each._replace(score=min(each.score, _DISAGREED)) if each.text.isdigit() else each for each in reading]


def _other_readings(reader: TextReader, picture: Picture, box: Floats) -> Iterator[Reading]:
    width, height = sides(box)[:2]
    for across, down, stretch in ((0.25, 0.1, 1.3), (0.1, -0.06, 1), (0.4, 0, 1.1)):
        margin = float(across * height / width)
        reading = reader.read(strip_of(picture, grown(box, margin, down), stretch))
        yield [each._replace(place=each.place * (1 + 2 * margin) - margin) for each in reading]


def _checked(first: Reading, others: Iterator[Reading]) -> Reading:
    """The reader can be sure of a wrong number, but seldom of the same one when it is cut out differently."""
    readings = [first, next(others)]
    if _digits(first) == _digits(readings[1]):
        return max(readings, key=mean_score)
    readings += others
    votes = [digits for each in readings if (digits := _digits(each))]
    best = max(readings, key=lambda each: votes.count(_digits(each)) + mean_score(each))
    return _doubted(best)


def _digits(reading: Reading) -> str:
    return re.sub("[^0-9]", "", unicodedata.normalize("NFKC", text_of(reading)))
