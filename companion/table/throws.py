"""Which throws were asked for, and how a die that was misread is put right."""

import time
from typing import Any

from msgspec.structs import replace

from companion.engine.dice import Faces
from companion.engine.journal import Entry
from companion.engine.prompts import Prompt, Roll, RollPrompt
from companion.store import Store
from drivers.observations import DiceSeen, DieSeen, DieThrown

from .dice_box import DiceBox
from .lines import Lines
from .sighted import judge
from .updates import Update

SLACK_SECONDS = 0.5
"""For a throw that is reported a moment before the line that asks for it is played."""
HANDFUL_SECONDS = 1.5
_UNASKED = "No roll is being asked for, so that throw does not count."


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

    def is_early(self, landed: float) -> bool:
        return bool(landed) and landed < self._since - SLACK_SECONDS

    def objection(self, throw: DieThrown) -> str | None:
        if self.is_early(throw.landed):
            return "That die landed before this roll was asked for, so it does not count."
        if 0 < throw.began < self._last_landing and throw.landed < self._last_landing + HANDFUL_SECONDS:
            return "That die was one too many for the last roll, so it does not count."
        return None


class Throws:
    def __init__(self, lines: Lines, store: Store) -> None:
        self._lines, self._session, self._store = lines, lines.session, store
        self._asking = Asking()
        self._flat: set[str] = set()
        self._unread: frozenset[int] = frozenset()
        self._doubted: Faces | None = None
        """What the open roll held when the camera last had to ask for the rest."""
        self._sighted: tuple[int, Roll] | None = None
        """The last roll that the camera had a part in, and the number of its entry."""
        self._has_sighted = False
        lines.followers.append(self._follow)

    def _follow(self, entry: Entry, before: Prompt[Any] | None) -> None:
        if not (isinstance(before, RollPrompt) and entry.kind == "adjustment"):
            self._asking.begin()
            self._unread, self._doubted, self._has_sighted = frozenset(), None, False

    def throw(self, throw: DieThrown) -> list[Update]:
        prompt, last = self._session.match.prompt, self._session.last
        if not isinstance(prompt, RollPrompt):
            return [Update(notice=_UNASKED)]
        box = DiceBox(self._store)
        landing = box.landing(throw)
        if isinstance(face := self._asking.objection(throw) or landing.face_for(prompt.pool.die), str):
            return [Update(notice=face)]
        box.count(throw.die, landing)
        updates = self.add_face(face)
        if self._session.last is not last:
            self._asking.begin(after=throw)
        return updates

    def see(self, seen: DiceSeen) -> list[Update]:
        prompt, held = self._session.match.prompt, self._lines.drafts.now.faces
        if not isinstance(prompt, RollPrompt):
            return [Update(notice=_UNASKED)] if any(die.kind for die in seen.thrown) else []
        # Once a player has entered or cleared a die, the camera cannot know which are still wanted.
        is_as_left = held == self._doubted
        dice = (*(die for die in seen.cleared_up if is_as_left and die.number in self._unread), *seen.thrown)
        if not dice:
            return []
        if seen.thrown and self._asking.is_early(seen.landed):
            return [Update(notice="Those dice landed before this roll was asked for, so they do not count.")]
        is_afresh = is_as_left and len(seen.thrown) == prompt.pool.size
        verdict = judge(prompt.pool, (), seen.thrown) if is_afresh else judge(prompt.pool, held, dice)
        waiting = self._unread - {die.number for die in dice} if is_as_left and not seen.thrown else frozenset()
        self._unread = verdict.unread | waiting
        self._doubted = verdict.faces if verdict.notice or waiting else None
        self._has_sighted |= verdict.faces != held
        return self._hold(prompt, verdict.faces, verdict.notice)

    def add_face(self, face: int) -> list[Update]:
        prompt = self._session.match.prompt
        return self._hold(prompt, (*self._lines.drafts.now.faces, face)) if isinstance(prompt, RollPrompt) else []

    def _hold(self, prompt: RollPrompt, faces: Faces, notice: str = "") -> list[Update]:
        if len(faces) < prompt.pool.size:
            return self._lines.drafts.keep(replace(self._lines.drafts.now, faces=faces), notice)
        return [self._answer(Roll(prompt.pool.die, faces), is_sighted=self._has_sighted)]

    def _answer(self, roll: Roll, *, is_sighted: bool) -> Update:
        update = self._lines.submit(str(roll))
        if is_sighted and not update.refusal:
            self._sighted = self._session.last.seq, roll
        return update

    def correctable(self) -> Roll | None:
        """The dice of the open roll so far, or else those that the camera read for the roll just played."""
        prompt, held = self._session.match.prompt, self._lines.drafts.now.faces
        if isinstance(prompt, RollPrompt) and held:
            return Roll(prompt.pool.die, held)
        return self._sighted[1] if self._sighted and self._sighted[0] == self._session.last.seq else None

    def correct(self, index: int, face: int) -> list[Update]:
        """A roll that has been played is taken back and played again, as the log will show."""
        roll, drafts = self.correctable(), self._lines.drafts
        if roll is None or index not in range(len(roll.faces)) or face not in roll.die.sides:
            return [Update(notice="There is no such die to correct.")]
        faces = (*roll.faces[:index], face, *roll.faces[index + 1 :])
        if faces == roll.faces:
            return []
        if drafts.now.faces:
            self._doubted = faces if self._doubted == roll.faces else None
            return drafts.keep(replace(drafts.now, faces=faces))
        undone = self._lines.submit("undo")
        if undone.refusal:
            return [undone]
        return [undone, self._answer(Roll(roll.die, faces), is_sighted=True)]

    def battery_warning(self, seen: DieSeen) -> list[Update]:
        if not seen.is_flat or seen.die in self._flat:
            return []
        self._flat.add(seen.die)
        return [Update(notice=f"The battery of the die that was just moved is nearly flat, at {seen.battery}.")]
