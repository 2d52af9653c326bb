"""What the camera sees and what would help it: a tab each for figures, cards, dice, and the seats' cards."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from kivy.clock import Clock
from kivy.uix.widget import Widget

from companion.cards.games import all_games
from companion.engine.boards import Board
from companion.table.cameras import NO_MAT

from .. import theme
from ..live_picture import LivePicture
from ..parts import Tab, in_rows, side_by_side
from ..theme import MEDIUM, MUTED, PANEL, TARGET
from ..widgets import Column, Paragraph, Row, Scroll, attempt
from .base import Host, Screen
from .camera_areas import CardsTab, DiceTab, SeatsTab
from .camera_mat import MatTab
from .camera_tab import CameraTab, Note, Shown

_SECONDS_A_PICTURE = 0.2
_WORKER = ThreadPoolExecutor(1, "pictures")


class CameraScreen(Screen):
    def __init__(self, app: Host, boards: Sequence[Board]) -> None:
        super().__init__(app)
        self._playing = table = next((screen.table for screen in app.screens if screen.table), None)
        games = [game for game in ([table.game] if table else all_games()) if game.formation]
        self._mat = MatTab(self, boards) if boards else None
        self.tabs: list[CameraTab] = [*filter(None, [self._mat]), CardsTab(self, table), DiceTab(self, table)]
        self.tabs += [SeatsTab(self, table, games[0])] if games else []
        self.tab = self.tabs[0]
        self._job: Future[Shown] | None = None
        self._said: object = None

    @property
    def board(self) -> Board:
        return self._mat.board if self._mat else NO_MAT

    def watched(self) -> Board:
        """A game's own board is followed whichever tab shows."""
        return self.board if self.tab is self._mat else (self._playing and self._playing.board()) or NO_MAT

    def build(self) -> Widget:
        self.picture, self._notes, self._said, self._job = LivePicture(self._touch), Scroll(), None, None
        Clock.unschedule(self._tick)
        Clock.schedule_interval(self._tick, _SECONDS_A_PICTURE)
        tabs = [
            Tab(each.title, partial(self._choose, each), is_chosen=each is self.tab, icon=each.icon)
            for each in self.tabs
        ]
        buttons = self.tab.buttons()
        side = Column(
            Column(self._notes, padding=8, ground=PANEL),
            *in_rows(buttons, min(2, len(buttons))),
            width=None if theme.is_upright else 290,
        )
        if theme.is_upright:
            return self.page("Camera", Row(*tabs, height=TARGET), side_by_side(self.picture, side))
        return self.page("Camera", side_by_side(self.picture, side), actions=[Row(*tabs, width=140 * len(tabs))])

    def _choose(self, tab: CameraTab) -> None:
        self.tab.give_up()
        self.tab = tab
        self.app.redraw()

    def _touch(self, pixel: tuple[float, float]) -> None:
        if self.tab.is_pointing:
            # Until the next picture, a touch could be taken at the wrong zoom.
            self.picture.update(preview=None, text="")
            self._job = None
            self.tab.touch(pixel)

    def _tick(self, _: float) -> bool:
        """Pictures are worked on by another thread, which hands back what to show."""
        if self.app.screen is not self or not self.app.is_running:
            return False
        if self._job and self._job.done():
            job, self._job = self._job, None
            attempt(lambda: self._show(job.result()))
        camera = self.tab.camera
        if not (camera and (latest := camera.latest) and (lookout := camera.lookout)):
            status = camera.status if camera and camera.status.message else self.app.statuses["camera"]
            self.picture.update(preview=None, text=" ".join([status.message, status.fix]))
            self._say([("Everything also works by touch.", MUTED)])
        elif self._job is None and self.picture.room:
            self._job = _WORKER.submit(self.tab.work, latest[0], lookout, self.picture.room)
        return True

    def _show(self, shown: Shown) -> None:
        self.picture.update(preview=shown.preview, labels=shown.labels)
        self._say(shown.notes)
        if shown.then:
            shown.then()

    def _say(self, notes: Sequence[Note]) -> None:
        if notes != self._said:
            self._said = notes
            self._notes.column.hold(*(Paragraph(text, MEDIUM, colour) for text, colour in notes))
