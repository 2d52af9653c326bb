"""The plain parts that screens are made of."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kivy.app import App
from kivy.clock import Clock
from kivy.effects.scroll import ScrollEffect
from kivy.graphics import Color, RoundedRectangle
from kivy.uix.behaviors import ButtonBehavior
from kivy.uix.boxlayout import BoxLayout
from kivy.uix.scrollview import ScrollView
from kivy.uix.widget import Widget

from calibration.errors import CalibrationProblem
from companion.cards.writing import Capitals, wants_capital, with_small_word_lowered
from companion.engine.errors import Problem

from .drawing import Box, Drawn, fill, fix_size, largest_fit, measure, write
from .hold_timer import HoldTimer
from .icons import paint_icon
from .lettering import AnyScriptInput
from .theme import BACKGROUND, GAP, GOLD, INK, MUTED, RAISED, SMALL, TARGET, Colour, faded, mix, px

Action = Callable[[], object]
_LONGEST_STEP_SECONDS, _FASTEST = 0.1, 4000
_WITH_WORDS = 84
"""A narrower button has room for its icon alone."""


def attempt(action: Action) -> None:
    """Whatever a player sets off ends in its result or in a message."""
    try:
        action()
    except (Problem, CalibrationProblem) as problem:
        App.get_running_app().say(str(problem))


class Text(Drawn):
    def __init__(
        self,
        text: str = "",
        size: float = 16,
        colour: Colour = INK,
        *,
        bold: bool = False,
        align: str = "left",
        wrap: bool = False,
        width: float | None = None,
        height: float | None = None,
    ) -> None:
        """Wrapped text shrinks until it fits; other text is one line, shortened."""
        super().__init__(width, height)
        self.text, self.type_size, self.colour, self.bold, self.align, self.wrap = text, size, colour, bold, align, wrap

    def paint(self, box: Box) -> None:
        size = largest_fit(self.text, box, self.type_size, SMALL, self.bold) if self.wrap else self.type_size
        lines = max(2, int(box.height / px(size * 1.15))) if self.wrap else 1
        write(self.text, box, size, self.colour, bold=self.bold, align=self.align, lines=lines)


class Paragraph(Drawn):
    """Text that is as tall as it needs to be, for scrolling columns."""

    def __init__(self, text: str, size: float = 16, colour: Colour = INK) -> None:
        super().__init__(height=0)
        self.text, self.type_size, self.colour = text, size, colour
        self.bind(width=self._grow)

    def _grow(self, *_: object) -> None:
        self.height = measure(self.text, self.type_size, width=self.width)[1]

    def paint(self, box: Box) -> None:
        write(self.text, box, self.type_size, self.colour, lines=0)


class Touchable(ButtonBehavior, Drawn):
    def __init__(self, action: Action | None = None, width: float | None = None, height: float | None = None) -> None:
        super().__init__()
        fix_size(self, width, height)
        self.action = action
        self.meaning: Action | None = None
        """What a hold does, in place of the action."""
        self._holding: HoldTimer | None = None
        self._was_held = False
        self.bind(state=self._pressed)

    def _pressed(self, *_: object) -> None:
        self.repaint()
        if self._holding:
            self._holding.cancel()
        if self.state == "down":
            self._was_held = False
            if self.meaning:
                self._holding = HoldTimer(self._held)
                self._holding.start()

    def _held(self) -> None:
        if self.meaning and self.get_root_window():
            self._was_held = True
            attempt(self.meaning)

    def surface(self, colour: Colour) -> Colour:
        return mix(colour, INK, 0.25) if self.state == "down" and self.action else colour

    def on_release(self) -> None:
        if self.action and not self._was_held:
            attempt(self.action)


class PushButton(Touchable):
    """Not called Button, since Kivy would style any class of that name as its own."""

    def __init__(
        self,
        text: str = "",
        action: Action | None = None,
        *,
        note: str = "",
        icon: str = "",
        primary: bool = False,
        size: float = 16,
        align: str = "center",
        width: float | None = None,
        height: float | None = TARGET,
    ) -> None:
        """With no action it is greyed out. A note is a second, smaller line.

        An icon stands before the text. With no room for both it stands alone, and the text is only its name.
        """
        super().__init__(action, width, height)
        self.text, self.note, self.primary, self.type_size, self.align = text, note, primary, size, align
        self.icon = icon
        if icon and width is not None and width < _WITH_WORDS:
            self.meaning = self._say_name

    def _say_name(self) -> None:
        # A sign such as "+" needs no explaining, and a slow finger on it must still count.
        self._was_held = any(letter.isalpha() for letter in self.text)
        if self._was_held:
            App.get_running_app().tell(self.text)

    def paint(self, box: Box) -> None:
        lit = self.primary and self.action is not None
        fill(box, self.surface(GOLD if lit else RAISED if self.action else faded(RAISED, 0.4)))
        ink = BACKGROUND if lit else INK if self.action else mix(MUTED, BACKGROUND, 0.2)
        if self.icon and (not self.text or box.width < px(_WITH_WORDS)):
            paint_icon(self.icon, box, 26, ink)
            return
        room = box.inset(8 if self.align == "left" else 4, 3)
        if self.icon:
            room = self._paint_icon_before(room, ink, bold=lit)
        if self.note:
            note, room = room._replace(y=room.y + (room.height - px(40)) / 2, height=px(40)).cut_bottom(18)
            write(self.note, note, SMALL, BACKGROUND if lit else MUTED, align=self.align)
        long = not self.note and measure(self.text, self.type_size, lit)[0] > room.width
        write(self.text, room, SMALL if long else self.type_size, ink, bold=lit, align=self.align, lines=1 + long)

    def _paint_icon_before(self, room: Box, ink: Colour, *, bold: bool) -> Box:
        """Returns the room that is left for the text."""
        if self.align == "center":
            words = max(measure(self.text, self.type_size, bold)[0], measure(self.note, SMALL)[0])
            spare = max(0, room.width - words - px(32))
            room = room._replace(x=room.x + spare / 2, width=room.width - spare)
        place, rest = room.cut_left(30)
        paint_icon(self.icon, place._replace(width=px(24)), 24, ink)
        return rest


class Line(BoxLayout):
    direction = "horizontal"

    def __init__(
        self,
        *children: Widget,
        width: float | None = None,
        height: float | None = None,
        gap: float = GAP,
        padding: float = 0,
        ground: Colour | None = None,
    ) -> None:
        super().__init__(orientation=self.direction, spacing=px(gap), padding=px(padding))
        fix_size(self, width, height)
        self.hold(*children)
        if ground:
            with self.canvas.before:
                Color(*ground)
                shape = RoundedRectangle(size=self.size, radius=[px(10)])
            self.bind(pos=lambda _, pos: setattr(shape, "pos", pos), size=lambda _, size: setattr(shape, "size", size))

    def hold(self, *children: Widget) -> None:
        """Exactly these, in reading order."""
        if list(reversed(self.children)) != list(children):
            self.clear_widgets()
            for child in children:
                if child.parent:
                    child.parent.remove_widget(child)
                self.add_widget(child)


class Row(Line):
    pass


class Column(Line):
    direction = "vertical"


class _Coasting(ScrollEffect):
    """How a list goes on after a flick, even if frames are slow."""

    velocity: float

    def update_velocity(self, dt: float) -> None:
        # A flick that was read all at once seems to have taken no time.
        self.velocity = max(-px(_FASTEST), min(self.velocity, px(_FASTEST)))
        # Kivy's friction grows with the step. Past a third of a second, it would throw the list back.
        super().update_velocity(min(dt, _LONGEST_STEP_SECONDS))


class Scroller(ScrollView):
    """Kivy's own passes a tap on to what it holds a fifth of a second late. This one does so before the next frame."""

    def __init__(self, sideways: bool = False) -> None:
        super().__init__(
            do_scroll_x=sideways,
            do_scroll_y=not sideways,
            bar_width=px(4),
            bar_color=MUTED,
            bar_inactive_color=faded(MUTED, 0.5),
            effect_cls=_Coasting,
            # In milliseconds: a finger may rest a moment before it drags.
            scroll_timeout=1000,
        )

    def update_from_scroll(self, *arguments: object) -> None:
        """Type that stands between two pixels is blurred."""
        super().update_from_scroll(*arguments)
        self.g_translate.xy = tuple(map(round, self.g_translate.xy))

    def on_scroll_stop(self, touch: Any, check_children: bool = True) -> Any:
        if touch.ud.get(self._get_uid(), {}).get("mode") == "unknown":
            Clock.schedule_once(partial(self._do_touch_up, touch), -1)
        return super().on_scroll_stop(touch, check_children)

    def _do_touch_up(self, touch: Any, *_: object) -> None:
        if (passed := self._get_uid("passed")) not in touch.ud:
            touch.ud[passed] = True
            super()._do_touch_up(touch)


class Scroll(Scroller):
    """A short column of fixed-height things."""

    def __init__(self, *children: Widget) -> None:
        super().__init__()
        self.column = Column(*children, height=0)
        self.column.padding = [0, 0, px(7), 0]
        self.column.bind(minimum_height=self.column.setter("height"))
        self.add_widget(self.column)


class Entry(AnyScriptInput):
    """A line of typing. It brings up the on-screen keyboard, which covers the lower half of the window."""

    text: str

    def __init__(
        self, text: str = "", hint: str = "", height: float = TARGET, multiline: bool = False, capitals: Capitals = ""
    ) -> None:
        self._capitals, self._capitalised = capitals, -1
        super().__init__(
            text=text,
            hint_text=hint,
            multiline=multiline,
            write_tab=False,
            use_bubble=False,
            use_handles=False,
            font_size=px(17),
            padding=[px(10), px(13)],
            background_normal="",
            background_active="",
            background_color=mix(BACKGROUND, RAISED, 0.6),
            foreground_color=INK,
            hint_text_color=MUTED,
            cursor_color=GOLD,
        )
        fix_size(self, None, height)

    def insert_text(self, substring: str, from_undo: bool = False) -> None:
        """A capital that is rubbed out and typed again stays small."""
        at = self.cursor_index()
        if len(substring) == 1 and substring.islower() and wants_capital(self.text[:at], self._capitals):
            substring, self._capitalised = (substring, -1) if at == self._capitalised else (substring.upper(), at)
        super().insert_text(substring, from_undo)
        if substring == " " and self._capitalised >= 0 and self._capitals == "words" and at == len(self.text) - 1:
            self.text = with_small_word_lowered(self.text)

    def helper(self, label: str, action: Action, width: float | None = None) -> PushButton:
        """A button that leaves the keyboard up."""
        button = PushButton(label, action, size=15, width=width)
        button.bind(on_press=lambda _: self.ignored_touch.append(button.last_touch))
        return button
