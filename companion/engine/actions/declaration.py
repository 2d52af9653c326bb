"""What an action's class declares, gathered once: its slots, its checks and the forms of its line."""

from collections.abc import Iterator, Mapping
from functools import cache
from inspect import getattr_static
from typing import Any, NamedTuple, get_type_hints

from msgspec import NODEFAULT, Struct, structs

from ..errors import Misdeclared, Refusal
from .checks import Check, Function, needs_of
from .slots import Pick

Known = dict[str, Any]
"""`play`, `turn`, the slots that are filled, and what has been found from them."""

_needs_of = cache(needs_of)


def call(function: Function, known: Mapping[str, Any]) -> Any:
    return function(*map(known.__getitem__, _needs_of(function)))


def _knows_all(known: Known, names: tuple[str, ...]) -> bool:
    return all(map(known.__contains__, names))


class Slot(NamedTuple):
    name: str
    pick: Pick
    default: Any

    @property
    def is_optional(self) -> bool:
        return self.default is not NODEFAULT

    def write(self, value: Any) -> str:
        if value == self.default:
            return ""
        return f"{self.pick.lead} {self.pick.kind.write(value)}".lstrip()


Form = tuple[str | Slot, ...]
"""The words and slots of a line, in their order."""


class Declaration:
    def __init__(self, action: Any) -> None:
        self.action: type[Struct] = action
        hints = get_type_hints(action, include_extras=True)
        for field in structs.fields(action):
            if not hasattr(hints[field.name], "__metadata__"):
                raise Misdeclared(f"{action.__name__}.{field.name} has a type, so it is a slot, and needs a Pick")
        self.slots = {
            field.name: Slot(field.name, hints[field.name].__metadata__[0], field.default)
            for field in structs.fields(action)
        }
        names = dict.fromkeys(name for base in reversed(action.__mro__) for name in vars(base))
        members = {name: getattr_static(action, name) for name in names}
        self.checks = {name: each for name, each in members.items() if isinstance(each, Check)}
        """Those of its bases first, then in the order of the class."""
        example, _, meaning = (action.__doc__ or "").partition("\n")[0].partition(": ")
        self.help = (example, meaning) if meaning else None
        verb = example.split()[0] if meaning else action.__name__.lower()
        self.form = self._form(action.form or " ".join([verb, *(f"{{{name}}}" for name in self.slots)]))
        self.verb = str(self.form[0]) if isinstance(self.form[0], str) else verb
        others = (self._form(text) if " " in text else (text, *self.form[1:]) for text in action.synonyms)
        self.forms = (self.form, *others)

    def _form(self, text: str) -> Form:
        return tuple(self.slots[word[1:-1]] if word.startswith("{") else word for word in text.split())

    def objections(self, known: Known) -> Iterator[Refusal]:
        """Runs each check that has all it needs, up to the first that cannot be waived, and adds what is found."""
        for name, check in self.checks.items():
            if not _knows_all(known, check.needs) or (check.slot and not self._strays(check.slot, known)):
                continue
            result = call(check.function, known)
            for refusal in check.refusals(result) if result else ():
                yield refusal
                if not refusal.waivable:
                    return
            if check.gives_value:
                known[name] = result

    def choices(self, slot: Slot, known: Known) -> Any:
        """None if they hang on something that is not known yet."""
        choices = slot.pick.choices
        return call(choices, known) if choices and _knows_all(known, _needs_of(choices)) else None

    def _strays(self, slot: str, known: Known) -> bool:
        choices = self.choices(self.slots[slot], known) if slot in known else None
        return choices is not None and known[slot] not in choices

    def value(self, name: str, known: Known) -> Any:
        """A slot, or something that is found from the slots of an answer that may be played."""
        if name not in known:
            if name not in self.checks:
                raise self.lacks("a function", name)
            known[name] = self.run(self.checks[name].function, known)
        return known[name]

    def run(self, function: Function, known: Known) -> Any:
        return function(*[known[name] if name in known else self.value(name, known) for name in _needs_of(function)])

    def lacks(self, asker: str, need: str) -> Misdeclared:
        what = "play, turn, a slot, or something that the class finds"
        return Misdeclared(f"{self.action.__name__}: {asker} asks for “{need}”, which is not {what}")


declaration_of = cache(Declaration)
