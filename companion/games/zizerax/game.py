"""Zizerax as the rest of Tableside sees it."""

from companion.engine.actions import DeclaredGame
from companion.engine.opening import Opening

from . import COVER, cards
from .events import FIGURES
from .lesson import LESSON
from .primer import PRIMER
from .rulebook import RULEBOOK, SWITCHES
from .rules import rounds, steps
from .rules.acting import Exhaust, Move, Substitute
from .rules.attacks import Ability, Attack
from .rules.deadlock import AcceptDraw
from .rules.placing import Place
from .rules.turns import End
from .screen import details, edits, faces, gestures, guide, portrait, results, scene, sketch, view
from .screen.formation import Armies
from .state import State
from .text.choosing import Skip, Target


class Zizerax(DeclaredGame[State]):
    id, title, tagline, emblem, colour = COVER
    seats = range(2, 5)
    schema = cards.SCHEMA
    switches = SWITCHES
    rulebook = RULEBOOK
    primer = PRIMER
    lesson = LESSON
    end_rule = "Z21"
    actions = (Place, Attack, Ability, Move, Substitute, Exhaust, End, Target, Skip, AcceptDraw)
    other_notation = (
        ("roll + - 0 +", "the faces of the four Fudge dice"),
        ("set p1 f1 health 5", "edit health, full, attack, block, ranged, exhausted or card; also defeated"),
        ("set p1 reserves 4", "edit a pile; also set actions 2, set round 3, set turn p2"),
    )
    state_type = State
    figures = FIGURES
    deck_size = cards.DECK_SIZE
    formation = Armies()
    opening = Opening()

    start = staticmethod(steps.start)
    step = staticmethod(steps.step)
    outcome = staticmethod(rounds.outcome)
    concede = staticmethod(rounds.concede)
    deck_problems = staticmethod(cards.deck_problems)
    fields_for = staticmethod(cards.fields_for)
    editable = staticmethod(edits.editable)
    edit = staticmethod(edits.edit)
    view = staticmethod(view.view)
    scene = staticmethod(scene.scene)
    result = staticmethod(results.result)
    portrait = staticmethod(portrait.portrait)
    put_back = staticmethod(sketch.put_back)
    sketch = staticmethod(sketch.sketch)
    face = staticmethod(faces.face)
    point = staticmethod(gestures.point)
    guide = staticmethod(guide.guide)
    details = staticmethod(details.details)
