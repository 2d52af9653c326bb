"""The buttons along the top and the foot of the play screen."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from kivy.uix.widget import Widget

from .dialogs import choose
from .drawing import Box
from .theme import GAP, TARGET
from .widgets import Action, PushButton, Row


class EdgeButton(PushButton):
    """Its margins above and below take touches too, which leaves the board eight full targets of height."""

    def paint(self, box: Box) -> None:
        super().paint(box.inset(0, GAP / 2))


class Offer(NamedTuple):
    label: str
    """A second line is set smaller."""
    action: Action
    primary: bool = False
    width: float | None = None


def within(room: int, offers: Sequence[Offer]) -> list[Offer]:
    """Those for which there is no room go into a list."""
    if len(offers) <= room:
        return list(offers)
    rest = [(offer.label, offer.action) for offer in offers[room - 1 :]]
    return [*offers[: room - 1], Offer("More…", partial(choose, "What else can be done now", rest))]


def _button(place: int, label: str, primary: bool, width: float | None) -> EdgeButton:
    text, _, note = label.partition("\n")
    return EdgeButton(text, note=note, primary=primary, width=width)


class OfferBar(Row):
    """It keeps its buttons, or a report from a sensor would take one from under a finger."""

    def __init__(self) -> None:
        super().__init__(height=TARGET)
        self._button = lru_cache(maxsize=32)(_button)

    def show(self, *things: Offer | Widget) -> None:
        widgets = []
        for place, thing in enumerate(things):
            if isinstance(thing, Offer):
                widgets.append(self._button(place, thing.label, thing.primary, thing.width))
                widgets[-1].action = thing.action
            else:
                widgets.append(thing)
        self.hold(*widgets)
