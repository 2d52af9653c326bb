"""A dialog that lists files or folders, to choose one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from .dialogs import Dialog
from .long_list import LongList
from .widgets import PushButton

_ROW = 52


def offer_paths(
    title: str, paths: Sequence[Path], icon: str, note: Callable[[Path], str], take: Callable[[Path], object]
) -> None:
    def row(path: Path) -> PushButton:
        name = path.name or str(path)
        return PushButton(name, dialog.then(partial(take, path)), note=note(path), icon=icon, align="left")

    rows = LongList(row, _ROW)
    dialog = Dialog(title, rows, 620, (_ROW + 6) * len(paths))
    rows.show(paths)
