"""Released functions, constants and attributes that have no successor, made again out of today's code.

The first release had functions to list, refuse and carry out each action. Those here ask the declared action.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import fields

F = TypeVar("F", bound=Callable[..., Any])


class OldNames:
    def __init__(self, root: str) -> None:
        self._root = root
        self.modules: dict[str, dict[str, Any]] = {}

    def add(self, module: str, **names: Any) -> None:
        self.modules.setdefault(f"{self._root}.{module}", {}).update(names)

    def __call__(self, path: str) -> Callable[[F], F]:
        """Gives a function its old `module.name`."""
        module, _, name = path.rpartition(".")

        def add(function: F) -> F:
            self.add(module, **{name: function})
            return function

        return add


def add_attributes(to: type, **values: str | Callable[[Any], Any]) -> None:
    """Each is the path to the attribute that it stands for, or a function of the object."""
    for name, value in values.items():
        setattr(to, name, property(attrgetter(value) if isinstance(value, str) else value))


def add_methods(to: type, **functions: Callable[..., Any]) -> None:
    for name, function in functions.items():
        setattr(to, name, function)


def old_class(make: Callable[..., Any], *classes: type) -> type:
    """It is called with the old arguments, and counts the objects of today's classes as its own."""

    class StandsIn(type):
        def __call__(cls, *arguments: Any, **keywords: Any) -> Any:
            return make(*arguments, **keywords)

        def __instancecheck__(cls, instance: Any) -> bool:
            return isinstance(instance, classes)

        def __getattr__(cls, name: str) -> Any:
            return getattr(classes[0], name)

    return StandsIn(classes[0].__name__, (), {})


def with_stored_names(struct: type[Struct]) -> type:
    """It is called with the names under which its fields are stored, which were once their own."""
    today = {field.encode_name: field.name for field in fields(struct)}

    def make(*arguments: Any, **keywords: Any) -> Struct:
        return struct(*arguments, **{today.get(name, name): value for name, value in keywords.items()})

    return old_class(make, struct)
