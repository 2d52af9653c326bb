"""Lists an action's legal answers, draws one, or calls a function with what it names of one.

A check runs as soon as the slots that it names are filled, and so once for all the answers that share them. The loops
are written out as source and compiled, as `dataclasses` does, since interpreting them costs more than the checks do:

    def run(play, turn, _answers):
        if _moves_are_left(turn): return
        for start in _start(turn):
            unit = _unit(turn, start)
            if unit.__class__ is str: continue
            for to in _to(turn, unit):
                _answers.append(_action(start, to))

Only names from a class's own definition go into that source, and never a player's text.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from inspect import signature
from typing import Any

from ..chance import Chance
from .checks import Check, Function, needs_of
from .declaration import Declaration, declaration_of


def _from_anywhere(chance: Chance, choices: Sequence[Any]) -> Sequence[Any]:
    start = int(chance.random() * len(choices))
    return [*choices[start:], *choices[:start]] if start else choices


def _call(name: str, function: Function) -> str:
    return f"_{name}({', '.join(needs_of(function))})"


def _in_use(declared: Declaration) -> dict[str, Check]:
    """The checks that listing runs. A derived value is left out unless one of them, or a slot's choices, needs it."""
    needed = {need for slot in declared.slots.values() if slot.pick.choices for need in needs_of(slot.pick.choices)}
    kept = []
    for name, check in reversed(declared.checks.items()):
        if check.sort != "explains" and (check.sort != "derives" or name in needed):
            kept.append((name, check))
            needed.update(check.needs)
    return dict(reversed(kept))


def _statements(name: str, check: Check, give_up: str) -> Iterator[str]:
    call = _call(name, check.function)
    if check.gives_value:
        yield f"{name} = {call}"
    if check.sort == "finds":
        yield f"if {name}.__class__ is str: {give_up}"
    elif check.sort == "check":
        yield f"if {call}: {give_up}"
    elif check.sort == "checks":
        yield f"if any({call}): {give_up}"


def _loops(declared: Declaration, header: str, order: str, last: str, given: str) -> Iterator[str]:
    waiting, known, indent, give_up = _in_use(declared), {"play", "turn"}, " ", "return"
    yield header
    for slot in (None, *declared.slots.values()):
        if slot and slot.name == given:
            yield f"{indent}{slot.name} = _given"
        elif slot and slot.pick.choices:
            yield f"{indent}for {slot.name} in {order.format(_call(slot.name, slot.pick.choices))}:"
            indent, give_up = indent + " ", "continue"
        elif slot:
            yield f"{indent}{slot.name} = _{slot.name}"
        known.update([slot.name] if slot else [])
        for name, check in list(waiting.items()):
            if known.issuperset(check.needs):
                yield from (indent + statement for statement in _statements(name, waiting.pop(name), give_up))
                known.add(name)
    if waiting:
        name, check = next(iter(waiting.items()))
        raise declared.lacks(name, next(need for need in check.needs if need not in known))
    yield indent + last.format(f"_action({', '.join(declared.slots)})")


def _compiled(action: type, header: str, order: str, last: str, given: str = "") -> Function:
    declared = declaration_of(action)
    names: dict[str, Any] = {"_action": action, "_from_anywhere": _from_anywhere}
    names |= {f"_{name}": slot.pick.choices or slot.default for name, slot in declared.slots.items()}
    names |= {f"_{name}": check.function for name, check in declared.checks.items()}
    return _defined(action, _loops(declared, header, order, last, given), names)


def _defined(action: type, source: Iterable[str], names: dict[str, Any]) -> Function:
    exec(compile("\n".join(source), f"<the answers of {action.__name__}>", "exec"), names)
    run: Function = names["run"]
    return run


@cache
def lister(action: type) -> Callable[[Any, Any, list[Any]], object]:
    """It takes `play` and `turn`, and adds to a list."""
    return _compiled(action, "def run(play, turn, _answers):", "{}", "_answers.append({})")


@cache
def lister_given(action: type, slot: str) -> Callable[[Any, Any, list[Any], Any], object]:
    """A `lister` that also takes one slot's value. That slot's choices are not asked for, so the checks must do."""
    return _compiled(action, "def run(play, turn, _answers, _given):", "{}", "_answers.append({})", slot)


@cache
def listers(actions: tuple[type, ...]) -> tuple[Callable[[Any, Any, list[Any]], object], ...]:
    return tuple(map(lister, actions))


@cache
def drawer(action: type) -> Callable[[Any, Any, Chance], Any]:
    """It tries each slot's choices from a random one on, and returns the first legal answer, or None."""
    return _compiled(action, "def run(play, turn, _chance):", "_from_anywhere(_chance, {})", "return {}")


@cache
def drawers(actions: tuple[Any, ...]) -> tuple[list[tuple[float, Callable[[Any, Any, Chance], Any]]], float]:
    """Each action's weight with its `drawer`, and the sum of the weights."""
    return [(action.weight, drawer(action)) for action in actions], sum(action.weight for action in actions)


def _gathering(declared: Declaration, function: Function, known: set[str]) -> Iterator[str]:
    for name in needs_of(function):
        if name in known:
            continue
        known.add(name)
        if name in declared.slots:
            yield f" {name} = _answer.{name}"
        else:
            yield from _gathering(declared, declared.checks[name].function, known)
            yield f" {name} = {_call(name, declared.checks[name].function)}"


@cache
def caller(action: type, function: Function) -> Callable[[Any, Any, Any], Any]:
    """It takes `play`, `turn` and an answer that may be played.

    A slot is given even to a parameter with a default, so an action can gain one without breaking its old callers.
    """
    declared = declaration_of(action)
    names = {f"_{name}": check.function for name, check in declared.checks.items()} | {"_function": function}
    gathering = _gathering(declared, function, {"play", "turn"})
    needs = needs_of(function)
    optional = [name for name in signature(function).parameters if name in declared.slots and name not in needs]
    arguments = ", ".join([*needs, *(f"{name}=_answer.{name}" for name in optional)])
    return _defined(action, ["def run(play, turn, _answer):", *gathering, f" return _function({arguments})"], names)
