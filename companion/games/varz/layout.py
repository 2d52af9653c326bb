"""The mat and the markers, as the camera follows them."""

from collections.abc import Sequence
from typing import Any

from companion.engine.boards import Board
from companion.engine.cards import Card
from companion.engine.layout import Layout, Piece, Shift
from companion.engine.notation import spell
from companion.engine.pointing import Gesture, Held
from companion.engine.prompts import Prompt
from companion.engine.windows import Pass

from . import answers, gestures
from .lands import STAND_IN, STAND_IN_NAME, board_of, ground_of
from .moments import following
from .picks import ChoicePrompt
from .state import Play, State


class Hexes(Layout[State]):
    def boards(self, cards: Sequence[Card]) -> Sequence[Board]:
        texts = {STAND_IN_NAME: STAND_IN} | {card.name: card.text("board") for card in cards if card.text("board")}
        return [board_of(name, text) for name, text in texts.items()]

    def board(self, play: Play) -> Board | None:
        return None if play.state.stage == "board" else board_of(play.state.board_name, play.state.board)

    def pieces(self, play: Play) -> Sequence[Piece]:
        state = play.state
        # A marker is stood on its hex when the Spil is played, not when the Spell resolves.
        units = (state.units | state.arrivals()).values()
        standing = {unit.id: Piece(str(unit.id), unit.name, unit.cell, unit.seat) for unit in units}
        return [standing.get(number) or Piece(str(number), name, None) for number, name in enumerate(state.figures, 1)]

    def gesture(self, play: Play, prompt: Prompt[Any], held: Held, shift: Shift) -> Gesture:
        later, question = following(play, prompt)
        piece, to = shift.piece, shift.to
        if to is None:
            is_doomed = piece and later.play is not play and later.state.unit(int(piece.id)) is None
            return Gesture((str(Pass()),)) if is_doomed else Gesture(held=held)
        if play.state.stage != "play":
            return Gesture(held=held)
        if piece and piece.cell and (unit := later.state.unit(int(piece.id))):
            return Gesture((str(answers.Shift(unit.cell, to)),))
        if isinstance(question, ChoicePrompt) and question.need.sort == "hex":
            return Gesture((str(answers.Choose(to)),))
        if held[:1] == (gestures.CARD,) or gestures.summoner(play, prompt, to):
            return gestures.stand(play, prompt, held, to)
        return Gesture(held=held, remark=f"No Spil can be summoned onto {to} now.")

    def correction(self, play: Play, shift: Shift) -> str | None:
        if shift.piece is None:
            return None
        if unit := play.state.unit(int(shift.piece.id)):
            return f"set {unit.cell} at {shift.to}" if shift.to else f"set {unit.cell} abyss"
        name = shift.piece.name
        owners = [side.seat for side in play.state.sides if name in (*side.abyss, *side.banish)]
        if shift.to and not shift.piece.cell and len(owners) == 1 and shift.to in ground_of(play.state.board).open:
            return f"set p{owners[0]} spil {shift.to} {spell(name)}"
        return None
