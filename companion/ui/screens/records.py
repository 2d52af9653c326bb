"""Each player's wins, draws and losses in each game."""

from collections.abc import Sequence

from kivy.uix.widget import Widget

from companion.cards.games import find_game
from companion.reports.records import PlayerRecord, player_records
from companion.store.games import StoredGame

from ..drawing import Box, Drawn, fill, write
from ..long_list import LongList
from ..theme import BACKGROUND, INK, MUTED, PANEL, colour, mix
from ..widgets import Text
from .base import Host, Screen


class RecordRow(Drawn):
    def __init__(self, record: PlayerRecord) -> None:
        super().__init__()
        self._record, self.text = record, str(record)

    def paint(self, box: Box) -> None:
        record, game = self._record, find_game(self._record.game)
        fill(box, PANEL)
        name, rest = box.inset(12, 8).cut_left(210)
        title, rest = rest.cut_left(160)
        bar, figures = rest.cut_right(140)
        write(record.player, name, 17, bold=True)
        write(f"{game.emblem} {game.title}", title, 16, colour(game.colour))
        write(f"{record.won} won, {record.drawn} drawn, {record.lost} lost", figures, 15, MUTED)
        fill(bar, BACKGROUND)
        if share := record.won / record.played:
            fill(bar._replace(width=bar.width * share), mix(colour(game.colour), BACKGROUND, 0.45))
        write(f"{share:.0%}", bar, 15, INK, bold=True, align="center")


class RecordsScreen(Screen):
    def __init__(self, app: Host, games: Sequence[StoredGame]) -> None:
        super().__init__(app)
        self._records = player_records(games)

    def build(self) -> Widget:
        rows = LongList(RecordRow, 42)
        rows.show(self._records)
        nothing = Text("None of these games is finished.", 18, MUTED, align="center")
        return self.page("Players' records", rows if self._records else nothing)
