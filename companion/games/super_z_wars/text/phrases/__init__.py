"""The turns of phrase that only this game has: its ledger, its dice, and the two sides of a fight."""

from companion.engine.language.matcher import Matcher

from .dealings import add_dealings
from .dice import add_dice
from .history import add_history
from .ledger import add_ledger
from .results import add_results
from .sides import add_sides
from .totals import add_totals
from .triggers import add_timing


def add_phrases(matcher: Matcher, edition: int = 4) -> None:
    for add in (add_ledger, add_dealings, add_totals, add_dice, add_sides, add_timing, add_results):
        add(matcher)
    add_history(matcher, edition)
