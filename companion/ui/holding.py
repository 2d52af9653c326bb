"""What ends a game is held, and not touched."""

from collections.abc import Sequence

from .dialogs import Dialog
from .drawing import Box, fill, write
from .hold_timer import HoldTimer
from .icons import paint_icon
from .theme import BAD, GAP, INK, MEDIUM, MUTED, RAISED, SMALL, TARGET, mix
from .widgets import Action, Column, Text, Touchable, attempt

SECONDS = 0.8


class HoldButton(Touchable):
    """It fills up while it is held, and acts when it is full."""

    def __init__(self, text: str, when_full: Action) -> None:
        super().__init__(height=TARGET)
        self.text, self.when_full = text, when_full
        self._filling = HoldTimer(lambda: attempt(when_full), SECONDS)
        self._filling.on_step = self.repaint

    def on_state(self, _: object, state: str) -> None:
        self._filling.cancel()
        if state == "down":
            self._filling.start()

    def paint(self, box: Box) -> None:
        fill(box, RAISED)
        if self._filling.share:
            fill(box._replace(width=box.width * self._filling.share), mix(RAISED, BAD, 0.3))
        icon, words = box.inset(8, 0).cut_left(34)
        paint_icon("gesture-tap-hold", icon, 26, INK)
        write(self.text, words, MEDIUM)


def hold_to_choose(title: str, options: Sequence[tuple[str, Action]]) -> Dialog:
    body = Column()
    dialog = Dialog(title, body, 460, len(options) * (TARGET + GAP) + 20)
    buttons = (HoldButton(label, dialog.then(action)) for label, action in options)
    body.hold(Text("Hold it until it is full.", SMALL, MUTED, height=20), *buttons)
    return dialog
