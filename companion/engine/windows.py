"""Answer windows: the moment between declaring something and its taking effect.

A window never nags. Besides replies and `pass`, it takes whatever could be played once it had closed, and that
closes it. A game opens one on public facts alone, so its being there says nothing about a hidden card.
"""

from collections.abc import Callable, Collection, Coroutine, Generator, Iterable, Iterator
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self, TypeVar

from msgspec import Struct

from .actions.action import Action
from .errors import Refusal
from .play import Outcome, Play, S
from .prompts import Answer, PassingPrompt, Prompt

L = TypeVar("L")
Step = Coroutine[Prompt[Any], Any, None]


class Chain(Struct, Generic[L], omit_defaults=True):
    """What has been declared and has yet to take effect. It is part of a game's state."""

    links: list[L] = []
    passed: int = 0
    """How many links, from the last, nobody may answer any more."""

    def add(self, link: L) -> None:
        self.links.append(link)
        self.passed = 0

    def take(self) -> L:
        """The link to resolve: the last one in is the first one out."""
        self.passed = max(0, self.passed - 1)
        return self.links.pop()


class Pass(Action, frozen=True):
    """pass: nobody answers, and the whole chain resolves; any next action says the same"""


class Ahead(NamedTuple, Generic[S]):
    """A copy of the game, run on from a closed window to its next question, if it has one."""

    play: Play[S]
    prompt: Prompt[Any] | None


class AnswerWindow(Prompt[Any], Generic[S]):
    """While its chain has links, a game's step resolves one that is `passed`, and otherwise awaits `reply`."""

    takes = (Answer,)
    opens_step = True
    got_a_pass = False
    """Whether `reply` was told `pass`. Nothing else has changed then, so the step may resolve the link at once."""
    _judged: tuple[Answer, bool] | None = None

    def __init__(
        self, play: Play[S], step: Callable[[Play[S]], Step], outcome: Callable[[Play[S]], Outcome | None]
    ) -> None:
        """`step` and `outcome` are the game's own."""
        self.play, self._step, self._outcome = play, step, outcome

    def chain(self, play: Play[S]) -> Chain[Any]:
        raise NotImplementedError

    def replies(self) -> Iterable[Answer]:
        """The legal replies to the last link, as `reply_objections` has them."""
        raise NotImplementedError

    def could_be_reply(self, answer: Answer) -> bool:
        """Whether it is of a kind, and from a seat, that answers the last link."""
        raise NotImplementedError

    def reply_objections(self, answer: Any) -> Iterator[Refusal]:
        raise NotImplementedError

    def describe_reply(self, answer: Any) -> str:
        """Its name on the undo button. `Pass` comes here too."""
        raise NotImplementedError

    def seat_of_reply(self, answer: Any) -> int:
        return self.seat

    def repliers(self) -> Collection[int]:
        """The seats that may answer the last link, for all that the table can see."""
        return (self.seat,)

    @cached_property
    def ahead(self) -> Ahead[S]:
        """What follows if the last link goes unanswered. That may be the window of the link before it."""
        play = self.play.fork()
        self.chain(play).passed = 1
        found = self._next_question(play)
        if found:
            found[0].close()
        return Ahead(play, found and found[1])

    @property
    def beyond(self) -> Ahead[S]:
        """What follows if nobody answers at all."""
        prompt = self.ahead.prompt
        return prompt.beyond if isinstance(prompt, AnswerWindow) else self.ahead

    def with_later(self) -> Iterator[Self]:
        """It, and the windows that open one after another while nobody answers."""
        yield self
        if isinstance(later := self.ahead.prompt, type(self)):
            yield from later.with_later()

    def is_reply(self, answer: Answer) -> bool:
        """It is asked several times of an answer that is being played, so the last verdict is kept."""
        if self._judged is None or self._judged[0] is not answer:
            self._judged = answer, self._is_reply(answer)
        return self._judged[1]

    def _is_reply(self, answer: Answer) -> bool:
        """What cannot be played as a reply, but can be afterwards, is the next action."""
        if not self.could_be_reply(answer):
            return False
        if next(self.reply_objections(answer), None) is None:
            return True
        return self.ahead.prompt is None or self.ahead.prompt.why_not(answer) is not None

    def options(self) -> list[Any]:
        return self._with_replies(self.ahead.prompt.options() if self.ahead.prompt else [])

    def ranked(self) -> list[Any]:
        return self._with_replies(self.ahead.prompt.ranked() if self.ahead.prompt else [])

    def _with_replies(self, following: list[Any]) -> list[Any]:
        own = [Pass(), *self.replies()]
        if len(own) == 1 and not isinstance(self.ahead.prompt, AnswerWindow):
            return own + following
        return list(dict.fromkeys(own + following))

    def objections(self, answer: Any) -> Iterator[Refusal]:
        if isinstance(answer, Pass):
            return
        if self.is_reply(answer):
            yield from self.reply_objections(answer)
        elif (following := self.ahead.prompt) is None:
            yield self.not_now()
        elif refusal := following.why_not(answer):
            yield from following.objections(answer) if refusal.waivable else (refusal,)

    def describe(self, answer: Any) -> str:
        if isinstance(answer, Pass) or self.is_reply(answer) or self.ahead.prompt is None:
            return self.describe_reply(answer)
        return self.ahead.prompt.describe(answer)

    def seat_of(self, answer: Any) -> int:
        if isinstance(answer, Pass):
            return self.seat
        if self.is_reply(answer) or self.ahead.prompt is None:
            return self.seat_of_reply(answer)
        return self.ahead.prompt.seat_of(answer)

    def seats_for(self, answer: Any) -> Collection[int]:
        return {self.seat, *self.repliers()} if isinstance(answer, Pass) else (self.seat_of(answer),)

    async def reply(self) -> Any:
        """The reply, for the game to carry out. None if the window was passed, by `pass` or by the next action."""
        answer, chain = await self, self.chain(self.play)
        if isinstance(answer, Pass):
            chain.passed, self.got_a_pass = len(chain.links), True
        elif self.is_reply(answer):
            return answer
        else:
            chain.passed = 1
            found = self._next_question(self.play)
            assert found is not None, "It was tried on a copy."
            await _Answered(found[0], answer)
        return None

    def _next_question(self, play: Play[S]) -> tuple[Step, Prompt[Any]] | None:
        while self._outcome(play) is None:
            step = self._step(play)
            try:
                prompt = step.send(None)
                while isinstance(prompt, PassingPrompt):
                    prompt = step.send(prompt.passing_answer)
            except StopIteration:
                continue
            return step, prompt
        return None


class _Answered:
    """The rest of a step whose open question has been answered already."""

    def __init__(self, step: Step, answer: Answer) -> None:
        self._step, self._answer = step, answer

    def __await__(self) -> Generator[Prompt[Any], Any, None]:
        answer = self._answer
        try:
            while True:
                answer = yield self._step.send(answer)
        except StopIteration:
            return
        finally:
            self._step.close()
