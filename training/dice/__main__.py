"""Trains both networks, and writes them where the app reads them."""

import argparse
import random
from pathlib import Path

import torch
from torch import nn

from drivers.camera.dice.networks import FOLDER
from drivers.camera.dice.pyramid import PATCH

from . import lessons, models, photos, scenes
from .scenes import Example

SEED = 1
SCENES, FINDER_STEPS, NAMER_STEPS = 7000, 4000, 11000


def train_finder(rendered: list[Example], real: list[Example], steps: int) -> None:
    torch.manual_seed(SEED)
    network, chance = models.finder(), random.Random(SEED)
    models.fit(network, lambda: lessons.finder_loss(network, rendered, real, chance), steps)
    models.export(network, FOLDER / "finder.onnx", lessons.VIEW, free_axes=[2, 3])


def train_namer(rendered: list[Example], real: list[Example], steps: int) -> None:
    torch.manual_seed(SEED)
    network, chance = models.namer(), random.Random(SEED)
    pools = [
        ([(example, die) for example in rendered for die in example.dice], 86),
        ([(example, die) for example in real for die in example.dice], 14),
        (lessons.mistakes(rendered), 14),
        (lessons.mistakes(real), 2),
        (lessons.decoys([*rendered, *real], chance), 12),
    ]
    print("To learn from:", [len(pool) for pool, _ in pools], flush=True)
    models.fit(network, lambda: lessons.namer_loss(network, pools, chance), steps)
    models.export(nn.Sequential(network, nn.Softmax(dim=1)), FOLDER / "namer.onnx", PATCH, free_axes=[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="of github.com/nell-byler/dice_detection, at aa69c12")
    real = photos.for_training(parser.parse_args().checkout)
    torch.set_num_threads(1)
    rendered = [scenes.render(SEED * 1_000_000 + number) for number in range(SCENES)]
    train_finder(rendered, real, FINDER_STEPS)
    train_namer(rendered, real, NAMER_STEPS)


if __name__ == "__main__":
    main()
