"""Which throws were asked for."""

import time
from typing import Any

from msgspec.structs import replace

from companion.engine.journal import Entry
from companion.engine.prompts import Prompt, Roll, RollPrompt
from companion.store import Store
from drivers.observations import DieSeen, DieThrown

from .dice_box import DiceBox
from .lines import Lines
from .updates import Update

SLACK_SECONDS = 0.5
"""For a throw that is reported a moment before the line that asks for it is played."""
HANDFUL_SECONDS = 1.5


class Asking:
    """When the open roll was asked for."""

    def __init__(self) -> None:
        self._since = time.monotonic()
        self._last_landing = 0.0

    def begin(self, after: DieThrown | None = None) -> None:
        """`after` is the die that finished the roll before this one."""
        self._since, self._last_landing = time.monotonic(), after.landed if after else 0
        if self._last_landing:
            # However slowly that die was played, what lands after it is for this roll.
            self._since = self._last_landing

    def objection(self, throw: DieThrown) -> str | None:
        if throw.landed and throw.landed < self._since - SLACK_SECONDS:
            return "That die landed before this roll was asked for, so it does not count."
        if 0 < throw.began < self._last_landing and throw.landed < self._last_landing + HANDFUL_SECONDS:
            return "That die was one too many for the last roll, so it does not count."
        return None


class Throws:
    def __init__(self, lines: Lines, store: Store) -> None:
        self._lines, self._session, self._store = lines, lines.session, store
        self._asking = Asking()
        self._flat: set[str] = set()
        lines.followers.append(self._follow)

    def _follow(self, entry: Entry, before: Prompt[Any] | None) -> None:
        if not (isinstance(before, RollPrompt) and entry.kind == "adjustment"):
            self._asking.begin()

    def throw(self, throw: DieThrown) -> list[Update]:
        prompt, last = self._session.match.prompt, self._session.last
        if not isinstance(prompt, RollPrompt):
            return [Update(notice="No roll is being asked for, so that throw does not count.")]
        box = DiceBox(self._store)
        landing = box.landing(throw)
        if isinstance(face := self._asking.objection(throw) or landing.face_for(prompt.pool.die), str):
            return [Update(notice=face)]
        box.count(throw.die, landing)
        updates = self.add_face(face)
        if self._session.last is not last:
            self._asking.begin(after=throw)
        return updates

    def add_face(self, face: int) -> list[Update]:
        prompt, drafts = self._session.match.prompt, self._lines.drafts
        if not isinstance(prompt, RollPrompt):
            return []
        faces = (*drafts.now.faces, face)
        if len(faces) < prompt.pool.size:
            return drafts.keep(replace(drafts.now, faces=faces))
        return [self._lines.submit(str(Roll(prompt.pool.die, faces)))]

    def battery_warning(self, seen: DieSeen) -> list[Update]:
        if not seen.is_flat or seen.die in self._flat:
            return []
        self._flat.add(seen.die)
        return [Update(notice=f"The battery of the die that was just moved is nearly flat, at {seen.battery}.")]
