"""Cards under a rendered camera."""

import random
from functools import cache

from benchmarks.card_plays import close_view
from drivers.camera.cards.gallery import Gallery
from drivers.camera.cards.reference import Reference
from drivers.camera.scene import Light, Scene
from drivers.camera.things import LaidCard, lay, made_up_card

FACES = {f"Card {seed}": made_up_card(seed) for seed in range(6)}
STRANGER = made_up_card(100)


@cache
def references():
    return tuple(Reference.of(name, face) for name, face in FACES.items())


@cache
def gallery():
    return Gallery(references())


def photo(*things, pixels_a_mm=1.8, seed=0, millimetres=(300, 200)):
    """A JPEG of these cards and tokens. A card may be given as its face and where it lies."""
    scene, light = Scene(None, close_view(pixels_a_mm, random.Random(seed), millimetres)), Light(seed)
    staged = scene.stage([], light)
    lay(scene, staged, [LaidCard(*each) if isinstance(each, tuple) else each for each in things])
    return scene.expose(staged, light)
