"""Where the mat is in the picture."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from .errors import CalibrationProblem
from .lens import Lens
from .markers import find_markers
from .mat import STRIP_IDS, Corners, Mat, Point
from .pictures import Floats, Picture

LEAST_MARKERS = 4
MIRRORED = "The picture is mirrored. Switch off the mirror or flip setting of the camera or its program."
_STRAY_MM = 8
"""A marker this far from where the others put it was misread, or belongs to another mat."""


class Pose:
    def __init__(self, lens: Lens, homography: Floats) -> None:
        """The homography takes millimetres on the mat to the lens's rays."""
        self.lens, self.homography = lens, homography / homography[2, 2]
        across, down = self.homography[:, 0], self.homography[:, 1]
        normal = np.cross(across, down)
        self._up = -normal / np.sqrt(np.linalg.norm(normal))

    def to_pixels(self, points: Floats | Sequence[Point], height: float = 0) -> Floats:
        rays = np.asarray(points) @ self.homography[:, :2].T + (self.homography[:, 2] + height * self._up)
        return self.lens.to_pixels(rays[..., :2] / rays[..., 2:])

    def to_mat(self, pixels: Floats | Sequence[Point]) -> Floats:
        inverse = np.linalg.inv(self.homography)
        points = self.lens.to_rays(np.asarray(pixels)) @ inverse[:, :2].T + inverse[:, 2]
        return np.asarray(points[..., :2] / points[..., 2:])

    def stretch(self, point: Point, height: float = 0) -> tuple[Floats, Floats]:
        """The point's pixel, and the matrix that takes small steps from it on the mat to steps in the picture."""
        middle, right, left, below, above = self.to_pixels(
            np.add(point, [(0, 0), (8, 0), (-8, 0), (0, 8), (0, -8)]), height
        )
        return middle, np.array([right - left, below - above]) / 16

    def pixels_a_mm(self, point: Point) -> float:
        return float(np.sqrt(abs(np.linalg.det(self.stretch(point)[1]))))

    def grid(self, left: float, top: float, columns: int, rows: int, step: float, height: float = 0) -> Floats:
        """The pixels of a grid on the mat: the map that rectifies that part of the picture."""
        # The mapping is smooth, so every fourth point is worked out and the rest are interpolated.
        xs, ys = (
            start + (np.arange(count // 4 + 3) * 4 - 2.5) * step for start, count in ((left, columns), (top, rows))
        )
        coarse = self.to_pixels(np.stack(np.meshgrid(xs, ys), axis=-1), height).astype(np.float32)
        return cv2.resize(coarse, None, fx=4, fy=4, interpolation=cv2.INTER_LINEAR)[4 : rows + 4, 4 : columns + 4]


def find_mat(grey: Picture, markers: Mapping[int, Corners], lens: Lens | None = None) -> Pose:
    """`lens` is the measured one, if there is one. Without it, distortion is worked out from the markers."""
    try:
        return _find_mat(grey, markers, lens)
    except CalibrationProblem:
        # A picture that is flipped either way is a mirrored one, turned.
        found, mirrored = (
            sum(number in markers for number, _ in find_markers(each)) for each in (grey, cv2.flip(grey, 1))
        )
        if mirrored >= max(LEAST_MARKERS, 2 * found):
            raise CalibrationProblem(MIRRORED) from None
        raise


def _find_mat(grey: Picture, markers: Mapping[int, Corners], lens: Lens | None) -> Pose:
    seen = [(number, corners) for number, corners in find_markers(grey) if number in markers]
    if len(seen) < len(markers) / 2:
        seen = [(number, corners) for number, corners in find_markers(grey, thorough=True) if number in markers]
    if len(seen) < LEAST_MARKERS:
        raise CalibrationProblem(
            f"No mat was found: {len(seen)} of its markers can be seen, and it takes {LEAST_MARKERS}."
        )
    on_mat = np.array([markers[number] for number, _ in seen])
    pixels = np.array([corners for _, corners in seen])
    rough = cv2.findHomography(pixels.reshape(-1, 2), on_mat.reshape(-1, 2), cv2.RANSAC, _STRAY_MM)[1]
    agreed = np.reshape(rough, (-1, 4)).all(axis=1) if rough is not None else np.zeros(len(seen), bool)
    if agreed.sum() >= LEAST_MARKERS:
        pose = _fit(grey, on_mat[agreed], pixels[agreed], lens)
        # With the lens allowed for, markers in the far corners agree too.
        agreed = np.linalg.norm(pose.to_mat(pixels) - on_mat, axis=2).max(axis=1) < _STRAY_MM / 2
    if agreed.sum() < max(LEAST_MARKERS, 0.6 * len(seen)):
        raise CalibrationProblem(
            "The markers in the picture are not laid out as on this board's mat. Is it another mat?"
        )
    if np.linalg.svd(on_mat[agreed].mean(axis=1) - on_mat[agreed].mean(axis=(0, 1)))[1][1] < 20:
        raise CalibrationProblem(
            "Only one edge of the mat can be seen. Move the camera until the whole mat is in the picture."
        )
    return _fit(grey, on_mat[agreed], pixels[agreed], lens)


def _fit(grey: Picture, on_mat: Floats, pixels: Floats, lens: Lens | None) -> Pose:
    on_mat, pixels = on_mat.reshape(-1, 2), pixels.reshape(-1, 2)

    def through(chosen: Lens) -> Pose:
        return Pose(chosen, cv2.findHomography(on_mat, chosen.to_rays(pixels))[0])

    def error(k1: float) -> float:
        # A little doubt of strong distortion settles it where the markers cannot.
        return float(np.mean((through(Lens.usual(grey, k1)).to_pixels(on_mat) - pixels) ** 2)) + 0.2 * k1**2

    if lens is not None:
        return through(lens)
    k1 = -0.05
    for step in (0.15, 0.03):
        curve = np.polyfit((-1, 0, 1), [error(k1 + offset * step) for offset in (-1, 0, 1)], 2)
        k1 = float(np.clip(k1 - step * curve[1] / max(2 * curve[0], 1e-9), -0.45, 0.3))
    return through(Lens.usual(grey, k1))


def pose_from_touches(grey: Picture, mat: Mat, touched: Sequence[Point], lens: Lens | None = None) -> Pose:
    """From the pixels of the middles of the mat's `corner_spaces`, in their order."""
    lens, pixels = lens or Lens.usual(grey), np.array(touched, np.float32)
    if not np.all((pixels >= 0) & (pixels <= grey.shape[::-1])):
        raise CalibrationProblem(
            f"A corner lies outside the picture, which is {grey.shape[1]} × {grey.shape[0]} pixels."
        )
    if not cv2.isContourConvex(pixels) or cv2.contourArea(pixels, oriented=True) < grey.size / 100:
        raise CalibrationProblem(
            f"Those points do not go round the board. Touch {', '.join(mat.corner_spaces)}, in that order. "
            "If you did, the picture is mirrored."
        )
    on_mat = np.array([(mat.spaces[name].x, mat.spaces[name].y) for name in mat.corner_spaces])
    return Pose(lens, cv2.findHomography(on_mat, lens.to_rays(pixels))[0])


def survey_strips(grey: Picture, pose: Pose) -> dict[int, Corners]:
    """Where the loose strips' markers lie, so that they can stand in for a printed mat's."""
    found = {}
    for number, corners in find_markers(grey, thorough=True):
        if number in STRIP_IDS:
            a, b, c, d = ((round(float(x), 2), round(float(y), 2)) for x, y in pose.to_mat(corners))
            found[number] = a, b, c, d
    return found
