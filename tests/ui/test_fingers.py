"""A touch panel's events, put into the real SDL's queue as its evdev reader leaves them: for no window."""

import ctypes
import re
import struct
from pathlib import Path

import pytest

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


def finger(player, kind, number, place):
    library = re.search(r"/\S*/libSDL2-2\S*", Path("/proc/self/maps").read_text())[0]
    event = struct.pack("IIqq5fI8x", kind, 0, 9, number, *place, 0, 0, 1, 0)
    assert ctypes.CDLL(library).SDL_PushEvent(ctypes.create_string_buffer(event)) == 1
    from kivy.core.window import Window

    Window.mainloop()
    player.frames()


def place_of(player, text):
    """On the panel, from its top left corner."""
    from kivy.core.window import Window

    button = player.find(text)
    x, y = button.to_window(*button.center)
    x, y = x / Window.width, y / Window.height
    return (1 - x, y) if Window.rotation == 180 else (x, 1 - y)


@pytest.mark.parametrize("rotation", [0, 180])
def test_a_finger_presses_a_button_and_a_second_one_meanwhile_does_nothing(player, rotation):
    player.app.change_settings(rotation=rotation)
    player.frames()
    home, place = player.app.screen, place_of(player, "History")
    finger(player, DOWN, 1, place)
    for kind in (DOWN, MOTION, UP):
        finger(player, kind, 2, (0.01, 0.99))
    finger(player, MOTION, 1, place)
    assert player.app.screen is home
    finger(player, UP, 1, place)
    player.wait(lambda: type(player.app.screen).__name__ == "HistoryScreen")
