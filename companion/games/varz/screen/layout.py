"""The mat and the markers, as the camera follows them."""

from collections.abc import Sequence
from typing import Any

from companion.engine.actions import Gestures
from companion.engine.boards import Board
from companion.engine.cards import Card
from companion.engine.layout import Layout, Piece, Shift
from companion.engine.notation import spell
from companion.engine.pointing import Gesture, Held, Touch
from companion.engine.prompts import PassingPrompt, Prompt, SelfContainedPrompt
from companion.engine.windows import Pass

from ..names import SPIL
from ..rules.lands import STAND_IN, STAND_IN_NAME, board_of, ground_of
from ..rules.position import Position
from ..rules.turns import open_window
from ..state import Play, State
from ..text.choosing import ChoicePrompt
from .gestures import VarzGestures
from .looking_ahead import Outlook, Pause


def _is_doomed(piece: Piece | None, later: Position) -> bool:
    """Whether it leaves the board if nobody answers."""
    staying = (later.state.units | later.state.arrivals()).values()
    return piece is not None and piece.cell is not None and all(str(unit.id) != piece.id for unit in staying)


def _for_a_text(prompt: SelfContainedPrompt[Any], held: Held, shift: Shift) -> Gesture:
    """A marker answers a text that asks for a hex. At a by-hand step it could mean the text or the next action."""
    if shift.to is None:
        return Gesture(held=held)
    if isinstance(prompt, PassingPrompt):
        return Gesture(held=held, remark="If the card's text moves it, touch Move. If not, touch Done first.")
    return prompt.point(held, Touch(shift.to)) if shift.to in prompt.guide(held).marks else Gesture(held=held)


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
        if isinstance(prompt, SelfContainedPrompt):
            return _for_a_text(prompt, held, shift)
        gestures = VarzGestures(play, prompt)
        later, question, window = gestures.outlook.later, gestures.outlook.question, gestures.outlook.blockable
        piece, to = shift.piece, shift.to
        if to is None:
            # It may only be in a thinking player's hand, which must not cost a block or the game.
            is_harmless = question is not None and not window
            return Gesture((str(Pass()),)) if is_harmless and _is_doomed(piece, later) else Gesture(held=held)
        if play.state.stage != "play":
            return Gesture(held=held)
        if isinstance(question, Pause) and piece and piece.cell:
            return Gesture(held=held, remark=f"{piece.name}'s shift waits. {question.text}.")
        if piece and piece.cell and (unit := later.state.unit(int(piece.id))):
            if unit.seat != later.state.active:
                return Gesture(held=held, remark=f"{unit.name} shifts only in {play.player(unit.seat)}'s turn (V21).")
            if window:
                # The defender may have knocked it in reaching for a blocker.
                return Gesture(held=held, remark=f"{unit.name}'s shift waits: {window.link.name} can still be blocked.")
            return gestures.moved(unit.cell, to)
        has_card = any(card.kind == SPIL for card in gestures.cards_in(held))
        if _is_doomed(piece, later) and window and not has_card:
            return Gesture(held=held)
        if isinstance(question, ChoicePrompt) and question.need.sort == "hex":
            return Gestures(question).touch((), to)
        if has_card or gestures.outlook.summoner(to):
            return gestures.touch(held if has_card else (), to)
        return Gesture(held=held, remark=f"No Spil can be summoned onto {to} now.")

    def correction(self, play: Play, shift: Shift) -> str | None:
        if shift.piece is None:
            return None
        if not shift.to and _is_doomed(shift.piece, Outlook(play, open_window(Position(play))).later):
            return str(Pass())
        if cell := shift.piece.cell:
            return f"set {cell} at {shift.to}" if shift.to else f"set {cell} abyss"
        name = shift.piece.name
        owners = [side.seat for side in play.state.sides if name in (*side.abyss, *side.banish)]
        if shift.to and len(owners) == 1 and shift.to in ground_of(play.state.board).open:
            return f"set p{owners[0]} spil {shift.to} {spell(name)}"
        return None
