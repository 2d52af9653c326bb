"""ZARM under the camera: its mats, where its figures should stand, and what moving one means."""

import re
from collections.abc import Sequence
from typing import Any

from companion.engine.abilities.by_hand import ByHandPrompt
from companion.engine.abilities.choices import ChoicePrompt, Choose
from companion.engine.actions import ActionPrompt, Gestures
from companion.engine.boards import Board
from companion.engine.cards import Card
from companion.engine.layout import Layout, Piece, Shift
from companion.engine.pointing import Gesture, Held
from companion.engine.prompts import Prompt

from ..cards import maps_among
from ..rules.acting import Turn
from ..rules.deaths import Rebirth, RebirthPrompt
from ..rules.maps import board_of
from ..rules.placing import Place, PlacePrompt
from ..rules.turns import End, TurnPrompt
from ..state import Figure, Play, State
from .edits import subject
from .gestures import hands_over

_MOVES_FIGURES = re.compile(
    r"\b(?:push|pull|knock|shove|drag|swap|switch|teleport|throw|hurl|place|slide)", re.IGNORECASE
)


def _id(state: State, figure: Figure) -> str:
    unit = state.units[figure.unit]
    return f"{unit.card.key}/{state.figures_of(unit).index(figure) + 1}"


def _figure(state: State, piece: Piece | None) -> Figure | None:
    return next((figure for figure in state.figures if piece and _id(state, figure) == piece.id), None)


def _has_more_to_do(turn: Turn) -> bool:
    """Whether the acting card has an attack to make, which an enemy that was merely knocked must not cost it."""
    return any(turn.aims(figure) for figure in turn.able if figure.unit == turn.state.acting)


class Maps(Layout[State]):
    def boards(self, cards: Sequence[Card]) -> Sequence[Board]:
        return [board_of(card.name, card.text("map")) for card in maps_among(cards)]

    def board(self, play: Play) -> Board | None:
        state = play.state
        return board_of(state.map_name, state.map) if state.map else None

    def pieces(self, play: Play) -> Sequence[Piece]:
        state = play.state
        # While its path is being asked for, the real figure is at the end of it already.
        arrived = dict([state.route]) if state.route else {}
        return [
            Piece(_id(state, each), each.name, arrived.get(each.index, each.cell) or None, each.seat)
            for each in state.figures
        ]

    def gesture(self, play: Play, prompt: Prompt[Any], held: Held, shift: Shift) -> Gesture:
        figure, to = _figure(play.state, shift.piece), shift.to
        if isinstance(prompt, ByHandPrompt):
            return self._by_hand(prompt, figure, shift)
        if isinstance(prompt, ChoicePrompt):
            is_answer = (
                figure and to in prompt.spots and to not in play.state.occupants() and figure.name in prompt.text
            )
            return Gesture((str(Choose(to)),) if to and is_answer else ())
        if isinstance(prompt, PlacePrompt) and to and figure in (None, prompt.figure):
            return Gestures(prompt).touch((), to)
        if not play.state.turn and to and figure and figure.cell:
            # Left as a difference, it would be played as the game's first move.
            if to in play.state.ground.areas[play.state.area(figure.seat)]:
                return Gesture((f"set {figure.cell} at {to}",))
            return Gesture(remark=f"{figure.name} stays in its start area until every team is set up.")
        if isinstance(prompt, RebirthPrompt) and to and figure and figure.unit == prompt.unit.index and not figure.cell:
            first_back = next(each for each in play.state.figures_of(prompt.unit) if each.away == "dead")
            homeward = to in play.state.ground.areas[play.state.area(figure.seat)]
            return Gesture((str(Rebirth(taken=True)), str(Place(to))) if figure is first_back and homeward else ())
        # A lifted figure may only be in a thinking player's hand, so it is never taken to extract.
        if not isinstance(prompt, TurnPrompt) or figure is None or not figure.cell or to is None:
            return Gesture()
        move = Gestures(prompt).moved(figure.cell, to)
        ends = hands_over(prompt, figure.seat) and not _has_more_to_do(prompt.turn)
        return Gesture((str(End()), *move.lines)) if ends else move

    def _by_hand(self, prompt: ByHandPrompt, figure: Figure | None, shift: Shift) -> Gesture:
        """Under a text that shifts figures, a move is its effect. Under any other it is the next action."""
        if figure and figure.cell and shift.to and _MOVES_FIGURES.search(prompt.tools.passage.text):
            return Gesture((f"hand move {figure.cell} to {shift.to}",))
        later = prompt.following()
        return self.gesture(later.play, later, (), shift) if isinstance(later, ActionPrompt) else Gesture()

    def correction(self, play: Play, shift: Shift) -> str | None:
        figure = _figure(play.state, shift.piece)
        return f"set {subject(figure)} {f'at {shift.to}' if shift.to else 'off'}" if figure else None
