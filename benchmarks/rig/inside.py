"""The `tableside` command, with the probe attached to its window."""

from companion.cli.main import main
from companion.ui import window

from .probe import attach

_open_window = window.open_window


def _open_and_attach(size: str, fullscreen: bool, *, only_our_styles: bool = False) -> None:
    _open_window(size, fullscreen, only_our_styles=only_our_styles)
    attach()


window.open_window = _open_and_attach
main()
