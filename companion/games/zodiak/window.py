"""The moment at which an attack, an Enchantment or an ability can be answered (K16 to K19)."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from companion.engine.chance import Chance, one_of
from companion.engine.errors import Refusal
from companion.engine.play import Outcome
from companion.engine.prompts import Answer
from companion.engine.windows import AnswerWindow, Chain, Pass, Step

from . import acting, activating, changes, combat, effects, openings, powers
from .answers import Ability, Activate, Power
from .state import SEATS, Link, Play, State, other
from .survey import Survey


class Window(AnswerWindow[State]):
    key, rule = "window", "K19"

    def __init__(self, survey: Survey, step: Callable[[Play], Step], outcome: Callable[[Play], Outcome | None]) -> None:
        super().__init__(survey.play, step, outcome)
        state = survey.state
        self.survey, self.link, self.seat = survey, state.chain.links[-1], state.active
        self.seats = SEATS if self.link.kind == "attack" else (other(self.link.seat),)
        """Who may answer. A player's own next card is no answer to their last."""

    @property
    def is_open(self) -> bool:
        """Whether an answer is possible for all that the table can see. What is really held makes no difference."""
        survey, link = self.survey, self.link
        if link.cancelled or survey.state.stage == "stalemate":
            return False
        return (
            any(activating.hidden_piles(survey, self.seats))
            or any(openings.in_the_open(survey, self.seats, link))
            or bool(powers.legal(survey, link))
        )

    @property
    def text(self) -> str:
        return f"{changes.name_of(self.link)} can be answered"

    def chain(self, play: Play) -> Chain[Link]:
        return play.state.chain

    def replies(self) -> Sequence[Answer]:
        return acting.specials(self.survey, self.seats, self.link)

    def could_be_reply(self, answer: Answer) -> bool:
        state = self.survey.state
        match answer:
            case Activate():
                return (answer.seat or state.active) in self.seats
            case Ability():
                return answer.cell in state.units and state.units[answer.cell].seat in self.seats
            case Power():
                return powers.seat_of(state, answer.sign) != state.active
        return False

    def reply_objections(self, answer: Any) -> Iterator[Refusal]:
        return acting.special_objections(self.survey, answer, self.link)

    def describe_reply(self, answer: Any) -> str:
        if isinstance(answer, Pass):
            return f"No answer to {changes.name_of(self.link)}"
        return acting.describe_special(self.survey, answer)

    def outline(self) -> list[str]:
        following = self.beyond.prompt
        answers = [f"  {line}" for line in acting.outline_specials(self.survey, self.seats, self.link)]
        then = [f"  {line}" for line in following.outline() or following.lines()] if following else []
        return ["To answer:", *answers, "Or pass" + ", or just play on:" * bool(then), *then]

    def sample(self, chance: Chance) -> Answer:
        replies = one_of(chance, (0, 1))
        return (replies and acting.sample_special(self.survey, self.seats, self.link, chance)) or Pass()


def resolve_last(survey: Survey) -> None:
    link = survey.state.chain.take()
    if link.kind == "attack":
        combat.resolve(survey, link)
    else:
        activating.resolve(survey.play, link)


def unanswered(play: Play) -> Play:
    """A copy of the game in which the whole chain has resolved."""
    ahead = play.fork()
    while ahead.state.chain.links:
        resolve_last(Survey(ahead))
        effects.clear_the_fallen(ahead)
    return ahead
