"""Stepping through a stored game on its board. Nothing here changes the game."""

from functools import partial

from kivy.uix.widget import Widget

from companion.cards.games import find_game
from companion.engine.journal import in_effect
from companion.engine.pointing import Guide
from companion.reports.log import match_at
from companion.store.games import StoredGame

from ..boards import board_for
from ..indicators import RunningLog
from ..theme import MUTED, TARGET
from ..widgets import Column, PushButton, Row, Text
from .base import Host, Screen

_LOG_ENTRIES = 12


class ReplayScreen(Screen):
    def __init__(self, app: Host, stored: StoredGame) -> None:
        super().__init__(app)
        self._stored, self._game = stored, find_game(stored.setup.game)
        entries = app.store.games.journal(stored.id).entries()
        standing = in_effect(entries)
        self._steps = [entry for entry in entries if entry.seq in standing]
        self._turns = [
            at for at, entry in enumerate(self._steps) if any(each.tone == "heading" for each in entry.events)
        ]
        self._at = self._turns[0] if self._turns else 0

    def build(self) -> Widget:
        self.board, self._log = board_for(self._game, lambda _: None), RunningLog(lambda: None)
        self._field, self._side = Column(), Column(width=200)
        self._place = Text(size=15, colour=MUTED, align="right", width=170)
        self._buttons = {label: PushButton(label) for label in ("Start", "‹ Turn", "‹ Step", "Step ›", "Turn ›", "End")}
        self._go(self._at)
        title = f"{self._game.title}, game {self._stored.id}"
        return self.page(
            title, Row(self._field, self._side), Row(*self._buttons.values(), height=TARGET), actions=[self._place]
        )

    def _go(self, at: int) -> None:
        self._at, last = at, len(self._steps) - 1
        if match := match_at(self.app.store, self._stored, self._steps[at].seq):
            self._field.hold(self.board)
            self.board.show(match.view(), Guide(), "whole")
        else:
            self._field.hold(
                Text("This version's rules play this part otherwise, so only its log is shown.", 17, MUTED, wrap=True)
            )
        self._side.hold(*filter(None, [match and self.board.aside]), self._log)
        self._log.update(
            records=[each for entry in self._steps[max(0, at - _LOG_ENTRIES) : at + 1] for each in entry.events]
        )
        self._place.update(text=f"Input {at:,} of {last:,}")
        before = max((turn for turn in self._turns if turn < at), default=0)
        after = min((turn for turn in self._turns if turn > at), default=last)
        for button, to in zip(self._buttons.values(), (0, before, at - 1, at + 1, after, last), strict=True):
            button.update(action=partial(self._go, to) if to != at and 0 <= to <= last else None)
