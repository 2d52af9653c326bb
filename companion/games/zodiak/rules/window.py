"""The moment at which an attack, an Enchantment or an ability can be answered (K16 to K19)."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing, suppress
from functools import cached_property
from typing import Any

from companion.engine.chance import Chance
from companion.engine.errors import Refusal
from companion.engine.events import Reminded
from companion.engine.play import Outcome
from companion.engine.prompts import Answer, PassingPrompt, RollPrompt, SelfContainedPrompt
from companion.engine.windows import Ahead, AnswerWindow, Chain, Pass, Step

from ..state import Link, Play, State
from ..text import effects
from ..text.deeds import Deeds
from . import attempts, changes, combat, signs
from .acting import SpecialsPrompt
from .activating import Ability, Activate
from .hidden_cards import piles_open
from .position import Position
from .powers import Power

_REPLIES_AT_RANDOM = 0.2


class Window(AnswerWindow[State]):
    key, rule = "window", "K19"
    text_asks = False
    """Whether a text's own question or roll is next, once `ahead` has been asked for."""

    def __init__(
        self, position: Position, step: Callable[[Play], Step], outcome: Callable[[Play], Outcome | None]
    ) -> None:
        super().__init__(position.play, step, outcome)
        state = position.state
        self.position, self.link, self.seat = position, state.chain.links[-1], state.active
        self.specials = SpecialsPrompt(position)
        self._replies: Sequence[Answer] | None = None

    @property
    def is_open(self) -> bool:
        """Whether an answer is possible for all that the table can see. What is really held makes no difference."""
        position, link = self.position, self.link
        if link.cancelled or position.state.stage == "stalemate":
            return False
        return bool(piles_open(position) or self.replies())

    @property
    def text(self) -> str:
        return f"{changes.name_of(self.link)} can be answered"

    def chain(self, play: Play) -> Chain[Link]:
        return play.state.chain

    @cached_property
    def ahead(self) -> Ahead[State]:
        """A text's question can be answered at once, which passes the window. Its roll comes only after `pass`."""
        ahead = super().ahead
        self.text_asks = isinstance(ahead.prompt, SelfContainedPrompt | RollPrompt)
        return ahead._replace(prompt=None) if isinstance(ahead.prompt, RollPrompt) else ahead

    @property
    def by_hand(self) -> list[Reminded]:
        """The texts that will be shown once nobody answers, and that playing on would pass."""
        events = [event for window in self.with_later() for event in window.ahead.play.events]
        return [event for event in events if isinstance(event, Reminded)] if self.position.has_words else []

    def replies(self) -> Sequence[Answer]:
        if self._replies is None:
            self._replies = self.specials.options()
        return self._replies

    def repliers(self) -> Collection[int]:
        return self.position.seats

    def seat_of_reply(self, answer: Any) -> int:
        return self.specials.seat_of(answer)

    def could_be_reply(self, answer: Answer) -> bool:
        state = self.position.state
        match answer:
            case Activate():
                return (answer.seat or state.active) in self.position.seats
            case Ability():
                return answer.cell in state.units and state.units[answer.cell].seat in self.position.seats
            case Power():
                return answer.sign in signs.DEFENSIVE
        return False

    def reply_objections(self, answer: Any) -> Iterator[Refusal]:
        return self.specials.objections(answer)

    def describe_reply(self, answer: Any) -> str:
        if isinstance(answer, Pass):
            return f"No answer to {changes.name_of(self.link)}"
        return self.specials.describe(answer)

    def outline(self) -> list[str]:
        following = self.beyond.prompt
        answers = [f"  {line}" for line in self.specials.outline()]
        then = [f"  {line}" for line in following.outline() or following.lines()] if following else []
        return ["To answer:", *answers, "Or pass, or just play on:" if then else "Or pass", *then]

    def sample(self, chance: Chance) -> Answer:
        replies = chance.random() < _REPLIES_AT_RANDOM
        return (replies and self.specials.draw(chance, self.specials.takes)) or Pass()


def resolve_last(position: Position) -> None:
    link = position.state.chain.take()
    if link.kind == "attack":
        combat.resolve(position, link)
    else:
        attempts.resolve(position.play, link)


async def resolve_with_texts(position: Position) -> None:
    play, state = position.play, position.state
    link = state.resolving = state.chain.take()
    if link.kind == "attack":
        await combat.resolve_with_texts(position, link)
    else:
        attempts.resolve(play, link)
        await Deeds(play).settle()
        Deeds(play).hand_out_plays()
    state.resolving = None


async def _resolve_all(play: Play) -> None:
    while play.records.due or play.state.chain.links:
        await (Deeds(play).settle() if play.records.due else resolve_with_texts(Position(play)))
        effects.clear_the_fallen(play)


def unanswered(play: Play) -> Play:
    """A copy of the game in which the whole chain has resolved, or has come to a text's question."""
    ahead = play.fork()
    if changes.is_worded(play):
        with closing(_resolve_all(ahead)) as step, suppress(StopIteration):
            prompt = step.send(None)
            while isinstance(prompt, PassingPrompt):
                prompt = step.send(prompt.passing_answer)
        return ahead
    while ahead.state.chain.links:
        resolve_last(Position(ahead))
        effects.clear_the_fallen(ahead)
    return ahead
