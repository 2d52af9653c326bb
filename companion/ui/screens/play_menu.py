"""What can be done at any time in a game. Each entry has the same place in every game, and a game's own come last."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from companion.engine.pointing import Shortcut
from companion.table.table import Table

from ..dialogs import Option, choose
from ..holding import hold_to_choose
from .base import Host
from .rules import RulesScreen


class _Playing(Protocol):
    app: Host
    table: Table

    def send(self, line: str) -> None: ...

    def show_log(self) -> None: ...

    def show_details(self, spot: str) -> None: ...


def open_menu(screen: _Playing) -> None:
    app, table = screen.app, screen.table

    def ask(title: str, choices: Sequence[Shortcut]) -> None:
        options = [(each.label, partial(screen.send, each.line)) for each in choices]
        (hold_to_choose if any(each.ends_game for each in choices) else choose)(title, options)

    players, is_muted = enumerate(table.session.setup.players, 1), app.sounds.muted
    conceders = [Shortcut(player, f"concede p{seat}", ends_game=True) for seat, player in players]
    draw = [Shortcut("End in a draw", "draw", ends_game=True)]
    own = table.game.menu(table.session.match.play)
    options: list[Option] = [
        ("Home (the game is kept)", app.back, "home"),
        ("Rules", lambda: app.open(RulesScreen(app, table.game, table.session.setup.rules)), "book-open-variant"),
        ("Edit the table", partial(screen.show_details, ""), "pencil"),
        ("Read the log", screen.show_log, "script-text-outline"),
        ("Phones", app.show_phones, "cellphone"),
        ("Devices", app.show_devices, "usb-port"),
        ("Camera", app.show_camera, "camera"),
        (
            "Sound on" if is_muted else "Sound off",
            partial(app.change_settings, has_sound=is_muted),
            "volume-high" if is_muted else "volume-off",
        ),
        ("Concede", partial(ask, "Who concedes?", conceders), "flag-outline"),
        ("Agree on a draw", partial(ask, "Agree on a draw", draw), "handshake-outline"),
        ("Hint", partial(screen.send, "hint"), "lightbulb-on-outline"),
        *((title, partial(ask, title, choices), "dots-horizontal") for title, choices in own.items()),
    ]
    choose(f"{table.game.title}, game {table.id}", options)
