"""Pictures as arrays."""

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
SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff")

cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
# A second thread saves little on pictures of this size, and the screen needs a core.
cv2.setNumThreads(1)

_LOGARITHMS = np.log(np.arange(256, dtype=np.float32) + 6)


def load_grey(path: Path) -> Picture:
    from PIL import Image, UnidentifiedImageError

    try:
        if path.stat().st_size > MAX_BYTES:
            raise CalibrationProblem(f"{path} is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
        # Opening reads only the header, so a small file that unpacks to a huge picture is refused at once.
        with Image.open(path) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
        grey = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_GRAYSCALE)
    except Image.DecompressionBombError:
        raise CalibrationProblem(
            f"{path} has more than the limit of {MAX_PIXELS // 1_000_000} million pixels."
        ) from None
    except UnidentifiedImageError:
        grey = None
    except OSError as error:
        raise CalibrationProblem(f"Cannot read {path}: {error.strerror or error}.") from error
    if grey is None:
        raise CalibrationProblem(f"{path} is not a picture that can be read. Use a JPEG or a PNG.")
    return grey


def logarithm(grey: Picture) -> Floats:
    """In the logarithm of brightness, a shadow or a lamp only adds a constant."""
    return cv2.LUT(grey, _LOGARITHMS)


def sample(grey: Picture, points: Floats) -> Picture:
    """The picture at a two-dimensional array of points, in pixels."""
    return cv2.remap(grey, np.asarray(points, np.float32), None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
