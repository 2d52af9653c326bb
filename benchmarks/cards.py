"""Importing a large sheet, beside the reading library alone; and searching as many cards."""

import csv
import random
import re
import string
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from python_calamine import CalamineWorkbook

from companion.cards.exporting import export_cards
from companion.cards.games import find_game
from companion.cards.importing import apply_import, open_sheet, plan_import
from companion.cards.library import Library, starter_cards
from companion.cards.search import CardSearch
from companion.engine.cards import Card, Value
from companion.store import Store
from companion.store.database import home

GAME = find_game("zizerax")
FRAME_SECONDS = 1 / 30


def _cards(count: int) -> list[Card]:
    """Starter cards under new names and with new numbers. An effect with a name gets one that no other has."""
    chance, cards = random.Random(count), []
    for number in range(count):
        model, word = chance.choice(starter_cards(GAME)), "".join(chance.choices(string.ascii_lowercase, k=6))
        effect = re.sub(r"\d", lambda _: str(chance.randint(1, 9)), model.text("effect")).replace(" (", f" {word} (")
        values: dict[str, Value] = model.values | {"attack": chance.randint(1, 12), "effect": effect}
        cards.append(Card(f"{model.name} {number}", values))
    return cards


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def _import(path: Path, count: int) -> None:
    with closing(Store(Path(tempfile.mkdtemp(dir=home())))) as store:
        library = Library(store, GAME)
        plan = plan_import(library, open_sheet(path, GAME.schema), path.name)
        apply_import(library, plan)
        assert len(plan.added) == count


def _read_alone(path: Path) -> object:
    if path.suffix == ".xlsx":
        return CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def run() -> Iterator[tuple[str, bool]]:
    for offset, suffix in enumerate((".xlsx", ".csv")):
        times = {}
        # Each run has other cards, so that it finds none of them remembered.
        for count in (1_000 + offset, 10_000 + offset):
            path = home() / f"cards{suffix}"
            path.write_bytes(export_cards(GAME.schema, _cards(count), suffix))
            times[count - offset] = _seconds(partial(_import, path, count))
        alone = _seconds(partial(_read_alone, path))
        budget, growth = 5 * alone + 1, times[10_000] / times[1_000]
        yield (
            f"10,000 cards from {suffix}: {times[10_000]:.2f} s, library alone {alone:.3f} s (target {budget:.2f} s)",
            times[10_000] < budget,
        )
        yield f"ten times the cards from {suffix} take {growth:.1f}× the time (target 12×)", growth <= 12

    search = CardSearch(_cards(10_000), GAME.schema.kind_field)
    slowest = max(_seconds(partial(search.find, "hedge knight 99"[:length])) for length in range(16))
    yield (
        f"slowest key of a search in 10,000 cards: {slowest * 1000:.1f} ms (target one frame, 33 ms)",
        slowest < FRAME_SECONDS,
    )
