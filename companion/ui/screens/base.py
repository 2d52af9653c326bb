"""What every screen has: a way to be built, a heading, and an answer to a tapped card."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol

from kivy.clock import Clock
from kivy.uix.widget import Widget

from companion.cards.games import find_game
from companion.cards.library import Library
from companion.cards.media import destination, whereabouts
from companion.cards.tagging import CHANGING_UID
from companion.engine.boards import Board
from companion.printing.spooler import Printed, Spooler
from companion.reports.saving import save
from companion.store import Store
from companion.store.settings import Settings
from companion.table.devices import Devices
from companion.table.updates import Update
from drivers.device_states import DeviceStates
from drivers.observations import Observation, Status, TagTapped

from .. import theme
from ..background import in_background
from ..card_views import large_card
from ..dialogs import Dialog, choose, inform
from ..indicators import DeviceIcon, Sounds
from ..long_list import Passage, ReadingList
from ..phone_link import PhoneLink
from ..theme import GAP, LARGE, MEDIUM, MUTED, TARGET, Colour, px
from ..widgets import Action, Column, PushButton, Row, Text, attempt

if TYPE_CHECKING:
    from companion.table.table import Table

_MOST_BESIDE_TITLE = 130
_LETTER_WIDTH = 7.5


class Host(Protocol):
    """All that a screen may ask of the app that shows it."""

    store: Store
    devices: Devices
    device_states: DeviceStates
    spooler: Spooler
    phones: PhoneLink
    settings: Settings
    sounds: Sounds
    screens: list["Screen"]
    is_running: bool

    @property
    def screen(self) -> "Screen": ...

    @property
    def statuses(self) -> dict[str, Status]: ...

    def open(self, screen: "Screen", from_home: bool = False) -> None: ...

    def back(self) -> None: ...

    def redraw(self) -> None: ...

    def watch(self) -> None: ...

    def stop(self) -> None: ...

    def flip(self) -> None: ...

    def acknowledge(self, good: bool) -> None: ...

    def device_icons(self) -> list[DeviceIcon]: ...

    def show_camera(self) -> None: ...

    def show_phones(self) -> None: ...

    def show_devices(self) -> None: ...

    def change_settings(self, **changes: Any) -> None: ...

    def restore(self, backup: Path, *, salvage: bool = False) -> None: ...


class Screen:
    table: "Table | None" = None
    takes_devices = False
    """Whether taps and throws are for this screen, and not for a game that lies behind it."""

    def __init__(self, app: Host) -> None:
        self.app = app
        self._tapped: Dialog | None = None

    def build(self) -> Widget:
        raise NotImplementedError

    def watched(self) -> Board | None:
        """The board that the camera should follow while this screen is open."""
        return self.table.board() if self.table else None

    def printed(self, printed: Printed) -> None:
        if not printed.is_whole:
            inform(f"Game {printed.job.game} was not printed", printed.message, "The job is kept, under History.")

    def take(self, updates: Sequence[Update]) -> None:
        """What has come of an input to its table."""

    def leave(self) -> None:
        """It has been closed."""

    def mount(self, stage: Widget) -> None:
        stage.add_widget(self.build())

    def page(self, title: str, *body: Widget, actions: Iterable[Widget] = ()) -> Column:
        """On an upright screen, actions that would crowd the title out stand in a row at the foot."""
        back = PushButton("‹", self.app.back, icon="arrow-left", width=TARGET)
        name, actions = Text(title, LARGE, bold=True, wrap=True), list(actions)
        if not theme.is_upright or sum(each.width for each in actions) <= px(_MOST_BESIDE_TITLE):
            return Column(Row(back, name, *actions, height=TARGET), *body, padding=GAP)
        for action in actions:
            if action.width > px(TARGET):
                action.size_hint_x = action.width
        return Column(Row(back, name, height=TARGET), *body, Row(*actions, height=TARGET), padding=GAP)

    def observe(self, observation: Observation) -> None:
        """Outside a game, tapping a card shows it."""
        if not isinstance(observation, TagTapped):
            return
        if self._tapped:
            self._tapped.close()
        link = self.app.store.tags.find(observation.uid)
        self.app.acknowledge(link is not None)
        if link is None:
            unknown = "That tag is on no card yet. Link it under Cards, or just tap it during a game."
            self._tapped = inform("Unknown tag", CHANGING_UID if observation.changes_each_time else unknown)
            return
        game = find_game(link.game)
        card = Library(self.app.store, game).find(link.card)
        body = (
            large_card(game, card, 280, 380)
            if card
            else Text(f"{link.card} is not among your cards.", MEDIUM, MUTED, wrap=True)
        )
        self._tapped = Dialog(f"{game.title}, copy {link.copy}", Column(body), 320, 380)

    def busy(self, title: str, work: Action) -> None:
        """Says what is going on before starting something that takes a moment."""
        dialog = inform(title)
        Clock.schedule_once(lambda _: attempt(dialog.then(work)), 0.06)

    def with_paper(self, then: Callable[[Literal["a4", "letter"]], object]) -> None:
        if (paper := self.app.settings.paper) == "ask":
            choose("Which paper?", [("A4", partial(then, "a4")), ("Letter", partial(then, "letter"))])
        else:
            then(paper)

    def save_file(self, name: str, content: Callable[[], bytes]) -> None:
        """`content` is called on another thread, so it must not use the app's store."""
        self.save_with(name, lambda path: save(path, content()))

    def save_with(self, name: str, write_to: Callable[[Path], object]) -> None:
        """The same, for what writes its own files."""

        home = self.app.store.folder

        def write() -> Path:
            write_to(path := destination(home, name))
            return path

        in_background("Saving…", write, lambda path: inform("Saved", str(path), whereabouts(home, path)))


def reading_list(paragraphs: Iterable[tuple[str, Colour]], letters: int) -> ReadingList:
    """Any amount of text, wrapped at about this many letters, or sooner where there is less room."""
    return ReadingList((Passage(*paragraph) for paragraph in paragraphs), letters * _LETTER_WIDTH)
