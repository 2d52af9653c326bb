"""The Slash window, in which an attack can also be blocked (V16, V25)."""

from collections.abc import Callable, Iterator

from companion.engine.chance import Chance, one_of, weighted
from companion.engine.errors import Refusal
from companion.engine.play import Outcome
from companion.engine.prompts import Answer
from companion.engine.windows import AnswerWindow, Chain, Pass, Step
from companion.engine.words import listing

from . import blocking, casting, fighting
from .answers import Block, PlaySpell
from .casting import Link, title_of
from .state import Act, Assault, Play, State, other
from .survey import Survey


class SlashWindow(AnswerWindow[State]):
    key, rule = "window", "V16"

    def __init__(self, survey: Survey, step: Callable[[Play], Step], outcome: Callable[[Play], Outcome | None]) -> None:
        super().__init__(survey.play, step, outcome)
        self.survey, self.link = survey, survey.state.chain.links[-1]
        self.assault = self.link if isinstance(self.link, Assault) else None
        self.seat = self.link.seat if self.assault and self.assault.blockers else other(self.link.seat)
        self.seats = (self.seat, other(self.seat)) if self.assault else (self.seat,)
        """Who may answer, in order. A player's own next Spell is no answer to their last."""

    @property
    def blockers(self) -> list[str]:
        return blocking.able(self.survey, self.assault) if self.assault else []

    @property
    def is_open(self) -> bool:
        """It rests on what the whole table can see, and never on what a hand holds."""
        link = self.link
        if link.cancelled if isinstance(link, Act) else fighting.why_void(self.survey, link):
            return False
        return any(self.survey.state.side(seat).hand for seat in self.seats) or bool(self.blockers)

    @property
    def text(self) -> str:
        if self.assault and self.assault.blockers:
            return f"The block of {self.link.name} can be answered"
        return f"{title_of(self.link)} can be {'blocked or ' * bool(self.blockers)}answered"

    def chain(self, play: Play) -> Chain[Link]:
        return play.state.chain

    def replies(self) -> Iterator[Answer]:
        if self.assault:
            yield from blocking.legal(self.survey, self.assault)
        for seat in self.seats:
            yield from casting.legal(self.survey, seat, self.link)

    def could_be_reply(self, answer: Answer) -> bool:
        if not isinstance(answer, PlaySpell):
            return isinstance(answer, Block) and self.assault is not None
        is_next_action = not answer.seat and self.assault and not self.survey.cards[answer.card].is_fast
        return (answer.seat or self.survey.state.active) in self.seats and not is_next_action

    def reply_objections(self, answer: PlaySpell | Block) -> Iterator[Refusal]:
        if isinstance(answer, PlaySpell):
            return casting.objections(self.survey, answer, self.link)
        assert self.assault is not None
        return blocking.objections(self.survey, self.assault, answer)

    def describe_reply(self, answer: PlaySpell | Block | Pass) -> str:
        if isinstance(answer, Block):
            return f"Block with {listing([self.survey.state.units[cell].name for cell in answer.cells])}"
        return casting.describe(answer) if isinstance(answer, PlaySpell) else f"No answer to {title_of(self.link)}"

    def carry_out(self, reply: PlaySpell | Block) -> None:
        if isinstance(reply, PlaySpell):
            casting.begin(self.survey, reply, self.link)
        elif self.assault:
            blocking.block(self.survey, self.assault, reply)

    def outline(self) -> list[str]:
        lines = [f"block HEX…, with any of {' '.join(self.blockers)}"] * bool(self.blockers)
        lines += [line for seat in self.seats for line in casting.outline(self.survey, seat, self.link)]
        if (following := self.beyond.prompt) is None:
            return [*lines, "pass"]
        then = following.outline() or [", ".join(following.lines())]
        return [*lines, f"pass, or go straight on. {following.text}:", *(f"  {line}" for line in then)]

    def sample(self, chance: Chance) -> Answer:
        kind = weighted(chance, ("pass", "block", "spell"), (3, 2, 1))
        if kind == "block" and self.assault and (blocks := list(blocking.legal(self.survey, self.assault))):
            return one_of(chance, blocks)
        seat = one_of(chance, self.seats)
        return (casting.sample(self.survey, seat, self.link, chance) if kind == "spell" else None) or Pass()
