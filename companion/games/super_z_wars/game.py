"""Super Z Wars as the rest of Tableside sees it."""

from collections.abc import Sequence
from types import MappingProxyType

from companion.engine.game import Game, View
from companion.engine.play import Setup
from companion.engine.portrait import Portrait

from . import cards, details, edits, gestures, guide, portrait, turns, view
from .events import FIGURES
from .notation import NOTATION, read
from .rulebook import RULEBOOK, SWITCHES
from .state import Ledger, Play, State


class SuperZWars(Game[State]):
    id = "super-z-wars"
    title = "Super Z Wars"
    tagline = "Zombie fights and ledgers; you move and buy"
    emblem = "☣"
    colour = "#9ccc4a"
    seats = range(2, 7)
    schema = cards.SCHEMA
    switches = SWITCHES
    rulebook = RULEBOOK
    end_rule = "S17"
    notation = NOTATION
    state_type = State
    edit_verbs = ("set", "winner")
    simulation_rules = MappingProxyType({"tokens_to_win": "5"})
    figures = FIGURES

    step = staticmethod(turns.step)
    outcome = staticmethod(turns.outcome)
    concede = staticmethod(turns.concede)
    read = staticmethod(read)
    face = staticmethod(cards.face)
    fields_for = staticmethod(cards.fields_for)
    point = staticmethod(gestures.point)
    guide = staticmethod(guide.guide)
    menu = staticmethod(details.menu)
    details = staticmethod(details.details)

    def start(self, setup: Setup) -> State:
        return State([Ledger(seat) for seat in range(1, len(setup.players) + 1)])

    def edit(self, play: Play, words: Sequence[str], mid_step: bool) -> str:
        return edits.edit(play, words)

    def view(self, play: Play, viewer: int | None) -> View:
        return view.view(play)

    def portrait(self, table: View) -> Portrait:
        return portrait.portrait(table)

    def sketch(self, table: View) -> list[str]:
        return list(view.sketch(table))

    def put_back(self, before: View, after: View) -> list[str]:
        return list(view.put_back(before, after))
