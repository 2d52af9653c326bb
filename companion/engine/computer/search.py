"""One search for every game. Each option is played on a copy, through its dice and replies, and the result is judged.

It is given the match and one seat's hand. A match holds no hidden card and no roll to come, so neither can be read.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from ..chance import Chance
from ..dice import ways
from ..match import Match, Trail
from ..prompts import Answer, PassingPrompt, Prompt, RollPrompt
from ..windows import AnswerWindow, Pass
from .choices import choices, ends_turn
from .hands import BLIND, Hand
from .tactics import Tactics
from .throws import throws


class Effort(NamedTuple):
    positions: int
    """For one move. Each answer that is played counts, and so does each copy."""
    roughly: int
    closely: int
    """How many outcomes of each roll are followed: for every option, and then for the best few."""


USUAL, AMONG_PRINTED_TEXTS = Effort(1500, 2, 5), Effort(240, 1, 2)
FINALISTS = 4
_UNLIKELY = 0.03
"""A line with less chance than this no longer branches."""
_FOLLOW_UPS, _LONGEST = 8, 24
_VICTORY = 10_000
_SECOND_MOVE = 0.8
"""The weight of what a second move adds. It is below 1, so that the better move is not put off."""
_WORTH_DOING = 1e-3

Option = Answer | None
"""None lets a window close, or the dice be thrown."""


class _OutOfPositions(Exception):
    pass


class Search:
    def __init__(
        self, tactics: Tactics[Any], seat: int, chance: Chance, breathe: Callable[[], None] = lambda: None
    ) -> None:
        """`chance` only varies its taste. `breathe` is called at each position, so that other work can get a turn."""
        (self._judge, self._dealer), self._seat, self._chance, self._breathe = tactics, seat, chance, breathe
        self.positions = 0
        self._effort, self._outcomes, self._met_dice = USUAL, USUAL.roughly, False

    def best(self, match: Match[Any], hand: Hand, options: Sequence[Option]) -> Option:
        """All are tried roughly, and the best few closely. When positions run out, the last whole finding stands."""
        assert match.prompt
        listed = self._shortlist(match.prompt, [each for each in options if each], hand)
        ranked: list[Option] = [None, *listed] if None in options else [*listed]
        if len(ranked) == 1:
            return ranked[0]
        match = _with_short_trail(match)
        self._effort = AMONG_PRINTED_TEXTS if self._judge.is_wordy(match.play) else USUAL
        self._outcomes = self._effort.roughly
        values: dict[Option, float] = {}
        with suppress(_OutOfPositions):
            for option in ranked:
                values[option] = self._try(match, hand, option, 1, 0)
            finalists = sorted(values, key=lambda each: -values[each])[:FINALISTS]
            if self._met_dice:
                self._outcomes = self._effort.closely
                values = {option: self._try(match, hand, option, 1, 0) for option in finalists}
            if self._judge.looks_further:
                self._outcomes = self._effort.roughly
                values = {option: self._try(match, hand, option, 1, 1) for option in finalists}
        return max(values, key=values.__getitem__, default=ranked[0])

    def _shortlist(self, prompt: Prompt[Any], options: list[Answer], hand: Hand) -> list[Answer]:
        """The kinds of action take turns, so that each is tried even if positions run out."""
        kinds: dict[type, list[Answer]] = {}
        for answer in self._judge.shortlist(prompt, options, hand, self._chance) if options else ():
            kinds.setdefault(type(answer), []).append(answer)
        return [answer for answer in chain.from_iterable(zip_longest(*kinds.values())) if answer]

    def _try(self, match: Match[Any], hand: Hand, option: Option, share: float, further: int, steps: int = 0) -> float:
        """`share` is the chance of getting here, and `further` the number of moves that may follow this one."""
        if ends_turn(option):
            # Playing it out would count the next turn's draws and triggers for this option alone.
            return self._judge.worth(match.play, self._seat, hand).now + _WORTH_DOING
        if option is None:
            return self._value(self._copy(match), hand, share, further, steps) + _WORTH_DOING
        hand = self._dealer.after(match.play, self._seat, hand, option).without(getattr(option, "card", ""))
        return self._value(self._played(self._copy(match), option), hand, share, further, steps + 1)

    def _value(self, match: Match[Any], hand: Hand, share: float, further: int, steps: int) -> float:
        """The match is used up."""
        prompt = match.prompt
        if prompt is None:
            assert match.outcome
            winners = match.outcome.winners
            return 0 if not winners else _VICTORY if self._seat in winners else -_VICTORY
        if steps < _LONGEST and isinstance(prompt, RollPrompt):
            self._met_dice = True
            # Success and failure are both followed, since neither is typical of the other.
            most = 2 if len(ways(prompt.pool)) == 2 else self._outcomes
            rolls, chances = zip(*throws(prompt.pool, most if share > _UNLIKELY else 1), strict=True)
            thrown = zip(self._each_played(match, rolls), chances, strict=True)
            return float(sum(odds * self._value(each, hand, share * odds, further, steps + 1) for each, odds in thrown))
        if steps < _LONGEST and (answers := self._follow_ups(match, prompt, hand, share)):
            is_own = prompt.seat == self._seat and not isinstance(prompt, AnswerWindow)
            part = share / len(answers) ** 0.5
            values = (self._value(each, hand, part, further, steps + 1) for each in self._each_played(match, answers))
            return max(values) if is_own else min(values)
        value = sum(self._judge.worth(match.play, self._seat, hand))
        if not further or prompt.seat != self._seat or self._dealer.is_turned_up(prompt):
            return value
        options = self._shortlist(prompt, choices(prompt, self._seat, hand, self._dealer), hand)
        best = max((self._try(match, hand, option, share, further - 1) for option in options), default=value)
        return value + _SECOND_MOVE * (best - value)

    def _follow_ups(self, match: Match[Any], prompt: Prompt[Any], hand: Hand, share: float) -> list[Answer]:
        """The answers that complete the move under way. There are none if it is complete."""
        if isinstance(prompt, PassingPrompt):
            return [prompt.passing_answer]
        most = _FOLLOW_UPS if share > 5 * _UNLIKELY else 1
        if isinstance(prompt, AnswerWindow):
            return [Pass(), *self._judge.expected_replies(prompt, self._seat)][:most]
        if self._judge.is_at_rest(match.play, prompt) or self._dealer.is_turned_up(prompt):
            return []
        known = hand if prompt.seat == self._seat else BLIND
        return self._shortlist(prompt, choices(prompt, prompt.seat, known, self._dealer), known)[:most]

    def _each_played(self, match: Match[Any], answers: Sequence[Answer]) -> Iterator[Match[Any]]:
        for answer in answers[:-1]:
            yield self._played(self._copy(match), answer)
        yield self._played(match, answers[-1])

    def _played(self, match: Match[Any], answer: Answer) -> Match[Any]:
        self._spend(1)
        match.answer(answer)
        return match

    def _copy(self, match: Match[Any]) -> Match[Any]:
        trail = Trail(match.snapshot(), ()) if match.between_steps else match.trail
        self._spend(1 + len(trail.inputs))
        return match.copy(trail)

    def _spend(self, positions: int) -> None:
        self._breathe()
        if self.positions + positions > self._effort.positions:
            raise _OutOfPositions
        self.positions += positions


def _with_short_trail(match: Match[Any]) -> Match[Any]:
    """In the middle of a step, each copy plays the trail again, so that is cut down to the step itself."""
    snapshot, inputs = match.trail
    for cut in () if match.between_steps else reversed(range(len(inputs))):
        if (earlier := match.copy(Trail(snapshot, inputs[:cut]))).between_steps:
            return match.copy(Trail(earlier.snapshot(), inputs[cut:]))
    return match
