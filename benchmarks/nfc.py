"""From laying a card on the simulated PN532 to knowing its UID: our driver, and nfcpy's default `connect()`."""

import queue
import random
import statistics
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from companion.store.database import home
from drivers.nfc.reader import Reader, open_frontend
from drivers.nfc.simulator import SimulatedReader
from drivers.observations import TagTapped

Found = Callable[[str], None]
HELD_TAPS, BRIEF_TAPS, BRIEF_SECONDS = 40, 100, 0.2


@contextmanager
def _ours(port: str, found: Found) -> Iterator[None]:
    reader = Reader(port, lambda seen: found(seen.uid) if isinstance(seen, TagTapped) else None)
    reader.start()
    reader.tried.wait()
    yield
    reader.stop()


@contextmanager
def _nfcpy(port: str, found: Found) -> Iterator[None]:
    done = threading.Event()

    def on_connect(tag: Any) -> bool:
        found(tag.identifier.hex().upper())
        return True

    def loop(frontend: Any) -> None:
        while not done.is_set():
            frontend.connect(rdwr={"on-connect": on_connect}, terminate=done.is_set)

    with open_frontend(port) as frontend:
        thread = threading.Thread(target=loop, args=(frontend,))
        thread.start()
        yield
        done.set()
        thread.join()


def _measure(driver: Any) -> tuple[float, int]:
    """The median time to identify a card that is held until it is read, and how many brief taps are missed."""
    chance, seen = random.Random(1), queue.Queue[tuple[str, float]]()
    with (
        SimulatedReader(home() / "reader") as reader,
        driver(str(reader.path), lambda uid: seen.put((uid, time.perf_counter()))),
    ):
        delays = []
        for number in range(HELD_TAPS):
            # The pauses vary over one whole period of the slower driver, so no phase of its polling is favoured.
            time.sleep(0.2 + chance.random() * 0.5)
            reader.lay(f"04{number:012X}")
            laid = time.perf_counter()
            delays.append(seen.get()[1] - laid)
            reader.lift()
        tags = {f"0401{number:010X}" for number in range(BRIEF_TAPS)}
        for tag in tags:
            time.sleep(0.2 + chance.random() * 0.5)
            reader.tap(tag, BRIEF_SECONDS)
        time.sleep(1)
    return statistics.median(delays), len(tags - {uid for uid, _ in seen.queue})


def run() -> Iterator[tuple[str, bool]]:
    (ours, our_misses), (theirs, their_misses) = _measure(_ours), _measure(_nfcpy)
    yield (
        f"tap to UID {ours * 1000:.0f} ms, nfcpy {theirs * 1000:.0f} ms: {theirs / ours:.1f}× (target 5×)",
        theirs >= 5 * ours,
    )
    yield f"taps of 200 ms missed: {our_misses} of {BRIEF_TAPS}, nfcpy {their_misses} (target 0)", our_misses == 0
