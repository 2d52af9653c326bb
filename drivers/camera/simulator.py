"""A camera with a rendered table under it, which sends MJPEG down a named pipe as the Pi's own program does."""

import os
import random
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from calibration.mat import Mat

from .frames import FRAMES_A_SECOND
from .scene import Arm, Figure, Light, Scene, Viewpoint

_LIGHT = Light(3)


class SimulatedCamera:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.figures: dict[str, Figure] = {}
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

    def lay(self, scene: Scene) -> None:
        self._scene, self.figures = scene, {}
        self._show()

    def arrange(self, bases: Mapping[str, int | None]) -> None:
        """Leaves just these figures on the mat, after a hand has reached in. None is a figure with no ring."""
        assert self._scene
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
        self._jpeg = self._scene.render(list(self.figures.values()), _LIGHT, arm)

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
