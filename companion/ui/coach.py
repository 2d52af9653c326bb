"""What a lesson adds to the play screen: its words, and a ring round the next thing to touch."""

from collections.abc import Callable

from kivy.uix.scrollview import ScrollView
from kivy.uix.widget import Widget

from companion.engine.lessons import UNDO, Throw
from companion.engine.pointing import Scan, Shortcut, Touch
from companion.table.lesson import LessonTable

from . import theme
from .card_views import CardTile
from .drawing import Box, Drawn, fill, measure, outline, write
from .roll_pad import RollTile
from .scene_view import SceneView
from .theme import BACKGROUND, GAP, GOLD, IVORY, MEDIUM, SMALL, TARGET, faded, mix, px
from .widgets import Action, PushButton, Row


class _Words(Drawn):
    """They are dark on light, so that they are never taken for a part of the game."""

    def __init__(self) -> None:
        super().__init__()
        self.text, self.note, self.share_done = "", "", 0.0

    def paint(self, box: Box) -> None:
        fill(box, IVORY)
        track, room = box.inset(8, 2).cut_bottom(3)
        fill(track, mix(IVORY, BACKGROUND, 0.15))
        fill(track._replace(width=track.width * self.share_done), BACKGROUND)
        ask, say = room.cut_top(22)
        write(self.text, ask, MEDIUM, BACKGROUND, bold=True)
        size = MEDIUM if measure(self.note, MEDIUM, width=say.width)[1] <= say.height else SMALL
        write(self.note, say, size, BACKGROUND, lines=2, top=True)


class Coach(Row):
    def __init__(self, read_on: Action, leave: Action) -> None:
        super().__init__(height=100 if theme.is_upright else 76)
        self.padding = [0, 0, 0, px(GAP / 2)]
        self.words = _Words()
        self._leave = PushButton("Leave the lesson", leave, icon="close", width=TARGET, height=None)
        self._next = PushButton("Next", read_on, primary=True, width=80, height=None)
        self._finish = PushButton("Finish", leave, primary=True, width=80, height=None)

    def follow(self, table: LessonTable) -> None:
        step, onward = table.step, self._finish if table.is_at_end else self._next
        again = f"Not that one. {step.ask}" if step.move else f"Read this, and touch {onward.text}"
        self.words.update(text=again if table.misses else step.ask, note=step.say)
        self.words.update(share_done=table.number / (len(table.steps) - 1))
        self.hold(self._leave, self.words, *([] if step.move else [onward]))


def place_for(table: LessonTable, root: Widget) -> Box | None:
    """Where in the window the step's move is made, if that is in sight."""
    move = table.step.move
    for widget in root.walk(restrict=True):
        if isinstance(widget, SceneView) and isinstance(move, Touch):
            return dict(widget.targets()).get(move.spot)
        if _is_for(table, widget):
            box = Box(*widget.to_window(*widget.pos), *widget.size)
            lists = (each for each in root.walk(restrict=True) if isinstance(each, ScrollView))
            is_scrolled_away = isinstance(widget, CardTile) and not any(_is_within(box, each) for each in lists)
            return None if is_scrolled_away else box
    return None


def _is_within(box: Box, widget: Widget) -> bool:
    return bool(widget.collide_point(box.x + box.width / 2, box.y + box.height / 2))


def _is_for(table: LessonTable, widget: Widget) -> bool:
    match table.step.move:
        case Scan(card):
            return isinstance(widget, CardTile) and widget.text == card
        case Shortcut(label) as button if isinstance(widget, PushButton):
            # Undo also names what it takes back.
            return widget.text.startswith(label) if button == UNDO else widget.text == label
        case Throw():
            return isinstance(widget, RollTile) and table.is_wanted_roll(widget.faces)
    return False


class Ring(Drawn):
    """It lies over the whole screen, and looks for its place when all else has been laid out."""

    def __init__(self, find: Callable[[], Box | None]) -> None:
        super().__init__()
        self._find = find
        self.place: Box | None = None

    def on_touch_move(self, touch: object) -> None:
        """The board or the list under it may be on the move."""
        self.repaint()

    on_touch_up = on_touch_move

    def paint(self, box: Box) -> None:
        self.place = self._find()
        if self.place:
            # The glow tells it from the plain white line round whatever is chosen.
            outline(self.place.inset(-4), faded(GOLD, 0.45), 13, 4.5)
            outline(self.place.inset(-3), GOLD, 12, 2)
            outline(self.place, IVORY, 9, 2)
