"""The text reader: rapidocr's two networks, one to find lines of text and one to read them."""

import math
import os
from itertools import pairwise, product
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

from . import models

_TILE = 704
"""The finder's memory grows with its picture, by about 0.3 kB a pixel, so a large one is taken in tiles."""
_OVERLAP = 96


class Character(NamedTuple):
    text: str
    place: float
    """Of its middle, as a share of the strip's length."""
    score: float


class TextReader:
    def __init__(self, folder: Path) -> None:
        models.check(folder)
        # onnxruntime reports on its use unless this is set before it loads.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        from rapidocr import RapidOCR

        _take_tiny_numbers_as_zero(folder / models.FINDER)
        self._engine = RapidOCR(
            params={
                "Global.log_level": "critical",
                "Global.use_cls": False,
                "Global.use_preprocess_img": False,
                "Global.use_vertical_padding": False,
                "Global.return_word_box": True,
                # With a path for each model, it downloads nothing.
                "Det.model_path": str(folder / models.FINDER),
                "Rec.model_path": str(folder / models.READER),
                "Det.limit_type": "max",
                "Det.limit_side_len": 4 * _TILE,
                "Det.box_thresh": 0.4,
                "Rec.rec_batch_num": 1,
                # A short strip is padded to this width, which is paid for.
                "Rec.rec_img_shape": [3, 48, 96],
                "EngineConfig.onnxruntime.intra_op_num_threads": 1,
                "EngineConfig.onnxruntime.inter_op_num_threads": 1,
            }
        )

    def find_lines(self, picture: Picture) -> Floats:
        """The four corners of each line of text, clockwise from the top left."""
        height, width = picture.shape[:2]
        if height * width <= 1.1 * _TILE**2:
            return self._find(picture)
        found = []
        for (top, bottom), (left, right) in product(_spans(height), _spans(width)):
            x, y = max(0, left - _OVERLAP // 2), max(0, top - _OVERLAP // 2)
            boxes = self._find(picture[y : bottom + _OVERLAP // 2, x : right + _OVERLAP // 2]) + np.array([x, y])
            middles = boxes.mean(axis=1)
            found.append(boxes[((middles >= (left, top)) & (middles < (right, bottom))).all(axis=1)])
        return np.concatenate(found)

    def _find(self, picture: Picture) -> Floats:
        # The network takes multiples of 32, and would stretch the picture to them.
        padded = cv2.copyMakeBorder(picture, 0, -picture.shape[0] % 32, 0, -picture.shape[1] % 32, cv2.BORDER_REPLICATE)
        boxes = getattr(self._engine(padded, use_det=True, use_rec=False), "boxes", None)
        return np.zeros((0, 4, 2)) if boxes is None else np.asarray(boxes, float)

    def read(self, strip: Picture) -> list[Character]:
        """One line of text, upright. Spaces are among its characters."""
        # The library declares another type for `word_results` than it gives at this step.
        result: Any = self._engine.recognize_txt([strip])
        text, info = result.txts[0], result.word_results[0]
        columns = iter([column for word in info.word_cols for column in word])
        characters, place = [], 0.0
        for character, score in zip(text, info.confs, strict=False):
            if not character.isspace():
                place = (next(columns) + 0.5) / info.line_txt_len
            characters.append(Character(character, place, score))
        return characters


def _take_tiny_numbers_as_zero(model: Path) -> None:
    """The finder's last layers meet subnormal numbers, which make it four times slower on an Intel processor.

    rapidocr has no setting for this. The first session of a process decides it, for the thread that opens it.
    """
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.add_session_config_entry("session.set_denormal_as_zero", "1")
    onnxruntime.InferenceSession(model, options)


def _spans(length: int) -> list[tuple[int, int]]:
    parts = math.ceil(length / (_TILE - _OVERLAP))
    return list(pairwise(round(length * part / parts) for part in range(parts + 1)))
