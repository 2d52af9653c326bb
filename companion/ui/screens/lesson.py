"""Learn to play: the play screen, under a coach who says what to touch."""

from collections.abc import Sequence
from typing import Any

from kivy.uix.widget import Widget

from companion.engine.game import Game
from companion.table.lesson import LessonTable
from companion.table.table import Update

from ..coach import Coach
from ..widgets import Column, PushButton, Row
from .base import Host
from .play import PlayScreen


def open_lesson(app: Host, game: Game[Any]) -> None:
    app.open(LessonScreen(app, LessonTable(game)))


class LessonScreen(PlayScreen):
    table: LessonTable

    def build(self) -> Widget:
        self._coach, self._next = Coach(), PushButton(primary=True, width=90, height=None)
        leave = PushButton("Leave the lesson", self.app.back, icon="close", width=48, height=None)
        self._follow()
        return Column(Row(leave, self._coach, self._next, height=68, padding=2), super().build(), gap=0)

    def take(self, updates: Sequence[Update]) -> None:
        super().take(updates)
        self._follow()

    def leave(self) -> None:
        super().leave()
        self.table.close()

    def _follow(self) -> None:
        table = self.table
        self._coach.follow(table)
        if table.is_at_end:
            self._next.update(text="Finish", action=self.app.back)
        else:
            self._next.update(text="Next", action=None if table.step.move else lambda: self.take(table.read_on()))
