"""The parts along the top and the foot of the play screen."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from kivy.uix.widget import Widget

from .dialogs import choose
from .drawing import Box, Drawn
from .gauges import write_to_fit
from .theme import GAP, INK, MUTED, TARGET
from .widgets import Action, PushButton, Row

_WIDEST = 190


class EdgeButton(PushButton):
    """Its margins above and below take touches too, which leaves the board eight full targets of height."""

    def paint(self, box: Box) -> None:
        super().paint(box.inset(0, GAP / 2))


class Question(Drawn):
    """What is asked, in the colour of the seat that is asked, above a hint."""

    def __init__(self) -> None:
        super().__init__()
        self.text, self.note, self.colour = "", "", INK

    def paint(self, box: Box) -> None:
        hint, question = box.inset(2, 3).cut_bottom(18)
        write_to_fit(self.text, question, 19, 14, self.colour, bold=True)
        write_to_fit(self.note, hint, 14, 12, MUTED)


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
        self._button, self._space = lru_cache(maxsize=32)(_button), Widget()

    def show(self, *things: Offer | Widget, first: Offer | None = None) -> None:
        """`first` stays on the left. A few buttons keep to the right, where the usual one is always found."""
        offers = [each for each in things if isinstance(each, Offer)]
        if len(offers) == len(things) <= 2:
            things = (self._space, *(each._replace(width=each.width or _WIDEST) for each in offers))
        widgets = []
        for place, thing in enumerate((first, *things)):
            if isinstance(thing, Offer):
                widgets.append(self._button(place, thing.label, thing.primary, thing.width))
                widgets[-1].action = thing.action
            elif thing:
                widgets.append(thing)
        self.hold(*widgets)
