"""A touch panel's events, put into the real SDL's queue as its evdev reader leaves them: for no window."""

import io
import struct

import pytest
from PIL import Image

from benchmarks.rig import sdl

DOWN, UP, MOTION = 0x700, 0x701, 0x702


@pytest.fixture
def player(sit):
    """With the configured mouse provider running, which other tests' touches go round."""
    player = sit()
    from kivy.base import EventLoop
    from kivy.config import Config
    from kivy.input.providers.mouse import MouseMotionEventProvider

    mouse = MouseMotionEventProvider("mouse", Config.get("input", "mouse").partition(",")[2])
    EventLoop.add_input_provider(mouse)
    mouse.start()
    yield player
    mouse.stop()
    EventLoop.remove_input_provider(mouse)


def report(kind, number, place):
    event = struct.pack("IIqq5fI8x", kind, 0, 9, number, *place, 0, 0, 1, 0)
    assert sdl.push(event)


def read_the_panel(player):
    from kivy.core.window import Window

    Window.mainloop()
    player.frames()


def finger(player, kind, number, place):
    report(kind, number, place)
    read_the_panel(player)


def drawn_at(x, y):
    """Where the picture has that point of the window: on the panel, from its top left corner."""
    from kivy.core.window import Window

    x, y, _ = Window.render_context["modelview_mat"].transform_point(x, y, 0)
    return x / Window.system_size[0], 1 - y / Window.system_size[1]


def place_of(player, text):
    button = player.find(text)
    return drawn_at(*button.to_window(*button.center))


def press(player, place):
    finger(player, DOWN, 1, place)
    finger(player, UP, 1, place)


def turn(player, rotation):
    from companion.ui import theme

    player.app.change_settings(rotation=rotation)
    player.wait(lambda: (theme.scale, theme.is_upright) == (player.app._scale(), bool(rotation % 180)))


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_finger_presses_a_button_and_a_second_one_meanwhile_does_nothing(player, rotation):
    turn(player, rotation)
    home, place = player.app.screen, place_of(player, "History")
    finger(player, DOWN, 1, place)
    for kind in (DOWN, MOTION, UP):
        finger(player, kind, 2, (0.01, 0.99))
    finger(player, MOTION, 1, place)
    assert player.app.screen is home
    finger(player, UP, 1, place)
    player.wait(lambda: type(player.app.screen).__name__ == "HistoryScreen")


def test_nothing_counts_as_a_touch_once_the_finger_has_lifted(player):
    """The loop hurries, garbage waits and cards that are read stay unseen for as long as one does."""
    from kivy.base import EventLoop

    before, place = list(EventLoop.touches), place_of(player, "History")
    finger(player, DOWN, 1, place)
    assert len(EventLoop.touches) == len(before) + 1
    finger(player, UP, 1, place)
    assert EventLoop.touches == before


def test_a_flick_during_one_slow_frame_scrolls_and_presses_nothing(player):
    from companion.ui.long_list import LongList
    from companion.ui.widgets import PushButton

    pressed = []
    rows = LongList(lambda number: PushButton(str(number), lambda: pressed.append(number)), 52)
    rows.show(range(100))
    player.app.stage.add_widget(rows)
    player.frames()
    report(DOWN, 1, (0.5, 0.8))
    for step in range(1, 21):
        report(MOTION, 1, (0.5, 0.8 - step / 50))
    report(UP, 1, (0.5, 0.4))
    for _ in range(3):
        read_the_panel(player)
    player.wait(lambda: not rows.effect_y.velocity)
    assert not pressed and 0.5 < rows.scroll_y < 1
    rows.scroll_y = 0.3337
    player.frames()
    assert all(float(each).is_integer() for each in rows.to_parent(0, 0))


def test_a_slow_frame_does_not_throw_a_coasting_list_back(player):
    from companion.ui.widgets import Scroller

    coasting = Scroller().effect_y
    coasting.min, coasting.max, coasting.velocity = -9000, 9000, 500
    coasting.update_velocity(1.0)
    assert coasting.value > 0 and coasting.velocity > 0
    coasting.velocity = 0


@pytest.mark.parametrize("button", ["scrollup", "left"])
@pytest.mark.parametrize("target", ["beside a dialog", "a card's photo", "the camera's picture"])
def test_a_mouses_wheel_is_no_touch(player, target, button):
    from kivy.core.window import Window

    from companion.ui.dialogs import inform
    from companion.ui.live_picture import LivePicture
    from companion.ui.scan_views import CardPhoto
    from drivers.camera.preview import Preview

    touched, stage = [], player.app.stage
    if target == "beside a dialog":
        inform("A question").on_close = lambda: touched.append(None)
    elif target == "a card's photo":
        Image.new("RGB", (80, 48)).save(jpeg := io.BytesIO(), "JPEG")
        stage.add_widget(CardPhoto(jpeg.getvalue(), [], touched.append))
    else:
        stage.add_widget(picture := LivePicture(touched.append))
        picture.preview = Preview(bytes(192), (8, 8), (0, 0), 1)
    player.frames()
    for stroke in ("on_mouse_down", "on_mouse_up"):
        Window.dispatch(stroke, 20, 440, button, [])
        player.frames()
    assert len(touched) == (button == "left")


@pytest.mark.parametrize("next_finger", [1, 2])
def test_a_lift_that_is_lost_presses_nothing_and_ends_no_later_touch(player, monkeypatch, next_finger):
    finger(player, DOWN, 1, place_of(player, "Cards"))
    if next_finger != 1:
        monkeypatch.setattr("companion.ui.fingers.LOST_SECONDS", 0)
    for kind in (DOWN, UP):
        finger(player, kind, next_finger, place_of(player, "History"))
    player.wait(lambda: [type(each).__name__ for each in player.app.screens] == ["HomeScreen", "HistoryScreen"])


@pytest.mark.parametrize("rotation", [0, 90])
def test_the_picture_turns_with_the_touches_at_every_flip(player, rotation):
    from kivy.core.window import Window

    turn(player, rotation)
    for flips in (1, 2, 3):
        across, down = place_of(player, "Turn to the far player")
        press(player, (across, down))
        assert Window.rotation == (rotation + 180 * flips) % 360
        assert place_of(player, "Turn to the far player") == pytest.approx((1 - across, 1 - down))


@pytest.fixture
def keyboard(player):
    """Up, for a dialog that leaves it the least room."""
    from kivy.core.window import Window

    from companion.ui.dialogs import ask_text

    def bring_up():
        ask_text("Effect", "", print, str)
        player.frames()
        return Window.children[0]

    return bring_up


def type_keys(player, keyboard, keys):
    for text in keys:
        key = next(label for label in keyboard.children if label.text == text)
        press(player, drawn_at(*key.to_window(*key.center)))
    return keyboard.target.text


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_one_finger_types_capitals_and_signs(player, keyboard, rotation):
    turn(player, rotation)
    upright = [*"⇧Qx⌫i ", "+:?", *"+2⇧⇧a⇧B⇧Cd"]
    assert type_keys(player, keyboard(), upright if rotation % 180 else "⇧Qx⌫i ⇧+2⇧⇧a⇪BC⇪d") == "Qi +2aBCd"


def test_keys_are_full_targets_and_leave_the_dialog_clear(player, keyboard):
    keys = keyboard()
    rows = [keys.layout_geometry[f"LINE_HINT_{row}"] for row in range(1, 6)]
    sizes = [(width * keys.width, height * keys.height) for row in rows for _, (width, height) in row]
    assert round(min(map(min, sizes)) * keys.scale) >= 48
    assert keys.top <= player.app.dialogs()[0].panel.y
    assert not {"↹", "⬒"} & {label.text for label in keys.children}


def test_a_key_wakes_a_dim_screen_and_types_nothing(player, keyboard):
    keys, dimmer = keyboard(), player.app.dimmer
    dimmer.update(is_dim=True)
    assert type_keys(player, keys, "ab") == "b" and not dimmer.is_dim
