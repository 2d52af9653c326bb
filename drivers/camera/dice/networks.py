"""The two small networks, which `training/dice` makes: one finds what may be dice, and one names a top face."""

import math
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

from .pyramid import FOUND_SIDE, PATCH, PATCH_SIDES, STRIDE, Pyramid, for_finder, for_namer, turned

Kind = Literal["d6", "fudge"]

FACES: tuple[tuple[Kind, int], ...] = (
    *(("d6", face) for face in range(1, 7)),
    *(("fudge", face) for face in (-1, 0, 1)),
)
CLASSES = (*FACES, "odd", "nothing")
"""What the namer can answer. An odd die is cocked, partly hidden, or shows an emblem or a numeral."""
ODD, NOTHING = CLASSES.index("odd"), CLASSES.index("nothing")
FOLDER = Path(__file__).parent

_BEST_SIDE, _CLOSE_UP = 14, 48
_BATCH, _TILE = 6, 256
"""OpenCV keeps every layer's output, so these bound its memory: in patches, and in a side's pixels."""
_REACH = 32
"""No pixel further than this from a cell has a part in the finder's answer there."""


class Spot(NamedTuple):
    """What may be a die, in the pixels of the whole picture."""

    x: float
    y: float
    side: float
    score: float


class _Loaded(threading.local):
    """A network holds its input, so two cameras cannot share one."""

    def __init__(self) -> None:
        self.networks: dict[str, cv2.dnn.Net] = {}


_loaded = _Loaded()


def _run(name: str, pictures: Floats) -> Floats:
    if name not in _loaded.networks:
        _loaded.networks[name] = cv2.dnn.readNetFromONNX(str(FOLDER / f"{name}.onnx"))
    network = _loaded.networks[name]
    network.setInput(np.ascontiguousarray(pictures.transpose(0, 3, 1, 2)))
    return network.forward()


def find(pyramid: Pyramid, level: int, least_score: float) -> list[Spot]:
    picture = pyramid.levels[level]
    height, width = picture.shape[:2]
    tiles = [[_answer_for(picture, rows, columns) for columns in _parts(width)] for rows in _parts(height)]
    return _spots_in(np.block(tiles), level, least_score)


def _parts(length: int) -> list[range]:
    """Of about one size, and each starting at a cell."""
    step = STRIDE * math.ceil(length / math.ceil(length / _TILE) / STRIDE)
    return [range(start, min(start + step, length)) for start in range(0, length, step)]


def _answer_for(picture: Picture, rows: range, columns: range) -> Floats:
    """Just what the finder says there when it is given the whole picture."""
    above, beside = min(rows.start, _REACH), min(columns.start, _REACH)
    tile = picture[rows.start - above : rows.stop + _REACH, columns.start - beside : columns.stop + _REACH]
    answer = _run("finder", for_finder(tile)[None])[0, :, above // STRIDE :, beside // STRIDE :]
    return answer[:, : math.ceil(len(rows) / STRIDE), : math.ceil(len(columns) / STRIDE)].copy()


def refine(pyramid: Pyramid, spot: Spot) -> Spot:
    """Looks again, at the size at which the finder is best. At the ends of its range it misjudges a side."""
    step, middle = spot.side / _BEST_SIDE, (_CLOSE_UP - 1) / 2
    close_up = for_finder(pyramid.cut(spot.x, spot.y, _CLOSE_UP, turned(0, step)))
    found = _spots_in(_run("finder", close_up[None])[0], 0, 0.05)
    near = [each for each in found if math.dist(each[:2], (middle, middle)) < 0.4 * _BEST_SIDE]
    if not near:
        return spot._replace(score=spot.score / 2)
    x, y, side, score = max(near, key=lambda each: each.score)
    return Spot(spot.x + (x - middle) * step, spot.y + (y - middle) * step, side * step, (score + spot.score) / 2)


def _spots_in(answer: Floats, level: int, least_score: float) -> list[Spot]:
    """The finder's four planes are the log odds of a die, its offset in cells each way, and the log of its size."""
    odds, right, down, size = answer
    is_peak = (odds >= cv2.dilate(odds, np.ones((3, 3), np.uint8))) & (odds > math.log(least_score / (1 - least_score)))
    return [
        Spot(
            x=float((column + right[row, column]) * STRIDE + 0.5) * 2**level - 0.5,
            y=float((row + down[row, column]) * STRIDE + 0.5) * 2**level - 0.5,
            side=FOUND_SIDE * math.exp(size[row, column]) * 2**level,
            score=1 / (1 + math.exp(-odds[row, column])),
        )
        for row, column in np.argwhere(is_peak)
    ]


def name(pyramid: Pyramid, spots: Sequence[Spot], views: Sequence[tuple[float, float]]) -> Floats:
    """For each spot, in each view, the chance of each class. A view is a turn in degrees, and a widening."""
    patches = [
        pyramid.cut(spot.x, spot.y, PATCH, turned(math.radians(turn), spot.side * wider * PATCH_SIDES / PATCH))
        for spot in spots
        for turn, wider in views
    ]
    batches = [_run("namer", for_namer(np.stack(patches[at : at + _BATCH]))) for at in range(0, len(patches), _BATCH)]
    return np.concatenate([np.zeros((0, len(CLASSES))), *batches]).reshape(len(spots), len(views), len(CLASSES))
