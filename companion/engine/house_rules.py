"""Named settings, chosen before a game and stored with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .errors import Problem
from .words import did_you_mean, listing, shorten

_SPELLINGS = {"yes": "on", "true": "on", "no": "off", "false": "off"}


@dataclass(frozen=True)
class Switch:
    name: str
    rule: str
    label: str
    values: tuple[str, ...]
    """The default comes first."""
    numbers: range = range(0)
    """Whole numbers that it also takes."""

    def read(self, text: str) -> str:
        value = text.strip().casefold()
        value = _SPELLINGS.get(value, value)
        if value in self.values or value in map(str, self.numbers):
            return value
        allowed = list(self.values)
        if self.numbers:
            allowed.append(f"a number from {self.numbers[0]} to {self.numbers[-1]}")
        raise Problem(f"The house rule {self.name} is {listing(allowed, 'or')}, not “{shorten(text)}”.")


def settle(switches: Sequence[Switch], chosen: Mapping[str, str]) -> dict[str, str]:
    """A value for every switch: the chosen one, checked, or its default."""
    by_name = {switch.name: switch for switch in switches}
    rules = {switch.name: switch.values[0] for switch in switches}
    for spelling, value in chosen.items():
        name = spelling.strip().casefold().replace("-", "_")
        if name not in by_name:
            advice = did_you_mean(name, by_name) or f" This game has {listing(list(by_name))}."
            raise Problem(f"There is no house rule “{shorten(spelling)}”.{advice}")
        rules[name] = by_name[name].read(value)
    return rules
