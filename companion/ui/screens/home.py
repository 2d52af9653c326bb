"""The first screen: the games, the one to continue, the cards and the history."""

from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.cards.games import all_games, installed_game
from companion.cards.library import Library
from companion.engine.game import Game
from companion.store.games import StoredGame

from ..drawing import Box, fill, outline, write
from ..theme import BACKGROUND, INK, MUTED, PANEL, TARGET, colour, mix
from ..widgets import Action, Column, PushButton, Row, Text, Touchable
from .base import Screen


class GameTile(Touchable):
    def __init__(self, game: Game[Any], action: Action) -> None:
        super().__init__(action)
        self.game, self.text = game, game.title

    def paint(self, box: Box) -> None:
        accent = colour(self.game.colour)
        fill(box, self.surface(mix(PANEL, accent, 0.13)), 14)
        outline(box.inset(1), mix(PANEL, accent, 0.6), 14)
        start, rest = box.inset(10, 14).cut_bottom(36)
        tagline, rest = rest.cut_bottom(62)
        title, emblem = rest.cut_bottom(34)
        write(self.game.emblem, emblem, 80, accent, align="center")
        write(self.game.title, title, 28 if box.width > box.height * 0.7 else 19, INK, bold=True, align="center")
        write(self.game.tagline, tagline, 14, MUTED, align="center", lines=3, top=True)
        fill(start.middle(120, 36), accent, 18)
        write("New game", start, 16, BACKGROUND, bold=True, align="center")


class HomeScreen(Screen):
    def build(self) -> Widget:
        app, games, latest = self.app, all_games(), self.app.store.games.latest()
        heading = Row(
            Text("Tableside", 30, bold=True),
            *app.device_icons(),
            PushButton("⚙", self._settings, size=24, width=TARGET),
            PushButton("⇅", app.flip, size=22, width=TARGET),
            height=TARGET,
        )
        tiles = Row(*(GameTile(game, partial(self._new_game, game)) for game in games), gap=10)
        last_played = installed_game(latest.setup.game) if latest else None
        choices = [
            PushButton(
                "Cards",
                partial(self._cards, last_played or games[0]),
                note="Import, tag, print, decks",
                size=18,
                height=64,
            ),
            PushButton("History", self._history, note="Past games and their logs", size=18, height=64),
        ]
        if latest and last_played and latest.winners is None:
            players = ", ".join(latest.setup.players)
            choices.insert(
                0,
                PushButton(
                    f"Continue {last_played.title}",
                    partial(self._continue, latest),
                    note=players,
                    primary=True,
                    size=18,
                    height=64,
                ),
            )
        elif not (latest or app.settings.has_seen_guide):
            note = "Find your devices, or just choose a game"
            choices.insert(
                0,
                PushButton("Getting started", self._guide, note=note, primary=True, size=18, height=64),
            )
        return Column(heading, tiles, Row(*choices, height=64, gap=10), padding=14, gap=12)

    # Each screen is loaded when it is first asked for, which keeps the start quick.

    def _settings(self) -> None:
        from .settings import SettingsScreen

        self.app.open(SettingsScreen(self.app))

    def _cards(self, game: Game[Any]) -> None:
        from .library import LibraryScreen

        self.app.open(LibraryScreen(self.app, Library(self.app.store, game)))

    def _history(self) -> None:
        from .history import HistoryScreen

        self.app.open(HistoryScreen(self.app))

    def _guide(self) -> None:
        from .guide import GuideScreen

        self.app.open(GuideScreen(self.app))

    def _continue(self, stored: StoredGame) -> None:
        from .play import open_game

        open_game(self.app, stored)

    def _new_game(self, game: Game[Any]) -> None:
        from .new_game import NewGameScreen

        self.app.open(NewGameScreen(self.app, Library(self.app.store, game)))
