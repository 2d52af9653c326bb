"""What each tab of the camera's screen supplies."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from kivy.uix.widget import Widget

from calibration.mat import Point
from companion.engine.errors import Problem
from drivers.camera.camera import Camera
from drivers.camera.frames import Frame
from drivers.camera.lookout import Lookout
from drivers.camera.preview import Preview

from ..live_picture import Label
from ..theme import Colour
from ..widgets import Action
from .base import Screen

Note = tuple[str, Colour]


class Shown(NamedTuple):
    preview: Preview
    notes: Sequence[Note]
    labels: Sequence[Label] = ()
    then: Action | None = None


class CameraTab(ABC):
    title: str
    icon: str

    def __init__(self, screen: Screen) -> None:
        self.screen, self.app = screen, screen.app

    @property
    def camera(self) -> Camera | None:
        return self.app.devices.camera

    def frame(self) -> Frame:
        if latest := self.camera and self.camera.latest:
            return latest[0]
        raise Problem("That takes a picture, and no camera is sending one.")

    @abstractmethod
    def buttons(self) -> list[Widget]: ...

    @abstractmethod
    def work(self, frame: Frame, lookout: Lookout, size: tuple[int, int]) -> Shown:
        """On another thread, so it may touch neither the store nor a widget."""

    @property
    @abstractmethod
    def is_pointing(self) -> bool:
        """Whether it waits for a touch on the picture."""

    @abstractmethod
    def touch(self, pixel: Point) -> None: ...

    @abstractmethod
    def give_up(self) -> None:
        """Whatever is half done."""

    def cancel(self) -> None:
        self.give_up()
        self.app.redraw()
