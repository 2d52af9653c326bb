"""Each check of the walk through the screens can fail, and passes what is sound."""

import pytest

from tests.support.looks import faults, undrawn, window_of

# isort: split
from kivy.graphics import Color, Mesh, Rectangle
from kivy.graphics.texture import Texture
from kivy.uix.stencilview import StencilView
from kivy.uix.widget import Widget

from companion.ui.drawing import Box, Drawn, fill, write
from companion.ui.icons import paint_icon
from companion.ui.theme import BACKGROUND, INK, IVORY, MUTED, faded
from companion.ui.widgets import Column, PushButton, Row, Scroll, Text

LINE = Box(100, 100, 200, 24)


class Sketch(Drawn):
    def __init__(self, *strokes):
        super().__init__()
        self.strokes = strokes

    def paint(self, box):
        for stroke in self.strokes:
            stroke()


class Pad(Widget):
    def targets(self):
        return [("a1", Box(0, 0, 48, 48)), ("a2", Box(50, 0, 48, 40))]


def words(colour=INK, box=LINE):
    return lambda: write("Hedge Knight", box, 17, colour)


def white_picture():
    texture = Texture.create((2, 2))
    texture.blit_buffer(b"\xff" * 16, colorfmt="rgba")
    Color(1, 1, 1, 1)
    Rectangle(texture=texture, pos=LINE[:2], size=LINE[2:])


def white_triangle():
    Color(*IVORY)
    Mesh(vertices=[0, 0, 0, 0, 600, 0, 0, 0, 0, 400, 0, 0], indices=[0, 1, 2], mode="triangle_fan")


def behind_a_stencil():
    frame = StencilView(size_hint_x=None, width=150)
    frame.add_widget(sketch := Sketch(words()))
    sketch.size = 400, 400
    return Row(frame)


@pytest.fixture
def show(sit):
    with undrawn():
        player = sit()

        def kinds(widget, size="small"):
            with window_of(player, size):
                player.app.stage.clear_widgets()
                player.app.stage.add_widget(widget())
                return {fault.kind for fault in faults(player)}

        yield kinds


FAULTY = {
    "small": [lambda: Text("Hedge Knight", 13), lambda: Text("אביר ♥ 6", 13)],
    "overlap": [
        lambda: Sketch(words(), words(box=LINE._replace(x=150))),
        lambda: Sketch(words(), lambda: paint_icon("sword", LINE._replace(width=30), 24)),
        lambda: Sketch(words(), lambda: fill(Box(130, 95, 30, 30), MUTED)),
    ],
    "clipped": [
        lambda: Sketch(words(box=LINE._replace(x=760))),
        lambda: Column(Text("Hedge Knight", 40, height=10), Widget(), padding=40),
        behind_a_stencil,
    ],
    "faint": [
        lambda: Sketch(words(faded(MUTED, 0.5))),
        lambda: Text("♥ 6", 17, faded(MUTED, 0.5)),
        lambda: Sketch(lambda: fill(LINE, IVORY, 0), words()),
        lambda: Sketch(words(), lambda: fill(LINE, faded(BACKGROUND, 0.7), 0)),
        lambda: Sketch(white_picture, words()),
        lambda: Sketch(white_triangle, words()),
    ],
    "target": [
        lambda: Column(PushButton("Go", print, height=47)),
        lambda: Row(Widget(size_hint_x=None, width=780), PushButton("", print, width=48)),
        Pad,
    ],
    "dingbat": [lambda: Text("❦ Elf")],
}


@pytest.mark.parametrize("kind", FAULTY)
def test_each_kind_of_fault_is_found_and_no_other(show, kind):
    assert [show(widget) for widget in FAULTY[kind]] == [{kind}] * len(FAULTY[kind])


def test_what_is_sound_passes(show):
    assert not show(lambda: Sketch(lambda: fill(LINE, IVORY, 0), words(BACKGROUND), words(box=LINE._replace(y=124))))
    assert not show(lambda: Row(Text("A name that is far too long for its place", width=90), PushButton("Go", print)))
    assert not show(lambda: Scroll(*(PushButton(f"Row {number}", print) for number in range(20))))


def test_the_end_of_a_list_is_looked_at_too(show):
    assert show(lambda: Scroll(*(Text("Row", height=50) for _ in range(20)), Text("End", 9, height=50))) == {"small"}


def test_type_and_targets_must_grow_with_the_screen(show):
    def fixed():
        return Column(PushButton("", print, height=48 / 2.25), Text("Go", 14 / 2.25))

    assert show(fixed, "large") == {"small", "target"}
