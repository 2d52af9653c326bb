"""Cards that are played under a rendered camera: how many are found, how soon, and whether any is invented."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from statistics import mean

from companion.cards.games import find_game
from companion.cards.library import Library
from companion.reports.card_images import draw_cards
from companion.store import Store
from drivers.camera.cards.flat import HEIGHT, WIDTH, resized
from drivers.camera.cards.gallery import Gallery
from drivers.camera.cards.reference import Reference, from_jpeg
from drivers.camera.cards.watcher import PlayWatcher
from drivers.camera.frames import Frame
from drivers.camera.things import made_up_card
from drivers.observations import CardSeen

from .card_plays import AREA, Plays, Shot

EVENINGS, PLAYS = 20, 25
SEED = "benchmark"


def run() -> Iterator[tuple[str, bool]]:
    with closing(Store()) as store:
        library = Library(store, find_game("zizerax"))
        printed = zip(library.starter(), draw_cards(library, library.starter()), strict=True)
        faces = {card.name: resized(from_jpeg(jpeg), (WIDTH, HEIGHT)) for card, jpeg in printed}
    faces |= {f"Card {seed}": made_up_card(seed) for seed in range(len(faces))}
    gallery = Gallery([Reference.of(name, face) for name, face in faces.items()])
    laid: list[float] = []
    held: list[float] = []
    shown_up = asked = invented = 0
    offered: Counter[bool] = Counter()
    for index in range(EVENINGS):
        watcher = PlayWatcher(AREA)
        awaited: Shot | None = None
        for shot in Plays(faces, f"{SEED} {index}").shots(PLAYS):
            awaited, shown_up = shot if shot.played else awaited, shown_up + shot.is_held
            began = time.process_time()
            reports = watcher.see(Frame(shot.jpeg, shot.time), gallery)
            cost = time.process_time() - began
            for report in (each for each in reports if isinstance(each, CardSeen)):
                if awaited and awaited.played in (report.name, *report.likely[:1]):
                    offered[awaited.is_held] += not report.name
                    (held if awaited.is_held else laid).append(shot.time - awaited.time + cost)
                    awaited = None
                else:
                    invented, asked = invented + bool(report.name), asked + (not report.name)
    plays, in_time = EVENINGS * PLAYS, sum(delay <= 0.5 for delay in laid)
    figures = f"{in_time} within 0.5 s; mean {mean(laid):.2f} s, slowest {max(laid):.2f} s"
    yield f"Cards laid down, at 1.8 px/mm: {len(laid)} of {plays} reported, {figures}", in_time == plays
    finding = f"Of those, {offered[False]} were asked about, with the right card first, and the rest named (target 90%)"
    yield finding, len(laid) - offered[False] >= 0.9 * plays
    figures = f"{offered[True]} of them asked about; the slowest in {max(held):.2f} s"
    yield f"Cards held up: {len(held)} of {shown_up} reported (target 90%), {figures}", len(held) >= 0.9 * shown_up
    yield f"{invented} cards reported that were not played (target 0), and {asked} needless questions", invented == 0
