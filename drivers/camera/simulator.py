"""A camera with a rendered table under it, which sends MJPEG down a named pipe as the Pi's own program does."""

import os
import random
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal, Self

import numpy as np

from calibration.areas import Area
from calibration.mat import Mat, Point
from calibration.pictures import Picture

from .dice.painting import PaintedDie, paint_dice, scatter
from .frames import FRAMES_A_SECOND
from .scene import Arm, Figure, Light, Scene, Viewpoint
from .things import LaidCard, Token, lay

_LIGHT = Light(3)
_LEAST_CARD_PIXELS, _DIE_PIXELS = 130, 34


class SimulatedCamera:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.figures: dict[str, Figure] = {}
        self.things: dict[str, LaidCard | Token] = {}
        """Under any names, each lying over those before it."""
        self.dice: list[PaintedDie] = []
        self.sent = 0
        self._scene: Scene | None = None
        self._jpeg = b""
        self._chance = random.Random(0)
        self._unplugging = threading.Event()
        self._thread: threading.Thread | None = None

    def lay_mat(self, mat: Mat) -> None:
        distance = max(700, 1.15 * max(mat.width, mat.height), 1.5 * min(mat.width, mat.height))
        view = Viewpoint(distance=distance, tilt=7, tilt_towards=40, roll=92 if mat.height > mat.width else 2)
        self.lay(Scene(mat, view))

    def lay_nothing(self) -> None:
        """A bare table."""
        self.lay(Scene(None, Viewpoint(distance=650, tilt=6, tilt_towards=40, roll=2)))

    def lay(self, scene: Scene) -> None:
        self._scene, self.figures, self.things, self.dice = scene, {}, {}, []
        self._show()

    def card(self, face: Picture, share: Point, turn: float = 0) -> LaidCard:
        """One that lies about there in the picture, and is upright in it. Under a high camera it is a large card."""
        assert self._scene
        view = self._scene.viewpoint
        x, y = (along + self._chance.uniform(-2, 2) for along in self._scene.under(share))
        turn += self._chance.uniform(-5, 5) - view.roll
        return LaidCard(face, (x, y), turn, width_mm=max(63.5, _LEAST_CARD_PIXELS * view.distance / view.focal))

    def put(self, things: Mapping[str, LaidCard | Token]) -> None:
        """Leaves just these cards and tokens on the table, after a hand has reached in."""
        touched = [
            each
            for each in (*things.values(), *self.things.values())
            if each not in self.things.values() or each not in things.values()
        ]
        if touched:
            self._show(Arm(touched[0].middle, 90, self.sent))
            self._unplugging.wait(1.5 / FRAMES_A_SECOND)
        self.things = dict(things)
        self._show()

    def throw(self, kind: Literal["d6", "fudge"], faces: Sequence[int], area: Area) -> None:
        """The last roll's dice are taken away first."""
        assert self._scene
        if self.dice:
            self.dice = []
            self._show()
            self.wait_for_frames(5)
        left, top, right, bottom = np.multiply(area.box, self._scene.viewpoint.size * 2).tolist()
        self.dice = scatter(kind, faces, (left, top, right, bottom), _DIE_PIXELS, self._chance)
        self._show()

    def wait_for_frames(self, count: int) -> None:
        """Not by the clock, which runs on while a busy machine sends nothing."""
        wanted, deadline = self.sent + count, time.monotonic() + count
        while self.sent < wanted and time.monotonic() < deadline and not self._unplugging.wait(0.02):
            pass

    def arrange(self, bases: Mapping[str, int | None]) -> None:
        """Leaves just these figures on the mat, after a hand has reached in. None is a figure with no ring."""
        assert self._scene and self._scene.mat
        spaces, before = self._scene.mat.spaces, self.figures
        kept = {cell: figure for cell, figure in before.items() if bases.get(cell, 0) == figure.base}
        if touched := sorted((bases.keys() | before.keys()) - kept.keys()):
            self._show(Arm((spaces[touched[0]].x, spaces[touched[0]].y), 90, self.sent))
            self._unplugging.wait(1.5 / FRAMES_A_SECOND)
        for cell, base in bases.items():
            x, y = (self._chance.uniform(-2.5, 2.5) + along for along in (spaces[cell].x, spaces[cell].y))
            kept.setdefault(cell, Figure(base, x, y, spaces[cell].height, base or 0))
        self.figures = kept
        self._show()

    @property
    def bases(self) -> dict[str, int | None]:
        return {cell: figure.base for cell, figure in self.figures.items()}

    def nudge(self) -> None:
        assert self._scene
        aim = self._chance.uniform(-15, 15), self._chance.uniform(-15, 15)
        self._scene.look_from(replace(self._scene.viewpoint, aim=aim))
        self._show()

    def _show(self, arm: Arm | None = None) -> None:
        assert self._scene
        staged = self._scene.stage(list(self.figures.values()), _LIGHT)
        lay(self._scene, staged, list(self.things.values()))
        paint_dice(staged, self.dice)
        self._jpeg = self._scene.expose(staged, _LIGHT, arm)

    @property
    def plugged(self) -> bool:
        return self._thread is not None

    def plug(self) -> None:
        os.mkfifo(self.path)
        self._unplugging.clear()
        self._thread = threading.Thread(target=self._run, name=type(self).__name__, daemon=True)
        self._thread.start()

    def unplug(self) -> None:
        if self._thread:
            self.path.unlink()
            self._unplugging.set()
            self._thread.join()
            self._thread = None

    def _run(self) -> None:
        while not self._unplugging.wait(0.05):
            # Opening fails while nobody reads, and writing once the reader has gone.
            with suppress(OSError), os.fdopen(os.open(self.path, os.O_WRONLY | os.O_NONBLOCK), "wb") as pipe:
                os.set_blocking(pipe.fileno(), True)
                while not self._unplugging.wait(1 / FRAMES_A_SECOND):
                    pipe.write(self._jpeg)
                    pipe.flush()
                    self.sent += 1

    def __enter__(self) -> Self:
        self.plug()
        return self

    def __exit__(self, *exception: object) -> None:
        self.unplug()
