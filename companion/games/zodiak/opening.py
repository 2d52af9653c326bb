"""Setting up from what was chosen earlier: the mat, and each side's Units on their squares."""

from collections.abc import Iterable, Sequence
from typing import Any

from companion.engine.events import Record
from companion.engine.opening import Choices, Opening, told
from companion.engine.prompts import Prompt

from . import events
from .rules.placing import Place
from .rules.setting_up import ChooseMat, MatPrompt, SetUpPrompt


class LineUp(Opening):
    def lines(self, prompt: Prompt[Any], choices: Choices) -> Iterable[str]:
        if isinstance(prompt, MatPrompt) and choices.board:
            return [str(ChooseMat(choices.board))]
        if isinstance(prompt, SetUpPrompt):
            placed, taken = told(choices.earlier, events.Placed), prompt.play.state.units
            return (str(Place(each["cell"], each["unit"])) for each in placed if each["cell"] not in taken)
        return ()

    def board_in(self, earlier: Sequence[Record]) -> str:
        return next((each["mat"] for each in told(earlier, events.MatChosen)), "")
