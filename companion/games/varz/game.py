"""VARZ as the rest of Tableside sees it."""

from types import MappingProxyType
from typing import Any

from companion.engine.actions import DeclaredGame
from companion.engine.pointing import Gesture, Held, Pointer
from companion.engine.prompts import Prompt
from companion.engine.windows import Pass

from . import COVER, cards
from .events import FIGURES
from .lesson import LESSON
from .opening import Heroes
from .primer import PRIMER
from .rulebook import RULEBOOK, SWITCHES
from .rules import decks, ending, turns
from .rules.abilities import Use, UseSkill, VSync
from .rules.attacking import Attack
from .rules.blocking import Block
from .rules.casting import Cast, PlaySpell
from .rules.fighting import Assign
from .rules.lands import PLANS
from .rules.main_phase import End
from .rules.paying import Pay
from .rules.setting_up import GoFirst, GoSecond, Mulligan
from .rules.shifting import Shift
from .rules.showing import ShowBoard, ShowHero, ShowPortal, ShowSkill
from .screen import demo, details, edits, faces, guide, portrait, results, scene, sketch, view
from .screen.gestures import VarzGestures
from .screen.layout import Hexes
from .state import Play, State
from .text.choosing import Choose, ChooseCard

_SETTING_UP = ShowBoard, ShowHero, ShowPortal, GoFirst, GoSecond, Mulligan, ShowSkill
_SPELLS = PlaySpell, Cast, ChooseCard, Choose, Pay


class Varz(DeclaredGame[State]):
    id, title, tagline, emblem, colour = COVER
    seats = range(2, 3)
    schema = cards.SCHEMA
    switches = SWITCHES
    rulebook = RULEBOOK
    primer = PRIMER
    lesson = LESSON
    end_rule = "V29"
    actions = (*_SETTING_UP, *_SPELLS, Shift, Attack, Block, Assign, UseSkill, Use, VSync, Pass, End)
    synonyms = MappingProxyType({"keep": "mulligan 0", "no block": "pass", "no answer": "pass"})
    other_notation = edits.NOTATION
    state_type = State
    figures = FIGURES
    deck_size = sum(decks.SECTIONS.values())
    starter_decks = decks.STARTER_DECKS
    layout = Hexes()
    plans = PLANS
    opening = Heroes()

    start = staticmethod(turns.start)
    step = staticmethod(turns.step)
    outcome = staticmethod(ending.outcome)
    concede = staticmethod(ending.concede)
    deck_problems = staticmethod(decks.deck_problems)
    needs_no_deck = staticmethod(decks.needs_no_deck)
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
    guide = staticmethod(guide.guide)
    piles = staticmethod(demo.piles)
    details = staticmethod(details.details)

    def point(self, play: Play, prompt: Prompt[Any], held: Held, pointer: Pointer) -> Gesture:
        return VarzGestures(play, prompt).point(held, pointer)
