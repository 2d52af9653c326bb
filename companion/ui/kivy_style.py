"""Loads Kivy's style sheet for the few of its widgets that we use. Reading all of it would slow the start."""

import re
import sys
from pathlib import Path

_USED = re.compile(r"<(?:RelativeLayout|Scatter|ScrollView|StencilView|TextInput)>")
_START_OF_A_RULE = re.compile(r"^(?=[<\[])", re.MULTILINE)
_left_out: list[str] = []


def load_what_is_used() -> None:
    """Before anything imports `kivy.lang`, which reads the sheet from Kivy's data folder there and then."""
    # `resources` takes note of the data folder too, and needs the real one.
    import kivy.resources

    if "kivy.lang" in sys.modules:
        return
    folder, kivy.kivy_data_dir = kivy.kivy_data_dir, str(Path(__file__).with_name("no_style"))
    try:
        from kivy.lang import Builder
    finally:
        kivy.kivy_data_dir = folder
    rules = _START_OF_A_RULE.split(Path(folder, "style.kv").read_text(encoding="utf-8"))
    Builder.load_string("".join(filter(_USED.match, rules)), rulesonly=True)
    _left_out.extend(rule for rule in rules if not _USED.match(rule))


def load_the_rest() -> None:
    """Before code from outside makes its widgets."""
    from kivy.lang import Builder

    if _left_out:
        Builder.load_string("".join(_left_out), rulesonly=True)
        _left_out.clear()
