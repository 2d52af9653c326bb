"""The stored games."""

from functools import partial

from kivy.uix.widget import Widget

from companion.cards.games import find_game
from companion.reports.log import result_of
from companion.store.games import StoredGame

from ..dialogs import choose
from ..long_list import LongList
from ..theme import MUTED
from ..widgets import PushButton, Text
from .base import Screen
from .play import open_game
from .reading import LogScreen


class HistoryScreen(Screen):
    def build(self) -> Widget:
        games = LongList(self._row, 58)
        games.show(self.app.store.games.listing())
        return self.page(
            "History", games if games.items else Text("No game has been played yet.", 18, MUTED, align="center")
        )

    def _row(self, stored: StoredGame) -> PushButton:
        title = f"{find_game(stored.setup.game).title}: {', '.join(stored.setup.players)}"
        note = f"Game {stored.id} · {stored.date} · {result_of(stored)}"
        return PushButton(title, partial(self._show, stored), note=note, size=17, align="left")

    def _show(self, stored: StoredGame) -> None:
        label = "Continue" if stored.winners is None else "Open"
        actions = ("Delete", partial(self._ask_to_delete, stored)), (label, partial(open_game, self.app, stored))
        self.app.open(LogScreen(self.app, stored.id, *actions))

    def _ask_to_delete(self, stored: StoredGame) -> None:
        def delete() -> None:
            self.app.store.games.delete(stored.id)
            self.app.back()

        loss = ", and what it added to the roster" * bool(find_game(stored.setup.game).campaign)
        choose(f"Delete game {stored.id} for good?", [(f"Delete it with its log{loss}", delete)])
