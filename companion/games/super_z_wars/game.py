"""Super Z Wars as the rest of Tableside sees it."""

from types import MappingProxyType

from companion.engine.game import Game

from . import cards, details, edits, gestures, guide, portrait, sketch, turns, view
from .events import FIGURES
from .notation import NOTATION, read
from .rulebook import RULEBOOK, SWITCHES
from .state import State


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
