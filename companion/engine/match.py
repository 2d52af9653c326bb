"""Drives a game's rules from prompt to prompt. A match has no history: that is the session's job."""

import hashlib
from collections.abc import Collection, Coroutine, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any, Generic, Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from .abilities.records import Records
from .cards import Card, Catalog
from .chance import Chance
from .errors import Refusal, Refused, Unreadable
from .events import CardAdded, Conceded, Event, GameEnded, HintTaken, Waived
from .game import Game, View
from .notation import keyword, read_seat, split, split_speaker
from .play import Outcome, Play, S, Setup
from .pointing import Gesture, Guide, Held, Pointer
from .prompts import Answer, CardPrompt, PassingPrompt, Prompt, RollPrompt, SelfContainedPrompt
from .windows import AnswerWindow
from .words import listing, with_its_stop

MAX_AUTOMATIC_STEPS = 10_000
_TRAIL_LENGTH, _SHORT_TRAIL = 40, 3
"""The second is for a game that has had a step by hand, since each such step plays the trail again to see past it."""


class Snapshot(Struct, Generic[S], omit_defaults=True):
    state: S
    agreed: Outcome | None = None
    added: tuple[Card, ...] = ()
    records: Records | None = None


class Trail(NamedTuple):
    """A recent snapshot and the inputs since. A step cannot be copied halfway, but it can be played again."""

    snapshot: bytes | None
    inputs: tuple[Answer | Sequence[str], ...]


class Applied(Struct, frozen=True):
    """An input that took effect."""

    kind: Literal["answer", "waiver", "adjustment"]
    line: str
    label: str
    events: list[Event]
    reveals: bool = False
    seat: int = 0
    """Who gave the answer. An adjustment is nobody's, unless its line says so."""


class Match(Generic[S]):
    def __init__(self, game: Game[S], setup: Setup, cards: Catalog, snapshot: bytes | None = None) -> None:
        self.game = game
        self.prompt: Prompt[Any] | None = None
        self.outcome: Outcome | None = None
        self._step: Coroutine[Prompt[Any], Any, None] | None = None
        if snapshot is None:
            stored = Snapshot(game.start(setup))
        else:
            stored = msgspec.json.decode(snapshot, type=Snapshot[game.state_type])  # type: ignore[name-defined]
        self.play = Play(setup, cards.with_added(stored.added), stored.state)
        self.play.agreed = stored.agreed
        self.play.records = stored.records or Records()
        self._base, self._inputs = snapshot, list[Answer | Sequence[str]]()
        self._trail_length = _TRAIL_LENGTH
        self.opening = self._advance(None)

    @property
    def trail(self) -> Trail:
        return Trail(self._base, tuple(self._inputs))

    def copy(self, trail: Trail | None = None) -> "Match[S]":
        """As it is, or as it was at an earlier trail of its own, even in the middle of a step."""
        snapshot, inputs = trail or self.trail
        match = Match(self.game, self.play.setup, self.play.cards, snapshot)
        for each in inputs:
            if isinstance(each, Answer):
                match.answer(each)
            else:
                match._adjust(keyword(each[0]), each)
        return match

    @property
    def between_steps(self) -> bool:
        """Whether a snapshot taken now would bring the match back."""
        return self.prompt is None or self.prompt.opens_step

    def snapshot(self) -> bytes:
        play = self.play
        return msgspec.json.encode(Snapshot(play.state, play.agreed, play.cards.added, play.records or None))

    def digest(self) -> str:
        key = self.prompt.key if self.prompt else ""
        return hashlib.blake2b(self.snapshot() + key.encode(), digest_size=8).hexdigest()

    def view(self, viewer: int | None = None) -> View:
        return self.game.view(self.play, viewer)

    def short_view(self, viewer: int | None = None) -> View:
        return self.game.short_view(self.play, viewer)

    def answer(self, answer: Answer) -> list[Event]:
        """Play an answer with no check; for those that came from the prompt's own options."""
        if len(self._inputs) >= self._trail_length and self.between_steps:
            self._base, self._inputs = self.snapshot(), []
        self._inputs.append(answer)
        if isinstance(self.prompt, PassingPrompt) and not self.prompt.is_own(answer):
            return self._pass() + self._advance(answer)
        return self._advance(answer)

    def point(self, held: Held, pointer: Pointer) -> Gesture:
        prompt = self._open_prompt()
        if isinstance(prompt, SelfContainedPrompt):
            return prompt.point(held, pointer)
        return self.game.point(self.play, prompt, held, pointer)

    def guide(self, held: Held) -> Guide:
        if isinstance(self.prompt, SelfContainedPrompt):
            return self.prompt.guide(held)
        return self.game.guide(self.play, self.prompt, held) if self.prompt else Guide()

    def apply(self, line: str, waive: bool = False, chance: Chance | None = None) -> Applied:
        """Play a line, or raise `Refused` with nothing changed. `chance` answers `roll` and `deal`."""
        speaker, line = split_speaker(line, self.play.setup.players)
        words = split(line)
        verb = keyword(words[0]) if words else ""
        if verb == "concede" and speaker:
            words = self._own_concession(speaker, words)
        if verb in ("concede", "draw", "card", "hint", *self.game.edit_verbs):
            return replace(self._adjust_in_time(verb, words), seat=speaker or 0)
        answer = self.read(words, chance)
        prompt = self._open_prompt()
        if speaker:
            answer = self._given_by(speaker, answer)
        refusal = prompt.why_not(answer)
        if speaker:
            self._check_speaker(speaker, prompt, None if refusal and not refusal.waivable else answer)
        if refusal:
            if not (waive and refusal.waivable):
                raise Refused(refusal)
            for waived in prompt.objections(answer):
                self.play.tell(Waived(waived.rule, waived.message))
        label, seat = prompt.describe(answer), speaker or prompt.seat_of(answer)
        return Applied("waiver" if refusal else "answer", str(answer), label, self.answer(answer), answer.reveals, seat)

    def seats_for(self, words: Sequence[str], speaker: int, chance: Chance) -> Collection[int] | None:
        """The seats that may give the answer that this seat means by these words. None if nobody could play it."""
        try:
            prompt, answer = self._open_prompt(), self._given_by(speaker, self.read(words, chance))
        except Refused:
            return None
        refusal = prompt.why_not(answer)
        return None if refusal and not refusal.waivable else prompt.seats_for(answer)

    def _given_by(self, seat: int, answer: Answer) -> Answer:
        return answer.given_by(self._ahead().play if isinstance(self.prompt, PassingPrompt) else self.play, seat)

    def _check_speaker(self, speaker: int, prompt: Prompt[Any], answer: Answer | None) -> None:
        """With no answer that could be played, a seat is refused only if nothing at all is asked of it."""
        seats = prompt.lines_by_seat() if answer is None else prompt.seats_for(answer)
        if speaker not in seats:
            player, asked = self.play.player(speaker), listing([self.play.player(seat) for seat in sorted(seats)], "or")
            why = f"That is for {asked} to answer, and not for {player}. {with_its_stop(prompt.text)}"
            raise Refused(Refusal(prompt.rule, why))

    def _own_concession(self, speaker: int, words: Sequence[str]) -> list[str]:
        if words[1:] and read_seat(words[1:], self.play.setup.players) != speaker:
            raise Unreadable(f"{self.play.player(speaker)} cannot concede for another player.")
        return ["concede", f"p{speaker}"]

    def read(self, words: Sequence[str], chance: Chance | None = None) -> Answer:
        if not words:
            raise Unreadable("That line is empty.")
        if isinstance(self.prompt, SelfContainedPrompt) and (own := self.prompt.read(words)):
            return own
        if isinstance(self.prompt, PassingPrompt):
            return self._ahead().read(words, chance)
        if isinstance(self.prompt, AnswerWindow) and keyword(words[0]) != "pass":
            later = self.prompt.beyond.prompt
            if isinstance(later, SelfContainedPrompt) and (own := later.read(words)):
                return own
        if keyword(words[0]) == "deal" and chance is not None:
            return self._deal(words, chance)
        if keyword(words[0]) != "roll":
            return self.game.read(self.play, words)
        prompt = self._open_prompt()
        if not isinstance(prompt, RollPrompt):
            raise Refused(prompt.not_now())
        if len(words) == 1 and chance is not None:
            return prompt.throw(chance)
        return prompt.read_roll(words[1:])

    def _deal(self, words: Sequence[str], chance: Chance) -> Answer:
        prompt = self._open_prompt()
        if words[1:]:
            raise Unreadable("Type deal by itself.")
        if not isinstance(prompt, CardPrompt):
            raise Refused(prompt.not_now())
        if not prompt.options():
            raise Refused(Refusal(prompt.rule, prompt.lacks()))
        answer: Answer = prompt.deal(chance)
        return answer

    def _open_prompt(self) -> Prompt[Any]:
        if self.prompt is None:
            raise Refused(Refusal(self.game.end_rule, "The game is over. Undo takes back its last move."))
        return self.prompt

    def _pass(self) -> list[Event]:
        events: list[Event] = []
        while isinstance(self.prompt, PassingPrompt):
            events += self._advance(self.prompt.passing_answer)
        return events

    def _passed_copy(self, trail: Trail) -> "Match[S]":
        match = self.copy(trail)
        match._pass()
        return match

    def _adjust_in_time(self, verb: str, words: Sequence[str]) -> Applied:
        """An edit is made within a by-hand step, unless a result is held or it cannot be made yet. Then it passes."""
        prompt = self.prompt
        if not isinstance(prompt, PassingPrompt) or verb not in self.game.edit_verbs:
            return self._adjust(verb, words)
        if not prompt.holds_result:
            with suppress(Refused):
                return self._adjust(verb, words)
        self._passed_copy(self.trail)._adjust(verb, words)
        events: list[Event] = []
        while isinstance(self.prompt, PassingPrompt):
            events += self.answer(self.prompt.passing_answer)
        applied = self._adjust(verb, words)
        return replace(applied, events=events + applied.events)

    def _adjust(self, verb: str, words: Sequence[str]) -> Applied:
        play, interrupts = self.play, False
        if verb == "concede":
            prompt = self._open_prompt()
            seat = read_seat(words[1:], play.setup.players) if words[1:] else prompt.seat
            self.game.concede(play, seat)
            interrupts = prompt.parties is None or seat in prompt.parties or self.game.outcome(play) is not None
            play.events.insert(0, Conceded(seat, play.player(seat)))
            line = f"concede p{seat}"
        elif verb == "draw":
            if words[1:] or self.outcome == Outcome(()):
                raise Unreadable("Type draw by itself." if words[1:] else "The game is a draw already.")
            play.agree_draw()
            line = "draw"
        elif verb == "hint":
            asked = self._open_prompt().seat
            seat = read_seat(words[1:], play.setup.players) if words[1:] else asked
            play.tell(HintTaken(seat, play.player(seat)))
            line = f"hint p{seat}"
        elif verb == "card":
            card = self.game.schema.read(words[1:])
            play.cards = play.cards.with_added((*play.cards.added, card))
            play.tell(CardAdded(card.name, self.game.schema.summary(card)))
            line = self.game.schema.line(card)
        else:
            line = self.game.edit(play, words, not self.between_steps)
        label = play.events[0].text()
        self._inputs.append(words)
        if self.between_steps or interrupts or play.agreed is not None:
            self._drop_step()
            return Applied("adjustment", line, label, self._advance(None))
        if isinstance(self.prompt, PassingPrompt):
            self._look_past(self.prompt)
        return Applied("adjustment", line, label, self._take_events())

    def _look_past(self, prompt: PassingPrompt) -> None:
        self._trail_length = _SHORT_TRAIL
        ahead = self._ahead = cache(partial(self._passed_copy, self.trail))
        prompt.following = lambda: ahead().prompt

    def _drop_step(self) -> None:
        if self._step is not None:
            self._step.close()
        self._step = None

    def _advance(self, answer: Answer | None) -> list[Event]:
        """Run the rules until they ask something or the game ends."""
        play = self.play
        for _ in range(MAX_AUTOMATIC_STEPS):
            if self._step is None:
                before, self.outcome = self.outcome, play.agreed or self.game.outcome(play)
                if self.outcome is not None:
                    self.prompt = None
                    if self.outcome != before:
                        play.tell(GameEnded(tuple(map(play.player, self.outcome.winners))))
                    return self._take_events()
                self._step, answer = self.game.step(play), None
            try:
                self.prompt = self._step.send(answer)
            except StopIteration:
                self._step = None
            else:
                if isinstance(self.prompt, PassingPrompt):
                    self._look_past(self.prompt)
                events, play.events = play.events, []
                return events
        raise RuntimeError(f"The rules ran {MAX_AUTOMATIC_STEPS:,} steps without asking anything")

    def _take_events(self) -> list[Event]:
        events, self.play.events = self.play.events, []
        return events
