"""What ends a game is held, and not touched."""

from collections.abc import Sequence
from typing import Any

from kivy.animation import Animation
from kivy.properties import NumericProperty

from .dialogs import Dialog
from .drawing import Box, fill, write
from .icons import paint_icon
from .theme import BAD, GAP, INK, MEDIUM, MUTED, RAISED, SMALL, TARGET, mix
from .widgets import Action, Column, Text, Touchable, attempt

SECONDS = 0.8


class HoldButton(Touchable):
    """It fills up while it is held, and acts when it is full."""

    share = NumericProperty(0)

    def __init__(self, text: str, when_full: Action) -> None:
        super().__init__(height=TARGET)
        self.text, self._when_full = text, when_full
        self._filling = Animation(share=1, duration=SECONDS)
        self.bind(share=self.repaint)

    def on_state(self, _: object, state: str) -> None:
        self._filling.cancel(self)
        self.share = 0
        if state == "down":
            self._filling.start(self)

    def on_share(self, _: object, share: Any) -> None:
        if share >= 1:
            attempt(self._when_full)

    def paint(self, box: Box) -> None:
        fill(box, RAISED)
        if self.share:
            fill(box._replace(width=box.width * self.share), mix(RAISED, BAD, 0.3))
        icon, words = box.inset(8, 0).cut_left(34)
        paint_icon("gesture-tap-hold", icon, 26, INK)
        write(self.text, words, MEDIUM)


def hold_to_choose(title: str, options: Sequence[tuple[str, Action]]) -> Dialog:
    body = Column()
    dialog = Dialog(title, body, 460, len(options) * (TARGET + GAP) + 20)
    buttons = (HoldButton(label, dialog.then(action)) for label, action in options)
    body.hold(Text("Hold it until it is full.", SMALL, MUTED, height=20), *buttons)
    return dialog
