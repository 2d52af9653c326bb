"""The turns of phrase that only Zodiak has."""

from companion.engine.language.matcher import Matcher

from .attacks import add_attacks
from .calls import add_calls
from .cards import add_bearers, add_cards, add_players
from .conditions import add_conditions, add_likenesses, add_places, add_records
from .defences import add_defences, add_rescues
from .events import add_doings, add_events, add_timings
from .keywords import add_keywords, add_statuses
from .numbers import add_counts, add_numbers


def add_phrases(matcher: Matcher) -> None:
    for add in (
        *(add_numbers, add_counts, add_attacks, add_defences, add_rescues, add_keywords, add_statuses),
        *(add_calls, add_cards, add_bearers, add_players),
        *(add_events, add_doings, add_timings, add_conditions, add_records, add_places, add_likenesses),
    ):
        add(matcher)
