"""What a hold brings up: a card with its whole text, and the meaning of each icon, number and keyword on it."""

from typing import Any

from kivy.uix.widget import Widget

from companion.engine.cards import Card
from companion.engine.game import Game
from companion.engine.primer import keywords_in
from companion.engine.scene import LargeCard, Mark, Piece, Scene
from companion.engine.words import as_a_start
from companion.looks.emblems import face_of
from companion.looks.panels import card_numbers
from companion.looks.setting import CardLook, Setting
from companion.looks.shapes import Area, Target

from . import theme
from .card_art import art_for
from .dialogs import MAX_BODY, Dialog
from .parts import Explained, side_by_side
from .scene_view import SceneView
from .theme import INK, RAISED
from .widgets import Column, Paragraph, Scroll

_ROW = 62


def _explained(game: Game[Any], mark: Mark) -> Explained:
    """A meaning is a name, or a name and then more after a colon. The game's key may know more of a bare name."""
    name, _, more = mark.meaning.partition(": ")
    more = more or next((term.meaning for term in game.primer.signs if term.name == name), "")
    title = as_a_start(name) + (f": {mark.text}" if mark.text else "")
    return Explained(mark.icon or "information-variant", title, as_a_start(more), INK, RAISED)


def explain(game: Game[Any], setting: Setting, target: Target) -> Dialog | None:
    card = LargeCard(Piece(target.name, card=target.card))
    look = setting.look(card.piece)
    text = look.face.text if look.face else ""
    marks = [mark for mark in dict.fromkeys(target.marks or card_numbers(card, look)) if mark.meaning]
    rows: list[Widget] = [_explained(game, mark) for mark in marks]
    marked = {mark.meaning.partition(": ")[0] for mark in marks}
    terms = [term for term in keywords_in(game.primer, text) if term.name not in marked]
    rows += [Explained(term.icon, term.name, term.meaning, INK, RAISED) for term in terms]
    if look.face is None:
        return Dialog(target.name, Scroll(*rows), 560, len(rows) * _ROW) if rows else None
    view = SceneView(setting)
    view.show(Scene(card))
    # A card's panel has room for about this much, and the rest can still be read.
    rows += [Paragraph(text, theme.SMALL)] if len(text) > 420 else []
    return Dialog(target.name, side_by_side(Column(view), Scroll(*rows), gap=10), 720, MAX_BODY)


def explain_card(game: Game[Any], card: Card) -> Dialog | None:
    """For a card in a list, which is not on the table."""
    art = art_for(game, card.name)
    look = CardLook(face_of(game, card), "picture" if art else "")
    return explain(
        game, Setting(lambda name: look, lambda name: art), Target("", Area(0, 0, 0, 0), card.name, card.name)
    )
