"""Four-cornered shapes that may be cards. They need no features, so they find cards that are tiny, or unknown."""

from collections.abc import Iterator

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

from .flat import area, could_be_a_card, is_same_place, sides

_LONGEST = 900
_LEAST_SIDE = 40


def find_outlines(picture: Picture, changed: Picture | None = None) -> list[Floats]:
    """The largest first, each clockwise from one end of a short side. The shapes in `changed` count too."""
    scale = min(1.0, _LONGEST / max(picture.shape))
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) if scale < 1 else picture
    found: list[Floats] = []
    masks = [] if changed is None else [cv2.resize(changed, small.shape[1::-1], interpolation=cv2.INTER_NEAREST)]
    for mask in (*_masks(cv2.GaussianBlur(small, (0, 0), 1)), *masks):
        for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
            if len(contour) > 3 * _LEAST_SIDE * scale and (corners := _corners(contour, mask.shape)) is not None:
                corners = (corners + 0.5) / scale - 0.5
                if sides(corners).min() >= _LEAST_SIDE and not any(
                    is_same_place(corners, each, 0.03) for each in found
                ):
                    found.append(corners)
    return sorted(found, key=area, reverse=True)


def _masks(picture: Picture) -> Iterator[Picture]:
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    darkest, lightest = np.percentile(grey[::4, ::4], (2, 98))
    for level in np.linspace(darkest, lightest, 8)[1:-1]:
        yield cv2.threshold(grey, level, 255, cv2.THRESH_BINARY)[1]
    for strength in (30, 80):
        yield cv2.morphologyEx(cv2.Canny(picture, strength / 2.5, strength), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))


def _corners(contour: Picture, shape: tuple[int, ...]) -> Floats | None:
    hull = cv2.convexHull(contour)
    covered = cv2.contourArea(hull)
    if covered < 600 or covered > 0.97 * shape[0] * shape[1]:
        return None
    rough = cv2.approxPolyDP(hull, 0.035 * cv2.arcLength(hull, closed=True), closed=True)[:, 0].astype(np.float32)
    if len(rough) != 4:
        return None
    points, lines = contour[:, 0].astype(np.float32), []
    # A card's corners are round, so they are found where its straight sides would meet.
    for start, end in zip(rough, np.roll(rough, -1, axis=0), strict=True):
        length = float(np.linalg.norm(end - start))
        way = (end - start) / length
        along, off = (points - start) @ way / length, (points - start) @ (way[1], -way[0])
        near = points[(along > 0.12) & (along < 0.88) & (np.abs(off) < 2 + 0.05 * length)]
        if len(near) < 0.4 * length:
            return None
        dx, dy, x, y = cv2.fitLine(near, cv2.DIST_HUBER, 0, 0.01, 0.01).ravel()
        line = np.array([dy, -dx, dx * y - dy * x])
        if np.sum(np.abs(near @ line[:2] + line[2]) < 1.2 + 0.006 * length) < 0.35 * length:
            return None
        lines.append(line)
    meetings = np.cross(np.roll(lines, 1, axis=0), lines)
    if np.abs(meetings[:, 2]).min() < 0.1:
        return None
    corners = (meetings[:, :2] / meetings[:, 2:]).astype(np.float32)
    if not could_be_a_card(corners) or not 0.94 < covered / area(corners) < 1.08:
        return None
    lengths = sides(corners)
    return corners if lengths[::2].sum() < lengths[1::2].sum() else np.roll(corners, 1, axis=0)
