"""Reads the words in a screenshot with Tesseract, and its QR code with OpenCV."""

import csv
import io
from itertools import groupby
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image
from rapidfuzz import fuzz

from .images import run

_ENLARGED = 3
_LEAST_LIKENESS = 86


class Word(NamedTuple):
    text: str
    x: float
    y: float


def _dark_on_white(picture: Image.Image) -> bytes:
    """The screens have light type on dark and dark on gold, so ink is whatever differs from its surroundings."""
    grey = np.array(picture.convert("L"))
    ink = cv2.absdiff(grey, cv2.medianBlur(grey, 31))
    large = cv2.resize(ink, None, fx=_ENLARGED, fy=_ENLARGED, interpolation=cv2.INTER_CUBIC)
    return cv2.imencode(".png", 255 - cv2.convertScaleAbs(cv2.subtract(large, np.full_like(large, 35)), alpha=3))[
        1
    ].tobytes()


def read(picture: Image.Image) -> list[list[Word]]:
    """Line by line."""
    command = ("env", "OMP_THREAD_LIMIT=1", "tesseract", "-", "-", "--psm", 11, "tsv")
    table = io.StringIO(run(*command, given=_dark_on_white(picture)).decode())
    rows = [row for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE) if row["text"].strip()]
    lines = groupby(rows, lambda row: (row["block_num"], row["par_num"], row["line_num"]))
    return [list(map(_word, line)) for _, line in lines]


def _word(row: dict[str, str]) -> Word:
    x, y = int(row["left"]) + int(row["width"]) / 2, int(row["top"]) + int(row["height"]) / 2
    return Word(row["text"], x / _ENLARGED, y / _ENLARGED)


def find(lines: list[list[Word]], phrase: str) -> Word | None:
    """The likest run of words. A line that is the phrase and no more comes first, as a button's label is."""
    length, found = len(phrase.split()), []
    for line in lines:
        for words in (line[at : at + length] for at in range(len(line) - length + 1)):
            text = " ".join(word.text for word in words)
            if (likeness := fuzz.ratio(text.strip(".,:"), phrase)) >= _LEAST_LIKENESS:
                middle = Word(text, (words[0].x + words[-1].x) / 2, words[0].y)
                found.append((likeness + (5 if len(line) == length else 0), middle))
    return max(found, key=lambda each: each[0])[1] if found else None


def qr_code(picture: Image.Image) -> str:
    """Empty if there is none."""
    return cv2.QRCodeDetector().detectAndDecode(np.array(picture.convert("L")))[0]
