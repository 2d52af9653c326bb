"""The middle of the play screen: the table, with the dice or the cards to answer with, and what there is to say."""

from collections.abc import Callable

from kivy.uix.anchorlayout import AnchorLayout
from kivy.uix.widget import Widget
from msgspec.structs import replace

from companion.engine.pointing import Guide
from companion.engine.scene import Beside
from companion.looks.arranging import Arrangement
from companion.looks.shapes import Area
from companion.table.showing import Showing, setting_for
from companion.table.table import Table

from .. import theme
from ..boards import FIELD_HEIGHT, own_board
from ..meanings import explain
from ..scene_view import SceneView
from ..widgets import Column, Row
from .message_panel import SIDE_WIDTH, MessagePanel


class Field(Column):
    def __init__(self, table: Table, touch: Callable[[str], None]) -> None:
        super().__init__(gap=4)
        self._table, setting = table, setting_for(lambda: table.session.match, table.library)
        self.view = SceneView(setting, touch, lambda target: explain(table.game, setting, target))
        self.own_board = own_board(table.game, touch)
        self._row, self._aside = Row(), Column(width=SIDE_WIDTH)
        self._space, self._layers = Widget(), AnchorLayout(anchor_x="right")

    def show(
        self,
        showing: Showing,
        guide: Guide,
        message: MessagePanel | None,
        *,
        below: Widget | None = None,
        beside: Widget | None = None,
    ) -> None:
        scene, table = showing.scene, self._table_view(showing, guide)
        has_side = (isinstance(scene.table, Beside) or bool(self.own_board)) and not (
            below or beside or theme.is_upright
        )
        if message and has_side and isinstance(scene.table, Beside):
            scene = replace(scene, table=Beside(scene.table.board, None, ()))
        self.view.show(scene, showing.result.changes)
        if message:
            message.lay_out(is_beside=has_side)
        side = (message or self._own_aside()) if has_side and self.own_board else None
        if message and has_side and not self.own_board:
            # It lies on the panels' place, so that the board stays where it is.
            table = self._under(message)
        if theme.is_upright:
            self.hold(*filter(None, (table, beside, below, message)))
        else:
            self._row.hold(*filter(None, (table, beside, side)))
            self.hold(*filter(None, (self._row, below, None if has_side else message)))

    def show_only(self, widget: Widget, message: MessagePanel | None) -> None:
        if message:
            message.lay_out(is_beside=False)
        self.hold(*filter(None, (widget, message)))

    def is_crowded_by(self, message: MessagePanel | None) -> bool:
        """Whether a message under the table would leave a card smaller than a fingertip."""
        if message is None or message.parent is not self or theme.is_upright or not self.view.parent:
            return False
        room = Area(0, 0, theme.across() - 12, FIELD_HEIGHT - 4 - message.height / theme.scale)
        return Arrangement(self.view.scene, room, self.view.setting).has_small_targets

    def _table_view(self, showing: Showing, guide: Guide) -> Widget:
        if self.own_board is None:
            return self.view
        self.own_board.laid_out = self._table.board()
        self.own_board.show(self._table.view(), guide, showing.mode)
        return self.own_board

    def _under(self, message: MessagePanel) -> Widget:
        for widget in (self.view, message) if self._layers.children != [message, self.view] else ():
            if widget.parent:
                widget.parent.remove_widget(widget)
            self._layers.add_widget(widget)
        return self._layers

    def _own_aside(self) -> Widget | None:
        if not (self.own_board and self.own_board.aside):
            return None
        self._aside.hold(self.own_board.aside, self._space)
        return self._aside
