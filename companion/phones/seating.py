"""The phones at one table, and what each may do there.

A seat's lines are played with its mark before them, as in `p2: pass`, so the rules refuse what is another's. What a
seat has half made, and what it was refused, is kept here and not at the table, so no other screen shows it. The
owner plays as the touchscreen does, for whoever is asked.
"""

import random
from collections.abc import Callable, Collection, Sequence

from companion.engine.errors import Problem, Refused
from companion.engine.notation import keyword, quote, read_seat, split, split_speaker
from companion.engine.pointing import Held, Pointer, Scan
from companion.engine.prompts import CardPrompt, Roll, RollPrompt
from companion.engine.words import fold, listing
from companion.table.conversation import state_of
from companion.table.inputs import DraftCleared, FaceTouched, Line, TagNamed
from companion.table.table import SCREEN_IS_RIGHT, TABLE_IS_RIGHT, Table, Update

from .codes import OWNER, WATCHER, Role
from .rounds import Hand, Round

_PROMPTS_OF_A_GAME = 1_000_000
_AT_ANY_TIME = ("undo", "redo", "concede", "draw", "card")


class Stale(Problem):
    """The prompt that it was meant for is not the open one."""


class NotYours(Problem):
    pass


class Seating:
    def __init__(self, table: Table, changed: Callable[[], None]) -> None:
        self.table, self._changed = table, changed
        self._round = Round(table.seq, message=table.opening())
        self._held_at_the_table = table.draft.held

    @property
    def number(self) -> int:
        """Names the open prompt, among those of all games."""
        return (self.table.id - 1) * _PROMPTS_OF_A_GAME + self.table.seq

    @property
    def round(self) -> Round:
        if self._round.seq != self.table.seq:
            self._round = Round(self.table.seq)
        return self._round

    @property
    def players(self) -> Sequence[str]:
        return self.table.session.setup.players

    def hand(self, role: Role) -> Hand:
        return self.round.hands.setdefault(role, Hand())

    def asked(self) -> Collection[int]:
        """The seats that may answer now."""
        table, prompt, now = self.table, self.table.prompt, self.round
        if prompt is None:
            return ()
        if now.asked is None and (table.computer.seats or table.draft.unknown_tag):
            now.asked = [each["seat"] for each in state_of(table, ())["prompt"]["seats"] if each["options"]]
        elif now.asked is None:
            now.asked = tuple(prompt.lines_by_seat()) or (prompt.seat,)
        return now.asked

    def is_asked(self, role: Role) -> bool:
        return role != WATCHER and (bool(self.asked()) if role == OWNER else role.seat in self.asked())

    def answers_for(self, role: Role, seat: int) -> bool:
        """Any player who is asked may throw the computer's dice, or turn its cards."""
        return role == OWNER or role.seat == seat or (seat in self.table.computer.seats and self.is_asked(role))

    def is_empty(self, seat: int) -> bool:
        """Whether no person has it in this game."""
        return seat > len(self.players) or seat in self.table.computer.seats

    def hear(self, updates: Sequence[Update]) -> None:
        """Of an input at the table itself."""
        if not updates:
            return
        now, last, held = self.round, updates[-1], self.table.draft.held
        # A device's remark must not take away a refusal that is waiting to be read or waived.
        if not (now.message.refusal and last.notice):
            now.message = last
        for hand in now.hands.values():
            if held != self._held_at_the_table and not hand.held:
                hand.held = None
            if last.refusal and not hand.refused:
                hand.message = None
        self._held_at_the_table = held
        now.forget_offers()
        self._changed()

    def check(self, role: Role, number: int) -> None:
        if self.is_empty(role.seat):
            raise NotYours(f"No player has seat {role.seat} in this game.")
        if number != self.number:
            raise Stale("That question has been answered already, so nothing was played. This is the table now.")

    def answer(self, role: Role, line: str) -> list[Update]:
        try:
            speaker, rest = split_speaker(line, self.players)
            words = split(rest)
            verb = keyword(words[0]) if words else ""
            if role != OWNER:
                self._check_line(role, speaker, verb, words)
        except Refused as error:
            return self._tell(role, [Update(refusal=error.refusal)])
        if verb == "tag":
            return self._put(role, TagNamed(" ".join(words[1:]) or None, is_from_a_phone=True))
        if role == OWNER or _is_repair(words):
            return self._play(role, line if role == OWNER else rest)
        if verb == "draw" and not words[1:] and self._offer_draw(role.seat):
            return self._tell(role, [Update()])
        return self._play(role, f"p{role.seat}: {rest}")

    def _check_line(self, role: Role, speaker: int | None, verb: str, words: Sequence[str]) -> None:
        if verb == "concede" and words[1:] and speaker in (None, role.seat):
            speaker = read_seat(words[1:], self.players)
        if speaker not in (None, role.seat):
            raise NotYours(f"This phone plays for {self.players[role.seat - 1]} only.")
        if verb in (*_AT_ANY_TIME, *self.table.game.edit_verbs) or _is_repair(words) or self.table.prompt is None:
            return
        if verb == "allow" and (refused := self._refused(role)):
            words = split(split_speaker(refused, self.players)[1])
        seats = self.table.session.match.seats_for(words, role.seat, random.Random(0))
        if not seats or set(seats) <= self.table.computer.seats.keys() or self.table.computer.duty().holds_up_play:
            seats = self.asked()
        if role.seat not in seats:
            raise self._not_yours(seats)

    def _not_yours(self, seats: Collection[int]) -> NotYours:
        names = listing([self.players[seat - 1] for seat in sorted(seats)], "or")
        return NotYours(f"That is for {names} to answer." if seats else "Nobody is being asked just now.")

    def _offer_draw(self, seat: int) -> bool:
        """Whether the draw is still waiting for somebody."""
        self.round.draw_offers.add(seat)
        return len(self.round.draw_offers) < len(self.table.computer.people)

    def _refused(self, role: Role) -> str | None:
        """Its own refusal, or else one that a scan or a touch at the table met."""
        return self.hand(role).refused or self.table.session.refused

    def _play(self, role: Role, line: str) -> list[Update]:
        session, hand, seq = self.table.session, self.hand(role), self.table.seq
        at_the_table, session.refused = session.refused, self._refused(role)
        try:
            updates = self._put(role, Line(line, is_from_a_phone=True))
            refusal = updates[-1].refusal if updates else None
            hand.refused = session.refused if refusal and refusal.waivable else None
        finally:
            if self.table.seq == seq:
                session.refused = at_the_table
        return updates

    def _put(self, role: Role, given: Line | TagNamed | FaceTouched | DraftCleared) -> list[Update]:
        updates = self.table.inputs.put(given)
        self.round.forget_offers()
        return self._tell(role, updates)

    def _tell(self, role: Role, updates: list[Update]) -> list[Update]:
        last = updates[-1] if updates else Update()
        if last.events:
            # What it set off, such as the rest of a set-up, may have been told already.
            self.round.message = self.round.message if self.round.message.events else last
        else:
            self.hand(role).message = last
        self._changed()
        return updates

    def held(self, role: Role) -> Held:
        own = self.hand(role).held
        return self.table.draft.held if own is None else own

    def point(self, role: Role, pointer: Pointer, is_own: Callable[[Held], bool]) -> None:
        """`is_own` says whether a half-made answer could be this role's."""
        if not self.is_asked(role):
            raise self._not_yours(self.asked())
        if self.table.computer.duty().holds_up_play:
            if isinstance(pointer, Scan):
                self.answer(role, f"drew {quote(pointer.card)}")
            return
        hand, held = self.hand(role), self.held(role)
        gesture = self.table.session.match.point(held if is_own(held) else (), pointer)
        if not gesture.lines:
            hand.held, hand.refused = (gesture.held if is_own(gesture.held) else ()), None
            self._tell(role, [Update(notice=gesture.remark)])
        for line in gesture.lines:
            if any(update.refusal for update in self.answer(role, line)):
                break

    def roll(self, role: Role, faces: Sequence[int]) -> None:
        """Some or all of the dice. With none, those that were entered are cleared."""
        prompt = self.table.prompt
        if not (isinstance(prompt, RollPrompt) and self.answers_for(role, prompt.seat)):
            raise NotYours("No roll is being asked of this seat.")
        pool = prompt.pool
        if len(faces) == pool.size:
            self.answer(role, str(Roll(pool.die, tuple(faces))))
        elif not faces:
            self._put(role, DraftCleared(is_from_a_phone=True))
        elif len(faces) + len(self.table.draft.faces) > pool.size or not set(faces) <= set(pool.die.values):
            raise Problem("Those are not the dice that are asked for.")
        else:
            for face in faces:
                self._put(role, FaceTouched(face, is_from_a_phone=True))

    def deal(self, role: Role) -> None:
        """Cards at random, for as long as the same seat is asked for them."""
        first = self.table.prompt
        while not any(update.refusal for update in self.answer(role, "deal")):
            prompt = self.table.prompt
            if not (isinstance(prompt, CardPrompt) and first and (prompt.seat, prompt.key) == (first.seat, first.key)):
                break


def _is_repair(words: Sequence[str]) -> bool:
    return fold(" ".join(words)) in (TABLE_IS_RIGHT, SCREEN_IS_RIGHT)
