"""ZARM as the rest of Tableside sees it."""

from collections.abc import Sequence

from companion.engine.game import Game, View
from companion.engine.play import Setup
from companion.engine.portrait import Portrait

from . import cards, details, edits, gestures, guide, piles, portrait, turns, view
from .campaign import Roster
from .events import FIGURES
from .layout import Maps
from .maps import PLANS
from .notation import NOTATION, read
from .rulebook import RULEBOOK, SWITCHES
from .state import Play, State, Team


class Zarm(Game[State]):
    id = "zarm"
    title = "ZARM"
    tagline = "Miniatures on terrain, with XP that lasts"
    emblem = "♞"
    colour = "#f08a5d"
    seats = range(2, 5)
    schema = cards.SCHEMA
    switches = SWITCHES
    rulebook = RULEBOOK
    end_rule = "M13"
    notation = NOTATION
    state_type = State
    edit_verbs = ("set", "pity")
    figures = FIGURES
    layout = Maps()
    plans = PLANS
    campaign = Roster()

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
    piles = staticmethod(piles.piles)

    def start(self, setup: Setup) -> State:
        return State([Team(seat) for seat in range(1, len(setup.players) + 1)])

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
