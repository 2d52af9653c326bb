"""Looks an old name up in the tables."""

from collections.abc import Callable, Iterator
from functools import cache, wraps
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from inspect import isfunction, signature
from types import ModuleType
from typing import Any

NOTHING = object()

_GAMES = ("super_z_wars", "varz", "zarm", "zizerax", "zodiak")
_OLD_KEYWORDS = {"position": "survey", "facts": "profile", "when": "moment"}
_PATCHED: dict[tuple[str, str], tuple[ModuleType, Any]] = {}
"""For an old module and a name, where that name is now, and what it was before it was patched."""


def _read_tables() -> tuple[dict[str, tuple[str, ...]], dict[str, str]]:
    moved: dict[str, tuple[str, ...]] = {}
    renamed: dict[str, str] = {}
    for table in (import_module(f"{__package__}.{name}") for name in ("shared", "devices", *_GAMES)):
        root = f"{table.ROOT}." if table.ROOT else ""
        moved |= {root + old: tuple(root + each for each in new) for old, new in table.MOVED.items()}
        renamed |= {root + old: root + new for old, new in table.RENAMED.items()}
    return moved, renamed


MOVED, RENAMED = _read_tables()
"""With every name in full."""


def rebuilt_for(module: str) -> dict[str, Any]:
    """A game's are imported together, which also gives its classes their old attributes."""
    game = next((game for game in _GAMES if module.startswith(f"companion.games.{game}.")), "shared")
    names: dict[str, Any] = import_module(f"{__package__}.rebuilt.{game}").OLD.modules.get(module, {})
    return names


def _homes(module: str) -> Iterator[ModuleType]:
    return map(import_module, MOVED.get(module, ()))


def find(module: str, name: str) -> Any:
    if name in (rebuilt := rebuilt_for(module)):
        return rebuilt[name]
    if new := RENAMED.get(f"{module}.{name}"):
        home, _, name = new.rpartition(".")
        found = getattr(import_module(home), name)
    else:
        found = next((vars(home)[name] for home in _homes(module) if name in vars(home)), NOTHING)
    return _with_old_keywords(found) if isfunction(found) and module.startswith("companion.games.") else found


@cache
def _with_old_keywords(function: Callable[..., Any]) -> Callable[..., Any]:
    new_of = {old: new for new, old in _OLD_KEYWORDS.items() if new in signature(function).parameters}

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **{new_of.get(name, name): value for name, value in keywords.items()})

    return call if new_of else function


class _OldModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return dir(self)
        if name.startswith("__") or (found := find(self.__name__, name)) is NOTHING:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        return found

    def __setattr__(self, name: str, value: Any) -> None:
        """A name that is patched here must reach the code that uses it."""
        homes = () if name.startswith("__") else _homes(self.__name__)
        if home := next((home for home in homes if name in vars(home)), None):
            _PATCHED.setdefault((self.__name__, name), (home, vars(home)[name]))
        vars(home or self)[name] = value

    def __delattr__(self, name: str) -> None:
        """Tools undo a patch in this way, since the name was never this module's own."""
        if patched := _PATCHED.pop((self.__name__, name), None):
            vars(patched[0])[name] = patched[1]
        else:
            super().__delattr__(name)

    def __dir__(self) -> list[str]:
        names = {name for home in _homes(self.__name__) for name in vars(home)}
        names |= {old.rpartition(".")[2] for old in RENAMED if old.rpartition(".")[0] == self.__name__}
        return sorted(name for name in names | set(rebuilt_for(self.__name__)) if not name.startswith("_"))


class _OldLoader(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        rebuilt_for(module.__name__)


def spec_of(module: str) -> ModuleSpec | None:
    return ModuleSpec(module, _OldLoader()) if module in MOVED else None
