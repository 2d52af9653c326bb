"""The top of the play screen: who is asked what, and what is left of the turn."""

from collections.abc import Callable, Sequence

from kivy.uix.widget import Widget

from companion.engine.scene import Mark
from companion.looks.heading import counters, counters_width, question
from companion.looks.lettering import width_of

from . import theme
from .bar import EdgeButton
from .dialogs import inform
from .drawing import Box
from .indicators import DeviceIcon
from .painter import Frame, area_of, paint_shapes
from .scene_view import SceneView
from .theme import GAP, SMALL, TARGET, px
from .widgets import Action, Column, Row, Touchable

_LEAST_QUESTION = 330


class Question(Touchable):
    """A touch shows all of it, since a long one is shortened."""

    def __init__(self) -> None:
        super().__init__(lambda: inform(self.text, self.note))
        self.seat, self.player, self.colour, self.asked, self.note, self.is_news = 0, "", "", "", "", False

    @property
    def text(self) -> str:
        return f"{self.player}: {self.asked}" if self.player else self.asked

    def paint(self, box: Box) -> None:
        shapes = question(
            self.seat, self.player, self.colour, self.asked, self.note, area_of(box), is_news=self.is_news
        )
        paint_shapes(shapes, Frame.of(box))


class Counters(Touchable):
    def __init__(self, explain: Callable[[tuple[Mark, ...]], object]) -> None:
        super().__init__(lambda: explain(self.marks), width=0)
        self.marks: tuple[Mark, ...] = ()
        self.meaning = self.action

    def show(self, marks: tuple[Mark, ...]) -> None:
        self.update(marks=marks)
        self.width = px(max(TARGET, counters_width(marks)))

    def paint(self, box: Box) -> None:
        paint_shapes(counters(self.marks, area_of(box)), Frame.of(box))


class Heading(Column):
    """On an upright screen, the question has a row to itself."""

    def __init__(
        self, menu: Action, explain: Callable[[tuple[Mark, ...]], object], view: SceneView, flip: Action
    ) -> None:
        super().__init__(height=TARGET * (2 if theme.is_upright else 1), gap=0)
        self.question, self._counters, self._row, self._space = Question(), Counters(explain), Row(gap=4), Widget()
        self._menu = EdgeButton("Menu", menu, icon="menu", width=TARGET)
        self._zoom = EdgeButton("Show all of the board, or a part", view.zoom, icon="magnify-expand", width=TARGET)
        self._flip = EdgeButton("Turn to the far player", flip, icon="rotate-3d-variant", width=TARGET)
        self.icons: Sequence[Widget] = ()
        self._view = view
        view.bind(is_big=self._arrange)
        self.hold(self._row, *([self.question] if theme.is_upright else []))

    def show(self, marks: tuple[Mark, ...]) -> None:
        self._counters.show(marks)
        self._arrange()

    def _arrange(self, *_: object) -> None:
        middle = self._space if theme.is_upright else self.question
        is_big = self._view.is_big and self._view.get_root_window()
        extras = [*([self._counters] if self._counters.marks else []), *([self._zoom] if is_big else [])]
        right = [*extras, *self.icons, self._flip]
        room = px(theme.across() - 2 * GAP - TARGET - (0 if theme.is_upright else _LEAST_QUESTION))
        if sum(each.width + px(4) for each in right) > room:
            # A device that works is no news, and its screen is in the menu too.
            right = [each for each in right if not (isinstance(each, DeviceIcon) and each.status.state == "connected")]
        self._row.hold(self._menu, middle, *right)

    def has_room_for(self, remark: str) -> bool:
        return width_of(remark, SMALL) <= max(_LEAST_QUESTION, self.question.width / theme.scale) - 6
