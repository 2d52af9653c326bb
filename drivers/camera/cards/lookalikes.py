"""A close look, for cards that differ in no more than a name or a number."""

from functools import cached_property

import cv2
import numpy as np

from calibration.pictures import Floats

from .flat import COARSE, HEIGHT, WIDTH, Flat, resized, soften

_BLURS_MM = (0, 0.2, 0.32, 0.45, 0.6, 0.8)
_SPOT_MM = 2.5
"""The size of a small digit."""
_TOKEN = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (6, 6))
_CARD_MM = 63.5


class CloseLook:
    """What is left of the camera's picture once one card's has been taken from it, allowing for light and blur."""

    def __init__(self, known: Flat, seen: Flat, pixels_wide: float) -> None:
        self._known, self._seen = known, seen
        self._size = (WIDTH, HEIGHT) if pixels_wide > 0.7 * WIDTH else (WIDTH // 2, HEIGHT // 2)
        self._mm = self._size[0] / _CARD_MM
        self._open = resized(1 - self._covered, self._size) > 0.99
        lit = self._grey(seen)
        self._curve = self._tone_curve(self._grey(known), lit)
        drawn = self._toned(known)
        light = self._light(drawn, lit)
        ours, theirs = self._print(drawn), self._print((lit + 20) / light - 20)
        # Either may be the sharper: a card that was taught is known by the camera's own picture.
        self._blur = max(_BLURS_MM, key=lambda blur: self._fit(ours, theirs, blur, 0))
        their_blur = 0 if self._blur else max(_BLURS_MM[:4], key=lambda blur: self._fit(ours, theirs, 0, blur))
        self._ours, theirs = soften(ours, self._blur * self._mm), soften(theirs, their_blur * self._mm)
        both, own = self._ours * theirs * self._open, self._ours**2 * self._open
        usual = max(0.05, both.sum() / (own.sum() + 1e-6))
        gain = (self._around(both, 12) + 1e-4 * usual) / (self._around(own, 12) + 1e-4)
        gain = np.clip(gain, 0.6 * usual, 1.6 * usual)
        self._left = self._excused((theirs / gain - self._ours) * self._open, drawn) * self._open
        self._misfit = self._around(self._left**2, _SPOT_MM)
        # The camera's noise is the same everywhere, and so counts for more where the card is dark.
        loudness = 1 / (gain * light * (self._around(drawn, 3.5) + 60)) ** 2
        noise = loudness * (np.median((self._misfit / loudness)[self._open][::5]) if self._open.any() else 1)
        ink = float(np.percentile(self._around(own, _SPOT_MM)[::3, ::3], 90)) + 1e-6
        self._slack = 0.005 * ink + noise + 0.012 * self._around(own, 2 * _SPOT_MM)

    @property
    def hidden(self) -> float:
        """The share of the card that is under something, or outside the picture."""
        return float(self._covered[_INSIDE].mean())

    @property
    def blemish(self) -> float:
        """How many times worse the worst spot fits than it should. A wrong digit stands out so."""
        return float(np.max(self._misfit / self._slack * self._open))

    @property
    def is_other_colour(self) -> bool:
        """A print in black and white is of no other colour."""
        ours, theirs = _hues(self._known), _hues(self._seen)
        is_coloured = min(ours.std(), theirs.std()) > 0.04
        return bool(is_coloured and np.sum(ours * theirs) < 0.3 * np.linalg.norm(ours) * np.linalg.norm(theirs))

    def against(self, rival: Flat) -> tuple[float, float]:
        """How many times better this card fits than the rival, where it does so most; and the other way round."""
        difference = self._ours - self._as_sharp(self._print(self._toned(rival)))
        theirs = self._around((self._left + difference * self._open) ** 2, _SPOT_MM)
        ratios = ((theirs + self._slack / 2) / (self._misfit + self._slack / 2))[self._open]
        seen = _hues(self._seen)
        mine, other = (np.mean((_hues(each) - seen) ** 2) + 0.03**2 for each in (self._known, rival))
        ratios = np.append(ratios, other / mine)
        return float(ratios.max()), float(1 / ratios.min())

    def _as_sharp(self, other: Floats) -> Floats:
        """Or the rival could lose for its sharpness alone."""
        usual = soften(other, self._blur * self._mm)
        if 0.9 < _sharpness(usual) / _sharpness(self._ours) < 1.1:
            return usual
        return soften(other, max(_BLURS_MM, key=lambda blur: self._fit(other, self._ours, blur, 0)) * self._mm)

    @cached_property
    def _covered(self) -> Floats:
        """Tokens, fingers and other cards. They change the colour of a whole patch, as other lettering does not."""
        ours, theirs = (np.log(soften(each.coarse, 0.8) + np.float32(20)) for each in (self._known, self._seen))
        inks = np.dstack([ours, np.ones(ours.shape[:2], np.float32)])
        is_clear = np.zeros(ours.shape[:2], bool)
        is_clear[_INSIDE] = self._seen.shown[_INSIDE] > 0
        for _ in range(2):
            sample = inks[is_clear]
            mix = np.linalg.solve(sample.T @ sample + np.eye(4), sample.T @ theirs[is_clear])
            change = theirs - inks @ mix.astype(np.float32)
            # Padded with no change, or a finger at the edge would pass for the light there.
            steps = np.clip(128 + 64 * np.pad(resized(change, (16, 22)), ((4, 4), (4, 4), (0, 0))), 0, 255)
            light = cv2.medianBlur(steps.astype(np.uint8), 9)[4:-4, 4:-4]
            change -= (cv2.resize(light, COARSE).astype(np.float32) - 128) / 64
            shade = change.mean(axis=2, keepdims=True)
            is_odd = (np.abs(change - shade).max(axis=2) > 0.13) | (np.abs(shade[..., 0]) > 0.5)
            is_clear &= ~is_odd
        covered = cv2.morphologyEx(is_odd.astype(np.uint8), cv2.MORPH_OPEN, _TOKEN)
        covered = cv2.dilate(covered | (self._seen.shown == 0), np.ones((9, 9), np.uint8)).astype(np.float32)
        outside = np.ones_like(covered)
        outside[_INSIDE] = covered[_INSIDE]
        return outside

    def _grey(self, flat: Flat) -> Floats:
        is_half = self._size[0] < WIDTH
        return flat.grey if is_half else cv2.cvtColor(flat.picture, cv2.COLOR_BGR2GRAY).astype(np.float32)

    def _tone_curve(self, drawn: Floats, lit: Floats) -> Floats:
        """How the printer and the camera between them have changed each tone."""
        ours, theirs = (soften(each, 0.8 * self._mm)[::3, ::3][self._open[::3, ::3]] / 255 for each in (drawn, lit))
        powers = np.vander(ours, 3)
        bend, slope, base = np.linalg.solve(powers.T @ powers + np.diag([0.5, 1e-3, 1e-3]), powers.T @ theirs)
        tones = np.linspace(0, 1, 256)
        return np.asarray(np.maximum(0, 255 * (base + slope * tones + bend * tones**2)), np.float32)

    def _toned(self, flat: Flat) -> Floats:
        return cv2.LUT(self._grey(flat).astype(np.uint8), self._curve)

    def _light(self, drawn: Floats, lit: Floats) -> Floats:
        """A median keeps the edge of a shadow, and loses anything as thin as lettering."""
        ratio = np.log((soften(lit, 0.3 * self._mm) + 20) / (soften(drawn, 0.55 * self._mm) + 20))
        usual = float(np.median(ratio[::4, ::4]))
        steps = resized(np.clip(128 + 128 * (ratio - usual), 28, 228).astype(np.uint8), (WIDTH // 2, HEIGHT // 2))
        smooth = soften(cv2.resize(cv2.medianBlur(steps, 19), self._size).astype(np.float32), 0.4 * self._mm)
        return np.asarray(np.exp(usual + (smooth - 128) / 128))

    def _print(self, grey: Floats) -> Floats:
        """The fine detail, as a share of the brightness around it."""
        around = self._around(grey, 3.5)
        return np.asarray((soften(grey, 0.3 * self._mm) - around) / (around + 60))

    def _fit(self, ours: Floats, theirs: Floats, our_blur: float, their_blur: float) -> float:
        ours, theirs = soften(ours, our_blur * self._mm)[self._open], soften(theirs, their_blur * self._mm)[self._open]
        # Blurring the camera's picture also takes away its noise, which must not pass for a better fit.
        handicap = 0.03 if their_blur > 0 else 0
        return float(ours @ theirs / (np.sqrt((ours @ ours) * (theirs @ theirs)) + 1e-9)) - handicap

    def _excused(self, left: Floats, drawn: Floats) -> Floats:
        """Without what comes of ink that has spread, a camera that sharpens, and a card that is bent."""
        spread = soften(
            self._print(cv2.erode(drawn, np.ones((3, 3), np.uint8))) - self._print(drawn), self._blur * self._mm
        )
        for pattern in (spread * self._open, cv2.Laplacian(self._ours, -1) * self._open):
            left = left - pattern * (np.vdot(left, pattern) / (np.vdot(pattern, pattern) + 1e-9))
        for order in ((1, 0), (0, 1)):
            slope = cv2.Sobel(self._ours, -1, *order, scale=self._mm / 8) * self._open
            shift = self._around(left * slope, 14) / (self._around(slope * slope, 14) + 1e-5)
            left = left - np.clip(shift, -0.4, 0.4) * slope
        return left

    def _around(self, values: Floats, millimetres: float) -> Floats:
        side = round(millimetres * self._mm) | 1
        return cv2.blur(values, (side, side))


_INSIDE = np.s_[4:-4, 4:-4]
"""A card's edge is cut by hand, or shows the table."""


def _sharpness(detail: Floats) -> float:
    return float((cv2.norm(cv2.Laplacian(detail, -1)) + 1e-6) / (cv2.norm(detail) + 1e-6))


def _hues(flat: Flat) -> Floats:
    """Without the colour of the light."""
    tones = np.log(resized(flat.coarse[_INSIDE], (14, 20)) + np.float32(20))
    hues = tones - tones.mean(axis=2, keepdims=True)
    return np.asarray(hues - hues.mean(axis=(0, 1)))
