"""From a guess at a card to its name, to the few names that it may have, or to nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from calibration.pictures import Floats

from .flat import CORNERS, Flat, Photo, sides
from .gallery import Gallery, Guess
from .likeness import Likeness
from .lookalikes import CloseLook

_LEAST_LIKENESS, _LEAST_SHOWN = 0.45, 0.3
_LEAST_PART = 0.64
_SAME_FRAME = 0.35
_CLEARLY_BETTER, _SOMEWHAT_BETTER = 3.0, 2.5
_WORST_AMONG_TWINS, _WORST_BLEMISH, _WORST_IF_TAUGHT = 9, 13, 22
_TWINS, _MOST_HIDDEN = 0.9, 0.4
_MOST_RIVALS = 12


@dataclass(frozen=True, eq=False)
class Finding:
    corners: Floats
    flat: Flat
    names: tuple[str, ...] = ()
    """The likeliest first. None if the card is unknown."""
    is_sure: bool = False
    fit: float = 0
    """How well the whole card agrees with the picture that placed it, up to 1."""

    @property
    def name(self) -> str:
        return self.names[0] if self.is_sure else ""


@dataclass(frozen=True)
class _Fit:
    card: int
    corners: Floats
    flat: Flat
    likeness: Likeness

    @property
    def is_good(self) -> bool:
        # The less of a card is in the picture, the more easily it agrees by chance.
        needed = _LEAST_LIKENESS + max(0, 0.7 - self.likeness.shown) / 2
        return self.likeness.shown >= _LEAST_SHOWN and (
            self.likeness.own >= needed or self.likeness.part >= _LEAST_PART
        )


def name_card(photo: Photo, gallery: Gallery, guess: Guess) -> Finding | None:
    """A guess at the wrong card is still of use if that shares its frame: it says where the right one lies."""
    fit = _fit(photo, gallery, guess.card, guess.corners, photo.cut(guess.corners))
    if not fit.is_good:
        likeliest = int((scores := gallery.resembling(fit.flat)).argmax())
        is_worth_trying = likeliest != fit.card and scores[likeliest] > 0.35
        other = _fit(photo, gallery, likeliest, fit.corners, fit.flat) if is_worth_trying else None
        if not (other and other.is_good):
            return Finding(fit.corners, fit.flat, fit=fit.likeness.whole) if fit.likeness.whole >= _SAME_FRAME else None
        fit = other
    return _settle(photo, gallery, fit)


def _fit(photo: Photo, gallery: Gallery, card: int, corners: Floats, flat: Flat) -> _Fit:
    model, first = gallery.model(card), (corners, flat)
    for attempt in range(4):
        if (better := model.align(flat, corners, is_close=attempt > 0)) is None:
            break
        has_settled = np.abs(better - corners).max() < 0.008 * sides(corners).min()
        corners, flat = better, photo.cut(better)
        if has_settled:
            break
    fit = _Fit(card, corners, flat, model.likeness(flat))
    # With much of the card covered, aligning can go astray.
    guessed = fit if fit.is_good or flat is first[1] else _Fit(card, *first, model.likeness(first[1]))
    return guessed if guessed.is_good else fit


def _settle(photo: Photo, gallery: Gallery, fit: _Fit) -> Finding:
    tried = {fit.card}
    alike = gallery.lookalikes(fit.card, fit.flat)
    challenger = alike[0]
    while True:
        if challenger not in tried:
            tried.add(challenger)
            other = _fit(photo, gallery, challenger, fit.corners, fit.flat)
            fit = other if other.is_good else fit
        name, model = gallery.name(fit.card), gallery.model(fit.card)
        rivals = _rivals(gallery, fit, alike)
        if not (rivals or model.is_plain or gallery.references[fit.card].is_taught):
            return Finding(fit.corners, fit.flat, (name,), is_sure=True)
        look = CloseLook(model.flat, fit.flat, float(sides(fit.corners)[::2].mean()))
        duels = {each: look.against(_laid_over(gallery, each, fit.card)) for each in rivals}
        standing = [each for each, (won, lost) in duels.items() if not _is_beaten(won, lost)]
        standing.sort(key=lambda each: duels[each][0] / duels[each][1])
        is_sure = not standing and not _could_be_unknown(gallery, fit.card, look, rivals)
        # Another picture of the same card may fit better, such as one that was taught.
        better = [each for each in standing if duels[each][1] > duels[each][0]]
        better += [each for each in alike if gallery.name(each) == name]
        untried = [each for each in better if each not in tried]
        if is_sure or not untried or len(tried) > 3:
            names = tuple(dict.fromkeys([name, *map(gallery.name, standing)]))
            return Finding(fit.corners, fit.flat, names, is_sure, fit.likeness.whole)
        challenger = untried[0]


def _could_be_unknown(gallery: Gallery, card: int, look: CloseLook, rivals: Sequence[int]) -> bool:
    """Art is proof by itself, even on a reprint with other words. An emblem is not."""
    if not gallery.model(card).is_plain:
        # In the camera's own noisy picture, an emblem can pass for art.
        return gallery.references[card].is_taught and look.blemish > _WORST_IF_TAUGHT
    # Where two cards differ in one digit, an unknown third may well differ in another.
    has_twin = any(gallery.sameness(each, card) > _TWINS for each in rivals)
    is_blemished = look.blemish > (_WORST_AMONG_TWINS if has_twin else _WORST_BLEMISH)
    return is_blemished or look.hidden > _MOST_HIDDEN or look.is_other_colour


def _is_beaten(won: float, lost: float) -> bool:
    """Among many spots, one may favour the wrong card by chance."""
    return won >= _CLEARLY_BETTER and lost <= max(_SOMEWHAT_BETTER, won / 12)


def _rivals(gallery: Gallery, fit: _Fit, alike: Sequence[int]) -> list[int]:
    """The few that are most like what is seen, and all that are nearly the same as this card."""
    others = [each for each in alike if gallery.name(each) != gallery.name(fit.card)]
    twins = [each for each in others[3:] if gallery.sameness(each, fit.card) > _TWINS]
    return (others[:3] + twins)[:_MOST_RIVALS]


def _laid_over(gallery: Gallery, rival: int, card: int) -> Flat:
    """Two photographs of cards are never cut out quite alike."""
    flat = gallery.model(rival).flat
    if gallery.sameness(rival, card) > 0.97:
        return flat
    corners = gallery.model(card).align(flat, CORNERS)
    if corners is None or cv2.norm(corners, CORNERS, cv2.NORM_INF) < 0.7:
        return flat
    return Photo(flat.picture).cut(corners)
