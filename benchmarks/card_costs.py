"""What cards by sight cost with 500 in the library, some with a picture beside their print: time, and memory."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from statistics import mean

import cv2
from msgspec.structs import replace
from PIL import Image

from calibration.mat import Mat
from companion.cards.games import find_game
from companion.cards.library import Library
from companion.cards.pictures import USUAL_ART
from companion.engine.boards import square_board
from companion.store import Store
from companion.table.cameras import AREAS, wanted_for
from companion.table.demo import simulated_table
from companion.table.demo_sight import USUAL_AREAS
from companion.table.known_cards import KnownCards
from companion.table.table import Table
from drivers.camera.cards.gallery import Gallery
from drivers.camera.frames import Frame
from drivers.camera.lookout import Lookout
from drivers.camera.orders import Orders
from drivers.camera.scene import Light, Scene, Viewpoint
from drivers.camera.things import LaidCard, lay, made_up_card
from drivers.observations import CardSeen

from .idle import MOST_MEGABYTES
from .rig.launch import Running

CARDS, PICTURES, PLAYS = 500, 100, 12
_MAT = Mat(square_board("Field", 8, 12, 38.1))


def _seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def _a_big_game(store: Store) -> Table:
    library = Library(store, find_game("zizerax"))
    with store.database.transaction():
        for seed in range(CARDS):
            library.save(card := replace(library.starter()[seed % 40], name=f"Card {seed}"))
            if seed < PICTURES:
                library.keep_picture(card.name, Image.fromarray(made_up_card(seed)[..., ::-1]), USUAL_ART)
    store.profiles.keep(AREAS, USUAL_AREAS)
    return Table.start(store, library.game.set_up(), library.cards("own"))


def _frames(gallery: Gallery) -> Iterator[tuple[str, bool]]:
    scene, light, chance = Scene(_MAT, Viewpoint(distance=760, tilt=5)), Light(3), random.Random(0)
    everything = Lookout(Orders(_MAT, areas=replace(USUAL_AREAS, seats={})))
    figures_alone, bare = Lookout(Orders(_MAT)), scene.stage([], light)
    assert USUAL_AREAS.cards
    clock = (count / 10 for count in range(10**6))
    naming, sift, still, alone = list[float](), list[float](), list[float](), list[float]()

    def show(jpeg: bytes, name: str = "") -> None:
        spent = 0.0
        for count in range(8):
            now, began = next(clock), time.process_time()
            reports = everything.see(Frame(jpeg, now), gallery)
            cost, peer = time.process_time() - began, _seconds(partial(figures_alone.see, Frame(jpeg, now), None))
            # A card may be named some frames before it is reported.
            spent += cost
            if any(isinstance(each, CardSeen) and each.name == name for each in reports):
                naming.append(spent)
            if count > 4:
                still.append(cost)
                alone.append(peer)

    empty = scene.expose(bare, light)
    for seed in chance.sample(range(PICTURES), PLAYS):
        show(empty)
        card = LaidCard(made_up_card(seed), scene.under(USUAL_AREAS.cards.middle), chance.uniform(0, 360))
        lay(scene, staged := bare.copy(), [card])
        show(jpeg := scene.expose(staged, light), f"Card {seed}")
        if len(sift) < 2:
            sift.append(_seconds(partial(cv2.SIFT.create().detectAndCompute, Frame(jpeg, 0).grey, None)))
    ours, theirs = 1000 * mean(naming), 1000 * mean(sift)
    figures = f"{ours:.0f} ms, at most {1000 * max(naming):.0f}, beside {theirs:.0f} ms for whole-frame SIFT"
    yield (
        f"{len(naming)} of {PLAYS} new cards named: {figures}: {ours / theirs:.2f} (target 0.5)",
        len(naming) == PLAYS and ours <= theirs / 2,
    )
    ours, theirs = 1000 * mean(still), 1000 * mean(alone)
    figures = f"{ours:.2f} ms with figures, cards and dice, and {theirs:.2f} ms with figures alone"
    yield f"A still frame: {figures}: {ours / theirs:.2f} (target 1.1)", ours <= 1.1 * theirs


def _memory(table: Table) -> Iterator[tuple[str, bool]]:
    with simulated_table() as demo:
        camera, places = demo.camera, [(x, y) for x in (1 / 6, 1 / 2, 5 / 6) for y in (0.25, 0.75)]
        camera.lay_nothing()
        spots = [(area.in_the_picture(at), 90 * area.facing) for area in USUAL_AREAS.seats.values() for at in places]
        camera.put({str(seed): camera.card(made_up_card(seed), *spot) for seed, spot in enumerate(spots)})
        assert USUAL_AREAS.dice
        camera.throw("fudge", (1, 0, 0, -1), USUAL_AREAS.dice)
        options = "--nfc", str(demo.reader.path), "--dice", str(demo.dice.path), "--camera", str(camera.path)
        with Running("inside", options, ("benchmarks.rig.armies:wait_for_the_set_up", ()), None) as app:
            placed, size = app.report(), app.megabytes(peak=True)
    figures = f"{size:.0f} MB at most (target {MOST_MEGABYTES} MB)"
    yield (
        f"{table.game.title}, with {placed} of {len(spots)} cards seen: {figures}",
        size < MOST_MEGABYTES and placed == len(spots),
    )


def run() -> Iterator[tuple[str, bool]]:
    with closing(Store()) as store:
        table = _a_big_game(store)
        for when in ("the first time", "from then on"):
            known, began = KnownCards(store.folder), time.process_time()
            known.want(wanted_for(table))
            known.is_filled.wait()
            yield (
                f"Making {CARDS} cards ready {when}: {time.process_time() - began:.1f} s, not counting their printing",
                True,
            )
        assert known.gallery
        yield from _frames(known.gallery)
        yield from _memory(table)
