"""Nell Byler's photographs of dice, from a checkout of github.com/nell-byler/dice_detection (BSD-3-Clause)."""

import math
import re
import struct
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from drivers.camera.dice.networks import CLASSES
from drivers.camera.dice.pyramid import Pyramid

from .scenes import Example, Truth

_BOX_SIDES = 1.48
"""The box round a die, which may be turned and show its flanks, is about this many sides wide."""


def _records(path: Path) -> Iterator[bytes]:
    """A TFRecord file gives each record a length of eight bytes, and a checksum of four to each of the two."""
    data, at = path.read_bytes(), 0
    while at < len(data):
        (length,) = struct.unpack_from("<Q", data, at)
        yield data[at + 12 : at + 12 + length]
        at += length + 16


def load(checkout: Path) -> dict[str, Example]:
    """Each photograph, under the date and time that name it."""
    photos = {}
    for path in sorted(checkout.glob("tfrecords/*.record")):
        for record in _records(path):
            name = re.findall(rb"IMG_(\d{8}_\d{6})", record)[0].decode()
            picture = cv2.imdecode(np.frombuffer(record[record.index(b"\xff\xd8\xff") :], np.uint8), cv2.IMREAD_COLOR)
            height, width = picture.shape[:2]
            dice = [
                Truth(x * width, y * height, (w * width + h * height) / 2 / _BOX_SIDES, CLASSES.index(("d6", face + 1)))
                for face, x, y, w, h in np.loadtxt(checkout / f"data/Annotations/IMG_{name}.txt", ndmin=2)
            ]
            photos[name] = Example(Pyramid(picture), dice)
    return dict(sorted(photos.items()))


def for_training(checkout: Path) -> list[Example]:
    """Every eighth is kept back for measuring, and so is any in which some of its dice were left lying."""
    photos = list(load(checkout).values())
    return [photo for photo in photos if not any(_is_near_copy(photo, other) for other in photos[4::8])]


def _is_near_copy(photo: Example, other: Example) -> bool:
    shared = sum(
        any(die.label == each.label and math.dist((die.x, die.y), (each.x, each.y)) < die.side for each in photo.dice)
        for die in other.dice
    )
    return shared >= max(min(2, len(other.dice)), len(other.dice) / 3)
