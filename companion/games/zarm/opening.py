"""Setting up from what was chosen earlier: the map, the teams, their points and their places."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from companion.engine.boards import Board
from companion.engine.events import Record
from companion.engine.opening import Choices, Opening, told
from companion.engine.prompts import Prompt
from companion.engine.words import key_of

from . import events
from .cards import leads
from .rules.experience import Raise, RaisePrompt
from .rules.maps import AREAS
from .rules.placing import Place, PlacePrompt
from .rules.teams import GUEST, ChooseMap, MapPrompt, Ready, Recruit, TeamPrompt


class Muster(Opening):
    def lines(self, prompt: Prompt[Any], choices: Choices) -> Iterable[str]:
        if isinstance(prompt, MapPrompt) and choices.board:
            return [str(ChooseMap(choices.board))]
        if isinstance(prompt, TeamPrompt):
            return _team(prompt, choices)
        if isinstance(prompt, RaisePrompt):
            return _points(prompt, choices.earlier)
        if isinstance(prompt, PlacePrompt) and (placed := told(choices.earlier, events.Placed)):
            return [*(str(Place(each["cell"])) for each in placed if each["figure"] == prompt.figure.name), "place"]
        return ()

    def board_in(self, earlier: Sequence[Record]) -> str:
        return next((each["name"] for each in told(earlier, events.MapChosen)), "")

    def has_room(self, board: Board, players: int) -> bool:
        return len({word for cell in board.cells.values() for word in cell.note.split()} & set(AREAS)) >= players

    def team_in(self, earlier: Sequence[Record], player: str) -> tuple[str, ...]:
        return tuple(each["card"] for each in told(earlier, events.Recruited) if each["player"] == player)


def _team(prompt: TeamPrompt, choices: Choices) -> Iterator[str]:
    player = prompt.play.player(prompt.seat)
    earlier = told(choices.earlier, events.Recruited, events.Borrowed)
    names = choices.teams.get(prompt.seat) or [each["card"] for each in earlier if each["player"] == player]
    guests = [each["card"] for each in told(choices.earlier, events.Borrowed)]
    joined = {unit.card.key for unit in prompt.team}
    missing = [name for name in names if key_of(name) not in joined]
    # The Leader first, as two cards without one leave room for nothing else.
    missing.sort(key=lambda name: not ((card := prompt.play.cards.get(name)) and leads(card)))
    yield from (str(Recruit(name, role=GUEST if name in guests else "")) for name in missing)
    if names and not missing:
        yield str(Ready())


def _points(prompt: RaisePrompt, earlier: Sequence[Record]) -> list[str]:
    """What the roster keeps was spent for good, so a point that is left over there is a new one."""
    unit = prompt.unit
    if prompt.play.is_on("campaign") and not unit.is_guest:
        return []
    spent = [each["stat"] for each in told(earlier, events.Raised) if each["card"] == unit.name]
    return [str(Raise(stat)) for stat in spent[len(unit.growth.raised) :][:1]]
