"""Cards as files, and the reading of them."""

import time
from functools import cache
from importlib import resources
from pathlib import Path

from companion.cards.games import find_game
from companion.scanning.folder import Task
from companion.scanning.printed import Line, Printed, Sighting, Word
from companion.scanning.worker import Worker

MODELS = Path(str(resources.files("rapidocr") / "models"))
"""The copies in the library's wheel. Players get theirs from the hub."""
ZIZERAX = find_game("zizerax")


@cache
def card_reader():
    from companion.cards.understanding import vocabulary
    from companion.scanning.mending import Speller
    from companion.scanning.ocr import TextReader
    from companion.scanning.reading import CardReader

    return CardReader(TextReader(MODELS), Speller(vocabulary(ZIZERAX.schema)))


def loaded_worker(review):
    """The worker's own code in this process, which loads the models once for all the tests."""

    class Loaded(Worker):
        @property
        def _reader(self):
            return card_reader()

    return Loaded(review.folder)


def read_here(review, *paths):
    worker = loaded_worker(review)
    for order, path in enumerate(paths):
        worker.do(Task(f"file{order}", order, path.name, bytes(path)))
    return review.drafts()


def wait_for(review, seconds=120):
    deadline = time.monotonic() + seconds
    while review.status().waiting:
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return review.drafts()


def line(text, left, y, height=0.04, score=0.999, is_italic=False):
    """Its letters are as wide as ordinary type's."""
    words, each = [], 0.5 * height
    for word in text.split():
        words.append(Word(word, left, left + each * len(word), score))
        left += each * (len(word) + 1)
    return Line(tuple(words), y - height / 2, y + height / 2, is_italic)


def printed(*lines, dividers=()):
    return Printed(tuple(sorted(lines, key=lambda each: each.y)), tuple(dividers))


def lay(review, *lines, file="photo.jpg"):
    """A card in the review, as the worker would have left it."""
    from io import BytesIO

    from PIL import Image

    from companion.scanning.folder import write_whole

    order, jpeg = len(review.folder.names("cards")), BytesIO()
    name = f"laid{order}-000-000"
    Image.new("RGB", (100, 140), (200, 190, 160)).save(jpeg, "JPEG")
    for path in (review.folder.picture(name), review.folder.surroundings(name)):
        write_whole(path, jpeg.getvalue())
    review.folder.keep(Sighting(name, order, file, printed(*lines), ((0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8))))


def fighter(name, attack, health, effect="", score=0.999):
    lines = [
        line(name, 0.1, 0.08, 0.05),
        line(f"ATK {attack}", 0.1, 0.92, score=score),
        line(f"HP {health}", 0.6, 0.92),
    ]
    return lines + ([line(effect, 0.1, 0.7)] if effect else [])


def unlabelled(name, attack, health):
    return [line(name, 0.3, 0.5, 0.05), line(str(health), 0.1, 0.1, 0.08), line(str(attack), 0.85, 0.9, 0.08)]
