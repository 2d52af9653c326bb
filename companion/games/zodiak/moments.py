"""What a touch or a scan could be answering: an open window, or the question that follows it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from companion.engine.errors import Refusal, Unreadable
from companion.engine.notation import split
from companion.engine.prompts import Prompt

from . import powers
from .acting import ActionPrompt, Special
from .activating import Attempt
from .answers import Ability, Activate, Power
from .notation import read
from .picks import Need
from .state import SEATS, Link, Play
from .survey import Survey
from .window import Window


class Moment(NamedTuple):
    """A point at which cards, abilities and powers can be used."""

    survey: Survey
    link: Link | None
    seats: tuple[int, ...]


class Plan(NamedTuple):
    """How one of them would be used, at the first moment that allows it."""

    survey: Survey
    needs: list[Need]
    hindrances: list[Refusal]


def following(play: Play, prompt: Prompt[Any]) -> tuple[Play, Prompt[Any] | None]:
    """The game and its question once every window has closed."""
    return prompt.beyond if isinstance(prompt, Window) else (play, prompt)


def moments(prompt: Prompt[Any] | None) -> Iterator[Moment]:
    if isinstance(prompt, Window):
        yield from (Moment(window.survey, window.link, window.seats) for window in prompt.with_later())
        prompt = prompt.beyond.prompt
    if isinstance(prompt, ActionPrompt):
        yield Moment(prompt.survey, None, SEATS)


def plan(play: Play, prompt: Prompt[Any], subject: Special) -> Plan:
    plans = []
    for survey, link, seats in (*moments(prompt), Moment(Survey(play), None, SEATS)):
        if isinstance(subject, Power):
            plans.append(
                Plan(survey, powers.needs(survey, subject.sign), list(powers.hindrances(survey, subject.sign, link)))
            )
        elif not isinstance(subject, Ability) or subject.cell in survey.state.units:
            attempt = Attempt(survey, subject, link)
            if attempt.seat in seats:
                plans.append(Plan(survey, attempt.needs(), list(attempt.hindrances())))
    nobody = Plan(Survey(play), [], [Refusal("K16", "No Unit stands there.")])
    return next((each for each in plans if not each.hindrances), plans[0] if plans else nobody)


def subject_of(play: Play, line: str) -> Special | None:
    """What a held line or a button's spot names, if it names a card, an ability or a power."""
    try:
        answer = read(play, split(line) or [""])
    except Unreadable:
        return None
    return answer if isinstance(answer, Activate | Ability | Power) else None
