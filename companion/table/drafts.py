"""Half an answer: a chosen attacker, some of a roll's dice, or a tag that waits for its name."""

from typing import Any

from msgspec import Struct

from companion.engine.pointing import Held
from companion.engine.prompts import CardPrompt, RollPrompt
from companion.engine.session import Session
from companion.store.games import StoredJournal, as_text, or_default

from .updates import Update


class Draft(Struct, frozen=True, omit_defaults=True):
    """What is on the screen but is not yet a whole answer. It is stored before it is shown, like an answer."""

    seq: int
    held: Held = ()
    faces: tuple[int, ...] = ()
    unknown_tag: str = ""


def carried(draft: Draft, session: Session[Any]) -> Draft:
    """The part of a draft that still stands.

    Dice that are half thrown outlast an edit to a number, and an answer that was slipped in before the roll.
    """
    now, prompt = session.last.seq, session.match.prompt
    if draft.seq == now:
        return draft
    rolling = prompt.key if isinstance(prompt, RollPrompt) and len(draft.faces) < prompt.pool.size else None
    since = [session.journal.get(seq) for seq in range(now, draft.seq, -1)]
    if all(each.kind == "adjustment" or (each.prompt == rolling and not each.reveals) for each in since):
        is_choosing = isinstance(prompt, CardPrompt) or all(each.line.startswith("card ") for each in since)
        held = draft.held if is_choosing else ()
        return Draft(now, held, draft.faces if rolling else (), draft.unknown_tag)
    return Draft(now)


class Drafts:
    """A game's draft, in memory and in the store."""

    def __init__(self, session: Session[Any], journal: StoredJournal) -> None:
        self._session, self._journal = session, journal
        self.now = or_default(journal.draft(), Draft(session.last.seq))
        self.carry()

    def show(self, draft: Draft) -> None:
        self.now = draft
        if isinstance(prompt := self._session.match.prompt, RollPrompt):
            prompt.thrown = draft.faces

    def carry(self) -> None:
        self.show(carried(self.now, self._session))

    def keep(self, draft: Draft, notice: str = "") -> list[Update]:
        if draft != self.now:
            self._journal.keep_draft(as_text(draft))
            self.show(draft)
        return [Update(notice=notice)]
