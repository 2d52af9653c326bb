"""What the play screen says beside the board: a refusal, a notice, or where the table differs."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from companion.engine.errors import Refusal
from companion.table.table import SCREEN_IS_RIGHT, TABLE_IS_RIGHT, Table, Update

from ..dialogs import inform
from ..theme import BAD, GAP, GOLD, PANEL, TARGET, mix, px
from ..widgets import Column, PushButton, Row, Text

_STEPS_BACK = ("Undone", "Redone", "Rewound")
_MOST_FIXES = 3
_TALLEST = 330


class MessagePanel(Column):
    def __init__(self, table: Table, send: Callable[[str], None]) -> None:
        super().__init__(height=0)
        self._table, self._send = table, send
        self._said: tuple[str, Refusal | None, bool] | None = None

    def show(self, message: Update) -> bool:
        """Whether there is anything to say."""
        refusal, fixes = message.refusal, [each.fix for each in self._table.differences()]
        fixes[_MOST_FIXES:] = [f"And {len(fixes) - _MOST_FIXES} more."] if len(fixes) > _MOST_FIXES else []
        if refusal:
            lines = [f"{refusal.rule}: {refusal.message}" if refusal.rule else refusal.message, *fixes]
        else:
            steps = [event.text for event in message.events if event.kind in _STEPS_BACK]
            lines = [*steps, message.notice, *(fixes or message.put_back)]
        text = "\n".join(filter(None, lines))
        # Rebuilt only on a change, or a button would go from under a finger.
        if text and (said := (text, refusal, bool(fixes))) != self._said:
            self._said = said
            self._build(*said)
        return bool(text)

    def _build(self, text: str, refusal: Refusal | None, offers_repairs: bool) -> None:
        rows: list[Widget] = []
        if refusal:
            buttons = [PushButton("Allow anyway", partial(self._send, "allow"), size=15)] * refusal.waivable
            if rule := refusal.rule:
                why = partial(inform, f"Rule {rule}", self._table.game.rulebook[rule])
                buttons.append(PushButton("Why?", why, width=56 if buttons else None))
            rows += [Row(*buttons, height=TARGET)] if buttons else []
        if offers_repairs:
            lines = TABLE_IS_RIGHT, SCREEN_IS_RIGHT
            rows.append(
                Row(*(PushButton(f"The {line}", partial(self._send, line), size=14) for line in lines), height=TARGET)
            )
        self.height = px(min(_TALLEST, 44 + 21 * (len(text) // 21 + text.count("\n")) + (TARGET + GAP) * len(rows)))
        ground = mix(PANEL, BAD, 0.35) if refusal else mix(PANEL, GOLD, 0.28)
        self.hold(Column(Text(text, 17 if refusal else 16, wrap=True), *rows, padding=8, ground=ground))
