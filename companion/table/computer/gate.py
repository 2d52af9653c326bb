"""What the computer makes of the players' own lines and scans, before the rules see them."""

import random
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from companion.engine.computer.choices import choices, deciders, is_choice, is_optional
from companion.engine.computer.hands import BLIND, UNKNOWN
from companion.engine.errors import Refusal, Refused, Unreadable
from companion.engine.events import TurnBegan
from companion.engine.journal import lineage
from companion.engine.notation import keyword, read_seat, split, split_speaker
from companion.engine.pointing import Pointer, Scan
from companion.engine.prompts import Answer, Prompt

from ..lines import Lines
from ..updates import Update
from .asking import lets_through, may_have_drawn, to_undo
from .duties import Duty
from .player import ComputerPlayer


class Gate:
    def __init__(self, computer: ComputerPlayer, lines: Lines) -> None:
        self._computer, self._lines, self._session = computer, lines, lines.session

    def line(self, text: str) -> Update | None:
        """None for a line that is simply the rules' to play."""
        try:
            speaker, line = split_speaker(text, self._session.setup.players)
            words = split(line)
            if words and keyword(words[0]) == "hint":
                return self._hint(speaker, words[1:])
            return self._among_computers(speaker, line, words) if words and self._computer.seats else None
        except Refused as error:
            self._session.refused = None
            return Update(refusal=error.refusal)

    def pointer(self, pointer: Pointer) -> Update | None:
        duty = self._computer.duty()
        if isinstance(pointer, Scan) and duty.task == "name":
            return self._name(duty.seat, pointer.card)
        return Update(notice=self._why_not(duty)) if duty.holds_up_play else None

    def _among_computers(self, speaker: int | None, line: str, words: Sequence[str]) -> Update | None:
        computer, duty = self._computer, self._computer.duty()
        by = f"p{speaker}: " if speaker else ""
        match keyword(words[0]), words[1:]:
            case "undo", []:
                return self._undo(f"{by}undo")
            case "redo", []:
                return self._redo(f"{by}redo")
            case "done", [] if duty.task == "done":
                computer.waiting.close()
                return Update()
            case "drew", [_, *_] as name if duty.task == "name":
                return self._name(duty.seat, " ".join(name))
            case "concede", [] if not speaker and len(computer.people) == 1:
                return self._lines.play(f"concede p{computer.people[0]}")
        prompt, answer = self._session.match.prompt, self._answer(speaker, words)
        if prompt is None or answer is None:
            return None
        if not (lets_through(computer, prompt, answer, duty) or self._sets_it_up(prompt, answer)):
            raise Refused(Refusal(None, self._why_not(duty if duty.task else Duty("", prompt.seat_of(answer)))))
        is_for_it = speaker in computer.people and speaker not in prompt.seats_for(answer)
        return self._lines.play(line) if is_for_it and set(prompt.seats_for(answer)) <= set(computer.seats) else None

    def _answer(self, speaker: int | None, words: Sequence[str]) -> Answer | None:
        """None for any other kind of line, and for one that the rules will refuse outright."""
        match = self._session.match
        # A fault in a rule is met again by the session, which tells of it.
        with suppress(Exception):
            answer = match.read(words, random.Random())
            answer = answer.given_by(match.play, speaker) if speaker else answer
            if match.prompt and ((refusal := match.prompt.why_not(answer)) is None or refusal.waivable):
                return answer
        return None

    def _sets_it_up(self, prompt: Prompt[Any], answer: Answer) -> bool:
        """Before the first turn, what is no secret may be chosen for it, as a rematch does with its team."""
        computer, seat = self._computer, prompt.seat_of(answer)
        if seat not in computer.seats or (hand := computer.memory.hands()[seat]).held or prompt.why_not(answer):
            return False
        entries = lineage(self._session.journal, self._session.last.head)
        if any(event.kind == TurnBegan.__name__ for entry in entries for event in entry.events):
            return False
        turned_up = computer.turned_up(prompt, seat)
        return (
            is_choice(prompt, answer, seat, hand, computer.tactics.dealer) if turned_up is None else answer in turned_up
        )

    def _why_not(self, duty: Duty) -> str:
        name = self._session.setup.players[duty.seat - 1]
        if duty.task == "done":
            return f"{name} plays on once its last move has been carried out. Say Done."
        if duty.task == "name":
            return f"{name} has yet to see a card that it drew. Scan it, or type drew and its name."
        return f"{name} is still thinking." if duty.is_its_own else f"That is for {name} to play."

    def _name(self, seat: int, name: str) -> Update:
        computer, player = self._computer, self._session.setup.players[seat - 1]
        card, hand = self._session.match.play.cards.get(name), computer.memory.hands()[seat]
        is_listed = seat in self._session.setup.decks
        if (
            not card
            or card.name not in may_have_drawn(computer, seat)
            or (is_listed and card.name not in hand.pile + hand.spent)
        ):
            return Update(refusal=Refusal(None, f"{player}'s deck has no such card left to draw."))
        computer.learn_card(seat, card.name)
        return Update(notice=f"{player} has seen its card {hand.held.index(UNKNOWN) + 1}.")

    def _hint(self, speaker: int | None, words: Sequence[str]) -> Update:
        computer, match = self._computer, self._session.match
        if (prompt := match.prompt) is None:
            raise Unreadable("The game is over, so there is nothing to hint at.")
        named = speaker or (read_seat(words, self._session.setup.players) if words else None)
        seats = [seat for seat in deciders(prompt) if seat in computer.people and named in (None, seat)]
        if not seats or computer.duty().holds_up_play or computer.tactics.dealer.is_turned_up(prompt):
            raise Unreadable("There is nothing for you to choose just now, so there is no hint.")
        if not (is_optional(prompt) or choices(prompt, seats[0], BLIND, computer.tactics.dealer)):
            raise Unreadable("That hangs on cards that only you can see, so there is no hint.")
        return computer.ask_hint(seats[0])

    def _undo(self, line: str) -> Update:
        """Its moves go too. Taken back alone, each would only be played again."""
        if not (entries := to_undo(self._computer)):
            raise Unreadable("There is nothing of yours to undo.")
        before = self._session.match.short_view()
        return self._as_one(before, [self._lines.play(line) for _ in entries])

    def _redo(self, line: str) -> Update:
        session, before = self._session, self._session.match.short_view()
        updates = [self._lines.play(line)]
        while session.last.redo and not updates[-1].refusal:
            if not self._computer.memory.was_its_move(session.journal.get(session.last.redo).parent):
                break
            updates.append(self._lines.play(line))
        return self._as_one(before, updates)

    def _as_one(self, before: dict[str, Any], updates: list[Update]) -> Update:
        put_back = tuple(self._session.game.put_back(before, self._session.match.short_view()))
        return replace(updates[-1], events=tuple(each for it in updates for each in it.events), put_back=put_back)
