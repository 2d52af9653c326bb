"""Batches for each network, cut at random from the examples, and what a wrong answer to them costs."""

import math
import random
from collections.abc import Sequence

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from calibration.pictures import Floats, Picture
from drivers.camera.dice.networks import NOTHING, find
from drivers.camera.dice.pyramid import FOUND_SIDE, PATCH, PATCH_SIDES, STRIDE, for_finder, for_namer, turned

from .models import answer
from .scenes import Example, Truth

VIEW = 80
_CELLS = np.stack(np.meshgrid(*[np.arange(VIEW // STRIDE, dtype=np.float32) * STRIDE] * 2))
_FOUND, _UNJUDGED = (7, 21), (5, 30)
"""Sides in pixels: of dice that the finder must find, and of those that it may."""
_REAL_SHARE = 0.13


def _shape(step: float, chance: random.Random) -> Floats:
    """Turned, perhaps mirrored, and a little squashed, as by a camera that is not upright."""
    squash = math.exp(chance.gauss(0, 0.05))
    stretched = turned(chance.uniform(0, math.tau), step) * (squash, chance.choice((1, -1)) / squash)
    return stretched @ turned(chance.uniform(0, math.tau), 1)


def _recoloured(picture: Picture, chance: random.Random) -> Picture:
    grey = chance.choice([0, 0, 0, chance.random()])
    mixing = np.eye(3)[chance.sample(range(3), 3)] * (1 - grey) + grey / 3
    return cv2.transform(picture, mixing * math.exp(chance.gauss(0, 0.18)))


def finder_loss(
    network: nn.Module, rendered: Sequence[Example], real: Sequence[Example], chance: random.Random
) -> Tensor:
    views = [_view(chance.choice(real if chance.random() < _REAL_SHARE else rendered), chance) for _ in range(32)]
    pictures, planes = (np.stack(each) for each in zip(*views, strict=True))
    given, wanted = answer(network, pictures), torch.from_numpy(planes)
    heat, weight = wanted[:, 0], wanted[:, 4]
    presence = functional.binary_cross_entropy_with_logits(given[:, 0], heat, weight * (1 + 2 * heat))
    misplacing = (given[:, 1:] - wanted[:, 1:4]).abs() * torch.tensor([1, 1, 3]).view(3, 1, 1)
    return 10 * presence + 3 * (misplacing.sum(dim=1) * heat * (heat > 0.3)).mean()


def _view(example: Example, chance: random.Random) -> tuple[Floats, Floats]:
    """A picture, with the finder's four planes and then how much each cell counts."""
    height, width = example.pyramid.levels[0].shape[:2]
    x, y, step = chance.uniform(0.2, 0.8) * width, chance.uniform(0.2, 0.8) * height, 2 ** chance.uniform(0, 2.5)
    if example.dice and chance.random() < 0.7:
        die = chance.choice(example.dice)
        step = min(4, die.side / math.exp(chance.uniform(*map(math.log, _FOUND))))
        x, y = (x + die.x) / 2, (y + die.y) / 2
    shape = _shape(step, chance)
    planes = np.zeros((5, *_CELLS.shape[1:]), np.float32)
    planes[4] = 1
    back = np.linalg.inv(shape)
    for die in example.dice:
        middle, side = back @ (die.x - x, die.y - y) + (VIEW - 1) / 2, die.side / step
        if _UNJUDGED[0] < side < _UNJUDGED[1] and -side < middle.min() and middle.max() < VIEW + side:
            _mark(planes, middle, side)
    return for_finder(_recoloured(example.pyramid.cut(x, y, VIEW, shape), chance)), planes


def _mark(planes: Floats, middle: Floats, side: float) -> None:
    offsets = middle.astype(np.float32)[:, None, None] - _CELLS
    away = offsets[0] ** 2 + offsets[1] ** 2
    if _FOUND[0] <= side <= _FOUND[1] and middle.min() > 0 and middle.max() < VIEW - 2:
        heat = np.exp((away.min() - away) / (2 * max(2.2, 0.2 * side) ** 2))
        nearer = heat > np.maximum(planes[0], 0.01)
        planes[0, nearer], planes[1:3, nearer] = heat[nearer], offsets[:, nearer] / STRIDE
        planes[3, nearer] = math.log(side / FOUND_SIDE)
    else:
        planes[4, away < (0.6 * side) ** 2] = 0


def _is_clear(example: Example, x: float, y: float, side: float) -> bool:
    """Whether no die of about this size has its middle near here."""
    return not any(
        math.hypot(die.x - x, die.y - y) < 0.5 * die.side and 0.55 < side / die.side < 1.9 for die in example.dice
    )


def mistakes(examples: Sequence[Example]) -> list[tuple[Example, Truth]]:
    """Whatever the finder takes for a die and is not one: the namer must turn these down."""
    return [
        (example, Truth(spot.x, spot.y, spot.side, NOTHING))
        for example in examples
        for level in range(1, min(4, len(example.pyramid.levels)))
        for spot in find(example.pyramid, level, 0.04)
        if _is_clear(example, spot.x, spot.y, spot.side)
    ]


def decoys(examples: Sequence[Example], chance: random.Random) -> list[tuple[Example, Truth]]:
    """Tokens, places between dice and on parts of them, and places anywhere."""
    found = []
    for example in examples:
        height, width = example.pyramid.levels[0].shape[:2]
        places = [*example.decoys, (chance.uniform(0, width), chance.uniform(0, height), chance.uniform(16, 80))]
        for die in example.dice[:3]:
            x, y = (chance.gauss(along, die.side * 0.5) for along in (die.x, die.y))
            places.append((x, y, max(14, die.side * 2 ** chance.gauss(0, 0.9))))
        found += [(example, Truth(*place, NOTHING)) for place in places if _is_clear(example, *place)]
    return found


def namer_loss(
    network: nn.Module, pools: Sequence[tuple[Sequence[tuple[Example, Truth]], int]], chance: random.Random
) -> Tensor:
    """Each pool comes with how many of it a batch takes."""
    chosen = [each for pool, many in pools for each in chance.choices(pool, k=many)]
    patches = np.stack([_patch(example, truth, chance) for example, truth in chosen])
    labels = torch.tensor([truth.label for _, truth in chosen])
    return functional.cross_entropy(answer(network, for_namer(patches)), labels, label_smoothing=0.005)


def _patch(example: Example, truth: Truth, chance: random.Random) -> Picture:
    x, y = (chance.gauss(along, truth.side * 0.06) for along in (truth.x, truth.y))
    step = truth.side * math.exp(chance.gauss(0, 0.1)) * PATCH_SIDES / PATCH
    patch = example.pyramid.cut(x, y, PATCH, _shape(step, chance))
    return _recoloured(patch, chance)
