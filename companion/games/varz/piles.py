"""The cards that each player has within reach, for a table that has no real ones."""

from typing import Any

from companion.engine.prompts import Prompt

from . import stock
from .decks import STARTER_DECKS
from .moments import following
from .names import SKILL, SPELLS
from .paying import PayPrompt
from .showing import ShowPrompt
from .state import SEATS, Play
from .survey import Survey


def piles(play: Play, prompt: Prompt[Any]) -> list[list[str]]:
    survey, question = following(play, prompt)
    return [_pile(survey, question, seat) for seat in SEATS]


def _pile(survey: Survey, question: Prompt[Any] | None, seat: int) -> list[str]:
    state, deck = survey.state, survey.play.setup.decks.get(seat, STARTER_DECKS[seat - 1])

    def ours(names: list[str]) -> list[str]:
        return [name for name in names if name in deck.counts] or names

    if isinstance(question, ShowPrompt) and question.seat == seat:
        return ours(question.cards())
    if state.stage != "play":
        skills = [card.name for card in stock.showable(survey, seat, SKILL)]
        return ours(skills) if state.stage == "mulligan" and seat == state.active else []
    holder = [skill.name for skill in state.side(seat).holder if skill.name and not skill.synced]
    if isinstance(question, PayPrompt) and question.seat == seat:
        return list(dict.fromkeys(holder))
    standing = [each.name for each in state.units.values() if each.seat == seat]
    portals = [each.name for each in state.stacks.values() if each.seat == seat and each.name]
    spells = sorted(stock.showable(survey, seat, *SPELLS), key=lambda card: card.cost.total)
    return list(dict.fromkeys([*standing, *portals, *ours([card.name for card in spells])]))
