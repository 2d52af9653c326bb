"""A camera's lens, and measuring it from pictures of the printed ChArUco sheet."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from msgspec import Struct

from .errors import CalibrationProblem
from .pictures import Floats, Picture

SHEET_SQUARES = (5, 7)
SQUARE_MM = 34
LEAST_VIEWS, LEAST_CORNERS = 3, 10
_USUAL_VIEW = math.radians(70)
_WORST_ERROR_PIXELS = 2


class Lens(Struct, frozen=True):
    """Square pixels and one term of radial distortion: a handful of views cannot pin down more."""

    width: int
    height: int
    focal: float
    cx: float
    cy: float
    k1: float = 0

    @classmethod
    def usual(cls, grey: Picture, k1: float = 0) -> "Lens":
        """A guess at a webcam. Only figures on raised ground depend on how good it is."""
        height, width = grey.shape[:2]
        return cls(
            width, height, max(width, height) / 2 / math.tan(_USUAL_VIEW / 2), (width - 1) / 2, (height - 1) / 2, k1
        )

    def to_pixels(self, rays: Floats) -> Floats:
        """From directions, as x/z and y/z."""
        spread = 1 + self.k1 * np.sum(rays * rays, axis=-1, keepdims=True)
        return np.asarray(rays * spread * self.focal + (self.cx, self.cy))

    def to_rays(self, pixels: Floats) -> Floats:
        rays = bent = (np.asarray(pixels, float) - (self.cx, self.cy)) / self.focal
        for _ in range(8):
            rays = bent / np.maximum(0.5, 1 + self.k1 * np.sum(rays * rays, axis=-1, keepdims=True))
        return np.asarray(rays)


def sheet() -> cv2.aruco.CharucoBoard:
    dictionary = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_6X6_250)
    return cv2.aruco.CharucoBoard(SHEET_SQUARES, SQUARE_MM, SQUARE_MM / 2, dictionary)


class SheetView(Struct, frozen=True):
    size: tuple[int, int]
    on_sheet: Floats
    in_picture: Floats

    def distance(self, other: "SheetView") -> float:
        """How far the corners that both show lie apart in the picture, on average."""
        mine, theirs = np.nonzero((self.on_sheet[:, None] == other.on_sheet).all(axis=2))
        apart = np.linalg.norm(self.in_picture[mine] - other.in_picture[theirs], axis=1)
        return float(apart.mean()) if len(apart) else math.inf


def find_sheet(grey: Picture) -> SheetView | None:
    board = sheet()
    corners, numbers, _, _ = cv2.aruco.CharucoDetector(board).detectBoard(grey)
    if corners is None or len(corners) < LEAST_CORNERS:
        return None
    on_sheet = np.asarray(board.getChessboardCorners())[np.ravel(numbers)]
    return SheetView((grey.shape[1], grey.shape[0]), on_sheet, np.reshape(corners, (-1, 2)))


def measure_lens(views: Sequence[SheetView]) -> tuple[Lens, float]:
    """The lens, and the root mean square of what it fails to explain, in pixels."""
    if len(views) < LEAST_VIEWS:
        raise CalibrationProblem(f"The lens sheet was found in {len(views)} of the pictures; it takes {LEAST_VIEWS}.")
    if len({view.size for view in views}) > 1:
        raise CalibrationProblem("The pictures are of different sizes, so they are not from one camera.")
    flags = cv2.CALIB_FIX_ASPECT_RATIO | cv2.CALIB_ZERO_TANGENT_DIST | cv2.CALIB_FIX_K2 | cv2.CALIB_FIX_K3
    too_alike = CalibrationProblem("The pictures are too much alike. Tilt the sheet another way in each one.")
    try:
        error, matrix, distortion, turns, _ = cv2.calibrateCamera(
            [view.on_sheet for view in views],
            [view.in_picture for view in views],
            views[0].size,
            np.eye(3),
            np.zeros(5),
            flags=flags,
        )
    except cv2.error:
        raise too_alike from None
    # Views of parallel planes fit any focal length equally well.
    normals = np.array([cv2.Rodrigues(turn)[0][:, 2] for turn in turns])
    if np.min(normals @ normals.T) > math.cos(math.radians(2)):
        raise too_alike
    if error > _WORST_ERROR_PIXELS:
        raise CalibrationProblem(f"The pictures disagree by {error:.1f} pixels. Keep the sheet flat and still.")
    return Lens(
        *views[0].size, *map(float, (matrix[0, 0], matrix[0, 2], matrix[1, 2], np.ravel(distortion)[0]))
    ), float(error)


class SheetWatch:
    """Collects views of the sheet from a live picture: each one held still, and unlike those before it."""

    WANTED = 8

    def __init__(self) -> None:
        self.views: list[SheetView] = []
        self._last: SheetView | None = None

    def offer(self, grey: Picture) -> None:
        view = find_sheet(grey)
        last, self._last = self._last, view
        width = max(grey.shape)
        is_still = view and last and view.distance(last) < width / 400
        if view and is_still and all(view.distance(other) > width / 40 for other in self.views):
            self.views.append(view)
