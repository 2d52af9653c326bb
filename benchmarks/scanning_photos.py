"""A phone's photo of cards on a table: turned, some in sleeves, from a slant, with glare, blur and noise."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from calibration.pictures import Floats, Picture
from companion.scanning.geometry import UNIT_SQUARE, grown, mapped, mapping

_PITCH = 1.62
"""From one card to the next, in short sides of a card."""
_TABLES = ((70, 110, 160), (50, 80, 40), (205, 210, 215), (45, 40, 40))
"""Wood, felt, a pale cloth and a dark mat."""


def photograph(cards: Sequence[Picture], seed: int, size: tuple[int, int] = (2400, 1800)) -> tuple[bytes, list[Floats]]:
    """The JPEG, and each card's corners in it."""
    chance = np.random.default_rng(seed)
    columns = math.ceil(math.sqrt(len(cards) * size[0] / size[1]) - 0.2)
    rows = math.ceil(len(cards) / columns)
    to_photo = _camera(chance, size, columns * _PITCH, rows * _PITCH)
    photo, placed = _table(chance, size), []
    for at, card in enumerate(cards):
        middle = (np.array([at % columns - (columns - 1) / 2, at // columns - (rows - 1) / 2])) * _PITCH
        angle = chance.uniform(-0.15, 0.15) + chance.choice([0, 0, 0, 1, 2, 3]) * np.pi / 2
        turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        shape = np.array(card.shape[1::-1]) / min(card.shape[:2])
        placed.append(mapped((UNIT_SQUARE - 0.5) * shape @ turn + middle, to_photo))
        _lay(photo, card, placed[-1], is_sleeved=chance.random() < 0.3)
    return cv2.imencode(".jpg", _exposed(chance, photo, placed), (cv2.IMWRITE_JPEG_QUALITY, 85))[1].tobytes(), placed


def _camera(chance: np.random.Generator, size: tuple[int, int], width: float, height: float) -> Floats:
    """Tilted by up to 28 degrees, and near enough for the cards to fill the picture."""
    focal_length = chance.uniform(0.75, 1.1) * max(size)
    turn = cv2.Rodrigues(chance.uniform(-1, 1, 3) * (0.45, 0.2, 0.08))[0]
    lens = np.array([[focal_length, 0, size[0] / 2], [0, focal_length, size[1] / 2], [0, 0, 1]])
    distance = focal_length * max(width / size[0], height / size[1])
    while True:
        matrix = lens @ np.column_stack([turn[:, 0], turn[:, 1], (0, 0, distance)])
        corners = mapped((UNIT_SQUARE - 0.5) * (width, height), matrix)
        if ((corners > 0) & (corners < size)).all():
            return np.asarray(matrix)
        distance *= 1.03


def _table(chance: np.random.Generator, size: tuple[int, int]) -> Picture:
    grain = cv2.resize(chance.normal(0, 9, (220, 14)).astype(np.float32), size, interpolation=cv2.INTER_CUBIC)
    colour = np.array(_TABLES[chance.integers(len(_TABLES))], np.float32)
    return np.asarray(np.clip(colour + grain[..., None], 0, 255).astype(np.uint8))


def _lay(photo: Picture, card: Picture, corners: Floats, *, is_sleeved: bool) -> None:
    if is_sleeved:
        cv2.fillConvexPoly(photo, grown(corners, 0.03, 0.025).round().astype(np.int32), (120, 60, 40), cv2.LINE_AA)
        card = cv2.addWeighted(card, 0.88, card, 0, 24)
    matrix = mapping(UNIT_SQUARE * card.shape[1::-1], corners)
    # Paper is not pure white, nor ink pure black.
    card = cv2.GaussianBlur(cv2.addWeighted(card, 0.84, card, 0, 18), (0, 0), 0.7)
    cv2.warpPerspective(card, matrix, photo.shape[1::-1], photo, borderMode=cv2.BORDER_TRANSPARENT)


def _exposed(chance: np.random.Generator, photo: Picture, placed: Sequence[Floats]) -> Picture:
    height, width = photo.shape[:2]
    light = cv2.resize(
        chance.uniform(0.7, 1.05, (3, 4)).astype(np.float32), (width, height), None, 0, 0, cv2.INTER_CUBIC
    )
    glare = np.zeros((height // 8, width // 8), np.float32)
    for corners in placed[::2]:
        x, y = mapped(chance.random(2), mapping(UNIT_SQUARE, corners)) / 8
        reach = np.linalg.norm(corners[0] - corners[2]) / 8 * chance.uniform(0.08, 0.25, 2)
        cv2.ellipse(glare, ((x, y), tuple(2 * reach), chance.uniform(0, 180)), (chance.uniform(0.4, 0.75),), -1)
    veil = cv2.resize(cv2.GaussianBlur(glare, (0, 0), width / 400), (width, height))[..., None]
    lit = photo * light[..., None] * chance.uniform(0.9, 1.05, 3).astype(np.float32) * (1 - veil) + 255 * veil
    blurred = cv2.GaussianBlur(lit, (0, 0), chance.uniform(0.8, 1.7))
    return np.asarray(
        np.clip(blurred + 3 * chance.standard_normal((height, width, 1), np.float32), 0, 255).astype(np.uint8)
    )
