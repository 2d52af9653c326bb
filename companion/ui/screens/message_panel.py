"""What the play screen says beside the board: a refusal, a notice, or where the table differs."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from companion.table.table import SCREEN_IS_RIGHT, TABLE_IS_RIGHT, Table, Update

from ..dialogs import inform
from ..theme import BAD, GAP, GOLD, PANEL, TARGET, mix
from ..widgets import Column, PushButton, Row, Text

_STEPS_BACK = ("Undone", "Redone", "Rewound")
_MOST_FIXES = 3
_TALLEST = 330


def message_panel(table: Table, message: Update, send: Callable[[str], None]) -> tuple[Widget | None, int]:
    """The panel, if there is anything to say, and its height."""
    refusal, fixes = message.refusal, [each.fix for each in table.differences()]
    fixes[_MOST_FIXES:] = [f"And {len(fixes) - _MOST_FIXES} more."] * (len(fixes) > _MOST_FIXES)
    rows: list[Widget] = []
    if refusal:
        lines = [f"{refusal.rule}: {refusal.message}" if refusal.rule else refusal.message, *fixes]
        buttons = [PushButton("Allow anyway", partial(send, "allow"), size=15)] * refusal.waivable
        if rule := refusal.rule:
            why = partial(inform, f"Rule {rule}", table.game.rulebook[rule])
            buttons.append(PushButton("Why?", why, width=56 if buttons else None))
        rows += [Row(*buttons, height=TARGET)] * bool(buttons)
    else:
        steps = [event.text for event in message.events if event.kind in _STEPS_BACK]
        lines = [*steps, message.notice, *(fixes or message.put_back)]
    if fixes:
        repairs = (
            PushButton(f"The {line}", partial(send, line), size=14) for line in (TABLE_IS_RIGHT, SCREEN_IS_RIGHT)
        )
        rows.append(Row(*repairs, height=TARGET))
    if not (text := "\n".join(filter(None, lines))):
        return None, 0
    height = min(_TALLEST, 44 + 21 * (len(text) // 21 + text.count("\n")) + (TARGET + GAP) * len(rows))
    ground = mix(PANEL, BAD, 0.35) if refusal else mix(PANEL, GOLD, 0.28)
    return Column(Text(text, 17 if refusal else 16, wrap=True), *rows, height=height, padding=8, ground=ground), height
