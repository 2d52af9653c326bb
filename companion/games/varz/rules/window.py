"""The Slash window, in which an attack can also be blocked (V16, V25)."""

from collections.abc import Callable, Iterator
from typing import Any

from companion.engine.actions import Action, ActionPrompt
from companion.engine.chance import Chance, one_of
from companion.engine.errors import Refusal
from companion.engine.play import Outcome
from companion.engine.prompts import Answer
from companion.engine.windows import AnswerWindow, Chain, Pass, Step

from ..state import Act, Assault, Link, Play, State, title_of
from . import blocking, casting, fighting
from .blocking import Block
from .casting import PlaySpell
from .position import Position

_AT_RANDOM: tuple[type[Action], ...] = (Pass, Pass, Pass, Block, Block, PlaySpell)


class _SpellReplies(ActionPrompt):
    takes = (PlaySpell,)


class _AttackReplies(ActionPrompt):
    takes = (Block, PlaySpell)


class SlashWindow(AnswerWindow[State]):
    key, rule = "window", "V16"

    def __init__(
        self, position: Position, step: Callable[[Play], Step], outcome: Callable[[Play], Outcome | None]
    ) -> None:
        super().__init__(position.play, step, outcome)
        self.position, self.link, self.seats = position, position.state.chain.links[-1], position.casters
        self.seat, self.assault = self.seats[0], self.link if isinstance(self.link, Assault) else None
        self.replying = (_AttackReplies if self.assault else _SpellReplies)(self.play, self.seat, position)

    @property
    def blockers(self) -> list[str]:
        return blocking.able(self.position, self.assault) if self.assault else []

    @property
    def is_open(self) -> bool:
        """It rests on what the whole table can see, and never on what a hand holds."""
        link = self.link
        if link.cancelled if isinstance(link, Act) else fighting.why_void(self.position, link):
            return False
        return any(self.play.state.side(seat).hand for seat in self.seats) or bool(self.blockers)

    @property
    def text(self) -> str:
        if self.assault and self.assault.blockers:
            return f"The block of {self.link.name} can be answered"
        return f"{title_of(self.link)} can be {'blocked or answered' if self.blockers else 'answered'}"

    def chain(self, play: Play) -> Chain[Link]:
        return play.state.chain

    def repliers(self) -> tuple[int, ...]:
        return self.seats

    def replies(self) -> list[Answer]:
        """Blocks, and then each seat's Spells in turn."""
        replies, first = self.replying.options(), 0 if self.seat == self.play.state.active else self.seat
        if self.assault:
            replies.sort(key=lambda each: isinstance(each, PlaySpell) and each.seat != first)
        return replies

    def could_be_reply(self, answer: Answer) -> bool:
        if not isinstance(answer, PlaySpell):
            return isinstance(answer, self.replying.takes)
        is_next_action = not answer.seat and self.assault and not self.position.cards[answer.card].is_fast
        return self.seat_of_reply(answer) in self.seats and not is_next_action

    def reply_objections(self, answer: Any) -> Iterator[Refusal]:
        return self.replying.objections(answer)

    def seat_of_reply(self, answer: Any) -> int:
        return self.replying.seat_of(answer)

    def describe_reply(self, answer: Any) -> str:
        return f"No answer to {title_of(self.link)}" if isinstance(answer, Pass) else self.replying.describe(answer)

    def outline(self) -> list[str]:
        lines = [f"block HEX…, with any of {' '.join(self.blockers)}"] if self.blockers else []
        lines += casting.outline(self.replying.listed(PlaySpell))
        if (following := self.beyond.prompt) is None:
            return [*lines, "pass"]
        then = following.outline() or [", ".join(following.lines())]
        return [*lines, f"pass, or go straight on. {following.text}:", *(f"  {line}" for line in then)]

    def sample(self, chance: Chance) -> Answer:
        action = one_of(chance, _AT_RANDOM)
        return (self.replying.draw(chance, [action]) if action in self.replying.takes else None) or Pass()
