"""`table.computer`: it plays the computer's seats, and gives the players their hints."""

import logging
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, takewhile
from typing import Any

from msgspec.structs import replace

from companion.engine.computer.choices import is_optional
from companion.engine.computer.hands import BLIND, UNKNOWN
from companion.engine.computer.skills import LONGEST_TURN, Mind
from companion.engine.computer.tactics import Tactics
from companion.engine.errors import Problem
from companion.engine.events import TurnBegan
from companion.engine.journal import Entry, lineage
from companion.engine.prompts import Answer, Prompt
from companion.engine.windows import AnswerWindow
from companion.store import Store
from companion.store.games import StoredGame

from ..figures import Figures
from ..inputs import InputQueue
from ..lines import Lines
from ..updates import Update
from . import sayings
from .duties import Duty, duty_at, people
from .memory import Memory
from .seating import tactics_of
from .thinker import Job, Thinker
from .thought import Thought, think
from .waiting import Waiting

log = logging.getLogger(__name__)


class ComputerPlayer:
    """A face either calls `play_on` after each input, or calls `start` once and drains the inputs when woken."""

    def __init__(
        self, store: Store, stored: StoredGame, lines: Lines, inputs: InputQueue, figures: Figures | None
    ) -> None:
        self._lines, self._inputs, self.session = lines, inputs, lines.session
        self.seats, self.people = stored.setup.computers, people(stored.setup)
        self.memory = Memory(store, stored.id, self.session, stored.seed)
        self.waiting = Waiting(self.session, figures)
        self._thinker, self._pace, self._last_line_at = Thinker(inputs), 0.0, time.monotonic()
        self._stop_listening: Callable[[], None] | None = None
        self._silent: set[int] = set()
        self._thinking_of: object = None
        self._moving: Thought | None = None
        self.hint: sayings.Hint | None = None
        """Until the next line is played."""
        self._hint_for = 0
        lines.followers.append(self._follow)
        if self.seats:
            # A deck that is not legal is refused now, while a new game can still be taken back.
            self.memory.hands()
            if self.memory.was_its_move(head := self.session.last.head):
                self.waiting.resume(self.session.journal.get(head), self._name_of(next(iter(self.seats))))

    @property
    def tactics(self) -> Tactics[Any]:
        return tactics_of(self.session.game)

    def duty(self) -> Duty:
        prompt = self.session.match.prompt
        if prompt is None or not self.seats:
            return Duty()
        duty = duty_at(prompt, self.session.setup, self.tactics, self.memory.hands(), self._silent)
        is_a_new_move = duty.task == "think" and not is_optional(prompt)
        return Duty("done", duty.seat) if is_a_new_move and self.waiting.holds_up(prompt) else duty

    def play_on(self) -> Iterator[list[Update]]:
        """Thinks on this thread, and yields what comes of each move, until a player is wanted. Not for a listener."""
        while job := self._job():
            updates = self._inputs.put(job(lambda: None))
            yield updates
            if updates and updates[-1].refusal:
                return

    def start(self, *, pace: float = 0, waits: bool = True) -> None:
        """It now thinks on a thread, and plays at most every `pace` seconds. `waits` is for a face with Done."""
        self.stop()
        self._pace, self.waiting.asks_for_done = pace, waits
        self._stop_listening = self._inputs.listen(lambda *_: self._think_if_due())
        self._think_if_due()

    def stop(self) -> None:
        self._thinker.call_off()
        if self._stop_listening:
            self._stop_listening()
        self._stop_listening = self._thinking_of = None

    def take(self, thought: Thought) -> list[Update]:
        """The table calls this with a thought that is still about the open prompt."""
        prompt, self._thinking_of = self.session.match.prompt, None
        assert prompt
        if thought.is_a_hint:
            return [self._show_hint(prompt, thought)]
        if thought.line:
            self._moving = thought
            try:
                update = self._lines.play(thought.line)
            finally:
                self._moving = None
            if not update.refusal:
                return [update]
            log.error("The computer's %r was refused: %s", thought.line, update.refusal.message)
            if thought.answer is None:
                # Its pass or its roll would only be refused again, until the table has changed.
                self._thinking_of = self._situation()
                return [update]
        return [self._fall_silent(prompt, thought.seat)]

    def ask_hint(self, seat: int) -> Update:
        """It is noted in the journal first, so that no hint is ever seen without that."""
        update = self._lines.play(f"hint p{seat}")
        self._hint_for = 0 if update.refusal else seat
        if self._stop_listening or not (job := self._hint_for and self._job()):
            return update
        return replace(update, notice=self.take(job(lambda: None))[0].notice)

    def learn_card(self, seat: int, name: str) -> None:
        """The first of its real cards that it has not seen."""
        hand = self.memory.hands()[seat]
        held, pile = list(hand.held), list(hand.pile)
        held[held.index(UNKNOWN)] = name
        if name in pile:
            pile.remove(name)
        self.memory.follow({seat: replace(hand, held=tuple(held), pile=tuple(pile))})

    def turned_up(self, prompt: Prompt[Any], seat: int) -> list[Answer] | None:
        """The answers that show the top card of one of its piles, if that is what is asked."""
        if not self.tactics.dealer.is_turned_up(prompt):
            return None
        hand = self.memory.hands()[seat]
        return self.tactics.dealer.turn_up(prompt, hand, self.memory.chance("turn up", seat, hand.turned_up))

    def _name_of(self, seat: int) -> str:
        return self.session.setup.players[seat - 1]

    def _situation(self) -> object:
        return self.session.last.seq, self.duty(), self._hint_for

    def _think_if_due(self) -> None:
        if (about := self._situation()) != self._thinking_of:
            self._thinking_of = about
            self._thinker.call_off()
            if job := self._job():
                # A player who has just attacked, or asked for a hint, is waiting for it.
                is_awaited = self._hint_for or isinstance(self.session.match.prompt, AnswerWindow)
                self._thinker.begin(
                    job, 0 if is_awaited else max(0, self._last_line_at + self._pace - time.monotonic())
                )

    def _job(self) -> Job | None:
        session, duty = self.session, self.duty()
        match, seq, seat = session.match, session.last.seq, self._hint_for or duty.seat
        if not (match.prompt and (self._hint_for or duty.is_its_own)):
            return None
        if duty.task in ("pass", "roll"):
            return lambda _: Thought(seat, duty.task, seq=seq)
        chance = self.memory.chance("think", seat, session.last.head)
        if self._hint_for:
            mind, turned_up = Mind(self.tactics, seat, "sharp", BLIND, chance), None
        else:
            hand, turned_up = self.memory.hands()[seat], self.turned_up(match.prompt, seat)
            mind = Mind(self.tactics, seat, self.seats[seat].skill, hand, chance, self._answers_this_turn())
        blank = Thought(seat, is_a_hint=bool(self._hint_for), seq=seq)
        return partial(think, match, match.trail, mind, turned_up, blank)

    def _answers_this_turn(self) -> int:
        entries = islice(lineage(self.session.journal, self.session.last.head), LONGEST_TURN)
        return len(list(takewhile(lambda entry: not _begins_a_turn(entry), entries)))

    def _show_hint(self, prompt: Prompt[Any], thought: Thought) -> Update:
        self._hint_for = 0
        if thought.answer is None and not is_optional(prompt):
            return Update(notice="The computer can find nothing to suggest here.")
        self.hint = sayings.hint_at(prompt, thought.seat, thought.answer)
        return Update(notice=self.hint.says)

    def _fall_silent(self, prompt: Prompt[Any], seat: int) -> Update:
        self._silent.add(seat)
        is_stuck = not is_optional(prompt)
        return Update(notice=f"{self._name_of(seat)} has no answer to this. Give one for it." if is_stuck else "")

    def _follow(self, entry: Entry, before: Prompt[Any] | None) -> str:
        moving, self.hint, self._hint_for = self._moving, None, 0
        self._last_line_at = time.monotonic()
        if entry.line.split()[0] != "hint":
            self._silent = set()
        if not self.seats:
            return ""
        is_turned_up = before is not None and self.tactics.dealer.is_turned_up(before)
        self.waiting.follow(entry, self._name_of(moving.seat) if moving else "", is_turned_up=is_turned_up)
        try:
            return self._follow_hands(entry, moving)
        except Problem as problem:
            return f"The computer's hand could not be stored just now. {problem}"

    def _follow_hands(self, entry: Entry, moving: Thought | None) -> str:
        if entry.goes_back:
            return ""
        before = self.memory.last_known() or {}
        changed = {moving.seat: moving.hand} if moving and moving.hand else None
        self.memory.follow(changed, is_its_move=moving is not None)
        after = self.memory.hands()
        moved = (sayings.real_cards_moved(self._name_of(seat), hand, after[seat]) for seat, hand in before.items())
        return " ".join(filter(None, moved))


def _begins_a_turn(entry: Entry) -> bool:
    return any(event.kind == TurnBegan.__name__ for event in entry.events)
