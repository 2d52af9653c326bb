"""ZARM as the rest of Tableside sees it."""

from companion.engine.game import Game

from . import cards, details, edits, gestures, guide, piles, portrait, sketch, turns, view
from .campaign import Roster
from .events import FIGURES
from .layout import Maps
from .maps import PLANS
from .notation import NOTATION, read
from .rulebook import RULEBOOK, SWITCHES
from .state import State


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

    start = staticmethod(turns.start)
    step = staticmethod(turns.step)
    outcome = staticmethod(turns.outcome)
    concede = staticmethod(turns.concede)
    read = staticmethod(read)
    edit = staticmethod(edits.edit)
    view = staticmethod(view.view)
    portrait = staticmethod(portrait.portrait)
    put_back = staticmethod(sketch.put_back)
    sketch = staticmethod(sketch.sketch)
    face = staticmethod(cards.face)
    fields_for = staticmethod(cards.fields_for)
    point = staticmethod(gestures.point)
    guide = staticmethod(guide.guide)
    menu = staticmethod(details.menu)
    details = staticmethod(details.details)
    piles = staticmethod(piles.piles)
