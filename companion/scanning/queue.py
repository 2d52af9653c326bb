"""The files that a player has given to be read, and how far the reading has come."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from companion.cards.library import Library
from companion.cards.understanding import vocabulary
from companion.engine.errors import Problem
from companion.engine.words import shorten

from . import models, running
from .folder import Box, Folder, Outcome, Progress, Setup, Task, write_whole
from .limits import MAX_PDF_BYTES, MAX_WAITING
from .printed import Corners, Sighting


class Status(Struct, frozen=True):
    waiting: int
    """Files, with the one that is being read."""
    file: str
    share: float
    """Of all the files that were given, from 0 to 1."""
    cards: int
    """Read so far, counting each copy."""
    problems: tuple[str, ...]


class Queue:
    def __init__(self, library: Library, folder: Folder, named_models: Path | None, lingers: float) -> None:
        self._library, self._folder, self._models, self._lingers = library, folder, named_models, lingers
        self._outcomes: dict[tuple[str, int], Outcome] = {}

    def add_files(self, paths: Sequence[Path]) -> list[str]:
        """Returns each one's key, with which the ids of its sightings begin."""
        self._prepare([path.name for path in paths])
        keys, order = [], self._next_order()
        for at, path in enumerate(paths):
            identity = repr(path.resolve())
            with suppress(OSError):
                identity += repr((path.stat().st_size, path.stat().st_mtime_ns))
            keys.append(_key(identity.encode()))
            self._add(Task(keys[-1], order + at, _shown(path.name), bytes(path.resolve())))
        self.status()
        return keys

    def add_upload(self, name: str, content: bytes, part: Box | None = None) -> str:
        if len(content) > MAX_PDF_BYTES:
            raise Problem(f"{_shown(name)} is larger than the limit of {MAX_PDF_BYTES // 1_000_000} MB.")
        self._prepare([name])
        order = self._next_order()
        # Two frames of the camera's are two cards, however alike.
        key = _key(content + (str(order).encode() if part else b""))
        write_whole(self._folder.upload(key), content)
        self._add(Task(key, order, _shown(name), bytes(self._folder.upload(key)), part))
        self.status()
        return key

    def read_again(self, sighting: Sighting, corners: Corners) -> None:
        self._prepare([""])
        around = bytes(self._folder.surroundings(sighting.id))
        self._folder.queue(Task(sighting.id, sighting.order, sighting.file, around, corners=corners))
        self.status()

    def is_waiting(self, key: str) -> bool:
        return f"waiting/{key}" in self._folder.names("waiting")

    def status(self) -> Status:
        """Asking is also what starts the worker, and starts it again after a power cut."""
        waiting = self._folder.names("waiting")
        if waiting:
            running.keep_running(self._folder, self._lingers)
        outcomes = sorted(self._read_outcomes(), key=lambda outcome: outcome.order)
        progress = (self._folder.read("progress", Progress) if waiting else None) or Progress()
        is_current = f"waiting/{progress.key}" in waiting
        file, begun = (progress.file, progress.share) if is_current else ("", 0)
        share = (len(outcomes) + begun) / max(1, len(outcomes) + len(waiting))
        problems = tuple(dict.fromkeys(outcome.problem for outcome in outcomes if outcome.problem))
        return Status(len(waiting), file, share, len(self._folder.names("cards")), problems)

    def stop(self) -> None:
        """What has been read stays."""
        running.stop(self._folder)
        for task in self._folder.waiting():
            self._folder.drop(task)

    def _read_outcomes(self) -> list[Outcome]:
        known, self._outcomes = self._outcomes, {}
        for version in self._folder.versions("read"):
            if outcome := known.get(version) or self._folder.read(version[0], Outcome):
                self._outcomes[version] = outcome
        return list(self._outcomes.values())

    def _next_order(self) -> int:
        orders = [task.order for task in self._folder.waiting()] + [each.order for each in self._read_outcomes()]
        return max(orders, default=0) + 1

    def _prepare(self, names: Sequence[str]) -> None:
        if len(names) + len(self._folder.names("waiting")) > MAX_WAITING:
            raise Problem(f"At most {MAX_WAITING} files can wait to be read. Give the rest afterwards.")
        try:
            found = str(models.locate(self._models).resolve())
        except Problem:
            # A PDF may have text of its own.
            if self._models or not all(name.casefold().endswith(".pdf") for name in names):
                raise
            found = ""
        names_in_use = (word for card in self._library.cards() for word in card.key.split() if word.isalpha())
        setup = Setup(found, tuple(sorted({*vocabulary(self._library.game.schema), *names_in_use})))
        if self._folder.read("setup", Setup) != setup:
            self._folder.write("setup", setup)

    def _add(self, task: Task) -> None:
        outcome = self._folder.read(f"read/{task.key}", Outcome)
        if outcome and not outcome.problem:
            self._folder.drop(task)
        elif not self.is_waiting(task.key):
            (self._folder.path / "read" / f"{task.key}.json").unlink(missing_ok=True)
            self._folder.queue(task)


def _key(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _shown(name: str) -> str:
    return shorten(name, 255)
