"""Tesseract in the place of our text reader."""

import csv
import os
import subprocess
from collections.abc import Iterator
from itertools import groupby
from typing import cast

import cv2
import numpy as np
from msgspec.structs import replace

from calibration.pictures import Picture
from companion.scanning.printed import Line, Sighting, Word
from companion.scanning.reading import SHORT_SIDE, described, straightened
from companion.scanning.review import Review


def read_by_tesseract(ours: Review, theirs: Review) -> None:
    """Each card that is in our review is put in theirs, with the words that Tesseract reads on it."""
    for sighting in filter(None, (ours.folder.read(name, Sighting) for name in ours.folder.names("cards"))):
        around = cast(Picture, cv2.imread(str(ours.folder.surroundings(sighting.id))))
        card = straightened(around, np.array(sighting.corners) * around.shape[1::-1], 2 * SHORT_SIDE)
        theirs.folder.keep(replace(sighting, printed=described(card, list(_lines(card)))))


def _lines(card: Picture) -> Iterator[Line]:
    height, width = card.shape[:2]
    # Of its ways to divide a page, "sparse text" finds the most on a card.
    table = subprocess.run(
        ["tesseract", "stdin", "stdout", "--psm", "11", "--dpi", "300", "tsv"],
        input=cv2.imencode(".png", cv2.cvtColor(card, cv2.COLOR_BGR2GRAY))[1].tobytes(),
        capture_output=True,
        check=True,
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
    ).stdout.decode()
    rows = csv.DictReader(table.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    read = (row for row in rows if row["text"].strip() and float(row["conf"]) > 30)
    for _, line in groupby(read, lambda row: (row["block_num"], row["par_num"], row["line_num"])):
        words, tops, bottoms = [], [], []
        for row in line:
            left, top, across, down = (int(row[each]) for each in ("left", "top", "width", "height"))
            words.append(Word(row["text"].strip(), left / width, (left + across) / width, float(row["conf"]) / 100))
            tops.append(top / height)
            bottoms.append((top + down) / height)
        # Its boxes are tight, and ours have a margin.
        margin = 0.15 * (max(bottoms) - min(tops))
        yield Line(tuple(words), min(tops) - margin, max(bottoms) + margin)
