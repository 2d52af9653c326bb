"""How a seat that is held to its hand picks an answer, at each skill."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..chance import Chance, one_of
from ..match import Match
from ..play import Skill
from ..playout import OPTIONS_TRIED, farthest_ahead, is_worth_a_look
from ..prompts import Answer, Prompt, by_weight
from ..windows import Pass
from .choices import choices, ends_turn, is_optional
from .hands import Hand
from .search import Option, Search
from .tactics import Tactics

LONGEST_TURN = 100
"""In answers. A text can make an action free and endless, and the computer then ends its turn all the same."""
_ATTENTION = 0.5
"""The share of an easy player's moves that are keen."""
_DRAWS = 8


@dataclass(frozen=True)
class Mind:
    """All that a seat decides by, besides the public match."""

    tactics: Tactics[Any]
    seat: int
    skill: Skill
    hand: Hand
    chance: Chance
    """For its whims, and never for its cards or dice."""
    answers_this_turn: int = 0

    def decide(
        self, match: Match[Any], turned_up: list[Answer] | None = None, breathe: Callable[[], None] = lambda: None
    ) -> Option:
        """None if it does not cut in, or has no answer. `turned_up` are the answers that a card's luck has left it."""
        prompt = match.prompt
        assert prompt
        own = choices(prompt, self.seat, self.hand, self.tactics.dealer) if turned_up is None else turned_up
        if not own:
            return None
        if self.answers_this_turn >= LONGEST_TURN and (end := next(filter(ends_turn, own), None)):
            return end
        if self.skill == "sharp":
            options: list[Option] = [None, *own] if is_optional(prompt) else [*own]
            return Search(self.tactics, self.seat, self.chance, breathe).best(match, self.hand, options)
        if turned_up:
            return one_of(self.chance, turned_up)
        is_keen = self.skill == "keen" or (self.skill == "easy" and self.chance.random() < _ATTENTION)
        if not (is_keen and is_worth_a_look(prompt)):
            return self._at_random(prompt, own)
        tried = dict.fromkeys(self._at_random(prompt, own) for _ in range(OPTIONS_TRIED))
        best = farthest_ahead(match, self.seat, [each or Pass() for each in tried], self.chance, breathe)
        return None if isinstance(best, Pass) else best

    def _at_random(self, prompt: Prompt[Any], own: list[Answer]) -> Option:
        """In place of a card that it does not hold, it plays one that it does, so that it plays cards as often."""
        for _ in range(_DRAWS):
            answer: Answer = prompt.sample(self.chance)
            if answer in own:
                return answer
            if alike := [each for each in own if type(each) is type(answer)]:
                return one_of(self.chance, alike)
            if is_optional(prompt):
                return None
        return by_weight(self.chance, own)
