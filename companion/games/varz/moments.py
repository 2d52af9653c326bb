"""What a touch, a scan or a moved marker could be answering: an open window, or the question that follows it."""

from collections.abc import Iterator
from typing import Any

from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt

from . import casting, stock
from .acting import MainPrompt
from .casting import Link
from .profiles import Profile
from .state import Play, other
from .survey import Survey
from .window import SlashWindow


def following(play: Play, prompt: Prompt[Any] | None) -> tuple[Survey, Prompt[Any] | None]:
    """The board and its question once every window has closed."""
    if isinstance(prompt, SlashWindow):
        play, prompt = prompt.beyond
    return Survey(play), prompt


def windows(prompt: Prompt[Any] | None) -> Iterator[SlashWindow]:
    return prompt.with_later() if isinstance(prompt, SlashWindow) else iter(())


def blockable(prompt: Prompt[Any]) -> SlashWindow | None:
    return next((window for window in windows(prompt) if window.blockers), None)


def chances(prompt: Prompt[Any]) -> Iterator[tuple[Survey, int, Link | None]]:
    """Each point at which a seat could play a Spell, soonest first, with what it would answer."""
    for window in windows(prompt):
        yield from ((window.survey, seat, window.link) for seat in window.seats)
    question = prompt.beyond.prompt if isinstance(prompt, SlashWindow) else prompt
    if isinstance(question, MainPrompt):
        yield question.survey, question.seat, None


def hindrances(prompt: Prompt[Any], seat: int, card: Profile) -> list[Refusal]:
    """At the point that has the fewest."""
    points = (each for each in chances(prompt) if each[1] == seat)
    found = [list(casting.hindrances(survey, seat, card, link)) for survey, _, link in points]
    return min(reversed(found), key=len, default=[Refusal("V16", "No Slash window is open.", True)])


def likely_owner(play: Play, prompt: Prompt[Any], card: Profile) -> int:
    """A scan does not say whose card it is. Deck lists settle it, or else who could play it first."""
    survey, active = Survey(play), play.state.active
    listed = [seat for seat in (active, other(active)) if stock.is_listed(survey, seat, card)]
    if len(listed) == 1:
        return listed[0]
    able = (seat for later, seat, link in chances(prompt) if not any(casting.hindrances(later, seat, card, link)))
    return next(able, prompt.seat if card.is_fast else active)
