"""A game's log, beside its result and each player's figures."""

from collections.abc import Iterator
from functools import partial

from kivy.uix.widget import Widget

from companion.looks.setting import seat_shape
from companion.reports.log import GameLog, build_log

from .. import theme
from ..drawing import Box, Drawn, write
from ..icons import Icon
from ..long_list import Passage, ReadingList
from ..miniature import Miniature
from ..parts import side_by_side
from ..theme import BAD, GOOD, INK, MEDIUM, MUTED, PANEL, SEATS, SMALL, TARGET
from ..widgets import Action, Column, Paragraph, PushButton, Row, Scroll, Text
from .base import Host, Screen
from .print_log import open_printing
from .replay import ReplayScreen
from .rules import RulesScreen as RulesScreen

_TONES = {"detail": MUTED, "correction": BAD, "result": GOOD}
_BOLD_TONES = ("heading", "result")
_ICONS = {"Delete": "delete"}
"""Of the buttons that are only an icon."""


class _Figure(Drawn):
    """What is counted, and one player's number. For two players, it stands between their numbers."""

    def __init__(self, name: str, *values: str) -> None:
        super().__init__(height=17)
        self.text, self.values = name, values

    def paint(self, box: Box) -> None:
        last, name = box.cut_right(44)
        write(self.values[-1], last, SMALL, bold=True, align="right")
        if self.values[1:]:
            first, name = name.cut_left(44)
            write(self.values[0], first, SMALL, bold=True)
        write(self.text, name, SMALL, MUTED, align="center" if self.values[1:] else "left")


def _player(log: GameLog, seat: int, align: str = "left") -> Row:
    shade = SEATS[log.colours[seat - 1]]
    parts = (
        Icon(seat_shape(seat), 16, shade, width=16),
        Text(log.seating[seat - 1], MEDIUM, shade, bold=True, align=align),
    )
    return Row(*(parts if align == "left" else reversed(parts)), height=24, gap=4)


def _summary(log: GameLog) -> Iterator[Widget]:
    yield Paragraph(log.result, MEDIUM, GOOD if log.winners else INK)
    if len(log.players) == 2:
        yield Row(_player(log, 1), _player(log, 2, "right"), height=24)
        yield from (_Figure(figure.name, *figure.cells) for figure in log.figures)
    else:
        for seat in range(1, len(log.players) + 1):
            yield _player(log, seat)
            yield from (_Figure(figure.name, figure.cells[seat - 1]) for figure in log.figures)
    yield Paragraph(log.date, SMALL, MUTED)
    if log.clock or any(rule.changed for rule in log.house_rules):
        yield Paragraph(log.rules_note, SMALL, MUTED)


def _passages(log: GameLog) -> Iterator[Passage]:
    for event in log.story:
        is_bold = event.tone in _BOLD_TONES
        yield Passage(event.text if is_bold else f"   {event.text}", _TONES.get(event.tone, INK), is_bold)


class LogScreen(Screen):
    def __init__(self, app: Host, game_id: int, *extra: tuple[str, Action]) -> None:
        super().__init__(app)
        self.log, self._extra = build_log(app.store, app.store.games.find(game_id)), extra

    def build(self) -> Widget:
        app, log = self.app, self.log
        actions = [
            *(
                PushButton(label, action, icon=_ICONS.get(label, ""), width=TARGET if label in _ICONS else 92)
                for label, action in self._extra
            ),
            PushButton("Replay", self._replay, width=92),
            PushButton("Preview", partial(open_printing, app, log.id, at_once=False), width=92),
            PushButton("Print", partial(open_printing, app, log.id, at_once=True), primary=True, width=92),
        ]
        text = ReadingList(_passages(log))
        # In a game, it is opened to see what has just happened.
        text.scroll_y = int(not any(screen.table and screen.table.prompt for screen in app.screens))
        figures = Column(Scroll(*_summary(log)), padding=10, ground=PANEL)
        at_end = partial(self._replay, from_end=True)
        table = [Miniature(log.picture, log.picture_title, at_end)] if log.picture else []
        summary = Row(*table, figures, height=230) if theme.is_upright else Column(*table, figures, width=270)
        body = side_by_side(summary, Column(text, padding=10, ground=PANEL))
        return self.page(f"{log.title}, game {log.id}", body, actions=actions)

    def _replay(self, *, from_end: bool = False) -> None:
        self.app.open(ReplayScreen(self.app, self.app.store.games.find(self.log.id), from_end=from_end))
