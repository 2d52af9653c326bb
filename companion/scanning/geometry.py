"""Four-cornered shapes in a picture."""

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], float)


def sides(quads: Floats) -> Floats:
    """The lengths of the top, right, bottom and left."""
    return np.asarray(np.linalg.norm(np.roll(quads, -1, axis=-2) - quads, axis=-1))


def area(quad: Floats) -> float:
    return float(cv2.contourArea(quad.astype(np.float32)))


def overlap(one: Floats, other: Floats) -> float:
    return float(cv2.intersectConvexConvex(one.astype(np.float32), other.astype(np.float32))[0])


def mapping(source: Floats, target: Floats) -> Floats:
    return cv2.getPerspectiveTransform(source.astype(np.float32), target.astype(np.float32))


def mapped(points: Floats, matrix: Floats) -> Floats:
    return cv2.perspectiveTransform(points.reshape(-1, 1, 2).astype(float), matrix).reshape(points.shape)


def grown(quad: Floats, across: float, down: float) -> Floats:
    """With margins of these shares of its width and height, in its own perspective."""
    margins = (2 * UNIT_SQUARE - 1) * (across, down)
    return mapped(UNIT_SQUARE + margins, mapping(UNIT_SQUARE, quad))


def resized(picture: Picture, scale: float) -> Picture:
    size = max(1, round(picture.shape[1] * scale)), max(1, round(picture.shape[0] * scale))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def cut_out(picture: Picture, quad: Floats, width: int, height: int) -> Picture:
    """Straightened. Warping alone would skip pixels, so a large shape is cut out large and then shrunk."""
    times = int(np.clip(np.round(sides(quad)[0] / width), 1, 4))
    size = width * times, height * times
    matrix = mapping(quad - 0.5, UNIT_SQUARE * size - 0.5)
    method = cv2.INTER_LINEAR if times > 1 else cv2.INTER_CUBIC
    large = cv2.warpPerspective(picture, matrix, size, flags=method, borderMode=cv2.BORDER_REPLICATE)
    return resized(large, 1 / times) if times > 1 else large


def true_shape(quads: Floats, size: tuple[int, int]) -> tuple[Floats, Floats]:
    """For rectangles seen by an ordinary lens: each one's width over its height, and the cosine of its corners.

    The diagonals of a rectangle halve each other, which gives the distance of each corner from the lens.
    """
    focal_length = 0.9 * max(size)
    rays = np.concatenate([(quads - np.divide(size, 2)) / focal_length, np.ones((len(quads), 4, 1))], axis=2)
    others = np.stack([rays[:, 1], -rays[:, 2], rays[:, 3]], axis=2)
    depths = np.linalg.solve(others + 1e-9 * np.eye(3), rays[:, 0, :, None])
    across, down = rays[:, 1] * depths[:, 0] - rays[:, 0], rays[:, 3] * depths[:, 2] - rays[:, 0]
    widths, heights = np.linalg.norm(across, axis=1), np.linalg.norm(down, axis=1)
    return widths / heights, np.abs((across * down).sum(axis=1)) / (widths * heights)
