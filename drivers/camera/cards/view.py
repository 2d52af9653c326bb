"""A marked area as one frame shows it, and how that differs from another."""

from collections.abc import Iterable
from functools import cached_property

import cv2
import numpy as np

from calibration.areas import Area, Share
from calibration.pictures import Floats, Picture

from .flat import Photo, resized

_MARGIN = 0.12
"""Of the area's shorter side: a card may lie across its edge."""
_LONGEST = 1920
_STEP = 4
_LEAST_CHANGE = 0.11
_LEAST_CARD_PIXELS = 44
_TONES = np.log(np.arange(256, dtype=np.float32) + 30)
_AROUND_SIZE, _PRINT, _FANNED = (144, 182), 0.1, 0.08
_AROUND = np.array([(0, 0), (144, 0), (144, 182), (0, 182)], np.float32)
_CARD = _AROUND + np.array([(24, 24), (-24, 24), (-24, -24), (24, -24)], np.float32)


class View:
    def __init__(self, frame: Picture, area: Area) -> None:
        self.frame_size = np.array(frame.shape[1::-1])
        low, high = np.reshape(area.box, (2, 2)) * self.frame_size
        margin = _MARGIN * (high - low).min() + 2 * _STEP
        self._origin = np.maximum(0, low - margin).astype(int)
        (left, top), (right, bottom) = self._origin, np.minimum(self.frame_size, high + margin).astype(int)
        picture = frame[top:bottom, left:right]
        self.scale = min(1.0, _LONGEST / max(picture.shape))
        size = round(picture.shape[1] * self.scale), round(picture.shape[0] * self.scale)
        self.picture = resized(picture, size) if self.scale < 1 else picture.copy()
        (x0, y0), (x1, y1) = ((each - self._origin) * self.scale for each in (low, high))
        self.outline = np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1)], np.float32)
        whole = self.picture[: size[1] // _STEP * _STEP, : size[0] // _STEP * _STEP]
        self.tones: Floats = cv2.LUT(resized(whole, (size[0] // _STEP, size[1] // _STEP)), _TONES)

    @cached_property
    def photo(self) -> Photo:
        return Photo(self.picture)

    def shares(self, points: Floats) -> list[Share]:
        """From its own pixels to shares of the whole frame."""
        return [(x, y) for x, y in ((points / self.scale + self._origin) / self.frame_size).tolist()]


class Changes:
    def __init__(self, before: Floats, now: Floats) -> None:
        """Between two views' tones."""
        self._change = now - before
        self.sharp = _largest(_without_light(self._change)) > _LEAST_CHANGE

    def share_of(self, corners: Floats) -> float:
        inside = self._mask([corners], -1)
        return float(self.sharp[inside].mean()) if inside.any() else 0.0

    def covers(self, corners: Floats) -> bool:
        """Whether something other than light has come over this place."""
        inside = self._mask([corners], -1)
        tones = _largest(self._change - np.median(self._change[::4, ::4], axis=(0, 1)))
        return bool(inside.any() and np.mean((self.sharp | (tones > 0.5))[inside]) > 0.3)

    def has_come_over_the_edge(self, cards: Iterable[Floats]) -> bool:
        """Whether anything but these cards lies across the view's edge, as an arm must."""
        is_free, change = ~self._mask(cards, 4), cv2.blur(self._change, (3, 3))
        return any(_has_two_edges(_rim(change, depth), _rim(is_free, depth)) for depth in (1, 4))

    def room_for_a_card(self, cards: Iterable[Floats] = ()) -> Floats:
        """The corners of each patch of change, outside these cards, that is large enough for another."""
        joined = cv2.morphologyEx(self.sharp.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8))
        _, _, patches, _ = cv2.connectedComponentsWithStats(joined & ~self._mask(cards, 4))
        boxes = [each[:4] * _STEP for each in patches[1:] if each[2:4].min() * _STEP >= _LEAST_CARD_PIXELS]
        return np.array([[(x, y), (x + across, y + down)] for x, y, across, down in boxes]).reshape(-1, 2)

    def _mask(self, outlines: Iterable[Floats], grown: int) -> Picture:
        mask = np.zeros(self.sharp.shape, np.uint8)
        for each in outlines:
            cv2.fillConvexPoly(mask, np.round(each / _STEP - 0.4).astype(np.int32), (1,))
        shape = np.ones((2 * abs(grown) + 1,) * 2, np.uint8)
        return (cv2.dilate(mask, shape) if grown > 0 else cv2.erode(mask, shape)) > 0


def _rim(values: Floats, depth: int) -> Floats:
    """Once round, this far in from the edge."""
    inner = (
        values[depth : len(values) - depth, depth : values.shape[1] - depth] if min(values.shape[:2]) > 9 else values
    )
    return np.concatenate([inner[0], inner[:, -1], inner[-1, ::-1], inner[::-1, 0]])


def _has_two_edges(rim: Floats, is_free: Picture) -> bool:
    """An arm begins and ends again, where a shadow has one edge here and the other far away."""
    steps = np.roll(rim, -1, axis=0) - np.roll(rim, 2, axis=0)
    steps -= (np.roll(steps, 4, axis=0) + np.roll(steps, -4, axis=0)) / 2
    (places,) = np.nonzero((np.abs(steps).max(axis=1) > _LEAST_CHANGE) & is_free)
    apart = (places[:, None] - places) % len(rim)
    return bool(np.any((apart > 11) & (apart < len(rim) / 4)))


def new_shapes(before: Picture, now: Picture) -> Picture:
    """Whatever has come, as a mask. It gives a card's outline even where that is lost on a busy cloth."""
    change = cv2.blur(cv2.LUT(now, _TONES) - cv2.LUT(before, _TONES), (3, 3))
    return cv2.morphologyEx((_largest(change) > 0.2).astype(np.uint8), cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))


def is_fanned(corners: Floats, before: View, now: View, beside: Iterable[Floats]) -> bool:
    """Whether more print has come along one side of a card, as in a hand of them. Fingers have hardly any."""
    to_view = cv2.getPerspectiveTransform(_CARD, corners.astype(np.float32))
    around = cv2.perspectiveTransform(_AROUND[None], to_view)[0]
    was, has = (_print_in(each.photo.warp(around, _AROUND_SIZE)) for each in (before, now))
    # There may have been other print in the same place.
    is_new = ((_largest(has) > _PRINT) & (_largest(has - was) > _PRINT)).astype(np.uint8)
    for other in beside:
        outline = cv2.perspectiveTransform(other[None].astype(np.float32), np.linalg.inv(to_view))[0]
        grown = outline.mean(axis=0) + (outline - outline.mean(axis=0)) * 1.1
        cv2.fillConvexPoly(is_new, np.round(grown).astype(np.int32), (0,))
    strips = is_new[24:-24, :18], is_new[24:-24, -18:], is_new[:18, 24:-24], is_new[-18:, 24:-24]
    return bool(max(each.mean() for each in strips) > _FANNED)


def _print_in(picture: Picture) -> Floats:
    return _without_light(cv2.LUT(cv2.blur(picture, (2, 2)), _TONES))


def _without_light(tones: Floats) -> Floats:
    """Light changes broadly, and things sharply."""
    return np.asarray(tones - cv2.blur(tones, (7, 7)))


def _largest(change: Floats) -> Floats:
    blue, green, red = cv2.split(np.abs(change))
    return np.asarray(np.maximum(np.maximum(blue, green), red))
