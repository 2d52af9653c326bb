"""Super Z Wars as the rest of Tableside sees it."""

from types import MappingProxyType

from companion.engine.actions import DeclaredGame
from companion.engine.opening import Opening

from . import COVER
from .cards import fields_for
from .events import FIGURES
from .lesson import LESSON
from .primer import PRIMER
from .rulebook import RULEBOOK, SWITCHES
from .rules import turns, victory
from .rules.bag import Draw, Wild
from .rules.fight import Attack, Challenge
from .rules.ledger import Gain, Take
from .rules.modify import Join, Use
from .rules.resolve import Discard
from .screen import details, edits, faces, gestures, guide, portrait, results, scene, sketch, view
from .state import State
from .text.explaining import EXPLAINED_SCHEMA


class SuperZWars(DeclaredGame[State]):
    id, title, tagline, emblem, colour = COVER
    seats = range(2, 7)
    schema = EXPLAINED_SCHEMA
    switches = SWITCHES
    rulebook = RULEBOOK
    primer = PRIMER
    lesson = LESSON
    end_rule = "S17"
    actions = (Gain, Wild, Draw, Attack, Challenge, Join, Use, Take, Discard, turns.End, victory.Finish)
    synonyms = MappingProxyType({"nuke": "use nuke"})
    other_notation = (("roll 3 5", "the faces of one side's dice, the attacker's first"), *edits.NOTATION)
    state_type = State
    edit_verbs = ("set", "winner")
    simulation_rules = MappingProxyType({"tokens_to_win": "5"})
    figures = FIGURES
    opening = Opening()

    start = staticmethod(turns.start)
    step = staticmethod(turns.step)
    outcome = staticmethod(victory.outcome)
    concede = staticmethod(victory.concede)
    edit = staticmethod(edits.edit)
    short_view = staticmethod(view.short_view)
    view = staticmethod(view.view)
    scene = staticmethod(scene.scene)
    result = staticmethod(results.result)
    portrait = staticmethod(portrait.portrait)
    put_back = staticmethod(sketch.put_back)
    sketch = staticmethod(sketch.sketch)
    face = staticmethod(faces.face)
    fields_for = staticmethod(fields_for)
    point = staticmethod(gestures.point)
    guide = staticmethod(guide.guide)
    menu = staticmethod(details.menu)
    details = staticmethod(details.details)
