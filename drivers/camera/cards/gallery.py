"""All the cards that may be shown, and two quick ways to guess among them: by features, and by thumbnails."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import cv2
import numpy as np

from calibration.pictures import Floats, Picture

from .flat import THUMB, Flat, could_be_a_card
from .likeness import Model, correlation
from .reference import Reference

_DIMENSIONS, _NEIGHBOURS = 40, 4
_LEAST_VOTES = 3
_MOST_GUESSES = 1500
_RELATIVES, _MOST_LOOKALIKES = 12, 150


class Guess(NamedTuple):
    card: int
    corners: Floats
    """Clockwise from the card's top left."""
    votes: int = 0


class Gallery:
    def __init__(self, references: Sequence[Reference]) -> None:
        self.references = [each.without_features() for each in references]
        """Their features are in the index, and are not kept twice."""
        self.thumbs = np.array([each.thumb for each in references], np.float32).reshape(-1, THUMB[0] * THUMB[1])
        # Not a method: a gallery that held itself would keep its megabytes until the next garbage collection.
        self.model = lru_cache(maxsize=16)(partial(_model, self.references, self.thumbs))
        self._points = np.vstack([np.zeros((0, 4), np.float32), *(each.points for each in references)])
        self._owners = np.repeat(np.arange(len(references)), [len(each.points) for each in references])
        self._sizes = np.array([each.size for each in references], np.float32)
        if len(self._points) > _NEIGHBOURS:
            sample = _rooted(np.vstack([each.descriptors[::6] for each in references]))
            sample -= sample.mean(axis=0)
            self._axes = np.linalg.eigh(sample.T @ sample)[1][:, -_DIMENSIONS:]
            descriptors = np.vstack([_rooted(each.descriptors) @ self._axes for each in references])
            cv2.setRNGSeed(0)
            self._index = cv2.flann.Index(descriptors, {"algorithm": 1, "trees": 2})

    def name(self, card: int) -> str:
        return self.references[card].name

    def resembling(self, flat: Flat) -> Floats:
        """For each card, how like it is at a glance, up to 1."""
        return np.asarray(self.thumbs @ flat.thumb.ravel())

    def lookalikes(self, card: int, seen: Flat) -> list[int]:
        """This card and those that could be taken for it, with the most like what is seen first."""
        scores = self.resembling(seen)
        is_near = (scores > 0.7 * scores[card]) & (self.thumbs @ self.thumbs[card] > 0.5)
        near = [int(each) for each in np.argsort(-scores * is_near)[:_MOST_LOOKALIKES] if is_near[each]]
        return sorted({card, *near}, key=lambda each: -correlation(self.references[each].relief, seen.relief))

    def sameness(self, one: int, other: int) -> float:
        return correlation(self.references[one].relief, self.references[other].relief)

    def guesses(self, points: Floats, descriptors: Picture) -> Iterator[Guess]:
        """Each matched feature votes for a card at a place, size and turn. Those with the most votes come first."""
        if len(self._points) <= _NEIGHBOURS or not len(points):
            return
        found, distances = self._index.knnSearch(_rooted(descriptors) @ self._axes, _NEIGHBOURS, params={"checks": 64})
        seen, rank = np.nonzero(distances < np.minimum(0.16, 1.6 * distances[:, :1] + 0.01))
        known = found[seen, rank]
        owners = self._owners[known]
        ours, theirs = self._points[known], points[seen]
        # As complex numbers, a turn and a scale are one product.
        turns = theirs[:, 2] / ours[:, 2] * np.exp(1j * (theirs[:, 3] - ours[:, 3]))
        middles = _complex(theirs) + turns * _complex(self._sizes[owners] / 2 - ours[:, :2])
        crowds: list[tuple[int, Picture]] = []
        for card in np.flatnonzero(np.bincount(owners) >= _LEAST_VOTES).tolist():
            own = np.flatnonzero(owners == card)[:1500]
            crowds += [(card, own[each]) for each in _crowds(middles[own], turns[own], self._sizes[card, 0])]
        for card, voters in sorted(crowds, key=lambda each: -len(each[1]))[:_MOST_GUESSES]:
            if guess := self._fit(card, ours[voters, :2], theirs[voters, :2]):
                yield guess

    def _fit(self, card: int, ours: Floats, theirs: Floats) -> Guess | None:
        # One spot can have several features, at different angles.
        _, distinct = np.unique(np.round(_complex(ours) / 3), return_index=True)
        if len(distinct) < _LEAST_VOTES:
            return None
        ours, theirs = ours[distinct], theirs[distinct]
        outline = (np.array([[(0, 0), (1, 0), (1, 1), (0, 1)]]) * self._sizes[card] - 0.5).astype(np.float32)
        # Backwards, so that the tolerance is in the card's own pixels.
        for least, estimate in ((6, cv2.estimateAffine2D), (_LEAST_VOTES, cv2.estimateAffinePartial2D)):
            if len(ours) < least:
                continue
            back, inliers = estimate(theirs, ours, ransacReprojThreshold=6, maxIters=200)
            if back is not None and inliers.sum() >= least:
                corners = cv2.transform(outline, cv2.invertAffineTransform(back))[0]
                if could_be_a_card(corners):
                    return Guess(int(card), corners, int(inliers.sum()))
        return None


def _model(references: Sequence[Reference], thumbs: Floats, card: int) -> Model:
    alike = np.argsort(-(thumbs @ thumbs[card]))[: 3 * _RELATIVES]
    relatives = [each for each in alike if references[each].name != references[card].name][:_RELATIVES]
    return Model(references[card].flat(), thumbs[relatives].reshape(-1, *THUMB[::-1]))


def _rooted(descriptors: Picture) -> Floats:
    """Distances between square roots of histograms tell them apart better than those between the histograms."""
    values = descriptors.astype(np.float32)
    return np.asarray(np.sqrt(values / (values.sum(axis=1, keepdims=True) + 1e-6)))


def _complex(points: Floats) -> Floats:
    return np.asarray(points[:, 0] + 1j * points[:, 1])


def _crowds(middles: Floats, turns: Floats, width: float) -> Iterator[Picture]:
    """Groups of votes that agree, the largest first. There is one for each copy of the card."""
    size = np.abs(turns)[:, None]
    agree = (np.abs(middles[:, None] - middles) < 0.28 * width * size) & (np.abs(turns[:, None] - turns) < 0.5 * size)
    support = agree.sum(axis=1)
    while support.max() >= _LEAST_VOTES:
        crowd = np.flatnonzero(agree[support.argmax()])
        yield crowd
        support -= agree[:, crowd].sum(axis=1)
        support[crowd], agree[:, crowd] = 0, False
