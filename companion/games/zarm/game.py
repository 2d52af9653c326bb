"""ZARM as the rest of Tableside sees it."""

from companion.engine.actions import DeclaredGame

from . import COVER, cards
from .events import FIGURES
from .lesson import LESSON
from .opening import Muster
from .primer import PRIMER
from .rulebook import RULEBOOK, SWITCHES
from .rules import turns
from .rules.campaign import Roster
from .rules.deaths import Rebirth
from .rules.experience import Raise
from .rules.maps import MAP_FORMAT
from .rules.moving import Via
from .rules.placing import Place
from .rules.teams import ChooseMap, Ready, Recruit
from .screen import demo, details, edits, faces, gestures, guide, portrait, results, scene, sketch, view
from .screen.layout import Maps
from .state import State


class Zarm(DeclaredGame[State]):
    id, title, tagline, emblem, colour = COVER
    seats = range(2, 5)
    schema = cards.SCHEMA
    switches = SWITCHES
    rulebook = RULEBOOK
    primer = PRIMER
    lesson = LESSON
    end_rule = "M13"
    actions = (ChooseMap, Recruit, Ready, Raise, Place, *turns.TurnPrompt.takes, Via, Rebirth)
    other_notation = (
        ("decline", "leave it dead"),
        ("roll 4 6 1", "the faces of the dice, or a count: roll 2 hits, roll 1 block"),
        *edits.NOTATION,
    )
    state_type = State
    edit_verbs = ("set", "pity")
    figures = FIGURES
    layout = Maps()
    plans = MAP_FORMAT
    campaign = Roster()
    opening = Muster()

    start = staticmethod(turns.start)
    step = staticmethod(turns.step)
    outcome = staticmethod(turns.outcome)
    concede = staticmethod(turns.concede)
    edit = staticmethod(edits.edit)
    view = staticmethod(view.view)
    terrain = scene.TERRAIN
    scene = staticmethod(scene.scene)
    result = staticmethod(results.result)
    portrait = staticmethod(portrait.portrait)
    put_back = staticmethod(sketch.put_back)
    sketch = staticmethod(sketch.sketch)
    face = staticmethod(faces.face)
    fields_for = staticmethod(cards.fields_for)
    point = staticmethod(gestures.point)
    guide = staticmethod(guide.guide)
    menu = staticmethod(details.menu)
    details = staticmethod(details.details)
    piles = staticmethod(demo.piles)
