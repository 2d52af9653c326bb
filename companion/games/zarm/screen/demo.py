"""The cards that each player has within reach, for a table that has no real ones."""

from typing import Any

from companion.engine.prompts import Prompt

from ..rules.teams import MapPrompt, TeamPrompt
from ..state import Play


def piles(play: Play, prompt: Prompt[Any]) -> list[list[str]]:
    teams = play.state.teams
    if isinstance(prompt, MapPrompt | TeamPrompt):
        names = prompt.cards() if isinstance(prompt, TeamPrompt) else [each.name for each in prompt.options()]
        return [names if team.seat == prompt.seat else [] for team in teams]
    return [[unit.name for unit in play.state.units_of(team.seat) if not team.conceded] for team in teams]
