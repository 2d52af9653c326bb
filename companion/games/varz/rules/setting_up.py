"""Before the first turn (V3 to V6)."""

from typing import Annotated

from companion.engine.actions import Action, ActionPrompt, Number, Pick, derives, explains
from companion.engine.dice import D6, Pool
from companion.engine.prompts import RollPrompt

from .. import events
from ..names import BOARD, HERO
from ..state import OPENING_HAND, Play, Skill, Stack, other
from . import changes, deck_lists
from .lands import STAND_IN, ground_of
from .position import Position
from .showing import ShowPrompt


class StartRoll(RollPrompt):
    opens_step = True


class GoFirst(Action, frozen=True):
    """first: having won the roll, start; second lets the other player start"""

    button = "Go first"

    @staticmethod
    def label() -> str:
        return "Going first"


class GoSecond(Action, frozen=True):
    form, button = "second", "Go second"

    @staticmethod
    def label() -> str:
        return "Going second"


class OrderPrompt(ActionPrompt):
    key, rule, text, opens_step = "order", "V4", "Go first or second", True
    takes = (GoFirst, GoSecond)


_HOW_MANY = Number(range(1000), "The number of cards")


def _returnable(hand: int) -> range:
    return _HOW_MANY.allowed[: hand + 1]


class Mulligan(Action, frozen=True):
    """mulligan 2: shuffle back two cards for two new ones; keep keeps all five"""

    cards: Annotated[int, Pick(_HOW_MANY, _returnable, label=lambda cards: f"Redraw {cards}" if cards else "Keep")]

    @derives
    def hand(play: Play, turn: ActionPrompt) -> int:
        return play.state.side(turn.seat).hand

    @explains("cards", "V6")
    def are_in_hand(hand: int, cards: int) -> str:
        return f"The hand has {hand} cards, so {cards} cannot go back."

    @staticmethod
    def label(cards: int) -> str:
        return f"Mulligan of {cards}" if cards else "Keeping the hand"

    def __str__(self) -> str:
        return f"mulligan {self.cards}" if self.cards else "keep"


class MulliganPrompt(ActionPrompt):
    key, rule, text, opens_step = "mulligan", "V6", "Keep your hand, or redraw some of it", True
    takes = (Mulligan,)


async def set_up(position: Position) -> None:
    stages = {"board": _lay_board, "heroes": _show_hero, "order": _settle_order, "mulligan": _offer_mulligan}
    await stages[position.state.stage](position)


async def _lay_board(position: Position) -> None:
    state, name = position.state, ""
    if any(card.kind == BOARD and card.card.text("board") != STAND_IN for card in position.cards.every):
        name = (await ShowPrompt(position, 1, BOARD, "V3", "Choose the board")).card
        state.board_name, state.board = name, position.cards[name].card.text("board")
    position.play.tell(events.BoardLaid(name))
    state.stage = "heroes"


async def _show_hero(position: Position) -> None:
    state, ground = position.state, ground_of(position.state.board)
    seat = 2 if state.hero(1) else 1
    home, listed = ground.homes[seat][0], deck_lists.showable(position, seat, HERO)
    if seat in position.play.setup.decks and len(listed) == 1:
        name = listed[0].name
    else:
        name = (await ShowPrompt(position, seat, HERO, "V3", "Show your Hero", home)).card
    hero = state.units[home] = state.new_unit(seat, name, home)
    hero.is_hero = True
    position.play.tell(events.HeroShown(position.play.player(seat), name, home, position.left(hero)))
    changes.remind(position, name, position.front(hero))
    if seat == 2:
        state.stacks = {
            cell: Stack(ground.owner(cell), cell) for cell in sorted(ground.portals, key=ground.land.__getitem__)
        }
        state.stage = "order"


async def _settle_order(position: Position) -> None:
    play, state = position.play, position.state
    one, two = state.sides
    if play.setup.first:
        _begin_with(position, play.setup.first)
        return
    if side := next((side for side in state.sides if not side.roll), None):
        roll = await StartRoll("start", "V4", side.seat, Pool(D6, 1), "Roll to see who starts", "The roll to start")
        side.roll = roll.faces[0]
        play.tell(events.Rolled(play.player(side.seat), side.roll, one.roll == two.roll))
        if one.roll == two.roll:
            one.roll = two.roll = 0
        return
    winner = 1 if one.roll > two.roll else 2
    _begin_with(position, winner if isinstance(await OrderPrompt(play, winner), GoFirst) else other(winner))


def _begin_with(position: Position, seat: int) -> None:
    play, state = position.play, position.state
    state.active = seat
    second = state.side(other(state.active))
    second.holder.append(Skill())
    second.skill_deck -= 1
    for side in state.sides:
        drawn = min(OPENING_HAND, side.deck)
        side.hand, side.deck = side.hand + drawn, side.deck - drawn
    play.tell(events.Ordered(play.player(state.active), play.player(second.seat), OPENING_HAND))
    state.stage = "mulligan"


async def _offer_mulligan(position: Position) -> None:
    state = position.state
    side = state.side(other(state.active)) if state.own.has_kept else state.own
    returned = (await MulliganPrompt(position.play, side.seat)).cards
    side.has_kept = True
    position.play.tell(events.Kept(position.play.player(side.seat), returned))
    if side is not state.own:
        state.stage = "play"
