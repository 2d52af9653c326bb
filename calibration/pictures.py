"""Pictures as arrays."""

import warnings
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from .errors import CalibrationProblem

Picture = NDArray[Any]
Floats = NDArray[Any]

MAX_BYTES = 60_000_000
MAX_PIXELS = 65_000_000
SIDES = range(64, 30_001)
"""In pixels. OpenCV cannot resample a picture of 32,767 or more."""
_TOO_MANY = f"has more than the limit of {MAX_PIXELS // 1_000_000} million pixels."
SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff")

cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
# A second thread saves little on pictures of this size, and the screen needs a core.
cv2.setNumThreads(1)

_LOGARITHMS = np.log(np.arange(256, dtype=np.float32) + 6)


def check_size(path: Path, width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise CalibrationProblem(f"{path} {_TOO_MANY}")
    if width not in SIDES or height not in SIDES:
        raise CalibrationProblem(f"{path} is {width} × {height} pixels; a side must have {SIDES[0]} to {SIDES[-1]:,}.")


def load_grey(path: Path) -> Picture:
    return _load(path, cv2.IMREAD_GRAYSCALE)


def load_colour(path: Path) -> Picture:
    """Blue, green and red."""
    return _load(path, cv2.IMREAD_COLOR)


def _load(path: Path, mode: int) -> Picture:
    from PIL import Image, UnidentifiedImageError

    try:
        if path.stat().st_size > MAX_BYTES:
            raise CalibrationProblem(f"{path} is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
        # Opening reads only the header, so a small file that unpacks to a huge picture is refused at once.
        with warnings.catch_warnings(action="ignore"), Image.open(path) as picture:
            check_size(path, *picture.size)
            # libpng would tell of damage on standard error.
            picture.verify()
        pixels = cv2.imdecode(np.fromfile(path, np.uint8), mode)
    except Image.DecompressionBombError:
        raise CalibrationProblem(f"{path} {_TOO_MANY}") from None
    except UnidentifiedImageError:
        raise CalibrationProblem(f"{path} is not a picture that can be read. Use a JPEG or a PNG.") from None
    except (OSError, SyntaxError, ValueError) as error:  # all three are how Pillow meets a damaged file
        if isinstance(error, OSError) and error.strerror:
            raise CalibrationProblem(f"Cannot read {path}: {error.strerror}.") from error
        pixels = None
    if pixels is None:
        raise CalibrationProblem(f"{path} is cut off, damaged, or of a rare kind. Save it again as a JPEG or a PNG.")
    return pixels


def logarithm(grey: Picture) -> Floats:
    """In the logarithm of brightness, a shadow or a lamp only adds a constant."""
    return cv2.LUT(grey, _LOGARITHMS)


def sample(grey: Picture, points: Floats) -> Picture:
    """The picture at a two-dimensional array of points, in pixels."""
    return cv2.remap(grey, np.asarray(points, np.float32), None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
