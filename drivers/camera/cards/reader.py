"""Every card in one picture."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

from .features import SMALL_TILE, TILE, find_features
from .flat import COARSE, Flat, Photo, area, is_same_place, overlap, sides, thumbnail
from .gallery import Gallery, Guess
from .naming import Finding, name_card
from .outlines import find_outlines

LONGEST_SIDE = 2000
_FEATURES_A_TILE = 1200
_MOST_OUTLINES, _MOST_MISSES = 300, 25
_GROWTHS = (1.0, 1.1, 0.93)
"""An outline may be a card's edge, the inside of its border, or its sleeve."""


def read_cards(picture: Picture, gallery: Gallery) -> list[Finding]:
    """In a photograph of any size. The corners are in its pixels once it has been shrunk to a workable one."""
    if (scale := LONGEST_SIDE / max(picture.shape)) < 1:
        picture = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return Search(picture, gallery, tile=TILE).run()


class Search:
    def __init__(
        self,
        picture: Picture,
        gallery: Gallery,
        settled: Sequence[Floats] = (),
        changed: Picture | None = None,
        tile: int = SMALL_TILE,
    ) -> None:
        """`settled` are the corners of cards that need no naming, and `changed` is a mask of what is new."""
        self._photo, self._gallery, self._settled, self._changed = Photo(picture), gallery, settled, changed
        self._tile = tile
        self._found: list[Finding] = []

    def run(
        self, hints: Sequence[Floats] = (), is_enough: Callable[[list[Finding]], bool] = lambda found: False
    ) -> list[Finding]:
        """First where cards lay before, then by outlines, and last by features, until what is found `is_enough`."""
        steps: list[Callable[[], None]] = [lambda: self._by_outlines(hints), lambda: self._by_outlines(self._outlines)]
        for step in (*steps, self._by_features):
            if self._gallery.references:
                step()
            if is_enough([each for each in self._found if each.is_sure]):
                return self._found
        for outline in self._outlines:
            is_free = all(overlap(outline, each) < 0.4 for each in (*self._settled, *self._corners()))
            if is_free and _looks_printed(flat := self._photo.cut(outline), outline):
                self._found.append(Finding(outline, flat))
        return self._found

    @cached_property
    def _outlines(self) -> list[Floats]:
        return find_outlines(self._photo.picture, self._changed)

    def _by_outlines(self, outlines: Sequence[Floats]) -> None:
        for outline in outlines[:_MOST_OUTLINES]:
            if not self._is_part_of_a_card(outline) and (guess := self._at_a_glance(outline)):
                self._try(guess)

    def _corners(self) -> list[Floats]:
        return [each.corners for each in self._found]

    def _is_part_of_a_card(self, outline: Floats) -> bool:
        named = [*self._settled, *(each.corners for each in self._found if each.is_sure)]
        return any(overlap(outline, each) > 0.9 and area(outline) < 1.3 * area(each) for each in named)

    def _at_a_glance(self, outline: Floats) -> Guess | None:
        middle, lengths = outline.mean(axis=0), sides(outline)
        # Seen from a low angle, a card's long sides may be the shorter.
        turns = (0, 2) if lengths[1::2].sum() > 1.5 * lengths[::2].sum() else (0, 1, 2, 3)
        trials = [np.roll(middle + (outline - middle) * growth, turn, 0) for growth in _GROWTHS for turn in turns]
        thumbs = np.array([thumbnail(self._photo.warp(each, COARSE)).ravel() for each in trials])
        scores = thumbs @ self._gallery.thumbs.T
        trial, card = np.unravel_index(scores.argmax(), scores.shape)
        return Guess(int(card), trials[trial]) if scores[trial, card] > 0.42 else None

    def _by_features(self) -> None:
        # The more cards there is room for, the more wrong guesses their frames give.
        misses, most = 0, _MOST_MISSES * max(1, self._photo.picture.size / 1e6)
        for guess in self._gallery.guesses(*find_features(self._photo.picture, _FEATURES_A_TILE, self._tile)):
            if self._is_worth_trying(guess) and not self._try(guess) and (misses := misses + 1) > most:
                return

    def _is_worth_trying(self, guess: Guess) -> bool:
        name = self._gallery.name(guess.card)
        for each in self._found:
            is_there = name in each.names and overlap(guess.corners, each.corners) > 0.6
            if is_there or (each.names and is_same_place(guess.corners, each.corners, 0.12)):
                return False
        if any(is_same_place(guess.corners, each, 0.12) for each in self._settled):
            return False
        if guess.votes >= 6 and not any(is_same_place(guess.corners, each, 0.12) for each in self._corners()):
            return True
        return bool(
            self._gallery.thumbs[guess.card] @ thumbnail(self._photo.warp(guess.corners, COARSE)).ravel() > 0.27
        )

    def _try(self, guess: Guess) -> bool:
        """Whether it found a known card that had not been found."""
        finding = name_card(self._photo, self._gallery, guess)
        if finding is None or any(_is_settled(finding, each) for each in self._settled):
            return False
        rivals = [each for each in self._found if _is_same_card(each, finding)]
        if twin := next((each for each in rivals if _contradicts(each, finding)), None):
            self._found[self._found.index(twin)] = replace(twin, names=(*twin.names, *finding.names), is_sure=False)
            return False
        if any(_standing(each) >= _standing(finding) for each in rivals):
            return False
        self._found = [each for each in self._found if each not in rivals] + [finding]
        return bool(finding.names)


def _is_same_card(one: Finding, other: Finding) -> bool:
    # Two cards of a pile lie almost on each other, and each may show enough to be named.
    are_two = _contradicts(one, other) and not is_same_place(one.corners, other.corners, 0.12)
    # A frame, or a line of text, also fits a little way off.
    return not are_two and overlap(one.corners, other.corners) > (0.7 if one.is_sure and other.is_sure else 0.4)


def _is_settled(finding: Finding, corners: Floats) -> bool:
    return is_same_place(finding.corners, corners, 0.06) if finding.is_sure else overlap(finding.corners, corners) > 0.4


def _contradicts(one: Finding, other: Finding) -> bool:
    return one.is_sure and other.is_sure and one.name != other.name


def _standing(finding: Finding) -> tuple[bool, bool, float]:
    """It must be clearly the better fit to take another's place."""
    return finding.is_sure, bool(finding.names), 0 if finding.is_sure else round(finding.fit, 1)


def _looks_printed(flat: Flat, outline: Floats) -> bool:
    """It has a card's shape, and sharp detail in more than one part of it."""
    lengths = sides(outline)
    edges = np.abs(cv2.Laplacian(cv2.GaussianBlur(flat.grey, (0, 0), 1), -1))[14:-14, 10:-10]
    bands = [np.percentile(each, 97) / (np.mean(flat.grey) + 40) for each in np.array_split(edges, 4)]
    return bool(1.1 < lengths[1::2].sum() / lengths[::2].sum() < 1.85 and sorted(bands)[-2] > 0.035)
