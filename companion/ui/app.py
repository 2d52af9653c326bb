"""The app: a stack of screens, and the devices that report to whichever is on top."""

import threading
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kivy.app import App
from kivy.base import ExceptionManager
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.uix.boxlayout import BoxLayout
from kivy.uix.floatlayout import FloatLayout
from kivy.uix.relativelayout import RelativeLayout
from msgspec.structs import replace

from companion.cards.boards import boards_of
from companion.cards.games import all_games
from companion.cards.library import Library
from companion.engine.errors import Problem
from companion.machine.services import is_a_box, showing_life
from companion.printing.printers import chosen_printer
from companion.printing.spooler import Printed, Spooler
from companion.store import Store
from companion.store.database import READ_ONLY
from companion.store.games import StoredGame
from companion.store.settings import Settings
from companion.table.checkup import summary
from companion.table.devices import OFF, Devices
from companion.table.updates import Update
from drivers.device_states import DeviceStates
from drivers.observations import (
    BoardSeen,
    CardSeen,
    CardsLaid,
    DiceSeen,
    DieSeen,
    DieThrown,
    Observation,
    Status,
    TagTapped,
)

from . import pace, theme
from .dialogs import Dialog, inform, release_keyboard
from .dimmer import Dimmer
from .indicators import DeviceIcon, Flash, Sounds
from .keyboard import Keyboard
from .phone_link import PhoneLink
from .safety_net import SafetyNet
from .screens.base import Screen
from .screens.home import HomeScreen
from .widgets import attempt
from .window import usual_rotation

if TYPE_CHECKING:
    from companion.table.demo import Demo
    from companion.table.table import Table

    from .demo_tray import DemoTray


class TablesideApp(App):
    title = "Tableside"

    def __init__(self, store: Store, nfc: str, dice: str, demo: "Demo | None" = None, camera: str = OFF) -> None:
        super().__init__()
        self.store, self.demo = store, demo
        self.devices = Devices(nfc, dice, self._from_device, store, camera)
        self.is_running = False
        self.device_states = DeviceStates()
        self.phones = PhoneLink(store, self._open_table, self._show_what_a_phone_played)
        self.spooler = Spooler(
            store, lambda printed: Clock.schedule_once(lambda _: attempt(partial(self._printed, printed)))
        )
        self.screens: list[Screen] = []
        self.stage = RelativeLayout()
        self.sounds, self.flash = Sounds(store.folder), Flash()
        self.settings, self.dimmer = store.profiles.find("settings", Settings), Dimmer()
        self.restoring: Path | None = None
        """The backup to put in the store's place once the app has stopped."""
        self.is_salvaging = False
        self.news = ""
        """A title and a message on two lines, to show once it has started."""
        self._backing_up = threading.Thread(target=self._back_up, name="backup")
        self.tray: DemoTray | None = None
        self._safety_net, self._waking = SafetyNet(self), Clock.create_trigger(self._wake)

    def load_kv(self, filename: str | None = None) -> None:
        """There is no kv file to look for."""

    def build(self) -> FloatLayout:
        root, self._frame = FloatLayout(), BoxLayout(orientation="vertical")
        root.add_widget(self._frame)
        root.add_widget(self.flash)
        root.add_widget(self.dimmer)
        Window.rotation = self.settings.rotation or (0 if self.settings.has_chosen_rotation else usual_rotation())
        # Not even the home screen can be shown without this, so its failure is left to the rescue screen.
        latest = self.store.games.latest()
        self._apply_settings()
        Window.set_vkeyboard_class(Keyboard)
        self.screens = [HomeScreen(self)]
        self._fit()
        try:
            attempt(partial(self._resume, latest))
        except Exception as error:
            # Or one game that cannot be shown would stop the app at every start.
            self._safety_net.handle_exception(error)
        self._refit = Clock.create_trigger(self._fit_again, 0.1)
        Window.bind(size=self._resized)
        return root

    def _resume(self, latest: StoredGame | None) -> None:
        try:
            if latest and latest.winners is None:
                from .screens.play import open_game

                open_game(self, latest)
        finally:
            if not self.stage.children:
                del self.screens[1:]
                self.redraw()

    def on_start(self) -> None:
        ExceptionManager.add_handler(self._safety_net)
        Window.bind(on_flip=self._first_frame, on_touch_down=self.dimmer.touched)

    def _first_frame(self, _: object) -> None:
        Window.unbind(on_flip=self._first_frame)
        self._waking()

    def _wake(self, _: float) -> None:
        """The threads start only now, since the libraries that they load would hold up the first frame."""
        self.is_running = True
        self.devices.start()
        self.watch()
        attempt(self.spooler.wake)
        self.phones.resume()
        self._backing_up.start()
        if is_a_box():
            from .upkeep import follow_update

            follow_update(self.store.folder)
        if self.news:
            inform(*self.news.splitlines())
        if self.store.database.is_read_only:
            inform("Nothing can be saved", f"History can be read, but no game can be played.{READ_ONLY} It is under ⚙.")

    def on_stop(self) -> None:
        was_running, self.is_running = self.is_running, False
        ExceptionManager.remove_handler(self._safety_net)
        Window.unbind(size=self._resized, on_flip=self._first_frame, on_touch_down=self.dimmer.touched)
        self._waking.cancel()
        self._leave_all_but_home()
        self.phones.stop()
        self.spooler.stop()
        if was_running:
            self.devices.stop()
            with showing_life():
                self._backing_up.join()
        self.dimmer.seconds = 0
        self.dimmer.wake()

    def _back_up(self) -> None:
        from companion.machine.backing_up import back_up_automatically

        if self.store.database.is_read_only:
            return
        try:
            back_up_automatically(self.store.folder)
        except (Problem, OSError) as error:
            message = f"The automatic backup failed. {error}"
            Clock.schedule_once(lambda _: self.say(message) if self.is_running else None)

    def restore(self, backup: Path, *, salvage: bool = False) -> None:
        self.restoring, self.is_salvaging = backup, salvage
        self.stop()

    def change_settings(self, **changes: Any) -> None:
        settings = replace(self.settings, **changes)
        if "rotation" in changes:
            settings = replace(settings, has_chosen_rotation=True)
        self.store.profiles.keep("settings", settings)
        if changes.get("paper", "ask") != "ask":
            self.store.profiles.keep("printer", replace(chosen_printer(self.store), paper=settings.paper))
        self.settings = settings
        if "rotation" in changes:
            Window.rotation = settings.rotation
        self._apply_settings()

    def _apply_settings(self) -> None:
        self.sounds.muted, self.dimmer.seconds = not self.settings.has_sound, self.settings.dim_minutes * 60
        self.dimmer.wake()

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def open(self, screen: Screen, from_home: bool = False) -> None:
        if from_home:
            self._leave_all_but_home()
        self.screens = [*self.screens[: 1 if from_home else None], screen]
        self.redraw()

    def _leave_all_but_home(self) -> None:
        for screen in reversed(self.screens[1:]):
            screen.leave()

    def back(self) -> None:
        self.screen.leave()
        self.screens = self.screens[:-1] or self.screens
        self.redraw()

    def redraw(self) -> None:
        """Screens keep their state apart from their widgets, so any of them can be built afresh."""
        release_keyboard(self.stage)
        self.stage.clear_widgets()
        self.watch()
        self.screen.mount(self.stage)

    def watch(self) -> None:
        """Points the camera, and the demo's tray, at whatever is being played."""
        board = next(filter(None, (screen.watched() for screen in reversed(self.screens))), None)
        table = self._listener.table
        self.phones.follow(table)
        if self.tray:
            self.tray.follow(table, board)
        if self.is_running:
            self.devices.watch(board, table)
        if self.devices.camera is None:
            for status in self.device_states.of("camera"):
                self.device_states.take(Status("camera", "off", name=status.name))

    @property
    def _listener(self) -> Screen:
        """Play goes on behind the log, the rules and the camera's picture."""
        return next((screen for screen in self.screens if screen.table), self.screen)

    def say(self, message: str) -> None:
        self.acknowledge(good=False)
        inform("That did not work", message)

    def tell(self, meaning: str) -> None:
        inform(meaning)

    def acknowledge(self, good: bool) -> None:
        self.flash.fire(good)
        attempt(partial(self.sounds.play, good))

    def flip(self) -> None:
        Window.rotation = (Window.rotation + 180) % 360

    @property
    def statuses(self) -> dict[str, Status]:
        return {kind: summary(self.device_states, self.devices, kind) for kind in self.devices.is_on}

    def device_icons(self) -> list[DeviceIcon]:
        *others, camera = self.statuses.values()
        return [*(DeviceIcon(status, self.show_devices) for status in others), DeviceIcon(camera, self.show_camera)]

    def show_devices(self) -> None:
        from .screens.devices import DevicesScreen

        self.open(DevicesScreen(self))

    def show_phones(self) -> None:
        from .screens.phones import PhonesScreen

        self.open(PhonesScreen(self))

    def _open_table(self, table: "Table") -> None:
        from .screens.play import PlayScreen

        self.dimmer.wake()
        self.open(PlayScreen(self, table), from_home=True)

    def _show_what_a_phone_played(self, updates: list[Update]) -> None:
        self.dimmer.wake()
        self._listener.take(updates)

    def show_camera(self) -> None:
        from .screens.camera import CameraScreen

        table = self._listener.table
        libraries = [table.library] if table else [Library(self.store, game) for game in all_games()]
        boards = (
            [board] if (board := self._listener.watched()) else [each for of in libraries for each in boards_of(of)]
        )
        self.open(CameraScreen(self, boards))

    def dialogs(self) -> list[Dialog]:
        return [child for child in self.stage.children if isinstance(child, Dialog)]

    def _scale(self) -> float:
        return theme.scale_for(Window.width, Window.height, has_tray=bool(self.demo))

    def _resized(self, *_: object) -> None:
        if self._scale() != theme.scale or (Window.height > Window.width) != theme.is_upright:
            self._refit()

    def _fit_again(self, _: float) -> None:
        self._fit()
        self.redraw()

    def _fit(self) -> None:
        theme.fit(Window.width, Window.height, has_tray=bool(self.demo))
        self._frame.clear_widgets()
        self._frame.add_widget(self.stage)
        if self.demo:
            # Imported late, since the demo's simulated camera loads OpenCV.
            from .demo_tray import DemoTray

            self.tray = DemoTray(self.demo)
            self._frame.add_widget(self.tray)

    def _printed(self, printed: Printed) -> None:
        if self.is_running:
            self.screen.printed(printed)

    def _from_device(self, observation: Observation) -> None:
        # The clock is the one part of Kivy that another thread may call.
        Clock.schedule_once(lambda _: attempt(partial(self._observe, observation)))
        pace.wake()

    def _observe(self, observation: Observation) -> None:
        if not self.is_running:
            return
        is_first = isinstance(observation, Status) and self.device_states.is_new(observation)
        self.device_states.take(observation)
        if isinstance(observation, TagTapped | DieThrown | DiceSeen | BoardSeen | CardSeen | CardsLaid):
            self.dimmer.wake()
        if isinstance(observation, Status):
            for icon in self.stage.walk(restrict=True):
                if isinstance(icon, DeviceIcon):
                    icon.show(self.statuses[icon.status.device])
        if self.screen.takes_devices:
            self.screen.observe(observation)
            if isinstance(observation, TagTapped | DieThrown | DieSeen) or self._listener is self.screen:
                return
        # That a device is there, or is not, is no news to a game the first time.
        if not (is_first and self._listener.table):
            self._listener.observe(observation)
