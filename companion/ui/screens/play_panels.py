"""What the play screen shows now and then: a thing's details with its dials, and the result."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kivy.uix.widget import Widget

from companion.engine.cards import Card
from companion.engine.notation import quote
from companion.engine.pointing import Dial, Shortcut
from companion.reports.log import build_log
from companion.table.table import Table

from ..card_views import CardPicker
from ..dialogs import MAX_BODY, Dialog, stepper, toggle
from ..theme import GOLD, MUTED, PANEL, SEATS, TARGET, colour
from ..widgets import Column, Paragraph, PushButton, Row, Scroll, Text
from .print_log import open_printing

if TYPE_CHECKING:
    from .play import PlayScreen


class DetailsDialog(Dialog):
    def __init__(self, table: Table, spot: str, send: Callable[[str], None]) -> None:
        self._table, self._spot, self._send = table, spot, send
        self._notes, self._dials = Scroll(), Scroll()
        super().__init__("", Row(self._notes, self._dials, gap=14), 720, MAX_BODY - 60)
        self.refresh()

    def refresh(self) -> None:
        details = self._table.game.details(self._table.session.match.play, self._spot)
        self.title.update(text=details.title)
        buttons = [PushButton(each.label, self.then(partial(self._take, each))) for each in details.shortcuts]
        reassurance = Paragraph("Every change goes into the log, and can be undone.", 14, MUTED)
        self._notes.column.hold(*(Paragraph(note) for note in details.notes), reassurance, *buttons)
        self._dials.column.hold(*map(self._dial, details.dials))

    def _take(self, shortcut: Shortcut) -> None:
        if not shortcut.takes_card:
            self._send(shortcut.line)
            return

        def pick(card: Card) -> None:
            dialog.close()
            self._send(f"{shortcut.line} {quote(card.name)}")

        picker = CardPicker(self._table.game, 4, pick)
        picker.offer(list(self._table.cards))
        dialog = Dialog(shortcut.label, picker, 740, MAX_BODY, at_top=True)

    def _dial(self, dial: Dial) -> Row:
        if isinstance(dial.value, bool):
            return toggle(dial.label, dial.value, lambda on: self._send(f"{dial.line} {'yes' if on else 'no'}"))
        return stepper(
            dial.label, dial.value, range(dial.least, dial.most + 1), lambda n: self._send(f"{dial.line} {n}")
        )


def game_over_panel(screen: "PlayScreen") -> Widget:
    store, game = screen.app.store, screen.table.game
    log = build_log(store, store.games.find(screen.table.id))
    names = (Text(player, 16, SEATS[seat], bold=True, align="right") for seat, player in enumerate(log.players))
    rows = [Row(Widget(size_hint_x=1.3), *names)]
    for figure in log.figures:
        label = Text(figure.name, 16, MUTED, wrap=True)
        label.size_hint_x = 1.3
        rows.append(Row(label, *(Text(cell, 18, align="right") for cell in figure.cells)))
    return Column(
        Text("♛" if log.winners else game.emblem, 52, colour(game.colour), align="center", height=56),
        Text(log.result, 32, GOLD, bold=True, align="center", height=44),
        Column(*rows, gap=0),
        Row(
            PushButton("Print the log", partial(open_printing, screen.app, log.id, True), primary=True),
            PushButton("Preview, or save", partial(open_printing, screen.app, log.id, False)),
            height=TARGET,
        ),
        padding=18,
        ground=PANEL,
    )
