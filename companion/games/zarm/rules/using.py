"""Using an ability as an action (M36)."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from companion.engine.actions import Kind, Pick, checks, finds
from companion.engine.actions.slots import ANY_NUMBER_OF_WORDS
from companion.engine.errors import Refusal
from companion.engine.language.meaning import ByHand
from companion.engine.notation import spell
from companion.engine.words import fold, listing, shorten

from .. import events
from ..state import Figure, Play
from ..text.arena import Arena
from ..text.checking import FOR_ATTACK, FOR_MOVE, FOR_TURN, SPECIAL
from .abilities import Usable, against_using, usables_of
from .acting import ByFigure, Turn
from .attacks import count_attack, special_works


class _AbilityName(Kind):
    words = ANY_NUMBER_OF_WORDS

    def read(self, play: Play, words: Sequence[str]) -> str:
        return " ".join(words)

    def write(self, value: str) -> str:
        return spell(value)


def _names(play: Play, figure: Figure) -> list[str]:
    return [each.name for each in usables_of(play, figure)]


class Use(ByFigure, frozen=True):
    """ability c4: use the ability of the figure on c4, or name one: ability c4 Tremor"""

    name: Annotated[str, Pick(_AbilityName(), _names, pointed=False)] = ""

    def settled(self, play: Play) -> "Use":
        figure = play.state.occupants().get(self.origin)
        names = _names(play, figure) if figure else []
        return Use(self.origin, next((each for each in names if fold(self.name) in ("", fold(each))), self.name))

    @finds("M36")
    def usable(play: Play, figure: Figure, name: str) -> Usable | str:
        if not (usables := usables_of(play, figure)):
            return f"{figure.name} has no ability to use."
        lacks = f"{figure.name} has no ability called “{shorten(name)}”. It has {listing(_names(play, figure))}."
        return next((each for each in usables if each.name == name), lacks)

    @checks
    def can_be_used(play: Play, figure: Figure, usable: Usable) -> Iterator[Refusal]:
        return against_using(play, figure, usable)

    @staticmethod
    def label(figure: Figure, name: str) -> str:
        return f"{figure.name} uses {name}"

    @staticmethod
    async def do(play: Play, turn: Turn, figure: Figure, usable: Usable) -> None:
        turn.use(figure)
        marks = set(usable.marks)
        if isinstance(usable.part, ByHand):
            play.state.reminded = True
            Arena(play).show_by_hand(usable.text, usable.part)
            return
        play.tell(events.Used(figure.name, usable.name))
        figure.moved = figure.moved or bool(marks & {FOR_ATTACK, FOR_MOVE, FOR_TURN})
        if SPECIAL in marks and not await special_works(Arena(play, usable.as_a_blow(figure)), figure, usable.name):
            return
        if marks & {FOR_ATTACK, FOR_TURN}:
            count_attack(play, figure)
        Arena(play).use(usable.text, usable.part)
