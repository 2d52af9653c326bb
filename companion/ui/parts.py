"""Parts that the screens outside a game have in common."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Self

from kivy.uix.widget import Widget

from . import theme
from .drawing import Box, Drawn, fill, measure, write
from .icons import paint_icon
from .theme import BACKGROUND, GAP, GOOD, INK, LARGE, MEDIUM, MUTED, PANEL, RAISED, SMALL, TARGET, Colour, mix, px
from .widgets import Action, Column, Line, PushButton, Row, Touchable

SWITCH_WIDTH = 2 * TARGET + 64 + 2 * GAP


def side_by_side(*children: Widget, **options: Any) -> Line:
    """A row, which on an upright screen is a column."""
    return (Column if theme.is_upright else Row)(*children, **options)


def in_rows(cells: Sequence[Widget], columns: int, height: float = TARGET) -> list[Row]:
    """The last row is padded, so that every cell has one width."""
    padded = [*cells, *(Widget() for _ in range(-len(cells) % columns))]
    return [Row(*padded[at : at + columns], height=height) for at in range(0, len(padded), columns)]


class OnOff(Touchable):
    """Told by a word and by the knob's side as well as by colour. Kivy would style a class named Switch."""

    def __init__(self, take: Callable[[bool], object], *, is_on: bool, words: tuple[str, str] = ("Yes", "No")) -> None:
        super().__init__(partial(take, not is_on), SWITCH_WIDTH, TARGET)
        self.is_on, self.text = is_on, words[0] if is_on else words[1]

    def paint(self, box: Box) -> None:
        fill(box, self.surface(RAISED))
        place, word = box.inset(14, 0).cut_right(52)
        write(self.text, word, MEDIUM)
        track = place.middle(52, 28)
        fill(track, GOOD if self.is_on else BACKGROUND, 14)
        knob = (track.cut_right(28) if self.is_on else track.cut_left(28))[0].inset(4)
        fill(knob, BACKGROUND if self.is_on else MUTED, 10)


class Tab(PushButton):
    """One of a few choices that are all in sight. The chosen one is light."""

    def __init__(self, text: str, choose: Callable[[], object], *, is_chosen: bool, **options: Any) -> None:
        super().__init__(text, choose, **options)
        self.is_chosen = is_chosen

    def paint(self, box: Box) -> None:
        fill(box, INK if self.is_chosen else self.surface(RAISED))
        ink, room = BACKGROUND if self.is_chosen else INK, box.inset(8 if self.icon else 2, 0)
        if self.icon:
            place, room = room.cut_left(30)
            paint_icon(self.icon, place.cut_left(24)[0], 24, ink)
        write(self.text, room, MEDIUM, ink, align=self.align)


class Tile(PushButton):
    """A row of a list, or a large button: an icon in its own colour, a name, and a line or two about it."""

    def __init__(
        self, icon: str, text: str, note: str, action: Action, colour: Colour = INK, height: float | None = 58
    ) -> None:
        super().__init__(text, action, note=note, icon=icon, height=height)
        self.colour = colour

    def paint(self, box: Box) -> None:
        fill(box, self.surface(RAISED))
        place, room = box.inset(8, 3).cut_left(48)
        _paint_badge(self.icon, place.cut_left(40)[0].middle(40, 40), self.colour, RAISED)
        self.paint_words(room)

    def paint_words(self, room: Box) -> None:
        is_long = measure(self.note, SMALL)[0] > room.width and room.height >= px(56)
        note_height = 34 if is_long else 18 if self.note else 0
        name, note = room.middle(room.width / theme.scale, 22 + note_height).cut_top(22)
        write(self.text, name, MEDIUM)
        write(self.note, note, SMALL, MUTED, lines=1 + is_long)


def _paint_badge(icon: str, disc: Box, colour: Colour, ground: Colour) -> None:
    side = disc.width / theme.scale
    fill(disc, mix(ground, colour, 0.14), side / 2)
    paint_icon(icon, disc, 0.65 * side, colour)


class Notice(Drawn):
    """A large icon, a headline and a sentence, in the middle. An empty list is one, and says what to do next."""

    def __init__(self, icon: str, text: str, note: str = "", colour: Colour = MUTED) -> None:
        super().__init__()
        self.icon, self.text, self.note, self.colour = icon, text, note, colour

    def paint(self, box: Box) -> None:
        width = min(box.width - px(24), px(600))
        room = Box(box.x + (box.width - width) / 2, box.y, width, box.height)
        headline, note = (
            measure(self.text, LARGE, bold=True, width=width)[1],
            measure(self.note, MEDIUM, width=width)[1],
        )
        picture = min(px(96), box.height - headline - note - px(24))
        picture = picture if picture >= px(40) else 0
        top = box.y + (box.height + picture + headline + note + px(16)) / 2
        if picture:
            paint_icon(
                self.icon, room._replace(y=top - picture, height=picture), 0.9 * picture / theme.scale, self.colour
            )
        top -= picture + px(8) + headline
        write(self.text, room._replace(y=top, height=headline), LARGE, bold=True, align="center", lines=0)
        write(self.note, room._replace(y=top - px(8) - note, height=note), MEDIUM, MUTED, align="center", lines=0)


class Explained(Drawn):
    """An icon, a name and what it means. It is as tall as it needs to be, unless it is large."""

    _MARGIN = 8

    def __init__(self, icon: str, text: str, note: str, colour: Colour = INK, ground: Colour = PANEL) -> None:
        super().__init__(height=TARGET)
        self.icon, self.text, self.note, self.colour, self.ground = icon, text, note, colour, ground
        self._badge, self._note_size = 40, SMALL
        self.bind(width=self._grow)

    def enlarged(self) -> Self:
        """It fills whatever room it is given."""
        self.unbind(width=self._grow)
        self.size_hint_y, self._badge, self._note_size = 1, 56, MEDIUM
        return self

    def _heights(self) -> tuple[int, int]:
        width = self.box.inset(self._MARGIN).cut_left(self._badge + self._MARGIN)[1].width
        return measure(self.text, MEDIUM, bold=True, width=width)[1], measure(self.note, self._note_size, width=width)[
            1
        ]

    def _grow(self, *_: object) -> None:
        self.height = max(px(self._badge), sum(self._heights())) + 2 * px(self._MARGIN)

    def paint(self, box: Box) -> None:
        fill(box, self.ground)
        place, words = box.inset(self._MARGIN).cut_left(self._badge + self._MARGIN)
        disc = place.cut_left(self._badge)[0].middle(self._badge, self._badge)
        _paint_badge(self.icon, disc, self.colour, self.ground)
        name, note = self._heights()
        foot = words.y + (words.height - name - note) / 2
        write(self.text, words._replace(y=foot + note, height=name), MEDIUM, bold=True, lines=0)
        write(self.note, words._replace(y=foot, height=note), self._note_size, MUTED, lines=0)
