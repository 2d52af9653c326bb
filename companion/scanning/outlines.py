"""The four-sided outlines round a line of text.

A card's edge is often broken by glare, a finger or a dark mat, so no closed contour is looked for. The straight edges
near the text are sorted into those above, below, before and after it. Every choice of one from each is an outline, and
running sums along the edges say at once how much of each of its sides can be seen.
"""

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

from .geometry import UNIT_SQUARE

_REACH = 48
"""How far a card's edge may be from its text, in heights of that text."""
_EDGES_A_SIDE = 18
_MOST_OUTLINES = 8000
_STEPS = 700
_FAINT, _CLEAR, _BOLD = 1.0, 3.5, 14.0
"""Gradients, in levels a pixel. A black border on a dark mat is faint, but so is the grain of a table."""
_HUE_GAIN = 3
_BORDER_SEEN = 0.62
"""The picture's own border counts as an edge that is seen this well: a scan has no other."""
_BRIGHTER = (255 * (np.arange(256) / 255) ** 0.65).astype(np.uint8)


class Edges:
    def __init__(self, picture: Picture) -> None:
        self.size = picture.shape[1], picture.shape[0]
        # Black borders on dark mats differ by few levels.
        picture = cv2.LUT(picture, _BRIGHTER)
        picture = np.dstack([picture, _hues(picture)])
        smooth = cv2.GaussianBlur(picture, (0, 0), 1.1)
        across, down = cv2.Sobel(smooth, cv2.CV_16S, 1, 0), cv2.Sobel(smooth, cv2.CV_16S, 0, 1)
        strongest = (np.abs(across) + np.abs(down)).argmax(axis=2)[..., None]
        self._gradient = np.concatenate([np.take_along_axis(each, strongest, 2) for each in (across, down)], axis=2)
        detector = cv2.createLineSegmentDetector(cv2.LSD_REFINE_STD, 0.7, 0.6, 1.2)
        found = [detector.detect(np.ascontiguousarray(picture[..., channel]))[0] for channel in (0, 2, 3, 4)]
        border = UNIT_SQUARE * self.size
        borders = np.stack([border, np.roll(border, -1, axis=0)], axis=1)
        self._segments = np.concatenate([borders, *(each.reshape(-1, 2, 2) for each in found if each is not None)])
        samples = [self._segments[:, 0] * share + self._segments[:, 1] * (1 - share) for share in (0.2, 0.5, 0.8)]
        self._contrasts = np.linalg.norm(self._gradient_at(np.array(samples)), axis=2).mean(axis=0).clip(0, _BOLD)
        self._contrasts[:4] = _BOLD

    def _gradient_at(self, points: Floats) -> Floats:
        pixels = np.clip(np.round(points).astype(int), 0, np.subtract(self.size, 1))
        return np.asarray(self._gradient[pixels[..., 1], pixels[..., 0]] / 8)

    def outlines(self, middle: Floats, along: Floats, length: float, height: float) -> tuple[Floats, Floats]:
        """Round a line of text that runs `along`: their corners, and how much of each of their sides is seen."""
        axes = np.array([along, [-along[1], along[0]]])
        local = (self._segments - middle) @ axes.T
        reach = _REACH * height
        # An edge is y = offset + slope × x, with x and y changing places for those at the sides.
        level, above = _edges(local, self._contrasts, length / 2 + 2 * height, 0.4 * height, height, 0.3)
        upright, before = _edges(local[..., ::-1], self._contrasts, reach / 2, length / 2 - 0.8 * height, height, 0.65)
        if not (0 < above < len(level) and 0 < before < len(upright)):
            return np.zeros((0, 4, 2)), np.zeros((0, 4))
        offsets, slopes = level[:, None, 0], level[:, None, 1]
        x = (upright[:, 0] + upright[:, 1] * offsets) / (1 - upright[:, 1] * slopes)
        y = offsets + slopes * x
        seen_across = _shares(self._running_sums(level, middle, axes, reach), x / reach, before)
        seen_down = _shares(self._running_sums(upright, middle, axes[::-1], reach), y.T / reach, above)
        seen = np.broadcast_arrays(
            seen_across[:above, None],
            seen_down[before:].transpose(1, 2, 0)[:, :, None, :],
            seen_across[None, above:],
            seen_down[:before].transpose(1, 2, 0)[:, :, :, None],
        )
        total = sum(seen) * (np.minimum.reduce(seen) > 0.4) * _could_be_a_card(x, y, above, before)
        least = max(2.3, np.sort(total, axis=None)[-_MOST_OUTLINES:][0])
        top, bottom, left, right = chosen = np.nonzero(total >= least)
        bottom, right = bottom + above, right + before
        crossings = np.stack([x, y], axis=2) @ axes + middle
        corners = [crossings[top, left], crossings[top, right], crossings[bottom, right], crossings[bottom, left]]
        return np.stack(corners, axis=1), np.stack([side[chosen] for side in seen], axis=1)

    def _running_sums(self, edges: Floats, middle: Floats, axes: Floats, reach: float) -> Floats:
        steps = np.linspace(-reach, reach, _STEPS)
        points = np.stack(np.broadcast_arrays(steps, edges[:, :1] + edges[:, 1:2] * steps), axis=2) @ axes + middle
        normals = np.stack([-edges[:, 1], np.ones(len(edges))], axis=1) @ axes
        normals = (normals / np.linalg.norm(normals, axis=1, keepdims=True))[:, None]
        seen = np.zeros((2, *points.shape[:2]))
        for aside in (-1.2, 0, 1.2):
            gradient = self._gradient_at(points + aside * normals)
            square_on = np.multiply.outer((1, -1), (gradient * normals).sum(axis=2))
            is_aligned = square_on > 0.95 * np.linalg.norm(gradient, axis=2)
            seen = np.maximum(seen, is_aligned * np.interp(square_on, (_FAINT, _CLEAR, _BOLD), (0, 0.72, 1)))
        # Along a true edge, the same side is mostly the darker.
        seen = np.maximum(seen, 0.6 * seen[::-1])
        inside = np.minimum(points, self.size - points).min(axis=2)
        seen[:, inside < 2] = _BORDER_SEEN
        seen[:, inside < -2] = 0.3
        return np.cumsum(seen, axis=2)


def _hues(picture: Picture) -> Picture:
    """Heightened. The grain of a table or a cloth is light and dark, and a card on it is of another colour."""
    hues = cv2.GaussianBlur(cv2.cvtColor(picture, cv2.COLOR_BGR2YCrCb)[..., 1:], (0, 0), 1)
    return cv2.addWeighted(hues, _HUE_GAIN, hues, 0, 128 * (1 - _HUE_GAIN))


def _edges(
    segments: Floats, contrasts: Floats, span: float, nearest: float, height: float, steepest: float
) -> tuple[Floats, int]:
    """The likeliest edges that run along x, as offset and slope, and how many of the first have a negative offset."""
    run, rise = (segments[:, 1] - segments[:, 0]).T
    is_near = (segments[..., 0].min(axis=1) < span) & (segments[..., 0].max(axis=1) > -span)
    usable = is_near & (np.abs(run) > 1.5 * height) & (np.abs(rise) < steepest * np.abs(run))
    segments, slopes, lengths = segments[usable], rise[usable] / run[usable], np.abs(run[usable])
    offsets = segments[:, 0, 1] - slopes * segments[:, 0, 0]
    gaps = np.abs(segments[..., 0]).min(axis=1) * (segments[:, 0, 0] * segments[:, 1, 0] > 0)
    merit = (contrasts[usable] + 1) * np.minimum(lengths, 12 * height) / (np.abs(offsets) + gaps + 12 * height)
    kept: list[list[Floats]] = [[], []]
    for side, sign in zip(kept, (-1, 1), strict=True):
        is_free = (sign * offsets > nearest) & (sign * offsets < _REACH * height)
        while is_free.any() and len(side) < _EDGES_A_SIDE:
            best = np.argmax(merit * is_free)
            misses = np.abs(segments[..., 1] - offsets[best] - slopes[best] * segments[..., 0]).max(axis=1)
            is_on_it = is_free & (misses < 2.5)
            # Its pieces together give a truer slope than the longest alone.
            x, y = segments[is_on_it].reshape(-1, 2).T
            side.append(np.polyfit(x, y, 1, w=np.repeat(lengths[is_on_it], 2) ** 0.5)[::-1])
            is_free &= ~is_on_it
    return np.array(kept[0] + kept[1]).reshape(-1, 2), len(kept[0])


def _could_be_a_card(x: Floats, y: Floats, above: int, before: int) -> Floats:
    """For each top, bottom, left and right, a quick test of the shape that leaves room for any tilt."""
    widths = x[:, None, before:] - x[:, :before, None]
    heights = (y[None, above:] - y[:above, None])[..., :before, None]
    tops, bottoms = widths[:above, None], widths[None, above:]
    is_even = (tops < 1.5 * bottoms) & (bottoms < 1.5 * tops)
    return np.asarray(is_even & (tops + bottoms > 0.9 * heights) & (tops + bottoms < 4 * heights))


def _shares(sums: Floats, crossings: Floats, first: int) -> Floats:
    """How much of each edge is seen between each of its `first` crossings and each of the rest."""
    steps = np.clip(np.round((crossings + 1) / 2 * (_STEPS - 1)).astype(int), 0, _STEPS - 1)
    totals = np.take_along_axis(sums, steps[None], axis=2)
    seen = (totals[:, :, None, first:] - totals[:, :, :first, None]).max(axis=0)
    lengths = steps[:, None, first:] - steps[:, :first, None]
    return np.asarray(seen / np.maximum(lengths, 1) * (lengths > 0))
