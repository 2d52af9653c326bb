"""VARZ as the rest of Tableside sees it."""

from collections.abc import Sequence

from companion.engine.cards import Catalog, Deck
from companion.engine.game import Game, View
from companion.engine.portrait import Portrait

from . import cards, decks, details, edits, faces, gestures, guide, piles, portrait, sketch, turns, view
from .events import FIGURES
from .lands import PLANS
from .layout import Hexes
from .notation import NOTATION, read
from .rulebook import RULEBOOK, SWITCHES
from .state import Play, State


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
    face = staticmethod(faces.face)
    fields_for = staticmethod(cards.fields_for)
    point = staticmethod(gestures.point)
    guide = staticmethod(guide.guide)
    piles = staticmethod(piles.piles)
    details = staticmethod(details.details)

    def deck_problems(self, deck: Deck, known: Catalog) -> list[str]:
        return list(decks.deck_problems(deck, known))

    def edit(self, play: Play, words: Sequence[str], mid_step: bool) -> str:
        return edits.edit(play, words)

    def view(self, play: Play, viewer: int | None) -> View:
        return view.view(play)

    def portrait(self, table: View) -> Portrait:
        return portrait.portrait(table)

    def sketch(self, table: View) -> list[str]:
        return list(sketch.sketch(table))

    def put_back(self, before: View, after: View) -> list[str]:
        return list(sketch.put_back(before, after))
