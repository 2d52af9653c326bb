"""Cards in single pictures, against pixels a millimetre: real photographs, and our own prints as rendered."""

import json
import random
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from itertools import product
from pathlib import Path
from statistics import median

import cv2
from msgspec.structs import replace

from calibration.pictures import Picture, load_colour
from companion.cards.games import all_games, find_game
from companion.cards.library import Library
from companion.reports.card_images import draw_cards
from companion.store import Store
from drivers.camera.cards.flat import sides
from drivers.camera.cards.gallery import Gallery
from drivers.camera.cards.reader import read_cards
from drivers.camera.cards.reference import Reference, from_jpeg
from drivers.camera.cards.watcher import CARD_MM
from drivers.camera.scene import Light, Scene
from drivers.camera.things import LaidCard, lay

from .card_plays import close_view

PHOTOS = Path(__file__).resolve().parents[2] / "shared" / "samples" / "sight"
DENSITIES = (3, 2.2, 1.8, 1.4)
LEAST_DENSITY, SHOWN = 1.8, 30
SEED = "benchmark"


def _real() -> Iterator[tuple[str, bool]]:
    if not PHOTOS.is_dir():
        yield f"Real photographs: not measured, since there is no {PHOTOS}", True
        return
    gallery = Gallery([Reference.of(each.stem, load_colour(each)) for each in sorted(PHOTOS.glob("reference/*"))])
    tallies: dict[float | None, Counter[str]] = {density: Counter() for density in (None, *DENSITIES)}
    for file, labels in json.loads((PHOTOS / "table" / "labels.json").read_text()).items():
        picture = load_colour(PHOTOS / "table" / file)
        found = read_cards(picture, gallery)
        own = median(sides(each.corners).min() for each in found) / CARD_MM
        for density, tally in tallies.items():
            if density and (scale := density / own) < 1:
                found = read_cards(cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), gallery)
            named, known = Counter(each.name for each in found if each.name), Counter(labels["known"])
            wrong = named - known - Counter(labels["mostly_hidden"])
            tally.update(known=known.total(), right=(named & known).total(), wrong=wrong.total())
    for density, tally in tallies.items():
        figures = f"{tally['right']} of {tally['known']} named (target 90%), {tally['wrong']} wrongly"
        is_enough = tally["right"] >= 0.9 * tally["known"] or (density or LEAST_DENSITY) < LEAST_DENSITY
        yield (
            f"Real photographs, {f'{density} px/mm' if density else 'as taken'}: {figures}",
            is_enough and not tally["wrong"],
        )


def _rendered(title: str, faces: Mapping[str, Picture]) -> Iterator[tuple[str, bool]]:
    """Every fourth card is kept from the camera, and must not be named."""
    strangers = list(faces)[::4]
    gallery = Gallery([Reference.of(name, face) for name, face in faces.items() if name not in strangers])
    for density in DENSITIES:
        tally: Counter[str] = Counter()
        for index in range(SHOWN + SHOWN // 3):
            chance = random.Random(f"{SEED} {title} {density} {index}")
            name = chance.choice(strangers if index >= SHOWN else [each for each in faces if each not in strangers])
            scene, light = Scene(None, close_view(density, chance, (130, 130))), Light(index, chance.uniform(0.6, 1))
            staged = scene.stage([], light)
            lay(scene, staged, [LaidCard(faces[name], (0, 0), chance.uniform(0, 360))])
            found = read_cards(from_jpeg(scene.expose(staged, light)), gallery)
            tally.update("right" if each.name == name else "wrong" for each in found if each.name)
        figures = f"{tally['right']} of {SHOWN} named; of those and {SHOWN // 3} unknown ones, {tally['wrong']} wrongly"
        is_enough = tally["right"] >= 0.9 * SHOWN and not tally["wrong"]
        yield f"Rendered, {title}, {density} px/mm: {figures}", is_enough or density < LEAST_DENSITY


def run() -> Iterator[tuple[str, bool]]:
    yield from _real()
    with closing(Store()) as store:
        starters: dict[str, Picture] = {}
        for library in (Library(store, game) for game in all_games()):
            cards = library.starter()[:12]
            starters |= {
                card.name: from_jpeg(jpeg) for card, jpeg in zip(cards, draw_cards(library, cards), strict=True)
            }
        library = Library(store, find_game("zizerax"))
        first, numbers = library.starter()[0], list(product((3, 5, 6, 8), (3, 5, 6, 8, 9)))
        cards = tuple(
            replace(first, values=first.values | {"attack": attack, "health": health}) for attack, health in numbers
        )
        twins = {str(each): from_jpeg(jpeg) for each, jpeg in zip(numbers, draw_cards(library, cards), strict=True)}
    yield from _rendered("starter cards", starters)
    yield from _rendered("cards alike but for a digit", twins)
