"""Reads the dice in one picture, at whatever size they are. What is in doubt is counted, and never guessed."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import median

import numpy as np

from calibration.pictures import Floats, Picture

from .networks import FACES, NOTHING, Kind, Spot, find, name, refine
from .pyramid import Pyramid

LEAST_SIDE = 15
"""In pixels. A smaller die is counted, but not read."""
GOOD_SIDE = 24
"""In pixels. Smaller dice are often left unread."""
_SIDE_TO_COUNT, _BELIEF_TO_COUNT, _LOOK_ALIKES_TO_COUNT = 20, 0.9, 30
"""Among smaller or fainter dice, or on a busier mat, one can be overlooked altogether."""
MOST_SPOTS = 200

_SEARCHED_PIXELS, _MOST_PIXELS = 1_000_000, 2_200_000
"""The largest picture that is searched at first, and the largest if that shows no die."""
_VIEWS = ((0, 1), (45, 0.92), (110, 1.1), (205, 1), (250, 0.88), (325, 1.12))
_LEAST_SCORE, FIRM_SCORE = 0.08, 0.6
_SURE, _SURE_IF_TELLING, _SURE_IN_EACH_VIEW = 0.9, 0.85, 0.5
_MAYBE = 0.22
"""The least belief in a die of the usual size for it to be counted. Another size needs more."""
_PLAINLY_NOTHING = 0.97
_ALIKE = 1.2
_SIZES = 1.8
"""Dice that are thrown together differ in size by less than this."""


@dataclass(frozen=True)
class SeenDie:
    x: float
    y: float
    side: float
    face: int | None = None
    """None for what may be a die, and could not be read."""
    kind: Kind | None = None
    belief: float = 1
    """That it is a die at all."""

    def away(self, other: "SeenDie") -> float:
        """In sides of the larger."""
        return math.dist((self.x, self.y), (other.x, other.y)) / max(self.side, other.side)

    def unread(self) -> "SeenDie":
        return replace(self, face=None, kind=None)


@dataclass(frozen=True)
class Reading:
    dice: tuple[SeenDie, ...]
    """From left to right."""
    look_alikes: int = 0
    """Places that took more than a glance to turn down."""

    @property
    def faces(self) -> list[int]:
        return sorted(die.face for die in self.dice if die.face is not None)

    @property
    def unread(self) -> int:
        return sum(die.face is None for die in self.dice)

    @property
    def may_lack_a_die(self) -> bool:
        read = [die for die in self.dice if die.face is not None]
        if not read:
            return False
        is_small = median(die.side for die in read) < _SIDE_TO_COUNT
        is_faint = median(die.belief for die in read) < _BELIEF_TO_COUNT
        return is_small or is_faint or self.look_alikes > _LOOK_ALIKES_TO_COUNT

    @property
    def doubts(self) -> int:
        """For a picture by itself, where no roll says how many dice there should be."""
        return self.unread or int(self.may_lack_a_die)


def read_dice(
    picture: Picture,
    kind: Kind | None = None,
    *,
    known: Sequence[SeenDie] = (),
    sift: Callable[[Sequence[Spot]], list[Spot]] = list,
    usual_side: float = 0,
) -> Reading:
    """`picture` is in OpenCV's colours. A die of another kind than the one that is named counts as unread.

    `known` are taken as read, and `sift` keeps the places that are worth a closer look. `usual_side` is that of
    the dice that were read here before.
    """
    pyramid = Pyramid(picture)
    pixels = [level.shape[0] * level.shape[1] for level in pyramid.levels]
    first = next((level for level in range(1, len(pixels)) if pixels[level] <= _SEARCHED_PIXELS), len(pixels) - 1)
    spots = [spot for level in range(first, len(pixels)) for spot in find(pyramid, level, _LEAST_SCORE)]
    found = _judged(pyramid, sift(spots), known)
    if first and pixels[first - 1] <= _MOST_PIXELS and _may_be_smaller(found.dice, first, usual_side):
        found = _judged(pyramid, sift([*spots, *find(pyramid, first - 1, _LEAST_SCORE)]), known)
    dice = [die if kind in (None, die.kind) else die.unread() for die in found.dice]
    return replace(found, dice=tuple(sorted(dice, key=lambda die: die.x)))


def _may_be_smaller(dice: Sequence[SeenDie], level: int, usual_side: float) -> bool:
    """Whether there may be dice that are too small to be found at this level."""
    return min((die.side for die in dice if die.face is not None), default=usual_side) < 8.5 * (1 << level)


def _judged(pyramid: Pyramid, spots: Sequence[Spot], known: Sequence[SeenDie]) -> Reading:
    spots = _distinct(spots)
    spots, beyond = spots[:MOST_SPOTS], spots[MOST_SPOTS:]
    # Most of what the finder offers is turned down at a glance.
    glances = name(pyramid, spots, _VIEWS[:1])
    likely = [spot for spot, (glance,) in zip(spots, glances, strict=True) if glance[NOTHING] < _PLAINLY_NOTHING]
    spots = _distinct([refine(pyramid, spot) for spot in likely])
    closer = [pair for pair in zip(spots, name(pyramid, spots, _VIEWS[:1]), strict=True) if _is_promising(*pair)]
    rest = name(pyramid, [spot for spot, _ in closer], _VIEWS[1:])
    verdicts = (_verdict(spot, np.vstack([view, views])) for (spot, view), views in zip(closer, rest, strict=True))
    dice = list(filter(None, verdicts))
    dice += [SeenDie(spot.x, spot.y, spot.side, belief=spot.score) for spot in beyond if spot.score > FIRM_SCORE]
    dice = _apart(_vouched_for(_of_one_size(_without_pips([*known, *dice]))))
    elsewhere = [spot for spot in spots if all(math.dist(spot[:2], (die.x, die.y)) > die.side for die in dice)]
    return Reading(tuple(dice), len(elsewhere))


def _is_promising(spot: Spot, views: Floats) -> bool:
    """Whether the other views could still make a die of it."""
    (view,) = views
    return bool((1 - view[NOTHING]) * spot.score >= _MAYBE / 5 or view[: len(FACES)].max() >= _SURE_IN_EACH_VIEW)


def _distinct(spots: Sequence[Spot]) -> list[Spot]:
    """The likeliest first. A die is often found at two levels."""
    kept: list[Spot] = []
    for spot in sorted(spots, key=lambda spot: -spot.score)[: 3 * MOST_SPOTS]:
        if not any(math.dist(spot[:2], each[:2]) < 0.4 * each.side and _ratio(spot, each) < 1.5 for each in kept):
            kept.append(spot)
    return kept


def _ratio(one: Spot | SeenDie, other: Spot | SeenDie) -> float:
    return max(one.side / other.side, other.side / one.side)


def _verdict(spot: Spot, views: Floats) -> SeenDie | None:
    chances = views.mean(axis=0)
    belief, best = 1 - float(chances[NOTHING]), int(chances[: len(FACES)].argmax())
    kind, face = FACES[best]
    die = SeenDie(spot.x, spot.y, spot.side, face, kind, belief * spot.score)
    is_sure = chances[best] >= (_SURE_IF_TELLING if _is_telling(die) else _SURE)
    if is_sure and views[:, best].min() >= _SURE_IN_EACH_VIEW and spot.side >= LEAST_SIDE:
        return die if die.belief >= _MAYBE else replace(die.unread(), belief=_MAYBE)
    return die.unread() if die.belief >= _MAYBE else None


def _is_telling(die: SeenDie) -> bool:
    """A pip with a glint in it can pass for a one, and a tile for a blank. Little passes for any other face."""
    return die.face is not None and (die.kind, die.face) not in (("d6", 1), ("fudge", 0))


def _weight(die: SeenDie) -> float:
    """As evidence of the dice's size."""
    return die.belief * (1 if _is_telling(die) else 0.15)


def _without_pips(dice: Sequence[SeenDie]) -> list[SeenDie]:
    clear = [die for die in dice if _is_telling(die)]
    return [die for die in dice if not any(each.side > _SIZES * die.side and die.away(each) < 0.7 for each in clear)]


def _of_one_size(dice: Sequence[SeenDie]) -> list[SeenDie]:
    """What is far larger or smaller than the best-attested dice is dropped, or doubted if it is clearly a die."""
    if not dice:
        return []
    usual = max(dice, key=lambda die: sum(_weight(each) / _ratio(die, each) ** 4 for each in dice))
    dice = [die for die in dice if die.face is not None or die.belief >= min(0.7, _MAYBE * _ratio(die, usual) ** 2)]
    fitting = [die for die in dice if _ratio(die, usual) < _SIZES]
    odd = [die for die in dice if die not in fitting and die.belief > (0.3 if die.face is not None else 0.7)]
    return fitting + [die.unread() for die in odd if all(die.away(each) > 0.6 for each in fitting)]


def _vouched_for(dice: Sequence[SeenDie]) -> list[SeenDie]:
    """The middle of a token can pass for a one, so a one needs a clearer die of its size, if there are any."""
    clear = [die for die in dice if _is_telling(die)]
    return [die if min((_ratio(die, each) for each in clear), default=1) < _ALIKE else die.unread() for die in dice]


def _apart(dice: Sequence[SeenDie]) -> list[SeenDie]:
    """Two dice cannot lie in one place. If they seem to, and are read differently, neither reading holds."""
    kept: list[SeenDie] = []
    for die in sorted(dice, key=lambda die: (die.face is None, -die.belief)):
        rival = next((at for at, each in enumerate(kept) if die.away(each) < 0.65), None)
        if rival is None:
            kept.append(die)
        elif die.face is not None and (die.kind, die.face) != (kept[rival].kind, kept[rival].face):
            kept[rival] = kept[rival].unread()
    return kept
