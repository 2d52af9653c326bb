"""Printing each turn as it ends. Paper cannot be taken back, so an undo is printed as a correction."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from companion.engine.events import Record
from companion.store import Store
from companion.store.games import StoredGame

from .printers import Printer, print_receipt


class _Progress(Struct, frozen=True):
    next_entry: int = 0


def is_news(events: Iterable[Record]) -> bool:
    return any(each.tone in ("heading", "result") or each.kind in ("Undone", "Redone", "Rewound") for each in events)


def tick(store: Store, printer: Printer, stored: StoredGame, is_stopping: Callable[[], bool]) -> str:
    """Prints all since the last tick that got onto paper, so a failed one loses nothing."""
    from companion.reports import receipt
    from companion.reports.log import build_log

    key = f"ticker {stored.id}"
    first = store.profiles.find(key, _Progress).next_entry
    entries = store.games.journal(stored.id).entries(first)
    while entries and not is_news(entries[-1].events):
        entries.pop()
    if entries and printer.is_receipt:
        blocks = [] if first else receipt.heading(build_log(store, stored, is_short=True), printer.width)
        blocks += receipt.turns((event for entry in entries for event in entry.events), printer.width)
        print_receipt(printer, blocks, entries[-1].winners is not None, is_stopping)
        store.profiles.keep(key, _Progress(entries[-1].seq + 1))
    return ""
