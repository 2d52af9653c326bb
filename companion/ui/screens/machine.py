"""Looking after the box: its clock, its radios, updates, a fault report, and the way out to a login prompt."""

from datetime import datetime
from functools import partial
from pathlib import Path

from kivy.uix.widget import Widget

from companion.cards.media import destination, find_files, whereabouts
from companion.engine.errors import Problem
from companion.machine import clock, services, wifi
from companion.machine.backing_up import back_up_automatically
from companion.machine.fault_report import fault_report
from companion.machine.updates import SUFFIXES, Updates, running_version, version_in
from companion.reports.saving import save
from companion.table.checkup import findings
from companion.table.dice_box import DiceBox

from .. import theme
from ..background import in_background
from ..dialogs import choose, inform
from ..parts import Tile, in_rows
from ..widgets import Action
from .base import Screen
from .clock import ClockScreen
from .wifi import WifiScreen

_TILE = 96
_NOT_A_BOX = "That is only for a box that appliance/install has set up."


class MachineScreen(Screen):
    def build(self) -> Widget:
        app = self.app
        find_networks = partial(
            in_background, "Looking for networks…", wifi.networks, lambda found: app.open(WifiScreen(app, found))
        )
        jobs: tuple[tuple[str, str, str, Action], ...] = (
            (
                "clock-outline",
                "Date and time",
                f"{datetime.now():{clock.AS_SHOWN} %Z}",
                lambda: app.open(ClockScreen(app)),
            ),
            ("wifi", "Wi-Fi", "Join or forget a network", find_networks),
            ("bluetooth", "Bluetooth", "Switch it on, for Pixels dice", self._bluetooth),
            ("update", "Update", f"From a stick. This is version {running_version()}", self._ask_update),
            ("bug-outline", "Fault report", "Logs and versions, to a stick", self._report),
            ("console", "Login prompt", "Leave Tableside until the next start", self._ask_to_leave),
        )
        tiles = [Tile(*job, height=_TILE) for job in jobs]
        return self.page("This box", *in_rows(tiles, 1 if theme.is_upright else 2, _TILE), Widget())

    def _bluetooth(self) -> None:
        done = partial(inform, "Bluetooth is on", "Pair Pixels under the dice icon, or under Devices in Settings.")
        in_background("Switching Bluetooth on…", services.switch_bluetooth_on, lambda _: done())

    def _report(self) -> None:
        app = self.app
        found = list(findings(app.device_states, app.devices, DiceBox(app.store)))
        home = app.store.folder
        path = destination(home, "tableside-report.zip")
        in_background(
            "Writing the report…",
            lambda: save(path, fault_report(home, found)),
            lambda _: inform("Saved", f"{path}. It holds no game, card or password.", whereabouts(home, path)),
        )

    def _ask_update(self) -> None:
        if not services.is_a_box():
            raise Problem(_NOT_A_BOX)
        files = [each for each in find_files(self.app.store.folder, SUFFIXES) if _is_a_release(each)]
        if not files:
            raise Problem("Put in a stick with a release on it: a file such as tableside-1.2.whl or tableside-1.2.zip.")
        choose("Update from which file?", [(file.name, partial(self._confirm_update, file)) for file in files])

    def _confirm_update(self, file: Path) -> None:
        question = f"Replace version {running_version()} with {version_in(file)}? Use only a file that you trust"
        choose(question, [("Install it, and restart", partial(self._update, file))])

    def _update(self, file: Path) -> None:
        def prepare() -> None:
            back_up_automatically(self.app.store.folder)
            Updates(self.app.store.folder).prepare(file)

        # systemd starts it again, through the launcher.
        in_background("Updating…", prepare, lambda _: self.app.stop())

    def _ask_to_leave(self) -> None:
        if not services.is_a_box():
            raise Problem(_NOT_A_BOX)
        question = "It needs a keyboard. To come back, switch the box off and on"
        choose(question, [("Leave Tableside", services.leave_to_login)])


def _is_a_release(file: Path) -> bool:
    name = file.name.casefold()
    return name.startswith("tableside") and not name.startswith("tableside-report")
