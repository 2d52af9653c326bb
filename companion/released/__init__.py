"""Names that a release gave out, and that have since moved or changed. Programs that import them keep working.

Each table here has `MOVED`, from an old module to the modules that now hold its names, and `RENAMED`, from an old
`module.Name` to the new one. What has no successor, or takes other arguments now, is made again in `rebuilt`.
None of that is imported until an old name is asked for, and our own code asks for none.
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

STILL_HERE = frozenset(
    (
        "calibration.faces",
        "calibration.profiles",
        "companion.cards.importing",
        "companion.cli.devices",
        "companion.cli.outputs",
        "companion.engine.prompts",
        "companion.games.super_z_wars.cards",
        "companion.games.super_z_wars.state",
        "companion.games.super_z_wars.text.phrases.parts",
        "companion.games.varz.opening",
        "companion.games.varz.state",
        "companion.games.zarm.cards",
        "companion.games.zizerax.cards",
        "companion.games.zizerax.state",
        "companion.games.zodiak.state",
        "companion.reports.drawings",
        "companion.store.database",
        "companion.store.profiles",
        "companion.table.table",
        "companion.ui.widgets",
    )
)
"""The modules of the tables that exist, but have lost a name."""


def _missing(module: str, otherwise: Callable[[str], Any] | None, name: str) -> Any:
    if not name.startswith("_"):
        from .finding import NOTHING, find

        if (found := find(module, name)) is not NOTHING:
            return found
    if otherwise:
        return otherwise(name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_missing, module.__name__, vars(module).get("__getattr__"))


class _StillHere:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in STILL_HERE else None
        if spec and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
        return spec


class _Gone:
    """It is asked last, and so only for a module that is nowhere else."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not name.startswith(("companion.", "drivers.", "calibration.")):
            return None
        from .finding import spec_of

        return spec_of(name)


def install() -> None:
    sys.meta_path[:] = [_StillHere(), *sys.meta_path, _Gone()]
