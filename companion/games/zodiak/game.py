"""Zodiak as the rest of Tableside sees it."""

from companion.engine.actions import DeclaredGame
from companion.engine.windows import Pass

from . import COVER, cards
from .events import FIGURES
from .lesson import LESSON
from .opening import LineUp
from .primer import PRIMER
from .rulebook import RULEBOOK, SWITCHES
from .rules import activating, decks, turns
from .rules.acting import Discard, End, Lay
from .rules.activating import Ability, Activate
from .rules.combat import Attack
from .rules.endgame import Advance, Wait
from .rules.moving import Move
from .rules.placing import Done, Place
from .rules.powers import Power
from .rules.setting_up import ChooseMat
from .rules.terrain import PLANS
from .screen import demo, details, edits, faces, gestures, guide, portrait, results, scene, sketch, values, view
from .screen.layout import Field
from .state import State


class Zodiak(DeclaredGame[State]):
    id, title, tagline, emblem, colour = COVER
    seats = range(2, 3)
    schema = cards.SCHEMA
    switches = SWITCHES
    rulebook = RULEBOOK
    primer = PRIMER
    lesson = LESSON
    end_rule = "K39"
    actions = (ChooseMat, Place, Move, Attack, Activate, Lay, Ability, Power, Discard, Pass, End, Advance, Wait, Done)
    other_notation = (*activating.OTHER_FORMS, *edits.NOTATION)
    state_type = State
    figures = FIGURES
    deck_size = decks.DECK_SIZE
    starter_decks = decks.STARTER_DECKS
    layout = Field()
    plans = PLANS
    opening = LineUp()

    start = staticmethod(turns.start)
    step = staticmethod(turns.step)
    outcome = staticmethod(turns.outcome)
    concede = staticmethod(turns.concede)
    deck_problems = staticmethod(decks.deck_problems)
    needs_no_deck = staticmethod(decks.needs_no_deck)
    editable = staticmethod(values.editable)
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
    details = staticmethod(details.details)
    piles = staticmethod(demo.piles)
