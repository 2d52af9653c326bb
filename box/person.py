"""Somebody at the box, who knows only what its screen shows."""

import time
from collections.abc import Callable
from itertools import count

from PIL import Image, ImageChops

from . import eyes
from .images import FOLDER
from .machine import Machine

BOOT_SECONDS = 900
_STILL_SECONDS = 0.7
_KEYS = (("qwertyuiop", 31, 61.5, 312), ("asdfghjkl", 124, 53.3, 360), ("zxcvbnm", 160, 53.3, 408), (" ", 380, 0, 456))
"""Each row of the keyboard, with where its first key is, and how far apart they are."""
_numbers = count(1)


class Failure(Exception):
    pass


def same(one: Image.Image, other: Image.Image) -> bool:
    return one.size == other.size and ImageChops.difference(one, other).getbbox() is None


class Person:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.is_sideways = False
        self._read: tuple[Image.Image, list[list[eyes.Word]]] | None = None

    def look(self) -> Image.Image:
        """Once the screen has stopped changing, or has had its chance to."""
        picture = self.machine.picture()
        for _ in range(10):
            time.sleep(_STILL_SECONDS)
            before, picture = picture, self.machine.picture()
            if same(before, picture):
                break
        return picture

    def keep(self, name: str) -> None:
        self.look().save(FOLDER / f"{next(_numbers):02}-{name}.png")

    def lines(self) -> list[list[eyes.Word]]:
        picture = self.look()
        if not (self._read and same(self._read[0], picture)):
            self._read = picture, eyes.read(picture.rotate(-90, expand=True) if self.is_sideways else picture)
        return self._read[1]

    def until(self, what: str, is_so: Callable[[], object], seconds: float = 90) -> None:
        deadline = time.monotonic() + seconds
        while not is_so():
            if time.monotonic() > deadline:
                self.keep("failure")
                shown = " / ".join(" ".join(word.text for word in line) for line in self.lines())
                raise Failure(f"After {seconds:.0f} seconds, this is not so: {what}. The screen reads: {shown}")
            time.sleep(0.2)

    def sees(self, phrase: str) -> eyes.Word | None:
        return eyes.find(self.lines(), phrase)

    def wait_for(self, phrase: str, seconds: float = 90) -> eyes.Word:
        found: list[eyes.Word | None] = []

        def is_there() -> eyes.Word | None:
            found.append(self.sees(phrase))
            return found[-1]

        self.until(f"the screen says “{phrase}”", is_there, seconds)
        assert found[-1]
        return found[-1]

    def touch(self, *labels: str) -> None:
        for label in labels:
            self.touch_at(*self.wait_for(label)[1:])

    def touch_at(self, x: float, y: float) -> None:
        """It must bring up something new, and not only show its button pressed."""
        before = self.look()
        self.machine.touch(x, y)

        def is_answered() -> bool:
            left, top, right, bottom = ImageChops.difference(before, self.machine.picture()).getbbox() or (0, 0, 0, 0)
            return right - left > 200 and bottom - top > 100

        self.until(f"the screen answers a touch at {x:.0f}, {y:.0f}", is_answered)

    def do(self, what: str, act: Callable[[], object]) -> None:
        before = self.machine.picture()
        act()
        self.until(f"the screen answers {what}", lambda: not same(before, self.machine.picture()))

    def back(self) -> None:
        self.touch_at(30, 30)

    def close_dialog(self) -> None:
        self.touch_at(3, 477)

    def type(self, text: str) -> None:
        """Small letters and spaces, on the keyboard that covers the lower half."""
        for letter in text:
            self.machine.touch(*_key(letter))
            time.sleep(0.8)


def _key(letter: str) -> tuple[float, float]:
    return next((x + pitch * row.index(letter), y) for row, x, pitch, y in _KEYS if letter in row)
