"""Only a part of Kivy's style sheet is loaded. Each case has a process of its own, since that happens once."""

import subprocess
import sys

_RULES_OF_OUR_WIDGETS = """
import importlib, pkgutil, sys
from companion import ui
from companion.ui import kivy_style
from companion.ui.window import open_window
open_window("800x480", fullscreen=False, only_our_styles=True)
from kivy.lang import Builder
from kivy.uix.widget import Widget
for module in pkgutil.walk_packages(ui.__path__, "companion.ui."):
    importlib.import_module(module.name)
modules = [module for name, module in sys.modules.items() if name.startswith("companion.")]
found = [each for module in modules for each in vars(module).values()]
ours = {base.__name__ for each in found if isinstance(each, type) and issubclass(each, Widget) for base in each.__mro__}
def styled():
    return sorted(name for name in ours for selector, _ in Builder.rules if selector.match_rule_name(name))
at_first = styled()
kivy_style.load_the_rest()
print(at_first == styled(), "TextInput" in at_first)
"""

_A_BOARD_FROM_OUTSIDE = """
import sys, types
from companion.ui.window import open_window
open_window("800x480", fullscreen=False, only_our_styles=True)
import kivy
from kivy.uix.label import Label
from companion.ui.boards import own_board
sys.modules["companion.ui.boards.mine"] = types.SimpleNamespace(BOARD=lambda touch: Label())
print(Label().canvas.length() > 0, own_board(types.SimpleNamespace(id="mine"), print).canvas.length() > 0)
print(*[name for name, module in sys.modules.items() if "no_style" in vars(module).get("kivy_data_dir", "")])
"""

_A_PROGRAM_OF_ITS_OWN = """
from companion.ui.window import open_window
open_window("800x480", False)
from kivy.uix.label import Label
print(Label().canvas.length() > 0)
"""


def said_by(script, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()


def test_no_widget_of_ours_lacks_a_rule(monkeypatch):
    assert said_by(_RULES_OF_OUR_WIDGETS, monkeypatch) == ["True", "True"]


def test_a_board_from_outside_has_all_of_kivys_widgets_and_data(monkeypatch):
    assert said_by(_A_BOARD_FROM_OUTSIDE, monkeypatch) == ["False", "True", "kivy.lang.builder"]


def test_a_program_that_opens_the_window_itself_has_all_of_kivys_widgets(monkeypatch):
    assert said_by(_A_PROGRAM_OF_ITS_OWN, monkeypatch) == ["True"]
