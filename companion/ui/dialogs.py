"""Panels that open over a screen. A touch outside one closes it."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from kivy.app import App
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.graphics import Color, Rectangle
from kivy.uix.floatlayout import FloatLayout
from kivy.uix.widget import Widget

from companion.cards.writing import Capitals
from companion.engine.notation import read_number

from . import theme
from .drawing import measure
from .parts import OnOff, in_rows
from .theme import GAP, HEIGHT, LARGE, MEDIUM, MUTED, PANEL, SMALL, TARGET, WIDTH, px
from .widgets import Action, Column, Entry, Paragraph, PushButton, Row, Scroll, Text, attempt

_PADDING = 10
_FRAME = 2 * _PADDING + TARGET + GAP
MAX_BODY = HEIGHT - 2 * GAP - _FRAME
"""A body that asks for this much gets all that there is, which is more on an upright screen."""
_SCROLL_BAR = 7

Option = tuple[str, Action] | tuple[str, Action, str]
"""A label, what it does, and perhaps an icon."""


def _within_screen(width: float) -> float:
    return min(width, float(Window.width) / theme.scale - 2 * GAP)


def _height_of(text: str, size: float, width: float, *, bold: bool = False) -> float:
    return measure(text, size, bold, px(width))[1] / theme.scale


class Dialog(FloatLayout):
    def __init__(self, title: str, body: Widget, width: float, height: float, at_top: bool = False) -> None:
        """The height is the body's. `at_top` keeps it clear of the keyboard."""
        super().__init__()
        self.on_close: Action | None = None
        self.is_held = False
        """While it is, nothing closes it."""
        width = _within_screen(width)
        across = width - 2 * _PADDING - TARGET - GAP
        is_short = measure(title, LARGE, bold=True)[0] <= px(across)
        self.title = Text(title, LARGE if is_short else MEDIUM, bold=True, wrap=True)
        self.cross = PushButton("✕", self.close, icon="close", width=TARGET)
        self.cross.pos_hint = {"top": 1}
        extra = min(2 * TARGET, max(0, _height_of(title, MEDIUM, across, bold=True) + 2 - TARGET))
        most = MAX_BODY + (WIDTH - HEIGHT if theme.is_upright and not at_top else 0) - extra
        height = most if height >= MAX_BODY and theme.is_upright else min(height, most)
        heading = Row(self.title, self.cross, height=TARGET + extra)
        self.panel = Column(heading, body, width=width, height=height + extra + _FRAME, padding=_PADDING, ground=PANEL)
        self.panel.pos_hint = {"center_x": 0.5, **({"top": 0.99} if at_top else {"center_y": 0.5})}
        with self.canvas.before:
            Color(0, 0, 0, 0.7)
            scrim = Rectangle()
        self.bind(pos=lambda _, pos: setattr(scrim, "pos", pos), size=lambda _, size: setattr(scrim, "size", size))
        self.add_widget(self.panel)
        App.get_running_app().stage.add_widget(self)

    def close(self) -> None:
        if self.parent and not self.is_held:
            release_keyboard(self)
            self.parent.remove_widget(self)
            if self.on_close:
                self.on_close()

    def then(self, action: Action) -> Action:
        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act

    def on_touch_down(self, touch: Any) -> bool:
        if not self.collide_point(*touch.pos):
            return False
        if self.panel.collide_point(*touch.pos):
            super().on_touch_down(touch)
        elif not (touch.is_double_tap or touch.is_mouse_scrolling):
            self.close()
        return True


def release_keyboard(within: Widget) -> None:
    for widget in within.walk(restrict=True):
        if isinstance(widget, Entry):
            widget.focus = False


def inform(title: str, *paragraphs: str) -> Dialog:
    # The keyboard would cover it.
    release_keyboard(App.get_running_app().stage)
    paragraphs = tuple(filter(None, paragraphs))
    across = _within_screen(600) - 2 * _PADDING - _SCROLL_BAR
    height = sum(_height_of(each, MEDIUM, across) + GAP for each in paragraphs)
    return Dialog(title, Scroll(*(Paragraph(each, MEDIUM) for each in paragraphs)), 600, height)


def choose(title: str, options: Sequence[Option]) -> Dialog:
    columns = 1 if len(options) <= (11 if theme.is_upright else 4) else 2
    body, has_icons = Scroll(), any(option[2:] for option in options)
    dialog = Dialog(title, body, 460 if columns == 1 else 620, _rows_height(len(options), columns))
    buttons = [
        PushButton(label, dialog.then(action), icon="".join(icon), size=MEDIUM, align="left" if has_icons else "center")
        for label, action, *icon in options
    ]
    body.column.hold(*in_rows(buttons, columns))
    return dialog


def _rows_height(cells: int, columns: int, height: float = TARGET) -> float:
    return -(-cells // columns) * (height + GAP) - GAP


def pick_word(title: str, words: Sequence[str], take: Callable[[str], object], other: Action) -> Dialog:
    """Several to a row, for short words such as races."""
    body, columns = Scroll(), 3 if theme.is_upright else 4
    dialog = Dialog(title, body, 700, _rows_height(len(words) + 1, columns))
    buttons = [PushButton(word or "None", dialog.then(partial(take, word)), size=MEDIUM) for word in words]
    body.column.hold(*in_rows([*buttons, PushButton("Another…", dialog.then(other), size=MEDIUM)], columns))
    return dialog


def ask_text(
    title: str,
    text: str,
    take: Callable[[str], object],
    advise: Callable[[str], str] | None = None,
    capitals: Capitals = "",
) -> Dialog:
    """`take` may raise a `Problem`, and the text is then still there to mend. `advise` comments as it is typed."""
    entry = Entry(text, height=96 if advise else TARGET, multiline=advise is not None, capitals=capitals)
    advice = Text(advise(text) if advise else "", SMALL, MUTED, wrap=True)

    def done() -> None:
        take(entry.text)
        dialog.close()

    line = Row(entry, PushButton("OK", done, primary=True, width=80), height=96 if advise else TARGET)
    dialog = Dialog(title, Column(line, advice) if advise else line, 700, 160 if advise else TARGET, at_top=True)
    entry.text_validate_unfocus = False
    entry.bind(on_text_validate=lambda _: attempt(done))
    if advise:
        entry.bind(text=lambda _, typed: advice.update(text=advise(typed)))
    # After the touch that opened this has ended, since its end takes the focus away.
    Clock.schedule_once(lambda _: setattr(entry, "focus", dialog.parent is not None))
    return dialog


def ask_number(title: str, allowed: range, take: Callable[[int], object], usual: Collection[int] = ()) -> Dialog:
    """The `usual` numbers take one touch, and so do as many of the smallest as there is room for."""

    def typed() -> None:
        ask_text(title, "", lambda text: take(read_number(text.strip(), allowed, title)))

    body = Column()
    dialog = Dialog(title, body, 520, _rows_height(21, 7, 56))
    tens = range(0, 200, 10) if any(usual) and not any(n % 10 for n in usual) else ()
    shown = sorted([n for n in dict.fromkeys([*usual, *tens, *allowed[:20]]) if n in allowed][:20])
    keys: list[Widget] = [PushButton(str(n), dialog.then(partial(take, n)), size=LARGE, height=56) for n in shown]
    keys += [Widget() for _ in range(20 - len(keys))]
    keys.append(PushButton("More", dialog.then(typed), height=56) if len(allowed) > 20 else Widget())
    body.hold(*in_rows(keys, 7, 56))
    return dialog


def stepper(
    label: str, value: int | None, allowed: range, take: Callable[[int], object], usual: Collection[int] = ()
) -> Row:
    def step(by: int) -> Action | None:
        return partial(take, value + by) if value is not None and value + by in allowed else None

    shown = "?" if value is None else str(value)
    return Row(
        Text(label, MEDIUM, wrap=True),
        PushButton("−", step(-1), icon="minus", width=TARGET),
        PushButton(
            shown, partial(ask_number, label, allowed, take, usual), size=LARGE, width=64, primary=value is None
        ),
        PushButton("+", step(1), icon="plus", width=TARGET),
        height=TARGET,
    )


def toggle(label: str, value: bool, take: Callable[[bool], object]) -> Row:
    return Row(Text(label, MEDIUM, wrap=True), OnOff(take, is_on=value), height=TARGET)
