"""A game's table, too small to read and so without its words. A touch opens it."""

from kivy.graphics import PopMatrix, PushMatrix, Scale, Translate

from companion.looks.arranging import Arrangement
from companion.looks.shapes import Area, Label
from companion.looks.viewport import Gaze
from companion.reports.picture import TablePicture

from . import theme
from .drawing import Box, fill, write
from .icons import paint_icon
from .painter import Frame, paint_shapes
from .theme import BACKGROUND, RAISED, SMALL, px
from .widgets import Action, Touchable

_WIDE, _TALL = Area(0, 0, 788, 384), Area(0, 0, 468, 640)


class Miniature(Touchable):
    def __init__(self, picture: TablePicture, text: str, action: Action) -> None:
        super().__init__(action, *((170, None) if theme.is_upright else (None, 160)))
        self._picture, self.text = picture, text

    def paint(self, box: Box) -> None:
        fill(box, self.surface(RAISED))
        caption, room = box.inset(3).cut_bottom(24)
        icon, words = caption.inset(4, 0).cut_right(20)
        write(self.text, words, SMALL)
        paint_icon("chevron-right", icon, 20)
        fill(room, BACKGROUND, 6)
        self._paint_table(room.inset(3))

    def _paint_table(self, room: Box) -> None:
        area, setting = _TALL if theme.is_upright else _WIDE, self._picture.setting
        laid = Arrangement(self._picture.scene, area, setting, Gaze(is_whole=True), is_upright=theme.is_upright)
        whole = Box(-px(area.width) / 2, -px(area.height) / 2, px(area.width), px(area.height))
        zoom = min(room.width / whole.width, room.height / whole.height)
        PushMatrix()
        Translate(room.x + room.width / 2, room.y + room.height / 2)
        Scale(zoom, zoom, 1)
        paint_shapes((shape for shape in laid.shapes if not isinstance(shape, Label)), Frame.of(whole), setting.art)
        PopMatrix()
