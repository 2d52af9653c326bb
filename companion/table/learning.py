"""Keeps for later games what players teach during one: a new card, or what a text does."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from companion.cards.library import Library
from companion.engine.abilities.events import Rewritten
from companion.engine.errors import Problem
from companion.engine.events import Record
from companion.engine.journal import Entry
from companion.engine.language.paragraphs import rewritten
from companion.engine.session import Session


def learn(library: Library, session: Session[Any], entry: Entry) -> str:
    """Returns what went wrong, if anything did."""
    try:
        if entry.line.startswith("card "):
            if library.find(name := entry.events[0].data["card"]) is None:
                library.save(session.match.play.cards.find(name))
        elif entry.kind == "undo":
            _rewrite(library, session.journal.get(entry.parent).events, "after", "before")
        else:
            played = session.journal.get(entry.head) if entry.kind == "redo" else entry
            _rewrite(library, played.events, "before", "after")
    except Problem as problem:
        return f"That holds in this game, but could not be kept for later ones. {problem}"
    return ""


def _rewrite(library: Library, events: Iterable[Record], old: str, new: str) -> None:
    fields = [field.key for field in library.game.schema.fields if field.kind == "effects"]
    for data in (each.data for each in events if each.kind == Rewritten.__name__):
        if card := library.find(data["card"]):
            texts = {key: rewritten(card.text(key), data[old], data[new]) for key in fields}
            if (changed := replace(card, values=card.values | texts)) != card:
                library.save(changed, was=card.name)
