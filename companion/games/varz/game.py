"""VARZ as the rest of Tableside sees it."""

from companion.engine.game import Game

from . import cards, decks, details, edits, faces, gestures, guide, piles, portrait, sketch, turns, view
from .events import FIGURES
from .lands import PLANS
from .layout import Hexes
from .notation import NOTATION, read
from .rulebook import RULEBOOK, SWITCHES
from .state import State


class Varz(Game[State]):
    id = "varz"
    title = "VARZ"
    tagline = "Spils, Slashes and Portals on hexes"
    emblem = "⬢"
    colour = "#5fd0c5"
    seats = range(2, 3)
    schema = cards.SCHEMA
    switches = SWITCHES
    rulebook = RULEBOOK
    end_rule = "V29"
    notation = NOTATION
    state_type = State
    figures = FIGURES
    deck_size = sum(decks.SECTIONS.values())
    starter_decks = decks.STARTER_DECKS
    layout = Hexes()
    plans = PLANS

    start = staticmethod(turns.start)
    step = staticmethod(turns.step)
    outcome = staticmethod(turns.outcome)
    concede = staticmethod(turns.concede)
    read = staticmethod(read)
    deck_problems = staticmethod(decks.deck_problems)
    edit = staticmethod(edits.edit)
    view = staticmethod(view.view)
    portrait = staticmethod(portrait.portrait)
    put_back = staticmethod(sketch.put_back)
    sketch = staticmethod(sketch.sketch)
    face = staticmethod(faces.face)
    fields_for = staticmethod(cards.fields_for)
    point = staticmethod(gestures.point)
    guide = staticmethod(guide.guide)
    piles = staticmethod(piles.piles)
    details = staticmethod(details.details)
