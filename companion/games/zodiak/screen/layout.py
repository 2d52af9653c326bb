"""The mat and the figures, as the camera follows them."""

from collections.abc import Sequence
from typing import Any

from companion.engine.abilities import by_hand
from companion.engine.abilities.by_hand import ByHandPrompt
from companion.engine.abilities.choices import ChoicePrompt, Choose
from companion.engine.actions import ActionPrompt
from companion.engine.boards import Board
from companion.engine.cards import Card
from companion.engine.layout import Layout, Piece, Shift
from companion.engine.notation import spell
from companion.engine.pointing import Gesture, Held, Touch
from companion.engine.prompts import Prompt
from companion.engine.windows import Pass

from ..facts import CardFacts, facts_of, kind_of
from ..names import MAT, TAURUS
from ..rules.acting import End, TurnPrompt
from ..rules.combat import Attack
from ..rules.field import line_owner
from ..rules.moving import Move
from ..rules.placing import CallPrompt, Place, UnitPrompt
from ..rules.position import Position
from ..rules.powers import Power
from ..rules.terrain import BARE, board_of, elements
from ..rules.window import Window
from ..state import Play, State, Unit, facts
from . import gestures


class Field(Layout[State]):
    def boards(self, cards: Sequence[Card]) -> Sequence[Board]:
        mats = sorted((card for card in cards if kind_of(card) == MAT), key=lambda mat: bool(elements(mat.text("mat"))))
        return [_board(facts_of(mat)) for mat in mats] or [board_of(BARE, "")]

    def board(self, play: Play) -> Board | None:
        state = play.state
        if state.stage == "mat":
            return None
        return _board(facts(play, state.mat)) if state.mat else board_of(BARE, "")

    def pieces(self, play: Play) -> Sequence[Piece]:
        return [Piece(str(unit.id), unit.name, unit.cell or None, unit.seat) for unit in play.state.everyone()]

    def gesture(self, play: Play, prompt: Prompt[Any], held: Held, shift: Shift) -> Gesture:
        if isinstance(prompt, ChoicePrompt):
            return Gesture((str(Choose(shift.to)),)) if shift.to and shift.to in prompt.spots else Gesture(held=held)
        if isinstance(prompt, ByHandPrompt):
            return self._by_hand(play, prompt, held, shift)
        later, question = prompt.beyond if isinstance(prompt, Window) else (play, prompt)
        unit, to = _unit(later, shift), shift.to
        if unit and later is not play and unit.cell == (to or ""):
            # The players have carried out what was waiting for an answer.
            return Gesture((str(Pass()),))
        if to is None:
            return Gesture(held=held)
        if unit is None or not unit.cell:
            return _new_figure(question, held, unit, to)
        if play.state.setting_up:
            if line_owner(to) == unit.seat:
                return Gesture((f"set {unit.cell} at {to}",))
            return Gesture(held=held, remark=f"{unit.name} stays on its Summoning Line until both sides are set up.")
        if held[:2] == (gestures.CHOOSING, str(Power(TAURUS))):
            return gestures.point(play, prompt, (*held[:2], unit.cell), Touch(to))
        move = str(Move(unit.cell, to))
        return Gesture((str(End()), move) if unit.seat != later.state.active and _is_played_out(later) else (move,))

    def _by_hand(self, play: Play, prompt: ByHandPrompt, held: Held, shift: Shift) -> Gesture:
        """A legal move plays on, as does taking off what the result destroys. Any other move is the card's doing."""
        unit, question = _unit(play, shift), prompt.following()
        if not (unit and unit.cell):
            return _new_figure(question, held, unit, shift.to) if shift.to else Gesture(held=held)
        if shift.to:
            move = Move(unit.cell, shift.to)
            plays_on = not held and question is not None and question.why_not(move) is None
            return Gesture((str(move if plays_on else by_hand.Move(unit.cell, shift.to)),))
        later = question.play if isinstance(question, ActionPrompt | Window) else None
        is_doomed = later is not None and not later.state.unit(unit.id)
        return Gesture((str(prompt.passing_answer),)) if is_doomed else Gesture(held=held)

    def correction(self, play: Play, shift: Shift) -> str | None:
        unit = _unit(play, shift)
        if unit is None:
            return None
        if unit.cell:
            return f"set {unit.cell} at {shift.to}" if shift.to else f"set {unit.cell} grave"
        return f"set p{unit.seat} unit {shift.to} {spell(unit.name)}" if shift.to else None


def _board(mat: CardFacts) -> Board:
    return board_of(mat.card.name, mat.card.text("mat"), tuple(mat.terrain.items()))


def _is_played_out(play: Play) -> bool:
    """Only then does the other's move end a turn, so that a knocked figure costs nobody a move or an attack."""
    return not TurnPrompt(Position(play)).listed(Move, Attack)


def _unit(play: Play, shift: Shift) -> Unit | None:
    return next((unit for unit in play.state.everyone() if shift.piece and str(unit.id) == shift.piece.id), None)


def _new_figure(question: Prompt[Any] | None, held: Held, buried: Unit | None, to: str) -> Gesture:
    if not isinstance(question, UnitPrompt):
        return Gesture(held=held, remark=f"{buried.name} is in the Grave." if buried else "No Unit is being Called.")
    if buried and isinstance(question, CallPrompt) and question.call.from_grave:
        return Gesture((str(Place(to, buried.name, buried.copy)),))
    return gestures.stand(question, held, to)
