"""Names of the first release that have since moved or changed. Programs that import them keep working.

Each table here has `MOVED`, from an old module to the modules that now hold its names, and `RENAMED`, from an old
`module.Name` to the new one. Nothing is imported until an old name is asked for, and our own code asks for none.
"""

import sys
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

_TABLES = ("shared", "devices", "super_z_wars", "varz", "zarm", "zizerax", "zodiak")


@cache
def tables() -> tuple[dict[str, tuple[str, ...]], dict[str, str]]:
    """With every name in full."""
    moved: dict[str, tuple[str, ...]] = {}
    renamed: dict[str, str] = {}
    for table in (import_module(f"{__name__}.{name}") for name in _TABLES):
        root = f"{table.ROOT}." if table.ROOT else ""
        moved |= {f"{root}{old}": tuple(f"{root}{each}" for each in new) for old, new in table.MOVED.items()}
        renamed |= {f"{root}{old}": f"{root}{new}" for old, new in table.RENAMED.items()}
    return moved, renamed


def _look_up(module: str, otherwise: Callable[[str], Any] | None, name: str) -> Any:
    moved, renamed = tables()
    if new := renamed.get(f"{module}.{name}"):
        home, _, name = new.rpartition(".")
        return getattr(import_module(home), name)
    if f"{module}.{name}" in moved:
        return import_module(f"{module}.{name}")
    for home in () if name.startswith("__") else moved.get(module, ()):
        if name in vars(found := import_module(home)):
            return getattr(found, name)
    if otherwise:
        return otherwise(name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _add_old_names(module: ModuleType) -> None:
    vars(module)["__getattr__"] = partial(_look_up, module.__name__, vars(module).get("__getattr__"))


class _Gone(Loader):
    def exec_module(self, module: ModuleType) -> None:
        _add_old_names(module)


class _StillHere(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _add_old_names(module)


class _Finder(MetaPathFinder):
    def __init__(self) -> None:
        moved, renamed = tables()
        self._old_modules = {*moved, *(name.rpartition(".")[0] for name in renamed)}

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self._old_modules:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            return ModuleSpec(name, _Gone())
        spec.loader = _StillHere(name, spec.origin)
        return spec


def install() -> None:
    sys.meta_path.insert(0, _Finder())
