"""The stored games."""

from collections.abc import Iterator, Sequence
from functools import partial

from kivy.uix.widget import Widget

from companion.cards.games import all_games, find_game, installed_game, title_of
from companion.engine.words import count
from companion.looks.signs import icon_for
from companion.reports.log import result_of
from companion.reports.records import games_as_csv, search
from companion.store.damage import Damaged
from companion.store.games import StoredGame

from ..dialogs import ask_text, choose
from ..long_list import LongList
from ..parts import Notice, Tile
from ..theme import MUTED, TARGET, colour
from ..widgets import Action, PushButton, Row
from .base import Host, Screen
from .play import open_game
from .print_log import open_printing
from .reading import LogScreen
from .records import RecordsScreen


class HistoryScreen(Screen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._game = self._player = self._month = ""
        self._look_in_the_store()

    def _look_in_the_store(self) -> None:
        self._stored = self.app.store.games.listing()
        self._damaged = self.app.store.games.damaged(self._stored)

    def build(self) -> Widget:
        stored = self._stored
        found = search(stored, self._game, self._player, self._month, self._month and f"{self._month}-31")
        games = LongList(self._row, 58)
        games.show(found)
        titles = [(game.title, game.id) for game in all_games()]
        months = [(month, month) for month in sorted({each.started[:7] for each in stored}, reverse=True)]
        ask_player = partial(ask_text, "A player's name, or part of it", self._player, partial(self._set, "_player"))
        game = find_game(self._game).title if self._game else "Any game"
        filters = Row(
            PushButton(game, self._chooser("_game", "Any game", titles), icon="cards"),
            PushButton(self._player or "Any player", ask_player, icon="account"),
            PushButton(self._month or "Any month", self._chooser("_month", "Any month", months), icon="calendar"),
            height=TARGET,
        )
        return self.page("History", filters, games if found else self._nothing(), actions=self._actions(found))

    def _actions(self, found: Sequence[StoredGame]) -> Iterator[PushButton]:
        app = self.app
        if self._damaged:
            yield PushButton(f"{len(self._damaged)} damaged", self._list_damaged, width=110)
        if jobs := app.store.print_jobs.all():
            waiting = partial(open_printing, app, jobs[0].game, at_once=False)
            yield PushButton(count(len(jobs), "print job"), waiting, width=120)
        yield PushButton("Records", lambda: app.open(RecordsScreen(app, found)), icon="trophy", width=130)
        save = partial(self.save_file, "games.csv", partial(games_as_csv, found))
        yield PushButton("Save as CSV", save, icon="content-save", width=160)

    def _nothing(self) -> Notice:
        if self._stored:
            return Notice("magnify", "No stored game fits that", "Try another game, player or month.")
        return Notice("history", "No game has been played yet", "Go back and choose a game. Its log will be here.")

    def _chooser(self, field: str, any_one: str, values: Sequence[tuple[str, str]]) -> Action:
        options = [(label, partial(self._set, field, value)) for label, value in ((any_one, ""), *values)]
        return partial(choose, "Show the games of", options)

    def _set(self, field: str, value: str) -> None:
        setattr(self, field, value.strip())
        self.app.redraw()

    def _row(self, stored: StoredGame) -> PushButton:
        title = f"{title_of(stored.setup.game)}: {', '.join(stored.setup.players)}"
        note = f"Game {stored.id} · {stored.date} · {result_of(stored)}"
        game = installed_game(stored.setup.game)
        icon, shade = (icon_for(game.emblem, "cards"), colour(game.colour)) if game else ("help", MUTED)
        return Tile(icon, title, note, partial(self._show, stored), shade)

    def _show(self, stored: StoredGame) -> None:
        label = "Continue" if stored.winners is None else "Open"
        actions = ("Delete", partial(self._ask_to_delete, stored)), (label, partial(open_game, self.app, stored))
        try:
            log = LogScreen(self.app, stored.id, *actions)
        except Damaged:
            self._offer_to_drop(stored.id)
        else:
            self.app.open(log)

    def _list_damaged(self) -> None:
        choose("Damaged games", [(f"Game {each}", partial(self._offer_to_drop, each)) for each in self._damaged])

    def _offer_to_drop(self, game: int) -> None:
        def delete() -> None:
            self.app.store.games.delete(game)
            self._look_in_the_store()
            self.app.redraw()

        choose(f"Game {game} is damaged. A backup, under Settings, may have it", [("Delete it for good", delete)])

    def _ask_to_delete(self, stored: StoredGame) -> None:
        def delete() -> None:
            self.app.store.games.delete(stored.id)
            self._stored.remove(stored)
            self.app.back()

        game = installed_game(stored.setup.game)
        loss = ", and what it added to the roster" if game and game.campaign else ""
        choose(f"Delete game {stored.id} for good?", [(f"Delete it with its log{loss}", delete)])
