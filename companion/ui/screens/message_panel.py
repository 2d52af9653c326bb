"""What the play screen says beside the board, or under it: a refusal, a notice, a long text, or a difference."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from companion.engine.errors import Refusal
from companion.looks.lettering import height_of
from companion.table.table import SCREEN_IS_RIGHT, TABLE_IS_RIGHT, Table, Update

from .. import theme
from ..dialogs import inform
from ..theme import BAD, GAP, GOLD, MEDIUM, PANEL, SMALL, TARGET, mix, px
from ..widgets import Column, PushButton, Row, Text

SIDE_WIDTH = 200
_STEPS_BACK = ("Undone", "Redone", "Rewound")
_MOST_FIXES = 3
_PADDING, _BUTTON, _TALLEST_BELOW = 6, 92, 110


class MessagePanel(Column):
    def __init__(self, table: Table, send: Callable[[str], None]) -> None:
        super().__init__()
        self._table, self._send = table, send
        self._built: tuple[object, ...] = ()
        self._text, self._offers_repairs = "", False
        self._refusal: Refusal | None = None

    def read(self, message: Update) -> str:
        """What there is to say."""
        refusal, fixes = message.refusal, [each.fix for each in self._table.differences()]
        fixes[_MOST_FIXES:] = [f"And {len(fixes) - _MOST_FIXES} more."] if len(fixes) > _MOST_FIXES else []
        if refusal:
            lines = [f"{refusal.rule}: {refusal.message}" if refusal.rule else refusal.message, *fixes]
        else:
            steps = [event.text for event in message.events if event.kind in _STEPS_BACK]
            lines = [*steps, message.notice, *(fixes or message.put_back)]
        self._text, self._refusal, self._offers_repairs = "\n".join(filter(None, lines)), refusal, bool(fixes)
        return self._text

    def quote(self, text: str) -> None:
        """For a card's text, when there is nothing else to say."""
        self._text = text

    def lay_out(self, *, is_beside: bool) -> None:
        # Rebuilt only on a change, or a button would go from under a finger.
        if self._built == (built := (self._text, self._refusal, self._offers_repairs, is_beside)):
            return
        self._built, buttons = built, self._buttons()
        ground = mix(PANEL, BAD, 0.26) if self._refusal else mix(PANEL, GOLD, 0.2)
        self.size_hint = (None, 1) if is_beside else (1, None)
        if is_beside:
            self.width = px(SIDE_WIDTH)
            self.hold(Column(Text(self._text, MEDIUM, wrap=True), *buttons, padding=_PADDING, ground=ground))
            return
        # Lines run on, since there is width to spare and little height.
        text = self._text.replace("\n", " · ")
        is_stacked = theme.is_upright and bool(buttons)
        across = theme.across() - 4 * GAP - (0 if is_stacked else len(buttons) * (_BUTTON + GAP))
        size = MEDIUM if height_of(text, across, MEDIUM) <= TARGET else SMALL
        height = min(_TALLEST_BELOW, max(TARGET if buttons else 0, height_of(text, across - 10, size) + 4))
        keys = Row(*buttons, width=None if is_stacked else len(buttons) * (_BUTTON + GAP), height=TARGET)
        keys.pos_hint = {"center_y": 0.5}
        self.height = px(height + 2 * _PADDING + (TARGET + GAP if is_stacked else 0))
        parts = Text(text, size, wrap=True), *([keys] if buttons else [])
        self.hold((Column if is_stacked else Row)(*parts, padding=_PADDING, ground=ground))

    def _buttons(self) -> list[Widget]:
        refusal, buttons = self._refusal, list[Widget]()
        if refusal and refusal.waivable:
            buttons.append(PushButton("Allow anyway", partial(self._send, "allow")))
        if refusal and (rule := refusal.rule):
            buttons.append(PushButton("Why?", partial(inform, f"Rule {rule}", self._table.game.rulebook[rule])))
        repairs = (TABLE_IS_RIGHT, SCREEN_IS_RIGHT) if self._offers_repairs else ()
        return buttons + [PushButton(f"The {line}", partial(self._send, line)) for line in repairs]
