"""What is kept of one picture of a card, to know it by."""

import cv2
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from calibration.pictures import Floats, Picture

from .features import find_features
from .flat import HEIGHT, THUMB, WIDTH, Flat, resized

VERSION = 2
"""Raised whenever a reference would come out differently, so that stored ones are made again."""
_FEATURE_PIXELS = 190 * 266
_MOST_FEATURES, _LEAST_FEATURES, _FEATURES_IN_ALL = 600, 80, 80_000


class Reference(Struct, frozen=True):
    """All in bytes, so that it is small and can be stored."""

    name: str
    """Empty for something that is to be passed over, such as a card's back."""
    jpeg: bytes
    size: tuple[int, int]
    """Of the picture that its features were found in, which has the card's true shape."""
    feature_points: bytes
    feature_descriptors: bytes
    thumb_values: bytes
    relief_jpeg: bytes
    is_taught: bool = False
    """Whether the picture is the camera's own."""

    @classmethod
    def of(cls, name: str, picture: Picture, *, is_taught: bool = False) -> "Reference":
        if picture.shape[1] > picture.shape[0]:
            picture = cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE)
        height, width = picture.shape[:2]
        scale = np.sqrt(_FEATURE_PIXELS / width / height)
        size = max(8, round(width * scale)), min(2000, round(height * scale))
        points, descriptors = find_features(_fitted(picture, size), 0)
        # Large features are still there when the card is far away.
        kept = np.argsort(np.arange(len(points)) / points[:, 2] ** 2, kind="stable")[:_MOST_FEATURES]
        flat = Flat(_fitted(picture, (WIDTH, HEIGHT)))
        features = points[kept].tobytes(), descriptors[kept].tobytes()
        thumb, relief = flat.thumb.astype(np.float16).tobytes(), as_jpeg(flat.relief)
        return cls(name, as_jpeg(flat.picture), size, *features, thumb, relief, is_taught)

    @property
    def points(self) -> Floats:
        return np.frombuffer(self.feature_points, np.float32).reshape(-1, 4)

    @property
    def descriptors(self) -> Picture:
        return np.frombuffer(self.feature_descriptors, np.uint8).reshape(-1, 128)

    @property
    def thumb(self) -> Floats:
        return np.frombuffer(self.thumb_values, np.float16).reshape(THUMB[::-1])

    @property
    def relief(self) -> Picture:
        return np.asarray(cv2.imdecode(np.frombuffer(self.relief_jpeg, np.uint8), cv2.IMREAD_GRAYSCALE))

    def trimmed(self, among: int) -> "Reference":
        """With its share of the features, as one of this many."""
        share = max(_LEAST_FEATURES, _FEATURES_IN_ALL // max(1, among))
        points, descriptors = self.points[:share].tobytes(), self.descriptors[:share].tobytes()
        return replace(self, feature_points=points, feature_descriptors=descriptors)

    def without_features(self) -> "Reference":
        return replace(self, feature_points=b"", feature_descriptors=b"")

    def flat(self) -> Flat:
        return Flat(from_jpeg(self.jpeg))


def _fitted(picture: Picture, size: tuple[int, int]) -> Picture:
    if picture.shape[1] > size[0]:
        return resized(picture, size)
    return cv2.resize(picture, size, interpolation=cv2.INTER_CUBIC)


def as_jpeg(picture: Picture) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 88])[1].tobytes()


def from_jpeg(jpeg: bytes) -> Picture:
    return np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR))
