"""The first screen: the game to go on with, the shelf of games, and the ways to everything else."""

from functools import partial

from kivy.uix.widget import Widget

from companion.cards.games import all_covers, all_games, find_game
from companion.cards.library import Library
from companion.engine.cover import Cover
from companion.looks.signs import icon_for
from companion.store.games import StoredGame

from .. import theme
from ..covers import Bookmark
from ..covers import GameTile as GameTile
from ..dialogs import choose
from ..drawing import Box, fill, measure, write
from ..icons import Icon, paint_icon
from ..parts import in_rows
from ..theme import LARGE, MEDIUM, MUTED, RAISED, SMALL, TARGET, px
from ..widgets import Action, Column, PushButton, Row, Scroll, Scroller, Text, Touchable
from .base import Screen

_MOST_IN_SIGHT = 5
"""With more games than this, the shelf scrolls."""
_DOOR_HEIGHT = 58


class _Door(Touchable):
    """An icon and a name, over a line about it."""

    def __init__(self, text: str, note: str, icon: str, action: Action) -> None:
        super().__init__(action)
        self.text, self.note, self.icon = text, note, icon

    def paint(self, box: Box) -> None:
        fill(box, self.surface(RAISED), 10)
        note, title = box.inset(4, 6).cut_bottom(19)
        width = measure(self.text, MEDIUM, bold=True)[0] + px(30)
        icon, name = title._replace(x=title.x + (title.width - width) / 2, width=width).cut_left(30)
        paint_icon(self.icon, icon.cut_left(24)[0], 22)
        write(self.text, name, MEDIUM, bold=True)
        write(self.note, note, SMALL, MUTED, align="center")


class HomeScreen(Screen):
    def build(self) -> Widget:
        app, games, latest = self.app, all_covers(), self.app.store.games.latest()
        last_played = next((each for each in games if latest and each.id == latest.setup.game), None)
        heading = Row(
            Icon("cards-playing", 32, width=36),
            Text("Tableside", LARGE, bold=True),
            *app.device_icons(),
            PushButton("⚙", self._settings, icon="cog", width=TARGET),
            PushButton("Turn to the far player", app.flip, icon="rotate-3d-variant", width=TARGET),
            height=TARGET,
        )
        doors = [
            _Door("Learn to play", "A few guided turns", "school", self._learn),
            _Door("Cards", "Import, tag, print, decks", "cards", partial(self._cards, last_played or games[0])),
            _Door("History", "Past games and their logs", "history", self._history),
            _Door("Phones", "A seat on each phone", "cellphone", app.show_phones),
        ]
        rows = in_rows(doors, 2 if theme.is_upright else 4, _DOOR_HEIGHT)
        return Column(heading, *self._bookmarks(latest, last_played), self._shelf(games), *rows, padding=14, gap=9)

    def _bookmarks(self, latest: StoredGame | None, game: Cover | None) -> list[Widget]:
        if latest and game and latest.winners is None:
            go_on = partial(self._continue, latest)
            return [Bookmark(f"Continue {game.title}", f"from {latest.date}", "play", go_on, game, latest)]
        if latest and game:
            again = partial(self._rematch, latest)
            return [Bookmark("Rematch", f"of {game.title}", "replay", again, game, latest)]
        if not (latest or self.app.settings.has_seen_guide):
            return [Bookmark("Getting started", "Find your devices, or just choose a game", "arrow-right", self._guide)]
        return []

    def _shelf(self, games: list[Cover]) -> Widget:
        def tiles(width: float | None = None, height: float | None = None) -> list[Widget]:
            return [GameTile(game, partial(self._new_game, game), width, height) for game in games]

        if len(games) <= _MOST_IN_SIGHT:
            return (Column if theme.is_upright else Row)(*tiles(), gap=8)
        if theme.is_upright:
            return Scroll(*tiles(height=84))
        shelf, row = Scroller(sideways=True), Row(*tiles(width=134), width=142 * len(games) - 8, gap=8)
        shelf.add_widget(row)
        return shelf

    # Each screen is loaded when it is first asked for, which keeps the start quick.

    def _settings(self) -> None:
        from .settings import SettingsScreen

        self.app.open(SettingsScreen(self.app))

    def _learn(self) -> None:
        from .lesson import open_lesson

        taught = [game for game in all_games() if game.lesson]
        choose(
            "Learn to play",
            [(each.title, partial(open_lesson, self.app, each), icon_for(each.emblem)) for each in taught],
        )

    def _cards(self, game: Cover) -> None:
        from .library import LibraryScreen

        self.app.open(LibraryScreen(self.app, Library(self.app.store, find_game(game.id))))

    def _history(self) -> None:
        from .history import HistoryScreen

        self.app.open(HistoryScreen(self.app))

    def _guide(self) -> None:
        from .guide import GuideScreen

        self.app.open(GuideScreen(self.app))

    def _continue(self, stored: StoredGame) -> None:
        from .play import open_game

        open_game(self.app, stored)

    def _rematch(self, stored: StoredGame) -> None:
        from .new_game import open_rematch

        open_rematch(self.app, stored)

    def _new_game(self, game: Cover) -> None:
        from .new_game import NewGameScreen

        self.app.open(NewGameScreen(self.app, Library(self.app.store, find_game(game.id))))
