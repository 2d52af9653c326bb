"""What a panel with no desktop needs of the window. `make box` has the real KMSDRM."""

import subprocess
import sys

_COUNTING = """
from companion.ui.window import open_window, usual_rotation
open_window("480x800", fullscreen=False)
from kivy.base import EventLoop, runTouchApp
from kivy.core.window import Window
from kivy.uix.widget import Widget
flips = []
Window.bind(on_flip=flips.append)
runTouchApp(Widget(), embedded=True)
Window.canvas.ask_update()
for _ in range(20):
    EventLoop.idle()
in_a_window = usual_rotation()
type(Window).fullscreen = "auto"
print(len(flips), in_a_window, usual_rotation())
"""


def test_a_still_screen_is_drawn_again_and_then_left_alone_and_only_a_tall_panel_is_turned(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    said = subprocess.run([sys.executable, "-c", _COUNTING], capture_output=True, text=True, check=True).stdout
    assert said.split() == ["3", "0", "90"]
