"""The Wi-Fi networks in reach, and those that are remembered."""

from collections.abc import Callable, Sequence
from functools import partial

from kivy.uix.widget import Widget

from companion.machine import wifi
from companion.machine.wifi import Network

from .. import theme
from ..background import in_background
from ..dialogs import ask_text, choose
from ..long_list import LongList
from ..parts import Notice, Tile
from ..theme import GOOD, INK
from ..widgets import Action, PushButton
from .base import Host, Screen


def _icon(network: Network) -> str:
    if not network.signal:
        return "wifi-strength-off-outline"
    if network.is_joined:
        return "wifi-check"
    return f"wifi-strength-{min(4, 1 + network.signal // 25)}" + ("-lock" if network.security else "")


class WifiScreen(Screen):
    def __init__(self, app: Host, networks: Sequence[Network]) -> None:
        super().__init__(app)
        self._networks = list(networks)

    def build(self) -> Widget:
        rows = LongList(self._row, 58, columns=1 if theme.is_upright else 2)
        rows.show(self._networks)
        nothing = Notice(
            "wifi-off", "No network is in reach", "Tableside plays without one. Move nearer, and look again."
        )
        again = PushButton(
            "Look again", partial(self._work, "Looking for networks…", lambda: None), icon="refresh", width=150
        )
        return self.page("Wi-Fi", rows if self._networks else nothing, actions=[again])

    def _row(self, network: Network) -> PushButton:
        notes = (
            "Joined" if network.is_joined else "Remembered" if network.profiles else "",
            f"signal {network.signal}%" if network.signal else "out of reach",
            "open" if network.signal and not network.security else "",
        )
        note = ", ".join(filter(None, notes))
        return Tile(_icon(network), network.name, note, partial(self._ask, network), GOOD if network.is_joined else INK)

    def _ask(self, network: Network) -> None:
        forget: tuple[str, Action] = "Forget it", partial(self._work, "Forgetting it…", partial(wifi.forget, network))
        if network.profiles:
            can_join = network.signal and not network.is_joined
            choose(network.name, [("Join it", partial(self._join, network, "")), forget] if can_join else [forget])
        elif network.security:
            wifi.check_kind(network)
            ask_text(f"The password of {network.name}", "", partial(self._join, network))
        else:
            self._join(network, "")

    def _join(self, network: Network, password: str) -> None:
        def join_and_look() -> list[Network] | wifi.WrongPassword:
            try:
                wifi.join(network, password)
            except wifi.WrongPassword as wrong:
                return wrong
            return wifi.networks()

        def show_or_ask_again(found: list[Network] | wifi.WrongPassword) -> None:
            if isinstance(found, list):
                self._show(found)
            else:
                self.app.acknowledge(good=False)
                ask_text(str(found), password, partial(self._join, network))

        in_background(f"Joining {network.name}…", join_and_look, show_or_ask_again)

    def _work(self, title: str, work: Callable[[], None]) -> None:
        def work_and_look() -> list[Network]:
            work()
            return wifi.networks()

        in_background(title, work_and_look, self._show)

    def _show(self, networks: list[Network]) -> None:
        self._networks = networks
        self.app.redraw()
