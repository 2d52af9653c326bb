"""Plain dice by sight: real photos, the same photos from further off, rendered dice, and rendered video."""

import json
import os
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean, median

import cv2
import numpy as np

from calibration.pictures import Picture
from drivers.camera.dice.networks import Kind
from drivers.camera.dice.reader import Reading, read_dice
from drivers.camera.dice.watcher import DiceWatcher
from drivers.camera.frames import Frame
from drivers.observations import SightedDie

from .dice_film import DIE_MM, Film, Shot
from .running import run_all

PHOTOS = Path(__file__).resolve().parents[2] / "shared" / "samples" / "sight" / "dice"
SEED = os.environ.get("SEED", "last")
"""The networks never saw its pictures. The rule for a busy mat was made on its stills.

The rest was developed on "benchmark", "dev", "fresh" and "unseen".
"""
EVENINGS, THROWS, STILLS = 50, 10, 25
SCALES = (4, 2.5, 1.8, 1.5, 1.2)
"""Pixels a millimetre."""
KINDS: tuple[Kind, ...] = ("d6", "fudge")
_GROUPS = {"tray and red": ("pitray", "red"), "small, of many colours": ("nell",), "blue, with emblems": ("blue",)}

Finding = tuple[str, bool]


class Tally:
    def __init__(self) -> None:
        self.rolls = self.whole = self.wrong = self.dice = self.read = self.misread = 0

    def add(self, truth: Sequence[int], faces: Sequence[int], unread: int) -> None:
        wanted, given = Counter(truth), Counter(faces)
        self.rolls += 1
        self.whole += given == wanted and not unread
        self.wrong += given != wanted and not unread
        self.dice += len(truth)
        self.read += (given & wanted).total()
        self.misread += (given - wanted).total()

    def __str__(self) -> str:
        rolls = f"{self.whole} of {self.rolls} rolls whole, {self.wrong} wrong and sure"
        return f"{rolls}; {self.read} of {self.dice} dice read, {self.misread} misread"


def _from_further(picture: Picture, reading: Reading, pixels_a_mm: float) -> Picture:
    """As a webcam would send it, if the picture's usual die were 16 mm wide."""
    share = DIE_MM * pixels_a_mm / median(die.side for die in reading.dice)
    smaller = cv2.resize(picture, None, fx=share, fy=share, interpolation=cv2.INTER_AREA)
    jpeg = cv2.imencode(".jpg", cv2.GaussianBlur(smaller, (0, 0), 0.6), [cv2.IMWRITE_JPEG_QUALITY, 80])[1]
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))


def photos() -> Iterator[Finding]:
    if not PHOTOS.is_dir():
        yield f"Real photos: not measured, since {PHOTOS} is not there", True
        return
    labels: dict[str, list[int]] = json.loads((PHOTOS / "labels.json").read_text())
    for group, prefixes in _GROUPS.items():
        tallies: dict[float | None, Tally] = {}
        for name in (name for name in labels if name.startswith(prefixes)):
            picture = np.asarray(cv2.imread(str(PHOTOS / name)))
            reading = read_dice(picture, "d6")
            tallies.setdefault(None, Tally()).add(labels[name], reading.faces, reading.doubts)
            for scale in SCALES if "nell" not in prefixes else ():
                if DIE_MM * scale < median(die.side for die in reading.dice):
                    far = read_dice(_from_further(picture, reading, scale), "d6")
                    tallies.setdefault(scale, Tally()).add(labels[name], far.faces, far.doubts)
        for at, tally in tallies.items():
            least = 0.85 if "pitray" in prefixes and (at is None or at >= 1.8) else 0
            is_met = tally.wrong == 0 and tally.whole >= least * tally.rolls
            yield f"Real photos, {group}, {f'{at} px/mm' if at else 'as taken'}: {tally}", is_met


def stills() -> Iterator[Finding]:
    for kind in KINDS:
        for scale in SCALES[1:]:
            tally = Tally()
            for index in range(STILLS):
                film = Film(f"{SEED} {kind} {index}", kind, scale)
                film.dice = film.scattered(film.faces(4))
                reading = read_dice(Frame(next(film.rest(1)).jpeg, 0).colour(), kind)
                tally.add([die.face for die in film.dice], reading.faces, reading.doubts)
            yield f"Rendered {kind}, {scale} px/mm: {tally}", tally.wrong == 0


class _Viewing:
    """What a watcher made of some films."""

    def __init__(self) -> None:
        self.tally, self.invented, self.needless, self.short = Tally(), 0, 0, 0
        self.delays: list[float] = []
        self.costs: list[float] = []

    def watch(self, shots: Iterator[Shot], kind: Kind) -> None:
        watcher, landed, free_at = DiceWatcher((0, 0, 1, 1)), None, 0.0
        has_looked = False
        for shot in shots:
            if landed and not shot.is_after_throw:
                self._score(landed, (), kind)
                landed = None
            landed = shot if shot.landed else landed
            began = time.process_time()
            seen = watcher.see(Frame(shot.jpeg, shot.time))
            cost = time.process_time() - began
            # A frame that comes while another is being read has to wait. The first look is made as a game opens.
            free_at = max(free_at, shot.time) + (cost if has_looked else 0)
            has_looked = watcher.reading is not None
            if seen and landed:
                self.delays.append(free_at - landed.time)
                self.costs.append(cost)
                self._score(landed, seen.thrown, kind)
                landed = None
            elif seen:
                self.invented += any(die.kind == kind for die in seen.thrown)
                self.needless += not any(die.kind == kind for die in seen.thrown)
        if landed:
            self._score(landed, (), kind)

    def _score(self, shot: Shot, thrown: Sequence[SightedDie], kind: Kind) -> None:
        faces = [die.face for die in thrown if die.kind == kind and die.face is not None]
        # The table knows the size of the pool, and takes no other number of dice as the roll.
        self.short += len(thrown) < len(shot.landed)
        self.tally.add(shot.landed, faces, len(thrown) - len(faces) or abs(len(faces) - len(shot.landed)))


def video(evenings: int = EVENINGS) -> Iterator[Finding]:
    viewing = _Viewing()
    for index in range(evenings):
        kind = KINDS[index % 2]
        viewing.watch(Film(f"{SEED} evening {index}", kind).evening(THROWS), kind)
    tally, delays = viewing.tally, viewing.delays
    yield f"Video: {tally}; {viewing.short} throws with a die overlooked", tally.wrong == tally.misread == 0
    yield f"Video: {viewing.invented} throws invented; {viewing.needless} needless doubts", viewing.invented == 0
    in_time = sum(delay <= 0.5 for delay in delays)
    figures = (
        f"mean {mean(delays):.2f} s, slowest {max(delays):.2f} s, of which reading {1000 * mean(viewing.costs):.0f} ms"
    )
    yield f"Video: {in_time} of {tally.rolls} reported within 0.5 s of stillness; {figures}", in_time == tally.rolls


def run() -> Iterator[Finding]:
    yield from photos()
    yield from stills()
    yield from video()


if __name__ == "__main__":
    sys.exit(run_all("benchmarks", ["plain_dice"], []))
