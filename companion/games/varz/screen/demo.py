"""The cards that each player has within reach, for a table that has no real ones."""

from typing import Any

from companion.engine.prompts import Prompt

from ..names import SKILL, SPELLS
from ..rules import deck_lists
from ..rules.decks import STARTER_DECKS
from ..rules.paying import PayPrompt
from ..rules.position import Position
from ..rules.showing import ShowPrompt
from ..state import SEATS, Play
from .looking_ahead import Outlook


def piles(play: Play, prompt: Prompt[Any]) -> list[list[str]]:
    outlook = Outlook(play, prompt)
    return [_pile(outlook.later, outlook.question, seat) for seat in SEATS]


def _pile(position: Position, question: Prompt[Any] | None, seat: int) -> list[str]:
    state, deck = position.state, position.play.setup.decks.get(seat, STARTER_DECKS[seat - 1])

    def ours(names: list[str]) -> list[str]:
        return [name for name in names if name in deck.counts] or names

    if isinstance(question, ShowPrompt) and question.seat == seat:
        return ours(question.cards())
    if state.stage != "play":
        skills = [card.name for card in deck_lists.showable(position, seat, SKILL)]
        return ours(skills) if state.stage == "mulligan" and seat == state.active else []
    holder = [skill.name for skill in state.side(seat).holder if skill.name and not skill.synced]
    if isinstance(question, PayPrompt) and question.seat == seat:
        return list(dict.fromkeys(holder))
    standing = [each.name for each in state.units.values() if each.seat == seat]
    portals = [each.name for each in state.stacks.values() if each.seat == seat and each.name]
    spells = sorted(deck_lists.showable(position, seat, *SPELLS), key=lambda card: card.cost.total)
    return list(dict.fromkeys([*standing, *portals, *ours([card.name for card in spells])]))
