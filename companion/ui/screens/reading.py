"""A game's log, beside its result and each player's figures."""

from collections.abc import Iterator
from functools import partial

from kivy.uix.widget import Widget

from companion.reports.log import GameLog, build_log

from .. import theme
from ..drawing import Box, Drawn, write
from ..long_list import Passage, ReadingList
from ..parts import side_by_side
from ..theme import BAD, GOOD, INK, MEDIUM, MUTED, PANEL, SEATS, SMALL, TARGET
from ..widgets import Action, Column, Paragraph, PushButton, Scroll, Text
from .base import Host, Screen
from .print_log import open_printing
from .replay import ReplayScreen
from .rules import RulesScreen as RulesScreen

_TONES = {"detail": MUTED, "correction": BAD, "result": GOOD}
_BOLD_TONES = ("heading", "result")
_ICONS = {"Delete": "delete"}
"""Of the buttons that are only an icon."""


class _Figure(Drawn):
    """One of a player's figures: what it counts, and the number."""

    def __init__(self, name: str, value: str) -> None:
        super().__init__(height=16)
        self.text, self.note = name, value

    def paint(self, box: Box) -> None:
        value, name = box.cut_right(52)
        write(self.text, name, SMALL, MUTED)
        write(self.note, value, SMALL, bold=True, align="right")


def _summary(log: GameLog) -> Iterator[Widget]:
    yield Paragraph(log.result, MEDIUM, GOOD if log.winners else INK)
    yield Paragraph(log.date, SMALL, MUTED)
    if any(rule.changed for rule in log.house_rules):
        yield Paragraph(log.rules_note, SMALL, MUTED)
    for place, player in enumerate(log.seating):
        yield Text(player, MEDIUM, SEATS[place % len(SEATS)], bold=True, height=28)
        yield from (_Figure(figure.name, figure.cells[place]) for figure in log.figures)


def _passages(log: GameLog) -> Iterator[Passage]:
    if log.events and log.events[0].tone != "heading":
        yield Passage("Setting up", INK, is_bold=True)
    for event in log.events:
        is_bold = event.tone in _BOLD_TONES
        yield Passage(event.text if is_bold else f"   {event.text}", _TONES.get(event.tone, INK), is_bold)


class LogScreen(Screen):
    def __init__(self, app: Host, game_id: int, *extra: tuple[str, Action]) -> None:
        super().__init__(app)
        self.log, self._extra = build_log(app.store, app.store.games.find(game_id)), extra

    def build(self) -> Widget:
        app, log = self.app, self.log
        stored = app.store.games.find(log.id)
        actions = [
            *(
                PushButton(label, action, icon=_ICONS.get(label, ""), width=TARGET if label in _ICONS else 92)
                for label, action in self._extra
            ),
            PushButton("Replay", lambda: app.open(ReplayScreen(app, stored)), width=92),
            PushButton("Preview", partial(open_printing, app, log.id, at_once=False), width=92),
            PushButton("Print", partial(open_printing, app, log.id, at_once=True), primary=True, width=92),
        ]
        text = ReadingList(_passages(log))
        # In a game, it is opened to see what has just happened.
        text.scroll_y = int(not any(screen.table and screen.table.prompt for screen in app.screens))
        summary = Column(Scroll(*_summary(log)), padding=10, ground=PANEL)
        summary.size_hint = (1, 0.5) if theme.is_upright else (0.5, 1)
        body = side_by_side(summary, Column(text, padding=10, ground=PANEL))
        return self.page(f"{log.title}, game {log.id}", body, actions=actions)
