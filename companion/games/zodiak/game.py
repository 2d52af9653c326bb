"""Zodiak as the rest of Tableside sees it."""

from companion.engine.game import Game

from . import cards, decks, details, edits, faces, gestures, guide, piles, portrait, sketch, turns, view
from .events import FIGURES
from .layout import Field
from .notation import NOTATION, read
from .rulebook import RULEBOOK, SWITCHES
from .state import State
from .terrain import PLANS


class Zodiak(Game[State]):
    id = "zodiak"
    title = "Zodiak"
    tagline = "Chessmen with star signs, and Enchantments"
    emblem = "♌"
    colour = "#b394f0"
    seats = range(2, 3)
    schema = cards.SCHEMA
    switches = SWITCHES
    rulebook = RULEBOOK
    end_rule = "K39"
    notation = NOTATION
    state_type = State
    figures = FIGURES
    deck_size = decks.DECK_SIZE
    starter_decks = decks.STARTER_DECKS
    layout = Field()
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
    details = staticmethod(details.details)
    piles = staticmethod(piles.piles)
