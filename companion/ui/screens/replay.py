"""Stepping through a stored game on its table. Nothing here changes the game."""

from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.cards.games import find_game
from companion.cards.library import Library
from companion.engine.journal import in_effect
from companion.engine.match import Match
from companion.engine.pointing import Guide
from companion.engine.results import Result
from companion.engine.scene import Moment
from companion.reports.log import match_at
from companion.store.games import StoredGame
from companion.table.showing import result_in, scene_of, setting_for

from .. import theme
from ..bar import EdgeButton, ResultStrip
from ..boards import own_board
from ..dialogs import inform
from ..meanings import explain
from ..parts import Notice
from ..scene_view import SceneView
from ..theme import GAP, LARGE, MUTED, SMALL, TARGET, px
from ..widgets import Column, Row, Text
from .base import Host, Screen

_BUTTONS = {
    "Start": "page-first",
    "A turn back": "chevron-double-left",
    "A step back": "chevron-left",
    "A step on": "chevron-right",
    "A turn on": "chevron-double-right",
    "End": "page-last",
}


class ReplayScreen(Screen):
    def __init__(self, app: Host, stored: StoredGame, *, from_end: bool = False) -> None:
        super().__init__(app)
        self._stored, self._game = stored, find_game(stored.setup.game)
        entries = app.store.games.journal(stored.id).entries()
        standing = in_effect(entries)
        self._steps = [entry for entry in entries if entry.seq in standing]
        self._turns = [
            at for at, entry in enumerate(self._steps) if any(each.tone == "heading" for each in entry.events)
        ]
        self._at = len(self._steps) - 1 if from_end else self._turns[0] if self._turns else 0

    def build(self) -> Widget:
        """With no gaps, as on the play screen, so that the table has the same room as there."""
        self._own_board = own_board(self._game, lambda _: None)
        self._view: SceneView | None = None
        self._field, self._strip = Column(), ResultStrip(self._tell_all)
        self._place = Text(size=SMALL, colour=MUTED, align="right", wrap=True, width=110 if theme.is_upright else 300)
        width = None if theme.is_upright else 56
        self._buttons = [EdgeButton(name, icon=icon, width=width) for name, icon in _BUTTONS.items()]
        self._go(self._at)
        back = EdgeButton("‹", self.app.back, icon="arrow-left", width=TARGET)
        title = Text(f"{self._game.title}, game {self._stored.id}", LARGE, bold=True)
        foot = [[self._strip], self._buttons] if theme.is_upright else [[self._strip, *self._buttons]]
        heading, rows = Row(back, title, self._place, height=TARGET), (Row(*each, height=TARGET) for each in foot)
        page = Column(heading, self._field, *rows, gap=0)
        page.padding = [px(GAP), 0]
        return page

    def _go(self, at: int) -> None:
        self._at, last = at, len(self._steps) - 1
        result = result_in(self._game, self._steps[at])
        self._strip.update(result=result)
        if match := match_at(self.app.store, self._stored, self._steps[at].seq):
            self._field.hold(self._table_of(match, result))
        else:
            self._field.hold(Notice("history", "This part cannot be drawn", "This version's rules play it otherwise."))
        turn = [
            each.text for to in self._turns if to <= at for each in self._steps[to].events if each.tone == "heading"
        ]
        self._place.update(text="\n".join([*turn[-1:], f"Step {at:,} of {last:,}"]))
        before = max((turn for turn in self._turns if turn < at), default=0)
        after = min((turn for turn in self._turns if turn > at), default=last)
        for button, to in zip(self._buttons, (0, before, at - 1, at + 1, after, last), strict=True):
            button.update(action=partial(self._go, to) if to != at and 0 <= to <= last else None)

    def _table_of(self, match: Match[Any], result: Result) -> Widget:
        self._match = match
        if self._own_board:
            self._own_board.show(match.view(), Guide(), "whole")
            return self._own_board
        if self._view is None:
            setting = setting_for(lambda: self._match, Library(self.app.store, self._game))
            self._view = SceneView(setting, explain=partial(explain, self._game, setting))
            self._view.has_movement = self.app.settings.has_movement
        self._view.show(scene_of(match, None, Moment(played=result.card)), result.changes)
        return self._view

    def _tell_all(self) -> None:
        inform(f"Step {self._at:,}", *(event.text for event in self._steps[self._at].events))
