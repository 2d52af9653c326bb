"""Settings, backups, the rules, and switching off."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from kivy.core.window import Window
from kivy.uix.widget import Widget

from companion.cards.games import all_games
from companion.cards.media import destination, find_files, whereabouts
from companion.engine.errors import Problem
from companion.engine.game import Game
from companion.engine.words import count
from companion.looks.signs import icon_for
from companion.machine import clock
from companion.machine.backing_up import Contents, back_up_to, contents_of, games_in
from companion.machine.services import switch_off
from companion.store import backups

from .. import theme
from ..background import in_background
from ..dialogs import choose, inform
from ..icons import Icon
from ..parts import SWITCH_WIDTH, OnOff, Tile, side_by_side
from ..path_choice import offer_paths
from ..theme import MEDIUM, MUTED, PANEL, TARGET
from ..widgets import Action, Column, PushButton, Row, Scroll, Text
from .base import Screen
from .guide import GuideScreen
from .machine import MachineScreen
from .rules import RulesScreen


def _labelled(icon: str, label: str, control: Widget) -> Row:
    return Row(Icon(icon, 24, MUTED, width=30), Text(label, MEDIUM), control, height=TARGET)


class SettingsScreen(Screen):
    def build(self) -> Widget:
        app = self.app
        minutes = [("Never", 0), *((count(each, "minute"), each) for each in (2, 5, 10, 30))]
        settings = Scroll(
            self._row("screen-rotation", "Turn the screen", "rotation", [(f"{n}°", n) for n in (0, 90, 180, 270)]),
            self._switch("volume-high", "Sound", "has_sound"),
            self._switch("motion", "Movement", "has_movement"),
            self._row("brightness-4", "Dim after", "dim_minutes", minutes),
            self._row("file-outline", "Paper", "paper", [("Ask", "ask"), ("A4", "a4"), ("Letter", "letter")]),
            self._row("ruler", "Units", "units", [("Millimetres", "mm"), ("Inches", "inches")]),
        )
        switch_off_now = [("Switch off. All games are kept", self._switch_off)]
        jobs: tuple[tuple[str, str, str, Action], ...] = (
            ("book-open-variant", "Rules of the games", "And a lesson for each", self._ask_game),
            ("compass-outline", "Getting started", "A reader, dice and a camera", lambda: app.open(GuideScreen(app))),
            ("content-save", "Back up everything", "To a USB stick, if one is in", self._back_up),
            ("backup-restore", "Restore a backup", "From a stick, or an automatic one", self._ask_backup),
            ("raspberry-pi", "This box", "Clock, Wi-Fi, updates, fault report", lambda: app.open(MachineScreen(app))),
            ("power", "Switch off", "", partial(choose, "Switch the machine off?", switch_off_now)),
        )
        tiles = Scroll(*(Tile(*job, height=54) for job in jobs))
        width = TARGET if theme.is_upright else 130
        actions = (
            PushButton("Devices", app.show_devices, icon="usb-port", width=width),
            PushButton("Camera", app.show_camera, icon="camera", width=width),
        )
        return self.page("Settings", side_by_side(Column(settings, padding=10, ground=PANEL), tiles), actions=actions)

    def _ask_game(self) -> None:
        def open_rules(game: Game[Any]) -> None:
            self.app.open(RulesScreen(self.app, game, game.set_up().rules, partial(self._learn, game)))

        games = [(game.title, partial(open_rules, game), icon_for(game.emblem, "cards")) for game in all_games()]
        choose("Which game?", games)

    def _learn(self, game: Game[Any]) -> None:
        from .lesson import open_lesson

        open_lesson(self.app, game)

    def _row(self, icon: str, label: str, field: str, values: Sequence[tuple[str, Any]]) -> Row:
        now = Window.rotation if field == "rotation" else getattr(self.app.settings, field)
        options: list[tuple[str, Action]] = [(name, partial(self._set, field, value)) for name, value in values]
        shown = next((name for name, value in values if value == now), str(now))
        return _labelled(
            icon, label, PushButton(shown, partial(choose, label, options), size=MEDIUM, width=SWITCH_WIDTH)
        )

    def _switch(self, icon: str, label: str, field: str) -> Row:
        is_on = getattr(self.app.settings, field)
        return _labelled(icon, label, OnOff(partial(self._set, field), is_on=is_on, words=("On", "Off")))

    def _set(self, field: str, value: Any) -> None:
        self.app.change_settings(**{field: value})
        self.app.redraw()

    def _back_up(self) -> None:
        home = self.app.store.folder
        path = destination(home, f"backup{backups.SUFFIX}")

        def write_and_read_back() -> int:
            back_up_to(home, path)
            return games_in(path)

        def tell(games: int) -> None:
            held = f"{path} holds {count(games, 'game')}, and all cards, tags and settings."
            inform("Backed up", held, whereabouts(home, path))

        in_background("Backing up…", write_and_read_back, tell)

    def _ask_backup(self) -> None:
        home = self.app.store.folder
        files = [*sorted(find_files(home, [backups.SUFFIX]), key=_saved_at, reverse=True), *backups.kept_backups(home)]
        if not files:
            raise Problem(f"No file that ends in {backups.SUFFIX} was found. Put in the stick that has your backup.")
        offer_paths("Which backup?", files, "backup-restore", _when_and_where, self._check)

    def _check(self, path: Path) -> None:
        in_background("Checking…", partial(contents_of, path), partial(self._confirm, path))

    def _confirm(self, path: Path, contents: Contents) -> None:
        games, damaged = contents
        held = f"{count(games, 'whole game')}. Damaged: {damaged}" if damaged else count(games, "game")
        restore = partial(self.app.restore, path, salvage=bool(damaged))
        replace = partial(self.busy, "Restoring… Tableside starts again when it is done", restore)
        question = f"{path.name} holds {held}"
        choose(question, [("Replace everything with it. What is here now is kept as a backup", replace)])

    def _switch_off(self) -> None:
        switch_off()
        inform("Switching off", "Pull the plug once the screen has gone dark.")


def _saved_at(path: Path) -> float:
    """0 if it has gone."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def _when_and_where(path: Path) -> str:
    if not (saved := _saved_at(path)):
        return f"No longer in {path.parent}"
    return f"{datetime.fromtimestamp(saved):{clock.AS_SHOWN}}, in {path.parent}"
