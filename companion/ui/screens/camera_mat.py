"""The camera's tab for figures: the mat, the lens, and a mat of the players' own."""

from collections.abc import Callable, Sequence
from functools import partial

from kivy.uix.widget import Widget

from calibration.lens import SheetWatch, measure_lens
from calibration.mat import Mat, Point
from calibration.profiles import CameraProfile
from companion.engine.boards import Board
from companion.engine.words import count
from drivers.camera.camera import Camera
from drivers.camera.frames import Frame
from drivers.camera.lookout import Lookout
from drivers.camera.preview import draw_preview

from ..dialogs import choose, inform
from ..theme import GOLD, GOOD, INK, MUTED
from ..widgets import PushButton
from .base import Screen
from .camera_tab import CameraTab, Note, Shown
from .printables import offer_printables

_BASE_WIDTHS = (20, 25, 28, 30, 32)


class MatTab(CameraTab):
    title, icon = "Figures", "human-handsup"

    def __init__(self, screen: Screen, boards: Sequence[Board]) -> None:
        super().__init__(screen)
        self._boards, self.board = boards, boards[0]
        self._corners: list[Point] | None = None
        """Those touched so far, while a mat is being pointed out."""
        self._close_up: Point | None = None
        self._sheet: SheetWatch | None = None

    def buttons(self) -> list[Widget]:
        if self._corners is not None or self._sheet:
            return [PushButton("Cancel", self.cancel, icon="close")]
        length = self.app.settings.length
        widths = [(length(width), partial(self._set_base, width)) for width in _BASE_WIDTHS]
        buttons = [
            PushButton("Print…", partial(offer_printables, self.screen, self.board), icon="printer"),
            PushButton("My own mat", self._own_mat),
            PushButton("Measure the lens", lambda: self._begin(sheet=SheetWatch())),
            PushButton(
                f"Bases: {length(self._profiles().base_mm)}",
                partial(choose, "How wide are the figures' own bases?", widths),
            ),
        ]
        boards = [(board.title, partial(self._set_board, board)) for board in self._boards]
        if len(boards) > 1:
            return [*buttons, PushButton("Another board", partial(choose, "Which board?", boards))]
        return buttons

    def work(self, frame: Frame, lookout: Lookout, size: tuple[int, int]) -> Shown:
        corners, sheet, tracker = self._corners, self._sheet, lookout.tracker
        is_plain = corners is not None or sheet is not None
        preview = draw_preview(frame, None if is_plain else tracker, size, self._close_up, corners or ())
        if corners is not None:
            cell = Mat(self.board).corner_spaces[len(corners)]
            again = "Now touch it again, exactly." if self._close_up else "The picture will then zoom in."
            return Shown(preview, [(f"Touch the middle of {cell}.", GOLD), (again, INK)])
        if sheet:
            sheet.offer(frame.grey)
            how = "Hold the lens sheet still under the camera. Then move it, and tilt it another way."
            then = partial(self._measure, sheet) if len(sheet.views) >= SheetWatch.WANTED else None
            return Shown(preview, [(how, GOLD), (f"{len(sheet.views)} of {SheetWatch.WANTED} views", INK)], then=then)
        notes: list[Note] = [(self.board.title, MUTED)]
        if tracker:
            figures = tracker.standing.values()
            tally = f"{count(len(figures), 'figure')}, {sum(not each.base for each in figures)} with no ring read."
            notes += [(line, GOLD) for line in tracker.advice(frame)] or [("The whole mat is in clear view.", GOOD)]
            notes += [] if tracker.trouble else [(tally, INK)]
        return Shown(preview, notes)

    def give_up(self) -> None:
        self._corners = self._sheet = self._close_up = None

    def _begin(self, corners: list[Point] | None = None, sheet: SheetWatch | None = None) -> None:
        self.frame()
        self._corners, self._sheet, self._close_up = corners, sheet, None
        self.app.redraw()

    def _profiles(self) -> CameraProfile:
        return self.app.store.profiles.find(Camera.device, CameraProfile)

    def _change(self, change: Callable[[CameraProfile], object]) -> None:
        profiles = self._profiles()
        try:
            change(profiles)
            self.app.store.profiles.keep(Camera.device, profiles)
        finally:
            self.cancel()

    def _set_base(self, width: float) -> None:
        self._change(lambda profiles: setattr(profiles, "base_mm", width))

    def _set_board(self, board: Board) -> None:
        self.board = board
        self.cancel()

    def _own_mat(self) -> None:
        point_out = partial(self._begin, [])
        if self.board.title not in self._profiles().own_mats:
            point_out()
            return
        forget = partial(self._change, lambda profiles: profiles.own_mats.pop(self.board.title))
        choose("My own mat", [("Touch its corners again", point_out), ("Forget it", forget)])

    @property
    def is_pointing(self) -> bool:
        return self._corners is not None

    def touch(self, pixel: Point) -> None:
        mat = Mat(self.board)
        if self._close_up is None:
            self._close_up = pixel
        elif len(corners := [*(self._corners or ()), pixel]) < len(mat.corner_spaces):
            self._corners, self._close_up = corners, None
        else:
            self._change(lambda profiles: profiles.point_out(self.frame().grey, mat, corners))
            strips = self._profiles().own_mats[mat.title].strips
            unmarked = "No marker strips were seen, so neither the mat nor the camera may move."
            inform("Your mat is kept", "Its marker strips will be followed if it moves." if strips else unmarked)

    def _measure(self, sheet: SheetWatch) -> None:
        self.cancel()
        lens, error = measure_lens(sheet.views)
        self._change(lambda profiles: profiles.keep_lens(lens))
        inform("The lens is measured", f"Focal length {lens.focal:.0f} pixels, with an error of {error:.2f}.")
