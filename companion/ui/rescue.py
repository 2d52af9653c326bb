"""What the screen shows when the store cannot be opened, since a box with no keyboard has no terminal to say it in."""

from functools import partial
from pathlib import Path

from kivy.app import App
from kivy.core.window import Window
from kivy.uix.widget import Widget

from companion.store.backups import automatic_backups

from . import theme
from .theme import GOLD, TARGET
from .widgets import Column, PushButton, Row, Text


class RescueApp(App):
    title = "Tableside"

    def __init__(self, home: Path, message: str, offers_backup: bool) -> None:
        super().__init__()
        self._message, self._backups = message, automatic_backups(home)[:1] * offers_backup
        self.wants_retry = False
        self.restoring: Path | None = None

    def load_kv(self, filename: str | None = None) -> None:
        """There is no kv file to look for."""

    def build(self) -> Widget:
        theme.scale = theme.scale_for(*Window.size)
        buttons = [PushButton("Try again", partial(self._end, None))]
        buttons += [
            PushButton("Use the last automatic backup", partial(self._end, each), primary=True)
            for each in self._backups
        ]
        kept = "The file that cannot be opened is kept, whichever you choose." * bool(self._backups)
        return Column(
            Text("Tableside cannot open its games", 28, GOLD, bold=True, height=60),
            Text(f"{self._message}\n\n{kept}", 18, wrap=True),
            Row(*buttons, height=TARGET),
            padding=30,
        )

    def _end(self, backup: Path | None) -> None:
        self.wants_retry, self.restoring = True, backup
        self.stop()
