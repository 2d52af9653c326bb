"""Keeps a second app, or a restore, away from a data folder that is in use."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .database import StoreProblem, is_read_only


@contextmanager
def alone(home: Path, name: str = "store", shared: bool = False) -> Iterator[None]:
    """The system lets go of the lock however the process ends. Readers of a read-only folder need none."""
    if shared and is_read_only(home):
        yield
        return
    try:
        home.mkdir(parents=True, exist_ok=True)
        lock = (home / f"{name}.lock").open("a")
    except OSError as error:
        raise StoreProblem(f"Cannot write in {home}: {error.strerror}. Nothing was changed.") from error
    with lock:
        try:
            fcntl.flock(lock, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
        except BlockingIOError:
            raise StoreProblem(f"Another Tableside is using {home}. Close it first. Nothing was changed.") from None
        yield
