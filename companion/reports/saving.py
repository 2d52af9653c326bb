"""Puts a finished file where the player asked for it."""

import os
from pathlib import Path

from companion.engine.errors import Problem


def save(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            file.write(content)
            file.flush()
            # A USB stick is pulled out as soon as the screen says so.
            if path.is_file():
                os.fsync(file.fileno())
    except OSError as error:
        raise Problem(f"Cannot write {path}: {error.strerror}.") from error
