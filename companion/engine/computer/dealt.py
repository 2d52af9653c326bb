"""A whole game among seats that are each held to a dealt hand."""

from collections.abc import Callable, Sequence
from typing import Any

from ..cards import Deck
from ..chance import Chance
from ..events import TurnBegan
from ..match import Match
from ..play import Skill
from ..prompts import Answer, RollPrompt
from ..windows import AnswerWindow, Pass
from .choices import deciders
from .skills import Mind
from .tactics import Tactics

STALL_AT = 5000
"""Fewer inputs than random play is given, since each may be thought about."""


class DealtGame:
    def __init__(
        self,
        match: Match[Any],
        tactics: Tactics[Any],
        skills: Sequence[Skill],
        decks: Sequence[Deck | None],
        luck: Chance,
        whims: Chance,
    ) -> None:
        """`luck` gives the cards and dice, and `whims` is the players' own chance."""
        self.match, self._tactics, self.skills, self.luck, self.whims = match, tactics, skills, luck, whims
        self.hands = {seat: tactics.dealer.new_hand(match.play, deck) for seat, deck in enumerate(decks, 1)}
        self._answers_this_turn = 0
        self._follow()

    def play_out(self, limit: int = STALL_AT, watch: Callable[[int, Answer], None] | None = None) -> int:
        """Answers until the game ends or stalls, and returns the number of inputs."""
        inputs = 0
        while self.match.prompt is not None and inputs < limit:
            seat, answer = self.next_answer()
            if watch:
                watch(seat, answer)
            self.play(seat, answer)
            inputs += 1
        return inputs

    def next_answer(self) -> tuple[int, Answer]:
        prompt, dealer = self.match.prompt, self._tactics.dealer
        assert prompt
        for seat in deciders(prompt):
            hand = self.hands[seat]
            turned_up = dealer.turn_up(prompt, hand, self.luck) if dealer.is_turned_up(prompt) else None
            mind = Mind(self._tactics, seat, self.skills[seat - 1], hand, self.whims, self._answers_this_turn)
            if answer := mind.decide(self.match, turned_up):
                return seat, answer
        if isinstance(prompt, RollPrompt):
            return prompt.seat, prompt.throw(self.luck)
        return prompt.seat, Pass() if isinstance(prompt, AnswerWindow) else prompt.sample(self.luck)

    def play(self, seat: int, answer: Answer) -> None:
        self.hands[seat] = self._tactics.dealer.after(self.match.play, seat, self.hands[seat], answer)
        is_new_turn = any(isinstance(event, TurnBegan) for event in self.match.answer(answer))
        self._answers_this_turn = 0 if is_new_turn else self._answers_this_turn + 1
        self._follow()

    def _follow(self) -> None:
        for seat, hand in self.hands.items():
            self.hands[seat] = self._tactics.dealer.follow(self.match.play, seat, hand, self.luck)
