"""What a lesson adds to the play screen: its words, and a ring round the next thing to touch."""

from collections.abc import Iterator

from kivy.uix.widget import Widget

from companion.engine.lessons import UNDO, Throw
from companion.engine.pointing import Scan, Shortcut, Touch
from companion.engine.prompts import RollPrompt
from companion.table.lesson import LessonTable

from .drawing import Box, Drawn, fill, outline, write
from .theme import BACKGROUND, IVORY, MEDIUM, SMALL, mix
from .widgets import Touchable

_NOT_THAT = "Not that one, and no harm done."
_LOOK = "The white ring shows where."


class Coach(Drawn):
    """It is light, so that it is never taken for a part of the game."""

    def __init__(self) -> None:
        super().__init__()
        self.text, self.note, self.share_done = "", "", 0.0

    def follow(self, table: LessonTable) -> None:
        step = table.step
        say = f"{_NOT_THAT} {_LOOK}" if table.misses else step.say
        self.update(text=step.ask, note=say, share_done=table.number / (len(table.steps) - 1))

    def paint(self, box: Box) -> None:
        fill(box, IVORY)
        track, room = box.inset(8, 3).cut_bottom(3)
        fill(track, mix(IVORY, BACKGROUND, 0.15))
        fill(track._replace(width=track.width * self.share_done), BACKGROUND)
        ask, say = room.cut_top(21)
        write(self.text, ask, MEDIUM, BACKGROUND, bold=True)
        write(self.note, say, SMALL, BACKGROUND, lines=2, top=True)


def places_for(table: LessonTable, root: Widget) -> Iterator[tuple[Widget, Box]]:
    """Where the step's move is made: a widget, and a box within it."""
    move = table.step.move
    for widget in root.walk(restrict=True):
        if isinstance(widget, Touchable) and _is_for(table, widget):
            yield widget, widget.box
        elif isinstance(move, Touch) and hasattr(widget, "targets"):
            yield from ((widget, box) for spot, box in widget.targets() if spot == move.spot)


def _is_for(table: LessonTable, widget: Touchable) -> bool:
    text = getattr(widget, "text", "")
    match table.step.move:
        case Touch(spot):
            return getattr(widget, "spot", None) == spot
        case Scan(card):
            return hasattr(widget, "face") and text == card
        case Shortcut(label) as button:
            return text == label or (button == UNDO and text.startswith(label))
        case Throw(faces) if isinstance(prompt := table.prompt, RollPrompt) and hasattr(widget, "faces"):
            pool = prompt.pool
            return pool.score(widget.faces) == pool.score(pool.die.read(faces.split(), pool.size))
    return False


class Ring(Drawn):
    def __init__(self) -> None:
        super().__init__(0, 0)

    def paint(self, box: Box) -> None:
        outline(box.inset(-1), BACKGROUND, 10, 4)
        outline(box.inset(-1), IVORY, 10, 2.5)
