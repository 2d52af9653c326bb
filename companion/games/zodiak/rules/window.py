"""The moment at which an attack, an Enchantment or an ability can be answered (K16 to K19)."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from companion.engine.chance import Chance
from companion.engine.errors import Refusal
from companion.engine.play import Outcome
from companion.engine.prompts import Answer
from companion.engine.windows import AnswerWindow, Chain, Pass, Step

from ..state import Link, Play, State
from ..text import effects
from . import attempts, changes, combat, signs
from .acting import SpecialsPrompt
from .activating import Ability, Activate
from .hidden_cards import piles_open
from .position import Position
from .powers import Power

_REPLIES_AT_RANDOM = 0.2


class Window(AnswerWindow[State]):
    key, rule = "window", "K19"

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


def unanswered(play: Play) -> Play:
    """A copy of the game in which the whole chain has resolved."""
    ahead = play.fork()
    while ahead.state.chain.links:
        resolve_last(Position(ahead))
        effects.clear_the_fallen(ahead)
    return ahead
