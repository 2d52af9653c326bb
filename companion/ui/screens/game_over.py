"""The result and the figures of a finished game, with the ways to its log."""

from functools import partial

from kivy.uix.widget import Widget

from companion.reports.log import build_log
from companion.table.table import Table

from ..theme import GOLD, MUTED, PANEL, SEATS, TARGET, colour
from ..widgets import Column, PushButton, Row, Text
from .base import Host
from .print_log import open_printing


def game_over_panel(app: Host, table: Table) -> Widget:
    store, game = app.store, table.game
    log = build_log(store, store.games.find(table.id))
    names = (Text(player, 16, SEATS[seat], bold=True, align="right") for seat, player in enumerate(log.players))
    rows = [Row(Widget(size_hint_x=1.3), *names)]
    for figure in log.figures:
        label = Text(figure.name, 16, MUTED, wrap=True)
        label.size_hint_x = 1.3
        rows.append(Row(label, *(Text(cell, 18, align="right") for cell in figure.cells)))
    winners = table.outcome.winners if table.outcome else ()
    shade = SEATS[winners[0] - 1] if len(winners) == 1 else colour(game.colour)
    return Column(
        Text("♛" if log.winners else game.emblem, 52, shade, align="center", height=56),
        Text(log.result, 32, GOLD, bold=True, align="center", height=44),
        Column(*rows, gap=0),
        Row(
            PushButton("Print the log", partial(open_printing, app, log.id, at_once=True), primary=True),
            PushButton("Preview, or save", partial(open_printing, app, log.id, at_once=False)),
            height=TARGET,
        ),
        padding=18,
        ground=PANEL,
    )
