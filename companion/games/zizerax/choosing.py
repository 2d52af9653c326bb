"""The prompt for a fighter that an effect asks for in passing."""

from collections.abc import Iterable, Iterator, Sequence

from companion.engine.effects import Effect, Term
from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt

from .answers import Skip, Target
from .reach import aim_objections
from .state import Fighter, Play


class TargetPrompt(Prompt[Target | Skip]):
    key, rule = "target", "Z17"
    takes = (Target, Skip)

    def __init__(
        self, play: Play, user: Fighter, effect: Effect, wanted: Term, taken: Sequence[Fighter | None]
    ) -> None:
        self.play, self.user, self.effect, self.wanted, self.seat = play, user, effect, wanted, user.seat
        self.taken = taken

    @property
    def text(self) -> str:
        return f"Pick a {self.wanted.id} for {self.user.name}: {self.effect.text}"

    def candidates(self) -> Iterable[Target | Skip]:
        yield from (Target(fighter.seat, fighter.place) for fighter in self.play.state.everyone())
        yield Skip()

    def objections(self, answer: Target | Skip) -> Iterator[Refusal]:
        if isinstance(answer, Skip):
            return
        if target := self.play.state.at(answer.seat, answer.place):
            yield from aim_objections(self.play, self.user, self.effect, self.wanted, target)
            if target in self.taken:
                yield Refusal(
                    "Z16", f"{self.user.name}'s effect is for another {self.wanted.id} than {target.name}.", True
                )
        else:
            yield Refusal("Z16", f"{self.play.player(answer.seat)} has no fighter on {answer.place}.")

    def describe(self, answer: Target | Skip) -> str:
        return f"{self.user.name}'s choice"
