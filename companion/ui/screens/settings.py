"""Settings, backups, the rules, and switching off."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from kivy.core.window import Window
from kivy.uix.widget import Widget

from companion.cards.games import all_games
from companion.cards.media import destination, find_files
from companion.engine.errors import Problem
from companion.engine.words import count
from companion.machine.services import switch_off
from companion.store import backups

from ..dialogs import choose, inform
from ..theme import MUTED, PANEL, TARGET
from ..widgets import Action, Column, PushButton, Row, Text
from .base import Screen
from .guide import GuideScreen
from .machine import MachineScreen
from .reading import RulesScreen


class SettingsScreen(Screen):
    def build(self) -> Widget:
        app = self.app
        minutes = [("Never", 0), *((count(each, "minute"), each) for each in (2, 5, 10, 30))]
        settings = (
            self._row("Turn the screen", "rotation", [(f"{each}°", each) for each in (0, 90, 180, 270)]),
            self._row("Sound", "has_sound", [("On", True), ("Off", False)]),
            self._row("Paper", "paper", [("Ask", "ask"), ("A4", "a4"), ("Letter", "letter")]),
            self._row("Units", "units", [("Millimetres", "mm"), ("Inches", "inches")]),
            self._row("Dim after", "dim_minutes", minutes),
        )
        rules = [(game.title, partial(app.open, RulesScreen(app, game, game.set_up().rules))) for game in all_games()]
        actions = (
            PushButton("Rules of the games", partial(choose, "Which game?", rules)),
            PushButton("Getting started", lambda: app.open(GuideScreen(app))),
            PushButton("Back up everything", partial(self.busy, "Backing up…", self._back_up)),
            PushButton("Restore a backup", self._ask_backup),
            PushButton("This box", lambda: app.open(MachineScreen(app)), note="Clock, Wi-Fi, updates, fault report"),
            PushButton(
                "Switch off",
                partial(choose, "Switch the machine off?", [("Switch off. All games are kept", self._switch_off)]),
            ),
        )
        note = Text("A backup goes to a USB stick if one is in.", 14, MUTED, height=22)
        return self.page(
            "Settings",
            Row(
                Column(*settings, Widget(), padding=10, ground=PANEL),
                Column(*actions, note, Widget(), padding=10, ground=PANEL),
            ),
        )

    def _row(self, label: str, field: str, values: Sequence[tuple[str, Any]]) -> Row:
        now = Window.rotation if field == "rotation" else getattr(self.app.settings, field)
        options: list[tuple[str, Action]] = [(name, partial(self._set, field, value)) for name, value in values]
        shown = next((name for name, value in values if value == now), str(now))
        return Row(Text(label), PushButton(shown, partial(choose, label, options), width=170), height=TARGET)

    def _set(self, field: str, value: Any) -> None:
        self.app.change_settings(**{field: value})
        self.app.redraw()

    def _back_up(self) -> None:
        store = self.app.store
        backups.back_up(store.database, path := destination(store.folder, f"backup{backups.SUFFIX}"))
        inform("Backed up", f"{path} holds {count(backups.check(path), 'game')}, and all cards, tags and settings.")

    def _ask_backup(self) -> None:
        home = self.app.store.folder
        files = [
            *find_files(home, [backups.SUFFIX]),
            *sorted(backups.backups_folder(home).glob(f"*{backups.SUFFIX}"), reverse=True),
        ]
        if not files:
            raise Problem(f"No file that ends in {backups.SUFFIX} was found. Put in the stick that has your backup.")
        choose(
            "Which backup?",
            [(path.name, partial(self.busy, "Checking…", partial(self._confirm, path))) for path in files],
        )

    def _confirm(self, path: Path) -> None:
        try:
            question, salvage = f"{path.name} holds {count(backups.check(path), 'game')}", False
        except backups.Flawed as flawed:
            whole = count(backups.check(path, salvage=True), "whole game")
            question, salvage = f"{path.name} holds {whole}. Damaged: {flawed.named}", True
        replace = partial(self.app.restore, path, salvage=salvage)
        choose(question, [("Replace everything with it. What is here now is kept as a backup", replace)])

    def _switch_off(self) -> None:
        switch_off()
        inform("Switching off", "Pull the plug once the screen has gone dark.")
