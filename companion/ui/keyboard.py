"""The on-screen keyboard, for one finger: Shift holds for the next key, and so does the page of accents."""

import string
from collections.abc import Sequence
from typing import Any, NamedTuple

from kivy.graphics import Color, Rectangle
from kivy.uix.vkeyboard import VKeyboard

from . import theme
from .drawing import Box, Drawn, fill, write
from .icons import paint_icon
from .theme import BACKGROUND, INK, LARGE, MEDIUM, RAISED, TARGET, mix, px

ACCENTS = "àáâäãåæąăçćčďðèéêëęěğìíîïıłñńňòóôöõøőœřßśšşșťțþùúûüůűýźżž"
_ROWS = 5
_SHIFTED = dict(zip("`1234567890-=[]\\:',./ßı", '~!@#$%^&*()_+{}|;"<>?ẞİ', strict=True))
_ICONS = {
    "backspace": "backspace-outline",
    "capslock": "apple-keyboard-caps",
    "shift": "apple-keyboard-shift",
    "enter": "keyboard-return",
    "escape": "keyboard-close",
}


class Key(NamedTuple):
    """In the order in which Kivy's layouts give these."""

    shown: str
    typed: str | None
    name: str
    width: float = 1


def _typing(characters: str, width: float = 1) -> list[Key]:
    return [Key(each, each, each, width) for each in characters]


def _shifted(key: Key) -> Key:
    other = key.typed and _SHIFTED.get(key.typed, key.typed.upper())
    return key._replace(shown=other, typed=other) if other else key


def _shift(width: float) -> Key:
    return Key("⇧", None, "shift", width)


def _rub_out(width: float) -> Key:
    return Key("⌫", None, "backspace", width)


def _letters() -> list[list[Key]]:
    if theme.is_upright:
        rows = [_typing(row) for row in ("1234567890", "qwertyuiop", "asdfghjkl'")]
        return [*rows, [_shift(1.5), *_typing("zxcvbnm"), _rub_out(1.5)]]
    return [
        [*_typing("`1234567890-="), _rub_out(2)],
        _typing("qwertyuiop[]\\", 15 / 13),
        [Key("⇪", None, "capslock", 1.8), *_typing("asdfghjkl:'"), Key("⏎", None, "enter", 2.2)],
        [_shift(2.5), *_typing("zxcvbnm,./"), _shift(2.5)],
    ]


def _pages(characters: str, across: int) -> list[list[list[Key]]]:
    room = 4 * across - 3
    pages = []
    for start in range(0, len(characters), room):
        keys = _typing(characters[start : start + room].ljust(room))
        *rows, last = (keys[at : at + across] for at in range(0, room, across))
        pages.append([*rows, [_shift(1.5), *last, _rub_out(1.5)]])
    return pages


def _foot() -> list[Key]:
    accents, close = Key("éñß", None, "accents", 1.5), Key("⨯", None, "escape", 1.5)
    if not theme.is_upright:
        return [accents, Key(" ", " ", "spacebar", 12), close]
    signs, enter = Key("+:?", None, "signs"), Key("⏎", None, "enter")
    return [
        signs,
        accents,
        *_typing(","),
        Key(" ", " ", "spacebar", 3.5),
        *_typing("."),
        enter,
        close._replace(width=1),
    ]


class _Cap(Drawn):
    def __init__(self, key: Key, place: Sequence[float], size: Sequence[float]) -> None:
        super().__init__()
        self.key, self.text, self.is_down = key, key.shown, False
        self.pos, self.size = place, size

    def paint(self, box: Box) -> None:
        if self.key.name == " ":
            return
        fill(box, INK if self.is_down else RAISED if self.key.typed else mix(RAISED, BACKGROUND, 0.4), 6)
        ink = BACKGROUND if self.is_down else INK
        if icon := _ICONS.get(self.key.name):
            paint_icon(icon, box, 24, ink)
        else:
            write(self.text, box, LARGE if self.key.typed else MEDIUM, ink, align="center")


class Keyboard(VKeyboard):
    def __init__(self) -> None:
        self._caps: dict[tuple[int, int], _Cap] = {}
        self._holds_shift, self._page = False, ("letters", 0)
        super().__init__(size_hint_x=1, margin_hint=[0, 0, 0, 0])
        self.bind(width=lambda *_: self.refresh(force=True))

    def setup_mode_dock(self, *_: object) -> None:
        self.do_translation = self.do_rotation = self.do_scale = False
        self._holds_shift = self.have_shift = False
        self.height = _ROWS * px(TARGET)
        self._turn_to("letters")

    def _turn_to(self, kind: str) -> None:
        """Its next page, and after its last the letters."""
        across = 10 if theme.is_upright else 15
        pages = _pages({"accents": ACCENTS, "signs": string.punctuation}.get(kind, ""), across)
        number = self._page[1] + 1 if kind == self._page[0] else 0
        self._page = (kind, number) if number < len(pages) else ("letters", 0)
        layout: dict[str, object] = {"cols": across, "rows": _ROWS}
        for line, row in enumerate([*(pages[number] if number < len(pages) else _letters()), _foot()], 1):
            layout |= {f"normal_{line}": row, f"shift_{line}": list(map(_shifted, row))}
        self.available_layouts[self.layout] = layout
        self.refresh(force=True)

    def draw_keys(self) -> None:
        self.background_key_layer.clear()
        with self.background_key_layer:
            Color(*BACKGROUND)
            Rectangle(size=self.size)
        self._caps = {}
        for line in range(1, _ROWS + 1):
            keys = self.available_layouts[self.layout][f"{self.layout_mode}_{line}"]
            for at, (key, (place, size)) in enumerate(zip(keys, self.layout_geometry[f"LINE_{line}"], strict=False)):
                self._caps[line, at] = _Cap(Key(*key), place, size)
                self.add_widget(self._caps[line, at])

    def refresh_active_keys_layer(self) -> None:
        held = {self._page[0], "shift" if self.have_shift else None}
        for place, cap in self._caps.items():
            cap.update(is_down=place in self.active_keys.values() or cap.key.name in held)

    def process_key_up(self, touch: Any) -> None:
        super().process_key_up(touch)
        if not (pressed := touch.ud.get(self.uid)):
            return
        key = Key(*pressed["key"][0])
        if key.name in ("accents", "signs"):
            self._turn_to(key.name)
            return
        self._holds_shift = self.have_shift = key.name == "shift" and not self._holds_shift
        if key.typed and self._page[0] != "letters":
            self._turn_to("letters")
        self.refresh_active_keys_layer()
