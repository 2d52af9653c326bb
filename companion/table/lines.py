"""Plays lines of the game's notation, which is what every input comes down to."""

import logging
import random
from collections.abc import Callable
from typing import Any, Protocol

from msgspec.structs import replace

from companion.engine.errors import Refused, RuleFault
from companion.engine.journal import Entry
from companion.engine.pointing import Pointer
from companion.engine.prompts import Prompt
from companion.engine.session import Session

from .drafts import Drafts
from .updates import Update

log = logging.getLogger(__name__)


class Gate(Protocol):
    """Sees a line or a pointer before the rules do. It gives what came of it, or None to let it through."""

    def line(self, text: str) -> Update | None: ...

    def pointer(self, pointer: Pointer) -> Update | None: ...


class Lines:
    def __init__(self, session: Session[Any], drafts: Drafts, seed: str | None) -> None:
        self.session, self.drafts, self._seed = session, drafts, seed
        self.followers: list[Callable[[Entry, Prompt[Any] | None], str | None]] = []
        """Each is told of a line that is on disk, with the prompt that was open before it, and may return a notice."""
        self.gate: Gate | None = None

    def chance(self) -> random.Random:
        # Seeded by position, so that a resumed game rolls as it would have without the break.
        return random.Random(None if self._seed is None else f"{self._seed}/{self.session.last.seq}")

    def submit(self, line: str) -> Update:
        return (self.gate and self.gate.line(line)) or self.play(line)

    def play(self, line: str) -> Update:
        """Past the gate."""
        session = self.session
        # Going back makes a new match, and leaves this one as it is.
        before, prompt = session.match, session.match.prompt
        try:
            entry = session.submit(line, self.chance())
        except Refused as error:
            if isinstance(error, RuleFault):
                log.exception("A rule of %s failed on %r", session.game.id, line)
            return Update(refusal=error.refusal)
        self.drafts.carry()
        notices = [follow(entry, prompt) for follow in self.followers]
        put_back = session.game.put_back(before.short_view(), session.match.short_view()) if entry.goes_back else ()
        return Update(entry.events, notice=" ".join(filter(None, notices)), put_back=tuple(put_back))

    def point(self, pointer: Pointer) -> list[Update]:
        match, draft = self.session.match, self.drafts.now
        if match.prompt is None:
            return [Update(notice="The game is over.")]
        if taken := self.gate and self.gate.pointer(pointer):
            return [taken]
        gesture = match.point(draft.held, pointer)
        if not gesture.lines:
            return self.drafts.keep(replace(draft, held=gesture.held), gesture.remark)
        updates: list[Update] = []
        for line in gesture.lines:
            updates.append(self.submit(line))
            if updates[-1].refusal:
                break
        return updates
