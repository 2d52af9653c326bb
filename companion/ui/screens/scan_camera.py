"""Cards laid under the box's own camera, one or a page at a time."""

from typing import TYPE_CHECKING

from kivy.clock import Clock
from kivy.uix.widget import Widget

from companion.engine.boards import Board, square_board
from companion.engine.words import count
from companion.scanning.review import Review

from ..live_picture import LivePicture
from ..theme import MEDIUM, TARGET
from ..widgets import Action, PushButton, Text, attempt
from .base import Host, Screen

if TYPE_CHECKING:
    from drivers.camera.frames import Frame

_ADVICE = "Lay a card or a page under the camera, near enough to fill much of the picture. Wait for the sound."
_NO_BOARD = square_board("Cards", 2, 2, 50)
"""The camera is open only while a screen has a board for it to follow."""


class ScanCameraScreen(Screen):
    def __init__(self, app: Host, review: Review, done: Action) -> None:
        from companion.scanning.shutter import Shutter

        super().__init__(app)
        self.review, self._done, self._shutter = review, done, Shutter()
        self._shots: list[str] = []
        """The keys of those in which no card has been found yet."""
        self._last: Frame | None = None
        self._timer = Clock.schedule_interval(lambda _: attempt(self._look), 0.2)

    def watched(self) -> Board:
        return _NO_BOARD

    def leave(self) -> None:
        self._timer.cancel()

    def build(self) -> Widget:
        self._picture, self._told = LivePicture(lambda _: None), Text(_ADVICE, MEDIUM, wrap=True, height=TARGET)
        self._check = PushButton("Check them", primary=True, icon="check", width=190)
        self._last = None
        return self.page("Under the camera", self._picture, self._told, actions=[self._check])

    def _finish(self) -> None:
        self.app.back()
        self._done()

    def _look(self) -> None:
        status, camera = self.review.status(), self.app.devices.camera
        for key in list(self._shots):
            is_waiting = self.review.queue.is_waiting(key)
            if has_cards := self.review.folder.has_cards(key):
                self.app.acknowledge(good=True)
            if has_cards or not is_waiting:
                self._shots.remove(key)
        read = f"{count(status.cards, 'card')} read. " if status.cards else ""
        self._told.update(text=read + ("Reading…" if self._shots else _ADVICE))
        self._check.update(action=self._finish if status.cards or status.problems else None)
        latest = camera.latest if camera else None
        if latest is None:
            self._picture.update(preview=None, text=self.app.statuses["camera"].message or "Looking for a camera…")
        elif latest[0] is not self._last:
            self._last = latest[0]
            self._see(latest[0])

    def _see(self, frame: "Frame") -> None:
        from companion.scanning.shutter import as_jpeg
        from drivers.camera.preview import draw_preview

        if part := self._shutter.see(frame):
            self._shots.append(self.review.add_upload("The camera's picture", as_jpeg(frame), part))
        if self._picture.room:
            self._picture.update(preview=draw_preview(frame, None, self._picture.room))
