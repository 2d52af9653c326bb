"""Lays a card's picture exactly over what the camera sees, and says how far the two agree."""

from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

from .flat import COARSE, CORNERS, Flat, could_be_a_card, resized, soften

_WINDOW = (11, 11)
_HALF_CORNERS = ((CORNERS + 0.5) / 2 - 0.5)[None]
_INSIDE = np.zeros(COARSE[::-1], np.float32)
_INSIDE[8:-8, 7:-7] = 1
_INSIDE = soften(_INSIDE, 2)
_ART, _PART = np.s_[12:50, 9:55], 0.38
_DOWN, _ACROSS = (each.ravel() for each in np.indices(_INSIDE[_ART].shape))
_ORDERS = [np.argsort(_ACROSS * np.cos(way) + _DOWN * np.sin(way)) for way in np.arange(8) * np.pi / 4]


class Likeness(NamedTuple):
    own: float
    """How well what is this card's own agrees, from about 0 to 1. That is mostly its art."""
    part: float
    """The same for the side of its art that agrees best, since another card may lie over the rest."""
    whole: float
    """The same for the whole card, frame and all."""
    shown: float
    """The share of what is its own that is inside the picture."""


class Model:
    """A card's picture, with what is worked out from it for comparing."""

    def __init__(self, flat: Flat, relatives: Floats) -> None:
        """`relatives` are the thumbnails of the other cards that are most like it."""
        self.flat, self._relatives = flat, relatives

    @cached_property
    def landmarks(self) -> Floats:
        found = cv2.goodFeaturesToTrack(self.flat.relief, 110, 0.03, 10, blockSize=7)
        return np.zeros((0, 1, 2), np.float32) if found is None else found

    @cached_property
    def energy(self) -> Floats:
        return _local(self.flat.pattern, self.flat.pattern)

    @cached_property
    def _detail(self) -> Floats:
        """Broad shapes count and small print does not, since many cards share their wording."""
        broad = soften(self.flat.pattern, 1.5)
        strength = np.sqrt(np.abs(_local(broad, broad)))
        tones = np.sqrt(self.flat.grey + 8)
        fine = np.sqrt(np.abs(cv2.blur(resized((soften(tones, 0.8) - soften(tones, 2)) ** 2, COARSE), _WINDOW)))
        strength *= np.clip((strength / (fine + 0.01) - 0.7) / 0.8, 0.15, 1)
        return np.asarray(np.minimum(strength / (np.percentile(strength[_INSIDE > 0.5], 80) + 1e-6), 1) ** 2 * _INSIDE)

    @cached_property
    def _flatness(self) -> float:
        """Near 0 where the art is an emblem, a diagram or lettering: steep edges, and no shading between them."""
        around = cv2.blur(self._detail, (21, 21))
        is_art = cv2.resize(around * (_INSIDE > 0.5), None, fx=2, fy=2) >= 0.6 * around[_INSIDE > 0.5].max()
        grey = soften(self.flat.grey, 0.8)
        slopes = cv2.magnitude(cv2.Sobel(grey, -1, 1, 0), cv2.Sobel(grey, -1, 0, 1))
        gentle, steep = np.percentile(slopes[is_art], (25, 96)) if is_art.any() else (0, 0)
        return float(gentle / (steep + 1e-6))

    @cached_property
    def _shared(self) -> Floats:
        """From 0 to 1: where some other card looks the same."""
        own, most = self.flat.thumb, np.zeros_like(self.flat.thumb)
        for other in self._relatives:
            both, mine, theirs = (cv2.blur(each, (5, 5)) for each in (own * other, own * own, other * other))
            most = np.maximum(most, both / np.sqrt(np.abs(mine * theirs) + 1e-9))
        return cv2.resize(np.clip((most - 0.65) / 0.25, 0, 1), COARSE)

    @cached_property
    def weights(self) -> Floats:
        return np.asarray(self._detail * (1 - 0.85 * self._shared))

    @cached_property
    def is_plain(self) -> bool:
        """Whether it has no art of its own, so that only its lettering can tell it from a card that is unknown."""
        grey = self.flat.grey[8:-8, 8:-8]
        blank = np.mean(cv2.blur(np.abs(grey - cv2.blur(grey, (5, 5))), (5, 5)) < 1)
        is_shared = np.sum(self._detail * self._shared) > 0.55 * self._detail.sum()
        return bool(is_shared or self._flatness < 0.035 or blank > 0.21)

    def agreement(self, seen: Flat) -> Floats:
        """The correlation around each point, at the coarse size."""
        both, theirs = _local(self.flat.pattern, seen.pattern), _local(seen.pattern, seen.pattern)
        return np.asarray(both / np.sqrt((self.energy + 1e-3) * (theirs + 1e-3)))

    def likeness(self, seen: Flat) -> Likeness:
        agreement, weights = self.agreement(seen), self.weights * seen.shown
        whole = correlation(self.flat.relief, seen.relief)
        own = float(np.sum(agreement * weights) / (weights.sum() + 1e-6))
        return Likeness(
            own, self._best_part(agreement * seen.shown), whole, float(weights.sum() / (self.weights.sum() + 1e-6))
        )

    def _best_part(self, agreement: Floats) -> float:
        return float(np.max(self._parts @ agreement[_ART].ravel()))

    @cached_property
    def _parts(self) -> Floats:
        """For each of eight ways, the weights of the art that lies furthest that way. None if the art is elsewhere."""
        weights = self.weights[_ART].ravel()
        parts = np.zeros((len(_ORDERS), len(weights)), np.float32)
        for part, order in zip(parts, _ORDERS if weights.sum() > 0.45 * self.weights.sum() else (), strict=False):
            taken = order[np.cumsum(weights[order]) < _PART * weights.sum()]
            part[taken] = weights[taken] / (_PART * weights.sum())
        return parts

    def align(self, seen: Flat, corners: Floats, *, is_close: bool = False) -> Floats | None:
        """Better corners than those at which `seen` was cut out, or None if the card is not there."""
        if len(self.landmarks) < 8:
            return None
        window, levels, tolerance = ((13, 13), 1, 1.0) if is_close else ((17, 17), 2, 2.0)
        moved, is_found, errors = cv2.calcOpticalFlowPyrLK(
            self.flat.relief,
            seen.relief,
            self.landmarks,
            self.landmarks.copy(),
            winSize=window,
            maxLevel=levels,
            criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 0.03),
        )
        is_good = (is_found.ravel() > 0) & (errors.ravel() < 36)
        if is_good.sum() < 8:
            return None
        warp, inliers = cv2.findHomography(self.landmarks[is_good], moved[is_good], cv2.RANSAC, tolerance, maxIters=150)
        if warp is None or inliers.sum() < 8:
            return None
        to_photo = cv2.getPerspectiveTransform(_HALF_CORNERS[0], corners.astype(np.float32))
        better = cv2.perspectiveTransform(_HALF_CORNERS, to_photo @ warp)[0]
        return better if could_be_a_card(better) else None


def correlation(relief: Picture, other: Picture) -> float:
    """Without the edges, where the table shows."""
    one, two = (each[8:-8, 8:-8].astype(np.float32).ravel() - 128 for each in (relief, other))
    return float(one @ two / np.sqrt((one @ one) * (two @ two) + 1))


def _local(one: Floats, other: Floats) -> Floats:
    return cv2.blur(cv2.transform(one * other, np.ones((1, 3))), _WINDOW)
