"""Each player's wins, draws and losses in each game."""

from collections.abc import Sequence

from kivy.uix.widget import Widget

from companion.cards.games import find_game
from companion.looks.palette import dark_enough
from companion.looks.signs import icon_for
from companion.reports.records import PlayerRecord, player_records
from companion.store.games import StoredGame

from .. import theme
from ..drawing import Box, Drawn, fill, write
from ..icons import paint_icon
from ..long_list import LongList
from ..parts import Notice
from ..theme import BACKGROUND, INK, MEDIUM, MUTED, PANEL, SMALL, colour
from .base import Host, Screen


class RecordRow(Drawn):
    def __init__(self, record: PlayerRecord) -> None:
        super().__init__()
        self._record, self.text = record, str(record)

    def paint(self, box: Box) -> None:
        record, game = self._record, find_game(self._record.game)
        fill(box, PANEL)
        shade, icon = colour(game.colour), icon_for(game.emblem, "cards")
        emblem, rest = box.inset(10, 6).cut_left(40)
        bar, words = rest.cut_right(100 if theme.is_upright else 260)
        name, figures = words.cut_right(8)[1].cut_top(24)
        paint_icon(icon, emblem.cut_left(30)[0], 28, shade)
        write(record.player, name, MEDIUM, bold=True)
        write(f"{game.title}: {record.won} won, {record.drawn} drawn, {record.lost} lost", figures, SMALL, MUTED)
        fill(bar := bar.inset(0, 8), BACKGROUND)
        if share := record.won / record.played:
            fill(bar._replace(width=bar.width * share), colour(dark_enough(game.colour)))
        write(f"{share:.0%}", bar, MEDIUM, INK, bold=True, align="center")


class RecordsScreen(Screen):
    def __init__(self, app: Host, games: Sequence[StoredGame]) -> None:
        super().__init__(app)
        self._records = player_records(games)

    def build(self) -> Widget:
        rows = LongList(RecordRow, 56)
        rows.show(self._records)
        nothing = Notice(
            "trophy-outline", "None of these games is finished", "Play one to its end, and its winner is here."
        )
        return self.page("Players' records", rows if self._records else nothing)
