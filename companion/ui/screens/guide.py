"""The first-run guide: one page a sensor, each of which shows it as soon as it is plugged in."""

from functools import partial

from kivy.uix.widget import Widget

from companion.cards.boards import boards_of
from companion.cards.games import all_games
from companion.cards.library import Library
from companion.engine.boards import Board
from drivers.observations import DieThrown, Observation, Status, TagTapped

from ..parts import Notice
from ..theme import GOOD, INK, MEDIUM, MUTED, PANEL, SMALL, TARGET
from ..widgets import Column, PushButton, Row, Text
from .base import Host, Screen
from .devices import DevicesScreen

_PAGES = (
    (
        "reader",
        "A card reader",
        "Plug one in, and tap a tagged card. In a game, a new tag asks once which card it is on.",
    ),
    ("dice", "Smart dice", "Plug in a base station or a wired die, and throw. Pixels are paired under Details."),
    (
        "camera",
        "A camera",
        "Mount it about {height} above the table. Figures need a mat and bases; cards and plain dice need only "
        "a marked area. Details sets each up.",
    ),
    ("", "Ready", "Choose a game. Each has a lesson and starter cards; your own come in under Cards."),
)
_ICONS = {"reader": "nfc", "dice": "dice-5", "camera": "camera", "": "flag-checkered"}


class GuideScreen(Screen):
    takes_devices = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._page, self._heard = 0, ""

    def watched(self) -> Board | None:
        games = all_games() if _PAGES[self._page][0] == "camera" else ()
        return next((board for game in games for board in boards_of(Library(self.app.store, game))), None)

    def build(self) -> Widget:
        app, (device, title, words) = self.app, _PAGES[self._page]
        self._status = Text(size=MEDIUM, wrap=True, align="center", height=84 if device else 0)
        self._show_status()
        buttons = [PushButton("Done", self._finish, primary=True)]
        if device:
            details = app.show_camera if device == "camera" else lambda: app.open(DevicesScreen(app))
            buttons = [PushButton("Skip the guide", self._finish), PushButton("Details", details)]
            buttons.append(PushButton("Next", partial(self._turn_to, self._page + 1), primary=True))
        optional = "It is optional: everything also works by touch." if device else ""
        body = Column(
            Notice(_ICONS[device], title, words.format(height=app.settings.length(800)), INK),
            self._status,
            Text(optional, SMALL, MUTED, align="center", height=24),
            padding=12,
            ground=PANEL,
        )
        return self.page(f"Getting started, {self._page + 1} of {len(_PAGES)}", body, Row(*buttons, height=TARGET))

    def observe(self, observation: Observation) -> None:
        device = _PAGES[self._page][0]
        if isinstance(observation, TagTapped if device == "reader" else DieThrown) and device in ("reader", "dice"):
            self._heard = "It works: that was heard."
            self.app.acknowledge(good=True)
        if isinstance(observation, Status | TagTapped | DieThrown):
            self._show_status()

    def _show_status(self) -> None:
        if status := self.app.statuses.get(_PAGES[self._page][0]):
            text = f"{status.message} {status.fix}\n{self._heard}".strip()
            self._status.update(text=text, colour=GOOD if status.state == "connected" else MUTED)

    def _turn_to(self, page: int) -> None:
        self._page, self._heard = page, ""
        self.app.redraw()

    def _finish(self) -> None:
        self.app.change_settings(has_seen_guide=True)
        self.app.back()
