"""One thing on the table, with its notes and the dials that edit it."""

from collections.abc import Callable
from functools import partial

from companion.engine.notation import quote
from companion.engine.pointing import Dial, Shortcut
from companion.table.table import Table

from ..card_picker import ask_card
from ..dialogs import MAX_BODY, Dialog, stepper, toggle
from ..parts import side_by_side
from ..theme import MEDIUM, MUTED, SMALL
from ..widgets import Paragraph, PushButton, Row, Scroll


class DetailsDialog(Dialog):
    def __init__(self, table: Table, spot: str, send: Callable[[str], None]) -> None:
        self._table, self._spot, self._send = table, spot, send
        self._notes, self._dials = Scroll(), Scroll()
        super().__init__("", side_by_side(self._notes, self._dials, gap=14), 720, MAX_BODY)
        self.refresh()

    def refresh(self) -> None:
        details = self._table.game.details(self._table.session.match.play, self._spot)
        self.title.update(text=details.title)
        buttons = [PushButton(each.label, self.then(partial(self._take, each))) for each in details.shortcuts]
        reassurance = Paragraph("Every change goes into the log, and can be undone.", SMALL, MUTED)
        self._notes.column.hold(*(Paragraph(note, MEDIUM) for note in details.notes), reassurance, *buttons)
        self._dials.column.hold(*map(self._dial, details.dials))

    def _take(self, shortcut: Shortcut) -> None:
        if shortcut.takes_card:
            game, cards = self._table.game, list(self._table.cards)
            ask_card(shortcut.label, game, cards, lambda card: self._send(f"{shortcut.line} {quote(card.name)}"))
        else:
            self._send(shortcut.line)

    def _dial(self, dial: Dial) -> Row:
        if isinstance(dial.value, bool):
            return toggle(dial.label, dial.value, lambda on: self._send(f"{dial.line} {'yes' if on else 'no'}"))
        return stepper(
            dial.label, dial.value, range(dial.least, dial.most + 1), lambda n: self._send(f"{dial.line} {n}")
        )
