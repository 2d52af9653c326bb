"""Zizerax as the rest of Tableside sees it."""

from companion.engine.game import Game

from . import cards, details, edits, gestures, guide, portrait, sketch, turns, view
from .events import FIGURES
from .notation import NOTATION, read
from .rulebook import RULEBOOK, SWITCHES
from .state import State


class Zizerax(Game[State]):
    id = "zizerax"
    title = "Zizerax"
    tagline = "Armies of fighter cards, and four Fudge dice"
    emblem = "⚔"
    colour = "#e0a53c"
    seats = range(2, 5)
    schema = cards.SCHEMA
    switches = SWITCHES
    rulebook = RULEBOOK
    end_rule = "Z21"
    notation = NOTATION
    state_type = State
    figures = FIGURES
    deck_size = cards.DECK_SIZE

    start = staticmethod(turns.start)
    step = staticmethod(turns.step)
    outcome = staticmethod(turns.outcome)
    concede = staticmethod(turns.concede)
    read = staticmethod(read)
    deck_problems = staticmethod(cards.deck_problems)
    edit = staticmethod(edits.edit)
    view = staticmethod(view.view)
    portrait = staticmethod(portrait.portrait)
    put_back = staticmethod(sketch.put_back)
    sketch = staticmethod(sketch.sketch)
    face = staticmethod(cards.face)
    point = staticmethod(gestures.point)
    guide = staticmethod(guide.guide)
    details = staticmethod(details.details)
