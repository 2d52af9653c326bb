"""Reads a typed line as one of a game's actions. Whether it is legal is the prompt's business."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from ..errors import Unreadable
from ..notation import keyword, not_understood
from ..play import Play
from .action import Action
from .declaration import Form, Slot, declaration_of
from .slots import OneOf

Actions = tuple[type[Action], ...]
_Shares = dict[str, Sequence[str]]


def examples(actions: Actions) -> list[tuple[str, str]]:
    return [entry for action in actions if (entry := declaration_of(action).help)]


@cache
def _forms(actions: Actions) -> dict[str, list[tuple[type[Action], Form]]]:
    """By first word. A form that starts with any other slot than a `OneOf` is under the empty word."""
    forms: dict[str, list[tuple[type[Action], Form]]] = {}
    for action in actions:
        for form in declaration_of(action).forms:
            for word in _first_words(form):
                forms.setdefault(word, []).append((action, form))
    return forms


def _first_words(form: Form) -> Sequence[str]:
    if isinstance(form[0], str):
        return (form[0],)
    kind = form[0].pick.kind
    return [value.casefold() for value in kind.values] if isinstance(kind, OneOf) else ("",)


def read(
    actions: Actions,
    play: Play[Any],
    words: Sequence[str],
    synonyms: Mapping[str, str],
    other_help: Sequence[tuple[str, str]],
) -> Action:
    """Of the ways to share the words out among the slots, the first in which every slot can be read."""
    typed, forms = words[0], _forms(actions)
    if standard := synonyms.get(" ".join(map(keyword, words))):
        words = standard.split()
    verb, errors = keyword(words[0]), []
    for action, form in forms.get(verb) or forms.get("", []):
        slots = declaration_of(action).slots
        for shares in _shares(form, words):
            try:
                values = {name: slots[name].pick.kind.read(play, share) for name, share in shares.items()}
            except Unreadable as error:
                errors.append(error)
            else:
                return action(**values).settled(play)
    if errors and verb in forms:
        raise errors[0]
    if verb in forms:
        verb = declaration_of(forms[verb][0][0]).verb
    known = [example for example, _ in (*examples(actions), *other_help)] + [
        declaration_of(each).verb for each in actions
    ]
    raise not_understood(verb, typed, known)


def _shares(form: Form, words: Sequence[str]) -> Iterator[_Shares]:
    """An optional slot takes words before it goes without, and a name takes as few as leave a whole line."""
    if not form:
        yield from () if words else ({},)
        return
    part, rest = form[0], form[1:]
    if isinstance(part, str):
        yield from _shares(rest, words[1:]) if words and keyword(words[0]) == part else ()
        return
    for share, after in _takes(part, words):
        yield from ({part.name: share} | later for later in _shares(rest, after))
    if part.is_optional:
        yield from _shares(rest, words)


def _takes(slot: Slot, words: Sequence[str]) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
    kind, lead = slot.pick.kind, slot.pick.lead
    if lead:
        if not words or keyword(words[0]) != lead:
            return
        words = words[1:]
    for size in kind.words:
        if size > len(words):
            return
        if not slot.is_optional or kind.looks_like(words[:size]):
            yield words[:size], words[size:]
