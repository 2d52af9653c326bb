"""The demo's stand-in for the real table. It moves what is under the simulated camera, never the game's own pieces."""

from collections.abc import Callable
from functools import partial

from kivy.uix.widget import Widget

from companion.engine.boards import Board
from companion.engine.cards import Card
from companion.engine.scene import Cells, Mark, Piece, Place, Scene, column, row
from companion.looks.setting import Setting
from companion.table.card_differences import Where
from companion.table.demo import Demo
from companion.table.demo_sight import cards_of
from companion.table.showing import setting_for
from companion.table.table import Table

from . import theme
from .card_picker import ask_card
from .dialogs import MAX_BODY, Dialog
from .parts import side_by_side
from .scene_view import SceneView
from .theme import MUTED, SMALL
from .widgets import Column, PushButton, Text


class _RealTable(Dialog):
    def __init__(self, table: Table | None, touch: Callable[[str], object], how: str, *buttons: Widget) -> None:
        setting = setting_for(lambda: table.session.match, table.library) if table else Setting()
        self.view = SceneView(setting, touch)
        width, height = (None, 50 + 54 * len(buttons)) if theme.is_upright else (170, None)
        side = Column(Text(how, SMALL, MUTED, wrap=True), *buttons, width=width, height=height)
        super().__init__("The real table, under the camera", side_by_side(self.view, side), 780, MAX_BODY)


class DemoMat(_RealTable):
    def __init__(self, demo: Demo, board: Board, table: Table | None) -> None:
        self._demo, self._board, self._lifted = demo, board, ""
        layout, rings = (table.game.layout, table.rings()) if table else (None, {})
        pieces = layout.pieces(table.session.match.play) if layout and table else ()
        self._by_ring = {rings[piece.cell]: piece for piece in pieces if piece.cell}
        self._take_off = PushButton("Take it off", icon="tray-arrow-up")
        super().__init__(
            table,
            self._touch,
            "Touch a figure and then a cell to move it, or an empty cell to stand a new one there.",
            self._take_off,
            PushButton("Follow the screen", self.then(lambda: demo.follow_the_screen(table)) if table else None),
            PushButton("Nudge the mat", self.then(demo.nudge)),
        )
        self._draw()

    def _draw(self) -> None:
        figures = {}
        for cell, base in self._demo.bases.items():
            name, seat = (piece.name, piece.seat) if (piece := self._by_ring.get(base)) else ("New", 0)
            ring = Mark("circle-double", str(base), "Its ring")
            figures[cell] = Piece(name, seat, cell, name, numbers=(ring,), is_chosen=cell == self._lifted)
        self.view.show(Scene(Cells(self._board, figures)))
        self._take_off.update(action=self.then(lambda: self._demo.move(self._lifted, None)) if self._lifted else None)

    def _touch(self, cell: str) -> None:
        if cell in self._demo.bases:
            self._lifted = "" if cell == self._lifted else cell
            self._draw()
        elif cell in self._board.cells:
            self.close()
            self._demo.move(self._lifted or None, cell)


class DemoCards(_RealTable):
    """For a game whose cards lie in rows."""

    def __init__(self, demo: Demo, table: Table) -> None:
        assert table.game.formation
        self._sight, self._table, self._formation = demo.sight, table, table.game.formation
        self._lifted: Where | None = None
        self._take_off, self._replace = PushButton("Take it off"), PushButton("Lay another there")
        is_empty = not (demo.sight.laid or cards_of(table))
        super().__init__(
            table,
            self._touch,
            "Touch a card and then a place to move or swap it, or an empty place to lay a card there.",
            self._take_off,
            self._replace,
            PushButton("Lay them all out", self.then(self._lay_out), primary=True)
            if is_empty
            else PushButton("Follow the screen", lambda: self._arrange(cards_of(table))),
        )
        self._draw()

    def _spots(self) -> dict[str, Where]:
        places = [place for places in self._formation.rows for place in places]
        return {self._formation.spot(seat, place): (seat, place) for seat in (1, 2) for place in places}

    def _draw(self) -> None:
        def part(seat: int, place: str) -> Piece | Place:
            spot, name = self._formation.spot(seat, place), self._sight.laid.get((seat, place))
            return (
                Piece(name, seat, spot, name, is_chosen=(seat, place) == self._lifted) if name else Place(place, spot)
            )

        far = [row(*(part(2, place) for place in reversed(places))) for places in reversed(self._formation.rows)]
        near = [row(*(part(1, place) for place in places)) for places in self._formation.rows]
        self.view.show(Scene(column(column(*far), column(*near), gap=16)))
        lifted, laid = self._lifted, self._sight.laid
        without = {where: name for where, name in laid.items() if where != lifted}
        self._take_off.update(action=partial(self._arrange, without) if lifted else None)
        self._replace.update(action=partial(self._pick_for, lifted) if lifted else None)

    def _touch(self, spot: str) -> None:
        where, lifted, laid = self._spots().get(spot), self._lifted, self._sight.laid
        if where and lifted and where != lifted:
            swap = {lifted: where, where: lifted}
            self._arrange({swap.get(each, each): name for each, name in laid.items()})
        elif where in laid:
            self._lifted = None if lifted else where
            self._draw()
        elif where:
            self._pick_for(where)

    def _pick_for(self, where: Where) -> None:
        def lay(card: Card) -> None:
            self._sight.arrange(self._table, self._sight.laid | {where: card.name})

        self.close()
        ask_card(f"Which card goes on {where[1]}?", self._table.game, list(self._table.cards), lay)

    def _lay_out(self) -> None:
        decks, spare = self._table.session.setup.decks, iter(list(self._table.cards) * len(self._spots()))
        piles = {
            seat: iter([name for name, copies in deck.counts.items() for _ in range(copies)])
            for seat, deck in decks.items()
        }
        laid = {
            where: next(piles.get(where[0], iter(())), None) or next(spare).name for where in self._spots().values()
        }
        self._sight.arrange(self._table, laid)

    def _arrange(self, laid: dict[Where, str]) -> None:
        self.close()
        self._sight.arrange(self._table, laid)
