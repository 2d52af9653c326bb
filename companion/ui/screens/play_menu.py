"""What can be done at any time in a game."""

from functools import partial
from typing import Protocol

from companion.table.table import Table

from ..dialogs import choose
from ..widgets import Action
from .base import Host
from .reading import RulesScreen


class _Playing(Protocol):
    app: Host
    table: Table

    def send(self, line: str) -> None: ...

    def show_log(self) -> None: ...

    def show_details(self, spot: str) -> None: ...


def open_menu(screen: _Playing) -> None:
    app, table = screen.app, screen.table
    players = table.session.setup.players
    conceders = [(player, partial(screen.send, f"concede p{seat}")) for seat, player in enumerate(players, 1)]
    options: list[tuple[str, Action]] = [
        ("Edit the table", partial(screen.show_details, "")),
        ("Read the log", screen.show_log),
        ("Rules", lambda: app.open(RulesScreen(app, table.game, table.session.setup.rules))),
        (
            "Sound on" if app.sounds.muted else "Sound off",
            partial(app.change_settings, has_sound=app.sounds.muted),
        ),
        ("Concede", partial(choose, "Who concedes?", conceders)),
        *(
            (title, partial(choose, title, [(each.label, partial(screen.send, each.line)) for each in choices]))
            for title, choices in table.game.menu(table.session.match.play).items()
        ),
        ("Agree on a draw", partial(screen.send, "draw")),
        ("Home (the game is kept)", app.back),
    ]
    choose(f"{table.game.title}, game {table.id}", options)
