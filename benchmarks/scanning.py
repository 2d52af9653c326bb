"""Reading cards from pictures, beside Tesseract. It takes about ten minutes.

Tesseract finds no cards, so it is given those that we cut out and turned upright. Its lines then go through the same
steps as ours. The real photos are in a folder that TABLESIDE_PHOTOS names, with their labels.json.
"""

import json
import os
import random
import re
import resource
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from calibration.pictures import Picture
from companion.cards.games import find_game
from companion.cards.library import Library
from companion.cards.understanding import text_fields
from companion.engine.cards import Card
from companion.reports.cards_pdf import cards_as_pdf
from companion.scanning import running
from companion.scanning.drafts import Draft
from companion.scanning.geometry import cut_out
from companion.scanning.review import Review
from companion.scanning.sources import pages_of
from companion.scanning.terms import terms_of
from companion.store import Store
from companion.store.database import home

from .rig.launch import the_app
from .scanning_designs import DESIGNS, GAME, as_pictures, invented
from .scanning_peer import read_by_tesseract
from .scanning_photos import photograph

MODELS = Path(str(resources.files("rapidocr") / "models"))
SEED = int(os.environ.get("SEED", "4"))
"""The reader was developed on 1, 2, 3 and 7."""
_A_PHOTO = 6


class Batch(NamedTuple):
    title: str
    game: str
    cards: list[Card]
    pictures: list[Picture]
    has_labels: bool = True


@dataclass
class Tally:
    numbers: int = 0
    wrong: int = 0
    wrong_and_marked: int = 0
    right_but_marked: int = 0
    names: int = 0
    exact_names: int = 0
    exact_rules: int = 0

    def add(self, cards: Sequence[Card], drafts: Sequence[Draft], game: str) -> None:
        """Every number that is printed counts, and so does one that was read where none is printed."""
        terms = terms_of(find_game(game))
        texts = text_fields(terms.schema)
        for card in cards:
            draft = _draft_of(card.name, drafts)
            self.names += 1
            self.exact_names += bool(draft and draft.card.name.casefold() == card.name.casefold())
            self.exact_rules += bool(draft and all(draft.card.text(key) == card.text(key) for key in texts))
            for field in (field for field in terms.schema.fields if field.kind == "number"):
                value, read = card.values[field.key], draft.card.values[field.key] if draft else None
                # A blank that stands for the usual value is printed as that value.
                is_alike = draft and terms.game.face(card) == terms.game.face(
                    replace(card, values=card.values | {field.key: read})
                )
                is_right, is_marked = read == value or bool(is_alike), bool(draft and field.key in draft.unsure)
                if value != field.blank or (draft and field.key in draft.read):
                    self.numbers += 1
                    self.wrong += not is_right
                    self.wrong_and_marked += is_marked and not is_right
                    self.right_but_marked += is_marked and is_right

    def __str__(self) -> str:
        right = self.numbers - self.wrong
        return (
            f"{right} of {self.numbers} numbers ({right / self.numbers:.1%}), {self.exact_names} of {self.names} names"
        )


def _draft_of(name: str, drafts: Sequence[Draft]) -> Draft | None:
    best = max(drafts, key=lambda draft: fuzz.ratio(name.casefold(), draft.card.key), default=None)
    return best if best and fuzz.ratio(name.casefold(), best.card.key) > 80 else None


def batches(store: Store, seed: int = SEED) -> Iterator[Batch]:
    for at, (title, design) in enumerate(DESIGNS.items()):
        cards = invented(18, 10 * seed + at)
        yield Batch(title, GAME.id, cards, list(as_pictures(design, cards)), design.has_labels)
    for game in map(find_game, ("zodiak", "zarm", "varz", "super-z-wars")):
        chosen = [replace(card, copies=1) for card in random.Random(seed).sample(terms_of(game).starter, 12)]
        yield Batch(f"our own {game.title}", game.id, chosen, _printed(Library(store, game), chosen))
    cards = invented(60, seed)
    yield Batch("a box of 60 of our own", GAME.id, cards, _printed(Library(store, GAME), cards))


def _printed(library: Library, cards: Sequence[Card]) -> list[Picture]:
    path = home() / "printed.pdf"
    path.write_bytes(cards_as_pdf(library, cards, "a4"))
    cells = (cut_out(page.picture, cell, 720, 1008) for page in pages_of(path, path.name) for cell in page.cards)
    return list(cells)[: len(cards)]


def photos_of(batch: Batch, folder: Path, seed: int = SEED) -> list[Path]:
    folder.mkdir(parents=True)
    for at in range(0, len(batch.cards), _A_PHOTO):
        jpeg, _ = photograph(
            batch.pictures[at : at + _A_PHOTO], random.Random(f"{batch.title}{seed}{at}").getrandbits(32)
        )
        (folder / f"{at:02}.jpg").write_bytes(jpeg)
    return sorted(folder.iterdir())


def point_out(review: Review, cards: Sequence[Card]) -> None:
    """As a player would, on the first card whose numbers can be told apart."""
    keys = ("attack", "health", "block")
    for card in cards:
        draft, values = _draft_of(card.name, review.drafts()), [card.number(key) for key in keys]
        if draft and len(set(values)) == 3 and set(values) == {each.value for each in draft.findings.numbers}:
            for key, value in zip(keys, values, strict=True):
                number = next(each for each in draft.findings.numbers if each.value == value)
                review.point(review.draft(draft.id), key, (number.x, number.y))
            return


def _processor_seconds() -> float:
    return float(np.sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]))


def _read(store: Store, game: str, files: Sequence[Path], name: str) -> tuple[Review, Review, float, float, float]:
    """Our review and Tesseract's, and the processor's seconds for each; and our worker's peak megabytes."""
    library, began = Library(store, find_game(game)), _processor_seconds()
    ours = Review(library, home() / name / "ours", MODELS)
    ours.add_files(files)
    while ours.status().waiting:
        time.sleep(0.5)
    about = Path(f"/proc/{running.process_id(ours.folder)}/status").read_text()
    megabytes = int(re.findall(r"VmHWM:\s*(\d+)", about)[0]) * 1024 / 1e6
    ours.stop()
    between = _processor_seconds()
    theirs = Review(library, home() / name / "theirs")
    # The starter cards would be looked up, and it is the reading that is measured.
    ours.knows_our_print = theirs.knows_our_print = False
    read_by_tesseract(ours, theirs)
    ours.remembers_layouts = theirs.remembers_layouts = False
    return ours, theirs, between - began, _processor_seconds() - between, megabytes


def _real_photos(store: Store, folder: Path) -> Iterator[tuple[str, bool]]:
    labels = json.loads((folder / "labels.json").read_text())
    ours, theirs, *_ = _read(store, GAME.id, [folder / file for file in labels], "real")
    cards = [(file, card) for file, each in labels.items() for card in each]
    scores = []
    for review in (ours, theirs):
        exact = wrong = 0
        for file, card in cards:
            found = [each.findings for each in review.drafts() if each.sightings[0].file == file]
            nearest = max(found, key=lambda each: fuzz.ratio(each.text, card["text"]), default=None)
            exact += bool(nearest and nearest.name == card["name"])
            wrong += Levenshtein.distance(nearest.text if nearest else "", card["text"])
        scores.append((exact / len(cards), wrong / sum(len(card["text"]) for _, card in cards)))
    (names, characters), peer = scores
    yield (
        f"{len(cards)} cards in real photos: {names:.0%} of names exact, Tesseract {peer[0]:.0%} (target 80%)",
        names >= 0.8,
    )
    yield f"characters wrong: {characters:.1%}, Tesseract {peer[1]:.1%} (target 3%)", characters <= 0.03


def _on_the_screen(files: Sequence[Path], cards: Sequence[Card]) -> Iterator[tuple[str, bool]]:
    shutil.copytree(files[0].parent, home() / "stick")
    os.environ["TABLESIDE_MODELS"] = str(MODELS)
    with the_app("benchmarks.rig.checker:check", GAME.id, cards) as app:
        touches, stored, decks, longest = app.report()
    yield f"to {stored} cards in {decks} legal decks: {touches} touches (target 100)", touches <= 100 and decks == 5
    yield f"the app's longest frame meanwhile: {longest * 1000:.0f} ms of processor (target 250 ms)", longest < 0.25


def run() -> Iterator[tuple[str, bool]]:
    total, peer_total = Tally(), Tally()
    with closing(Store()) as store:
        if folder := os.environ.get("TABLESIDE_PHOTOS"):
            yield from _real_photos(store, Path(folder))
        else:
            yield "real photos were not measured, since TABLESIDE_PHOTOS names no folder", False
        for batch in batches(store):
            files = photos_of(batch, home() / batch.title)
            ours, theirs, seconds, peer_seconds, megabytes = _read(store, batch.game, files, batch.title)
            tally, peer_tally = Tally(), Tally()
            for review, tallies in ((ours, (tally, total)), (theirs, (peer_tally, peer_total))):
                if not batch.has_labels:
                    point_out(review, batch.cards)
                for each in tallies:
                    each.add(batch.cards, review.drafts(), batch.game)
            yield f"{batch.title}: {tally}; Tesseract {peer_tally} (target 95%)", tally.wrong <= 0.05 * tally.numbers
            # Our own print words the rules afresh.
            if batch.title in DESIGNS:
                rules = f"{tally.exact_rules} of {tally.names} exact, Tesseract {peer_tally.exact_rules}"
                yield f"its rules, without flavour: {rules} (target 80%)", tally.exact_rules >= 0.8 * tally.names
            if len(batch.cards) == 60:
                yield (
                    f"its reading: {seconds:.0f} s of processor, Tesseract {peer_seconds:.0f} s (target 90 s)",
                    seconds <= 90,
                )
                yield f"the reading process's peak memory: {megabytes:.0f} MB (target 500 MB)", megabytes <= 500
                yield from _on_the_screen(files, batch.cards)
    yield f"in all: {total}; Tesseract {peer_total} (target 98%)", total.wrong <= 0.02 * total.numbers
    yield (
        f"{total.wrong_and_marked} of {total.wrong} wrong numbers marked as doubtful (target nine in ten), "
        f"and {total.right_but_marked} right ones",
        total.wrong_and_marked >= 0.9 * total.wrong,
    )
