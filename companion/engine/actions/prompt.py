"""A prompt that takes declared actions. Its options, refusals, odds and random play all come from their checks."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from inspect import isawaitable
from typing import Any, ClassVar

from ..chance import Chance
from ..errors import Refusal
from ..play import Play
from ..pointing import Scan
from ..prompts import CardPrompt, Prompt
from .action import Action
from .checks import Function
from .declaration import Known, declaration_of
from .listing import caller, drawers, listers


class _Itself:
    """A prompt that held itself would keep its whole game in memory until the next garbage collection."""

    def __get__(self, prompt: object, owner: type) -> object:
        return prompt


class ActionPrompt(Prompt[Any]):
    """A subclass gives `key`, `rule`, `text` and `takes`."""

    takes: ClassVar[tuple[type[Action], ...]]
    turn: Any = _Itself()

    def __init__(self, play: Play[Any], seat: int, turn: Any = None) -> None:
        """`turn` is what checks get by that name: anything that has the `play`. Without one, it is this prompt."""
        self.play, self.seat = play, seat
        if turn is not None:
            self.turn = turn

    def known(self, answer: Action) -> Known:
        known = {"play": self.play, "turn": self.turn}
        for name in answer.__struct_fields__:
            known[name] = getattr(answer, name)
        return known

    def run(self, function: Function, answer: Action) -> Any:
        """Calls a function with what it names of an answer that may be played."""
        return caller(type(answer), function)(self.play, self.turn, answer)

    def options(self) -> list[Any]:
        return self.listed(*self.takes)

    def listed(self, *actions: type[Action]) -> list[Any]:
        answers: list[Any] = []
        play, turn = self.play, self.turn
        for run in listers(actions):
            run(play, turn, answers)
        return answers

    def ranked(self) -> list[Any]:
        answers = []
        for action in self.takes:
            listed = self.listed(action)
            answers += sorted(listed, key=self.rank) if action.rank else listed
        return answers

    def rank(self, answer: Action) -> Any:
        return self.run(answer.rank, answer) if answer.rank else 0

    def objections(self, answer: Action) -> Iterator[Refusal]:
        return declaration_of(type(answer)).objections(self.known(answer))

    def describe(self, answer: Action) -> str:
        return str(self.run(answer.label, answer) if answer.label else answer)

    def seat_of(self, answer: Any) -> int:
        if not ((actor := getattr(answer, "actor", None)) and isinstance(answer, self.takes)):
            return self.seat
        seat: int = self.run(actor, answer)
        return seat

    def odds(self) -> dict[str, Fraction]:
        decided_by_dice = self.listed(*[action for action in self.takes if action.odds])
        chances = {str(answer): self.run(answer.odds, answer) for answer in decided_by_dice}
        return {line: chance for line, chance in chances.items() if chance is not None}

    def sample(self, chance: Chance) -> Any:
        answer = self.draw(chance, self.takes)
        if answer is None:
            raise IndexError(f"The prompt {self.key} has no option")
        return answer

    def draw(self, chance: Chance, actions: Sequence[type[Action]]) -> Any:
        """A kind of action is drawn by its weight, and then its slots, so that nothing is listed. None if none fits."""
        kinds, total = drawers(tuple(actions))
        play, turn, left = self.play, self.turn, list(kinds)
        while left:
            point = chance.random() * total
            for kind in left:
                weight, draw = kind
                point -= weight
                if point < 0:
                    break
            if (answer := draw(play, turn, chance)) is not None:
                return min(answer, draw(play, turn, chance), key=self.rank) if answer.rank else answer
            left.remove(kind)
            total -= weight
        return None

    async def carry_out(self, answer: Action) -> Any:
        result = self.run(answer.do, answer)
        return await result if result is not None and isawaitable(result) else result

    async def ask(self) -> Any:
        """Awaits an answer, carries it out, and returns what its `do` does."""
        answer = await self
        result = self.run(answer.do, answer)
        return await result if result is not None and isawaitable(result) else result

    def spots_of(self, scan: Scan) -> Sequence[str]:
        """The spots on which a scanned card stands, so that scanning it is the same as touching it."""
        return ()


class CardActionPrompt(ActionPrompt, CardPrompt[Any]):
    """Asks for a card to be shown, so that screens offer their picker. Its actions have a slot called `card`."""

    def cards(self) -> list[str]:
        return list(dict.fromkeys(answer.card for answer in self.options() if hasattr(answer, "card")))
