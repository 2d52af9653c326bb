"""Panels that open over a screen. A touch outside one closes it."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from kivy.app import App
from kivy.clock import Clock
from kivy.graphics import Color, Rectangle
from kivy.uix.floatlayout import FloatLayout
from kivy.uix.widget import Widget

from companion.cards.writing import Capitals
from companion.engine.notation import read_number

from .theme import GAP, HEIGHT, MUTED, PANEL, TARGET
from .widgets import Action, Column, Entry, Paragraph, PushButton, Row, Scroll, Text, attempt

_PADDING = 10
_FRAME = 2 * _PADDING + TARGET + GAP
MAX_BODY = HEIGHT - 2 * GAP - _FRAME


class Dialog(FloatLayout):
    def __init__(self, title: str, body: Widget, width: float, height: float, at_top: bool = False) -> None:
        """The height is the body's. `at_top` keeps it clear of the keyboard."""
        super().__init__()
        self.on_close: Action | None = None
        self.is_held = False
        """While it is, nothing closes it."""
        self.title = Text(title, 19, bold=True, wrap=True)
        self.cross = PushButton("✕", self.close, width=TARGET)
        heading = Row(self.title, self.cross, height=TARGET)
        self.panel = Column(
            heading, body, width=width, height=min(height, MAX_BODY) + _FRAME, padding=_PADDING, ground=PANEL
        )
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
        elif not touch.is_double_tap:
            self.close()
        return True


def release_keyboard(within: Widget) -> None:
    for widget in within.walk(restrict=True):
        if isinstance(widget, Entry):
            widget.focus = False


def inform(title: str, *paragraphs: str) -> Dialog:
    lines = sum(len(line) // 62 + 1 for paragraph in paragraphs for line in paragraph.split("\n"))
    return Dialog(title, Scroll(*(Paragraph(each, 17) for each in paragraphs)), 600, 22 * lines + 10 * len(paragraphs))


def choose(title: str, options: Sequence[tuple[str, Action]]) -> Dialog:
    columns = 1 if len(options) <= 4 else 2
    body = Scroll()
    dialog = Dialog(title, body, 400 + 160 * (columns - 1), -(-len(options) // columns) * (TARGET + GAP) - GAP)
    buttons: list[Widget] = [PushButton(label, dialog.then(action)) for label, action in options]
    buttons += [Widget()] * (len(buttons) % columns)
    body.column.hold(*(Row(*buttons[i : i + columns], height=TARGET) for i in range(0, len(buttons), columns)))
    return dialog


def pick_word(title: str, words: Sequence[str], take: Callable[[str], object], other: Action) -> Dialog:
    """Four to a row, for short words such as races."""
    body = Scroll()
    dialog = Dialog(title, body, 700, (len(words) // 4 + 1) * (TARGET + GAP) - GAP)
    buttons: list[Widget] = [PushButton(word or "None", dialog.then(partial(take, word))) for word in words]
    buttons += [PushButton("Another…", dialog.then(other)), *(Widget() for _ in range(3 - len(words) % 4))]
    body.column.hold(*(Row(*buttons[at : at + 4], height=TARGET) for at in range(0, len(buttons), 4)))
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
    advice = Text(advise(text) if advise else "", 14, MUTED, wrap=True)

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
    dialog = Dialog(title, body, 520, 3 * 56 + 2 * GAP)
    tens = range(0, 200, 10) if any(usual) and not any(n % 10 for n in usual) else ()
    shown = sorted([n for n in dict.fromkeys([*usual, *tens, *allowed[:20]]) if n in allowed][:20])
    keys: list[Widget] = [PushButton(str(n), dialog.then(partial(take, n)), size=22, height=56) for n in shown]
    keys += [Widget() for _ in range(20 - len(keys))]
    keys.append(PushButton("More", dialog.then(typed), height=56) if len(allowed) > 20 else Widget())
    body.hold(*(Row(*keys[i : i + 7]) for i in range(0, 21, 7)))
    return dialog


def stepper(
    label: str, value: int | None, allowed: range, take: Callable[[int], object], usual: Collection[int] = ()
) -> Row:
    def step(by: int) -> Action | None:
        return partial(take, value + by) if value is not None and value + by in allowed else None

    shown = "?" if value is None else str(value)
    return Row(
        Text(label, wrap=True),
        PushButton("−", step(-1), size=22, width=TARGET),
        PushButton(shown, partial(ask_number, label, allowed, take, usual), size=20, width=64, primary=value is None),
        PushButton("+", step(1), size=22, width=TARGET),
        height=TARGET,
    )


def toggle(label: str, value: bool, take: Callable[[bool], object]) -> Row:
    switch = PushButton("Yes" if value else "No", partial(take, not value), width=2 * TARGET + 64 + 2 * GAP)
    return Row(Text(label, wrap=True), switch, height=TARGET)
