"""The foot of the play screen: undo, the last result, and the buttons."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from kivy.uix.widget import Widget

from companion.engine.results import Result
from companion.looks.lettering import width_of
from companion.looks.setting import seat_shape
from companion.looks.strip import result_strip, verdict_alone

from . import theme
from .dialogs import choose
from .drawing import Box, fill, fix_size, outline
from .icons import paint_icon
from .painter import Frame, area_of, paint_shapes
from .theme import GAP, MEDIUM, MUTED, PANEL, RAISED, SMALL, TARGET, Colour, mix, px
from .widgets import Action, Column, PushButton, Row, Touchable

_LEAST_STRIP, _NARROWEST, _WIDEST, _USUAL = 200, 60, 180, 128
_BETWEEN_SEATS = 4


class EdgeButton(PushButton):
    """Its margins above and below take touches too, which leaves the board eight full targets of height."""

    owner: tuple[int, Colour] | None = None
    """A seat and its colour, where two seats' buttons share the row."""

    def surface(self, colour: Colour) -> Colour:
        return super().surface(mix(PANEL, self.owner[1], 0.24) if self.owner and colour == RAISED else colour)

    def paint(self, box: Box) -> None:
        super().paint(face := box.inset(0, GAP / 2))
        if self.owner:
            outline(face.inset(0.5), self.owner[1])
            paint_icon(seat_shape(self.owner[0]), face.cut_top(6)[0].cut_left(6)[0], 12, self.owner[1])


class ResultStrip(Touchable):
    """A touch opens the whole log."""

    def __init__(self, show_log: Action) -> None:
        super().__init__(show_log)
        self.result = Result()

    @property
    def note(self) -> str:
        return f"{self.result.label} {self.result.sum} {self.result.verdict or self.result.sentence}"

    def paint(self, box: Box) -> None:
        fill(box.inset(0, 1), self.surface(PANEL))
        words = box.inset(8, 0)
        if box.width < px(_LEAST_STRIP - 1) and (verdict := verdict_alone(self.result, area_of(words))):
            paint_shapes(verdict, Frame.of(words))
            return
        if not px(_LEAST_STRIP - 1) <= box.width < px(400):
            icon, words = words.cut_right(32)
            paint_icon("script-text-outline", icon, 22, MUTED)
        if box.width >= px(_LEAST_STRIP - 1):
            paint_shapes(result_strip(self.result, area_of(words)), Frame.of(words))


class Offer(NamedTuple):
    label: str
    """A second line is set smaller."""
    action: Action
    primary: bool = False
    width: float | None = None
    icon: str = ""
    owner: tuple[int, Colour] | None = None


def within(room: int, offers: Sequence[Offer]) -> list[Offer]:
    """Those for which there is no room go into a list. The last keeps its place, since it is the usual one."""
    if len(offers) <= max(2, room):
        return list(offers)
    rest = [(offer.label, offer.action) for offer in offers[max(0, room - 2) : -1]]
    more = Offer("More…", partial(choose, "What else can be done now", rest))
    return [*offers[: max(0, room - 2)], more, offers[-1]]


def _width(offer: Offer, *, is_tight: bool) -> float:
    """A tight button has its words on two lines."""
    if offer.width:
        return offer.width
    text, _, note = offer.label.partition("\n")
    words, size = text.split(), SMALL if is_tight else MEDIUM
    breaks = range(1, len(words) + 1) if is_tight and not note else [len(words)]
    longer = min(
        max(width_of(" ".join(part), size, is_bold=True) for part in (words[:at], words[at:])) for at in breaks
    )
    wanted = max(longer, width_of(note, SMALL)) + (14 if is_tight else 24)
    return max(_NARROWEST, min(_WIDEST, wanted) if is_tight else wanted)


def _fitted(offers: Sequence[Offer], room: float) -> list[Offer]:
    """With their widths. The strip gives up its room before any button goes into a list."""

    def total(some: Sequence[Offer], *, is_tight: bool) -> float:
        return sum(_width(offer, is_tight=is_tight) + GAP for offer in some)

    shown = list(offers)
    for most in range(len(offers) - 1, 1, -1):
        if total(shown, is_tight=True) > room:
            shown = within(most, offers)
    is_tight = total(shown, is_tight=False) > room - (0 if theme.is_upright else _LEAST_STRIP + 60 - TARGET)
    least = _USUAL if len(shown) <= 2 and not is_tight else 0
    return [offer._replace(width=offer.width or max(least, _width(offer, is_tight=is_tight))) for offer in shown]


class _Buttons:
    """An offer that stays keeps its button. Spare ones are used again, since a dropped widget is slow to collect."""

    def __init__(self) -> None:
        self._shown: dict[tuple[object, ...], EdgeButton] = {}
        self._all: list[EdgeButton] = []

    def for_offers(self, offers: Sequence[Offer]) -> list[EdgeButton]:
        before, self._shown = self._shown, {}
        for place, offer in enumerate(offers):
            key = place, offer.label, offer.primary, offer.width, offer.icon, offer.owner
            self._shown[key] = button = before.get(key) or self._dress(offer)
            button.action = offer.action
        return list(self._shown.values())

    def _dress(self, offer: Offer) -> EdgeButton:
        # One that a finger is still on would give its touch to the new offer.
        spare = (each for each in self._all if not each.parent and each.state == "normal" and each.icon == offer.icon)
        button = next((each for each in spare if each not in self._shown.values()), None)
        if button is None:
            self._all.append(button := EdgeButton(icon=offer.icon, size=MEDIUM, width=offer.width))
        text, _, note = offer.label.partition("\n")
        fix_size(button, offer.width, None)
        button.update(text=text, note=note, primary=offer.primary, owner=offer.owner)
        return button


class Footer(Column):
    """It keeps its buttons, or a report from a sensor would take one from under a finger."""

    def __init__(self, undo: Action, redo: Action, show_log: Action) -> None:
        super().__init__(height=TARGET * (2 if theme.is_upright else 1), gap=0)
        self.strip, self._steps = ResultStrip(show_log), (undo, redo)
        self._undo, self._redo = EdgeButton(icon="undo", width=TARGET), EdgeButton(icon="redo", width=TARGET)
        self._buttons, self._space = _Buttons(), Widget()
        self._rows = [Row(), Row()] if theme.is_upright else [Row()]
        self.hold(*self._rows)

    def show(
        self,
        undo: str | None,
        redo: str | None,
        offers: Sequence[Offer],
        dice: Widget | None = None,
        has_strip: bool = True,
    ) -> None:
        """`undo` and `redo` name what they would do. Dice that can be corrected stand before the strip."""
        self._undo.update(text=f"Undo: {undo}" if undo else "Undo", action=self._steps[0] if undo else None)
        self._redo.update(text=f"Redo: {redo}", action=self._steps[1])
        left = [
            self._undo,
            *([self._redo] if redo else []),
            *([dice] if dice else []),
            *([self.strip] if has_strip else []),
        ]
        across = theme.across() - GAP - (0 if theme.is_upright else len(left) * (TARGET + GAP) + GAP)
        buttons = self._buttons.for_offers(_fitted(offers, across - _BETWEEN_SEATS))
        if theme.is_upright:
            self._rows[0].hold(*left)
            self._rows[1].hold(self._space, *buttons)
        else:
            self._rows[0].hold(*left, *buttons)
