"""What the camera sees and what would help it; the lens, and a mat of the players' own."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from kivy.clock import Clock
from kivy.uix.widget import Widget

from calibration.lens import SheetWatch, measure_lens
from calibration.mat import Mat, Point
from calibration.profiles import Profiles
from companion.engine.boards import Board
from companion.engine.errors import Problem
from companion.engine.words import count
from drivers.camera.camera import Camera
from drivers.camera.frames import Frame
from drivers.camera.preview import Preview, draw_preview
from drivers.camera.tracker import Tracker

from ..dialogs import choose, inform
from ..live_picture import LivePicture
from ..theme import GOLD, GOOD, INK, MUTED, PANEL
from ..widgets import Action, Column, Paragraph, PushButton, Row, Scroll, attempt
from .base import Host, Screen
from .printables import offer_printables

_SECONDS_A_PICTURE = 0.2
_BASE_WIDTHS = (20, 25, 28, 30, 32)
_WORKER = ThreadPoolExecutor(1, "pictures")


class CameraScreen(Screen):
    def __init__(self, app: Host, boards: Sequence[Board]) -> None:
        super().__init__(app)
        self._boards = boards
        self.board: Board = boards[0]
        self._corners: list[Point] | None = None
        """Those touched so far, while a mat is being pointed out."""
        self._close_up: Point | None = None
        self._sheet: SheetWatch | None = None
        self._job: Future[Action] | None = None
        self._said: object = None

    def watched(self) -> Board:
        return self.board

    def build(self) -> Widget:
        self.picture, self._notes, self._said = LivePicture(self._touch), Scroll(), None
        Clock.unschedule(self._tick)
        Clock.schedule_interval(self._tick, _SECONDS_A_PICTURE)
        if self._corners is not None or self._sheet:
            buttons = [PushButton("Cancel", self._begin)]
        else:
            base = f"Bases: {self.app.settings.length(self._profiles().base_mm)}"
            widths = [(self.app.settings.length(width), partial(self._set_base, width)) for width in _BASE_WIDTHS]
            buttons = [
                PushButton("My own mat", self._own_mat),
                PushButton("Measure the lens", lambda: self._begin(sheet=SheetWatch())),
                PushButton(base, partial(choose, "How wide are the figures' own bases?", widths)),
            ]
        boards = [(board.title, partial(self._set_board, board)) for board in self._boards]
        actions = (
            [PushButton("Another board", partial(choose, "Which board?", boards), width=150)] if len(boards) > 1 else []
        )
        actions.append(PushButton("Print…", partial(offer_printables, self, self.board), width=110))
        side = Column(Column(self._notes, padding=8, ground=PANEL), *buttons, width=220)
        return self.page(f"Camera: {self.board.title}", Row(self.picture, side), actions=actions)

    def _tick(self, _: float) -> bool:
        """Pictures are worked on by another thread, which hands back what to show."""
        if self.app.screen is not self or not self.app.is_running:
            return False
        if self._job and self._job.done():
            job, self._job = self._job, None
            attempt(lambda: job.result()())
        camera = self.app.devices.camera
        if not (latest := camera and camera.latest):
            self.picture.update(preview=None, text=self.app.statuses[Camera.device].message)
            self._say([("Everything also works by touch.", MUTED)])
        elif self._job is None:
            # OpenGL wants rows of a multiple of four bytes.
            size = max(8, int(self.picture.width) // 4 * 4), max(8, int(self.picture.height))
            self._job = _WORKER.submit(self._work, *latest, size)
        return True

    def _work(self, frame: Frame, tracker: Tracker, size: tuple[int, int]) -> Action:
        corners, sheet = self._corners, self._sheet
        if sheet:
            sheet.offer(frame.grey)
        plain = corners is not None or sheet is not None
        preview = draw_preview(frame, None if plain else tracker, size, self._close_up, corners or ())
        return partial(self._show, preview, tracker, [] if plain else tracker.advice(frame))

    def _show(self, preview: Preview, tracker: Tracker, advice: list[str]) -> None:
        self.picture.update(preview=preview)
        if self._corners is not None:
            cell = Mat(self.board).corner_spaces[len(self._corners)]
            again = "Now touch it again, exactly." if self._close_up else "The picture will then zoom in."
            self._say([(f"Touch the middle of {cell}.", GOLD), (again, INK)])
        elif self._sheet and len(self._sheet.views) >= SheetWatch.WANTED:
            self._measure(self._sheet)
        elif self._sheet:
            how = "Hold the lens sheet still under the camera. Then move it, and tilt it another way."
            self._say([(how, GOLD), (f"{len(self._sheet.views)} of {SheetWatch.WANTED} views", INK)])
        else:
            figures = tracker.standing.values()
            tally = f"{count(len(figures), 'figure')}, {sum(not each.base for each in figures)} with no ring read."
            notes = [(line, GOLD) for line in advice] or [("The whole mat is in clear view.", GOOD)]
            self._say(notes + ([(tally, INK)] if not tracker.trouble else []))

    def _say(self, notes: Sequence[tuple[str, tuple[float, float, float, float]]]) -> None:
        if notes != self._said:
            self._said = notes
            self._notes.column.hold(*(Paragraph(text, 16, colour) for text, colour in notes))

    def _begin(self, corners: list[Point] | None = None, sheet: SheetWatch | None = None) -> None:
        if corners is not None or sheet:
            self._frame()
        self._corners, self._sheet, self._close_up, self._job = corners, sheet, None, None
        self.app.redraw()

    def _frame(self) -> Frame:
        camera = self.app.devices.camera
        if latest := camera and camera.latest:
            return latest[0]
        raise Problem("That takes a picture, and no camera is sending one.")

    def _profiles(self) -> Profiles:
        return self.app.store.profiles.find(Camera.device, Profiles)

    def _change(self, change: Callable[[Profiles], object]) -> None:
        profiles = self._profiles()
        try:
            change(profiles)
            self.app.store.profiles.keep(Camera.device, profiles)
        finally:
            self._begin()

    def _set_base(self, width: float) -> None:
        self._change(lambda profiles: setattr(profiles, "base_mm", width))

    def _set_board(self, board: Board) -> None:
        self.board = board
        self._begin()

    def _own_mat(self) -> None:
        point_out = partial(self._begin, [])
        if self.board.title not in self._profiles().own_mats:
            point_out()
            return
        forget = partial(self._change, lambda profiles: profiles.own_mats.pop(self.board.title))
        choose("My own mat", [("Touch its corners again", point_out), ("Forget it", forget)])

    def _touch(self, pixel: Point) -> None:
        if self._corners is None:
            return
        # Until the next picture, a touch would be taken at the wrong zoom.
        self.picture.update(preview=None, text="")
        self._job, mat = None, Mat(self.board)
        if self._close_up is None:
            self._close_up = pixel
        elif len(corners := [*self._corners, pixel]) < len(mat.corner_spaces):
            self._corners, self._close_up = corners, None
        else:
            self._change(lambda profiles: profiles.point_out(self._frame().grey, mat, corners))
            strips = self._profiles().own_mats[mat.title].strips
            unmarked = "No marker strips were seen, so neither the mat nor the camera may move."
            inform("Your mat is kept", "Its marker strips will be followed if it moves." if strips else unmarked)

    def _measure(self, sheet: SheetWatch) -> None:
        self._begin()
        lens, error = measure_lens(sheet.views)
        self._change(lambda profiles: profiles.keep_lens(lens))
        inform("The lens is measured", f"Focal length {lens.focal:.0f} pixels, with an error of {error:.2f}.")
