"""Before the first turn (V3 to V6)."""

from collections.abc import Iterator

from companion.engine.dice import D6, Pool
from companion.engine.errors import Refusal
from companion.engine.prompts import Prompt, RollPrompt

from . import changes, events, stock
from .answers import Mulligan, Order
from .lands import STAND_IN, ground_of
from .names import BOARD, HERO
from .showing import ShowPrompt
from .state import OPENING_HAND, Side, Skill, Stack, other
from .survey import Survey


class StartRoll(RollPrompt):
    opens_step = True


class OrderPrompt(Prompt[Order]):
    key, rule = "order", "V4"
    takes = (Order,)
    opens_step = True

    def __init__(self, seat: int) -> None:
        self.seat = seat

    @property
    def text(self) -> str:
        return "Go first or second"

    def candidates(self) -> list[Order]:
        return [Order(True), Order(False)]

    def describe(self, answer: Order) -> str:
        return f"Going {answer}"


class MulliganPrompt(Prompt[Mulligan]):
    key, rule = "mulligan", "V6"
    takes = (Mulligan,)
    opens_step = True

    def __init__(self, side: Side) -> None:
        self.seat, self.hand = side.seat, side.hand

    @property
    def text(self) -> str:
        return "Keep your hand, or redraw some of it"

    def candidates(self) -> Iterator[Mulligan]:
        return map(Mulligan, range(self.hand + 1))

    def objections(self, answer: Mulligan) -> Iterator[Refusal]:
        if answer.cards > self.hand:
            yield Refusal("V6", f"The hand has {self.hand} cards, so {answer.cards} cannot go back.")

    def describe(self, answer: Mulligan) -> str:
        return f"Mulligan of {answer.cards}" if answer.cards else "Keeping the hand"


async def set_up(survey: Survey) -> None:
    stages = {"board": _lay_board, "heroes": _show_hero, "order": _settle_order, "mulligan": _offer_mulligan}
    await stages[survey.state.stage](survey)


async def _lay_board(survey: Survey) -> None:
    state, name = survey.state, ""
    if any(card.kind == BOARD and card.card.text("board") != STAND_IN for card in survey.cards.every):
        name = (await ShowPrompt(survey, 1, BOARD, "V3", "Choose the board")).card
        state.board_name, state.board = name, survey.cards[name].card.text("board")
    survey.play.tell(events.BoardLaid(name))
    state.stage = "heroes"


async def _show_hero(survey: Survey) -> None:
    state, ground = survey.state, ground_of(survey.state.board)
    seat = 2 if state.hero(1) else 1
    home, listed = ground.homes[seat][0], stock.showable(survey, seat, HERO)
    if seat in survey.play.setup.decks and len(listed) == 1:
        name = listed[0].name
    else:
        name = (await ShowPrompt(survey, seat, HERO, "V3", "Show your Hero", home)).card
    hero = state.units[home] = state.new_unit(seat, name, home)
    hero.is_hero = True
    survey.play.tell(events.HeroShown(survey.play.player(seat), name, home, survey.left(hero)))
    changes.remind(survey, name, survey.front(hero))
    if seat == 2:
        state.stacks = {
            cell: Stack(ground.owner(cell), cell) for cell in sorted(ground.portals, key=ground.land.__getitem__)
        }
        state.stage = "order"


async def _settle_order(survey: Survey) -> None:
    play, state = survey.play, survey.state
    one, two = state.sides
    if side := next((side for side in state.sides if not side.roll), None):
        roll = await StartRoll("start", "V4", side.seat, Pool(D6, 1), "Roll to see who starts", "The roll to start")
        side.roll = roll.faces[0]
        play.tell(events.Rolled(play.player(side.seat), side.roll, one.roll == two.roll))
        if one.roll == two.roll:
            one.roll = two.roll = 0
        return
    winner = 1 if one.roll > two.roll else 2
    state.active = winner if (await OrderPrompt(winner)).first else other(winner)
    second = state.side(other(state.active))
    second.holder.append(Skill())
    second.skill_deck -= 1
    for side in state.sides:
        drawn = min(OPENING_HAND, side.deck)
        side.hand, side.deck = side.hand + drawn, side.deck - drawn
    play.tell(events.Ordered(play.player(state.active), play.player(second.seat), OPENING_HAND))
    state.stage = "mulligan"


async def _offer_mulligan(survey: Survey) -> None:
    state = survey.state
    side = state.side(other(state.active)) if state.own.has_kept else state.own
    returned = (await MulliganPrompt(side)).cards
    side.has_kept = True
    survey.play.tell(events.Kept(survey.play.player(side.seat), returned))
    if side is not state.own:
        state.stage = "play"
