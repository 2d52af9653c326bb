"""Setting up from what was chosen earlier: the board and the Heroes. Portals and hands are shuffled afresh."""

from collections.abc import Iterable, Sequence
from typing import Any

from companion.engine.events import Record
from companion.engine.opening import Choices, Opening, told
from companion.engine.prompts import Prompt

from . import events
from .names import BOARD, HERO
from .rules.lands import STAND_IN_NAME
from .rules.showing import ShowBoard, ShowHero, ShowPrompt


class Heroes(Opening):
    chooses_who_starts = True

    def lines(self, prompt: Prompt[Any], choices: Choices) -> Iterable[str]:
        if isinstance(prompt, ShowPrompt) and prompt.kind == BOARD and choices.board:
            return [str(ShowBoard(choices.board))]
        if isinstance(prompt, ShowPrompt) and prompt.kind == HERO:
            player, shown = prompt.play.player(prompt.seat), told(choices.earlier, events.HeroShown)
            return [str(ShowHero(each["hero"])) for each in shown if each["player"] == player]
        return ()

    def board_in(self, earlier: Sequence[Record]) -> str:
        return next((each["name"] or STAND_IN_NAME for each in told(earlier, events.BoardLaid)), "")
