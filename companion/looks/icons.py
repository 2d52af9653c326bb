"""The one family of icons: Material Design Icons 7, under their own names, such as "sword-cross"."""

from fonticon_mdi7 import MDI7

FONT: str = MDI7.__font_file__
_UNKNOWN = "help-circle-outline"


def is_icon(name: str) -> bool:
    return isinstance(vars(MDI7).get(_attribute(name)), str) and not name.startswith("_")


def glyph(name: str) -> str:
    """The character that draws it in `FONT`. An outside game may name an icon that there is not."""
    # The package puts its own name before each character.
    return str(getattr(MDI7, _attribute(name if is_icon(name) else _UNKNOWN))).removeprefix("mdi7.")


def _attribute(name: str) -> str:
    # The package spells the names that are Python's own keywords with an underscore after them.
    spelt = name.replace("-", "_")
    return spelt if spelt in vars(MDI7) else f"{spelt}_"
