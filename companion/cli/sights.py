"""What `see` can look for in a picture. Each gives its part of a line, as JSON and in words."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, Protocol

import cv2
import numpy as np

from calibration.errors import CalibrationProblem
from calibration.mat import Mat
from calibration.pictures import Picture, load_grey
from calibration.profiles import CameraProfile
from companion.cards.boards import find_board
from companion.cards.pictures import SUFFIXES, read_picture
from companion.engine.errors import Problem
from companion.engine.words import listing, one_line, shorten
from drivers.camera.camera import Camera
from drivers.camera.cards.gallery import Gallery
from drivers.camera.cards.reader import LONGEST_SIDE, read_cards
from drivers.camera.cards.reference import Reference
from drivers.camera.ring_reader import RingReader

from .options import open_library, tell, write_json

MOST_REFERENCES = 5000
Found = tuple[dict[str, Any], str]


class Reader(Protocol):
    nothing: dict[str, Any]
    """For a picture that cannot be read."""

    def read(self, path: Path) -> Found: ...


def tell_of(pictures: Sequence[Path], readers: Sequence[Reader], *, as_json: bool) -> bool:
    """Whether all could be read. The others are read even if one cannot be, and each keeps its line."""
    is_whole = True
    for path in pictures:
        try:
            found = [reader.read(path) for reader in readers]
        except (CalibrationProblem, Problem) as problem:
            is_whole, message = False, str(problem) if path.name in str(problem) else f"{path}: {problem}"
            tell(message)
            found = [*((reader.nothing, "") for reader in readers), ({"error": one_line(message)}, "")]
        if as_json:
            write_json({key: value for fields, _ in found for key, value in fields.items()})
        elif words := "; ".join(words for _, words in found if words):
            print(f"{path}: {words}")
    return is_whole


def _colour(path: Path, longest: int | None) -> Picture:
    return cv2.cvtColor(np.asarray(read_picture(path, longest)), cv2.COLOR_RGB2BGR)


class Figures:
    def __init__(self, game: str, board: str | None, base_mm: float) -> None:
        self.nothing: dict[str, Any] = {"pieces": []}
        with open_library(game) as library:
            self._mat = Mat(find_board(library, board))
            self._profiles = library.store.profiles.find(Camera.device, CameraProfile)
        self._reader = RingReader(self._mat, base_mm)

    def read(self, path: Path) -> Found:
        grey = load_grey(path)
        found = self._reader.read(grey, self._profiles.locate(grey, self._mat)[0])
        found = sorted(found, key=lambda each: (each.base or 0, each.cell))
        pieces = [{"base": each.base, "cell": each.cell} for each in found if each.base]
        words = ", ".join(f"{each.base or 'no ring read'} on {each.cell}" for each in found)
        return {"pieces": pieces, "unread": [each.cell for each in found if not each.base]}, words or "no figures"


class Dice:
    def __init__(self, kind: str) -> None:
        self.nothing: dict[str, Any] = {"dice": [], "unread": 0}
        if kind.casefold() not in ("d6", "fudge"):
            raise Problem(f"--dice is d6 or fudge, not “{shorten(kind)}”. Other dice cannot be read by sight.")
        self._kind: Literal["d6", "fudge"] = "d6" if kind.casefold() == "d6" else "fudge"

    def read(self, path: Path) -> Found:
        from drivers.camera.dice.reader import read_dice

        reading = read_dice(_colour(path, None), self._kind)
        faces = [str(face) if self._kind == "d6" else "-0+"[face + 1] for face in reading.faces]
        words = (" ".join(faces) or "no dice") + (f", and {reading.unread} unread" if reading.unread else "")
        if reading.may_lack_a_die:
            words += "; they are hard to see, so one may have been overlooked"
        return {"dice": reading.faces, "unread": reading.doubts}, words


class Cards:
    def __init__(self, folder: Path) -> None:
        self.nothing: dict[str, Any] = {"cards": [], "unknown": 0}
        try:
            files = sorted(each for each in folder.iterdir() if each.suffix.casefold() in SUFFIXES)
        except OSError as error:
            raise Problem(f"Cannot read the folder {folder}: {error.strerror}.") from error
        # A Mac leaves a hidden file beside each picture that it copies.
        files = [each for each in files if not each.name.startswith(".")]
        if len(files) > MOST_REFERENCES:
            raise Problem(f"{folder} has {len(files):,} pictures; the limit is {MOST_REFERENCES:,}.")
        references = []
        for file in files:
            try:
                references.append(Reference.of(file.stem, _colour(file, 720)).trimmed(len(files)))
            except Problem as problem:
                tell(f"{problem} That card will not be known.")
        if not references:
            raise Problem(f"There is no picture of a card in {folder}.")
        self._gallery = Gallery(references)

    def read(self, path: Path) -> Found:
        found = sorted(read_cards(_colour(path, LONGEST_SIDE), self._gallery), key=lambda each: each.names)
        names, doubts = [each.name for each in found if each.name], [each.names for each in found if not each.name]
        fields = {"cards": [{"name": name} for name in names], "unknown": len(doubts)}
        unsure = [f"perhaps {listing(each, 'or')}" for each in doubts if each]
        unknown = [f"{doubts.count(())} unknown"] if () in doubts else []
        likely = {"likely": [each for each in doubts if each]} if unsure else {}
        return fields | likely, ", ".join([*names, *unsure, *unknown]) or "no cards"
