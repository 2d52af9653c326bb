"""Keeps a player's file that a command is about to write over."""

import hashlib
import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from .database import home

_REMEMBERED = 1000


def free_name(path: Path, word: str) -> Path:
    """Such as cards-kept.csv, and then cards-kept-2.csv."""
    endings = (word if number == 1 else f"{word}-{number}" for number in count(1))
    return next(each for ending in endings if not (each := path.with_stem(f"{path.stem}-{ending}")).exists())


def keep_beside(path: Path) -> Path:
    """A copy, so that the file itself is whole at every moment."""
    kept = free_name(path, "kept")
    try:
        with path.open("rb") as old, kept.open("xb") as copy:
            with suppress(OSError):  # a FAT stick has no modes
                shutil.copymode(path, kept)
            shutil.copyfileobj(old, copy)
            copy.flush()
            os.fsync(copy.fileno())
    except OSError:
        with suppress(OSError):
            kept.unlink()
        raise
    return kept


def _written() -> list[str]:
    with suppress(OSError):
        return (home() / "written.txt").read_text(errors="replace").split()
    return []


def note_written(content: bytes) -> None:
    """If the note cannot be made, the file will only be kept when it need not have been."""
    with suppress(OSError):
        digests = [*_written()[-_REMEMBERED:], hashlib.sha256(content).hexdigest()]
        (home() / "written.txt").write_text("\n".join(digests))


def holds_work(path: Path) -> bool:
    """Whether it has anything in it but what Tableside itself wrote."""
    if not (path.is_file() and path.stat().st_size):
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() not in _written()
