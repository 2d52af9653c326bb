"""One player's cards in the demo's tray: always whole ones, a few at a time."""

import re
from collections.abc import Callable, Collection, Sequence

from companion.engine.journal import lineage
from companion.table.table import Table

from .card_views import CardTile
from .drawing import Box, fill, write
from .icons import paint_icon
from .theme import MUTED, RAISED, SMALL, Colour, px
from .widgets import Row, Scroller, Touchable

_LEAST_TILE, _GAP, _PAGER = 112, 4, 60


class _Pager(Touchable):
    """Says whose pile it is, and brings on its next cards."""

    def __init__(self, owner: str, colour: Colour, action: Callable[[], None]) -> None:
        super().__init__(action, width=_PAGER)
        self.text, self.colour, self.has_more = owner, colour, False

    def paint(self, box: Box) -> None:
        if self.has_more:
            fill(box, self.surface(RAISED))
        name, arrow = box.inset(3, 6).cut_top(22) if self.has_more else (box.inset(3), box)
        write(self.text, name, SMALL, self.colour, bold=True, align="center")
        if self.has_more:
            paint_icon("chevron-double-right", arrow, 24, MUTED)


class Pile(Row):
    def __init__(self, owner: str, colour: Colour, tiles: Sequence[CardTile]) -> None:
        self._tiles, self._first, self._across = tiles, 0, 1
        self._row, self._strip = Row(*tiles, width=0, gap=_GAP), Scroller(sideways=True)
        self._strip.bar_color = self._strip.bar_inactive_color = 0, 0, 0, 0
        self._strip.add_widget(self._row)
        self._pager = _Pager(owner, colour, self._turn)
        super().__init__(self._strip, self._pager, gap=_GAP)
        self._strip.bind(width=self._fit, on_scroll_stop=self._settle)

    def mark(self, played: Collection[str]) -> None:
        for tile in self._tiles:
            tile.update(badge="✓" if tile.text in played else "", is_barred=tile.text in played)

    def _fit(self, *_: object) -> None:
        room = self._strip.width + px(_GAP)
        self._across = max(1, int(room // px(_LEAST_TILE + _GAP)))
        self._row.width = len(self._tiles) * room / self._across - px(_GAP)
        self._pager.update(has_more=self._hidden > 0)
        self._show_from(self._first)

    @property
    def _hidden(self) -> int:
        return max(0, len(self._tiles) - self._across)

    def _show_from(self, first: int) -> None:
        self._first = max(0, min(first, self._hidden))
        self._strip.scroll_x = self._first / max(1, self._hidden)

    def _turn(self) -> None:
        self._show_from(self._first + self._across if self._first < self._hidden else 0)

    def _settle(self, *_: object) -> None:
        """A drag ends on a whole card."""
        self._strip.effect_x.velocity = 0
        self._show_from(round(self._strip.scroll_x * self._hidden))


class Played:
    """Which cards the inputs in effect have named. Each input is read once, and one that is undone no longer counts."""

    def __init__(self, table: Table) -> None:
        self._table = table
        names = sorted((card.name for card in table.cards), key=len, reverse=True)
        self._name = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")
        self._after: dict[int, frozenset[str]] = {}

    def now(self) -> frozenset[str]:
        session, unread, named = self._table.session, [], frozenset[str]()
        for entry in lineage(session.journal, session.last.head):
            if entry.seq in self._after:
                named = self._after[entry.seq]
                break
            unread.append(entry)
        for entry in reversed(unread):
            named = self._after[entry.seq] = named.union(self._name.findall(entry.line))
        return named
