"""A card cut out of a picture and set straight. Every card is brought to one size, whatever its own shape."""

from functools import cached_property

import cv2
import numpy as np

from calibration.pictures import Floats, Picture, logarithm

WIDTH, HEIGHT = 256, 360
CORNERS = np.array([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)], np.float32) - 0.5
COARSE, THUMB = (WIDTH // 4, HEIGHT // 4), (24, 34)


def soften(picture: Picture, sigma: float) -> Picture:
    return cv2.GaussianBlur(picture, (0, 0), sigma) if sigma else picture


def resized(picture: Picture, size: tuple[int, int]) -> Picture:
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)


def off_axis(tones: Floats, reach: int) -> Floats:
    """Without whatever runs straight across or down: frames and lines of text, which all cards share."""
    tones = tones - cv2.blur(tones, (reach, 1))
    return np.asarray(tones - cv2.blur(tones, (1, reach)))


def thumbnail(picture: Picture) -> Floats:
    """Two of them, multiplied and summed, give their correlation."""
    detail = off_axis(soften(logarithm(cv2.cvtColor(resized(picture, THUMB), cv2.COLOR_BGR2GRAY)), 0.6), 7)
    detail /= np.sqrt(cv2.blur(detail * detail, (7, 7)) + 0.015**2)
    detail[:2], detail[-2:], detail[:, :2], detail[:, -2:] = 0, 0, 0, 0
    return np.asarray(detail / (np.linalg.norm(detail) + 1e-6))


class Flat:
    def __init__(self, picture: Picture, shown: Picture | None = None) -> None:
        """`shown` is 1 where the card was inside the camera's picture, at the coarse size."""
        self.picture = picture
        self.shown = np.ones(COARSE[::-1], np.float32) if shown is None else shown

    @cached_property
    def _half(self) -> Picture:
        return resized(self.picture, (WIDTH // 2, HEIGHT // 2))

    @cached_property
    def coarse(self) -> Picture:
        """About a pixel a millimetre."""
        return resized(self._half, COARSE)

    @cached_property
    def grey(self) -> Floats:
        """At half the size."""
        return cv2.cvtColor(self._half, cv2.COLOR_BGR2GRAY).astype(np.float32)

    @cached_property
    def relief(self) -> Picture:
        """At half the size, with the same contrast everywhere, under a shadow or in glare."""
        detail = soften(self.grey, 0.9) - cv2.blur(self.grey, (11, 11))
        contrast = np.sqrt(cv2.blur(detail * detail, (17, 17)) + 4)
        return np.asarray(np.clip(128 + 50 * detail / contrast, 0, 255), np.uint8)

    @cached_property
    def pattern(self) -> Floats:
        """What sets one card's art apart from another's, in colour, at the coarse size."""
        return off_axis(soften(np.sqrt(self.coarse.astype(np.float32) + 8), 0.8), 11)

    @cached_property
    def thumb(self) -> Floats:
        return thumbnail(self.coarse)

    def halved(self) -> "Flat":
        """It compares just the same, in a sixth of the memory, but its small print cannot be read."""
        return Flat(self._half, self.shown)


class Photo:
    """A picture that cards are cut out of."""

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self._levels = [picture]

    def cut(self, corners: Floats) -> Flat:
        height, width = self.picture.shape[:2]
        shown = None
        if corners.min() < 0 or np.any(corners.max(axis=0) > (width, height)):
            to_coarse = cv2.getPerspectiveTransform(corners.astype(np.float32), CORNERS / 4)
            across, down = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in COARSE))
            places = cv2.perspectiveTransform(np.dstack([across, down]), np.linalg.inv(to_coarse))
            shown = np.all((places >= 0) & (places < (width, height)), axis=2).astype(np.float32)
        return Flat(self.warp(corners, (WIDTH, HEIGHT)), shown)

    def warp(self, corners: Floats, size: tuple[int, int]) -> Picture:
        # From a halved picture where the card is large, or its fine print would alias.
        level = int(np.clip(np.log2(max(1, np.sqrt(area(corners) / size[0] / size[1]) * 1.3)), 0, 5))
        while len(self._levels) <= level:
            self._levels.append(cv2.pyrDown(self._levels[-1]))
        target = (CORNERS + 0.5) * (size[0] / WIDTH, size[1] / HEIGHT) - 0.5
        warp = cv2.getPerspectiveTransform((corners / 2**level).astype(np.float32), target.astype(np.float32))
        return cv2.warpPerspective(self._levels[level], warp, size, borderMode=cv2.BORDER_REPLICATE)


def area(corners: Floats) -> float:
    return float(cv2.contourArea(corners.astype(np.float32)))


def sides(corners: Floats) -> Floats:
    return np.asarray(np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1))


def overlap(one: Floats, other: Floats) -> float:
    """As a share of the smaller."""
    shared, _ = cv2.intersectConvexConvex(one.astype(np.float32), other.astype(np.float32))
    return max(0.0, float(shared)) / (min(area(one), area(other)) + 1e-6)


def is_same_place(one: Floats, other: Floats, share: float) -> bool:
    """Whether each corner is within this share of a card's width of one of the other's."""
    apart = np.linalg.norm(one[:, None] - other, axis=2).min(axis=1)
    return bool(apart.max() < share * sides(one).min())


def could_be_a_card(corners: Floats) -> bool:
    """Whether a camera could see a rectangle so: face up, and not from the table's very edge."""
    edges = np.roll(corners, -1, axis=0) - corners
    lengths, following = np.linalg.norm(edges, axis=1), np.roll(edges, -1, axis=0)
    if not np.all(np.isfinite(lengths)) or lengths.min() < 24:
        return False
    sines = (edges[:, 0] * following[:, 1] - edges[:, 1] * following[:, 0]) / lengths / np.roll(lengths, -1)
    is_even = np.all(lengths / np.roll(lengths, 2) < 1.7) and lengths.max() < 3.2 * lengths.min()
    return bool(sines.min() > 0.65 and is_even)
