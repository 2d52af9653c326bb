"""The rules of an action, each a function in its class that names what it needs.

A parameter is `play`, `turn`, a slot, or something that the class `finds` or `derives`. The sentence that a check
returns may be a function that builds it, which is then only called when someone will read it.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from inspect import signature
from typing import Any, Literal

from ..errors import Refusal

Why = str | Refusal | Callable[[], str] | None
Function = Callable[..., Any]


def needs_of(function: Function) -> tuple[str, ...]:
    return tuple(name for name, each in signature(function).parameters.items() if each.default is each.empty)


@dataclass(frozen=True, eq=False)
class Check:
    function: Function
    sort: Literal["check", "checks", "explains", "finds", "derives"]
    rule: str | None = None
    waivable: bool = False
    slot: str = ""

    @cached_property
    def needs(self) -> tuple[str, ...]:
        return needs_of(self.function)

    @property
    def gives_value(self) -> bool:
        return self.sort in ("finds", "derives")

    def refusals(self, result: Any) -> Iterator[Refusal]:
        """For what its function returned."""
        if self.sort == "derives" or (self.sort == "finds" and not isinstance(result, str)):
            return
        for why in (result,) if not result or isinstance(result, str | Refusal) or callable(result) else result:
            if isinstance(why, Refusal):
                yield why
            elif why:
                yield Refusal(self.rule, why if isinstance(why, str) else why(), self.waivable)


def check(rule: str, *, waivable: bool = False) -> Callable[[Callable[..., Why]], Check]:
    """It returns why not, or None. The action's `do` must be able to carry out whatever can be waived."""
    return lambda function: Check(function, "check", rule, waivable)


def checks(function: Callable[..., Iterable[Refusal]]) -> Check:
    """For rules that several actions or effects share. It yields whole refusals."""
    return Check(function, "checks")


def explains(slot: str, rule: str, *, waivable: bool = False) -> Callable[[Callable[..., Any]], Check]:
    """For a slot whose choices are themselves the rule. It is asked only why a value is not among them.

    It returns a sentence or a refusal, or yields refusals. Listing never calls it.
    """
    return lambda function: Check(function, "explains", rule, waivable, slot)


def finds(rule: str) -> Callable[[Function], Check]:
    """It returns the thing that a slot names, which later functions can ask for by its name, or else a sentence."""
    return lambda function: Check(function, "finds", rule)


def derives(function: Function) -> Check:
    """A value that later functions share. It is worked out once for all the answers that have it."""
    return Check(function, "derives")
